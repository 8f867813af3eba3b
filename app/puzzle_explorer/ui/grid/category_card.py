"""One category in the Categories dialog: its name, its items on a line each, its order and its values."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QPlainTextEdit, QWidget

from puzzle_explorer.grid.edits import successors
from puzzle_explorer.grid.puzzle import MAX_ITEMS, Category, typed_values
from puzzle_explorer.grid.values import offer_values
from puzzle_explorer.language.prose import number_text
from puzzle_explorer.ui.widgets.stock import button, column, row, scaled

UNORDERED, AS_LISTED, BY_VALUE = range(3)


class Lines(QPlainTextEdit):
    def __init__(self, parent: QWidget, name: str, advice: str) -> None:
        super().__init__(parent, tabChangesFocus=True, placeholderText=advice)
        self.setAccessibleName(name)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setMinimumWidth(8 * self.fontMetrics().averageCharWidth())

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(filter(None, (line.strip() for line in self.toPlainText().split("\n"))))

    def show_lines(self, lines: Sequence[str]) -> None:
        self.setPlainText("\n".join(lines))


class ItemLines(Lines):
    pasted = Signal(object)
    """Text pasted over all that was there, which may hold several lists."""

    def insertFromMimeData(self, source: QMimeData) -> None:
        if "\t" in source.text().strip() or self.textCursor().selectedText().split() == self.toPlainText().split():
            self.pasted.emit(source.text())
        else:
            super().insertFromMimeData(source)


class CategoryCard(QFrame):
    """`origin` is the category's index in the puzzle that is being edited. Its order follows its items until set."""

    changed = Signal()

    def __init__(self, parent: QWidget, category: Category, origin: int | None) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.origin = origin
        self._order_is_set = origin is not None
        self._valued: tuple[str, ...] = category.items
        self.name = QLineEdit(category.name, self, placeholderText="Category name")
        self.name.setAccessibleName("Category name")
        self.name.setFont(scaled(self.font(), bold=True))
        self.items = ItemLines(self, "Items, one on each line", "One item a line")
        self.items.show_lines([" ".join(item.splitlines()) for item in category.items])
        self.values = Lines(self, "Values, one on each line", "Values")
        self.values.show_lines([number_text(value) for value in category.values or ()])
        self.order = QComboBox(self)
        self.order.setAccessibleName("Order")
        self.order.addItems(["No order", "Ordered as listed", "Ordered by value"])
        self.order.setToolTip("Clues such as “left of” and “2 years older” need an ordered category")
        self.order.setCurrentIndex(BY_VALUE if category.values else int(category.ordered))
        self.left, self.right, self.remove = (button(self, text, lambda: None) for text in ("←", "→", "Remove"))
        for each, name in ((self.left, "Move left"), (self.right, "Move right")):
            each.setToolTip(name)
            each.setAccessibleName(name)
        lists = row(self.items, self.values, spacing=4, grow=self.items)
        tools = row(self.left, self.right, self.remove, spacing=4, grow=self.remove)
        self.setLayout(column(self.name, lists, self.order, tools, margin=8, grow=lists))
        self.items.verticalScrollBar().valueChanged.connect(self.values.verticalScrollBar().setValue)
        self.items.textChanged.connect(self._follow_items)
        self.order.activated.connect(self._set_order)
        for signal in (self.name.textChanged, self.values.textChanged):
            signal.connect(self.changed)
        self._fit()

    @property
    def is_blank(self) -> bool:
        return not (self.name.text().strip() or self.items.lines)

    def category(self) -> Category:
        """Raises `PuzzleError` for a value that is no number."""
        name, order = self.name.text().strip(), self.order.currentIndex()
        values = typed_values(f"“{name}”", self.values.lines) if order == BY_VALUE else None
        return Category(name, self.items.lines, order != UNORDERED, values)

    def _offer(self, items: Sequence[str]) -> list[str]:
        values = offer_values(items) if len(items) <= MAX_ITEMS else None
        return [number_text(value) for value in values or ()]

    def _follow_items(self) -> None:
        """Offer values afresh, except for the items whose values were corrected."""
        items, old, typed = self.items.lines[: MAX_ITEMS + 1], self._valued, self.values.lines
        values = offered = self._offer(items)
        if typed and list(typed) != self._offer(old):
            kept = {new: typed[index] for index, new in successors(old, items).items() if index < len(typed)}
            values = [kept.get(index, offered[index] if offered else "?") for index in range(len(items))]
        self._valued = items
        self.values.show_lines(values)
        if not self._order_is_set:
            counts_up = values == [str(k + 1) for k in range(len(items))]
            self.order.setCurrentIndex(UNORDERED if not values else AS_LISTED if counts_up else BY_VALUE)
        self._fit()

    def _set_order(self) -> None:
        self._order_is_set = True
        if not self.values.lines:
            self.values.show_lines(self._offer(self.items.lines))
        self._fit()

    def _fit(self) -> None:
        has_values, character = self.order.currentIndex() == BY_VALUE, self.fontMetrics().averageCharWidth()
        self.values.setVisible(has_values)
        self.values.setFixedWidth(11 * character)
        self.setFixedWidth(max((32 if has_values else 24) * character, self.minimumSizeHint().width()))
        self.changed.emit()
