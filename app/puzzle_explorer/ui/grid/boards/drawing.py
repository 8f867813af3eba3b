"""What the drawings of a grid share: headings that stay in sight, and items that can be picked and lit up."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from puzzle_explorer.grid.forms.catalogue import items_in
from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.looks import Look
from puzzle_explorer.ui.tab.board import Drawing
from puzzle_explorer.ui.widgets.theme import Colours

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_MEASURING_SIZE = 100


def sized(font: QFont, pixels: float, bold: bool = False) -> QFont:
    result = QFont(font)
    result.setPixelSize(max(1, int(pixels)))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Without hinting, a text's width is in proportion to its size, on screen and on paper.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result


def ems(font: QFont, texts: Iterable[str], most: float) -> float:
    """The width of the widest text in bold, in font sizes, up to `most`."""
    return min(most, _widest(sized(font, _MEASURING_SIZE, bold=True), tuple(texts)) / _MEASURING_SIZE)


@lru_cache(maxsize=200)
def _widest(font: QFont, texts: tuple[str, ...]) -> float:
    metrics = QFontMetricsF(font)
    return max(metrics.horizontalAdvance(text[:100]) for text in texts)


@lru_cache(maxsize=2_000)
def _fitted(text: str, font: QFont, room: int) -> tuple[str, float, float, float]:
    """The text as one line that fits, with its width, height and ascent."""
    metrics = QFontMetricsF(font)
    line = metrics.elidedText(" ".join(text[:100].split()), Qt.TextElideMode.ElideMiddle, room)
    return line, metrics.horizontalAdvance(line), metrics.height(), metrics.ascent()


def write(painter: QPainter, rect: QRectF, text: str, font: QFont, ink: str, align: float = CENTRE) -> QRectF:
    """One line, cut short if it is too long. Gives the place that it takes."""
    painter.setFont(font)
    painter.setPen(QColor(ink))
    x, y, room, tall = rect.x(), rect.y(), rect.width(), rect.height()
    line, width, height, ascent = _fitted(text, font, ceil(room))
    x, y = x + (room - width) * align, y + (tall - height) / 2
    painter.drawText(QPointF(x, y + ascent), line)
    return QRectF(x, y, width, height)


def write_upwards(painter: QPainter, rect: QRectF, text: str, font: QFont, ink: str, align: float = CENTRE) -> None:
    painter.save()
    painter.translate(rect.bottomLeft())
    painter.rotate(-90)
    write(painter, QRectF(0, 0, rect.height(), rect.width()), text, font, ink, align)
    painter.restore()


def plate(painter: QPainter, rect: QRectF, tint: str, ring: str = "", width: float = 1, dashed: bool = False) -> None:
    """A rounded rectangle. An empty colour leaves that part out."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(ring), width, style) if ring else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(tint) if tint else Qt.BrushStyle.NoBrush)
    radius = min(5, rect.height() / 5, rect.width() / 5)
    painter.drawRoundedRect(rect, radius, radius)


def backing(painter: QPainter, rect: QRectF, look: Look) -> None:
    if look.tint or look.ring:
        plate(painter, rect, look.tint, look.ring, 1.4, look.ghost)


class GridDrawing(Drawing):
    corner: QPointF
    """Where the cells start. The headings are above it and to its left."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.picked: set[int] = set()
        """The items that the Relate tool holds."""
        self.scrolled = QPointF()
        """The first point that is in sight. The headings move with it."""

    def paint(self, painter: QPainter, scene: Scene, colours: Colours, hover: Pair | None = None) -> None:
        everything = QRectF(QPointF(), self.size)
        lit = self.picked | items_in(scene.pointed.formula if scene.pointed else None, self.layout)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        seen = painter.clipBoundingRect() if painter.hasClipping() else everything
        self.paint_cells(painter, scene, colours, hover, lit, seen)
        x, y, inner = self.scrolled.x(), self.scrolled.y(), self.scrolled + self.corner - QPointF(1, 1)
        if y:
            painter.fillRect(QRectF(0, 0, everything.width(), inner.y()), QColor(colours.card))
        painter.translate(0, y)
        self.paint_top(painter, colours, hover, lit)
        painter.translate(0, -y)
        if x:
            painter.fillRect(QRectF(0, 0, inner.x(), everything.height()), QColor(colours.card))
        painter.translate(x, 0)
        self.paint_side(painter, colours, hover, lit)
        painter.translate(-x, 0)
        if y:
            painter.fillRect(QRectF(QPointF(), inner), QColor(colours.card))
        painter.restore()

    def is_on_cells(self, point: QPointF) -> bool:
        """Whether the point is clear of the headings."""
        within = point - self.scrolled - self.corner
        return within.x() >= 0 and within.y() >= 0

    @abstractmethod
    def least_size(self, width: float) -> QSizeF:
        """The room in which it can be read, if it has about this width."""

    @abstractmethod
    def paint_cells(
        self, painter: QPainter, scene: Scene, colours: Colours, hover: Pair | None, lit: set[int], seen: QRectF
    ) -> None: ...

    def paint_top(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        """The headings above the cells, if it has any there."""

    def paint_side(self, painter: QPainter, colours: Colours, hover: Pair | None, lit: set[int]) -> None:
        """Those to their left."""

    @abstractmethod
    def heading_at(self, point: QPointF) -> int | None:
        """The item whose heading is there."""

    @abstractmethod
    def items_of(self, cell: Pair) -> tuple[int, ...]:
        """What the Relate tool takes from a cell."""
