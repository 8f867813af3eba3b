"""Finds the pairs of bitmasks that are in one group and share no bit, by the method of the Four Russians.

On one side each group is a line of bits, one for each of its masks. A mask is cut into *digits*, and each value of each
digit has the line of those that it spares. So a mask of the other side meets 64 at a time, with one look-up a digit.
Only the low bits have tables. The high ones should be those that are seldom shared, and are checked pair by pair.
"""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.queens.counting.bit_lines import BYTE_BITS, Words, few_set_bits, packed, set_bits
from puzzle_explorer.queens.counting.frontier import WORD_BITS, Indices

DIGIT_BITS = 5
MOST_UNTABLED_BITS = 6
WORDS_IN_A_CHUNK = 2**15
"""So few stay in the processor's cache."""


class Side(NamedTuple):
    """Masks, each with the number of its group."""

    masks: Words
    group_of: Indices


class Join:
    """The tables of one side, whose masks have `width` bits and fall into so many groups. It must not be empty."""

    def __init__(self, side: Side, groups: int, width: int) -> None:
        self._masks = side.masks
        self._digits = max(1, ceil((width - MOST_UNTABLED_BITS) / DIGIT_BITS))
        counts = np.bincount(side.group_of, minlength=groups)
        self._words = ceil(counts.max() / WORD_BITS)
        is_real = np.arange(self._words * WORD_BITS) < counts[:, np.newaxis]
        self._lined_up = np.zeros(is_real.shape, np.intp)
        # A stable sort of small numbers is a radix sort.
        self._lined_up[is_real] = np.argsort(side.group_of.astype(np.min_scalar_type(groups)), kind="stable")
        self._tables = self._tables_of(side.masks.take(self._lined_up), is_real)

    def _tables_of(self, masks: Words, is_real: NDArray[np.bool_]) -> Words:
        """By a digit's value, its place and a group: the line of the masks that share no bit with it."""
        width, line_shape = self._digits * DIGIT_BITS, (len(masks), self._words)
        by_byte = masks.astype("<u8", copy=False).view(np.uint8).reshape(masks.size, -1).T
        unset = np.invert(by_byte[: ceil(width / BYTE_BITS)], order="C")
        by_bit = np.stack([packed(unset & (1 << bit)) for bit in range(BYTE_BITS)], axis=1)
        lacking = by_bit.view("<u8").reshape(-1, *line_shape)[:width]
        tables = np.empty((2**DIGIT_BITS, self._digits, *line_shape), np.uint64)
        tables[0] = packed(is_real).view("<u8")
        for bit in range(DIGIT_BITS):
            without_it, with_it = tables[: 2**bit], tables[2**bit : 2 ** (bit + 1)]
            np.bitwise_and(without_it, lacking[bit::DIGIT_BITS].copy(), out=with_it)
        return tables

    def pairs(self, other: Side) -> tuple[Indices, Indices]:
        """Each pair, as its place in the other side and its place in this one."""
        step, length = ceil(WORDS_IN_A_CHUNK / self._words), self._words * WORD_BITS
        places, words = [], []
        for start in range(0, len(other.masks), step):
            spared = self._spared(other.masks[start : start + step], other.group_of[start : start + step]).ravel()
            found = set_bits(packed(spared != 0))
            places.append(found + start * self._words)
            words.append(spared.take(found))
        positions = few_set_bits(np.concatenate(places), np.concatenate(words))
        others = positions // length
        slots = positions - others * length
        these = self._lined_up.take(other.group_of.take(others) * length + slots)
        true_pairs = np.flatnonzero((other.masks.take(others) & self._masks.take(these)) == 0)
        return others.take(true_pairs), these.take(true_pairs)

    def _spared(self, masks: Words, group_of: Indices) -> Words:
        """For each mask, the line of those in its group that share no bit with it."""
        values, digits, groups, words = self._tables.shape
        keys = masks.view(np.int64) >> DIGIT_BITS * np.arange(digits)[:, np.newaxis]
        keys &= values - 1
        keys *= digits * groups
        keys += group_of
        lines = self._tables.reshape(-1, words)
        spared: Words = lines.take(keys[0], axis=0)
        for place in range(1, digits):
            spared &= lines[place * groups :].take(keys[place], axis=0)
        return spared
