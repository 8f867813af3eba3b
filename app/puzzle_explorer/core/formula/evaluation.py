"""The value of a term: exactly, given every variable, or as an interval, given what is known of them."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from puzzle_explorer.core.formula import intervals
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval
from puzzle_explorer.core.formula.terms import Key, Term, quotient, remainder

Valuation: TypeAlias = Callable[[Key], int]
"""The value of each variable; a truth is `True` or `False`."""

# Each takes its arguments one by one, so "and" and "or" stop at the first that decides.
_EXACT: Mapping[str, Callable[[Iterator[int]], int]] = {
    "or": any,
    "and": all,
    "named": all,
    "not": lambda args: not next(args),
    "eq": lambda args: operator.eq(*args),
    "le": lambda args: operator.le(*args),
    "count": sum,
    "add": sum,
    "mul": lambda args: operator.mul(*args),
    "div": lambda args: quotient(*args),
    "mod": lambda args: remainder(*args),
}
_ESTIMATED: Mapping[str, Callable[[Iterator[Interval]], Interval]] = {
    "or": lambda args: _connected(args, decisive=YES, neutral=NO),
    "and": lambda args: _connected(args, decisive=NO, neutral=YES),
    "named": next,
    "not": lambda args: _opposite(next(args)),
    "eq": lambda args: intervals.equal(*args),
    "le": lambda args: intervals.at_most(*args),
    "count": intervals.add,
    "add": intervals.add,
    "mul": lambda args: intervals.multiply(*args),
    "div": lambda args: intervals.divide(*args),
    "mod": lambda args: intervals.modulo(*args),
}


def evaluate(term: Term, valuation: Valuation) -> int:
    """The term's value. This does no solving, so it can check what the solvers say."""
    return _Evaluation(valuation).value(term)


def estimate(term: Term, known: Callable[[Term], Interval]) -> Interval:
    """An interval that holds the term's value, given one for each variable (`variable.span` if nothing is known)."""
    return _Estimate(known).span(term)


# Classes, since nested functions that call each other would leave a cycle for the collector at every use.


class _Evaluation:
    def __init__(self, valuation: Valuation) -> None:
        self._valuation = valuation
        self._seen: dict[Term, int] = {}

    def value(self, node: Term) -> int:
        if node.op == "var":
            return self._valuation(node.value)
        if node not in self._seen:
            self._seen[node] = self._work_out(node)
        return self._seen[node]

    def _work_out(self, node: Term) -> int:
        args = map(self.value, node.args)
        if operation := _EXACT.get(node.op):
            return operation(args)
        if node.op == "ite":
            _, then, otherwise = node.args
            return self.value(then if next(args) else otherwise)
        if node.op == "cases":
            return next((number for holds, number in zip(args, node.value, strict=True) if holds), 0)
        fixed: int = node.value
        return fixed


class _Estimate:
    def __init__(self, known: Callable[[Term], Interval]) -> None:
        self._known = known
        self._seen: dict[Term, Interval] = {}

    def span(self, node: Term) -> Interval:
        if node not in self._seen:
            self._seen[node] = self._known(node) if node.op == "var" else self._work_out(node)
        return self._seen[node]

    def _work_out(self, node: Term) -> Interval:
        args = map(self.span, node.args)
        if operation := _ESTIMATED.get(node.op):
            return operation(args)
        if node.op == "ite":
            _, then, otherwise = node.args
            condition = next(args)
            if condition == EITHER:
                return intervals.hull(args)
            return self.span(then if condition == YES else otherwise)
        if node.op == "cases":
            return _of_cases(list(zip(args, node.value, strict=True)))
        return int(node.value), int(node.value)


def _connected(parts: Iterator[Interval], decisive: Interval, neutral: Interval) -> Interval:
    result = neutral
    for part in parts:
        if part == decisive:
            return decisive
        if part != neutral:
            result = EITHER
    return result


def _opposite(truth: Interval) -> Interval:
    low, high = truth
    return 1 - high, 1 - low


def _of_cases(cases: list[tuple[Interval, int]]) -> Interval:
    sure = [number for guard, number in cases if guard == YES]
    possible = [number for guard, number in cases if guard != NO]
    numbers = sure or possible or [number for _, number in cases]
    return min(numbers), max(numbers)
