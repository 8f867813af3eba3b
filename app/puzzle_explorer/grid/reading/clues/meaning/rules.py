"""Writes a claim as a rule, in the forms that a setter would use, and tells claims apart by what they say."""

from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import (
    Among,
    Claim,
    Compared,
    Compound,
    Nearer,
    Not,
    Pairs,
    Same,
    Total,
)
from puzzle_explorer.grid.reading.clues.trees import Item

_OPTIONS_SPELT_OUT = 3


def rows_of(parts: Iterable[Claim]) -> list[list[Item]]:
    """The items that the claims put together outright."""
    rows: list[list[Item]] = []
    for part in parts:
        if isinstance(part, Same):
            met = [row for row in rows if set(row) & set(part.items)]
            merged = dict.fromkeys([*(item for row in met for item in row), *part.items])
            rows = [*(row for row in rows if row not in met), list(merged)]
    return rows


def essence(claim: Claim, size: int) -> Hashable | None:
    """What two claims share if they say the same in another order. None if the claim contradicts itself."""
    rows = rows_of(logic.conjuncts(claim))
    if any(len({item.category for item in row}) < len(row) for row in rows):
        return None
    rest = logic.all_of(part for part in logic.conjuncts(claim) if not isinstance(part, Same))
    for row in rows:
        for item in row:
            rest = logic.substituted(rest, item, min(row), size)
    parts = set(logic.conjuncts(rest))
    if rest is False or any(isinstance(part, Not) and part.part in parts for part in parts):
        return None
    return frozenset(map(frozenset, rows)), frozenset(map(_unordered, _needed(list(parts)))) - {True}


def _unordered(claim: Claim) -> Hashable:
    if isinstance(claim, Not):
        return Not, _unordered(claim.part)
    if isinstance(claim, Compound) and claim.joint != "implies":
        return claim.joint, claim.bound, claim.size, frozenset(map(_unordered, claim.parts))
    if isinstance(claim, Among):
        return claim.item, claim.options
    if isinstance(claim, Compared) and claim.gap.kind in ("apart", "beside", "opposite"):
        return claim.gap, frozenset(claim.items)
    return frozenset(claim.items) if isinstance(claim, Same) else claim


def _difference(claim: Claim) -> frozenset[Item] | None:
    return frozenset(claim.part.items) if isinstance(claim, Not) and isinstance(claim.part, Same) else None


def _needed(parts: Sequence[Claim]) -> list[Claim]:
    """The parts, without the differences that another part implies."""
    implied = {frozenset(part.items[:2]) for part in parts if isinstance(part, Compared | Pairs)}
    implied |= {frozenset(part.items[2:]) for part in parts if isinstance(part, Pairs)}
    return [part for part in parts if _difference(part) not in implied]


def _cliques(differences: list[frozenset[Item]], items: list[Item]) -> list[list[Item]]:
    """Sets of items that all differ, which between them have each difference."""
    left, cliques = set(differences), []
    for pair in differences:
        if pair in left:
            clique = set(pair)
            for item in items:
                pairs = {frozenset([item, other]) for other in clique if other.category != item.category}
                if item not in clique and pairs <= set(differences) and pairs & left:
                    clique.add(item)
            left -= set(map(frozenset, combinations(clique, 2)))
            cliques.append([item for item in items if item in clique])
    return cliques


class Writer:
    def __init__(self, context: Context) -> None:
        self._context = context

    def rule(self, claim: Claim) -> x.Expression:
        match claim:
            case bool():
                return x.of(claim)
            case Not(Among(item, options, "" | "rank")) if len(options) > _OPTIONS_SPELT_OUT:
                return self.rule(logic.among(item, self._others(options), self._context.size))
            case Not(part):
                return x.not_(self.rule(part))
            case Same(items):
                return self._call("same", items)
            case Among():
                return self._among(claim)
            case Compared():
                return self._compared(claim)
            case Pairs(items):
                return x.call("pairs", *(x.items(map(self._context.spelling, pair)) for pair in (items[:2], items[2:])))
            case Nearer(items, axis, bound):
                gaps = (
                    x.arithmetic(self._value(a, axis), "-", self._value(b, axis)) for a, b in (items[:2], items[2:])
                )
                return x.compare(x.call("abs", next(gaps)), bound, x.call("abs", next(gaps)))
            case Total():
                return self._total(claim)
        return self._compound(claim)

    def _total(self, claim: Total) -> x.Expression:
        values = [self._value(item, claim.axis) for item in claim.items]
        cut = len(values) - claim.opposed
        sides = values[:cut], values[cut:]
        if claim.size or not claim.opposed:
            sides[1].append(x.of(claim.size))
        left, right = (reduce(lambda total, value: x.arithmetic(total, "+", value), side) for side in sides)
        return x.compare(left, claim.bound, right)

    def _call(
        self, name: str, items: Iterable[Item], axis: Axis | None = None, *more: Fraction, by: Fraction | None = None
    ) -> x.Call:
        on = axis.name if axis and axis is not self._context.axes[0] else None
        return x.call(name, *map(self._context.spelling, items), *more, by=by, on=on)

    def _value(self, item: Item, axis: Axis) -> x.Expression:
        return self._call("value", [item], axis)

    def _compound(self, claim: Compound) -> x.Expression:
        if claim.joint == "and":
            return self._all(_needed(claim.parts))
        if claim.joint == "count" and (claim.bound, claim.size) == ("==", 1) and (either := self._either(claim.parts)):
            return either
        parts = [self.rule(part) for part in claim.parts]
        if claim.joint == "or":
            return self._either(claim.parts, of_one_list=True) or x.any_of(parts)
        if claim.joint == "implies":
            return x.implies(*parts)
        if claim.joint == "iff" or (len(parts), claim.bound, claim.size) == (2, "==", 1):
            return x.compare(parts[0], "==" if claim.joint == "iff" else "!=", parts[1])
        return x.compare(x.call("count", x.items(parts)), claim.bound, claim.size)

    def _either(self, parts: Sequence[Claim], of_one_list: bool = False) -> x.Expression | None:
        pairs = [part.items for part in parts if isinstance(part, Same)]
        shared = [item for item in pairs[0] if all(item in pair for pair in pairs)] if len(pairs) == len(parts) else []
        others = [item for pair in pairs for item in pair if item not in shared]
        if len(shared) != 1 or (of_one_list and len({item.category for item in others}) > 1):
            return None
        return self._call("either", [*shared, *others])

    def _all(self, parts: Sequence[Claim]) -> x.Expression:
        if between := self._between(parts):
            return between
        differences = [pair for part in parts if (pair := _difference(part))]
        cliques = _cliques(differences, logic.items_in(logic.all_of(filter(_difference, parts))))
        rules: list[x.Expression] = [self._call("same", row) for row in rows_of(parts)]
        rules += [self._call("differ", each) if len(each) > 2 else x.not_(self._call("same", each)) for each in cliques]
        rules += [self.rule(part) for part in parts if not isinstance(part, Same) and not _difference(part)]
        return x.all_of(rules)

    def _between(self, parts: Sequence[Claim]) -> x.Expression | None:
        plain = [
            part for part in parts if isinstance(part, Compared) and part.gap == logic.Gap(part.gap.axis, "before")
        ]
        if len(parts) != 2 or len(plain) != 2 or not plain[0].gap.axis.name or plain[0].gap != plain[1].gap:
            return None
        for low, high in (plain, plain[::-1]):
            if low.items[1] == high.items[0]:
                return self._call("between", [*low.items, high.items[1]], low.gap.axis)
        return None

    def _others(self, options: frozenset[Item]) -> list[Item]:
        items = (Item(min(options).category, at) for at in range(self._context.size))
        return [item for item in items if item not in options]

    def _among(self, claim: Among) -> x.Expression:
        item, options = claim.item, claim.options
        if group := self._context.group_name(options) if claim.name == "group" else "":
            return x.call("is_a", self._context.spelling(item), group)
        category = min(options).category
        others = self._others(options)
        axis = next((axis for axis in self._context.axes if axis.category == category and not axis.is_circle), None)
        if axis and claim.name in ("odd", "even"):
            return x.call(claim.name, self._value(item, axis))
        if axis and claim.name == "end":
            return self._call("at_end", [item], axis)
        if len(others) == 1:
            return x.not_(self._call("same", [item, *others]))
        if len(options) > _OPTIONS_SPELT_OUT and len(others) <= _OPTIONS_SPELT_OUT:
            return self._call("differ", [item, *others])
        return self._call("either", [item, *(filter(options.__contains__, axis.items) if axis else sorted(options))])

    def _compared(self, claim: Compared) -> x.Expression:
        (a, b), gap, axis = claim.items, claim.gap, claim.gap.axis
        if gap.kind == "times":
            return x.compare(self._value(a, axis), "==", x.arithmetic(gap.size or 0, "*", self._value(b, axis)))
        if axis.name and gap == logic.Gap(axis, "before", Fraction(1), in_rows=True):
            return x.all_of([self._call("before", (a, b), axis), self._call("next_to", (a, b), axis)])
        if gap.in_rows or not axis.name or (axis.is_circle and gap.bound != "=="):
            return self._place_by_place(a, b, gap)
        if gap.size is None:
            return self._call("next_to" if gap.kind == "beside" else gap.kind, (a, b), axis)
        if gap.bound != "==":
            return self._bounded(a, b, gap, gap.size)
        if gap.kind == "before":
            return self._call("before", (a, b), axis, by=gap.size)
        return self._call("apart", (a, b), axis, gap.size)

    def _place_by_place(self, a: Item, b: Item, gap: logic.Gap) -> x.Expression:
        places = [(self._call("same", [a, place]), logic.compared(place, b, gap)) for place in gap.axis.items]
        return x.any_of(x.all_of([here, self.rule(there)]) for here, there in places if there is not False)

    def _bounded(self, a: Item, b: Item, gap: logic.Gap, size: Fraction) -> x.Expression:
        distance: x.Expression = x.arithmetic(self._value(b, gap.axis), "-", self._value(a, gap.axis))
        bounded = x.compare(distance if gap.kind == "before" else x.call("abs", distance), gap.bound, size)
        if gap.bound.startswith(">"):
            return bounded
        if gap.kind == "before":
            return x.all_of([self._call("before", (a, b), gap.axis), bounded])
        return x.all_of([x.not_(self._call("same", (a, b))), bounded])
