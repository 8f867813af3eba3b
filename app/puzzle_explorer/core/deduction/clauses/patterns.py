"""Patterns among groups that rule cells out without a clue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.core.deduction.clauses.network import Group, Network


class Pattern(NamedTuple):
    """The open cells of `groups` lie within `covers`, if any are named. That rules out `literals`."""

    groups: tuple[Group, ...]
    covers: tuple[Group, ...]
    literals: list[int]
    reasons: list[int]


def _open(network: Network, group: Group) -> list[int]:
    return [literal for literal in network.placements(group.cells) if network.is_open(literal)]


def confined(network: Network, groups: Sequence[Group], covers: Sequence[Group], size: int) -> Pattern | None:
    """Hall's rule: `size` groups whose open cells lie in `size` covers use those covers up.

    Each of the two families must be made of groups that share no cell.
    """
    cover_of = {literal: index for index, cover in enumerate(covers) for literal in _open(network, cover)}
    reach = {}
    for group in groups:
        touched = {cover_of[literal] for literal in _open(network, group)}
        if 0 < len(touched) <= size:
            reach[group] = sum(1 << index for index in touched)
    for chosen, union in _sets_within(list(reach.items()), size, size, 0):
        inside = {literal for group in chosen for literal in network.placements(group.cells)}
        if out := [k ^ 1 for k, index in cover_of.items() if union >> index & 1 and k not in inside]:
            used = tuple(cover for index, cover in enumerate(covers) if union >> index & 1)
            covered = {literal for cover in used for literal in network.placements(cover.cells)}
            return Pattern(chosen, used, sorted(out), [literal ^ 1 for literal in inside - covered])
    return None


def _sets_within(
    reach: Sequence[tuple[Group, int]], wanted: int, size: int, union: int
) -> Iterator[tuple[tuple[Group, ...], int]]:
    """Each choice of `wanted` more groups after which exactly `size` covers are reached."""
    if not wanted:
        if union.bit_count() == size:
            yield (), union
        return
    for index, (group, covers) in enumerate(reach):
        if (union | covers).bit_count() <= size:
            for others, whole in _sets_within(reach[index + 1 :], wanted - 1, size, union | covers):
                yield (group, *others), whole


def wipe_out(network: Network, groups: Sequence[Group]) -> Pattern | None:
    """Cells that would cross out all that is left of a group. The group with the fewest open cells goes first."""
    for left, group in sorted(((_open(network, group), group) for group in groups), key=lambda pair: len(pair[0])):
        if not left:
            continue
        out = set(filter(network.is_open, network.excluded(left[0]))).difference(k ^ 1 for k in left)
        for literal in left[1:]:
            out = out & network.excluded(literal) if out else out
        if out:
            spared = [k ^ 1 for k in network.placements(group.cells) if not out <= network.excluded(k)]
            return Pattern((group,), (), sorted(out), spared)
    return None
