"""Clauses that follow from a clue's own, so that a step can say at once what a solver sees at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.layout import Layout, cell

FactClause: TypeAlias = frozenset[Fact]


def tiers_on_pairs(layout: Layout, clauses: Sequence[FactClause]) -> list[list[FactClause]]:
    """The clue's clauses, then that the items which it compares are different."""
    every = [*clauses, *dict.fromkeys(unit for clause in clauses for unit in _off_the_list(layout, clause))]
    axes = [index for index, scale in enumerate(layout.scales) if scale]
    return [every, [frozenset([fact]) for axis in axes for fact in _compared(layout, every, axis)]]


def tiers_on_houses(layout: Layout, clauses: Sequence[FactClause]) -> list[list[FactClause]]:
    """What the clue says row by row comes before what it says of other pairs."""
    every, distinct = tiers_on_pairs(layout, clauses)
    on_rows: list[FactClause] = []
    on_pairs: list[FactClause] = []
    for clause in every:
        (on_rows if all(layout.is_row_cell(fact.cell) for fact in clause) else on_pairs).append(clause)
    on_rows += dict.fromkeys(new for clause in on_pairs for new in _row_by_row(layout, clause))
    return [on_rows, on_pairs, distinct]


def _off_the_list(layout: Layout, clause: FactClause) -> Iterator[FactClause]:
    """A clause that gives an item a choice within one category rules out the rest of that category."""
    if len(clause) > 1 and all(fact.holds for fact in clause):
        shared = set.intersection(*(set(layout.crossed_out(fact.cell)) for fact in clause))
        yield from (frozenset([fact]) for fact in sorted(shared))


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


def _row_by_row(layout: Layout, clause: FactClause) -> Iterator[FactClause]:
    """If one item is in all of the clause's pairs: for each row, what the clause says if that item is there."""
    pairs = [fact for fact in clause if not layout.is_row_cell(fact.cell)]
    for pivot in sorted(set.intersection(*(set(fact.cell) for fact in pairs))):
        for row in layout.rows:
            moved = {Fact(cell(fact.cell.other(pivot), row), fact.holds) for fact in pairs}
            spent = {fact.opposite() for fact in layout.crossed_out(cell(pivot, row))}
            yield (clause.difference(pairs) | moved) - spent | {Fact(cell(pivot, row), False)}
