"""Counting a classic board by joining its upper and lower halves: a meet in the middle.

The upper rows take some of the free columns, and the lower rows the rest. NumPy joins them for a batch of such choices
at a time, on several threads.
"""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

import numpy as np

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.counting.frontier import Indices
from puzzle_explorer.queens.counting.half import Half
from puzzle_explorer.queens.counting.join import Join
from puzzle_explorer.queens.counting.tally import NEARLY, Tally
from puzzle_explorer.queens.cover import Cover
from puzzle_explorer.queens.symmetry import MIRROR, keeps

MOST_THREADS = 4
SECONDS_BETWEEN_PAUSES = 0.003
CHOICES_IN_A_BATCH = 64
FREE_ROWS = range(14, 19)
LEAST_SHARE_OPEN = 0.7


def suits_halves(cover: Cover) -> bool:
    """On a smaller or more crowded board the frontier is faster, and a larger one has too many permutations."""
    free_rows = cover.board.queens_to_place
    is_open = len(cover.squares) >= LEAST_SHARE_OPEN * free_rows**2
    return not cover.board.regions and free_rows in FREE_ROWS and is_open


class _Batch(NamedTuple):
    """Choices of the upper half's columns. If `mirrored`, each also stands for its mirror image."""

    choices: list[tuple[int, ...]]
    mirrored: bool


class HalvesCount:
    """An exact count in progress, of a board without regions that has two free rows or more."""

    def __init__(self, cover: Cover) -> None:
        self._cover, self._board = cover, cover.board
        self._tallies = np.zeros((self._board.size, self._board.size), np.intp)
        self._columns, self._rows = self._board.free_columns(), self._board.free_rows()
        self._upper_count = (len(self._rows) + 1) // 2
        self._choices_done = 0

    def so_far(self) -> Tally:
        done = self._choices_done / comb(len(self._columns), self._upper_count)
        return Tally(int(self._tallies[self._rows[0]].sum()), done=min(done, NEARLY))

    def run(self) -> Task[Tally]:
        threads = min(MOST_THREADS, os.cpu_count() or 1)
        pool = ThreadPoolExecutor(threads)
        try:
            halves = (self._rows[: self._upper_count], self._rows[self._upper_count :])
            making = [pool.submit(Half, self._cover, rows) for rows in halves]
            while wait(making, SECONDS_BETWEEN_PAUSES).not_done:
                yield None
            upper, lower = (future.result() for future in making)
            join = Join(upper, lower, self._columns, self._board.size)
            running: deque[tuple[_Batch, Future[Indices]]] = deque()
            for batch in self._batches():
                running.append((batch, pool.submit(join.tallies, batch.choices)))
                if len(running) > 2 * threads:
                    yield from self._collect(*running.popleft())
            while running:
                yield from self._collect(*running.popleft())
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        total = self.so_far().count
        squares = {(row, column): int(self._tallies[row, column]) for row, column in self._cover.squares}
        squares |= dict.fromkeys(self._board.pins, total)
        return Tally(total, {square: tally for square, tally in squares.items() if tally})

    def _batches(self) -> Iterator[_Batch]:
        def image(choice: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(self._board.size - 1 - column for column in reversed(choice))

        def in_batches(choices: Iterator[tuple[int, ...]], mirrored: bool) -> Iterator[_Batch]:
            while some := list(islice(choices, CHOICES_IN_A_BATCH)):
                yield _Batch(some, mirrored)

        every = list(combinations(self._columns, self._upper_count))
        if keeps(self._board, MIRROR):
            yield from in_batches((choice for choice in every if choice < image(choice)), True)
            every = [choice for choice in every if choice == image(choice)]
        yield from in_batches(iter(every), False)

    def _collect(self, batch: _Batch, future: Future[Indices]) -> Task[None]:
        yield None
        while wait([future], SECONDS_BETWEEN_PAUSES).not_done:
            yield None
        self._tallies += future.result()
        self._choices_done += len(batch.choices)
        if batch.mirrored:
            self._tallies += future.result()[:, ::-1]
            self._choices_done += len(batch.choices)
