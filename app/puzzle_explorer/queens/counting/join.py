"""Joins the placements of a board's two halves into solutions.

For each choice of columns the lower placements are a row of bits, so one AND tests an upper placement against 64.
"""

import numpy as np

from puzzle_explorer.queens.counting.frontier import WORD_BITS, Indices
from puzzle_explorer.queens.counting.half import Half, Placements, Words, packed, whole_words

WORDS_IN_A_CHUNK = 2**13
"""So few stay in the processor's cache."""


class Join:
    def __init__(self, upper: Half, lower: Half, columns: list[int], size: int) -> None:
        self._upper, self._lower, self._columns, self._size = upper, lower, columns, size
        # The place of each row among the lower ones. Any other row has a place where no queen stands.
        self._lower_place = np.full(2 * size, len(lower.rows) + 1)
        self._lower_place[lower.rows] = np.arange(len(lower.rows))

    def tallies(self, choices: list[tuple[int, ...]]) -> Indices:
        """How many solutions have a queen on each square, among those whose upper half takes one of these choices."""
        above = np.array(choices)
        below = np.array([[column for column in self._columns if column not in choice] for choice in choices])
        uppers, lowers = self._upper.placements(above), self._lower.placements(below)
        tallies = np.zeros((self._size, self._size), np.intp)
        if len(uppers.choice) and len(lowers.choice):
            lined_up = self._lined_up(lowers, len(choices))
            which, slots = self._fitting(uppers, self._spared(above, below, lined_up))
            choice = uppers.choice[which]
            self._upper.add_queens(tallies, above, Placements(choice, uppers.permutation[which]))
            self._lower.add_queens(tallies, below, Placements(choice, lined_up[choice, slots]))
        return tallies

    def _lined_up(self, lowers: Placements, choices: int) -> Indices:
        """A line of permutations for each choice, filled up with the padding one."""
        counts = np.bincount(lowers.choice, minlength=choices)
        slots = np.arange(whole_words(int(counts.max())))
        lined_up = np.full((choices, len(slots)), self._lower.table.shape[1] - 1)
        lined_up[slots < counts[:, np.newaxis]] = lowers.permutation
        return lined_up

    def _spared(self, above: Indices, below: Indices, lined_up: Indices) -> Words:
        """By the place of an upper queen's column, the choice and her row: the lower placements that she spares."""
        count, choices = len(self._lower.rows), np.arange(len(above))[:, np.newaxis]
        places = np.arange(count + 2, dtype=np.uint8)[:, np.newaxis, np.newaxis]
        attacked = np.uint64(0)
        for place, standing in enumerate(self._lower.table):
            by_row = packed(standing.take(lined_up) == places)
            # On a column so far across, a queen attacks the one square that is as far down.
            across = abs(above - below[:, place, np.newaxis]).T
            rows_hit = self._lower_place[across[:, :, np.newaxis] + self._upper.rows]
            attacked = attacked | by_row.reshape(-1, by_row.shape[-1]).take(rows_hit * len(above) + choices, axis=0)
        padding = by_row[count, :, np.newaxis]
        spared: Words = ~(attacked | padding)
        return spared

    def _fitting(self, uppers: Placements, spared: Words) -> tuple[Indices, Indices]:
        """Each solution, as the number of its upper placement and the slot of its lower one."""
        count, words = len(self._upper.rows), spared.shape[-1]
        standing = self._upper.table.take(uppers.permutation, axis=1)
        lookups = [(spared[-1], uppers.choice * count + standing[-1])] if count % 2 else []
        # A table for two queens at once halves the work.
        for first in range(0, count - 1, 2):
            both = spared[first, :, :, np.newaxis] & spared[first + 1, :, np.newaxis]
            lookups.append((both, uppers.choice * count**2 + (standing[first] * count + standing[first + 1])))
        places, contents = [], []
        step = max(1, WORDS_IN_A_CHUNK // words)
        for start in range(0, len(uppers.choice), step):
            fits, *others = (
                table.reshape(-1, words).take(keys[start : start + step], axis=0) for table, keys in lookups
            )
            for other in others:
                fits &= other
            found = np.flatnonzero(fits != 0)
            places.append(found + start * words)
            contents.append(fits.ravel()[found])
        return np.divmod(_set_bits(np.concatenate(places), np.concatenate(contents)), words * WORD_BITS)


def _set_bits(places: Indices, contents: Words) -> Indices:
    """The positions of the set bits of some words, few in each, given the places of those words."""
    positions = [places[:0]]
    while len(places):
        below_lowest = (contents - 1) & ~contents
        positions.append(places * WORD_BITS + np.bitwise_count(below_lowest))
        contents = contents & (contents - 1)
        places, contents = places[contents != 0], contents[contents != 0]
    return np.concatenate(positions)
