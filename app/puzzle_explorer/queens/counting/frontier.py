"""Thousands of part-filled boards advanced together by NumPy, a row at a time.

A part-filled board is just the open squares of its empty rows: a bitmask for each row, called a lane, packed into
64-bit words. Placing a queen is one AND with a table entry. A board is dropped as soon as any empty row or any empty
column has no open square. The table comes from `Board.shared`, so both sets of rules work, on any size of board that
has at most 64 rows without a pin.
"""

from dataclasses import dataclass
from math import ceil
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.core.bits import first_bits, highest_bit
from puzzle_explorer.queens.cover import Cover

WORD_BITS = 64
LANE_WIDTHS = (16, 32, 64)

Boards: TypeAlias = NDArray[np.uint64]
"""One column of words for each part-filled board."""

Indices: TypeAlias = NDArray[np.intp]


@dataclass(frozen=True)
class Children:
    """Boards with one more queen: for each, which board it grew from and which free column the queen took."""

    boards: Boards
    parent: Indices
    column: Indices


class Frontier:
    """`rows[k - 1]` is the row to fill when k rows are empty: those with few options, and central ones, go first."""

    def __init__(self, cover: Cover) -> None:
        board = cover.board
        self.columns = board.free_columns()
        self.width = next(width for width in LANE_WIDTHS if width >= len(self.columns))
        self.lane = np.dtype(f"<u{self.width // 8}")
        self.lanes = WORD_BITS // self.width
        self.rows = _filling_order(cover)[::-1]
        is_open = np.array([[(row, column) in cover.index for column in self.columns] for row in self.rows])
        self.start = self._packed(is_open[np.newaxis])
        self._cover = cover
        self._spared: dict[int, Boards] = {}
        self._high = self._in_each_lane(1 << (self.width - 1), self.lanes)
        self._low = ~self._high

    def _peaceful(self, lane: int) -> NDArray[np.bool_]:
        """For a queen in each column of that lane's row, the squares of the later rows that she leaves alone."""
        here, later = self.rows[lane], self.rows[:lane]
        columns = np.array(self.columns)
        down = abs(np.array(later) - here)[np.newaxis, :, np.newaxis]
        across = abs(columns[:, np.newaxis] - columns)[:, np.newaxis, :]
        attacked: NDArray[np.bool_] = down == across
        if regions := self._cover.board.regions:
            names = np.array([list(row) for row in regions])[:, columns]
            in_her_region = names[here][:, np.newaxis, np.newaxis] == names[later]
            attacked = (attacked & (down == 1)) | in_her_region
        return np.where(across, ~attacked, False)

    def _packed(self, is_open: NDArray[np.bool_]) -> Boards:
        count, rows, columns = is_open.shape
        padded = np.zeros((count, ceil(rows / self.lanes) * self.lanes, self.width), bool)
        padded[:, :rows, :columns] = is_open
        return np.packbits(padded.reshape(count, -1), axis=1, bitorder="little").view("<u8").T.copy()

    def _in_each_lane(self, value: int, lanes: int) -> np.uint64:
        return np.uint64(sum(value << lane * self.width for lane in range(lanes)))

    def grow(self, boards: Boards, empty_rows: int) -> Children:
        """The boards that a queen in the next row makes of these, without the dead ones."""
        word, lane = divmod(empty_rows - 1, self.lanes)
        options = (boards[word] >> np.uint64(lane * self.width)).astype(self.lane)
        choice = np.unpackbits(options.view(np.uint8), bitorder="little").view(bool).nonzero()[0]
        # This is divmod(choice, width), which NumPy does several times more slowly.
        parent, column = choice >> highest_bit(self.width), choice & (self.width - 1)
        if empty_rows == 1:
            return Children(boards[:0].take(parent, axis=1), parent, column)
        if empty_rows not in self._spared:
            self._spared[empty_rows] = self._packed(self._peaceful(empty_rows - 1))
        spared = self._spared[empty_rows]
        grown = boards[: len(spared)].take(parent, axis=1, mode="wrap")
        grown &= spared.take(column, axis=1, mode="wrap")
        alive = (self._rows_have_room(grown, empty_rows - 1) & self._columns_have_room(grown, empty_rows - 1)).nonzero()
        return Children(grown.take(alive[0], axis=1, mode="wrap"), parent[alive], column[alive])

    def _rows_have_room(self, boards: Boards, empty_rows: int) -> NDArray[np.bool_]:
        # Adding all of a lane's low bits carries into its high bit unless they are zero.
        flags = boards & self._low
        flags += self._low
        flags |= boards
        flags[-1] |= ~self._in_each_lane(first_bits(self.width), (empty_rows - 1) % self.lanes + 1)
        common = flags[0]
        for word in flags[1:]:
            common &= word
        common &= self._high
        room: NDArray[np.bool_] = common == self._high
        return room

    def _columns_have_room(self, boards: Boards, empty_rows: int) -> NDArray[np.bool_]:
        reachable = np.bitwise_or.reduce(boards)
        shift = WORD_BITS // 2
        while shift >= self.width:
            reachable |= reachable >> np.uint64(shift)
            shift //= 2
        reachable &= np.uint64(first_bits(self.width))
        room: NDArray[np.bool_] = np.bitwise_count(reachable) == empty_rows
        return room


def _filling_order(cover: Cover) -> list[int]:
    rows = cover.board.free_rows()
    middle = (cover.board.size - 1) / 2
    options = {int(line.label): mask.bit_count() for line, mask in cover.groups.items() if line.sort == "row"}
    return sorted(rows, key=lambda row: (options[row] + abs(row - middle), row))
