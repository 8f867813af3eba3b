"""Whether one clue restates or trivialises another.

A clue's *parts* are the whole of it and each link that it speaks of: "Ada keeps the cat or the dog" has "Ada keeps the
cat" and "Ada keeps the dog". Two clues *overlap* if either, alone, decides a part of the other that the grid's own
rules leave open. The other then says less than it seems to, or could be said more simply.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice, pairwise, product
from random import Random

from puzzle_explorer.core.bits import first_bits, union
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import finish
from puzzle_explorer.grid.counting.tables import tabulate
from puzzle_explorer.grid.forms.form import Form
from puzzle_explorer.grid.forms.matches import Differ, Either, Pairs, Same
from puzzle_explorer.grid.forms.orders import Apart, AtEnd, Before, Between, NextTo
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.solving.demands import demands_of
from puzzle_explorer.grid.solving.seating import Seating

SAMPLES = 1_024
MOST_NODES = 300


def parts_of(rule: Term) -> Iterator[Term]:
    yield rule
    if isinstance(rule.value, Form):
        yield from _links(rule.value, rule)
    elif rule.op in ("not", "and", "or", "eq"):
        for inner in rule.args:
            if inner.is_truth:
                yield from parts_of(inner)


def _links(form: Form, whole: Term) -> list[Term]:
    layout, items = form.layout, form.items
    match form:
        case Same() | Differ():
            return [layout.together(a, b) for a, b in combinations(items, 2)]
        case Either():
            return [layout.together(items[0], option) for option in items[1:]]
        case Pairs():
            return [layout.together(a, b) for a, b in product(items[:2], items[2:])]
        case Between():
            return [t.named(Before(layout, pair, form.axis)) for pair in pairwise(items)]
        case NextTo() | Apart() if not layout.is_circle(form.axis):
            return [t.and_(whole, t.named(Before(layout, way, form.axis))) for way in (items, items[::-1])]
        case AtEnd():
            is_at = [guard for guard, _ in form.places(items[0])]
            return [is_at[0], is_at[-1]]
    return []


class Overlaps:
    """Nearly every pair of clues is cleared by a sample of random solutions. The rest are searched."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._rows = [rows for category in range(len(layout.categories)) for rows in _shuffles(category, layout.size)]
        self._samples: dict[Term, int] = {}
        self._open_parts: dict[Term, list[Term]] = {}
        self._decided: dict[tuple[Term, Term], bool] = {}

    def between(self, one: Term, other: Term) -> bool:
        """True also where the search cannot tell."""
        return self._decides_a_part(one, other) or self._decides_a_part(other, one)

    def _decides_a_part(self, rule: Term, other: Term) -> bool:
        if other not in self._open_parts:
            parts = dict.fromkeys(parts_of(other))
            self._open_parts[other] = [part for part in parts if self._leaves_open(t.TRUE, part)]
        if (rule, other) not in self._decided:
            self._decided[rule, other] = not all(self._leaves_open(rule, part) for part in self._open_parts[other])
        return self._decided[rule, other]

    def _leaves_open(self, rule: Term, part: Term) -> bool:
        possible, holding = self._holds_in(rule), self._holds_in(part)
        can_hold = possible & holding or self._has_a_solution(rule, part)
        return bool(can_hold and (possible & ~holding or self._has_a_solution(rule, t.not_(part))))

    def _holds_in(self, term: Term) -> int:
        """The samples in which the term holds, as a bitmask."""
        if term not in self._samples:
            self._samples[term] = tabulate(term, first_bits(SAMPLES), self._share_a_row)
        return self._samples[term]

    def _share_a_row(self, term: Term) -> int | None:
        if term.op != "var":
            return None
        first, second = term.value
        return union(a & b for a, b in zip(self._rows[first], self._rows[second], strict=True))

    def _has_a_solution(self, *rules: Term) -> bool:
        demands = finish(demands_of(self._layout, rules))
        return demands is not None and any(islice(Seating(self._layout, demands).search(), MOST_NODES))


@lru_cache(maxsize=64)
def _shuffles(category: int, size: int) -> list[list[int]]:
    """For each item of the category and each row, the samples in which the item is there."""
    random, order = Random(category), list(range(size))
    samples = [[0] * size for _ in order]
    for sample in range(SAMPLES):
        random.shuffle(order)
        for item, row in enumerate(order):
            samples[item][row] |= 1 << sample
    return samples
