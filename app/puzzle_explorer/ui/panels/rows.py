"""The one look of a list: clues, steps and solutions are all rows of this."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from puzzle_explorer.ui.theme import Colours, colours_of
from puzzle_explorer.ui.widgets import scaled, tip

Index = QModelIndex | QPersistentModelIndex

MOST_WRAPPED_ROWS = 200
"""A longer list has rows of one line each, which Qt lays out without asking about each."""

_PAD = 5
_WRAP = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Row:
    """`tone` tints the row and `ink` colours its text, each by a name in `Colours`. `ticked` None has no box."""

    text: str
    number: str = ""
    detail: str = ""
    aside: str = ""
    badge: tuple[str, str] | None = None
    ticked: bool | None = None
    tone: str = ""
    ink: str = "text"
    struck: bool = False
    indented: bool = False
    is_heading: bool = False
    removable: bool = False
    tooltip: str = ""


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
            row = self.row_at(index.row())
            states = ("switched off" * (row.ticked is False), "used up" * row.struck, row.badge[0] if row.badge else "")
            return ", ".join(filter(None, (row.number, row.text, row.aside, *states)))
        return None


class _Parts(NamedTuple):
    box: QRect
    number: QRect
    text: QRect
    aside: QRect
    cross: QRect


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def parts(self, row: Row, rect: QRect) -> _Parts:
        metrics = self._view.fontMetrics()
        line, top = metrics.height(), rect.top() + _PAD
        box = QRect(rect.left() + 6, top, line + 2 if row.ticked is not None else 0, line)
        digits = max(len(row.number), 2) if row.number or row.indented else 0
        number = QRect(box.right() + 1, top, metrics.horizontalAdvance("0" * digits), line)
        cross = QRect(rect.right() - line - 1, top, line, line) if row.removable else QRect(rect.right() - 5, top, 0, 0)
        side = row.badge[0] if row.badge else row.aside
        width = min(self._small().horizontalAdvance(side) + 14 * bool(row.badge) + 2, rect.width() * 2 // 5)
        aside = QRect(cross.left() - width, top, width, line)
        left = number.right() + (9 if digits else 5) + 10 * row.indented
        return _Parts(box, number, QRect(left, top, aside.left() - left - 4, rect.height() - 2 * _PAD), aside, cross)

    def _small(self) -> QFontMetrics:
        return QFontMetrics(scaled(self._view.font(), 0.88))

    def _text_height(self, row: Row, width: int) -> int:
        return self._view.fontMetrics().boundingRect(0, 0, width, 0, _WRAP, row.text).height()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        if view.uniformItemSizes():
            return QSize(1, view.fontMetrics().height() + 2 * _PAD)
        row = view.row_at(index.row())
        width = self.parts(row, QRect(0, 0, view.viewport().width(), 1)).text.width()
        detail = self._small().boundingRect(0, 0, width, 0, _WRAP, row.detail).height() if row.detail else 0
        return QSize(1, self._text_height(row, width) + detail + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours = self._view, colours_of(self._view)
        row, rect = view.row_at(index.row()), option.rect
        parts = self.parts(row, rect)
        hovered = index.row() == view.hovered and not row.is_heading
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus or index.row() == view.drop_target
        painter.setPen(QPen(QColor(colours.accent), 1) if focused else Qt.PenStyle.NoPen)
        fill = getattr(colours, f"{row.tone}_tint") if row.tone else colours.window if hovered else colours.card
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        if row.ticked is not None:
            _paint_box(painter, parts.box, row.ticked, colours)
        self._paint_words(painter, row, parts, colours)
        if row.removable and (hovered or focused):
            painter.setPen(QColor(colours.muted))
            painter.drawText(parts.cross, Qt.AlignmentFlag.AlignCenter, "×")
        painter.restore()

    def _paint_words(self, painter: QPainter, row: Row, parts: _Parts, colours: Colours) -> None:
        view, small = self._view, scaled(self._view.font(), 0.88)
        painter.setPen(QColor(colours.muted))
        painter.setFont(view.font())
        painter.drawText(parts.number, Qt.AlignmentFlag.AlignRight, row.number)
        painter.setFont(small)
        if row.detail and not view.uniformItemSizes():
            below = parts.text.adjusted(0, self._text_height(row, parts.text.width()), 0, _PAD)
            painter.drawText(below, _WRAP, row.detail)
        word, tone = row.badge or (row.aside, "muted")
        if row.badge:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(getattr(colours, f"{tone}_tint", colours.window)))
            painter.drawRoundedRect(parts.aside, 8, 8)
        painter.setPen(QColor(getattr(colours, tone)))
        word = self._small().elidedText(word, Qt.TextElideMode.ElideRight, parts.aside.width())
        painter.drawText(parts.aside, Qt.AlignmentFlag.AlignCenter, word)
        font = scaled(view.font(), bold=row.is_heading)
        font.setStrikeOut(row.struck)
        painter.setFont(font)
        painter.setPen(QColor(getattr(colours, row.ink)))
        text = row.text
        if view.uniformItemSizes():
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, parts.text.width())
        painter.drawText(parts.text, _WRAP, text)


def _paint_box(painter: QPainter, room: QRect, ticked: bool, colours: Colours) -> None:
    side = room.height() - 2
    box = QRect(room.left(), room.top() + 1, side, side).toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
    painter.setPen(QColor(colours.accent if ticked else colours.muted))
    painter.setBrush(QColor(colours.accent if ticked else colours.card))
    painter.drawRoundedRect(box, 4, 4)
    if ticked:
        painter.setPen(QPen(QColor(colours.on_accent), side / 8, c=Qt.PenCapStyle.RoundCap))
        corner = box.topLeft()
        tick = ((0.24, 0.5), (0.41, 0.68), (0.72, 0.3))
        painter.drawPolyline([corner + type(corner)(x * side, y * side) for x, y in tick])


class RowList(QListView):
    """Asks `row_at` for the rows that it shows. Every signal gives the index of a row."""

    chosen = Signal(object)
    opened = Signal(object)
    toggled = Signal(object)
    removed = Signal(object)
    pointed = Signal(object)
    """Or None."""
    dragged = Signal(object, object)
    """From one row to another."""

    def __init__(self, parent: QWidget, name: str, row_at: Callable[[int], Row], wraps: bool = False) -> None:
        super().__init__(parent)
        self.row_at, self._wraps = row_at, wraps
        self.hovered: int | None = None
        self.drop_target: int | None = None
        self._held: int | None = None
        self._rows, self._painter = _Rows(self, row_at), _Painter(self)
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

    def show_rows(self, length: int) -> None:
        """Call whenever a row may have changed. The scroll position stays."""
        rows, root = self._rows, QModelIndex()
        if length > rows.length:
            rows.beginInsertRows(root, rows.length, length - 1)
            rows.length = length
            rows.endInsertRows()
        elif length < rows.length:
            if self.current >= length:
                self.selectionModel().clear()
            rows.beginRemoveRows(root, length, rows.length - 1)
            rows.length = length
            rows.endRemoveRows()
        if self._wraps:
            self.setUniformItemSizes(length > MOST_WRAPPED_ROWS)
            self.scheduleDelayedItemsLayout()
        self.viewport().update()

    def go_to(self, index: int) -> None:
        self.setCurrentIndex(self._rows.index(index))

    def reveal(self, index: int) -> None:
        self.scrollTo(self._rows.index(index))

    def parts_of(self, index: int) -> _Parts:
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
