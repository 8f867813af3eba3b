"""Finds the rare expert puzzles of a small board, by thinning out the solutions of regions that give nothing away.

Patterns solve nearly every small puzzle that has one solution, so among those there is no slope to climb. This starts
from regions with many solutions, and anneals toward few solutions and few openings at once.

A small board has few *placements*, ways to put its queens down whatever the regions. A set of them is a bitmask, and
the solutions are those that have a queen in every region.
"""

from functools import cache, reduce
from math import inf, log
from operator import and_
from random import Random
from typing import NamedTuple

from puzzle_explorer.core.bits import bits, has_bit, union
from puzzle_explorer.core.jobs import Stream, Task
from puzzle_explorer.queens.generator.bands import outside_bands
from puzzle_explorer.queens.generator.sketch import Sketch

ROUNDS = 150
COST_OF_AN_OPENING = 0.4
"""Of a square that is ruled out at first sight. The cost of the solutions is the logarithm of their number."""
TEMPERATURE = 0.18
"""The cost that a nudge may typically add."""
SHARE_AIMED = 0.7
"""Of the nudges, while there are other solutions: those at a square that has a queen in one."""


class _Region(NamedTuple):
    """`placements` have a queen in it. A queen on a square of `wipe_outs` would leave it no square."""

    placements: int
    wipe_outs: int


class Thinning:
    def __init__(self, sketch: Sketch, random: Random) -> None:
        self._sketch, self._random = sketch, random
        self._placements_on = placements_by_square(sketch.size)
        self._region = cache(self._looked_over)
        self._solutions, self._cost = 0, inf
        self._empty_squares = [square for square in range(sketch.size**2) if not has_bit(sketch.queens, square)]
        self._rival_squares: list[int] = []

    def puzzles(self, too_short: int) -> Stream[tuple[str, ...]]:
        """Regions that suppositions solve, but not those with at most so many forced queens."""
        sketch, tried = self._sketch, set[tuple[int, ...]]()
        yield from sketch.fill(_anything)
        for _ in range(ROUNDS * sketch.size**2):
            has_moved = yield from sketch.nudge(self._is_fine, self._aim())
            if has_moved and self._solutions.bit_count() == 1 and tuple(sketch.regions) not in tried:
                tried.add(tuple(sketch.regions))
                if (yield from sketch.player().needs_more_than(too_short)):
                    yield sketch.letters()

    def _aim(self) -> int | None:
        if self._rival_squares and self._random.random() < SHARE_AIMED:
            return self._random.choice(self._rival_squares)
        return None

    def _is_fine(self, _square: int) -> Task[bool]:
        yield None
        sketch, most = self._sketch, self._cost + TEMPERATURE * self._random.expovariate(1)
        placements, wipe_outs = zip(*map(self._region, sketch.regions), strict=True)
        solutions, openings = reduce(and_, placements), union(wipe_outs)
        if _cost(solutions, openings) > most:
            return False
        openings |= outside_bands(sketch.regions, sketch.lines)
        if _cost(solutions, openings) > most:
            return False
        if solutions != self._solutions:
            self._rival_squares = [square for square in self._empty_squares if self._placements_on[square] & solutions]
        self._solutions, self._cost = solutions, _cost(solutions, openings)
        return True

    def _looked_over(self, region: int) -> _Region:
        squares = list(bits(region))
        placements = union([self._placements_on[square] for square in squares])
        return _Region(placements, reduce(and_, [self._sketch.reach[square] for square in squares], ~region))


def _cost(solutions: int, openings: int) -> float:
    return log(solutions.bit_count()) + COST_OF_AN_OPENING * openings.bit_count()


def _anything(_square: int) -> Task[bool]:
    yield None
    return True


@cache
def placements_by_square(size: int) -> list[int]:
    """For each square, the placements that have a queen on it."""
    placements: list[tuple[int, ...]] = [(column,) for column in range(size)]
    for _ in range(size - 1):
        placements = [
            (*columns, column)
            for columns in placements
            for column in range(size)
            if column not in columns and abs(column - columns[-1]) > 1
        ]
    on_square = [0] * size**2
    for number, columns in enumerate(placements):
        for row, column in enumerate(columns):
            on_square[row * size + column] |= 1 << number
    return on_square
