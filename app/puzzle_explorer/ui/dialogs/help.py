"""The guide, the shortcuts, and what is said when something unexpected goes wrong."""

import platform
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QPlainTextEdit, QTextBrowser, QWidget

from puzzle_explorer.ui.widgets.keys import with_local_keys
from puzzle_explorer.ui.widgets.stock import Dialog, button, label, message
from puzzle_explorer.ui.widgets.theme import data_path

_OTHER_KEYS = (
    ("Arrow keys", "Move about the board or a list"),
    ("Space or Enter", "On the board: place, as a left click does"),
    ("X", "On the board: rule out, as a right click does"),
    ("?", "On the board: ask why or, in Play, get a hint about this place"),
    ("Ctrl and the wheel", "Zoom the board"),
    ("Space and drag", "Pan a large board"),
    ("Space, Enter, Delete", "In the list of clues: switch off or on, edit, delete"),
)


def _open_page(parent: QWidget, title: str, markdown: str) -> None:
    dialog = Dialog(parent, title, ok="")
    page = QTextBrowser(dialog)
    page.document().setDocumentMargin(14)
    page.setMarkdown(markdown)
    dialog.lay_out(page, grow=page)
    dialog.resize(680, 580)
    dialog.open()


def open_guide(parent: QWidget) -> None:
    _open_page(parent, "Guide", with_local_keys(Path(data_path("guide.md")).read_text("utf-8")))


def open_shortcuts(parent: QWidget, actions: Iterable[QAction]) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keyed = [(each.shortcut().toString(native), each.text().replace("&", "").removesuffix("…")) for each in actions]
    others = [(with_local_keys(keys), text) for keys, text in _OTHER_KEYS]
    rows = "".join(f"| `{keys}` | {text} |\n" for keys, text in (*others, *keyed) if keys)
    _open_page(parent, "Keyboard shortcuts", f"| Key | What it does |\n|:--|:--|\n{rows}")


def _name_and_version() -> str:
    from importlib.metadata import version  # It is slow to import.

    return f"Puzzle Explorer {version('puzzle-explorer')}"


def open_about(parent: QWidget) -> None:
    text = "Explore, solve and set logic grids, self-referential quizzes and n-queens puzzles. Built on Qt and z3."
    message(parent, _name_and_version(), text)


class CrashDialog(Dialog):
    def __init__(self, parent: QWidget, details: str) -> None:
        super().__init__(parent, "Something went wrong", ok="")
        about = f"{_name_and_version()}, Python {platform.python_version()}, {platform.system()}"
        self.details = QPlainTextEdit(self, readOnly=True)
        self.details.setPlainText(f"{about}\n\n{details}")
        self.details.setAccessibleName("Details")
        copy = button(self, "Copy the details", lambda: QApplication.clipboard().setText(self.details.toPlainText()))
        self.buttons.addButton(copy, QDialogButtonBox.ButtonRole.ActionRole)
        text = "Something went wrong in Puzzle Explorer. Your work is kept, and you can carry on."
        self.lay_out(label(self, f"{text} These details help to mend it.", wrap=True), self.details, grow=self.details)
        self.resize(680, 400)
