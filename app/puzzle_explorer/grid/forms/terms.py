"""The named forms of grid clues. Each states itself and its opposite as clauses, which is how it propagates."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations, pairwise
from typing import Any

from puzzle_explorer.core.errors import suggestion
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.functions import Function
from puzzle_explorer.core.formula.parser import Formula, Scope
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Misfit, Number, Value
from puzzle_explorer.grid.layout import Layout, Members
from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, MAX_ITEMS

MAX_ARGUMENTS = 2 * max(MAX_ITEMS, MAX_CATEGORIES)


@dataclass(frozen=True)
class Form:
    """One use of a named form; a term made by it has this as its `value`.

    `axis` is the ordered category that it measures on, and `amount` the `by` of `before` or the `k` of `apart`.
    """

    name: str
    items: tuple[int, ...]
    axis: int | None = None
    amount: Fraction | None = None
    group: Members | None = None
    layout: Layout = field(kw_only=True, compare=False, repr=False)

    def statement(self, holds: bool) -> Term:
        together, (a, *others) = self.layout.together, self.items
        if self.name in ("before", "between", "apart", "next_to", "opposite"):
            parts = [self._relation(x, y).statement(holds) for x, y in pairwise(self.items)]
            return t.all_of(parts) if holds else t.any_of(parts)
        match self.name:
            case "same":
                term = t.all_of(together(x, y) for x, y in combinations(self.items, 2))
            case "differ":
                term = t.all_of(t.not_(together(x, y)) for x, y in combinations(self.items, 2))
            case "is_a" if self.group:
                outside = [k for k in self.layout.items_of(self.group.category) if k not in self.group.items]
                return t.all_of(t.not_(together(a, other)) for other in (outside if holds else self.group.items))
            case "either":
                term = t.exactly_one(together(a, other) for other in others)
                if holds and len(others) == 2:
                    term = t.and_(term, t.not_(together(*others)))
            case "pairs":
                b, c, d = others
                sides = ((a, c, d), (b, c, d), (c, a, b), (d, a, b))
                matched = (t.exactly_one([together(x, y), together(x, z)]) for x, y, z in sides)
                term = t.and_(t.not_(together(a, b)), t.not_(together(c, d)), *matched)
                if not holds:
                    crossed = (t.and_(together(a, x), together(b, y)) for x, y in ((c, d), (d, c)))
                    term = t.and_(t.not_(together(a, b)), t.any_of(crossed))
            case _:
                guards = [guard for guard, _ in self._places(a)]
                return t.not_(t.any_of(guards[1:-1] if holds else [guards[0], guards[-1]]))
        return term if holds else t.not_(term)

    def _places(self, item: int) -> list[tuple[Term, Any]]:
        """For each place on the axis, lowest first: whether the item is there, and the place's value or rank."""
        places = self.layout.by_value(self.axis or 0)
        by_rank = self.amount is None
        # Whole values are kept as `int`, which compares many times faster.
        return [
            (self.layout.together(item, place), rank if by_rank else int(value) if value.denominator == 1 else value)
            for rank, (place, value) in enumerate(places)
        ]

    def _test(self) -> Callable[[Any, Any], bool]:
        amount = 1 if self.amount is None else int(self.amount) if self.amount.denominator == 1 else self.amount
        if self.layout.is_circle(self.axis):
            seats = self.layout.size
            turn = seats // 2 if self.name == "opposite" else amount
            turns = {turn % seats} if self.name == "before" else {turn % seats, -turn % seats}
            return lambda x, y: (y - x) % seats in turns and (x != y or self.amount is not None)
        if self.name in ("apart", "next_to"):
            return lambda x, y: abs(y - x) == amount
        return (lambda x, y: x < y) if self.amount is None else (lambda x, y: y - x == amount)

    def _relation(self, a: int, b: int) -> t.Relation:
        return t.Relation(self._places(a), self._places(b), self._test())

    def partners(self, item: int, place: int) -> list[int]:
        """For a form on two items: the places left to the other one, once this one is at `place`."""
        places = [each for each, _ in self.layout.by_value(self.axis or 0)]
        measure, test = dict(zip(places, (number for _, number in self._places(item)), strict=True)), self._test()
        turn = 1 if item == self.items[0] else -1
        return sorted(other for other in places if test(*(measure[place], measure[other])[::turn]))


def form_of(formula: Formula | None, node: ast.expr | None = None) -> Form | None:
    """The named form that the formula is, or this part of it."""
    if formula and isinstance(node := node or formula.tree, ast.Call):
        term = formula.meaning.get(node)
        if isinstance(term, Term) and isinstance(term.value, Form) and term.value.name == ast.unparse(node.func):
            return term.value
    return None


def mentions(formula: Formula, layout: Layout) -> Iterator[tuple[ast.Constant, int | None]]:
    """Each text in quotes, with the item that it names; with None if it names none, as after `on=`."""
    nodes = list(ast.walk(formula.tree))
    axes = {node.value for node in nodes if isinstance(node, ast.keyword)}
    axes |= {node.args[1] for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "is_a"}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            found = [] if node in axes else layout.named(node.value)
            yield node, found[0] if len(found) == 1 else None


def items_in(formula: Formula | None, layout: Layout) -> set[int]:
    return {item for _, item in mentions(formula, layout) if item is not None} if formula else set()


def _item(layout: Layout, value: Value) -> int:
    if not isinstance(value, str):
        raise Misfit(f'An item in quotes is needed, such as "{layout.names[-1]}", and this has {v.type_words(value)}.')
    return layout.find(value)


def axis_named(layout: Layout, on: Value | None) -> int:
    """The ordered category that `on=` names, by default the first."""
    if on is None:
        if not layout.scales[layout.anchor]:
            raise Misfit("This needs an ordered category, and the puzzle has none.")
        return layout.anchor
    if not isinstance(on, str):
        raise Misfit("on= takes the name of a category, in quotes.")
    names = [category.name for category in layout.categories]
    for index, name in enumerate(names):
        if name.strip().casefold() == on.strip().casefold():
            if not layout.scales[index]:
                raise Misfit(f"The category “{name}” has no order.")
            return index
    raise Misfit(f"“{on}” is not a category.{suggestion(on, names)}")


def _unordered(layout: Layout, name: str, *items: Value) -> Term:
    return t.named(Form(name, tuple(_item(layout, item) for item in items), layout=layout))


def _pairs(layout: Layout, left: Value, right: Value) -> Term:
    sides = [v.as_members(side) for side in (left, right)]
    if any(len(side) != 2 or any(member.present is not t.TRUE for member in side) for side in sides):
        raise Misfit("pairs takes two lists of two items each: pairs([a, b], [c, d]).")
    return _unordered(layout, "pairs", *(member.value for side in sides for member in side))


def _ordered(layout: Layout, name: str, *items: Value, on: Value | None = None, by: Value | None = None) -> Term:
    axis, amount = axis_named(layout, on), None if by is None else v.as_fixed(by)
    _check_shape(layout, name, axis, amount)
    return t.named(Form(name, tuple(_item(layout, item) for item in items), axis, amount, layout=layout))


def _check_shape(layout: Layout, name: str, axis: int, amount: Fraction | None) -> None:
    """Refuses what has no meaning on a circle, or has one only there."""
    category = f"“{layout.categories[axis].name}”"
    if not layout.is_circle(axis):
        if name == "opposite":
            raise Misfit(f"opposite needs a circle, and {category} is not circular.")
    elif name == "opposite" and layout.size % 2:
        raise Misfit(f"opposite needs an even number of seats, and the circle {category} has {layout.size}.")
    elif name == "at_end":
        raise Misfit(f"{category} is a circle, which has no ends.")
    elif name == "between":
        raise Misfit(f"{category} is a circle, on which each seat is between any two others. Use next_to twice.")
    elif name == "before" and amount is None:
        raise Misfit(f"{category} is a circle, on which nothing comes first. Say how many seats clockwise, with by=.")
    elif amount is not None and amount.denominator != 1:
        raise Misfit(f"{category} is a circle, on which a distance is a whole number of seats.")


def _is_a(layout: Layout, a: Value, group: Value) -> Term:
    if not isinstance(group, str):
        raise Misfit('is_a takes the name of a group in quotes, as in is_a("Tea", "woman").')
    return t.named(Form("is_a", (_item(layout, a),), group=layout.find_group(group), layout=layout))


def _apart(layout: Layout, a: Value, b: Value, distance: Value, on: Value | None = None) -> Term:
    return _ordered(layout, "apart", a, b, on=on, by=distance)


def _value(layout: Layout, a: Value, on: Value | None = None) -> Number:
    item = _item(layout, a)
    return v.number_by_cases(
        [(layout.together(item, at), value) for at, value in layout.by_value(axis_named(layout, on))]
    )


@lru_cache(maxsize=16)
def scope_of(layout: Layout) -> Scope:
    def loose(name: str, meaning: str) -> Function:
        return Function(partial(_unordered, layout, name), f"{name}(a, b, …)", meaning, 2, MAX_ARGUMENTS)

    def measured(apply: Callable[..., Value], usage: str, meaning: str, count: int, *keywords: str) -> Function:
        return Function(apply, usage, meaning, count, count, ("on", *keywords))

    def ordered(name: str) -> Callable[..., Value]:
        return partial(_ordered, layout, name)

    return Scope(
        functions={
            "same": loose("same", "All are in one row."),
            "differ": loose("differ", "No two are in one row."),
            "either": loose("either", "a is in a row with exactly one of the others."),
            "pairs": Function(
                partial(_pairs, layout), "pairs([a, b], [c, d])", "Of a and b, one is c and the other is d.", 2, 2
            ),
            "before": measured(ordered("before"), "before(a, b, by=k)", "a is less than b, by k if given.", 2, "by"),
            "apart": measured(partial(_apart, layout), "apart(a, b, k)", "They differ by exactly k, either way.", 3),
            "next_to": measured(ordered("next_to"), "next_to(a, b)", "They are neighbours in the order.", 2),
            "between": measured(ordered("between"), "between(a, b, c)", "The values rise from a to b to c.", 3),
            "at_end": measured(ordered("at_end"), "at_end(a)", "a has the least or the greatest value.", 1),
            "opposite": measured(ordered("opposite"), "opposite(a, b)", "They are half a circle apart.", 2),
            "is_a": Function(partial(_is_a, layout), 'is_a(a, "group")', "a's row has an item of the group.", 2, 2),
            "value": measured(partial(_value, layout), "value(a)", "The value of a's row, as a number.", 1),
        }
    )
