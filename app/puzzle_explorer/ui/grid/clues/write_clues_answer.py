"""A grid's answer as a table of drop-downs. It is always a whole answer, because a choice swaps two items."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QGridLayout, QScrollArea, QWidget

from puzzle_explorer.core.results import Solution
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.ui.widgets.stock import ElidedLabel, scaled

LARGEST_SHOWN = QSize(900, 215)
MOST_LETTERS_SHOWN = 14


class AnswerTable(QScrollArea):
    def __init__(self, parent: QWidget, layout: Layout) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setProperty("role", "flat")
        self._layout, self._sheet = layout, QWidget(self)
        self.boxes: dict[tuple[int, int], QComboBox] = {}
        """By row and category. The first category's items head the rows."""
        table = QGridLayout(self._sheet)
        table.setContentsMargins(0, 0, 0, 0)
        for index, category in enumerate(layout.categories):
            table.addWidget(self._heading(category.name, "muted"), 0, index)
            table.setColumnStretch(index, int(index > 0))
        for row, head in enumerate(layout.categories[0].items):
            table.addWidget(self._heading(head), row + 1, 0)
            for index, category in list(enumerate(layout.categories))[1:]:
                self.boxes[row, index] = box = QComboBox(self._sheet)
                box.setAccessibleName(f"{category.name} of {head}")
                box.addItems(category.items)
                box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
                box.setMinimumContentsLength(min(MOST_LETTERS_SHOWN, max(map(len, category.items))))
                box.setCurrentIndex(row)
                box.currentIndexChanged.connect(partial(self._swap, row, index))
                table.addWidget(box, row + 1, index)
        table.setRowStretch(layout.size + 1, 1)
        self.setWidget(self._sheet)

    def _heading(self, text: str, ink: str = "") -> QWidget:
        heading = ElidedLabel(self._sheet, ink)
        heading.setFont(scaled(heading.font(), bold=not ink))
        heading.show_text(text)
        heading.setMinimumWidth(heading.fontMetrics().horizontalAdvance(text[:MOST_LETTERS_SHOWN]) + 10)
        heading.setMaximumWidth(heading.fontMetrics().averageCharWidth() * 2 * MOST_LETTERS_SHOWN)
        return heading

    def sizeHint(self) -> QSize:
        bars = QSize(self.verticalScrollBar().sizeHint().width(), 4)
        return (self._sheet.sizeHint() + bars).boundedTo(LARGEST_SHOWN)

    def _swap(self, row: int, category: int, chosen: int) -> None:
        boxes = [self.boxes[each, category] for each in range(self._layout.size)]
        for displaced in set(range(len(boxes))).difference(box.currentIndex() for box in boxes):
            other = next(box for box in boxes if box.currentIndex() == chosen and box is not boxes[row])
            other.setCurrentIndex(displaced)

    @property
    def solution(self) -> Solution:
        layout = self._layout
        line_of = {item: item for item in layout.items_of(0)}
        line_of |= {layout.items_of(category)[box.currentIndex()]: row for (row, category), box in self.boxes.items()}
        row_at = {line_of[item]: row for row, item in enumerate(layout.rows)}
        return tuple(row_at[line_of[item]] for item in layout.items)

    def show_solution(self, solution: Solution) -> None:
        for (head, category), box in self.boxes.items():
            box.setCurrentIndex([solution[item] for item in self._layout.items_of(category)].index(solution[head]))
