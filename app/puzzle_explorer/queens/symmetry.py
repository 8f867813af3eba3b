"""The eight turns and reflections of a board: which a puzzle keeps, and which solutions are copies."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.board import Board, Rows, Square, queens_of
from puzzle_explorer.queens.search.cover import Cover, after, fewest_options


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
SYMMETRIES = [Symmetry(*choices) for choices in product((False, True), repeat=3)][1:]
"""All but the one that moves nothing."""


def keeps(board: Board, symmetry: Symmetry) -> bool:
    """Whether the board looks the same after the symmetry, up to the names of its regions."""

    def region(square: Square) -> str:
        return board.regions[square[0]][square[1]]

    if board.regions:
        renamings = {(region(square), region(symmetry.square(square, board.size))) for square in board.squares()}
        if len(renamings) != len(dict(renamings)):
            return False
    return all(
        symmetry.square(square, board.size) in marks for marks in (board.pins, board.blocked) for square in marks
    )


def symmetries_of(board: Board) -> list[Symmetry]:
    return [symmetry for symmetry in SYMMETRIES if keeps(board, symmetry)]


def is_first_of_its_copies(rows: Rows, symmetries: Iterable[Symmetry]) -> bool:
    return all(rows <= symmetry.solution(rows) for symmetry in symmetries)


def count_distinct(
    cover: Cover, total: int, symmetries: Sequence[Symmetry], allows: Callable[[Rows], bool] = lambda rows: True
) -> Task[int]:
    """How many of the `total` solutions differ by more than one of the symmetries.

    By Burnside's lemma it is the mean number of solutions that a symmetry leaves unchanged, and those are few.
    """

    def unchanged(symmetry: Symmetry, groups: list[int], still_open: int, queens: list[Square]) -> Task[int]:
        if not groups:
            return allows(cover.board.completed_by(queens))
        found = 0
        for position in bits(fewest_options(groups, still_open)):
            orbit = symmetry.orbit(cover.squares[position], cover.board.size)
            rest, left_open = groups, still_open
            for square in orbit:
                if not left_open >> cover.index[square] & 1:
                    break
                rest, left_open = after(cover, rest, left_open, cover.index[square])
            else:
                found += yield from unchanged(symmetry, rest, left_open, queens + orbit)
        yield None
        return found

    for symmetry in symmetries if total else ():
        total += yield from unchanged(symmetry, list(cover.groups.values()), cover.everything, [])
    return total // (len(symmetries) + 1)
