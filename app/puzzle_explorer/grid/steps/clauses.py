"""Clauses that follow from a clue's own, so that a step can say at once what a solver sees at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from puzzle_explorer.core.formula.terms import Relation, Term
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.forms.matches import Pairs
from puzzle_explorer.grid.layout import Layout, cell

FactClause: TypeAlias = frozenset[Fact]


FIRST, ON_PAIRS, DISTINCT, TWO_AND_TWO = range(4)
"""The tiers. On houses, what a clue says row by row comes first, and what it says of other pairs next."""


def is_two_and_two(rule: Term, clause: FactClause) -> bool:
    """Whether the clause comes of matching up "of A and B, one is C and the other D", beyond that A is not B."""
    if not isinstance(rule.value, Pairs):
        return False
    a, b, c, d = rule.value.items
    return not clause <= {Fact(cell(a, b), False), Fact(cell(c, d), False)}


def tiers(layout: Layout, rule: Term, clauses: Sequence[FactClause], on_houses: bool) -> list[list[FactClause]]:
    """The clue's clauses with those that follow from them, by tier."""
    every = [*clauses, *dict.fromkeys(unit for clause in clauses for unit in _off_the_list(layout, clause))]
    if isinstance(rule.value, Relation):
        every += dict.fromkeys(_all_that_is_left(layout, every))
    by_tier: list[list[FactClause]] = [[] for _ in range(TWO_AND_TWO + 1)]
    for clause in every:
        by_tier[_tier_of(layout, rule, clause, on_houses)].append(clause)
    outright = [fact for clause in by_tier[ON_PAIRS] if len(clause) == 1 for fact in clause]
    by_tier[FIRST] += dict.fromkeys(new for fact in outright for new in _row_by_row(layout, fact))
    by_tier[DISTINCT] = [frozenset([fact]) for axis in layout.axes for fact in _compared(layout, every, axis)]
    return by_tier


def _tier_of(layout: Layout, rule: Term, clause: FactClause, on_houses: bool) -> int:
    if is_two_and_two(rule, clause):
        return TWO_AND_TWO
    return ON_PAIRS if on_houses and not all(layout.is_row_cell(fact.cell) for fact in clause) else FIRST


def _off_the_list(layout: Layout, clause: FactClause) -> Iterator[FactClause]:
    """A clause that gives an item a choice within one category rules out the rest of that category."""
    if len(clause) > 1 and all(fact.holds for fact in clause):
        shared = set.intersection(*(set(layout.crossed_out(fact.cell)) for fact in clause))
        yield from (frozenset([fact]) for fact in sorted(shared))


def _all_that_is_left(layout: Layout, clauses: Sequence[FactClause]) -> Iterator[FactClause]:
    """A rule of arithmetic that only one value of an item can meet gives that value."""
    out = {fact.cell for clause in clauses if len(clause) == 1 for fact in clause if not fact.holds}
    for pair in sorted(out):
        for item in pair:
            along = layout.category_of(pair.other(item))
            left = [each for each in layout.line(item, along) if each not in out]
            if len(left) == 1 and along in layout.axes:
                yield frozenset([Fact(left[0])])


def _compared(layout: Layout, clauses: Sequence[FactClause], axis: int) -> Iterator[Fact]:
    """Two items that a clue lets share no value of an ordered category are in different rows."""
    values = set(layout.items_of(axis))
    forbidden = _forbidden_values(clauses, values)
    for items in list(forbidden):
        if len(items) == len(set(map(layout.category_of, items))) == 2:
            to_either = (forbidden[frozenset([item])] for item in items)
            if forbidden[items].union(*to_either) == values:
                yield Fact(cell(*items), False)


def _forbidden_values(clauses: Sequence[FactClause], values: set[int]) -> dict[frozenset[int], set[int]]:
    """For each set of items, the values that some clause forbids them all to share."""
    forbidden: dict[frozenset[int], set[int]] = defaultdict(set)
    for clause in clauses:
        if all(values.intersection(fact.cell) for fact in clause):
            items = frozenset(item for fact in clause for item in fact.cell) - values
            meeting = [values.intersection(f.cell) if f.holds else values.difference(f.cell) for f in clause]
            forbidden[items] |= values.difference(*meeting)
    return forbidden


def _row_by_row(layout: Layout, fact: Fact) -> Iterator[FactClause]:
    """For each row and each of the fact's two items: what it says of the other, if that one is there."""
    for item in fact.cell:
        for row in layout.rows:
            yield frozenset([Fact(cell(item, row), False), Fact(cell(fact.cell.other(item), row), fact.holds)])
