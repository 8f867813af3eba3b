"""Half of a board's free rows, and all the ways to put queens there on given columns.

Those ways are permutations, which are listed once. A set of them is a row of bits, so that those in which two queens
attack each other are struck out 64 at a time.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.queens.counting.frontier import WORD_BITS, Indices
from puzzle_explorer.queens.cover import Cover

BYTE_BITS = 8

Words: TypeAlias = NDArray[np.uint64]
"""Sets as bits, along the last axis."""


class Placements(NamedTuple):
    """For each placement, which choice of columns it is on, and which permutation it is. They are in that order."""

    choice: Indices
    permutation: Indices


def packed(truths: NDArray[np.bool_]) -> Words:
    """The last axis as bits. Its length must be a whole number of words."""
    return np.packbits(truths, axis=-1, bitorder="little").view("<u8")


def whole_words(length: int) -> int:
    return length + -length % WORD_BITS


def _positions(words: Words) -> Indices:
    """Where the set bits are. Few are set, so only the bytes that have one are unpacked."""
    every_byte = words.view(np.uint8).ravel()
    used = np.flatnonzero(every_byte != 0)
    among_used = np.flatnonzero(np.unpackbits(every_byte.take(used), bitorder="little").view(bool))
    which = among_used // BYTE_BITS
    positions: Indices = (used.take(which) - which) * BYTE_BITS + among_used
    return positions


@cache
def permutations(length: int) -> NDArray[np.uint8]:
    """A permutation in each column. Padding follows, up to whole words, in which each entry is `length`."""
    table = np.zeros((0, 1), np.uint8)
    for last in range(length):
        table = np.hstack([np.insert(table, place, last, axis=0) for place in range(last + 1)])
    padding = whole_words(table.shape[1] + 1) - table.shape[1]
    return np.pad(table, ((0, 0), (0, padding)), constant_values=length)


class Half:
    """`table[k, p]` is the place in `rows` of the queen on the k-th chosen column, in permutation p."""

    def __init__(self, cover: Cover, rows: Sequence[int]) -> None:
        size = cover.board.size
        self.rows, self.table, self._size = np.array(rows), permutations(len(rows)), size
        self._real = packed(self.table[0] < len(rows))
        standing = packed(self.table[:, np.newaxis] == np.arange(len(rows))[:, np.newaxis])
        # By the place of a column among those chosen, and by its number: where its queen has no open square.
        self._closed = np.zeros((len(rows), size, len(self._real)), np.uint64)
        for place, row in enumerate(rows):
            closed_columns = [column for column in range(size) if (row, column) not in cover.index]
            self._closed[:, closed_columns] |= standing[:, place, np.newaxis]
        # For two places, by a distance: where their queens are that many rows apart.
        self._apart = {}
        for first, second in combinations(range(len(rows)), 2):
            apart = self._apart[first, second] = np.zeros((size, len(self._real)), np.uint64)
            for a, b in combinations(range(len(rows)), 2):
                either_way = (standing[first, a] & standing[second, b]) | (standing[first, b] & standing[second, a])
                apart[rows[b] - rows[a]] |= either_way

    def placements(self, columns: Indices) -> Placements:
        """`columns` has a choice of columns in each line."""
        struck = np.tile(~self._real, (len(columns), 1))
        for place, closed in enumerate(self._closed):
            struck |= closed.take(columns[:, place], axis=0)
        for (first, second), apart in self._apart.items():
            struck |= apart.take(columns[:, second] - columns[:, first], axis=0)
        left = _positions(~struck)
        choice = left // self.table.shape[1]
        return Placements(choice, left - choice * self.table.shape[1])

    def add_queens(self, tallies: Indices, columns: Indices, placements: Placements) -> None:
        """Counts each placement's queens on their squares."""
        count = len(self.rows)
        starts = placements.choice * count
        for place, standing in enumerate(self.table):
            found = np.bincount(starts + standing.take(placements.permutation), minlength=len(columns) * count)
            np.add.at(tallies, (self.rows, columns[:, place, np.newaxis]), found.reshape(-1, count))
