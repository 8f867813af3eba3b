"""Counting solutions up to turns and reflections, by Burnside's lemma."""

from collections.abc import Callable, Sequence

from puzzle_explorer.core.bits import bits, has_bit
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.board import Rows, Square
from puzzle_explorer.queens.cover import Cover, after, fewest_options
from puzzle_explorer.queens.symmetry import Symmetry


def count_distinct(
    cover: Cover, total: int, symmetries: Sequence[Symmetry], allows: Callable[[Rows], bool] = lambda rows: True
) -> Task[int]:
    """How many of the `total` solutions differ by more than one of the symmetries.

    That is the mean number of solutions that a symmetry leaves unchanged, and those are few.
    """
    board = cover.board

    def unchanged(symmetry: Symmetry, groups: list[int], still_open: int, queens: list[Square]) -> Task[int]:
        if not groups:
            return allows(board.completed_by(queens))
        found = 0
        for position in bits(fewest_options(groups, still_open)):
            orbit = symmetry.orbit(cover.squares[position], board.size)
            new_queens = [square for square in orbit if square not in board.pins]
            if rest := _after_all(cover, groups, still_open, new_queens):
                found += yield from unchanged(symmetry, *rest, queens + new_queens)
        yield None
        return found

    if not total:
        return 0
    for symmetry in symmetries:
        total += yield from unchanged(symmetry, list(cover.groups.values()), cover.everything, [])
    return total // (len(symmetries) + 1)


def _after_all(cover: Cover, groups: list[int], still_open: int, queens: list[Square]) -> tuple[list[int], int] | None:
    """The groups and the open squares once all these queens are placed; None if one has no room."""
    for queen in queens:
        if queen not in cover.index or not has_bit(still_open, cover.index[queen]):
            return None
        groups, still_open = after(cover, groups, still_open, cover.index[queen])
    return groups, still_open
