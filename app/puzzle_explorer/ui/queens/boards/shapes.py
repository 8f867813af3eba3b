"""What is drawn on a board whose squares are one unit wide: queens, crosses, chequers and regions."""

from collections.abc import Container, Iterable, Mapping
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, qGray

from puzzle_explorer.queens.board import Board, Square
from puzzle_explorer.queens.colours import region_colours
from puzzle_explorer.queens.regions import UNPAINTED, Draft, borders, pieces
from puzzle_explorer.ui.widgets.theme import DARK, LIGHT, Colours

LIGHT_WOOD, DARK_WOOD, WOOD_EDGE = "#f3e4c8", "#cdab7e", "#7a6242"
OVERLAP = 0.01
"""Or rounding would leave a hairline between two squares."""
DIMMING = 0.14
"""In a dark window the squares are this much darker, so that they do not glare."""
LEAST_LUMINANCE = 0.55
"""A picture's darker colours are lightened to this, so that dark marks show on them."""

_SPIKES = ((-0.31, -0.17), (-0.165, -0.26), (0.0, -0.3), (0.165, -0.26), (0.31, -0.17))


def mixed(under: str, over: str, share: float) -> QColor:
    low, high = QColor(under), QColor(over)
    pairs = (low.red(), high.red()), (low.green(), high.green()), (low.blue(), high.blue())
    red, green, blue = (round(start + (end - start) * share) for start, end in pairs)
    return QColor(red, green, blue)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def pen(colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def centre(square: Square) -> QPointF:
    return QPointF(square[1] + 0.5, square[0] + 0.5)


def area(square: Square, inset: float = 0.0) -> QRectF:
    return QRectF(square[1] + inset, square[0] + inset, 1 - 2 * inset, 1 - 2 * inset)


@cache
def _crown() -> QPainterPath:
    outline = [(-0.21, 0.17)]
    for x, y in _SPIKES:
        outline += [(x, y), (x * 0.8 + 0.066, 0.02)]
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addPolygon(QPolygonF([QPointF(*point) for point in (*outline[:-1], (0.21, 0.17))]))
    path.closeSubpath()
    for spike in _SPIKES:
        path.addEllipse(QPointF(*spike), 0.045, 0.045)
    path.addRoundedRect(QRectF(-0.24, 0.21, 0.48, 0.09), 0.03, 0.03)
    return path


def draw_queens(painter: QPainter, squares: Iterable[Square], ink: str) -> None:
    for square in squares:
        painter.fillPath(_crown().translated(centre(square)), QColor(ink))


def draw_dots(painter: QPainter, squares: Iterable[Square], ink: str | QColor, width: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    for square in squares:
        painter.drawEllipse(centre(square), width / 2, width / 2)


def draw_crosses(painter: QPainter, squares: Iterable[Square], ink: str, reach: float, width: float) -> None:
    painter.setPen(pen(ink, width))
    arms = QPointF(reach, reach), QPointF(reach, -reach)
    painter.drawLines([QLineF(middle - arm, middle + arm) for middle in map(centre, squares) for arm in arms])


def draw_tiles(painter: QPainter, squares: Iterable[Square], fill: str | QColor | None, edge: QPen | None) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    if not painter.testRenderHint(QPainter.RenderHint.Antialiasing):
        painter.drawRects([area(square) for square in squares])
        return
    for square in squares:
        painter.drawRoundedRect(area(square, 0.075 if edge else 0.04), 0.09, 0.09)


def draw_texts(
    painter: QPainter,
    texts: Mapping[Square, str],
    font: QFont,
    height: float,
    ink: str,
    align: Qt.AlignmentFlag,
    inset: float = 0.1,
) -> None:
    """Texts in squares, in a font `height` squares high. It is set at its size on the device, which is fastest."""
    sized = QFont(font)
    sized.setPixelSize(max(1, round(height * painter.worldTransform().m11())))
    scale = max(1.0, painter.worldTransform().m11())
    flags, side = align | Qt.TextFlag.TextDontClip, (1 - 2 * inset) * scale
    painter.save()
    painter.scale(1 / scale, 1 / scale)
    painter.setFont(sized)
    painter.setPen(QColor(ink))
    for (row, column), text in texts.items():
        painter.drawText(QRectF((column + inset) * scale, (row + inset) * scale, side, side), flags, text)
    painter.restore()


def inks_on_board(colours: Colours) -> Colours:
    """The squares are light in a dark window too, so that a region's colour is the one that its name says."""
    return LIGHT if colours == DARK else colours


def _fill(colour: str, colours: Colours) -> QColor:
    luminance = qGray(QColor(colour).rgb()) / 255
    if luminance < LEAST_LUMINANCE:
        return mixed(colour, LIGHT.card, (LEAST_LUMINANCE - luminance) / (1 - luminance))
    return mixed(colour, DARK.window, DIMMING if colours == DARK else 0)


def draw_ground(painter: QPainter, board: Board, colours: Colours) -> None:
    """The empty squares. Paper gets lines in place of colour."""
    size, regions, is_paper = board.size, board.regions, colours.is_paper
    is_wooden = not regions and not is_paper
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillRect(QRectF(0, 0, size, size), _fill(LIGHT_WOOD if is_wooden else inks_on_board(colours).well, colours))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if not regions:
        painter.setBrush(mixed(colours.well, colours.line, 0.18) if is_paper else _fill(DARK_WOOD, colours))
        painter.drawRects(_dark_squares(size))
    elif not is_paper:
        for name, colour in region_colours(regions, board.colours).items():
            painter.setBrush(_fill(colour.hex, colours))
            painter.drawRects([area(square, -OVERLAP) for square in board.squares() if board.region_of(square) == name])
    painter.restore()
    if not is_wooden:
        painter.setPen(pen(colours.line if is_paper else faded(LIGHT.text, 0.25), 0.014))
        painter.drawLines([line for k in range(1, size) for line in (QLineF(k, 0, k, size), QLineF(0, k, size, k))])


def draw_borders(painter: QPainter, size: int, regions: Draft, colours: Colours) -> None:
    """The board's edge, and the borders between its regions."""
    if colours.is_paper:
        painter.setPen(pen(colours.text, 0.08 if regions else 0.055))
    else:
        painter.setPen(pen(LIGHT.text, 0.055) if regions else pen(WOOD_EDGE, size / 200))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(0, 0, size, size))
    painter.drawLines([QLineF(b[1], b[0], a[1] + 1, a[0] + 1) for a, b in borders(regions)])


def draw_names(painter: QPainter, regions: Draft, font: QFont, colours: Colours, pins: Container[Square] = ()) -> None:
    """Each part of a region gets its letter, which the steps use, in its first square."""
    corner = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom
    firsts = [piece[0] for piece in pieces(regions)]
    names = {(row, column): regions[row][column] for row, column in firsts if regions[row][column] != UNPAINTED}
    inks = inks_on_board(colours)
    # Paper has no colour to tell regions by, and prints small boards.
    height = max(0.22, len(regions) / (28 if colours.is_paper else 44))
    for ink, is_pinned in (inks.text, False), (inks.card, True):
        texts = {square: name for square, name in names.items() if (square in pins) == is_pinned}
        draw_texts(painter, texts, font, height, ink, corner, inset=0.05)


@lru_cache(maxsize=4)
def _dark_squares(size: int) -> list[QRectF]:
    return [area((row, column)) for row in range(size) for column in range(1 - row % 2, size, 2)]
