"""A board too large for squares, as a plot of dots."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from puzzle_explorer.queens.board import Square, queens_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.queens.boards.chart import Chart, queens_model, squares_where
from puzzle_explorer.ui.queens.boards.shapes import draw_crosses, draw_dots, pen
from puzzle_explorer.ui.widgets.theme import Colours

MOST_DOTS_DRAWN_SINGLY = 2_000
MOST_LARGE_MARKS = 200
LARGEST_IMAGE = 2_000
PATCHES_ACROSS = 160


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


@lru_cache(maxsize=2)
def _patches(squares: frozenset[Square], size: int) -> bytes:
    """A byte for each patch of a coarse grid, which is 1 where the patch has one of the squares."""
    side = min(size, PATCHES_ACROSS)
    patches = bytearray(side * side)
    for row, column in squares:
        patches[row * side // size * side + column * side // size] = 1
    return bytes(patches)


def _draw_crowd(painter: QPainter, squares: frozenset[Square], size: int, ink: str) -> None:
    """So many squares that only their spread can be seen."""
    side = min(size, PATCHES_ACROSS)
    image = QImage(_patches(squares, size), side, side, side, QImage.Format.Format_Indexed8)
    image.setColorTable([0, QColor(ink).rgb()])
    painter.drawImage(QRectF(0, 0, size, size), image.copy())


class Plot(Chart):
    def paint_squares(self, painter: QPainter, scene: Scene, colours: Colours, hover: Square | None) -> None:
        size, given = self.board.size, queens_model(scene.model).given_board
        painter.setPen(pen(colours.line, size / 500))
        painter.setBrush(QColor(colours.well))
        painter.drawRect(QRectF(0, 0, size, size))
        if scene.solution:
            draw_plot(painter, scene.solution, colours.accent)
        if hover and self.overlay.attack_lines:
            self.paint_attack_lines(painter, hover, colours, size / 200)
        pins, blocked = squares_where(scene.own, True), squares_where(scene.own, False)
        for singly, squares, ink in (blocked, given.blocked, colours.ruled_out), (pins, given.pins, colours.text):
            if len(squares) > MOST_DOTS_DRAWN_SINGLY:
                _draw_crowd(painter, squares, size, ink)
            else:
                singly.update(squares)
        shown = set(queens_of(scene.solution)) if scene.solution and size <= MOST_DOTS_DRAWN_SINGLY else set()
        clashing = self.paint_clashes(painter, pins | shown, colours, size / 300)
        width = size / 60 if len(pins) + len(blocked) <= MOST_LARGE_MARKS else size / 180
        draw_crosses(painter, blocked, colours.ruled_out, width / 2, width / 4)
        draw_dots(painter, pins, colours.text, width)
        draw_dots(painter, clashing, colours.conflict, width)
