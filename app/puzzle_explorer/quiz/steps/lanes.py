"""Evaluates a term under thousands of partly filled sheets at once, each being one bit (a *lane*) of big integers.

A truth is the lanes in which it may be true and those in which it may be false. A number maps each interval that it
may lie in to lanes. Both err towards "may". A part that is about one answer only is looked up, and so is exact.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial, reduce
from itertools import product
from operator import or_
from typing import Any, TypeAlias

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.formula import intervals
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import estimate
from puzzle_explorer.core.formula.intervals import NO, YES, Interval
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.quiz.steps.knowledge import Piece, Standing, piece_span

Truth: TypeAlias = tuple[int, int]
Spread: TypeAlias = dict[Interval, int]
Lanes: TypeAlias = Mapping[int, Sequence[int]]
"""For each slot and each of its pieces, the lanes in which the answer may lie in that piece."""

_MOST_PAIRS = 200
_MOST_VALUES = 30


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _all(*parts: Truth) -> Truth:
    true, false = -1, 0
    for may_be_true, may_be_false in parts:
        true &= may_be_true
        false |= may_be_false
    return true, false


def _any(*parts: Truth) -> Truth:
    true, false = 0, -1
    for may_be_true, may_be_false in parts:
        true |= may_be_true
        false &= may_be_false
    return true, false


def _iff(a: Truth, b: Truth) -> Truth:
    return a[0] & b[0] | a[1] & b[1], a[0] & b[1] | a[1] & b[0]


def _count(*parts: Truth) -> Spread:
    sure, reached = 0, [parts[0][0] | parts[0][1]]
    for true, false in parts:
        if true and false:
            pairs = zip([*reached, 0], [0, *reached], strict=True)
            reached = [same & false | fewer & true for same, fewer in pairs]
        else:
            sure += not false
    return {(k, k): lanes for k, lanes in enumerate(reached, sure) if lanes}


def _cases(numbers: Sequence[int], *guards: Truth) -> Spread:
    return {(number, number): guard[0] for number, guard in zip(numbers, guards, strict=True) if guard[0]}


def _choose(condition: Truth, then: Spread, otherwise: Spread) -> Spread:
    result: Spread = defaultdict(int)
    for side, spread in zip(condition, (then, otherwise), strict=True):
        for span, lanes in spread.items():
            if both := side & lanes:
                result[span] |= both
    return result


def _coarse(spread: Spread) -> Spread:
    """The spread with all but the values nearest to 0 merged into one interval on either side."""
    if len(spread) <= _MOST_VALUES:
        return spread
    order = sorted(spread, key=lambda span: abs(span[0]))
    result = {span: spread[span] for span in order[: _MOST_VALUES - 2]}
    for is_negative in (True, False):
        if far := [span for span in order[_MOST_VALUES - 2 :] if (span[0] < 0) == is_negative]:
            merged = intervals.hull(far)
            result[merged] = result.get(merged, 0) | _union(spread[span] for span in far)
    return result


def _combine(operation: Callable[[Interval, Interval], Interval], left: Spread, *others: Spread) -> Spread:
    for right in others:
        if len(left) * len(right) > _MOST_PAIRS:
            left, right = _coarse(left), _coarse(right)
        result: Spread = defaultdict(int)
        for a, a_lanes in left.items():
            for b, b_lanes in right.items():
                if both := a_lanes & b_lanes:
                    result[operation(a, b)] |= both
        left = result
    return left


def _compare(test: Callable[[Interval, Interval], Interval], left: Spread, right: Spread) -> Truth:
    true = false = 0
    for (low, high), lanes in _combine(test, left, right).items():
        if high:
            true |= lanes
        if not low:
            false |= lanes
    return true, false


def _related(fits: Sequence[Sequence[bool]], *guards: Truth) -> Truth:
    """Two numbers known case by case. The guards of the first come first."""
    true = false = 0
    for (first, _), row in zip(guards, fits, strict=False):
        if not first:
            continue
        for (second, _), fit in zip(guards[len(fits) :], row, strict=True):
            if fit:
                true |= first & second
            else:
                false |= first & second
    return true, false


_ARITHMETIC: Mapping[str, Callable[[Interval, Interval], Interval]] = {
    "add": lambda a, b: (a[0] + b[0], a[1] + b[1]),
    "mul": intervals.multiply,
    "div": intervals.divide,
    "mod": intervals.modulo,
}
_CONNECTIVES: Mapping[str, Callable[..., Any]] = {
    "not": lambda a: (a[1], a[0]),
    "and": _all,
    "or": _any,
    "named": _all,
    "count": _count,
    "ite": _choose,
}


Recipe: TypeAlias = tuple[Callable[..., Any], Sequence[Term]]
"""The function that works a node out, and the terms that it takes."""


def _relation_recipe(relation: t.Relation) -> Recipe:
    fits = [[relation.test(a, b) for _, b in relation.right] for _, a in relation.left]
    return partial(_related, fits), [guard for guard, _ in (*relation.left, *relation.right)]


def _extreme_recipe(choice: Term) -> Recipe | None:
    """For a choice that picks the smaller or the larger of two numbers."""
    test, *numbers = choice.args
    if test.op != "le" or set(test.args) != set(numbers):
        return None
    pick = min if test.args[0] is numbers[0] else max
    return partial(_combine, lambda a, b: (pick(a[0], b[0]), pick(a[1], b[1]))), numbers


def _recipe(node: Term) -> Recipe:
    args, value = node.args, node.value
    if isinstance(value, t.Split):
        return lambda passing, failing: (passing[0], failing[0]), (value.passing, value.failing)
    if isinstance(value, t.Relation):
        return _relation_recipe(value)
    if node.op == "ite" and (extreme := _extreme_recipe(node)):
        return extreme
    if node.op in ("eq", "le"):
        test = intervals.equal if node.op == "eq" else intervals.at_most
        return _iff if args[0].is_truth else partial(_compare, test), args
    if node.op in _ARITHMETIC:
        return partial(_combine, _ARITHMETIC[node.op]), args
    return partial(_cases, value) if node.op == "cases" else _CONNECTIVES[node.op], args


@lru_cache(maxsize=256)
def _table(node: Term, *standings: Standing) -> list[tuple[Interval, list[int]]]:
    """The values of a term about two answers at most, each with the rows of the table of their pieces that give it."""
    table: dict[Interval, list[int]] = defaultdict(list)
    for number, row in enumerate(product(*(standing.pieces for standing in standings))):
        table[value_in(node, *row)].append(number)
    return list(table.items())


@lru_cache(maxsize=6000)
def value_in(node: Term, *row: Piece) -> Interval:
    """The term's value while the answers that it is about lie in these pieces, in the order of their slots."""
    piece_of = dict(zip(slots_in(node), row, strict=True))
    return estimate(node, lambda variable: piece_span(piece_of[variable.value.slot], variable))


@lru_cache(maxsize=1024)
def slots_in(node: Term) -> list[int]:
    return sorted({key.slot for key in t.variables(node)})


class Program:
    """A term as a list of operations, whose leaves are looked up in tables."""

    def __init__(self, term: Term) -> None:
        self._slots: dict[Term, int] = {}
        self._places: dict[Term, int] = {}
        self._code: list[tuple[Term, Callable[..., Any] | None, list[int]]] = []
        self._place(term)

    def _about(self, node: Term) -> int:
        """The slots that the node mentions, as a bitmask."""
        if node not in self._slots:
            self._slots[node] = 1 << node.value.slot if node.op == "var" else _union(map(self._about, node.args))
        return self._slots[node]

    def _place(self, node: Term) -> int:
        if node not in self._places:
            slots = list(bits(self._about(node)))
            is_leaf = len(slots) < 2 or (len(slots) == 2 and node.op == "or" and _is_about_letters(node))
            work, args = (None, ()) if is_leaf else _recipe(node)
            self._code.append((node, work, slots if is_leaf else [self._place(arg) for arg in args]))
            self._places[node] = len(self._code) - 1
        return self._places[node]

    def run(self, standings: Sequence[Standing], lanes: Lanes, every_lane: int) -> Any:
        """The term's `Truth` or `Spread`."""
        values: list[Any] = []
        for node, work, args in self._code:
            if work:
                values.append(work(*[values[arg] for arg in args]))
            elif node.op == "var" and node.value.sort == "letter":
                values.append(_letter_chosen(lanes[args[0]], node.value.which))
            else:
                about = [standings[index] for index in args]
                values.append(_looked_up(node, about, _lanes_by_row(args, lanes, every_lane)))
        return values[-1]


def _letter_chosen(lanes_by_letter: Sequence[int], letter: int) -> Truth:
    """The commonest leaf by far needs no table."""
    others = 0
    for other, lanes in enumerate(lanes_by_letter):
        if other != letter:
            others |= lanes
    return lanes_by_letter[letter], others


def _lanes_by_row(slots: Sequence[int], lanes: Lanes, every_lane: int) -> Sequence[int]:
    """For each row of the table of these slots' pieces, the lanes in which it is possible."""
    if len(slots) == 2:
        return [first & second for first in lanes[slots[0]] for second in lanes[slots[1]]]
    return lanes[slots[0]] if slots else [every_lane]


def _looked_up(leaf: Term, about: Sequence[Standing], lanes_by_row: Sequence[int]) -> Truth | Spread:
    if leaf.is_truth:
        true = false = 0
        true_rows, false_rows = _sides(leaf, *about)
        for row in true_rows:
            true |= lanes_by_row[row]
        for row in false_rows:
            false |= lanes_by_row[row]
        return true, false
    unions = ((span, _union([lanes_by_row[row] for row in rows])) for span, rows in _table(leaf, *about))
    return {span: lanes for span, lanes in unions if lanes}


@lru_cache(maxsize=2048)
def _sides(leaf: Term, *standings: Standing) -> tuple[list[int], list[int]]:
    """The rows of its table in which a condition may be true, and those in which it may be false."""
    values = [value_in(leaf, *row) for row in product(*(standing.pieces for standing in standings))]
    return [n for n, value in enumerate(values) if value != NO], [n for n, value in enumerate(values) if value != YES]


def _is_about_letters(node: Term) -> bool:
    """Whether it is a list of pairs of letters, as a distance is. Part by part, one could not tell that it holds."""
    parts = [part for pair in node.args for part in (pair.args if pair.op == "and" else [pair])]
    return all(part.op == "var" and part.value.sort == "letter" for part in parts)


program = lru_cache(maxsize=256)(Program)
