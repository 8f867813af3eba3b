"""Asks where an export goes."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from puzzle_explorer.ui.widgets.file_dialogs import OnChosen, ask_where_to_save, file_name

_FOLDER = "export/folder"


def ask_where(parent: QWidget, settings: QSettings, title: str, suffixes: Sequence[str], on_chosen: OnChosen) -> None:
    """Starts in the folder of the last export."""

    def take(path: Path) -> None:
        settings.setValue(_FOLDER, str(path.parent))
        on_chosen(path)

    folders = [Path(str(settings.value(_FOLDER)))] if settings.contains(_FOLDER) else []
    ask_where_to_save(parent, "Export", folders, file_name(title), suffixes, take)
