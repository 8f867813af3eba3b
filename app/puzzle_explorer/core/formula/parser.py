"""Reads a formula: Python's syntax, held to a whitelist, given a type at each node, and never executed."""

import ast
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from puzzle_explorer.core import errors
from puzzle_explorer.core.errors import FormulaError, suggestion
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.functions import COMMON, Function, hits
from puzzle_explorer.core.formula.terms import FALSE, TRUE, Term
from puzzle_explorer.core.formula.values import Collection, Letter, Member, Misfit, Number, Value

T = TypeVar("T")

CONSTANTS: Mapping[str, Value] = {"true": TRUE, "false": FALSE}

_ARITHMETIC: Mapping[type, Callable[[Number, Number], Number]] = {
    ast.Add: v.plus,
    ast.Sub: v.minus,
    ast.Mult: v.times,
    ast.Div: v.over,
    ast.FloorDiv: v.floor_over,
    ast.Mod: v.rest,
    ast.Pow: v.power,
}

warnings.filterwarnings("ignore", module="<formula>")


@dataclass(frozen=True, eq=False)
class Scope:
    """A kind's vocabulary for one puzzle. Parsing is cached per scope, so kinds cache their scopes."""

    names: Mapping[str, Value] = field(default_factory=dict)
    functions: Mapping[str, Function] = field(default_factory=dict)

    def function(self, name: str) -> Function | None:
        return self.functions.get(name) or COMMON.get(name)


@dataclass(frozen=True, eq=False)
class Formula:
    """A parsed formula. `meaning` has the value of each node of `tree` that is not repeated by a `for`."""

    text: str
    tree: ast.expr
    meaning: Mapping[ast.expr, Value]
    size: int

    @property
    def value(self) -> Value:
        return self.meaning[self.tree]

    @property
    def term(self) -> Term:
        """The formula as a condition."""
        try:
            return v.as_truth(self.value)
        except Misfit as misfit:
            raise FormulaError(str(misfit), self.text, 0, len(self.text)) from None

    def place(self, node: ast.expr) -> tuple[int, int]:
        """Where the node starts and ends in `text`."""
        return _place(self.text, node)


def _place(text: str, node: ast.expr) -> tuple[int, int]:
    encoded = text.encode()
    return len(encoded[: node.col_offset].decode()), len(encoded[: node.end_col_offset].decode())


def quoted(text: str) -> str:
    """The text as a formula spells it."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


@lru_cache(maxsize=4096)
def parse(text: str, scope: Scope) -> Formula:
    """The formula, or a `FormulaError` with the place and what would fit."""
    if len(text) > errors.MAX_FORMULA_CHARACTERS:
        raise FormulaError(f"The formula is past the limit of {errors.MAX_FORMULA_CHARACTERS:,} characters.", "", 0, 0)
    text = text.strip().replace("\r", " ").replace("\n", " ")
    reader = _Reader(text, scope)
    tree = _syntax(text)
    reader.read(tree)
    return Formula(text, tree, reader.meaning, reader.size)


def _syntax(text: str) -> ast.expr:
    too_deep = f"The formula is nested too deeply: the limit is {errors.MAX_FORMULA_DEPTH} levels."
    if not text:
        raise FormulaError("The formula is empty.", text, 0, 0)
    try:
        return ast.parse(text, "<formula>", mode="eval").body
    except (RecursionError, MemoryError):
        raise FormulaError(too_deep, text, 0, 0) from None
    except ValueError:
        raise FormulaError("The formula holds a character that is not text.", text, 0, 0) from None
    except SyntaxError as error:
        start = min(max((error.offset or len(text)) - 1, 0), len(text) - 1)
        cause = too_deep if "nested" in error.msg else f"The formula cannot be read: {error.msg.rstrip('.?')}."
        if text[start] in "“”‘’":
            cause = 'Formulas need straight quotes ("), not curly ones.'
        elif text[start] == "=":
            cause = "Write == to say that two things are equal."
        raise FormulaError(cause, text, start, len(text)) from None


class _Reader:
    """Gives each node its value, unrolling every `for`, within the budgets."""

    def __init__(self, text: str, scope: Scope) -> None:
        self.text, self.scope = text, scope
        self.meaning: dict[ast.expr, Value] = {}
        self.size = 0
        self._bound: dict[str, Value] = {}
        self._depth = 0

    def read(self, node: ast.expr) -> Value:
        self._depth += 1
        with self._at(node):
            if self._depth > errors.MAX_FORMULA_DEPTH:
                raise Misfit(f"The formula is nested too deeply: the limit is {errors.MAX_FORMULA_DEPTH} levels.")
            value = self._value(node)
            self._spend(value)
        self._depth -= 1
        if not self._bound:
            self.meaning[node] = value
        return value

    def _spend(self, value: Value) -> None:
        self.size += 1
        if isinstance(value, Collection):
            self.size += len(value.members)
        elif isinstance(value, Number):
            self.size += len(value.top.args) // 4
        if self.size > errors.MAX_FORMULA_SIZE:
            raise Misfit(f"Written out, this is too large: the limit is {errors.MAX_FORMULA_SIZE:,} parts.")

    @contextmanager
    def _at(self, node: ast.expr) -> Iterator[None]:
        try:
            yield
        except Misfit as misfit:
            raise FormulaError(str(misfit), self.text, *_place(self.text, node)) from None

    def _typed(self, node: ast.expr, convert: Callable[[Value], T]) -> T:
        with self._at(node):
            return convert(self.read(node))

    def _value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(bool(holds)):
                return t.truth(holds)
            case ast.Constant(str(text)):
                return text
            case ast.Constant(int(number)):
                return v.fixed_number(number)
            case ast.Constant(float()):
                return self._decimal(node)
            case ast.Name(name):
                return self._name(name)
            case ast.List(items) | ast.Tuple(items):
                return Collection(tuple(Member(self.read(item)) for item in items))
            case ast.UnaryOp(ast.Not(), operand):
                return t.not_(self._typed(operand, v.as_truth))
            case ast.UnaryOp(ast.USub(), operand):
                return v.negative(self._typed(operand, v.as_number))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._typed(operand, v.as_number)
            case ast.BoolOp(op, parts):
                return (t.all_of if isinstance(op, ast.And) else t.any_of)([self._typed(p, v.as_truth) for p in parts])
            case ast.BinOp(op=op) if type(op) in _ARITHMETIC:
                return self._arithmetic(node)
            case ast.Compare(left, ops, others):
                sides = [self.read(side) for side in (left, *others)]
                return t.all_of([_compare(op, a, b) for op, a, b in zip(ops, sides, sides[1:], strict=False)])
            case ast.Call(ast.Name(name)):
                return self._call(name, node)
            case ast.GeneratorExp(element, [loop]) | ast.ListComp(element, [loop]):
                return self._derived(element, loop)
            case ast.Subscript(collection, index):
                return self._pick(self.read(collection), index)
            case ast.BinOp(op=ast.BitXor()):
                raise Misfit("^ is not allowed. Write ** for a power, or != for “exactly one of the two”.")
            case ast.GeneratorExp() | ast.ListComp():
                raise Misfit("A collection may have only one “for”.")
        raise Misfit("This is not allowed in a formula, which has only names, numbers, functions and operators.")

    def _decimal(self, node: ast.expr) -> Number:
        digits = self.text[slice(*_place(self.text, node))]
        if len(digits.lower().partition("e")[2]) > 3:
            raise Misfit(f"This number is too large: the limit is {errors.MAX_DIGITS} digits.")
        return v.fixed_number(Fraction(Decimal(digits)))

    def _name(self, name: str) -> Value:
        for names in (self._bound, self.scope.names, CONSTANTS):
            if name in names:
                return names[name]
        if function := self.scope.function(name):
            raise Misfit(f"{name} is a function: write {function.usage}.")
        advice = suggestion(name, [*self._bound, *self.scope.names, *CONSTANTS])
        raise Misfit(f"“{name}” is not a known name.{advice or ('' if self.scope.names else ' Put items in quotes.')}")

    def _arithmetic(self, node: ast.BinOp) -> Value:
        # A long sum leans left, but is no deeper to a reader than a short one.
        chain: list[ast.BinOp] = [node]
        while isinstance(inner := chain[-1].left, ast.BinOp) and type(inner.op) in (ast.Add, ast.Sub):
            chain.append(inner)
        result = self.read(chain[-1].left)
        for link in reversed(chain):
            right = self.read(link.right)
            with self._at(link):
                sides = [result, right]
                a, b = v.ranks(sides) if isinstance(link.op, ast.Sub) else map(v.as_number, sides)
                result = _ARITHMETIC[type(link.op)](a, b)
                self._spend(result)
            if not self._bound:
                self.meaning[link] = result
        return result

    def _call(self, name: str, node: ast.Call) -> Value:
        function = self.scope.function(name)
        if not function:
            raise Misfit(f"“{name}” is not a known function.{suggestion(name, [*self.scope.functions, *COMMON])}")
        keywords = [keyword.arg or "**" for keyword in node.keywords]
        if not function.least <= len(node.args) <= function.most or not set(keywords) <= set(function.keywords):
            raise Misfit(f"These are not the arguments that {name} takes: write {function.usage}.")
        arguments = [self.read(argument) for argument in node.args]
        named = {word: self.read(keyword.value) for word, keyword in zip(keywords, node.keywords, strict=True)}
        if function.most > 3:
            self.size += len(arguments) * max(len(a.members) if isinstance(a, Collection) else 0 for a in arguments)
            self._spend("")
        return function.apply(*arguments, **named)

    def _derived(self, element: ast.expr, loop: ast.comprehension) -> Collection:
        if not isinstance(loop.target, ast.Name) or loop.is_async:
            raise Misfit("“for” takes one name, as in (x + 1 for x in c).")
        outer, members = self._bound, []
        for member in self._typed(loop.iter, v.as_members):
            self._bound = {**outer, loop.target.id: member.value}
            present = t.and_(member.present, *(self._typed(test, v.as_truth) for test in loop.ifs))
            if present is not FALSE:
                members.append(Member(self.read(element), present, member.position))
        self._bound = outer
        return Collection(tuple(members))

    def _pick(self, collection: Value, index: ast.expr) -> Value:
        if not (isinstance(collection, Collection) and collection.indexable):
            raise Misfit("Square brackets pick from a quiz's answers only, as in q[3] or q[2:5].")
        members = collection.members

        def position(part: ast.expr | None, default: int) -> int:
            return self._typed(part, v.as_index) if part else default

        is_range = isinstance(index, ast.Slice)
        parts = (index.lower, index.upper, index.step) if isinstance(index, ast.Slice) else (index, index, None)
        first, last, step = map(position, parts, (1, len(members), 1))
        if step < 1:
            raise Misfit("The step of a range must be 1 or more.")
        if first <= last and (first < 1 or last > len(members)):
            raise Misfit(f"There is no question {first if first < 1 else last}: they run from 1 to {len(members)}.")
        picked = members[first - 1 : last : step] if first <= last else ()
        return Collection(picked) if is_range else picked[0].value


def _is_in(item: Value, collection: Value) -> Term:
    """An answer is in `ints` just if it is a number: its matching itself makes its matching any other needless."""
    found = hits(collection, item)
    if isinstance(item, v.Either):
        needs = [set(hit.args) if hit.op == "and" else {hit} for hit in found]
        if {item.is_number} in needs and all(item.is_number in parts for parts in needs):
            return item.is_number
    return t.any_of(found)


def _compare(op: ast.cmpop, left: Value, right: Value) -> Term:
    match op:
        case ast.Eq():
            return v.equals(left, right)
        case ast.NotEq():
            return t.not_(v.equals(left, right))
        case ast.In():
            return _is_in(left, right)
        case ast.NotIn():
            return t.not_(_is_in(left, right))
        case ast.Is() | ast.IsNot():
            raise Misfit("Write == or != in place of “is”.")
    if isinstance(left, Letter) != isinstance(right, Letter):
        raise Misfit(f"This compares {v.type_words(left)} with {v.type_words(right)}.")
    low, high = v.ranks([left, right] if isinstance(op, ast.Lt | ast.LtE) else [right, left])
    return v.at_most(low, high, strictly=isinstance(op, ast.Lt | ast.Gt))
