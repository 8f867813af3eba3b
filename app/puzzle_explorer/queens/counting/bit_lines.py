"""Truths kept eight to a byte, so that NumPy works on many at once."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.queens.counting.frontier import WORD_BITS, Indices

BYTE_BITS = 8
BYTES_FOR_EACH_SPARE = 9

Bytes: TypeAlias = NDArray[np.uint8]
Words: TypeAlias = NDArray[np.uint64]


def packed(truths: NDArray[Any]) -> Bytes:
    """The last axis as bits, padded with unset ones."""
    return np.packbits(truths, axis=-1, bitorder="little")


def in_words(truths: NDArray[np.bool_]) -> Words:
    """Each line of truths as whole words, padded with unset bits."""
    lines, length = truths.shape
    padded = np.zeros((lines, length + -length % WORD_BITS), bool)
    padded[:, :length] = truths
    return packed(padded).view(np.uint64)


def set_bits(line: Bytes) -> Indices:
    """The positions of the set bits, in order.

    NumPy lists them up to three times as fast once they are over a tenth of all, so spare ones are put at the end.
    """
    spare = np.full(len(line) // BYTES_FOR_EACH_SPARE, 0xFF, np.uint8)
    positions = np.unpackbits(np.concatenate([line, spare]), bitorder="little").view(bool).nonzero()[0]
    return positions[: len(positions) - len(spare) * BYTE_BITS]


def set_bits_by_line(words: Words, lengths: Indices, firsts: Indices) -> tuple[Indices, Indices]:
    """For lines of so many words, laid end to end: how many bits each has set, and the numbers of those bits.

    A line's bits are numbered on from its entry in `firsts`.
    """
    ends = lengths.cumsum()
    starts = ends - lengths
    set_before = np.concatenate([[0], np.bitwise_count(words).cumsum(dtype=np.intp)])
    counts = set_before.take(ends) - set_before.take(starts)
    numbers = set_bits(words.view(np.uint8))
    numbers += (firsts - starts * WORD_BITS).repeat(counts)
    return counts, numbers


def few_set_bits(places: Indices, words: Words) -> Indices:
    """The positions of the set bits of some words of a line, each of which has one or a few, given their places."""
    positions = [places[:0]]
    while len(places):
        less_one = words - 1
        positions.append(places * WORD_BITS + np.bitwise_count(less_one & ~words))
        words = words & less_one
        left = np.flatnonzero(words != 0)
        places, words = places.take(left), words.take(left)
    return np.concatenate(positions)
