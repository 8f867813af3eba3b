"""Asks where an export goes."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtGui import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from puzzle_explorer.language.prose import listed
from puzzle_explorer.ui.widgets.stock import message

_FORMATS = {
    ".png": "PNG picture",
    ".svg": "SVG drawing",
    ".pdf": "PDF document",
    ".csv": "CSV spreadsheet",
    ".txt": "Plain text",
    ".smt2": "SMT-LIB script",
}
_FOLDER = "export/folder"


def file_name(title: str) -> str:
    """The title, as a name that every system allows."""
    return " ".join(re.sub(r"[^\w ,()'’-]", " ", title).split())[:60].strip() or "Puzzle"


def ask_where(
    parent: QWidget, settings: QSettings, title: str, suffixes: Sequence[str], on_chosen: Callable[[Path], object]
) -> None:
    """Calls `on_chosen` with a path that has one of the suffixes, unless the user cancels."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = [str(settings.value(_FOLDER, documents)), str(Path.home())]
    filters = {f"{_FORMATS[suffix]} (*{suffix})": suffix for suffix in suffixes}
    dialog = QFileDialog(parent, "Export", next(filter(lambda each: each and Path(each).is_dir(), folders), ""))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(suffixes[0])
    dialog.selectFile(file_name(title) + suffixes[0])
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))

    def accept(name: str) -> None:
        path = Path(name)
        settings.setValue(_FOLDER, str(path.parent))
        if path.suffix.lower() in suffixes:
            on_chosen(path)
        else:
            message(parent, f"“{path.name}” was not written.", f"Its name must end in {listed(suffixes, 'or')}.")

    dialog.fileSelected.connect(accept)
    dialog.open()
