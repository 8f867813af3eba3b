"""A rule as clauses over its own variables, with no helper variables, so that every inference can be shown."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb
from typing import TypeAlias

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.results import Fact

Clauses: TypeAlias = list[frozenset[Fact]]

MAX_CLAUSES = 3_000


class _TooLarge(Exception):
    pass


def clauses_of(term: Term) -> Clauses | None:
    """Clauses that say the same as the term; None if it does arithmetic, or they would be too many."""
    try:
        return _Expansion().clauses(term, True)
    except _TooLarge:
        return None


class _Expansion:
    def __init__(self) -> None:
        self._effort = 0

    def _spend(self, amount: int) -> None:
        self._effort += amount
        if self._effort > 10 * MAX_CLAUSES or amount > MAX_CLAUSES:
            raise _TooLarge

    def clauses(self, term: Term, holds: bool) -> Clauses:
        self._spend(1)
        match term.op:
            case "var":
                return [frozenset([Fact(term.value, holds)])]
            case "const":
                return [] if term.value == holds else [frozenset()]
            case "not":
                return self.clauses(term.args[0], not holds)
            case "named":
                return self.clauses(term.args[0] if holds else term.value.statement(False), True)
            case "and" | "or":
                parts = [self.clauses(arg, holds) for arg in term.args]
                return _every(parts) if (term.op == "and") == holds else self._some(parts)
            case "eq" if term.args[0].is_truth:
                return self._alike(term.args[0], term.args[1], holds)
        return self._counting(term, holds)

    def _alike(self, left: Term, right: Term, holds: bool) -> Clauses:
        """Two truths are equal or, unless `holds`, unequal."""
        sides = ([self.clauses(left, not value), self.clauses(right, value == holds)] for value in (True, False))
        return _every(map(self._some, sides))

    def _some(self, parts: Sequence[Clauses]) -> Clauses:
        """At least one part holds, by distributing "or" over "and"."""
        if all(len(part) == 1 for part in parts):
            whole = frozenset().union(*(part[0] for part in parts))
            return [] if _is_trivial(whole) else [whole]
        result: Clauses = [frozenset()]
        for part in parts:
            self._spend(len(result) * len(part))
            result = [both for both in dict.fromkeys(a | b for a in result for b in part) if not _is_trivial(both)]
        return result

    def _counting(self, term: Term, holds: bool) -> Clauses:
        """A count of conditions compared with a constant."""
        conditions = _only_count(term).args

        def passes(number: int) -> bool:
            left, right = (_with_count(side, number) for side in term.args)
            return (left == right if term.op == "eq" else left <= right) == holds

        allowed = [number for number in range(len(conditions) + 1) if passes(number)]
        if not allowed:
            return [frozenset()]
        parts = [self._at_most(conditions, True, allowed[-1]), self._at_least(conditions, allowed[0])]
        for gap in set(range(allowed[0], allowed[-1])) - set(allowed):
            parts.append(self._some([self._at_most(conditions, True, gap - 1), self._at_least(conditions, gap + 1)]))
        return _every(parts)

    def _at_least(self, conditions: Sequence[Term], number: int) -> Clauses:
        return self._at_most(conditions, False, len(conditions) - number)

    def _at_most(self, conditions: Sequence[Term], value: bool, number: int) -> Clauses:
        self._spend(comb(len(conditions), number + 1))
        opposites = [self.clauses(condition, not value) for condition in conditions]
        return _every(map(self._some, combinations(opposites, number + 1)))


def _only_count(comparison: Term) -> Term:
    summands = [node for side in comparison.args for node in (side.args if side.op == "add" else (side,))]
    unknown = [node for node in summands if node.op != "const"]
    if len(unknown) != 1 or unknown[0].op != "count":
        raise _TooLarge
    return unknown[0]


def _with_count(side: t.Term, number: int) -> int:
    if side.op == "add":
        return sum(_with_count(part, number) for part in side.args)
    return number if side.op == "count" else int(side.value)


def _every(parts: Iterable[Clauses]) -> Clauses:
    return list(dict.fromkeys(clause for part in parts for clause in part))


def _is_trivial(clause: frozenset[Fact]) -> bool:
    return len({fact.cell for fact in clause}) < len(clause)
