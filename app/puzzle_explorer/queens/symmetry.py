"""The eight turns and reflections of a board: which a puzzle keeps, and which solutions are copies."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from puzzle_explorer.queens.board import Board, Rows, Square, queens_of


class Symmetry(NamedTuple):
    swaps_axes: bool
    flips_rows: bool
    flips_columns: bool

    def square(self, square: Square, size: int) -> Square:
        row, column = square[::-1] if self.swaps_axes else square
        return size - 1 - row if self.flips_rows else row, size - 1 - column if self.flips_columns else column

    def solution(self, rows: Rows) -> Rows:
        image = [0] * len(rows)
        for queen in queens_of(rows):
            row, column = self.square(queen, len(rows))
            image[column] = row
        return tuple(image)

    def orbit(self, square: Square, size: int) -> list[Square]:
        """Where repeating the symmetry takes a square."""
        orbit = [square]
        while (image := self.square(orbit[-1], size)) != square:
            orbit.append(image)
        return orbit


MIRROR = Symmetry(False, False, True)
FLIP = Symmetry(False, True, False)
SYMMETRIES = [Symmetry(*choices) for choices in product((False, True), repeat=3)][1:]
"""All but the one that moves nothing."""


def keeps(board: Board, symmetry: Symmetry) -> bool:
    """Whether the board looks the same after the symmetry, up to the names of its regions."""
    if board.regions:
        renamings = {
            (board.region_of(square), board.region_of(symmetry.square(square, board.size)))
            for square in board.squares()
        }
        if len(renamings) != len(dict(renamings)):
            return False
    return all(
        symmetry.square(square, board.size) in marks for marks in (board.pins, board.blocked) for square in marks
    )


def symmetries_of(board: Board) -> list[Symmetry]:
    return [symmetry for symmetry in SYMMETRIES if keeps(board, symmetry)]


def is_first_of_its_copies(rows: Rows, symmetries: Iterable[Symmetry]) -> bool:
    return all(rows <= symmetry.solution(rows) for symmetry in symmetries)
