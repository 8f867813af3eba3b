"""The list of ways to write a question: in words, as formulas, or from a ready one."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from puzzle_explorer.quiz.catalogue.questions import catalogue
from puzzle_explorer.ui.widgets.stock import scaled
from puzzle_explorer.ui.widgets.theme import colours_of

OWN_WORDS, OWN_FORMULA = "own words", "own formula"

_OF_TRIBES = "Knights and knaves"
_KEY = Qt.ItemDataRole.UserRole


class Picker(QListWidget):
    """`key` is that of the chosen entry, or `OWN_WORDS` or `OWN_FORMULA`."""

    picked = Signal()
    confirmed = Signal()
    """Enter was pressed, to go on to the page."""

    def __init__(self, parent: QWidget, types: Sequence[str], has_tribes: bool, key: str) -> None:
        """`types` are those of the quiz's other answers."""
        super().__init__(parent)
        self.key = key
        self.setWordWrap(True)
        self.setSpacing(1)
        self.setAccessibleName("How to write it")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._items: dict[str, QListWidgetItem] = {}
        self._add("Type it in my own words", OWN_WORDS)
        self._add("Write my own formula", OWN_FORMULA)
        heading = ""
        entries = sorted(catalogue().values(), key=lambda entry: has_tribes != (entry.group == _OF_TRIBES))
        for entry in sorted(entries, key=lambda entry: not entry.suits(types)):
            group = entry.group if entry.suits(types) else "For other kinds of quiz"
            if group != heading:
                heading = group
                self._add_heading(heading)
            self._add(entry.name, entry.key)
        self.pick(key)
        self.currentItemChanged.connect(self._take)

    def pick(self, key: str) -> None:
        self.setCurrentItem(self._items[key])

    def _add(self, name: str, key: str) -> None:
        self._items[key] = QListWidgetItem(name, self)
        self._items[key].setData(_KEY, key)

    def _add_heading(self, text: str) -> None:
        item = QListWidgetItem(text, self)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(scaled(self.font(), 0.9, bold=True))
        item.setForeground(QColor(colours_of(self).muted))
        item.setTextAlignment(Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        item.setSizeHint(self.fontMetrics().size(0, text) * 1.7)

    def _take(self, item: QListWidgetItem | None) -> None:
        if item and item.data(_KEY) not in (None, self.key):
            self.key = item.data(_KEY)
            self.picked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
        else:
            super().keyPressEvent(event)
