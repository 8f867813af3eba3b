"""The searchable list of ready questions."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from puzzle_explorer.quiz.catalogue.questions import lettered_options, search
from puzzle_explorer.ui.widgets.stock import column, scaled
from puzzle_explorer.ui.widgets.theme import colours_of

OWN_FORMULA = "own formula"

_KEY = Qt.ItemDataRole.UserRole


class Picker(QWidget):
    """`key` is that of the chosen entry, or `OWN_FORMULA`. Up and Down move through the list while searching."""

    picked = Signal()
    """The entry or the search changed."""
    confirmed = Signal()
    """Enter was pressed, to go on to the blanks."""

    def __init__(self, parent: QWidget, types: Sequence[str], key: str) -> None:
        """`types` are those of the quiz's other answers. Without a `key`, the first entry is chosen."""
        super().__init__(parent)
        self._types, self.key = types, key
        self.search = QLineEdit(self, placeholderText="Type the question, or a word of it…", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the ready questions")
        self.list = QListWidget(self)
        self.list.setWordWrap(True)
        self.list.setSpacing(1)
        self.list.setAccessibleName("Ready questions")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self.search, self.list))
        self.setFocusProxy(self.search)
        self.list.currentItemChanged.connect(self._take)
        self.search.textChanged.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        query, heading = lettered_options(self.search.text())[0].strip(), ""
        entries = search(query, self._types)
        if not query:
            entries.sort(key=lambda entry: not entry.suits(self._types))
        self.list.blockSignals(True)
        self.list.clear()
        items = {} if query else {OWN_FORMULA: self._add("Write my own formula", OWN_FORMULA)}
        for entry in entries:
            group = entry.group if entry.suits(self._types) else "For other kinds of quiz"
            if not query and group != heading:
                self._add_heading(heading := group)
            items[entry.key] = self._add(entry.name, entry.key)
        if query:
            self._add_heading("Not here?" if entries else "No ready question has these words")
            items[OWN_FORMULA] = self._add("Write my own formula", OWN_FORMULA)
        self.list.blockSignals(False)
        first = entries[0].key if entries else OWN_FORMULA
        key = self.key
        self.list.setCurrentItem(items[first if query else key or first])
        if query and self.key == key != OWN_FORMULA:
            self.picked.emit()

    def _add(self, name: str, key: str) -> QListWidgetItem:
        item = QListWidgetItem(name, self.list)
        item.setData(_KEY, key)
        return item

    def _add_heading(self, text: str) -> None:
        item = QListWidgetItem(text, self.list)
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
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            # Called, not sent: at either end the list passes the key back up to here.
            self.list.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)
