"""What a straightened board shows: each square's colour and mark, and how heavy each line between two squares is."""

from enum import Enum
from typing import TypeAlias

import cv2
import numpy as np

from puzzle_explorer.queens.board import Board, Square
from puzzle_explorer.queens.reading.picture.decoding import WHITE, Image
from puzzle_explorer.queens.reading.picture.lattice import SQUARE_PIXELS

Side: TypeAlias = tuple[Square, Square]
"""Two squares that share a side, the upper or left one first."""

# Lengths are in pixels of the straightened board, and differences of colour in CIELAB units.
LINE_REACH = 7
"""How far into a square the heaviest line may reach."""
RING_WIDTH = 4
INK_CONTRAST = 12
LEAST_SHARE_OF_STRONGEST_INK = 0.28
INK_WEIGHTS = np.array([1.0, 0.5, 0.5])
"""Compression smears colour far more than lightness."""
LEAST_CROWN_RADIUS = 5.2
LEAST_INK = 6
MARK_REACH = 7
"""How far from the middle of its square a mark's own middle may be."""
LARGEST_DOT = 15
LEAST_SHARE_ON_DIAGONALS = 0.7


class Sign(Enum):
    CROWN = "crown"
    CROSS = "cross"
    OTHER = "something else"


class Squares:
    def __init__(self, board: Image) -> None:
        self.size = len(board) // SQUARE_PIXELS
        self._board = board
        self._lab = cv2.cvtColor(board.astype(np.float32) / WHITE, cv2.COLOR_BGR2Lab)
        self.colours = {square: _ground(self._inside(self._lab, square)) for square in Board(self.size).squares()}

    def sides(self) -> list[Side]:
        pairs = ((a, b) for a in self.colours for b in ((a[0], a[1] + 1), (a[0] + 1, a[1])))
        return [(a, b) for a, b in pairs if b in self.colours]

    def hex_colour(self, squares: list[Square]) -> str:
        grounds = [_ground(self._inside(self._board, square)) for square in squares]
        blue, green, red = (round(float(part)) for part in np.median(grounds, axis=0))
        return f"#{red:02x}{green:02x}{blue:02x}"

    def line_weight(self, side: Side) -> float:
        """How much ink lies across the line between the two squares."""
        first, second = side
        is_upright = first[0] == second[0]
        lab, (along, line) = (self._lab, second) if is_upright else (self._lab.swapaxes(0, 1), second[::-1])
        start, middle, quarter = along * SQUARE_PIXELS, line * SQUARE_PIXELS, SQUARE_PIXELS // 4
        strip = lab[start + quarter : start + 3 * quarter, middle - LINE_REACH : middle + LINE_REACH]
        profile = np.median(strip, axis=0)
        lightest, darkest = sorted((self.colours[first][0], self.colours[second][0]), reverse=True)
        return float(abs(profile[:, 0] - np.clip(profile[:, 0], darkest, lightest)).sum())

    def sign(self, square: Square) -> Sign | None:
        """A crown is anything stout in the middle of the square. A cross is a small dot, or lies on the diagonals."""
        differences = np.linalg.norm((self._inside(self._lab, square) - self.colours[square]) * INK_WEIGHTS, axis=2)
        ink = _central_ink(
            (differences > max(INK_CONTRAST, LEAST_SHARE_OF_STRONGEST_INK * differences.max())).astype(np.uint8)
        )
        rows, columns = np.nonzero(ink)
        if len(rows) < LEAST_INK:
            return None
        if cv2.distanceTransform(np.pad(ink, 1), cv2.DIST_L2, 5).max() >= LEAST_CROWN_RADIUS:
            return Sign.CROWN
        span = max(np.ptp(rows), np.ptp(columns)) + 1
        off_diagonal = abs(abs(rows - rows.mean()) - abs(columns - columns.mean()))
        if span <= LARGEST_DOT or np.mean(off_diagonal <= span / 5) >= LEAST_SHARE_ON_DIAGONALS:
            return Sign.CROSS
        return Sign.OTHER

    @staticmethod
    def _inside(image: Image, square: Square) -> Image:
        top, left = (place * SQUARE_PIXELS for place in square)
        far = SQUARE_PIXELS - LINE_REACH
        return image[top + LINE_REACH : top + far, left + LINE_REACH : left + far]


def _ground(inside: Image) -> Image:
    """A square's own colour, from a ring that keeps clear of both its lines and its mark."""
    ring = np.ones(inside.shape[:2], bool)
    ring[RING_WIDTH:-RING_WIDTH, RING_WIDTH:-RING_WIDTH] = False
    colour: Image = np.median(inside[ring], axis=0)
    return colour


def _central_ink(ink: Image) -> Image:
    """The shapes that lie about the middle, filled in. That leaves out letters in corners, and edges of lines."""
    joined = cv2.morphologyEx(np.pad(ink, 2), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    outlines, _ = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    central = np.zeros_like(joined)
    for outline in outlines:
        if abs(outline[:, 0].mean(axis=0) - len(joined) / 2).max() <= MARK_REACH:
            cv2.drawContours(central, [outline], 0, 1, cv2.FILLED)
    return central
