"""The pair grid of the magazines: a staircase with a block for each two categories."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from puzzle_explorer.grid.layout import Layout, Pair, cell
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.drawing import (
    LEFT,
    RIGHT,
    GridDrawing,
    backing,
    ems,
    plate,
    sized,
    write,
    write_upwards,
)
from puzzle_explorer.ui.grid.boards.looks import Look, Looks
from puzzle_explorer.ui.widgets.theme import Colours

# Lengths in font sizes.
_TITLE, _PADDING, _LONGEST_NAME, _TIGHTEST = 1.5, 0.4, 11, 1.18
# Sizes as multiples of the usual font size.
_LARGEST_SQUARE, _LARGEST_FONT, _LEAST_FONT = 5.0, 1.5, 0.76
_EDGE = 2
# Strokes, in a square of side 1.
_TICK = ((0.26, 0.52, 0.43, 0.7), (0.43, 0.7, 0.74, 0.3))
_CROSS = ((0.32, 0.32, 0.68, 0.68), (0.32, 0.68, 0.68, 0.32))


class Staircase(GridDrawing):
    def __init__(self, layout: Layout, room: QSizeF, font: QFont) -> None:
        super().__init__(layout)
        others = [k for k in range(len(layout.categories)) if k != layout.anchor]
        self._top = [item for category in others for item in layout.items_of(category)]
        self._side = [item for category in (layout.anchor, *others[:0:-1]) for item in layout.items_of(category)]
        self._column = {item: index for index, item in enumerate(self._top)}
        self._line = {item: index for index, item in enumerate(self._side)}
        widths = (ems(font, (layout.names[k] for k in items), _LONGEST_NAME) for items in (self._side, self._top))
        self._margins = QPointF(*(_TITLE + width + 2 * _PADDING for width in widths))
        self._usual = font.pixelSize()
        sizes = range(int(self._usual * _LARGEST_FONT), 0, -1)
        em = next((em for em in sizes if self._square_for(em, room) >= self._least_square(em)), 1)
        self._font, self._bold, self._em = sized(font, em), sized(font, em, bold=True), em
        self._square = max(1.0, min(self._square_for(em, room), int(self._usual * _LARGEST_SQUARE)))
        # Half a pixel in, thin lines are sharp.
        self.corner = QPointF((self._margins * em).toPoint()) + QPointF(0.5, 0.5)
        self.size = self._size_for(em, self._square)

    def _least_square(self, em: int) -> float:
        """Names grow past their usual size only beside roomy squares."""
        return em * (_TIGHTEST if em <= self._usual * 0.85 else 1.4 if em <= self._usual else 2.6)

    def _square_for(self, em: int, room: QSizeF) -> float:
        margins = self._size_for(em, 0)
        return min(room.width() - margins.width(), room.height() - margins.height()) // len(self._top)

    def _size_for(self, em: int, square: float) -> QSizeF:
        margins, cells = (self._margins * em).toPoint(), square * len(self._top) + _EDGE
        return QSizeF(margins.x() + cells, margins.y() + cells)

    def least_size(self, width: float) -> QSizeF:
        em = ceil(self._usual * _LEAST_FONT)
        return self._size_for(em, ceil(self._least_square(em)))

    def _reach(self, index: int) -> int:
        """How many squares the line or column with this index has."""
        return len(self._top) - index // self.layout.size * self.layout.size

    def _rect(self, column: int, line: int, columns: int = 1, lines: int = 1) -> QRectF:
        square = self._square
        return QRectF(self.corner + QPointF(column, line) * square, QSizeF(columns, lines) * square)

    def _cell(self, column: int, line: int) -> Pair | None:
        is_inside = 0 <= line < len(self._side) and 0 <= column < self._reach(line)
        return cell(self._top[column], self._side[line]) if is_inside else None

    def _position(self, pair: Pair) -> tuple[int, int] | None:
        for a, b in (pair, pair[::-1]):
            if a in self._column and b in self._line and self._column[a] < self._reach(self._line[b]):
                return self._column[a], self._line[b]
        return None

    def _blocks(self, seen: QRectF) -> Iterator[tuple[int, int]]:
        size = self.layout.size
        for line in range(0, len(self._side), size):
            for column in range(0, self._reach(line), size):
                if self._rect(column, line, size, size).adjusted(-_EDGE, -_EDGE, _EDGE, _EDGE).intersects(seen):
                    yield column, line

    def paint_cells(
        self, painter: QPainter, scene: Scene, colours: Colours, hover: Pair | None, lit: set[int], seen: QRectF
    ) -> None:
        size, blocks = self.layout.size, list(self._blocks(seen))
        for column, line in filter(None, map(self._position, [hover] if hover else scene.asked)):
            if hover or len(scene.asked) == 1:
                painter.fillRect(self._rect(column, 0, 1, self._reach(column)), QColor(colours.accent_tint))
                painter.fillRect(self._rect(0, line, self._reach(line), 1), QColor(colours.accent_tint))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(colours.line), max(1, self._square / 60)))
        for column, line in blocks:
            painter.drawRects([self._rect(column + k, line, 1, size) for k in range(1, size, 2)])
            painter.drawRects([self._rect(column, line + k, size, 1) for k in range(1, size, 2)])
        painter.setPen(QPen(QColor(colours.muted), min(max(1.4, self._square / 20), 2 * _EDGE - 1)))
        for column, line in blocks:
            painter.drawRect(self._rect(column, line, size, size))
        self._paint_marks(painter, Looks(scene, colours), blocks)

    def _paint_backings(self, painter: QPainter, look: Look, places: list[tuple[float, float]]) -> None:
        square, inset = self._square, max(1.2, self._square / 16)
        for x, y in places:
            rect = QRectF(x, y, square, square).adjusted(inset, inset, -inset, -inset)
            backing(painter, rect, look)
            if look.asked:
                write(painter, rect, "?", sized(self._font, max(square / 2, self._em), bold=True), look.ring)

    def _paint_marks(self, painter: QPainter, looks: Looks, blocks: list[tuple[int, int]]) -> None:
        """Marks that look alike are drawn in one call, since a large grid has thousands."""
        size, square = self.layout.size, self._square
        alike: dict[Look, list[tuple[float, float]]] = {}
        left, top = self.corner.x(), self.corner.y()
        for first_column, first_line in blocks:
            for line in range(first_line, first_line + size):
                for column in range(first_column, first_column + size):
                    look = looks.of(cell(self._top[column], self._side[line]))
                    alike.setdefault(look, []).append((left + column * square, top + line * square))
        for look, places in alike.items():
            if look.tint or look.ring:
                self._paint_backings(painter, look, places)
            if look.holds is not None:
                strokes = [[share * square for share in stroke] for stroke in (_TICK if look.holds else _CROSS)]
                pen = QPen(QColor(look.ink), max(1.1, square / 28) * (1.7 if look.bold or look.holds else 1))
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                pen.setStyle(Qt.PenStyle.DotLine if look.ghost and square > 24 else Qt.PenStyle.SolidLine)
                painter.setPen(pen)
                painter.drawLines([QLineF(x + a, y + b, x + c, y + d) for x, y in places for a, b, c, d in strokes])

    def _style(
        self, painter: QPainter, rect: QRectF, colours: Colours, is_lit: bool, is_hovered: bool
    ) -> tuple[QFont, str]:
        """The font and ink of an item's name, after painting what goes behind it."""
        if is_lit:
            plate(painter, rect, colours.accent_tint, colours.accent)
        return (self._bold, colours.accent) if is_lit or is_hovered else (self._font, colours.text)

    def _title(self, item: int) -> str:
        return self.layout.categories[self.layout.category_of(item)].name

    def paint_top(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        title, padding, at = _TITLE * self._em, _PADDING * self._em, self._position(hover) if hover else None
        for column, item in enumerate(self._top):
            x = self.corner.x() + column * self._square
            rect = QRectF(x, title, self._square, self.corner.y() - title - 2)
            font, ink = self._style(painter, rect, colours, item in lit, bool(at and at[0] == column))
            write_upwards(painter, rect.adjusted(0, 0, 0, 1 - padding), self.layout.names[item], font, ink, LEFT)
            if not column % self.layout.size:
                span = QRectF(x, 0, self._square * self.layout.size, title)
                write(painter, span, self._title(item), self._bold, colours.muted)

    def paint_side(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        title, padding, at = _TITLE * self._em, _PADDING * self._em, self._position(hover) if hover else None
        for line, item in enumerate(self._side):
            y = self.corner.y() + line * self._square
            rect = QRectF(title, y, self.corner.x() - title - 2, self._square)
            font, ink = self._style(painter, rect, colours, item in lit, bool(at and at[1] == line))
            write(painter, rect.adjusted(0, 0, 1 - padding, 0), self.layout.names[item], font, ink, RIGHT)
            if not line % self.layout.size:
                span = QRectF(0, y, title, self._square * self.layout.size)
                write_upwards(painter, span, self._title(item), self._bold, colours.muted)

    def _indices(self, point: QPointF) -> tuple[int, int]:
        within = point - self.corner
        return int(within.x() // self._square), int(within.y() // self._square)

    def heading_at(self, point: QPointF) -> int | None:
        (column, line), within = self._indices(point), point - self.scrolled - self.corner
        if within.y() < 0 <= within.x() and column < len(self._top):
            return self._top[column]
        return self._side[line] if within.x() < 0 <= within.y() and line < len(self._side) else None

    def items_of(self, cell: Pair) -> tuple[int, ...]:
        return cell

    def cell_at(self, point: QPointF) -> Pair | None:
        return self._cell(*self._indices(point)) if self.is_on_cells(point) else None

    def rect_of(self, cell: Pair) -> QRectF | None:
        position = self._position(cell)
        return self._rect(*position) if position else None

    def neighbour(self, cell: Pair | None, right: int, down: int) -> Pair | None:
        position = self._position(cell) if cell else None
        return self._cell(position[0] + right, position[1] + down) if position else self._cell(0, 0)
