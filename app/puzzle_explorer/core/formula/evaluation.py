"""The value of a term: exactly, given every variable, or as an interval, given what is known of them."""

from collections.abc import Callable
from typing import TypeAlias

from puzzle_explorer.core.formula import intervals
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval
from puzzle_explorer.core.formula.terms import Key, Term, quotient, remainder

Valuation: TypeAlias = Callable[[Key], int]
"""The value of each variable; a truth is `True` or `False`."""


def evaluate(term: Term, valuation: Valuation) -> int:
    """The term's value. This does no solving, so it can check what the solvers say."""
    seen: dict[Term, int] = {}

    def value(node: Term) -> int:
        if node.op == "var":
            return valuation(node.value)
        if node not in seen:
            seen[node] = work_out(node)
        return seen[node]

    def work_out(node: Term) -> int:
        args = map(value, node.args)
        match node.op:
            case "or":
                return any(args)
            case "not":
                return not next(args)
            case "and" | "named":
                return all(args)
            case "eq":
                return next(args) == next(args)
            case "le":
                return next(args) <= next(args)
            case "ite":
                return value(node.args[1 if next(args) else 2])
            case "count" | "add":
                return sum(args)
            case "cases":
                return next((number for holds, number in zip(args, node.value, strict=True) if holds), 0)
            case "mul":
                return next(args) * next(args)
            case "div":
                return quotient(*args)
            case "mod":
                return remainder(*args)
        fixed: int = node.value
        return fixed

    return value(term)


def estimate(term: Term, known: Callable[[Term], Interval]) -> Interval:
    """An interval that holds the term's value, given one for each variable (`variable.span` if nothing is known)."""
    seen: dict[Term, Interval] = {}

    def span(node: Term) -> Interval:
        if node not in seen:
            seen[node] = known(node) if node.op == "var" else work_out(node)
        return seen[node]

    def connect(node: Term, decisive: Interval, neutral: Interval) -> Interval:
        result = neutral
        for part in map(span, node.args):
            if part == decisive:
                return decisive
            result = EITHER if part != neutral else result
        return result

    def work_out(node: Term) -> Interval:
        args = map(span, node.args)
        match node.op:
            case "or":
                return connect(node, YES, NO)
            case "and" | "named":
                return connect(node, NO, YES)
            case "not":
                low, high = next(args)
                return 1 - high, 1 - low
            case "eq":
                return intervals.equal(*args)
            case "le":
                return intervals.at_most(*args)
            case "ite":
                condition = next(args)
                return intervals.hull(args) if condition == EITHER else span(node.args[1 if condition == YES else 2])
            case "count" | "add":
                return intervals.add(args)
            case "cases":
                guards = list(zip(args, node.value, strict=True))
                numbers = [n for g, n in guards if g == YES] or [n for g, n in guards if g != NO] or node.value
                return min(numbers), max(numbers)
            case "mul":
                return intervals.multiply(*args)
            case "div":
                return intervals.divide(*args)
            case "mod":
                return intervals.modulo(*args)
        return int(node.value), int(node.value)

    return span(term)
