"""Patterns among units that rule cells out without a clue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.core.bits import bits, has_bit, mask_of
from puzzle_explorer.core.deduction.clauses.network import Network, Unit, opposite


class Squeeze(NamedTuple):
    """The open cells of `units` lie within `covers`, if any are named. That gives the cross-outs in `literals`."""

    units: tuple[Unit, ...]
    covers: tuple[Unit, ...]
    literals: list[int]
    reasons: list[int]


def confined(network: Network, units: Sequence[Unit], covers: Sequence[Unit], size: int) -> Squeeze | None:
    """Hall's rule: `size` units whose open cells lie in `size` covers use those covers up.

    Each of the two families must be made of units that share no cell.
    """
    cover_of = {literal: index for index, cover in enumerate(covers) for literal in network.open_in(cover)}
    narrow = []
    for unit in units:
        touched = set(map(cover_of.__getitem__, network.open_in(unit)))
        if 0 < len(touched) <= size:
            narrow.append((unit, mask_of(touched)))
    for chosen, reached in _sets_within(narrow, size, size, 0):
        inside = _placements(network, chosen)
        if others := [k for k, index in cover_of.items() if has_bit(reached, index) and k not in inside]:
            used = tuple(covers[index] for index in bits(reached))
            uncovered = inside - _placements(network, used)
            return Squeeze(chosen, used, sorted(map(opposite, others)), list(map(opposite, uncovered)))
    return None


def _placements(network: Network, units: Sequence[Unit]) -> set[int]:
    return {literal for unit in units for literal in network.placements(unit.cells)}


def _sets_within(
    reach: Sequence[tuple[Unit, int]], wanted: int, size: int, union: int
) -> Iterator[tuple[tuple[Unit, ...], int]]:
    """Each choice of `wanted` more units after which exactly `size` covers are reached."""
    if not wanted:
        if union.bit_count() == size:
            yield (), union
        return
    for index, (unit, covers) in enumerate(reach):
        if (union | covers).bit_count() <= size:
            for others, whole in _sets_within(reach[index + 1 :], wanted - 1, size, union | covers):
                yield (unit, *others), whole


def wipe_out(network: Network, units: Sequence[Unit]) -> Squeeze | None:
    """Cells that would cross out all that is left of a unit. The unit with the fewest open cells goes first."""
    left_in = {unit: network.open_in(unit) for unit in units}
    for unit in sorted(units, key=lambda unit: len(left_in[unit])):
        if left_in[unit] and (cross_outs := _caused_by_each(network, left_in[unit])):
            spared = [opposite(k) for k in network.placements(unit.cells) if not cross_outs <= network.excluded(k)]
            return Squeeze((unit,), (), sorted(cross_outs), spared)
    return None


def _caused_by_each(network: Network, placements: Sequence[int]) -> set[int]:
    """The open cross-outs that every one of the placements causes."""
    first, *others = placements
    shared = set(filter(network.is_open, network.excluded(first))).difference(map(opposite, placements))
    for placement in others:
        if not shared:
            break
        shared &= network.excluded(placement)
    return shared
