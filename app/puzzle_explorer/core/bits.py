"""Sets of small whole numbers kept as bitmasks: bit i is set when i is in the set."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(positions: Iterable[int]) -> int:
    mask = 0
    for position in positions:
        mask |= 1 << position
    return mask


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def first_bits(count: int) -> int:
    """The mask of the positions from 0 to `count - 1`."""
    return (1 << count) - 1


def has_bit(mask: int, position: int) -> bool:
    return mask >> position & 1 == 1


def highest_bit(mask: int) -> int:
    """The position of the highest set bit, and so of the only one where there is just one."""
    return mask.bit_length() - 1


def has_several_bits(mask: int) -> bool:
    return mask.bit_count() > 1
