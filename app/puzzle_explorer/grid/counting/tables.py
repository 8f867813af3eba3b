"""Truth tables as bitmasks: one bit for each way to give a few variables their values.

A variable's *domain* is a bitmask too, of the values that it may still take.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial, reduce
from math import prod
from typing import TypeAlias

from puzzle_explorer.core.bits import bits, first_bits, union
from puzzle_explorer.core.formula.terms import Term, quotient, remainder

Domains: TypeAlias = tuple[int, ...]
Cases: TypeAlias = dict[int, int]
"""For each value, the ways in which something has it."""

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "count": operator.add,
    "mul": operator.mul,
    "div": quotient,
    "mod": remainder,
    "eq": operator.eq,
    "le": operator.le,
}


@lru_cache(maxsize=1 << 15)
def values_in(domain: int) -> tuple[int, ...]:
    return tuple(bits(domain))


def ways(domains: Iterable[int]) -> int:
    return prod(domain.bit_count() for domain in domains)


class Space:
    """Every way to give variables values from their domains. `columns` has the cases of each variable."""

    def __init__(self, domains: Domains) -> None:
        total, run = ways(domains), 1
        self.everything = first_bits(total)
        self.columns: list[Cases] = []
        for values in map(values_in, domains):
            period = run * len(values)
            # Like a digit of a counter, the variable keeps each value for a run of ways, again and again.
            first = int(("1" * run).zfill(period) * (total // period), 2)
            self.columns.append({value: first << (index * run) for index, value in enumerate(values)})
            run = period

    def narrowed(self, table: int, domains: Sequence[int]) -> Domains:
        """The domains, less each value that is in none of the table's ways within them."""
        for column, domain in zip(self.columns, domains, strict=True):
            table &= union(column[value] for value in values_in(domain))
        return tuple(sum(1 << value for value, where in column.items() if where & table) for column in self.columns)


space_of = lru_cache(maxsize=256)(Space)


def tabulate(term: Term, everything: int, given: Callable[[Term], int | None]) -> int:
    """The ways in which the term holds. `given` has the table of each variable, and may have that of other parts."""
    return _Tabulator(everything, given).truth(term)


class _Tabulator:
    """Works out each node's table once."""

    def __init__(self, everything: int, given: Callable[[Term], int | None]) -> None:
        self._everything, self._given = everything, given
        self._truths: dict[Term, int] = {}
        self._numbers: dict[Term, Cases] = {}

    def truth(self, node: Term) -> int:
        if node not in self._truths:
            known = self._given(node)
            self._truths[node] = self._work_out_truth(node) if known is None else known
        return self._truths[node]

    def _falsehood(self, node: Term) -> int:
        return self._everything ^ self.truth(node)

    def _number(self, node: Term) -> Cases:
        if node.is_truth:
            return {1: self.truth(node), 0: self._falsehood(node)}
        if node not in self._numbers:
            self._numbers[node] = self._work_out_number(node)
        return self._numbers[node]

    def _work_out_truth(self, node: Term) -> int:
        match node.op:
            case "not":
                return self._falsehood(node.args[0])
            case "or":
                return union(map(self.truth, node.args))
            case "and" | "named":
                return reduce(operator.and_, map(self.truth, node.args))
        return self._work_out_number(node).get(True, 0)

    def _work_out_number(self, node: Term) -> Cases:
        match node.op:
            case "const":
                return {node.value: self._everything}
            case "cases":
                return dict(zip(node.value, map(self.truth, node.args), strict=True))
            case "ite":
                test, then, otherwise = node.args
                sides = ((self.truth(test), self._number(then)), (self._falsehood(test), self._number(otherwise)))
                return _merged((value, side & where) for side, cases in sides for value, where in cases.items())
        return reduce(partial(_combined, _ARITHMETIC[node.op]), map(self._number, node.args))


def _combined(combine: Callable[[int, int], int], left: Cases, right: Cases) -> Cases:
    return _merged((combine(a, b), x & y) for a, x in left.items() for b, y in right.items())


def _merged(options: Iterable[tuple[int, int]]) -> Cases:
    cases: Cases = defaultdict(int)
    for value, where in options:
        if where:
            cases[value] |= where
    return cases
