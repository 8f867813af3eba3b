"""The one look of a list: clues, steps and solutions are all rows of this."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QWidget

from puzzle_explorer.ui.widgets.row import Index, Parts, Row, RowPainter, RowView
from puzzle_explorer.ui.widgets.stock import tip

MOST_WRAPPED_ROWS = 200
"""A longer list has rows of one line each, which Qt lays out without asking about each."""


def _spoken(row: Row) -> str:
    parts = [row.number, row.text, row.aside]
    if row.ticked is False:
        parts.append("switched off")
    if row.struck:
        parts.append("used up")
    if row.badge:
        parts.append(row.badge[0])
    return ", ".join(filter(None, parts))


class _Rows(QAbstractListModel):
    def __init__(self, parent: QWidget, row_at: Callable[[int], Row]) -> None:
        super().__init__(parent)
        self.row_at, self.length = row_at, 0

    def rowCount(self, parent: Index | None = None) -> int:
        return self.length

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(self.row_at(index.row()).tooltip)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return _spoken(self.row_at(index.row()))
        return None


class RowList(RowView):
    """Asks `row_at` for the rows that it shows. Every signal gives the index of a row."""

    chosen = Signal(object)
    tapped = Signal(object)
    """A click on a wrapped row that did not become a drag."""
    opened = Signal(object)
    toggled = Signal(object)
    removed = Signal(object)
    pointed = Signal(object)
    """Or None."""
    dragged = Signal(object, object)
    """From one row to another."""

    def __init__(self, parent: QWidget, name: str, row_at: Callable[[int], Row], wraps: bool = False) -> None:
        super().__init__(parent)
        self._row_at, self._wraps = row_at, wraps
        self._known: dict[int, Row] = {}
        """The rows last asked for. Only a change in one of them is worth painting."""
        self._wanted_length = 0
        self._held: int | None = None
        self._rows, self._painter = _Rows(self, self.row_at), RowPainter(self)
        self.setModel(self._rows)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(name)
        self.setProperty("role", "flat")
        self.setUniformItemSizes(not wraps)
        self.setWordWrap(wraps)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setMouseTracking(True)

    def __len__(self) -> int:
        return self._rows.length

    def __bool__(self) -> bool:
        return True

    @property
    def current(self) -> int:
        """-1 if there is none."""
        return self.currentIndex().row()

    def row_at(self, index: int) -> Row:
        if index >= self._wanted_length:
            # Qt measures rows that are on their way out, and crashes if that raises an error.
            return Row("")
        if index not in self._known:
            self._known[index] = self._row_at(index)
        return self._known[index]

    def show_rows(self, length: int) -> None:
        """Call whenever a row may have changed. The scroll position stays."""
        before, self._known, self._wanted_length = self._known, {}, length
        self._set_length(length)
        if not self._wraps or length > MOST_WRAPPED_ROWS:
            self.setUniformItemSizes(True)
            self.viewport().update()
        elif self._keeps_its_heights(before):
            for index in range(length):
                if before[index] != self._known[index]:
                    self.update(self._rows.index(index))
        else:
            self.setUniformItemSizes(False)
            self.scheduleDelayedItemsLayout()
            self.viewport().update()

    def _set_length(self, length: int) -> None:
        rows = self._rows
        if length > rows.length:
            rows.beginInsertRows(QModelIndex(), rows.length, length - 1)
            rows.length = length
            rows.endInsertRows()
        elif length < rows.length:
            if self.current >= length:
                self.selectionModel().clear()
            rows.beginRemoveRows(QModelIndex(), length, rows.length - 1)
            rows.length = length
            rows.endRemoveRows()

    def _keeps_its_heights(self, before: dict[int, Row]) -> bool:
        if self.uniformItemSizes():
            return False
        return all(self._is_as_high(before.get(index), self.row_at(index)) for index in range(len(self)))

    def _is_as_high(self, old: Row | None, new: Row) -> bool:
        return old is not None and (old == new or self._painter.height(old) == self._painter.height(new))

    def go_to(self, index: int) -> None:
        self.setCurrentIndex(self._rows.index(index))

    def reveal(self, index: int) -> None:
        self.scrollTo(self._rows.index(index))

    def parts_of(self, index: int) -> Parts:
        """Where a row has its box, its text and its cross."""
        return self._painter.parts(self.row_at(index), self.visualRect(self._rows.index(index)))

    def _index_at(self, event: QMouseEvent) -> int | None:
        index = self.indexAt(event.position().toPoint())
        return index.row() if index.isValid() else None

    def _point_at(self, index: int | None) -> None:
        if index != self.hovered:
            self.hovered = index
            self.viewport().update()
            self.pointed.emit(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(event)) is None:
            return
        self.go_to(index)
        if event.button() != Qt.MouseButton.LeftButton:
            return
        row, parts, x = self.row_at(index), self.parts_of(index), event.position().x()
        if row.ticked is not None and x <= parts.box.right() + 4:
            self.toggled.emit(index)
        elif row.removable and x >= parts.cross.left():
            if event.type() != QEvent.Type.MouseButtonDblClick:
                self.removed.emit(index)
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            self.opened.emit(index)
        else:
            self._held = index if self._wraps else None
            self.chosen.emit(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event)
        self.drop_target = index if self._held not in (None, index) else None
        self._point_at(index)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, target, self._held, self.drop_target = self._held, self.drop_target, None, None
        if held is not None and target is not None and max(held, target) < len(self):
            self.dragged.emit(held, target)
        elif held is not None and held == self._index_at(event):
            self.tapped.emit(held)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.current >= 0 and not self._wraps:
            self.reveal(self.current)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.current
        keys = {Qt.Key.Key_Space: self.toggled, Qt.Key.Key_Return: self.opened, Qt.Key.Key_Enter: self.opened}
        keys |= {Qt.Key.Key_Delete: self.removed, Qt.Key.Key_Backspace: self.removed}
        if before >= 0 and (signal := keys.get(Qt.Key(event.key()))):
            signal.emit(before)
            return
        super().keyPressEvent(event)
        if self.current != before:
            self.pointed.emit(self.current)
            self.chosen.emit(self.current)
