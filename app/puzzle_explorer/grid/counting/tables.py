"""Truth tables as bitmasks: one bit for each way to give a few variables their values.

A variable's *domain* is a bitmask too, of the values that it may still take.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from math import prod
from typing import TypeAlias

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
    return tuple(value for value in range(domain.bit_length()) if domain >> value & 1)


def ways(domains: Iterable[int]) -> int:
    return prod(domain.bit_count() for domain in domains)


def union(masks: Iterable[int]) -> int:
    return reduce(operator.or_, masks, 0)


class Space:
    """Every way to give variables values from their domains. `columns` has the cases of each variable."""

    def __init__(self, domains: Domains) -> None:
        total, run = ways(domains), 1
        self.everything = (1 << total) - 1
        self.columns: list[Cases] = []
        for values in map(values_in, domains):
            period = run * len(values)
            first = int(("1" * run).zfill(period) * (total // period), 2)
            self.columns.append({value: first << index * run for index, value in enumerate(values)})
            run = period

    def narrowed(self, table: int, domains: Sequence[int]) -> Domains:
        """The domains, less each value that is in none of the table's ways within them."""
        for column, domain in zip(self.columns, domains, strict=True):
            table &= union(column[value] for value in values_in(domain))
        return tuple(sum(1 << value for value, where in column.items() if where & table) for column in self.columns)


space_of = lru_cache(maxsize=256)(Space)


def tabulate(term: Term, everything: int, given: Callable[[Term], int | None]) -> int:
    """The ways in which the term holds. `given` has the table of each variable, and may have that of other parts."""
    truths: dict[Term, int] = {}
    numbers: dict[Term, Cases] = {}

    def truth(node: Term) -> int:
        if node not in truths:
            known = given(node)
            truths[node] = work_out_truth(node) if known is None else known
        return truths[node]

    def work_out_truth(node: Term) -> int:
        match node.op:
            case "not":
                return everything ^ truth(node.args[0])
            case "or":
                return union(map(truth, node.args))
            case "and" | "named":
                return reduce(operator.and_, map(truth, node.args))
        return work_out_number(node).get(True, 0)

    def number(node: Term) -> Cases:
        if node not in numbers:
            numbers[node] = {1: truth(node), 0: everything ^ truth(node)} if node.is_truth else work_out_number(node)
        return numbers[node]

    def work_out_number(node: Term) -> Cases:
        match node.op:
            case "const":
                return {node.value: everything}
            case "cases":
                return dict(zip(node.value, map(truth, node.args), strict=True))
            case "ite":
                test, then, otherwise = node.args
                sides = ((truth(test), then), (everything ^ truth(test), otherwise))
                return _merged((value, side & where) for side, part in sides for value, where in number(part).items())
        return reduce(lambda left, right: _combined(_ARITHMETIC[node.op], left, right), map(number, node.args))

    return truth(term)


def _combined(combine: Callable[[int, int], int], left: Cases, right: Cases) -> Cases:
    return _merged((combine(a, b), x & y) for a, x in left.items() for b, y in right.items())


def _merged(options: Iterable[tuple[int, int]]) -> Cases:
    cases: Cases = defaultdict(int)
    for value, where in options:
        if where:
            cases[value] |= where
    return cases
