"""The drop-downs that fill the blanks of a sentence about a grid."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QWidget

from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.ui.widgets.stock import scaled

_WIDEST = 24
"""In characters. The open list is as wide as it needs to be."""


class Choice(QComboBox):
    """Values of any type, each with a text, under optional headings."""

    def __init__(self, parent: QWidget, name: str, widest: int = _WIDEST) -> None:
        super().__init__(parent, maxVisibleItems=24, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setAccessibleName(name)
        self.setMaximumWidth(widest * self.fontMetrics().averageCharWidth() + 40)
        self._values: list[Any] = []

    def offer(self, options: Iterable[tuple[str, Any]], heading: str = "") -> None:
        if heading and isinstance(model := self.model(), QStandardItemModel):
            self.offer([(heading, None)])
            model.item(self.count() - 1).setEnabled(False)
            model.item(self.count() - 1).setFont(scaled(self.font(), 0.9, bold=True))
        for text, value in options:
            self._values.append(value)
            self.addItem(" ".join(text[:200].split()))

    def clear(self) -> None:
        self._values = []
        super().clear()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 700))
        super().showPopup()

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def choose(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value))


def item_name(layout: Layout, item: int) -> str:
    """A short name that no other item has."""
    name = speaker_of(layout).heading(item)
    return layout.full_name(item) if name == layout.names[item] and layout.named(name) != [item] else name


def offer_items(choice: Choice, layout: Layout, but: int | None = None) -> None:
    """Every item under its category, but for those of the category `but`."""
    for index, category in enumerate(layout.categories):
        if index != but:
            choice.offer(((item_name(layout, item), item) for item in layout.items_of(index)), category.name)
