"""What the families of operations share: the questions that a condition selects on this sheet."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.selection import Selection, Setting, Unfit

Operation: TypeAlias = Callable[..., Expression]


class Operations:
    """Each operation gets its arguments already lowered, and raises `Unfit` where it makes no sense."""

    def __init__(self, setting: Setting) -> None:
        self._setting, self._conventions = setting, setting.conventions

    def by_name(self) -> dict[str, Operation]:
        raise NotImplementedError

    def _select(self, *conditions: Expression) -> Selection:
        return selection_of(self._setting, m.both(*conditions))

    def _certain(self, group: Expression) -> list[int]:
        selection = self._select(group)
        if not selection.is_certain:
            raise Unfit
        return selection.numbers

    def _answers(self, group: Expression, least: int = 2) -> list[Expression]:
        numbers = self._certain(group)
        if len(numbers) < least:
            raise Unfit
        return [m.answer(x.Numeral(number)) for number in numbers]


@lru_cache(maxsize=512)
def selection_of(setting: Setting, condition: Expression) -> Selection:
    """Where the answers are of several types, a test of numbers is about those that are numbers."""
    selection = Selection(setting, condition)
    if selection.types - {"int"} and selection.types & {"int", "either"} and any(map(is_numeric, selection.tests)):
        return Selection(setting, condition, m.INTS)
    return selection


def is_numeric(test: Expression) -> bool:
    """Whether the test can be passed by numbers alone."""
    match test:
        case x.Compare(_, "<" | "<=" | ">" | ">=") | x.Compare(x.Arithmetic()) | x.Chain():
            return m.has(test, m.SHEET)
        case x.Call("even" | "odd" | "prime" | "square"):
            return m.has(test, m.SHEET)
        case x.And(parts) | x.Or(parts):
            return all(map(is_numeric, parts))
    return False
