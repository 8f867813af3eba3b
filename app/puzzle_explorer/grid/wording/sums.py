"""Arithmetic on a grid's values, in words: "twice Bo’s age"."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.grid.forms.arithmetic import value_read
from puzzle_explorer.grid.speech.nouns import owned
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.language.prose import listed, number_text

_OPERATORS: Mapping[x.Operator, str] = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    "**": "to the power of",
}
_TOTALS = {"sum": "the sum of", "mean": "the average of", "min": "the smallest of", "max": "the largest of"}


class Unsayable(Exception):
    """The formula has a part, such as a "for", that is clearer as it stands."""


def members(node: Expression) -> Sequence[Expression]:
    if isinstance(node, x.Items) and node.items:
        return node.items
    raise Unsayable


class Sums:
    """Words the parts of one formula that are numbers."""

    def __init__(self, say: Speaker, formula: Formula) -> None:
        self.say, self.formula = say, formula

    def fixed(self, node: Expression) -> Fraction | None:
        """The number, if the node spells one out."""
        value = self.formula.value_of(node)
        is_figure = not any(isinstance(part, x.Call) for part in x.walk(node))
        return value.fixed if isinstance(value, Number) and is_figure else None

    def words(self, node: Expression) -> str:
        if (fixed := self.fixed(node)) is not None:
            return number_text(fixed)
        if value := value_read(self.say.layout, node):
            item, axis = value
            return owned(self.say.who(item), self.say.rulers[axis].quantity)
        match node:
            case x.Arithmetic():
                return self._operation(node)
            case x.Call("abs", [x.Arithmetic(a, "-", b)]):
                return f"the difference between {self._operand(a)} and {self._operand(b)}"
            case x.Call(name, [numbers]) if name in _TOTALS:
                return f"{_TOTALS[name]} {listed(map(self._operand, members(numbers)))}"
        raise Unsayable

    def _operation(self, node: x.Arithmetic) -> str:
        match node:
            case x.Arithmetic(a, "*", b) if 2 in (self.fixed(a), self.fixed(b)):
                return f"twice {self._operand(b if self.fixed(a) == 2 else a)}"
            case x.Arithmetic(x.Arithmetic(_, "+" | "-", _) as a, "+" | "-", b):
                return f"{self.words(a)} {_OPERATORS[node.operator]} {self._operand(b)}"
            case x.Arithmetic(a, "%", b):
                return f"the remainder of {self._operand(a)} divided by {self._operand(b)}"
            case x.Arithmetic(a, operator, b) if operator in _OPERATORS:
                return f"{self._operand(a)} {_OPERATORS[operator]} {self._operand(b)}"
        raise Unsayable

    def _operand(self, node: Expression) -> str:
        is_plain = self.fixed(node) is not None or value_read(self.say.layout, node)
        return self.words(node) if is_plain else f"({self.words(node)})"
