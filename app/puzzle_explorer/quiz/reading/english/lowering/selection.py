"""The questions that meet a condition: those that can, by their place and type, and what their answers must then be."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from math import isqrt
from typing import Any

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import BOUND, HERE, Convention
from puzzle_explorer.quiz.sheet import Sheet

ITS_ANSWER = m.answer(BOUND)

_TYPES_IN: Mapping[Expression, tuple[str, ...]] = {m.INTS: ("int", "either"), m.BOOLS: ("bool", "either")}
_OPERATIONS: Mapping[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "%": lambda number, divisor: number % divisor if divisor else None,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
    "abs": abs,
    "even": lambda number: number % 2 == 0,
    "odd": lambda number: number % 2 == 1,
    "square": lambda number: number >= 0 and isqrt(number) ** 2 == number,
    "prime": lambda number: number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1)),
}


class Unfit(Exception):
    """A meaning makes no sense at this place of this sheet. The message, if any, says why."""


@dataclass(frozen=True)
class Context:
    """What the rest of the text tells: what a sentence's pronouns stand for, and whether people sit in a ring."""

    pronouns: tuple[tuple[x.Name, Expression], ...] = ()
    is_round: bool = False


@dataclass(frozen=True)
class Setting:
    """Where a sentence stands. `here` is the number of its question or speaker, and 0 for a clue."""

    sheet: Sheet
    here: int = 0
    conventions: frozenset[Convention] = frozenset()
    context: Context = Context()

    @property
    def numbers(self) -> range:
        return range(1, len(self.sheet.slots) + 1)

    def type_at(self, number: int) -> str:
        return self.sheet.slots[number - 1].type

    def variable(self, likely: str) -> x.Name:
        """A name for a `for` that is no question's id: one of these letters, if it can be."""
        taken = self.sheet.by_id
        return x.Name(next(name for name in chain(likely, (f"{likely[0]}{k}" for k in count())) if name not in taken))

    def fixed(self, node: Expression, bound: int = 0) -> Any:
        """The node's value, with that number for `BOUND`. Raises `Unfit` if it depends on the answers."""
        parts = [self.fixed(part, bound) for part in x.children(node)]
        match node:
            case x.Numeral(value) | x.Truth(value):
                return value
            case x.Name() if node in (HERE, BOUND):
                return self.here if node == HERE else bound
            case x.Arithmetic(_, name) | x.Compare(_, name) | x.Call(name) if name in _OPERATIONS:
                return _OPERATIONS[name](*parts)
            case x.Chain():
                return all(self.fixed(link, bound) for link in node.links)
            case x.Items() | x.And() | x.Or() | x.Not():
                return {x.Items: parts, x.And: all(parts), x.Or: any(parts), x.Not: not any(parts)}[type(node)]
        raise Unfit


def is_fixed(node: Expression) -> bool:
    return all(part in (HERE, BOUND) for part in x.walk(node) if isinstance(part, x.Name))


class Selection:
    """`numbers` are the questions that may be in it. They are if `tests` hold, and their answer is in `sort`."""

    def __init__(self, setting: Setting, condition: Expression, sort: Expression | None = None) -> None:
        self._setting, self.sort = setting, sort
        places: list[Expression] = []
        included: list[int] = []
        self.tests: list[Expression] = []
        for part in m.conjuncts(condition):
            match part:
                case x.Call("including", [one]):
                    included.append(setting.fixed(one))
                case x.Compare(left, "in", x.Name() as among) if left == ITS_ANSWER and among in _TYPES_IN:
                    self.sort = among
                case _:
                    (places if is_fixed(part) else self.tests).append(part)
        self._check_listed(places)
        if self.sort == m.INTS and self._all_types().isdisjoint(_TYPES_IN[m.INTS]):
            raise Unfit
        placed = [k for k in setting.numbers if k in included or all(setting.fixed(place, k) for place in places)]
        indices = self._indices()
        self.lacking_a_neighbour = [
            k for k in placed if any(setting.fixed(i, k) not in setting.numbers for i in indices)
        ]
        """Those that are left out as, say, the last question has no next one to be compared with."""
        self.numbers = [k for k in placed if k not in self.lacking_a_neighbour and self._has_type(k)]

    def _check_listed(self, places: Sequence[Expression]) -> None:
        for place in places:
            match place:
                case x.Compare(_, "in", x.Items(listed)):
                    for one in listed:
                        check_question(self._setting, self._setting.fixed(one))
                case x.Compare(_, "!=" | "<", right) if right == HERE and not self._setting.here:
                    raise Unfit
                case x.Compare(left, _, x.Numeral(int(number))) if left == BOUND:
                    check_question(self._setting, number)

    def _has_type(self, number: int) -> bool:
        return not self.sort or self._setting.type_at(number) in _TYPES_IN[self.sort]

    def _indices(self) -> list[Expression]:
        picks = (node for test in self.tests for node in x.walk(test) if isinstance(node, x.Pick))
        return [pick.index for pick in picks if pick.index != BOUND and m.has(pick.index, BOUND)]

    @property
    def types(self) -> set[str]:
        return {self._setting.type_at(number) for number in self.numbers}

    @property
    def is_certain(self) -> bool:
        """Whether all of `numbers` are in it, whatever the answers."""
        return not self.tests and not (self.sort and "either" in self.types)

    def answers(self) -> Expression:
        """The collection of the answers of `numbers` that are in `sort`, as a setter would write it."""
        every = list(self._setting.numbers)
        if self.sort and self.numbers == [k for k in every if self._has_type(k)] and len(self._all_types()) > 1:
            return self.sort
        collection = self._range(every) or x.items(m.answer(x.Numeral(k)) for k in self.numbers)
        if self.sort and "either" in self.types:
            one = self._setting.variable("xyz")
            return x.Each(one, one.id, collection, (x.compare(one, "in", self.sort),))
        return collection

    def _all_types(self) -> set[str]:
        return {slot.type for slot in self._setting.sheet.slots}

    def _range(self, every: list[int]) -> Expression | None:
        numbers, here = self.numbers, self._setting.here
        ranges: list[tuple[list[int], Expression]] = [(every, m.SHEET)]
        if len(numbers) > 1 and not self._setting.sheet.tribes:
            ranges = [
                *ranges,
                (every[: max(here - 1, 0)], x.Range(m.SHEET, None, x.arithmetic(HERE, "-", 1))),
                (every[here:], x.Range(m.SHEET, x.arithmetic(HERE, "+", 1))),
                (every[::2], x.Range(m.SHEET, x.of(1), None, x.of(2))),
                (every[1::2], x.Range(m.SHEET, x.of(2), None, x.of(2))),
                (every[numbers[0] - 1 : numbers[-1]], x.Range(m.SHEET, x.of(numbers[0]), x.of(numbers[-1]))),
            ]
        return next((collection for covered, collection in ranges if covered == numbers), None)

    def wanted(self) -> list[Expression] | None:
        """The values, if the tests say just that the answer is one of them."""
        return self._values(x.all_of(self.tests)) if self.tests else None

    def _values(self, test: Expression) -> list[Expression] | None:
        match test:
            case x.Compare(left, "==", value) if left == ITS_ANSWER and not m.has(value, BOUND):
                return [value]
            case x.Compare(left, "in", x.Items(values)) if left == ITS_ANSWER:
                return list(values)
            case x.Compare(left, "!=" | "not in" as relation, right):
                return self._others(self._values(x.Compare(left, "==" if relation == "!=" else "in", right)))
            case x.Not(inner):
                return self._others(self._values(inner))
            case x.Or(parts):
                each = [self._values(part) for part in parts]
                return [value for values in each for value in values or ()] if all(each) else None
        return None

    def _others(self, values: list[Expression] | None) -> list[Expression] | None:
        """The rest of the letters, or the other truth."""
        every: list[Expression] = []
        if self.types == {"letter"}:
            every += map(x.Name, self._setting.sheet.letters)
        elif self.types == {"bool"}:
            every += [x.Truth(True), x.Truth(False)]
        if not values or not set(values) < set(every):
            return None
        return [value for value in every if value not in values]

    def each(self, element: Expression | None = None) -> x.Each:
        """The element for each question that is in it. Without one, the truth of the tests for each that may be."""
        parts = [element, *self.tests] if element else [x.all_of(self.tests)]
        one = self._setting.variable("xyz")
        by_answer = [x.rewritten(part, lambda node: one if node == ITS_ANSWER else node) for part in parts]
        if not any(m.has(part, BOUND) for part in by_answer):
            return x.Each(by_answer[0], one.id, self.answers(), tuple(by_answer[1:]))
        one = self._setting.variable("kjn")
        if self.sort and "either" in self.types:
            parts.append(x.compare(ITS_ANSWER, "in", self.sort))
        first, *tests = (m.put(part, BOUND, one) for part in parts)
        is_span = len(self.numbers) > 2 and self.numbers[-1] - self.numbers[0] == len(self.numbers) - 1
        source = x.call("span", self.numbers[0], self.numbers[-1]) if is_span else x.items(self.numbers)
        return x.Each(first, one.id, source, tuple(tests))


def check_question(setting: Setting, number: int) -> None:
    if number not in setting.numbers:
        raise Unfit(f"There is no question {number}." if number > 0 else "There is no such question.")
