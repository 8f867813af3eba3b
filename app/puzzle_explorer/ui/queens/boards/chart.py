"""What the board of squares and the plot of dots share: where squares lie, their numbers, and what is on them."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count, islice

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.board import Board, Square
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.vocabulary import Queen, cell
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.queens.boards.heat import Heat
from puzzle_explorer.ui.queens.boards.shapes import area, centre, faded, pen
from puzzle_explorer.ui.tab.board import Drawing
from puzzle_explorer.ui.widgets.theme import Colours

MOST_CLASHES_DRAWN = 300
MOST_QUEENS_COMPARED = 2_000
LARGEST_SQUARE_IN_LINES = 8


@dataclass(frozen=True)
class Overlay:
    """What only the screen adds to a scene."""

    heat: Heat | None = None
    attack_lines: bool = False


def queens_model(model: AnyModel) -> QueensModel:
    assert isinstance(model, QueensModel)
    return model


def squares_where(truths: Mapping[Queen, bool] | Iterable[Fact], holds: bool) -> set[Square]:
    pairs = truths.items() if isinstance(truths, Mapping) else truths
    return {key for key, truth in pairs if truth == holds}


class Chart(Drawing):
    def __init__(self, board: Board, room: QSizeF, font: QFont) -> None:
        self.board, self.font, self.overlay = board, font, Overlay()
        metrics = QFontMetricsF(font)
        self._label = QSizeF(
            metrics.horizontalAdvance(f"{max(0, board.size - 1) + board.first_number:,}"), metrics.height()
        )
        self._gap = metrics.height() / 3
        self.origin = QPointF(self._label.width() + 2 * self._gap, self._label.height() + self._gap)
        self.size = QSizeF(self.origin.x() + self._label.width() / 2 + self._gap, self.origin.y() + self._gap)
        side = max(1.0, min(room.width() - self.size.width(), room.height() - self.size.height()))
        self.unit = min(side / max(1, board.size), LARGEST_SQUARE_IN_LINES * metrics.height())
        """The width of a square."""
        self.size += QSizeF(1, 1) * self.unit * max(1, board.size)

    @abstractmethod
    def paint_squares(self, painter: QPainter, scene: Scene, colours: Colours, hover: Square | None) -> None:
        """With the painter scaled so that a square is one unit wide."""

    def paint(self, painter: QPainter, scene: Scene, colours: Colours, hover: Queen | None = None) -> None:
        painter.save()
        painter.setFont(self.font)
        painter.setPen(QColor(colours.muted))
        if self.board.size:
            self._paint_numbers(painter)
            painter.translate(self.origin)
            painter.scale(self.unit, self.unit)
            square = hover if hover and self.rect_of(hover) else None
            self.paint_squares(painter, scene, colours, square)
        else:
            painter.drawText(QRectF(QPointF(), self.size), Qt.AlignmentFlag.AlignCenter, "No squares")
        painter.restore()

    def _paint_numbers(self, painter: QPainter) -> None:
        needed = max(self._label.width() + self._gap, self._label.height()) * (1 if self.unit > 4 else 1.8)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        for number in range(0, self.board.size, next(step for step in steps if step * self.unit >= needed)):
            middle = self.origin + QPointF(1, 1) * (number + 0.5) * self.unit
            above = QRectF(middle.x() - needed, 0, 2 * needed, self._label.height())
            beside = QRectF(0, middle.y() - needed, self.origin.x() - self._gap, 2 * needed)
            label = f"{number + self.board.first_number:,}"
            painter.drawText(above, Qt.AlignmentFlag.AlignCenter, label)
            painter.drawText(beside, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, label)

    def paint_clashes(self, painter: QPainter, queens: set[Square], colours: Colours, width: float) -> set[Square]:
        """A line between each two queens that attack each other. Returns those queens."""
        if len(queens) > MOST_QUEENS_COMPARED:
            return set()
        clashes = list(islice(self.board.clashes(queens), MOST_CLASHES_DRAWN))
        painter.setPen(pen(colours.conflict, width))
        painter.drawLines([QLineF(centre(clash.first), centre(clash.second)) for clash in clashes])
        return {queen for clash in clashes for queen in clash[:2]}

    def paint_attack_lines(self, painter: QPainter, queen: Square, colours: Colours, width: float) -> None:
        last = self.board.size - 1
        painter.setPen(pen(faded(colours.text, 0.14), width))
        for down, across in (0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1):
            ways = zip(queen, (down, across), strict=True)
            reach = min(last - place if way > 0 else place for place, way in ways if way)
            if self.board.regions and down and across:
                reach = min(reach, 1)  # With regions, only the corners are attacked.
            if reach:
                way = QPointF(across, down)
                painter.drawLine(centre(queen) + way * 0.55, centre(queen) + way * (reach + 0.3))

    def cell_at(self, point: QPointF) -> Queen | None:
        inside = point - self.origin
        square = int(inside.y() // self.unit), int(inside.x() // self.unit)
        return cell(square) if self.board.has(square) else None

    def rect_of(self, key: Queen) -> QRectF | None:
        if not self.board.has(key):
            return None
        return QRectF(self.origin + area(key).topLeft() * self.unit, QSizeF(self.unit, self.unit))

    def neighbour(self, key: Queen | None, right: int, down: int) -> Queen | None:
        row, column = key or (0, 0)
        square = row + down, column + right
        return cell(square) if self.board.has(square) else None
