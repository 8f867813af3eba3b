"""Ctrl+V with a whole puzzle on the clipboard pastes the puzzle, even while one of a tab's lines has the focus."""

import re

from PySide6.QtCore import QEvent, QMimeData, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from puzzle_explorer.ui.review.sources import files_in, has_picture

FEWEST_LINES_OF_PROSE = 3
_PROSE = re.compile(r"[^\W\d]{2} \w+ \w")


def is_whole_puzzle(data: QMimeData) -> bool:
    """A clue that was wrapped once is not, and nor is a column of answers."""
    prose = [line for line in data.text().splitlines() if _PROSE.search(line)]
    return has_picture(data) or bool(files_in(data)) or len(prose) >= FEWEST_LINES_OF_PROSE


class PuzzlePastes(QObject):
    """It watches only the line with the focus, since a filter on every event would slow the window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._watch)

    def _watch(self, _old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QLineEdit) and new.window() is self._window:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keeps the line from claiming the key, which then goes to the menu."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        data = QApplication.clipboard().mimeData() if event.matches(QKeySequence.StandardKey.Paste) else None
        return data is not None and is_whole_puzzle(data)
