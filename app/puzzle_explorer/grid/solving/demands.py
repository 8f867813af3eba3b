"""What a grid's rules demand of the rows that its items are in. A set of rows is a bitmask."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from puzzle_explorer.core.bits import has_bit, union
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.counting.conditions import Place, condition_on_rows
from puzzle_explorer.grid.counting.tables import Domains, values_in
from puzzle_explorer.grid.forms.form import Comparison, Form
from puzzle_explorer.grid.forms.matches import Differ, Same
from puzzle_explorer.grid.layout import Layout

REMEMBERED_NARROWINGS = 500


class Partners(dict[int, int]):
    """For the rows that one item may be in, those that are left to another. Each is worked out when first asked."""

    def __init__(self, of_each_row: Sequence[int]) -> None:
        self._of_each_row = of_each_row
        self.are_elsewhere = not any(has_bit(partners, row) for row, partners in enumerate(of_each_row))

    def __missing__(self, rows: int) -> int:
        self[rows] = union([self._of_each_row[row] for row in values_in(rows)])
        return self[rows]


class Arc(NamedTuple):
    item: int
    other: int
    partners: Partners


class Table(NamedTuple):
    """Any other demand: it narrows the rows of some items."""

    items: tuple[int, ...]
    narrowed: Callable[[Domains], Domains]


@dataclass
class Demands:
    together: list[tuple[int, int]] = field(default_factory=list)
    apart: list[tuple[int, int]] = field(default_factory=list)
    arcs: list[Arc] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)


def demands_of(layout: Layout, rules: Iterable[Term]) -> Task[Demands | None]:
    """None if a rule binds too many items at once for a table."""
    demands = Demands()
    waiting = [(rule, True) for rule in rules]
    for term, holds in waiting:
        if _add_form(demands, layout, term, holds):
            continue
        if term.op == "not":
            waiting.append((term.args[0], not holds))
        elif term.op == ("and" if holds else "or"):
            waiting += [(part, holds) for part in term.args]
        elif term.op == "var":
            (demands.together if holds else demands.apart).append(term.value)
        elif table := _table(layout, term, holds):
            demands.tables.append(table)
            yield None
        else:
            return None
    return demands


def _add_form(demands: Demands, layout: Layout, term: Term, holds: bool) -> bool:
    """Adds one of the commonest forms without spelling its term out. False if the term is not one."""
    form = term.value
    if not isinstance(form, Form) or (not holds and len(form.items) > 2):
        return False
    if type(form) is (Same if holds else Differ):
        demands.together += pairwise(form.items)
    elif type(form) in (Same, Differ):
        demands.apart += combinations(form.items, 2)
    elif isinstance(form, Comparison) and form.axis == layout.anchor:
        onward, back = _partners(layout, type(form), form.amount, holds)
        for first, second in pairwise(form.items):
            demands.arcs += [Arc(first, second, onward), Arc(second, first, back)]
    else:
        return False
    return True


@lru_cache(maxsize=64)
def _partners(
    layout: Layout, sort: type[Comparison], amount: Fraction | None, holds: bool
) -> tuple[Partners, Partners]:
    """Those of the second item, given the first's rows, and those of the first."""
    form = sort(layout, (), layout.anchor, amount)
    test, measures = form.test(), [(place - layout.rows[0], measure) for place, measure in form.measures()]
    onward, back = [0] * layout.size, [0] * layout.size
    for (row, measure), (other, other_measure) in product(measures, repeat=2):
        if test(measure, other_measure) == holds:
            onward[row] |= 1 << other
            back[other] |= 1 << row
    return Partners(onward), Partners(back)


@lru_cache(maxsize=256)
def _table(layout: Layout, term: Term, holds: bool) -> Table | None:
    """None if the term is too wide."""
    condition = condition_on_rows(layout, term if holds else t.not_(term))
    if condition.is_wide:
        return None
    if not condition.scope:
        # A rule about no item leaves any one item all of its rows, or none.
        return Table((0,), lambda domains: domains if condition.tightness else (0,))
    items = tuple(place.item for place in condition.scope if isinstance(place, Place))
    return Table(items, lru_cache(REMEMBERED_NARROWINGS)(condition.narrowed))
