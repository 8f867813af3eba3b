"""Techniques that set two comparisons on one ordered category side by side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise, product
from typing import NamedTuple

from puzzle_explorer.core.bits import has_bit
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.network import Inference
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.forms.form import Comparison, Form
from puzzle_explorer.grid.forms.orders import Before, Between
from puzzle_explorer.grid.steps.ties import Ties


def two_at_a_time(form: Form | None) -> list[Comparison]:
    """The comparisons of two items that the form makes."""
    if isinstance(form, Between):
        return [Before(form.layout, items, form.axis) for items in pairwise(form.items)]
    return [form] if isinstance(form, Comparison) else []


@dataclass(frozen=True, eq=False)
class Gap:
    """What a clue says of the places of two items, neither of which is a place itself."""

    constraint: Constraint
    form: Comparison

    @cached_property
    def ways(self) -> list[tuple[int, int]]:
        """Each pair of places that meets it."""
        places = self.form.layout.items_of(self.form.axis)
        return [(place, other) for place in places for other in self.form.partners(self.form.items[0], place)]

    def seen_from(self, item: int) -> "End":
        is_first = item == self.form.items[0]
        ways = self.ways if is_first else [(q, p) for p, q in self.ways]
        return End(self, item, self.form.items[is_first], frozenset(ways))


class End(NamedTuple):
    """A gap seen from its item `near`. `ways` has the places of that one and of the `far` one."""

    gap: Gap
    near: int
    far: int
    ways: frozenset[tuple[int, int]]

    @property
    def is_exact(self) -> bool:
        """Whether the place of either item fixes that of the other."""
        return len({p for p, _ in self.ways}) == len({q for _, q in self.ways}) == len(self.ways)


def gaps_in(constraints: Iterable[Constraint]) -> list[Gap]:
    gaps = []
    for constraint in constraints:
        for form in two_at_a_time(form_of(constraint.formula)):
            if len(set(form.items)) == 2 and form.axis not in map(form.layout.category_of, form.items):
                gaps.append(Gap(constraint, form))
    return gaps


def side_by_side(gaps: Sequence[Gap]) -> list[tuple[End, End]]:
    """Each way to take an end from two gaps on one axis, with different items at the far ends."""
    ends = {gap: [gap.seen_from(item) for item in gap.form.items] for gap in gaps}
    pairs = (product(ends[g], ends[h]) for g, h in combinations(gaps, 2) if g.form.axis == h.form.axis)
    return [(one, other) for both in pairs for one, other in both if one.far != other.far]


def _in_one_row(ties: Ties, a: int, b: int) -> tuple[int, ...] | None:
    """The reasons for which the items share a row; None if that is not known."""
    if a == b:
        return ()
    return (ties.literal(a, b),) if has_bit(ties.together[a], b) else None


def chained(ties: Ties, one: End, other: End) -> list[Inference]:
    """Two items measured from one row: the same if by the same gap, and different if never at the same place.

    Items measured by the same gap from different rows are different too.
    """
    if not has_bit(ties.open_to(one.far), other.far):
        return []
    is_same_gap = one.ways == other.ways and one.is_exact
    reasons = _in_one_row(ties, one.near, other.near)
    if reasons is not None and (is_same_gap or one.ways.isdisjoint(other.ways)):
        return [Inference(ties.literal(one.far, other.far, is_same_gap), reasons)]
    if is_same_gap and ties.differ(one.near, other.near):
        return [Inference(ties.literal(one.far, other.far, False), ties.why_different(one.near, other.near))]
    return []


def crowded(ties: Ties, one: End, other: End) -> list[Inference]:
    """A place is ruled out if, from there, two different items could only have one and the same place."""
    shared = _in_one_row(ties, one.near, other.near)
    if shared is None or not ties.differ(one.far, other.far):
        return []
    for place in ties.layout.items_of(one.gap.form.axis):
        if has_bit(ties.open_to(one.near), place):
            options = [(end.far, q) for end in (one, other) for p, q in sorted(end.ways) if p == place]
            left = {q for item, q in options if not ties.is_apart(item, q)}
            if len(left) == 1:
                gone = (ties.literal(item, q, False) for item, q in options if q not in left)
                reasons = (*shared, *ties.why_different(one.far, other.far), *gone)
                return [Inference(ties.literal(one.near, place, False), reasons)]
    return []
