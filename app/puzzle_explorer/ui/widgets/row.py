"""One row of a list, and how it is laid out and painted."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from puzzle_explorer.ui.widgets.stock import scaled
from puzzle_explorer.ui.widgets.theme import Colours, colours_of

Index = QModelIndex | QPersistentModelIndex

_PAD = 5
_BADGE_MARGINS = 16
_FEWEST_LETTERS_BESIDE_A_BADGE = 30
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


class Parts(NamedTuple):
    box: QRect
    number: QRect
    text: QRect
    aside: QRect
    cross: QRect


class RowView(QListView):
    """A list, as the painter of its rows sees it."""

    hovered: int | None = None
    drop_target: int | None = None

    def row_at(self, index: int) -> Row:
        raise NotImplementedError


class RowPainter(QStyledItemDelegate):
    def __init__(self, view: RowView) -> None:
        super().__init__(view)
        self._view = view
        self._heights = lru_cache(maxsize=500)(self._measure)

    def parts(self, row: Row, rect: QRect) -> Parts:
        metrics = self._view.fontMetrics()
        line, top = metrics.height(), rect.top() + _PAD
        box = QRect(rect.left() + 6, top, line + 2 if row.ticked is not None else 0, line)
        digits = max(len(row.number), 2) if row.number or row.indented else 0
        number = QRect(box.right() + 1, top, metrics.horizontalAdvance("0" * digits), line)
        cross = QRect(rect.right() - line - 1, top, line, line) if row.removable else QRect(rect.right() - 5, top, 0, 0)
        side = row.badge[0] if row.badge else row.aside
        needed = (self._small().horizontalAdvance(side) if side else 0) + (_BADGE_MARGINS if row.badge else 2)
        width = min(needed, rect.width() * 2 // 5)
        aside = QRect(cross.left() - width, top, width, line)
        left = number.right() + (9 if digits else 5) + 10 * row.indented
        text = QRect(left, top, aside.left() - left - 4, rect.height() - 2 * _PAD)
        if self._has_badge_below(row, text.width()):
            text.setRight(cross.left() - 4)
            aside = QRect(left, rect.bottom() - _PAD - line + 2, min(needed, text.width()), line)
        return Parts(box, number, text, aside, cross)

    def _has_badge_below(self, row: Row, room_beside: int) -> bool:
        """Beside a badge, a long text in a narrow list would be squeezed into a sliver."""
        if not row.badge or self._view.uniformItemSizes():
            return False
        metrics = self._view.fontMetrics()
        is_narrow = room_beside < _FEWEST_LETTERS_BESIDE_A_BADGE * metrics.averageCharWidth()
        return is_narrow and metrics.horizontalAdvance(row.text) > room_beside

    def _small(self) -> QFontMetrics:
        return QFontMetrics(scaled(self._view.font(), 0.88))

    def _text_height(self, row: Row, width: int) -> int:
        return self._view.fontMetrics().boundingRect(0, 0, width, 0, _WRAP, row.text).height()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        if view.uniformItemSizes():
            return QSize(1, view.fontMetrics().height() + 2 * _PAD)
        return QSize(1, self.height(view.row_at(index.row())))

    def height(self, row: Row) -> int:
        """With its text wrapped."""
        return self._heights(row, self._view.viewport().width(), self._view.font().key())

    def _measure(self, row: Row, room: int, _font: str) -> int:
        parts = self.parts(row, QRect(0, 0, room, 1))
        width = parts.text.width()
        badge = parts.aside.height() + 2 if parts.aside.left() == parts.text.left() else 0
        detail = self._small().boundingRect(0, 0, width, 0, _WRAP, row.detail).height() if row.detail else 0
        return self._text_height(row, width) + detail + badge + 2 * _PAD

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

    def _paint_words(self, painter: QPainter, row: Row, parts: Parts, colours: Colours) -> None:
        view = self._view
        painter.setPen(QColor(colours.muted))
        painter.setFont(view.font())
        painter.drawText(parts.number, Qt.AlignmentFlag.AlignRight, row.number)
        if row.detail or row.badge or row.aside:
            self._paint_small_words(painter, row, parts, colours)
        font = scaled(view.font(), bold=row.is_heading)
        font.setStrikeOut(row.struck)
        painter.setFont(font)
        painter.setPen(QColor(getattr(colours, row.ink)))
        text = row.text
        if view.uniformItemSizes():
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, parts.text.width())
        painter.drawText(parts.text, _WRAP, text)

    def _paint_small_words(self, painter: QPainter, row: Row, parts: Parts, colours: Colours) -> None:
        view = self._view
        painter.setFont(scaled(view.font(), 0.88))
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
