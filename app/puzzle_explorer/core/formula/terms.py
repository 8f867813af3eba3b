"""Terms: the small, total language that every formula is lowered to.

A term is a truth or a whole number, never undefined and never a fraction: `values.py` builds those out of terms.
Terms are made only by the functions here, which fold what is already decided. They compare by identity.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Any, Literal, Protocol

from puzzle_explorer.core.formula import intervals
from puzzle_explorer.core.formula.intervals import EVERYTHING, Interval
from puzzle_explorer.core.formula.term_graph import Key as Key
from puzzle_explorer.core.formula.term_graph import Term as Term
from puzzle_explorer.core.formula.term_graph import nodes as nodes
from puzzle_explorer.core.formula.term_graph import renamed as renamed
from puzzle_explorer.core.formula.term_graph import variables as variables

MAX_CASE_PAIRS = 1_000
MAX_SPELT_OUT = 100


class Named(Protocol):
    """A condition that can state both itself and its opposite as clauses, which deduction needs."""

    def statement(self, holds: bool) -> Term: ...


TRUE, FALSE = Term("const", value=True), Term("const", value=False)


def truth(value: bool) -> Term:
    return TRUE if value else FALSE


def constant(value: int) -> Term:
    return Term("const", value=value, span=(value, value))


ZERO, ONE = constant(0), constant(1)


@lru_cache(maxsize=30_000, typed=True)
def boolean(key: Key) -> Term:
    return Term("var", value=key)


def integer(key: Key, span: Interval = EVERYTHING) -> Term:
    """A whole-number variable. The solver holds it within `span`."""
    return Term("var", value=key, span=span, degree=1)


class _NamedTerm(Term):
    """Its one argument is spelt out when it is first wanted, since the fastest engines need only the condition."""

    __slots__ = ()

    def __init__(self, condition: Named) -> None:
        super().__init__("named", value=condition)
        del self.args

    def __getattr__(self, name: str) -> tuple[Term]:
        if name != "args":
            raise AttributeError(name)
        statement = (self.value.statement(True),)
        self.args = statement
        return statement


def named(condition: Named) -> Term:
    return _NamedTerm(condition)


def not_(term: Term) -> Term:
    if term.op == "const":
        return truth(not term.value)
    return term.args[0] if term.op == "not" else Term("not", (term,))


def _connect(op: Literal["and", "or"], terms: Iterable[Term], neutral: Term) -> Term:
    parts: list[Term] = []
    for term in terms:
        if term.op == op:
            parts += term.args
        elif term.op != "const":
            parts.append(term)
        elif term is not neutral:
            return term
    return Term(op, tuple(parts)) if len(parts) > 1 else parts[0] if parts else neutral


def all_of(terms: Iterable[Term]) -> Term:
    return _connect("and", terms, TRUE)


def any_of(terms: Iterable[Term]) -> Term:
    return _connect("or", terms, FALSE)


def and_(*terms: Term) -> Term:
    return all_of(terms)


def or_(*terms: Term) -> Term:
    return any_of(terms)


def implies(premise: Term, conclusion: Term) -> Term:
    return or_(not_(premise), conclusion)


def iff(left: Term, right: Term) -> Term:
    for fixed, other in ((left, right), (right, left)):
        if fixed.op == "const":
            return other if fixed.value else not_(other)
    return Term("eq", (left, right))


def count(conditions: Iterable[Term]) -> Term:
    """How many of the conditions hold."""
    every = list(conditions)
    open_ones = tuple(c for c in every if c.op != "const")
    sure = constant(sum(c is TRUE for c in every))
    return add(Term("count", open_ones, span=(0, len(open_ones))), sure) if open_ones else sure


def exactly_one(conditions: Iterable[Term]) -> Term:
    return equal(count(conditions), ONE)


def at_most_one(conditions: Iterable[Term]) -> Term:
    return at_most(count(conditions), ONE)


def cases(options: Iterable[tuple[Term, int]]) -> Term:
    """The number whose guard holds. The kind's own rules must make exactly one guard hold."""
    guards: dict[int, list[Term]] = defaultdict(list)
    for guard, number in options:
        if guard is TRUE:
            return constant(number)
        if guard is not FALSE:
            guards[number].append(guard)
    if len(guards) < 2:
        return constant(next(iter(guards), 0))
    return Term("cases", tuple(map(any_of, guards.values())), tuple(guards), span=(min(guards), max(guards)))


def options_of(term: Term) -> list[tuple[Term, int]]:
    """The guards and numbers of a constant or of `cases`; nothing for any other term."""
    if term.op == "const":
        return [(TRUE, term.value)]
    return list(zip(term.args, term.value, strict=True)) if term.op == "cases" else []


def choose(condition: Term, then: Term, otherwise: Term) -> Term:
    """One of two numbers."""
    if condition.op == "const":
        return then if condition.value else otherwise
    if (first := options_of(then)) and (second := options_of(otherwise)):
        sides = ((condition, first), (not_(condition), second))
        return cases((and_(side, guard), number) for side, options in sides for guard, number in options)
    span = intervals.hull([then.span, otherwise.span])
    return Term("ite", (condition, then, otherwise), span=span, degree=max(then.degree, otherwise.degree))


def _are_few_cases(left: Term, right: Term) -> bool:
    """Whether both are known case by case, in few enough pairs to go through."""
    if not {left.op, right.op} <= {"const", "cases"}:
        return False
    return len(left.args) * len(right.args) <= MAX_CASE_PAIRS


def _case_by_case(combine: Callable[[int, int], int], left: Term, right: Term) -> Term:
    return cases((and_(g, h), combine(a, b)) for g, a in options_of(left) for h, b in options_of(right))


def add(*terms: Term) -> Term:
    parts, fixed = _addends(terms)
    if len(parts) == 2 and _are_few_cases(*parts):
        parts = [_case_by_case(operator.add, *parts)]
    if not parts:
        return fixed
    if not fixed.value:
        return _sum(parts)
    if len(parts) == 1 and _are_few_cases(parts[0], fixed):
        return _case_by_case(operator.add, parts[0], fixed)
    return _sum([*parts, fixed])


def _addends(terms: Iterable[Term]) -> tuple[list[Term], Term]:
    """The open parts of the terms, with sums taken apart, and the total of the fixed ones."""
    flat: list[Term] = []
    for term in terms:
        flat += term.args if term.op == "add" else [term]
    fixed = sum(part.value for part in flat if part.op == "const")
    return [part for part in flat if part.op != "const"], constant(fixed)


def _sum(parts: Sequence[Term]) -> Term:
    if len(parts) == 1:
        return parts[0]
    span = intervals.add(part.span for part in parts)
    return Term("add", tuple(parts), span=span, degree=max(part.degree for part in parts))


def multiply(left: Term, right: Term) -> Term:
    if _are_few_cases(left, right):
        return _case_by_case(operator.mul, left, right)
    for factor, other in ((left, right), (right, left)):
        if factor.op == "const" and factor.value in (0, 1):
            return other if factor.value else ZERO
    if right.op == "const":
        left, right = right, left
    span = intervals.multiply(left.span, right.span)
    return Term("mul", (left, right), span=span, degree=left.degree + right.degree)


def negate(term: Term) -> Term:
    return multiply(constant(-1), term)


def quotient(top: int, bottom: int) -> int:
    """Division as SMT-LIB has it, leaving a remainder that is never negative. By 0 it gives 0."""
    return (top - remainder(top, bottom)) // bottom if bottom else 0


def remainder(top: int, bottom: int) -> int:
    return top % abs(bottom) if bottom else 0


def _spelt_out(number: Term) -> Term:
    """A variable with a short range as its cases, which z3 divides far faster."""
    low, high = number.span
    if number.op != "var" or high - low >= MAX_SPELT_OUT:
        return number
    return cases((equal(number, constant(k)), k) for k in range(int(low), int(high) + 1))


def divide(top: Term, bottom: Term) -> Term:
    """The whole quotient. Callers mask it where `bottom` is 0."""
    if _are_few_cases(spelt := _spelt_out(top), bottom):
        return _case_by_case(quotient, spelt, bottom)
    return Term("div", (top, bottom), span=intervals.divide(top.span, bottom.span), degree=max(top.degree, 1))


def modulo(top: Term, bottom: Term) -> Term:
    """The remainder. Callers mask it where `bottom` is 0."""
    if _are_few_cases(spelt := _spelt_out(top), bottom):
        return _case_by_case(remainder, spelt, bottom)
    return Term("mod", (top, bottom), span=intervals.modulo(top.span, bottom.span), degree=max(top.degree, 1))


@dataclass(frozen=True)
class Relation:
    """Two numbers known case by case that pass a test. Each case of either needs a partner in the other."""

    left: Sequence[tuple[Term, Any]]
    right: Sequence[tuple[Term, Any]]
    test: Callable[[Any, Any], bool]

    def statement(self, holds: bool) -> Term:
        fits = [[self.test(a, b) == holds for _, b in self.right] for _, a in self.left]
        sides = ((self.left, self.right, fits), (self.right, self.left, list(zip(*fits, strict=True))))
        return all_of(
            or_(not_(guard), *(partner for (partner, _), fit in zip(others, row, strict=True) if fit))
            for these, others, table in sides
            for (guard, _), row in zip(these, table, strict=True)
            if not all(row)
        )


def _compare(op: Literal["eq", "le"], left: Term, right: Term) -> Term:
    low, high = (intervals.equal if op == "eq" else intervals.at_most)(left.span, right.span)
    if low == high or left is right:
        return truth(bool(high))
    test = operator.eq if op == "eq" else operator.le
    if not _are_few_cases(left, right):
        return Term(op, (left, right))
    if left.op == right.op:
        return named(Relation(options_of(left), options_of(right), test))
    pairs = [(and_(g, h), test(a, b)) for g, a in options_of(left) for h, b in options_of(right)]
    return _split([guard for guard, passes in pairs if passes], [guard for guard, passes in pairs if not passes])


def _split(passing: Sequence[Term], failing: Sequence[Term]) -> Term:
    return any_of(passing) if len(passing) < 2 else named(Split(any_of(passing), any_of(failing)))


@dataclass(frozen=True)
class Split:
    """The cases of one number, split into those that pass a test and those that fail it."""

    passing: Term
    failing: Term

    def statement(self, holds: bool) -> Term:
        return not_(self.failing if holds else self.passing)


def equal(left: Term, right: Term) -> Term:
    return _compare("eq", left, right)


def at_most(left: Term, right: Term) -> Term:
    return _compare("le", left, right)


def less(left: Term, right: Term) -> Term:
    return not_(at_most(right, left))


def within(number: Term, span: Interval) -> Term:
    low, high = span
    return and_(
        TRUE if low == -inf else at_most(constant(int(low)), number),
        TRUE if high == inf else at_most(number, constant(int(high))),
    )
