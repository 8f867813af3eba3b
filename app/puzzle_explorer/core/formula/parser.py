"""Gives a formula its meaning in a puzzle: a typed value at each node of its tree. Nothing is ever executed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from puzzle_explorer.core import errors
from puzzle_explorer.core.errors import FormulaError, suggestion
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.functions import COMMON, Function, hits
from puzzle_explorer.core.formula.printer import quoted as quoted
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.syntax import CONSTANTS, one_line, tree_of
from puzzle_explorer.core.formula.terms import FALSE, Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.formula.values import Collection, Letter, Member, Misfit, Number, Value

T = TypeVar("T")

_ARITHMETIC: Mapping[x.Operator, Callable[[Number, Number], Number]] = {
    "+": v.plus,
    "-": v.minus,
    "*": v.times,
    "/": v.over,
    "//": v.floor_over,
    "%": v.rest,
    "**": v.power,
}
MOST_REMEMBERED = 4096


@dataclass(frozen=True, eq=False)
class Scope:
    """A kind's vocabulary for one puzzle. Parsing is cached per scope, so kinds cache their scopes."""

    names: Mapping[str, Value] = field(default_factory=dict)
    functions: Mapping[str, Function] = field(default_factory=dict)
    parsed: "dict[str, Formula]" = field(default_factory=dict, init=False, repr=False)
    """Kept here, and not in one cache for all, so that a puzzle's formulas go when its scope does."""

    def function(self, name: str) -> Function | None:
        return self.functions.get(name) or COMMON.get(name)


@dataclass(frozen=True, eq=False)
class Formula:
    """A parsed formula. `values` has, by its span, the value of each node that is not repeated by a `for`."""

    text: str
    expression: Expression
    values: Mapping[tuple[int, int], Value]
    size: int

    @property
    def value(self) -> Value:
        return self.values[self.expression.span]

    @property
    def term(self) -> Term:
        """The formula as a condition."""
        try:
            return v.as_truth(self.value)
        except Misfit as misfit:
            raise FormulaError(str(misfit), self.text, 0, len(self.text)) from None

    def value_of(self, node: Expression) -> Value | None:
        """The value of a node of `expression`, unless a `for` repeats it."""
        return self.values.get(node.span)

    def source(self, node: Expression) -> str:
        """A node of `expression`, as it was typed."""
        start, end = node.span
        return self.text[start:end]

    def edited(self, changes: Mapping[tuple[int, int], Expression]) -> str:
        """The text with other trees at these spans, and the rest as it was typed."""
        text = self.text
        for (start, end), node in sorted(changes.items(), key=lambda change: change[0], reverse=True):
            text = text[:start] + text_of(node) + text[end:]
        return text


def parse(text: str, scope: Scope) -> Formula:
    """The formula, or a `FormulaError` with the place and what would fit."""
    if len(scope.parsed) > MOST_REMEMBERED:
        scope.parsed.clear()
    return scope.parsed.get(text) or scope.parsed.setdefault(text, _parsed(text, scope))


def _parsed(text: str, scope: Scope) -> Formula:
    expression = tree_of(text)
    reader = _Reader(one_line(text), scope)
    reader.read(expression)
    return Formula(reader.text, expression, reader.values, reader.size)


class _Reader:
    """Gives each node its value, unrolling every `for`, within the budgets."""

    def __init__(self, text: str, scope: Scope) -> None:
        self.text, self.scope = text, scope
        self.values: dict[tuple[int, int], Value] = {}
        self.size = 0
        self._bound: dict[str, Value] = {}

    def read(self, node: Expression) -> Value:
        try:
            return self._kept(node, self._value(node))
        except Misfit as misfit:
            raise self._error(misfit, node) from None

    def _kept(self, node: Expression, value: Value) -> Value:
        if isinstance(value, Collection):
            self.size += len(value.members)
        elif isinstance(value, Number):
            self.size += len(value.top.args) // 4
        self._spend(1)
        if not self._bound:
            self.values[node.span] = value
        return value

    def _spend(self, parts: int) -> None:
        self.size += parts
        if self.size > errors.MAX_FORMULA_SIZE:
            raise Misfit(f"Written out, this is too large: the limit is {errors.MAX_FORMULA_SIZE:,} parts.")

    def _error(self, misfit: Misfit, node: Expression) -> FormulaError:
        return FormulaError(str(misfit), self.text, *node.span)

    def _typed(self, node: Expression, convert: Callable[[Value], T]) -> T:
        try:
            return convert(self.read(node))
        except Misfit as misfit:
            raise self._error(misfit, node) from None

    def _value(self, node: Expression) -> Value:
        match node:
            case x.Text():
                return node.value
            case x.Call():
                return self._call(node)
            case x.Numeral(number):
                return v.fixed_number(number)
            case x.Name(name):
                return self._name(name)
            case x.Signed(sign, operand):
                amount = self._typed(operand, v.as_number)
                return v.negative(amount) if sign == "-" else amount
            case x.Arithmetic():
                return self._arithmetic(node)
            case x.Pick(collection, index):
                return self._picked(collection, index, index)[0].value
            case x.Items() | x.Each() | x.Range():
                return Collection(self._members(node))
        return self._condition(node)

    def _members(self, node: x.Items | x.Each | x.Range) -> tuple[Member, ...]:
        if isinstance(node, x.Items):
            return tuple(Member(self.read(item)) for item in node.items)
        if isinstance(node, x.Range):
            return self._picked(node.collection, node.first, node.last, node.step)
        return self._derived(node)

    def _condition(self, node: Expression) -> Term:
        match node:
            case x.Truth(holds):
                return t.truth(holds)
            case x.Not(operand):
                return t.not_(self._typed(operand, v.as_truth))
            case x.And(parts):
                return t.all_of([self._typed(part, v.as_truth) for part in parts])
            case x.Or(parts):
                return t.any_of([self._typed(part, v.as_truth) for part in parts])
            case x.Compare(left, relation, right):
                return _compare(self.read(left), relation, self.read(right))
            case x.Chain(sides, relations):
                values = [self.read(side) for side in sides]
                return t.all_of([_compare(*link) for link in zip(values, relations, values[1:], strict=False)])
        raise TypeError(node)

    def _name(self, name: str) -> Value:
        for names in (self._bound, self.scope.names):
            if name in names:
                return names[name]
        if function := self.scope.function(name):
            raise Misfit(f"{name} is a function: write {function.usage}.")
        advice = suggestion(name, [*self._bound, *self.scope.names, *CONSTANTS])
        if not advice and not self.scope.names:
            advice = " Put items in quotes."
        raise Misfit(f"“{name}” is not a known name.{advice}")

    def _arithmetic(self, node: x.Arithmetic) -> Value:
        first, links = x.left_chain(node, ("+", "-"))
        result = self.read(first)
        for link in links:
            sides = [result, self.read(link.right)]
            try:
                a, b = v.ranks(sides) if link.operator == "-" else map(v.as_number, sides)
                result = self._kept(link, _ARITHMETIC[link.operator](a, b))
            except Misfit as misfit:
                raise self._error(misfit, link) from None
        return result

    def _call(self, node: x.Call) -> Value:
        name, function = node.name, self.scope.function(node.name)
        if not function:
            raise Misfit(f"“{name}” is not a known function.{suggestion(name, [*self.scope.functions, *COMMON])}")
        has_known_keywords = not node.keywords or all(word in function.keywords for word, _ in node.keywords)
        if not function.least <= len(node.arguments) <= function.most or not has_known_keywords:
            raise Misfit(f"These are not the arguments that {name} takes: write {function.usage}.")
        arguments = [self.read(argument) for argument in node.arguments]
        named = {word: self.read(value) for word, value in node.keywords} if node.keywords else {}
        if function.most > 3:
            # A function with an open list of arguments holds each of them against each member of a collection.
            lengths = [len(value.members) for value in arguments if isinstance(value, Collection)]
            self._spend(len(arguments) * max(lengths) + 1 if lengths else 1)
        return function.apply(*arguments, **named)

    def _derived(self, node: x.Each) -> tuple[Member, ...]:
        outer, members = self._bound, []
        for member in self._typed(node.source, v.as_members):
            self._bound = {**outer, node.variable: member.value}
            present = t.and_(member.present, *(self._typed(test, v.as_truth) for test in node.tests))
            if present is not FALSE:
                members.append(Member(self.read(node.element), present, member.position))
        self._bound = outer
        return tuple(members)

    def _picked(
        self, source: Expression, start: Expression | None, end: Expression | None, stride: Expression | None = None
    ) -> tuple[Member, ...]:
        collection = self.read(source)
        if not (isinstance(collection, Collection) and collection.indexable):
            raise Misfit("Square brackets pick from a quiz's answers only, as in q[3] or q[2:5].")
        members = collection.members

        def position(part: Expression | None, default: int) -> int:
            return self._typed(part, v.as_index) if part else default

        first, last, step = position(start, 1), position(end, len(members)), position(stride, 1)
        if step < 1:
            raise Misfit("The step of a range must be 1 or more.")
        if first > last:
            return ()
        if first < 1 or last > len(members):
            raise Misfit(f"There is no question {first if first < 1 else last}: they run from 1 to {len(members)}.")
        return members[first - 1 : last : step]


def _is_in(item: Value, collection: Value) -> Term:
    """An answer is in `ints` just if it is a number: its matching itself makes its matching any other needless."""
    found = hits(collection, item)
    if isinstance(item, v.Either):
        needs = [set(hit.args) if hit.op == "and" else {hit} for hit in found]
        if {item.is_number} in needs and all(item.is_number in parts for parts in needs):
            return item.is_number
    return t.any_of(found)


def _compare(left: Value, relation: x.Relation, right: Value) -> Term:
    match relation:
        case "==":
            return v.equals(left, right)
        case "!=":
            return t.not_(v.equals(left, right))
        case "in":
            return _is_in(left, right)
        case "not in":
            return t.not_(_is_in(left, right))
    if isinstance(left, Letter) != isinstance(right, Letter):
        raise Misfit(f"This compares {v.type_words(left)} with {v.type_words(right)}.")
    low, high = v.ranks([left, right] if relation in ("<", "<=") else [right, left])
    return v.at_most(low, high, strictly=relation in ("<", ">"))
