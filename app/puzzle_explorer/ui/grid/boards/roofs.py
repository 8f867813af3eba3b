"""The outside of a house: its walls, and a roof with its number."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF, qGray

from puzzle_explorer.ui.grid.boards.drawing import write
from puzzle_explorer.ui.widgets.theme import LIGHT, Colours

_LEAST_GREY_FOR_DARK_INK = 150
_LEAST_GREY_OF_A_PALE_PAINT = 235
_EDGE_DARKNESS = 125
"""In per cent, as `QColor.darker` takes it."""
_CHIMNEY_LEFT, _CHIMNEY_WIDTH, _CHIMNEY_TOP = 0.7, 0.08, 0.2
"""As shares of the roof's width and height."""
_NUMBER_TOP = 0.3


def _edge(paint: str, colours: Colours) -> QColor:
    if not paint:
        return QColor(colours.text if colours.is_paper else colours.faint)
    is_pale = qGray(QColor(paint).rgb()) >= _LEAST_GREY_OF_A_PALE_PAINT
    return QColor(paint).darker(_EDGE_DARKNESS) if is_pale else QColor(paint)


def draw_walls(painter: QPainter, walls: QRectF, paint: str, colours: Colours, width: float) -> None:
    """An empty `paint` is that of a house whose colour is not known."""
    painter.setPen(QPen(_edge(paint, colours), width if paint else width / 2, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(walls)


def draw_roof(painter: QPainter, rect: QRectF, name: str, font: QFont, paint: str, colours: Colours) -> None:
    fill = paint or (colours.card if colours.is_paper else colours.line)
    painter.setPen(QPen(_edge(paint, colours), 1.2, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(fill))
    chimney = rect.topLeft() + QPointF(_CHIMNEY_LEFT * rect.width(), _CHIMNEY_TOP * rect.height())
    painter.drawRect(QRectF(chimney, QPointF(chimney.x() + _CHIMNEY_WIDTH * rect.width(), rect.bottom())))
    painter.drawPolygon(QPolygonF([rect.bottomLeft(), QPointF(rect.center().x(), rect.top()), rect.bottomRight()]))
    ink = LIGHT.text if qGray(QColor(fill).rgb()) >= _LEAST_GREY_FOR_DARK_INK else LIGHT.card
    write(painter, rect.adjusted(0, _NUMBER_TOP * rect.height(), 0, 0), name, font, ink)
