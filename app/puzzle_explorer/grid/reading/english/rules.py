"""Builds the formulas that clues are read as."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from puzzle_explorer.core.formula.parser import quoted


class Item(NamedTuple):
    """An item by its place in the puzzle's lists, and as a formula names it."""

    category: int
    position: int
    name: str

    def __str__(self) -> str:
        return quoted(self.name)


class Rule(NamedTuple):
    """A formula. One with an outermost `operator` needs brackets inside another.

    An `absurd` one equates two items of one list. A `circular` one is about an item and itself, so its opposite is
    absurd too. `rows` are the sets of items that it puts together outright."""

    text: str
    operator: str = ""
    absurd: bool = False
    circular: bool = False
    rows: tuple[frozenset[Item], ...] = ()

    def __str__(self) -> str:
        return f"({self.text})" if self.operator else self.text


ALWAYS = Rule("true")


def number(value: Fraction) -> str:
    decimal = Decimal(value.numerator) / value.denominator
    return f"{decimal:f}" if decimal == value else f"({value.numerator} / {value.denominator})"


def call(function: str, *arguments: object) -> Rule:
    """A call with those of the arguments that are not empty."""
    return Rule(f"{function}({', '.join(text for argument in arguments if (text := str(argument)))})")


def same(a: Item, *others: Item) -> Rule:
    items = {a, *others}
    return call("same", a, *others)._replace(
        absurd=len({item.category for item in items}) <= len(others), circular=a in others, rows=(frozenset(items),)
    )


def differ(items: Sequence[Item]) -> Rule:
    return call("differ", *items)._replace(absurd=len(set(items)) < len(items))


def either(a: Item, others: Sequence[Item]) -> Rule:
    return call("either", a, *others)._replace(absurd=any(same(a, other).absurd for other in others))


def matched(left: Sequence[Item], right: Sequence[Item]) -> Rule:
    """The items on the left go with those on the right, one each, in some order."""
    if len(left) > 2:
        return all_of([differ(left), *(either(item, right) for item in left)])
    absurd = any(same(a, b).absurd for a in left for b in right)
    return call("pairs", *(f"[{a}, {b}]" for a, b in (left, right)))._replace(absurd=absurd)


def negated(rule: Rule) -> Rule:
    if rule.text.startswith("not before(") and not rule.operator:
        return Rule(rule.text.removeprefix("not "), absurd=rule.absurd)
    return Rule(f"not {rule}", absurd=rule.circular)


def joined(operator: str, rules: Iterable[Rule]) -> Rule:
    parts = list(dict.fromkeys(rules))
    if len(parts) == 1:
        return parts[0]
    logical = operator in ("and", "or")

    def text(part: Rule) -> str:
        if logical:
            return part.text if part.operator in (operator, "==") else str(part)
        return f"({part.text})" if part.text.startswith("not ") else str(part)

    rows = _merged(row for part in parts for row in part.rows) if operator == "and" else ()
    crowded = any(len({item.category for item in row}) < len(row) for row in rows)
    absurd = crowded or any(part.absurd for part in parts)
    return Rule(f" {operator} ".join(map(text, parts)), operator, absurd, rows=rows)


def _merged(rows: Iterable[frozenset[Item]]) -> tuple[frozenset[Item], ...]:
    """The rows, with those that share an item as one."""
    merged: list[frozenset[Item]] = []
    for row in rows:
        merged = [*(each for each in merged if not each & row), row.union(*(each for each in merged if each & row))]
    return tuple(merged)


def all_of(rules: Iterable[Rule]) -> Rule:
    return joined("and", rules)


def any_of(rules: Iterable[Rule]) -> Rule:
    return joined("or", rules)


def one_of(rules: Sequence[Rule]) -> Rule:
    if len(set(rules)) == len(rules) == 2:
        return joined("!=", rules)
    return counted(rules, "==", Fraction(1))


def counted(rules: Sequence[Rule], bound: str, amount: Fraction) -> Rule:
    listed = ", ".join(rule.text for rule in rules)
    return Rule(f"count([{listed}]) {bound} {number(amount)}", "==", any(rule.absurd for rule in rules))


def implies(condition: Rule, result: Rule) -> Rule:
    return call("implies", condition.text, result.text)._replace(absurd=condition.absurd or result.absurd)
