"""Solutions by their place in the list, so that a gallery can drop those far from view and find them again."""

from array import array
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.queens.board import Rows
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.search.copies import symmetries_of_solutions
from puzzle_explorer.queens.search.solutions import solutions
from puzzle_explorer.queens.symmetry import is_first_of_its_copies

LARGEST_WITHOUT_COPIES = 20
"""Past this size copies lie too far apart in the list to be met."""


class Exhibit(NamedTuple):
    place: int
    rows: Sequence[int]


def exhibits(
    problem: Problem, known: Sequence[Rows], first: int, without_copies: bool, cancel: Cancel
) -> Stream[Exhibit]:
    """The solutions from place `first` on, in a list that starts with the `known` ones.

    A copy is a solution that a symmetry of the whole puzzle makes of another.
    """
    symmetries, place = [], 0
    if without_copies:
        symmetries = yield from symmetries_of_solutions(problem, cancel)
    others = (None if rows in known else rows for rows in solutions(problem, cancel))
    for rows in chain(known, others):
        if rows is None or not is_first_of_its_copies(rows, symmetries):
            yield None
        else:
            yield Exhibit(place, array("i", rows)) if place >= first else None
            place += 1
