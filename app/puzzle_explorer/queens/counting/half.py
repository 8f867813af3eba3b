"""Half of a board's free rows, and the ways to put queens there, as pairs of ways to fill its two quarters.

Queens on either side of a row are compared by their *shadows* on it: a bit for each square of that row that they attack
along a column, another for a rising diagonal and another for a falling one. They are at peace if no bit is shared.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.core.bits import bits
from puzzle_explorer.queens.counting.bit_lines import Words, in_words, set_bits_by_line
from puzzle_explorer.queens.counting.frontier import WORD_BITS, Indices
from puzzle_explorer.queens.cover import Cover

DIRECTIONS = (0, 1, -1)
"""Of a column and the two diagonals, as the step across for each step down."""
LARGEST_BOARD = WORD_BITS // len(DIRECTIONS)


def _shadows_on(row: int, size: int) -> Words:
    """That of each square."""
    rows, columns = np.indices((size, size))
    shadows = np.zeros((size, size), np.int64)
    for lane, direction in enumerate(DIRECTIONS):
        hit = columns + direction * (row - rows)
        is_on_board = (hit >= 0) & (hit < size)
        shadows[is_on_board] |= 1 << lane * size + hit[is_on_board]
    return shadows.astype(np.uint64)


def crossing_diagonals(cover: Cover, border: int) -> Words:
    """For each square, the mask of its diagonals among those that have open squares both above this row and not.

    The lowest bits are for those on which two queens are likeliest to clash.
    """
    size = cover.board.size
    shadows = _shadows_on(border, size) >> np.uint64(size)
    above = Counter(bit for row, column in cover.squares if row < border for bit in bits(int(shadows[row, column])))
    below = Counter(bit for row, column in cover.squares if row >= border for bit in bits(int(shadows[row, column])))
    clashes = Counter({diagonal: above[diagonal] * below[diagonal] for diagonal in above & below})
    crossing = np.zeros_like(shadows)
    for new, (old, _) in enumerate(clashes.most_common()):
        crossing |= (shadows >> old & 1) << new
    return crossing


def _at_peace(these: Words, those: Words) -> NDArray[np.bool_]:
    """For each of these shadows, a line with a truth for each of those."""
    at_peace: NDArray[np.bool_] = (these[:, np.newaxis] & those) == 0
    return at_peace


class Quarter:
    """Every way to put queens in some rows: `queens[k, way]` is the column of the queen in `rows[k]`.

    The ways are in the order of their *pattern*, which is the mask of the `marked` columns that they use.
    """

    def __init__(self, cover: Cover, rows: Sequence[int], marked: Sequence[int]) -> None:
        self.rows, self._size = rows, cover.board.size
        self.queens = np.zeros((0, 1), np.uint8)
        for row in rows:
            columns = np.array([column for column in range(self._size) if (row, column) in cover.index], np.uint8)
            shadows = _shadows_on(row, self._size)
            places, ways = _at_peace(shadows[row, columns], self.union_of(shadows)).nonzero()
            self.queens = np.vstack([self.queens.take(ways, axis=1), columns[places]])
        patterns = self.used_among(marked)
        self.queens = self.queens.take(np.argsort(patterns, kind="stable"), axis=1)
        ends = np.bincount(patterns, minlength=2 ** len(marked)).cumsum().tolist()
        self.with_pattern = list(map(slice, [0, *ends], ends))

    def used_among(self, columns: Sequence[int]) -> NDArray[np.uint16]:
        """For each way, the mask of those of the columns that it uses."""
        bit_of = np.zeros(self._size, np.uint16)
        bit_of[list(columns)] = 1 << np.arange(len(columns))
        used: NDArray[np.uint16] = bit_of.take(self.queens).sum(axis=0, dtype=np.uint16)
        return used

    def union_of(self, masks: Words) -> Words:
        """For each way, the union of the masks of its squares."""
        found = np.zeros(self.queens.shape[1], np.uint64)
        for row, columns in zip(self.rows, self.queens, strict=False):
            found |= masks[row].take(columns)
        return found


class Placements(NamedTuple):
    """For each placement of a half: the way in which it fills each quarter, the other columns that it uses besides
    the marked ones, and the diagonals on which it meets the other half."""

    ways: tuple[Indices, Indices]
    columns: NDArray[np.uint16]
    diagonals: Words


class Half:
    """`crossing` has, for each square, the mask of its diagonals among those that reach both halves."""

    def __init__(self, cover: Cover, rows: Sequence[int], crossing: Words, marked: Sequence[int]) -> None:
        middle, size = max(1, len(rows) // 2), cover.board.size
        others = [column for column in cover.board.free_columns() if column not in marked]
        top, bottom = self.quarters = Quarter(cover, rows[:middle], marked), Quarter(cover, rows[middle:], marked)
        self._columns = [quarter.used_among(others) for quarter in self.quarters]
        self._diagonals = [quarter.union_of(crossing) for quarter in self.quarters]
        self._top_squares = top.queens + size * np.arange(middle)[:, np.newaxis]
        shadows = _shadows_on(top.rows[-1], size)
        of_squares, of_ways = shadows[list(top.rows)].ravel(), bottom.union_of(shadows)
        # By a pattern and a square of the top: a bit for each of the bottom's ways that a queen there leaves alone.
        self._spared = [in_words(_at_peace(of_squares, of_ways[ways])) for ways in bottom.with_pattern]
        self._top_ways = np.arange(top.queens.shape[1])

    def placements(self, pattern: int) -> Placements:
        """Those that use just these of the marked columns."""
        above, below = self._ways(pattern)
        columns = self._columns[0].take(above) | self._columns[1].take(below)
        return Placements((above, below), columns, self._diagonals[0].take(above) | self._diagonals[1].take(below))

    def _ways(self, pattern: int) -> tuple[Indices, Indices]:
        """The pairs of ways that are at peace and share the pattern between them.

        Each way of the top has a line, with a bit for each way of the bottom that has the rest of the pattern.
        """
        top, bottom = self.quarters
        shares = [share for share in range(pattern + 1) if not share & ~pattern]
        blocks = [self._lines(share, pattern ^ share) for share in shares]
        heights = [len(block) for block in blocks]
        tops = np.concatenate([self._top_ways[top.with_pattern[share]] for share in shares])
        first_bottoms = np.repeat([bottom.with_pattern[pattern ^ share].start for share in shares], heights)
        lengths = np.repeat([block.shape[1] for block in blocks], heights)
        pairs_in_line, places = set_bits_by_line(np.concatenate(blocks, axis=None), lengths, first_bottoms)
        return tops.repeat(pairs_in_line), places

    def _lines(self, top_pattern: int, bottom_pattern: int) -> Words:
        squares = self._top_squares[:, self.quarters[0].with_pattern[top_pattern]]
        lines: Words = np.bitwise_and.reduce(self._spared[bottom_pattern].take(squares, axis=0))
        return lines
