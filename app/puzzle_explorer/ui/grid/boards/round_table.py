"""The round table: a card for each seat, clockwise from the top, with a column of slots for each other category."""

from collections.abc import Iterator
from itertools import accumulate, combinations
from math import ceil, cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from puzzle_explorer.grid.layout import Layout, Pair, cell
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.drawing import ems, plate, sized, write
from puzzle_explorer.ui.grid.boards.slots import LONGEST_NAME, SlotDrawing
from puzzle_explorer.ui.widgets.theme import Colours

# Lengths in font sizes.
_HEADING, _LINE, _INSET, _GAP, _MIDDLE = 1.5, 1.2, 0.25, 0.9, 5.0
_BESIDE_A_NAME = 1.5
# Font sizes, as multiples of the usual one.
_LARGEST, _LEAST = 1.5, 0.8
_WIDTHS_TO_A_HEIGHT = (1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
_CLEARLY_LARGER = 1.08
_ARROW_DEGREES, _SIXTEENTHS = 280, 16


class _Ring(NamedTuple):
    """The middles of the cards, on an ellipse round the origin, and the size of the whole. All are in font sizes."""

    middles: list[QPointF]
    radii: QSizeF
    bounds: QRectF

    def pixels_in(self, room: QSizeF) -> float:
        return min(room.width() / self.bounds.width(), room.height() / self.bounds.height())


def _ring(seats: int, card: QSizeF, aspect: float, start: float) -> _Ring:
    """The tightest ring of this shape in which the cards touch neither each other nor the middle of the table."""
    angles = [2 * pi * (seat + start) / seats for seat in range(seats)]
    directions = [QPointF(aspect * sin(angle), -cos(angle)) for angle in angles]

    def radius_to_clear(apart: QPointF, width: float, height: float) -> float:
        return 1 / max(abs(apart.x()) / width, abs(apart.y()) / height)

    width, height = card.width(), card.height()
    radii = [radius_to_clear(a - b, width + _GAP, height + _GAP) for a, b in combinations(directions, 2)]
    radii += [radius_to_clear(each, (width + _MIDDLE) / 2, (height + _MIDDLE) / 2) for each in directions]
    radius = max(radii)
    middles = [each * radius for each in directions]
    bounds = QRectF(-aspect * radius, -radius, 2 * aspect * radius, 2 * radius)
    for middle in middles:
        bounds |= QRectF(middle - QPointF(width, height) / 2, card)
    return _Ring(middles, QSizeF(aspect * radius, radius), bounds.adjusted(-_INSET, -_INSET, _INSET, _INSET))


class RoundTable(SlotDrawing):
    def __init__(self, layout: Layout, room: QSizeF, font: QFont) -> None:
        super().__init__(layout)
        self.corner, self._usual = QPointF(), font.pixelSize()
        widths = [ems(font, layout.categories[k].items, LONGEST_NAME) + _BESIDE_A_NAME for k in self.categories]
        spare = max(0, ems(font, self.headings, LONGEST_NAME) + _GAP - sum(widths))
        self._widths = [width + spare / len(widths) for width in widths]
        card = QSizeF(sum(self._widths) + _INSET, _HEADING + layout.size * _LINE + 2 * _INSET)
        # The roundest comes first, and gives way only to one that allows clearly larger type.
        self._rings = [_ring(layout.size, card, aspect, start) for aspect in _WIDTHS_TO_A_HEIGHT for start in (0, 0.5)]
        ring = self._rings[0]
        for other in self._rings:
            if min(other.pixels_in(room), self._usual * _LARGEST) > ring.pixels_in(room) * _CLEARLY_LARGER:
                ring = other
        self.use_font(font, max(1, int(min(ring.pixels_in(room), self._usual * _LARGEST))))
        self._place(ring, card)

    def _place(self, ring: _Ring, card: QSizeF) -> None:
        em = self.em
        self.size, self._middle, self._radii = ring.bounds.size() * em, -ring.bounds.topLeft() * em, ring.radii * em
        to_corner = QPointF(card.width(), card.height()) / 2
        self._cards = [QRectF(self._middle + (middle - to_corner) * em, card * em) for middle in ring.middles]
        self._boxes: list[tuple[QRectF, list[Pair]]] = []
        lefts = list(accumulate(self._widths, initial=_INSET))
        for seat, rect in zip(self.rows, self._cards, strict=True):
            for category, left, width in zip(self.categories, lefts, self._widths, strict=False):
                corner = rect.topLeft() + QPointF(left, _HEADING) * em
                box = QRectF(corner, QSizeF(width - _INSET, self.layout.size * _LINE + _INSET) * em)
                self._boxes.append((box, self.layout.line(seat, category)))
                for line, item in enumerate(self.layout.items_of(category)):
                    top = box.y() + (line * _LINE + _INSET / 2) * em
                    self.slots[cell(item, seat)] = QRectF(box.x() + 2, top, box.width() - 4, _LINE * em)

    def least_size(self, width: float) -> QSizeF:
        pixels = ceil(self._usual * _LEAST)
        sizes = [ring.bounds.size() * pixels + QSizeF(1, 1) for ring in self._rings]
        return min(sizes, key=lambda size: (max(size.width(), width), size.height()))

    def boxes(self) -> Iterator[tuple[QRectF, list[Pair]]]:
        return iter(self._boxes)

    def _heading(self, seat: int) -> QRectF:
        card = self._cards[seat]
        return QRectF(card.x(), card.y(), card.width(), _HEADING * self.em)

    def paint_cells(
        self, painter: QPainter, scene: Scene, colours: Colours, hover: Pair | None, lit: set[int], seen: QRectF
    ) -> None:
        self._paint_table(painter, colours)
        for seat, row in enumerate(self.rows):
            plate(painter, self._cards[seat], colours.card, colours.accent if row in lit else colours.faint)
            is_live = row in lit or (hover and row in hover)
            ink = colours.accent if is_live else colours.muted
            write(painter, self._heading(seat), self.headings[seat], self.bold, ink)
        super().paint_cells(painter, scene, colours, hover, lit, seen)

    def _paint_table(self, painter: QPainter, colours: Colours) -> None:
        """The table, with an arrow that shows which way is clockwise."""
        painter.setPen(QPen(QColor(colours.faint), 2))
        painter.setBrush(QColor(colours.line))
        painter.drawEllipse(self._middle, self._radii.width(), self._radii.height())
        radius, barb = (_MIDDLE / 2 - _INSET) * self.em, self.em / 3
        ring = QRectF(self._middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius))
        painter.setPen(QPen(QColor(colours.muted), 1.4, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(ring, 90 * _SIXTEENTHS, _ARROW_DEGREES * _SIXTEENTHS)
        tip = self._middle - QPointF(0, radius)
        painter.drawLines([QLineF(tip, tip + QPointF(-barb, side * barb)) for side in (-0.7, 1)])
        write(painter, ring, "clockwise", sized(self.font, 0.78 * self.em), colours.muted)

    def heading_at(self, point: QPointF) -> int | None:
        return next((row for seat, row in enumerate(self.rows) if self._heading(seat).contains(point)), None)
