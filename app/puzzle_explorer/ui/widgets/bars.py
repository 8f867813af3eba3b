"""A chart of labelled bars that lie on their sides, for a projector."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from puzzle_explorer.ui.widgets.theme import colours_of

# Heights, in font sizes.
TIGHTEST_LINE, ROOMIEST_LINE = 1.35, 3.2
WIDEST_NAME = 0.36
"""As a share of the chart's width."""
BEFORE_FIGURE = 8


class Bar(NamedTuple):
    """`share` is its length, from 0 to 1. `tone` names a colour."""

    name: str
    figure: str
    share: float
    tone: str = "accent"


class Bars(QWidget):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.bars: Sequence[Bar] = ()
        self._room_for, self._current = 1, 0

    def show_bars(self, bars: Sequence[Bar], room_for: int, current: int) -> None:
        """The bar at `current` is bold, and stays in sight where they do not all fit."""
        self.bars, self._room_for, self._current = bars, max(room_for, 1), current
        self.setAccessibleDescription("; ".join(f"{bar.name}: {bar.figure}" for bar in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self.fontInfo().pixelSize()
        line = min(max(self.height() / self._room_for, TIGHTEST_LINE * em), ROOMIEST_LINE * em)
        first = max(0, self._current + 1 - int(self.height() / line + 0.01))
        metrics = QFontMetricsF(self._font(bold=True))
        widest = max((metrics.horizontalAdvance(bar.name) for bar in self.bars), default=0)
        left = min(max(widest, metrics.horizontalAdvance("Clue 00")), WIDEST_NAME * self.width()) + em
        longest = self._longest(left, metrics)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, bar in enumerate(self.bars[first:], first):
                place = QRectF(left, (index - first) * line, max(2.0, bar.share * longest), line)
                self._paint_bar(painter, bar, place, index == self._current)

    def _longest(self, left: float, metrics: QFontMetricsF) -> float:
        """The length of a full bar, such that every figure fits after its own bar."""
        room = self.width() - left - 2 * BEFORE_FIGURE
        fitting = ((room - metrics.horizontalAdvance(bar.figure)) / bar.share for bar in self.bars if bar.share)
        return min(fitting, default=room)

    def _font(self, bold: bool) -> QFont:
        font = QFont(self.font())
        font.setBold(bold)
        return font

    def _paint_bar(self, painter: QPainter, bar: Bar, place: QRectF, is_current: bool) -> None:
        """`place` is as long as the bar, and as tall as its line."""
        colours, middle = colours_of(self), Qt.AlignmentFlag.AlignVCenter
        left, length = place.left(), place.width()
        thickness = min(0.6 * place.height(), 1.4 * self.fontInfo().pixelSize())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(getattr(colours, bar.tone) if is_current else colours.faint))
        painter.drawRoundedRect(QRectF(left, place.center().y() - thickness / 2, length, thickness), 3, 3)
        painter.setFont(self._font(is_current))
        painter.setPen(QColor(colours.text))
        painter.drawText(QRectF(0, place.y(), left - 4, place.height()), middle | Qt.TextFlag.TextWordWrap, bar.name)
        painter.drawText(
            QRectF(place.right() + BEFORE_FIGURE, place.y(), self.width(), place.height()), middle, bar.figure
        )
