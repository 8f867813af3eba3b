"""Asking which file to read or write."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from puzzle_explorer.core.importing.importer import PICTURE_SUFFIXES
from puzzle_explorer.ui.widgets.stock import message

_FORMATS = {
    ".toml": "Puzzle",
    ".png": "PNG picture",
    ".svg": "SVG drawing",
    ".pdf": "PDF document",
    ".csv": "CSV spreadsheet",
    ".txt": "Plain text",
    ".smt2": "SMT-LIB script",
}
_PUZZLE_FILES = f"Puzzles (*.toml *.txt *{' *'.join(PICTURE_SUFFIXES)});;All files (*)"
_LONGEST_NAME = 60

OnChosen = Callable[[Path], object]


def file_name(title: str) -> str:
    """The title, as a name that every system allows."""
    words = re.sub(r"[^\w .,()'’-]", " ", title).split()
    return " ".join(words)[:_LONGEST_NAME].strip(" .") or "Puzzle"


def _can_be_listed(folder: Path) -> bool:
    # `Path.is_dir` would raise for a folder that may no longer be entered.
    return os.path.isdir(folder) and os.access(folder, os.R_OK | os.X_OK)


def _dialog(parent: QWidget, title: str, folders: Iterable[Path]) -> QFileDialog:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    start = next(filter(_can_be_listed, (*folders, documents)), Path.home())
    dialog = QFileDialog(parent, title, str(start))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def opening_dialog(parent: QWidget, title: str, folders: Iterable[Path], on_chosen: OnChosen) -> QFileDialog:
    """A dialog, yet to be opened, that starts in the first of the folders that is still there."""
    dialog = _dialog(parent, title, folders)
    dialog.setNameFilter(_PUZZLE_FILES)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    return dialog


def ask_where_to_save(
    parent: QWidget, title: str, folders: Iterable[Path], stem: str, suffixes: Sequence[str], on_chosen: OnChosen
) -> None:
    """Calls `on_chosen` with a path that has one of the suffixes, unless the user cancels."""
    filters = {f"{_FORMATS[suffix]} (*{suffix})": suffix for suffix in suffixes}
    dialog = _dialog(parent, title, folders)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(suffixes[0])
    dialog.selectFile(stem + suffixes[0])
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))

    def take(name: str) -> None:
        if Path(name).suffix.lower() in suffixes:
            on_chosen(Path(name))
            return
        # Qt adds no suffix to a name with a dot in it, so it has not asked about replacing this file either.
        path = Path(f"{name.rstrip('.')}.{dialog.defaultSuffix()}")
        if os.path.lexists(path):
            choices = [("Replace it", partial(on_chosen, path))]
            message(parent, f"“{path.name}” already exists.", choices=choices, is_risky=True)
        else:
            on_chosen(path)

    dialog.fileSelected.connect(take)
    dialog.open()
