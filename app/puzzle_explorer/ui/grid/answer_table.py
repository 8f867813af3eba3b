"""The table that fills in from a player's own ticks on the pair grid."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.ticks import Ticks
from puzzle_explorer.ui.widgets.stock import scaled, tip

MOST_ROWS_IN_SIGHT = 7
LONGEST_NAME = 40


def table_of(model: GridModel) -> list[list[str]]:
    """A row of headings, and a row for each item of the first category. What no tick has filled in is empty."""
    layout, ticks = model.layout, Ticks(model.layout, model.marks)
    categories = sorted(range(len(layout.categories)), key=lambda category: category != layout.anchor)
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
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
        self.table: list[list[str]] = []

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
