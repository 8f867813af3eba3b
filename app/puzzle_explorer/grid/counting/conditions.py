"""A grid's rules as conditions on a few variables each.

The items of one category, the *base*, serve as rows, and each other item's row is a variable. Two sorts of helper
variable keep conditions small: an item's place in another ordered category, and the truth of one part of a long
rule. The rows decide both, so they do not change the count.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from puzzle_explorer.core.bits import first_bits, union
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.grid.counting.tables import Cases, Domains, Space, space_of, tabulate, ways
from puzzle_explorer.grid.layout import Layout, Pair, cell

LARGEST_TABLE = 100_000
LARGEST_PASSING_TABLE = 1_000
MOST_VARIABLES_UNSPLIT = 4
CELLS_THAT_MAKE_A_PLACE = 3
FALSE_OR_TRUE = first_bits(2)


class Place(NamedTuple):
    """Which item of the category shares the item's row. In the base, that is the row."""

    item: int
    category: int


Variable: TypeAlias = Place | Term
Columns: TypeAlias = Mapping[Variable, Cases]


class Condition:
    """Something that must hold of the variables in `scope`."""

    def __init__(self, scope: Iterable[Variable], size: int, table: Callable[[Columns, int], int]) -> None:
        self.scope = tuple(dict.fromkeys(scope))
        self.domains = tuple(
            first_bits(size) if isinstance(variable, Place) else FALSE_OR_TRUE for variable in self.scope
        )
        self.is_wide = ways(self.domains) > LARGEST_TABLE
        self.tightness = 1.0
        """The share of all ways in which it holds, where that is known."""
        self._table_of = table
        if not self.is_wide:
            self._space = space_of(self.domains)
            self._table = self._tabulated(self._space)
            self.tightness = self._table.bit_count() / ways(self.domains)

    def _tabulated(self, space: Space) -> int:
        return self._table_of(dict(zip(self.scope, space.columns, strict=True)), space.everything)

    def narrowed(self, domains: Domains) -> Domains:
        """The domains less the values that it rules out. A wide condition waits until few ways are left."""
        if not self.is_wide:
            return self._space.narrowed(self._table, domains)
        if not 0 < ways(domains) <= LARGEST_PASSING_TABLE:
            return domains
        space = Space(domains)
        return space.narrowed(self._tabulated(space), domains)


class _Encoding:
    """How cells are read off variables. A cell on the line of one of `places` is read off that."""

    def __init__(self, layout: Layout, base: int, places: Collection[Place] = ()) -> None:
        self.size, self.base, self.places = layout.size, base, places

    def variables(self, pair: Pair) -> tuple[Place, ...]:
        a, b = _lines(self.size, pair)
        for line in (a, b):
            if line in self.places:
                return (line,)
        if self.base in (a.category, b.category):
            return (a if a.category == self.base else b,)
        return Place(a.item, self.base), Place(b.item, self.base)

    def table(self, pair: Pair, columns: Columns) -> int:
        first, *second = self.variables(pair)
        if second:
            return union(where & columns[second[0]].get(row, 0) for row, where in columns[first].items())
        return columns[first].get(pair.other(first.item) % self.size, 0)

    def scope(self, term: Term, parts: Collection[Term] = ()) -> dict[Variable, None]:
        """The term's variables, with a helper standing for each of `parts`."""
        if not parts:
            return dict.fromkeys(variable for pair in t.variables(term) for variable in self.variables(pair))
        found: list[Variable] = []
        for leaf in _outermost(term, lambda node: node in parts or node.op == "var"):
            found += [leaf] if leaf in parts else self.variables(leaf.value)
        return dict.fromkeys(found)

    def _holds(self, term: Term, parts: Collection[Term], columns: Columns, everything: int) -> int:
        def given(node: Term) -> int | None:
            if node in parts:
                return columns[node].get(1, 0)
            return self.table(node.value, columns) if node.op == "var" else None

        return tabulate(term, everything, given)

    def condition(self, term: Term, parts: Collection[Term] = ()) -> Condition:
        return Condition(self.scope(term, parts), self.size, partial(self._holds, term, parts))

    def definition(self, helper: Variable, value: int, term: Term) -> Condition:
        """The helper has the value just when the term holds."""

        def table(columns: Columns, everything: int) -> int:
            they_differ = columns[helper].get(value, 0) ^ self._holds(term, (), columns, everything)
            return everything ^ they_differ

        return Condition([helper, *self.scope(term)], self.size, table)


def _lines(size: int, pair: Pair) -> tuple[Place, Place]:
    a, b = pair
    return Place(a, b // size), Place(b, a // size)


def _outermost(term: Term, wanted: Callable[[Term], bool]) -> list[Term]:
    """The wanted nodes that are reached without passing through another."""
    found, seen = [], {term}
    queue = [term]
    for node in queue:
        if wanted(node):
            found.append(node)
        else:
            fresh = [arg for arg in dict.fromkeys(node.args) if arg not in seen]
            seen.update(fresh)
            queue += fresh
    return found


def _conjuncts(term: Term) -> Iterator[Term]:
    if term.op in ("and", "named"):
        for arg in term.args:
            yield from _conjuncts(arg)
    else:
        yield term


def best_base(layout: Layout, rules: Sequence[Term]) -> int:
    """The category that the rules speak of most."""
    uses = Counter(item // layout.size for rule in rules for pair in t.variables(rule) for item in pair)
    return max(uses, key=uses.__getitem__, default=layout.anchor)


@lru_cache(maxsize=1024)
def conditions_of(layout: Layout, base: int, rule: Term) -> tuple[Condition, ...]:
    """Conditions that together say what the rule says. Its helper places still need `place_definition`."""
    lines = Counter(line for pair in t.variables(rule) for line in _lines(layout.size, pair))
    places = {line for line, cells in lines.items() if cells >= CELLS_THAT_MAKE_A_PLACE}
    encoding = _Encoding(layout, base, {place for place in places if layout.scales[place.category]})
    if len(encoding.scope(rule)) <= 2:
        return (encoding.condition(rule),)
    by_scope: dict[frozenset[Variable], list[Term]] = defaultdict(list)
    for conjunct in _conjuncts(rule):
        by_scope[frozenset(encoding.scope(conjunct))].append(conjunct)
    conditions = []
    for scope, conjuncts in by_scope.items():
        term = t.all_of(conjuncts)
        named = _outermost(term, lambda node: node.op == "named") if len(scope) > MOST_VARIABLES_UNSPLIT else []
        parts = dict.fromkeys(part for part in named if 1 < len(encoding.scope(part)) < len(scope))
        conditions += [encoding.condition(term, parts), *(encoding.definition(part, 1, part) for part in parts)]
    return tuple(conditions)


def condition_on_rows(layout: Layout, rule: Term) -> Condition:
    """The whole rule as one condition on the rows of its items, with no helper variable."""
    return _Encoding(layout, layout.anchor).condition(rule)


@lru_cache(maxsize=512)
def place_definition(layout: Layout, base: int, place: Place) -> tuple[Condition, ...]:
    """Ties a helper place to the rows."""
    encoding, others = _Encoding(layout, base), layout.items_of(place.category)
    return tuple(encoding.definition(place, k, t.boolean(cell(place.item, other))) for k, other in enumerate(others))
