"""The table that fills in from a player's own ticks on the pair grid."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableWidget, QTableWidgetItem, QWidget

from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.ticks import Ticks
from puzzle_explorer.ui.widgets.stock import scaled, tip

MOST_ROWS_IN_SIGHT = 7
MOST_EMS_ASKED_FOR = 34
PADDING = 8
LONGEST_NAME = 40


def _columns(layout: Layout) -> list[int]:
    return sorted(range(len(layout.categories)), key=lambda category: category != layout.anchor)


def table_of(model: GridModel) -> list[list[str]]:
    """A row of headings, and a row for each item of the first category. What no tick has filled in is empty."""
    layout, ticks = model.layout, Ticks(model.layout, model.marks)
    categories = _columns(layout)
    table = [[layout.categories[category].name for category in categories]]
    for row in layout.rows:
        partners = (ticks.partner(row, category) for category in categories)
        table.append(["" if item is None else layout.names[item] for item in partners])
    return table


class AnswerTable(QTableWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Your answers so far")
        self.setProperty("role", "answers")
        self.setFont(scaled(self.font(), 0.85))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
        self.table: list[list[str]] = []
        self._widths: list[int] = []

    def show_marks(self, model: GridModel) -> None:
        table = table_of(model)
        if table == self.table:
            return
        self.table = table
        self.setRowCount(len(table))
        self.setColumnCount(len(table[0]))
        for row, texts in enumerate(table):
            for column, text in enumerate(texts):
                entry = QTableWidgetItem(text[:LONGEST_NAME])
                entry.setToolTip(tip(text))
                entry.setFont(scaled(self.font(), bold=row == 0))
                entry.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(row, column, entry)
        rows_height = min(len(table), MOST_ROWS_IN_SIGHT) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(rows_height + self.horizontalScrollBar().sizeHint().height() + 2)
        self._widths = [self._width_for(model.layout.categories[index]) for index in _columns(model.layout)]
        self.setMinimumWidth(min(sum(self._widths) + PADDING, MOST_EMS_ASKED_FOR * self.fontInfo().pixelSize()))
        self._fit_columns()

    def _width_for(self, category: Category) -> int:
        """Room for any of its items, so that the columns keep still as they fill."""
        heading = QFontMetrics(scaled(self.font(), bold=True)).horizontalAdvance(category.name[:LONGEST_NAME])
        items = (self.fontMetrics().horizontalAdvance(item[:LONGEST_NAME]) for item in category.items)
        return max(heading, *items) + PADDING

    def _fit_columns(self) -> None:
        """The table scrolls rather than cut a name short."""
        scale = max(1.0, self.viewport().width() / max(1, sum(self._widths)))
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, int(width * scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()
