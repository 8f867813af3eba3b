"""A clue as the builder holds it: filled-in patterns, and what joins them. It converts to a rule and back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from itertools import permutations

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.grid.forms.arithmetic import value_read, value_written
from puzzle_explorer.grid.forms.catalogue import form_of, mentions, patterns_of
from puzzle_explorer.grid.forms.patterns import MORE, Pattern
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
TALLIES: Mapping[Join, x.Relation] = {Join.EXACTLY: "==", Join.AT_LEAST: ">=", Join.AT_MOST: "<="}


@dataclass(frozen=True)
class Statement:
    """A pattern with its blanks filled."""

    pattern: Pattern
    items: tuple[int, ...]
    number: Fraction = Fraction(1)
    holds: bool = True

    def written(self) -> Expression:
        rule = self.pattern.build(self.items, self.number)
        return rule if self.holds else x.not_(rule)

    @property
    def rule(self) -> str:
        return text_of(self.written())


@dataclass(frozen=True)
class Blueprint:
    """`how_many` is for the joins that count."""

    statements: tuple[Statement, ...]
    join: Join = Join.ONE
    how_many: int = 1

    @property
    def rule(self) -> str:
        return text_of(self._joined(tuple(statement.written() for statement in self.statements)))

    def _joined(self, parts: tuple[Expression, ...]) -> Expression:
        if len(parts) == 1 and self.join not in TALLIES:
            return parts[0]
        match self.join:
            case Join.ALL:
                return x.And(parts)
            case Join.ANY:
                return x.Or(parts)
            case Join.IF:
                return x.implies(*parts)
            case Join.IFF:
                return x.compare(parts[0], "==", parts[1])
        return x.compare(x.call("count", x.items(parts)), TALLIES[self.join], self.how_many)


def blueprint_of(formula: Formula, layout: Layout) -> Blueprint | None:
    """The rule as the builder's sentences, if they can say it."""
    rule = _plainly_written(formula, layout)
    if whole := _statement(rule, layout):
        return Blueprint((whole,))
    join, parts, how_many = _taken_apart(rule)
    statements = tuple(filter(None, (_statement(part, layout) for part in parts)))
    return Blueprint(statements, join, how_many) if parts and len(statements) == len(parts) else None


def _plainly_written(formula: Formula, layout: Layout) -> Expression:
    """The rule with each form spelt as the builder would spell it."""

    def plain(node: Expression) -> Expression:
        if form := form_of(formula, node):
            return form.written()
        value = value_read(layout, node) if formula.value_of(node) else None
        return value_written(layout, *value) if value else node

    return x.rewritten(formula.expression, plain)


def _taken_apart(rule: Expression) -> tuple[Join, Sequence[Expression], int]:
    """What joins the rule's parts, those parts, and how many of them hold. No parts, if no join fits."""
    tallies = {relation: join for join, relation in TALLIES.items()}
    match rule:
        case x.And(parts):
            return Join.ALL, parts, 1
        case x.Or(parts):
            return Join.ANY, parts, 1
        case x.Call("implies", parts):
            return Join.IF, parts, 1
        case x.Compare(x.Call("count", [x.Items(parts)]), relation, x.Numeral(int(how_many))):
            if relation in tallies and len(parts) >= max(2, how_many):
                return tallies[relation], parts, how_many
        case x.Compare(left, "==", right):
            return Join.IFF, [left, right], 1
        case x.Compare(left, "!=", right):
            return Join.EXACTLY, [left, right], 1
    return Join.ONE, [], 1


def _statement(rule: Expression, layout: Layout) -> Statement | None:
    """Fill each pattern with the rule's items and number, until one gives the rule again."""
    if isinstance(rule, x.Not):
        inner = _statement(rule.operand, layout)
        return inner and replace(inner, holds=not inner.holds)
    items = tuple(item for _, item in mentions(rule, layout))
    numbers = [node.value for node in x.walk(rule) if isinstance(node, x.Numeral)]
    number = Fraction(numbers[0] if numbers else 1)
    for pattern in patterns_of(layout):
        if len(items) < pattern.least:
            continue
        # A sentence need not name its items in the order in which its rule does.
        fillings = [items] if MORE in pattern.parts else permutations(items[: pattern.least])
        for filling in fillings:
            if pattern.build(filling, number) == rule:
                return Statement(pattern, filling, number)
    return None
