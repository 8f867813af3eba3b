"""Counting a classic board by joining its upper and lower halves: a meet in the middle.

The upper rows take some of the free columns, and the lower rows the rest. A few columns are *marked*, and a batch
is all the work for one *pattern*, the marked columns that the upper half takes. Batches run on several threads.
"""

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from math import ceil
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.core.bits import bits, first_bits, has_bit, mask_of
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.counting.frontier import Indices
from puzzle_explorer.queens.counting.half import LARGEST_BOARD, Half, crossing_diagonals
from puzzle_explorer.queens.counting.join import Join, Side
from puzzle_explorer.queens.counting.tally import NEARLY, Tally
from puzzle_explorer.queens.cover import Cover
from puzzle_explorer.queens.symmetry import FLIP, MIRROR, keeps

T = TypeVar("T")

MOST_THREADS = 4
SECONDS_BETWEEN_PAUSES = 0.003
MOST_UNMARKED = 9
"""With fewer, the batches are so small that Python's own time counts. With more, they outgrow the cache."""
FREE_ROWS = range(14, 19)
MOST_UNMARKED_ON_THE_SMALLEST = 10
"""Its batches would else be so short that the threads queue for Python."""
LEAST_SHARE_OPEN = 0.7


def suits_halves(cover: Cover) -> bool:
    """On a smaller or more crowded board the frontier is faster, and a larger one takes too much memory."""
    board = cover.board
    is_open = len(cover.squares) >= LEAST_SHARE_OPEN * board.queens_to_place**2
    return not board.regions and board.queens_to_place in FREE_ROWS and board.size <= LARGEST_BOARD and is_open


class HalvesCount:
    """An exact count in progress, of a board without regions that has two free rows or more."""

    def __init__(self, cover: Cover) -> None:
        self._cover, self._board = cover, cover.board
        rows, columns = self._board.free_rows(), self._board.free_columns()
        middle = ceil(len(rows) / 2)
        self._rows, self._crossing = (rows[:middle], rows[middle:]), crossing_diagonals(cover, rows[middle])
        self._is_mirrored = keeps(self._board, MIRROR)
        self._is_flipped = keeps(self._board, FLIP)
        self._centre = columns[len(columns) // 2] if self._is_flipped and len(rows) % 2 else None
        """A flip does not exchange unequal halves, so there it is used to keep this column's queen in the upper one."""
        self._marked = _marked_columns(columns, self._is_mirrored, self._centre)
        self._unmarked = len(columns) - len(self._marked)
        self._every_marked = first_bits(len(self._marked))
        self._patterns = [k for k in range(self._every_marked + 1) if self._has_centre(k)]
        self._found = self._patterns_done = 0

    def so_far(self) -> Tally:
        return Tally(self._found, done=min(self._patterns_done / len(self._patterns), NEARLY))

    def run(self) -> Task[Tally]:
        threads = min(MOST_THREADS, os.cpu_count() or 1)
        pool = ThreadPoolExecutor(threads)
        try:
            making = [pool.submit(Half, self._cover, rows, self._crossing, self._marked) for rows in self._rows]
            upper, lower = (yield from _awaited(making[0])), (yield from _awaited(making[1]))
            quarters = (*upper.quarters, *lower.quarters)
            weights = [np.zeros(quarter.queens.shape[1], np.intp) for quarter in quarters]
            running: deque[tuple[int, Future[list[Indices]]]] = deque()
            for pattern in self._patterns:
                if pattern == min(images := self._images(pattern)):
                    running.append((len(images), pool.submit(self._batch, upper, lower, pattern)))
                if len(running) > 2 * threads:
                    yield from self._collect(*running.popleft(), upper, weights)
            while running:
                yield from self._collect(*running.popleft(), upper, weights)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        tallies = np.zeros((self._board.size, self._board.size))
        for quarter, weight in zip(quarters, weights, strict=True):
            for row, columns in zip(quarter.rows, quarter.queens, strict=True):
                tallies[row] = np.bincount(columns, weight, self._board.size)
        return self._tally(tallies)

    def _has_centre(self, pattern: int) -> bool:
        return self._centre is None or has_bit(pattern, self._marked.index(self._centre))

    def _images(self, pattern: int) -> set[int]:
        """The patterns that the board's symmetries make of this one. One batch stands for them all."""
        images = {pattern}
        if self._is_mirrored:
            images.add(mask_of(len(self._marked) - 1 - place for place in bits(pattern)))
        if self._is_flipped and self._centre is None:
            images |= {self._every_marked ^ image for image in images}
        return images

    def _batch(self, upper: Half, lower: Half, pattern: int) -> list[Indices]:
        """For each quarter, the way in which each solution fills it."""
        above, below = upper.placements(pattern), lower.placements(self._every_marked ^ pattern)
        up = down = np.zeros(0, np.intp)
        if len(above.columns) and len(below.columns):
            # A group is a choice of unmarked columns for the upper half. Their complements come in the reverse order.
            is_choice = np.bitwise_count(np.arange(2**self._unmarked)) == np.bitwise_count(above.columns[0])
            group_of = is_choice.cumsum() - 1
            width = int(self._crossing.max()).bit_length()
            join = Join(Side(below.diagonals, group_of[::-1].take(below.columns)), int(is_choice.sum()), width)
            up, down = join.pairs(Side(above.diagonals, group_of.take(above.columns)))
        return [ways.take(up) for ways in above.ways] + [ways.take(down) for ways in below.ways]

    def _collect(self, images: int, batch: Future[list[Indices]], upper: Half, weights: list[Indices]) -> Task[None]:
        """Adds the batch's solutions to the weights of their ways."""
        solutions = yield from _awaited(batch)
        stands_for = np.full(len(solutions[0]), images)
        if self._centre is not None:
            in_middle_row = upper.quarters[1].queens[-1].take(solutions[1])
            stands_for *= 1 + (in_middle_row != self._centre)
        for weight, ways in zip(weights, solutions, strict=True):
            np.add.at(weight, ways, stands_for)
        self._found += int(stands_for.sum())
        self._patterns_done += images

    def _tally(self, tallies: NDArray[np.float64]) -> Tally:
        """A solution that stood for its images too is shared out among them."""
        if self._is_mirrored:
            tallies = (tallies + tallies[:, ::-1]) / 2
        if self._is_flipped:
            tallies = (tallies + tallies[::-1]) / 2
        squares = {square: int(tallies[square]) for square in self._cover.squares}
        squares |= dict.fromkeys(self._board.pins, self._found)
        return Tally(self._found, {square: tally for square, tally in squares.items() if tally})


def _marked_columns(columns: list[int], is_mirrored: bool, centre: int | None) -> list[int]:
    """The outermost ones, and the centre if there is one."""
    inner = [] if centre is None else [centre]
    most_unmarked = MOST_UNMARKED_ON_THE_SMALLEST if len(columns) == FREE_ROWS[0] else MOST_UNMARKED
    surplus = max(0, len(columns) - len(inner) - most_unmarked)
    on_the_left = ceil(surplus / 2)
    on_the_right = on_the_left if is_mirrored else surplus - on_the_left
    return columns[:on_the_left] + inner + columns[len(columns) - on_the_right :]


def _awaited(future: Future[T]) -> Task[T]:
    yield None
    while wait([future], SECONDS_BETWEEN_PAUSES).not_done:
        yield None
    return future.result()
