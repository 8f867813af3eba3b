"""One category in the Categories dialog: its name, its items on a line each, its order and its values."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QPlainTextEdit, QWidget

from puzzle_explorer.grid.edits import successors, with_items
from puzzle_explorer.grid.puzzle import MAX_ITEMS, Category, typed_values
from puzzle_explorer.grid.values import offer_values
from puzzle_explorer.language.prose import number_text
from puzzle_explorer.ui.widgets.stock import button, column, row, scaled

UNORDERED, AS_LISTED, BY_VALUE, CIRCLE = range(4)
_LINES_IN_SIGHT = 6


class Lines(QPlainTextEdit):
    def __init__(self, parent: QWidget, name: str, advice: str) -> None:
        super().__init__(parent, tabChangesFocus=True, placeholderText=advice)
        self.setAccessibleName(name)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setMinimumWidth(8 * self.fontMetrics().averageCharWidth())
        self.setMinimumHeight((_LINES_IN_SIGHT + 1) * self.fontMetrics().lineSpacing())
        # A bar under one list would put its lines out of step with those of the other.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(filter(None, (line.strip() for line in self.toPlainText().split("\n"))))

    def show_lines(self, lines: Sequence[str]) -> None:
        self.setPlainText("\n".join(lines))

    def show_beside(self, lines: Sequence[str], other: "Lines") -> None:
        """Each line level with one of the other's, which may have blank lines among them."""
        unplaced = iter(lines)
        self.show_lines([next(unplaced, "") if line.strip() else "" for line in other.toPlainText().split("\n")])
        self.verticalScrollBar().setValue(other.verticalScrollBar().value())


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
        self._details = category
        """For its groups and words. Its items are those that the groups were last set for."""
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
        self.order.addItems(["No order", "Ordered as listed", "Ordered by value", "Round a table"])
        self.order.setToolTip("Clues such as “left of” and “2 years older” need an ordered category")
        self.order.setCurrentIndex(CIRCLE if category.circular else BY_VALUE if category.values else category.ordered)
        self.left, self.right, self.remove = (button(self, text, lambda: None) for text in ("←", "→", "Remove"))
        for each, name in ((self.left, "Move left"), (self.right, "Move right")):
            each.setToolTip(name)
            each.setAccessibleName(name)
        lists = row(self.items, self.values, spacing=4, grow=self.items)
        tools = row(self.left, self.right, self.remove, spacing=4, grow=self.remove)
        self.setLayout(column(self.name, lists, self.order, tools, margin=8, grow=lists))
        self.items.verticalScrollBar().valueChanged.connect(self.values.verticalScrollBar().setValue)
        self.values.verticalScrollBar().valueChanged.connect(self._scroll_items)
        self.items.textChanged.connect(self._follow_items)
        self.order.activated.connect(self._set_order)
        for signal in (self.name.textChanged, self.values.textChanged):
            signal.connect(self.changed)
        self._fit()

    @property
    def is_blank(self) -> bool:
        return not (self.name.text().strip() or self.items.lines)

    def listed(self) -> Category:
        """The category without its values."""
        items, order = self.items.lines, self.order.currentIndex()
        is_within_limit = len(items) <= MAX_ITEMS
        category = with_items(self._details, items) if is_within_limit else Category("", items)
        name = self.name.text().strip()
        return replace(category, name=name, ordered=order != UNORDERED, values=None, circular=order == CIRCLE)

    def category(self) -> Category:
        """Raises `PuzzleError` for a value that is no number. A group that has neither name nor items is left out."""
        category = self.listed()
        has_values = self.order.currentIndex() == BY_VALUE
        values = typed_values(f"“{category.name}”", self.values.lines) if has_values else None
        return replace(category, values=values, groups=tuple(g for g in category.groups if g.name or g.items))

    def take_details(self, category: Category) -> None:
        """Take its groups and its words."""
        self._details = category
        self.changed.emit()

    def _scroll_items(self, line: int) -> None:
        if self.values.hasFocus() or self.values.underMouse():
            self.items.verticalScrollBar().setValue(line)

    def _offer(self, items: Sequence[str]) -> list[str]:
        values = offer_values(items) if len(items) <= MAX_ITEMS else None
        return [number_text(value) for value in values or ()]

    def _follow_items(self) -> None:
        """Offer values afresh, except for the items whose values were corrected."""
        items, old, typed = self.items.lines[: MAX_ITEMS + 1], self._valued, self.values.lines
        values = self._offer(items)
        if typed and list(typed) != self._offer(old):
            kept = {new: typed[index] for index, new in successors(old, items).items() if index < len(typed)}
            values = [kept.get(index, offered) for index, offered in enumerate(values or ["?"] * len(items))]
        self._valued = items
        self.values.show_beside(values, self.items)
        if not self._order_is_set:
            counts_up = values == [str(k + 1) for k in range(len(items))]
            self.order.setCurrentIndex(UNORDERED if not values else AS_LISTED if counts_up else BY_VALUE)
        self._fit()

    def _set_order(self) -> None:
        self._order_is_set = True
        if not self.values.lines:
            self.values.show_beside(self._offer(self.items.lines), self.items)
        self._fit()

    def _fit(self) -> None:
        has_values, character = self.order.currentIndex() == BY_VALUE, self.fontMetrics().averageCharWidth()
        self.values.setVisible(has_values)
        self.values.setFixedWidth(11 * character)
        self.setFixedWidth(max((32 if has_values else 24) * character, self.minimumSizeHint().width()))
        self.changed.emit()
