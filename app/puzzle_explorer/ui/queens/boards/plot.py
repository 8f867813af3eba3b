"""A board too large for squares, as a plot of dots."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from puzzle_explorer.queens.board import Square, queens_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.queens.boards.chart import Chart, squares_where
from puzzle_explorer.ui.queens.boards.shapes import draw_crosses, draw_dots, pen
from puzzle_explorer.ui.widgets.theme import Colours

MOST_DOTS_DRAWN_SINGLY = 2_000
LARGEST_IMAGE = 2_000


def draw_plot(painter: QPainter, rows: Sequence[int], ink: str) -> None:
    """A dot for each queen, on a board whose squares are one unit wide."""
    size, pixels = len(rows), painter.worldTransform().m11()
    if size <= MOST_DOTS_DRAWN_SINGLY and size * pixels > 200:
        draw_dots(painter, queens_of(rows), ink, max(0.8, size / 220))
        return
    # NumPy takes a tenth of a second to import, which the window's start does not wait for.
    import numpy as np

    side = max(1, min(LARGEST_IMAGE, size, round(size * pixels)))
    places = np.asarray(rows, np.int64) * side // size * side + np.arange(size) * side // size
    crowds = np.bincount(places, minlength=side * side).clip(0, 255).astype(np.uint8)
    image = QImage(crowds.data, side, side, side, QImage.Format.Format_Indexed8)
    darkest, shade = max(1.0, 4 * size / side**2), QColor(ink).rgb() & 0xFFFFFF
    image.setColorTable([round(255 * min(1.0, crowd / darkest)) << 24 | shade for crowd in range(256)])
    painter.drawImage(QRectF(0, 0, size, size), image.copy())


class Plot(Chart):
    def paint_squares(self, painter: QPainter, scene: Scene, colours: Colours, hover: Square | None) -> None:
        size = self.board.size
        mark, givens = size / 60, scene.model.givens()
        painter.setPen(pen(colours.line, size / 500))
        painter.setBrush(QColor(colours.well))
        painter.drawRect(QRectF(0, 0, size, size))
        if scene.solution:
            draw_plot(painter, scene.solution, colours.accent)
        if hover and self.overlay.attack_lines:
            self.paint_attack_lines(painter, hover, colours, size / 200)
        pins = squares_where(givens, True) | squares_where(scene.own, True)
        blocked = squares_where(givens, False) | squares_where(scene.own, False)
        shown = set(queens_of(scene.solution)) if scene.solution and size <= MOST_DOTS_DRAWN_SINGLY else set()
        clashing = self.paint_clashes(painter, pins | shown, colours, mark / 5)
        mark /= 3 if len(pins) + len(blocked) > 200 else 1
        draw_crosses(painter, blocked, colours.ruled_out, mark / 2, mark / 4)
        draw_dots(painter, pins, colours.text, mark)
        draw_dots(painter, clashing, colours.conflict, mark)
