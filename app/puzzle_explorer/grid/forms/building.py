"""A clue as the builder holds it: filled-in patterns, and what joins them. It converts to a rule and back."""

import ast
import re
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import Formula, parse
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.grid.forms.patterns import Blank, Pattern, patterns_of
from puzzle_explorer.grid.forms.terms import form_of, mentions, scope_of
from puzzle_explorer.grid.layout import Layout


class Join(Enum):
    ONE = "one thing"
    ALL = "all of these (and)"
    ANY = "at least one of these (or)"
    IF = "if one thing, then another"
    IFF = "one thing if and only if another"
    EXACTLY = "exactly this many of these"
    AT_LEAST = "at least this many of these"
    AT_MOST = "at most this many of these"


FIXED_LENGTHS = {Join.ONE: 1, Join.IF: 2, Join.IFF: 2}
TALLIES = {Join.EXACTLY: "==", Join.AT_LEAST: ">=", Join.AT_MOST: "<="}


@dataclass(frozen=True)
class Statement:
    pattern: Pattern
    items: tuple[int, ...]
    number: Fraction = Fraction(1)
    holds: bool = True

    def rule(self, layout: Layout) -> str:
        rule = self.pattern.rule(layout, self.items, self.number)
        return rule if self.holds else f"not {_enclosed(rule)}"


@dataclass(frozen=True)
class Blueprint:
    """`how_many` is for the joins that count."""

    statements: tuple[Statement, ...]
    join: Join = Join.ONE
    how_many: int = 1

    def rule(self, layout: Layout) -> str:
        rules = [statement.rule(layout) for statement in self.statements]
        if self.join in TALLIES:
            return f"count([{', '.join(rules)}]) {TALLIES[self.join]} {self.how_many}"
        if self.join in (Join.ONE, Join.IF):
            return f"implies({', '.join(rules)})" if rules[1:] else rules[0]
        return {Join.ALL: " and ", Join.ANY: " or ", Join.IFF: " == "}[self.join].join(map(_enclosed, rules))


def _enclosed(rule: str) -> str:
    return rule if isinstance(ast.parse(rule, mode="eval").body, ast.Call) else f"({rule})"


def blueprint_of(formula: Formula, layout: Layout) -> Blueprint | None:
    """The rule as the builder's sentences, if they can say it."""
    if whole := _statement(formula, formula.tree, layout):
        return Blueprint((whole,))
    how_many = 1
    match formula.tree:
        case ast.BoolOp(op, parts):
            join = Join.ALL if isinstance(op, ast.And) else Join.ANY
        case ast.Call(ast.Name("implies"), parts):
            join = Join.IF
        case ast.Compare(
            ast.Call(ast.Name("count"), [ast.List([_, _, *_] as parts)]),
            [ast.Eq() | ast.GtE() | ast.LtE() as test],
            [ast.Constant(int(how_many))],
        ) if how_many <= len(parts):
            join = Join.EXACTLY if isinstance(test, ast.Eq) else Join.AT_LEAST
            join = Join.AT_MOST if isinstance(test, ast.LtE) else join
        case ast.Compare(left, [ast.Eq() | ast.NotEq() as test], [right]):
            join, parts = Join.IFF if isinstance(test, ast.Eq) else Join.EXACTLY, [left, right]
        case _:
            return None
    statements = tuple(filter(None, (_statement(formula, part, layout) for part in parts)))
    return Blueprint(statements, join, how_many) if len(statements) == len(parts) else None


def _statement(formula: Formula, node: ast.expr, layout: Layout) -> Statement | None:
    """Fill each pattern with the node's items and number, until one gives the node again."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        inner = _statement(formula, node.operand, layout)
        return inner and replace(inner, holds=not inner.holds)
    inside = [part for part in ast.walk(node) if isinstance(part, ast.Constant)]
    named = sorted((at.col_offset, item) for at, item in mentions(formula, layout) if at in inside and item is not None)
    numbers = [value.fixed for value in map(formula.meaning.get, inside) if isinstance(value, Number)]
    number, items = next(filter(None, numbers), Fraction(1)), [item for _, item in named]
    for pattern in patterns_of(layout):
        by_blank = dict(zip(re.findall(r"\{(\d)\}", pattern.shape), items, strict=False))
        ordered = tuple(by_blank[blank] for blank in sorted(by_blank)) or tuple(items)
        if len(ordered) == pattern.least or (len(ordered) > pattern.least and Blank.MORE in pattern.parts):
            statement = Statement(pattern, ordered, number)
            if _says(statement.rule(layout), formula, node, layout):
                return statement
    return None


def _says(rule: str, formula: Formula, node: ast.expr, layout: Layout) -> bool:
    try:
        made = parse(rule, scope_of(layout))
    except PuzzleError:
        return False
    form = form_of(made)
    return form == form_of(formula, node) if form else ast.dump(made.tree) == ast.dump(node)
