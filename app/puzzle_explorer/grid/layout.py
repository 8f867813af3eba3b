"""A grid's geometry, worked out once: items as numbers, cells as pairs of them, and the rows.

Item `category * size + index` is that entry of that category. The rows are the items of the *anchor*, which is the
first ordered category, or else the first. A solution is the row of each item.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple
from unicodedata import normalize

from puzzle_explorer.core.errors import suggestion
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.printer import quoted
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Misfit
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.puzzle import Category, check_categories
from puzzle_explorer.language.prose import listed


class Pair(NamedTuple):
    """A grid's cell, which holds when two items of different categories share a row. The lower item is `first`."""

    first: int
    second: int

    @property
    def word(self) -> str:
        return "same"

    def other(self, item: int) -> int:
        return self.second if item == self.first else self.first


def cell(a: int, b: int) -> Pair:
    return Pair(a, b) if a < b else Pair(b, a)


class Members(NamedTuple):
    """A group, with the numbers of its category and its items."""

    name: str
    category: int
    items: tuple[int, ...]


class Layout:
    def __init__(self, categories: tuple[Category, ...]) -> None:
        check_categories(categories)
        self.categories = categories
        self.size = len(categories[0].items)
        self.names = [item for category in categories for item in category.items]
        self.scales = [category.scale for category in categories]
        self.axes = [index for index, scale in enumerate(self.scales) if scale]
        """The ordered categories."""
        self.anchor = self.axes[0] if self.axes else 0
        self.rows = self.items_of(self.anchor)
        self.items = range(len(self.names))
        self._crossed_out: dict[Pair, tuple[Fact, ...]] = {}
        self._by_value: dict[int, list[tuple[int, Fraction]]] = {}
        self._definitions: dict[Pair, Term] = {}

    def category_of(self, item: int) -> int:
        return item // self.size

    def items_of(self, category: int) -> range:
        return range(category * self.size, (category + 1) * self.size)

    def by_value(self, category: int) -> list[tuple[int, Fraction]]:
        """An ordered category's items with their values, lowest first."""
        if category not in self._by_value:
            valued = zip(self.items_of(category), self.scales[category] or (), strict=True)
            self._by_value[category] = sorted(valued, key=lambda pair: pair[1])
        return list(self._by_value[category])

    def is_circle(self, category: int | None) -> bool:
        return category is not None and self.categories[category].circular

    @cached_property
    def groups(self) -> list[Members]:
        return [
            Members(group.name, index, tuple(k for k in self.items_of(index) if self.names[k] in group.items))
            for index, category in enumerate(self.categories)
            for group in category.groups
        ]

    def category_named(self, text: str) -> int | None:
        names = [category.name.strip().casefold() for category in self.categories]
        name = text.strip().casefold()
        return names.index(name) if name in names else None

    def group_named(self, text: str) -> Members | None:
        return next((group for group in self.groups if _loose(group.name) == _loose(text)), None)

    def find_group(self, text: str) -> Members:
        """The group that a formula means."""
        if group := self.group_named(text):
            return group
        if not self.groups:
            raise Misfit(f"“{text}” is not a group: no category of this puzzle has groups.")
        names = [group.name for group in self.groups]
        raise Misfit(f"“{text}” is not a group.{suggestion(text, names) or f' The groups are {listed(names)}.'}")

    def together(self, a: int, b: int) -> Term:
        """Whether the items share a row."""
        return t.truth(a == b) if a // self.size == b // self.size else t.boolean(cell(a, b))

    def is_row_cell(self, pair: Pair) -> bool:
        return pair.first in self.rows or pair.second in self.rows

    @cached_property
    def row_cells(self) -> list[Pair]:
        return [cell(item, row) for item in self.items if item not in self.rows for row in self.rows]

    @cached_property
    def other_cells(self) -> list[Pair]:
        others = [category for category in range(len(self.categories)) if category != self.anchor]
        return [cell(a, b) for c, d in combinations(others, 2) for a in self.items_of(c) for b in self.items_of(d)]

    def line(self, item: int, category: int) -> list[Pair]:
        """The item's cells in another category, of which exactly one holds."""
        return [cell(item, other) for other in self.items_of(category)]

    def crossed_out(self, pair: Pair) -> tuple[Fact, ...]:
        """What is ruled out once the pair holds."""
        if pair not in self._crossed_out:
            a, b = pair
            lines = (*self.line(a, self.category_of(b)), *self.line(b, self.category_of(a)))
            self._crossed_out[pair] = tuple(Fact(other, False) for other in lines if other != pair)
        return self._crossed_out[pair]

    @cached_property
    def ground_rules(self) -> Term:
        """Each item is in one row, and each row has one item of each category."""
        lines = [self.line(item, self.anchor) for item in self.items if item not in self.rows]
        lines += [self.line(row, c) for row in self.rows for c in range(len(self.categories)) if c != self.anchor]
        return t.all_of(t.exactly_one(map(t.boolean, line)) for line in lines)

    def pair_definition(self, pair: Pair) -> Term:
        """Ties a cell between two items to the rows that they are in."""
        if pair not in self._definitions:
            both, (a, b) = t.boolean(pair), pair
            triples = [(both, self.together(a, row), self.together(b, row)) for row in self.rows]
            turns = [(triple[k], triple[k - 1], triple[k - 2]) for triple in triples for k in range(3)]
            self._definitions[pair] = t.all_of(t.or_(t.not_(x), t.not_(y), z) for x, y, z in turns)
        return self._definitions[pair]

    def full_name(self, item: int) -> str:
        return f"{self.categories[self.category_of(item)].name}: {self.names[item]}"

    def reference(self, item: int) -> str:
        """The item as a formula names it: with its category, if another item has its name."""
        return self.names[item] if self.named(self.names[item]) == [item] else self.full_name(item)

    def spelling(self, item: int) -> str:
        """Its reference, in quotes."""
        return quoted(self.reference(item))

    def named(self, text: str) -> list[int]:
        """The items that the text could mean."""
        return self._spellings.get(text) or self._loose_spellings.get(_loose(text), [])

    @cached_property
    def _spellings(self) -> dict[str, list[int]]:
        return self._items_by(str)

    @cached_property
    def _loose_spellings(self) -> dict[str, list[int]]:
        return self._items_by(_loose)

    def _items_by(self, spelt: Callable[[str], str]) -> dict[str, list[int]]:
        spellings: dict[str, list[int]] = {}
        for item, name in enumerate(self.names):
            spellings.setdefault(spelt(name), []).append(item)
            spellings.setdefault(spelt(self.full_name(item)), []).append(item)
        return spellings

    def find(self, text: str) -> int:
        """The item that a formula means. Letter case and spaces matter only where they tell items apart."""
        matches = self.named(text)
        if not matches:
            raise Misfit(f"“{text}” is not an item of any category.{suggestion(text, self.names)}")
        if len(matches) > 1:
            raise Misfit(f"“{text}” could be more than one item: write {listed(map(self.spelling, matches), 'or')}.")
        return matches[0]


def _loose(text: str) -> str:
    return ":".join(" ".join(part.split()) for part in normalize("NFC", text.casefold()).split(":"))


@lru_cache(maxsize=16)
def layout_of(categories: tuple[Category, ...]) -> Layout:
    return Layout(categories)
