"""What bands rule out: k regions confined to k neighbouring lines use those up, and so do k lines in k regions."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from puzzle_explorer.core.bits import bits


class _Band(NamedTuple):
    """Neighbouring lines, and as many regions whose queens are theirs."""

    lines: slice
    regions: tuple[int, ...]


def outside_bands(regions: Sequence[int], lines: tuple[int, ...]) -> int:
    """The squares that are in a band's lines or its regions, but not both. `lines` has the columns, then the rows."""
    ruled_out = 0
    for parallel in lines[: len(regions)], lines[len(regions) :]:
        for band in _bands(tuple([_places(region, parallel) for region in regions])):
            ruled_out |= sum(parallel[band.lines]) ^ sum([regions[index] for index in band.regions])
    return ruled_out


@lru_cache(maxsize=4096)
def _places(mask: int, lines: tuple[int, ...]) -> tuple[int, ...]:
    """Which of the lines have a square of the mask. One nudge leaves most masks as they were."""
    return tuple([place for place, line in enumerate(lines) if line & mask])


@lru_cache(maxsize=4096)
def _bands(places: tuple[tuple[int, ...], ...]) -> list[_Band]:
    """Given the lines that each region has a square in, the bands that rule something out."""
    size, found = len(places), []
    # Here a bit stands for a region: those in each line, and in all the lines before or from each place.
    crossing = [0] * size
    for index, own in enumerate(places):
        for place in own:
            crossing[place] |= 1 << index
    before = list(accumulate(crossing, or_, initial=0))
    after = list(accumulate(reversed(crossing), or_, initial=0))[::-1]
    for first in range(size):
        touching = 0
        for last in range(first, min(size, first + size // 2)):
            touching |= crossing[last]
            inside = touching & ~(before[first] | after[last + 1])
            if inside == touching:
                continue
            if touching.bit_count() == last - first + 1:
                found.append(_Band(slice(first, last + 1), tuple(bits(touching))))
            elif inside.bit_count() == last - first + 1:
                found.append(_Band(slice(first, last + 1), tuple(bits(inside))))
    return found
