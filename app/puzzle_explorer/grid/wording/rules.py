"""A whole rule as a sentence: named forms, joined by logic, and arithmetic on values."""

import ast
from collections.abc import Mapping, Sequence
from fractions import Fraction

from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.grid.forms.terms import axis_named, form_of
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.forms import apart_words, compared_words, either_way_words, form_words
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed, number_text, sentence

_BOUNDS: Mapping[type, str] = {
    ast.Eq: "",
    ast.NotEq: "",
    ast.Lt: "less than",
    ast.LtE: "at most",
    ast.Gt: "more than",
    ast.GtE: "at least",
}
_OPERATORS: Mapping[type, str] = {
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.Div: "divided by",
    ast.Pow: "to the power of",
}
_TOTALS = {"sum": "the sum of", "mean": "the average of", "min": "the smallest of", "max": "the largest of"}
_TESTS = {"even": "even", "odd": "odd", "prime": "a prime", "square": "a square"}
_JOINTS = (",", " or ", " if ", ": ", "not true")


class _Unsayable(Exception):
    """The formula has a part, such as a "for", that is clearer as it stands."""


def rule_words(say: Speaker, formula: Formula) -> str:
    try:
        return sentence(_Rule(say, formula).clause(formula.tree))
    except _Unsayable:
        return f"This formula holds: {formula.text}"


def _is_simple(clause: str) -> bool:
    """Whether the clause can stand next to "and" or "or" without a doubt about where it ends."""
    return not any(joint in clause for joint in _JOINTS)


def _enclosed(clause: str) -> str:
    """The clause, in brackets if it has a list or a condition of its own that could run on."""
    return f"({clause})" if ": " in clause or clause.startswith("if ") or " only if " in clause else clause


def _some_of(how_many: str, clauses: Sequence[str]) -> str:
    verb = "is" if how_many.endswith("one") else "are"
    return f"{how_many} of these {verb} true: {'; '.join(map(_enclosed, clauses))}"


class _Rule:
    def __init__(self, say: Speaker, formula: Formula) -> None:
        self.say, self.formula, self.meaning = say, formula, formula.meaning

    def clause(self, node: ast.expr, holds: bool = True) -> str:
        term = self.meaning.get(node)
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self.clause(operand, not holds)
            case ast.Call() if form := form_of(self.formula, node):
                return form_words(self.say, form, holds)
            case ast.BoolOp(op, parts):
                return self._joined(isinstance(op, ast.And), parts, holds)
            case ast.Call(ast.Name("all" | "any" as name), [ast.List(parts) | ast.Tuple(parts)]) if parts:
                return self._joined(name == "all", parts, holds)
            case ast.Call(ast.Name("implies"), [premise, conclusion]) if holds:
                return f"if {_enclosed(self.clause(premise))}, then {_enclosed(self.clause(conclusion))}"
            case ast.Call(ast.Name("implies"), [premise, conclusion]):
                return self._all([self.clause(premise), self.clause(conclusion, False)])
            case ast.Call(ast.Name(name), [number]) if name in _TESTS:
                return f"{self._number(number)} is {'' if holds else 'not '}{_TESTS[name]}"
            case ast.Compare(left, [op], [right]):
                return self._comparison(left, op, right, holds)
            case ast.Compare(left, ops, others):
                links = zip([left, *others], ops, others, strict=False)
                return self._joined(True, [ast.Compare(a, [op], [b]) for a, op, b in links], holds)
            case ast.Constant() | ast.Name() if isinstance(term, Term):
                return "anything goes" if term.value == holds else "nothing is possible"
        raise _Unsayable

    def _joined(self, every: bool, parts: Sequence[ast.expr], holds: bool) -> str:
        if not every and len(parts) == 2:
            first, second = (form_of(self.formula, part) for part in parts)
            if between := either_way_words(self.say, first, second, holds):
                return between
        clauses = [self.clause(part, holds) for part in parts]
        if every == holds or len(clauses) == 1:
            return self._all(clauses)
        if len(clauses) == 2 and all(map(_is_simple, clauses)):
            return f"{clauses[0]}, or {clauses[1]}, or both"
        return _some_of("at least one", clauses)

    def _all(self, clauses: Sequence[str]) -> str:
        if all(map(_is_simple, clauses)):
            return ", and ".join(clauses)
        return _some_of("both" if len(clauses) == 2 else "all", clauses) if len(clauses) > 1 else clauses[0]

    def _comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr, holds: bool) -> str:
        holds = holds != isinstance(op, ast.NotEq | ast.NotIn)
        is_ = "is" if holds else "is not"
        if isinstance(op, ast.In | ast.NotIn):
            return f"{self._number(left)} {is_} {listed(map(self._number, self._members(right)), 'or')}"
        if isinstance(self.meaning.get(left), Term):
            sides = [self.clause(left), self.clause(right)]
            return " if and only if ".join(map(_enclosed, sides)) if holds else _some_of("exactly one", sides)
        bound = _BOUNDS[type(op)]
        plainer = self._tally(left, bound, right, holds) or self._on_one_axis(left, bound, right, holds)
        return plainer or f"{self._number(left)} {is_} {bound}{' ' if bound else ''}{self._number(right)}"

    def _tally(self, left: ast.expr, bound: str, right: ast.expr, holds: bool) -> str:
        """'exactly two of these are true: …'."""
        match left, self._fixed(right):
            case ast.Call(ast.Name("count"), [parts]), Fraction(numerator=number, denominator=1):
                how_many = f"{bound.replace('less', 'fewer') or 'exactly'} {number_word(number)}"
                how_many = how_many.replace("exactly none", "none").replace(" none", " zero")
                tally = _some_of(how_many, [self.clause(part) for part in self._members(parts)])
                return tally if holds else f"it is not true that {tally}"
        return ""

    def _on_one_axis(self, left: ast.expr, bound: str, right: ast.expr, holds: bool) -> str:
        """A comparison of two values, or of their difference with a number, in the words of their category."""
        by, either_way = self._fixed(right), False
        match left, right:
            case ast.Call(ast.Name("abs"), [ast.BinOp(high, ast.Sub(), low)]), _ if by and by > 0:
                either_way = True
            case ast.BinOp(high, ast.Sub(), low), _ if by and by > 0 and bound in ("", "at least", "more than"):
                pass
            case high, ast.BinOp(low, ast.Add(), offset) if not bound and (by := self._fixed(offset)):
                pass
            case _ if bound in ("less than", "more than"):
                low, high, by, bound = (left, right, None, "") if bound == "less than" else (right, left, None, "")
            case _:
                return ""
        a, b = self._value(low), self._value(high)
        if not a or not b or a[1] != b[1]:
            return ""
        if either_way and by:
            return apart_words(self.say, a[1], b[0], a[0], self.say.rulers[a[1]].apart(by, bound), holds)
        return compared_words(self.say, a[1], a[0], b[0], by, bound, holds)

    def _fixed(self, node: ast.expr) -> Fraction | None:
        """The number, if the node spells one out."""
        value = self.meaning.get(node)
        is_figure = not any(isinstance(part, ast.Call) for part in ast.walk(node))
        return value.fixed if isinstance(value, Number) and is_figure else None

    def _value(self, node: ast.expr) -> tuple[int, int] | None:
        """The item and the axis of a `value(…)`."""
        match node:
            case ast.Call(ast.Name("value"), [ast.Constant(str(item))], keywords):
                on = self.meaning.get(keywords[0].value) if keywords else None
                return self.say.layout.find(item), axis_named(self.say.layout, on)
        return None

    def _members(self, node: ast.expr) -> Sequence[ast.expr]:
        if isinstance(node, ast.List | ast.Tuple) and node.elts:
            return node.elts
        raise _Unsayable

    def _number(self, node: ast.expr) -> str:
        if (fixed := self._fixed(node)) is not None:
            return number_text(fixed)
        if value := self._value(node):
            owner, quantity = self.say.who(value[0]), self.say.rulers[value[1]].quantity
            is_short = len(owner.split()) < 4 and not owner.startswith(("the person", "the one"))
            return f"{owner}’s {quantity}" if is_short else f"the {quantity} of {owner}"
        match node:
            case ast.BinOp(a, ast.Mult(), b) if 2 in (self._fixed(a), self._fixed(b)):
                return f"twice {self._operand(b if self._fixed(a) == 2 else a)}"
            case ast.BinOp(ast.BinOp(op=ast.Add() | ast.Sub()) as a, ast.Add() | ast.Sub() as op, b):
                return f"{self._number(a)} {_OPERATORS[type(op)]} {self._operand(b)}"
            case ast.BinOp(a, ast.Mod(), b):
                return f"the remainder of {self._operand(a)} divided by {self._operand(b)}"
            case ast.BinOp(a, op, b) if type(op) in _OPERATORS:
                return f"{self._operand(a)} {_OPERATORS[type(op)]} {self._operand(b)}"
            case ast.Call(ast.Name("abs"), [ast.BinOp(a, ast.Sub(), b)]):
                return f"the difference between {self._operand(a)} and {self._operand(b)}"
            case ast.Call(ast.Name(name), [numbers]) if name in _TOTALS:
                return f"{_TOTALS[name]} {listed(map(self._operand, self._members(numbers)))}"
        raise _Unsayable

    def _operand(self, node: ast.expr) -> str:
        words = self._number(node)
        return words if self._fixed(node) is not None or self._value(node) else f"({words})"
