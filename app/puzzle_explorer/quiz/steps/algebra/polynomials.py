"""Polynomials in the answers, each standing for the equation that it is 0."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from math import gcd, prod
from typing import TypeAlias

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.tree import Expression

Monomial: TypeAlias = tuple[int, ...]
"""The slots whose numbers are multiplied together, in order."""

Polynomial: TypeAlias = Mapping[Monomial, int]

MOST_MONOMIALS = 30
HIGHEST_DEGREE = 4


def summed(*parts: tuple[int, Polynomial]) -> Polynomial:
    """The sum of the polynomials, each times its factor."""
    total: Counter[Monomial] = Counter()
    for factor, polynomial in parts:
        total.update({monomial: factor * coefficient for monomial, coefficient in polynomial.items()})
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


def product(left: Polynomial, right: Polynomial) -> Polynomial:
    return summed(*((c, {tuple(sorted(m + n)): d for n, d in right.items()}) for m, c in left.items()))


def is_plain(polynomial: Polynomial) -> bool:
    return len(polynomial) <= MOST_MONOMIALS and all(len(monomial) <= HIGHEST_DEGREE for monomial in polynomial)


def polynomial_of(term: Term) -> Polynomial | None:
    """The number as a polynomial, if it is a plain one."""
    if term.op == "const":
        return summed((term.value, {(): 1}))
    if term.op == "var":
        return {(term.value.slot,): 1}
    if term.op not in ("add", "mul") or term.degree > HIGHEST_DEGREE:
        return None
    parts = [part for part in map(polynomial_of, term.args) if part is not None]
    if len(parts) < len(term.args):
        return None
    result = product(*parts) if term.op == "mul" else summed(*((1, part) for part in parts))
    return result if is_plain(result) else None


def equation_of(term: Term) -> Polynomial | None:
    """The condition as an equation, if it is a plain one."""
    if term.op != "eq" or term.args[0].is_truth:
        return None
    left, right = map(polynomial_of, term.args)
    return None if left is None or right is None else lowest(summed((1, left), (-1, right)))


def value_asked(condition: Term) -> tuple[int, int] | None:
    """For a condition that one answer is one number: the slot and the number."""
    equation = equation_of(condition) or {}
    index = min(unknowns(equation), default=-1)
    if equation.get((index,)) != 1 or not set(equation) <= {(index,), ()}:
        return None
    return index, -equation.get((), 0)


def lowest(equation: Polynomial) -> Polynomial:
    """The equation in lowest terms, with its first monomial positive."""
    order = sorted(equation, key=lambda monomial: (not monomial, monomial))
    divisor = gcd(*equation.values()) * (-1 if order and equation[order[0]] < 0 else 1)
    return {monomial: equation[monomial] // divisor for monomial in order}


def unknowns(equation: Polynomial) -> set[int]:
    return {index for monomial in equation for index in monomial}


def shortened(equation: Polynomial, others: Sequence[Polynomial]) -> tuple[Polynomial, list[int]]:
    """The equation less whatever multiples of the others make it shorter, and the positions of those used."""
    used: list[int] = []
    while True:
        options = [
            (lowest(summed((other[monomial], equation), (-equation[monomial], other))), position)
            for position, other in enumerate(others)
            for monomial in other
            if monomial in equation
        ]
        best = min(options, key=lambda option: len(option[0]), default=None)
        if not best or len(best[0]) >= len(equation):
            return equation, used
        equation = best[0]
        used.append(best[1])


def _put_in(equation: Polynomial, index: int, source: Polynomial) -> Polynomial:
    """The equation without one unknown, which `source` has just once, and by itself."""
    weight = source[index,]
    rest = {monomial: -coefficient for monomial, coefficient in source.items() if monomial != (index,)}
    highest = max((monomial.count(index) for monomial in equation), default=0)
    parts = []
    for monomial, coefficient in equation.items():
        power, others = monomial.count(index), tuple(k for k in monomial if k != index)
        start: Polynomial = {others: coefficient}
        parts.append((weight ** (highest - power), reduce(product, [rest] * power, start)))
    return lowest(summed(*parts))


def combined(equations: Iterable[Polynomial], spared: Iterable[int]) -> Polynomial | None:
    """The one equation that is left when each in turn is solved for an unknown and put into the rest."""
    left, kept = list(equations), set(spared)
    while len(left) > 1:
        options = [option for option in _eliminations(left, kept) if all(map(is_plain, option))]
        if not options:
            return None
        left = min(options, key=_length)
    return left[0] if left and left[0] else None


def _eliminations(equations: Sequence[Polynomial], kept: set[int]) -> Iterator[list[Polynomial]]:
    """Each way to solve one equation for an unknown that another has too, and put that into the others."""
    for source in equations:
        others = [other for other in equations if other is not source]
        for index in sorted(unknowns(source) - kept):
            stands_alone = [monomial for monomial in source if index in monomial] == [(index,)]
            if stands_alone and any(index in unknowns(other) for other in others):
                yield [_put_in(other, index, source) for other in others]


def _length(equations: Sequence[Polynomial]) -> int:
    return sum(len(monomial) + 1 for equation in equations for monomial in equation)


def with_numbers(polynomial: Polynomial, numbers: Mapping[int, int]) -> Polynomial:
    """The polynomial with numbers in place of some unknowns."""
    return summed(
        *(
            (c * prod(numbers.get(index, 1) for index in m), {tuple(k for k in m if k not in numbers): 1})
            for m, c in polynomial.items()
        )
    )


def sum_of(polynomial: Polynomial, name: Callable[[int], str]) -> str:
    """'h * h - 5 * h + 1', highest degree first."""
    return text_of(_sum(polynomial, name))


def _sum(polynomial: Polynomial, name: Callable[[int], str]) -> Expression:
    if not polynomial:
        return x.of(0)
    (leading, factor), *others = sorted(polynomial.items(), key=lambda entry: -len(entry[0]))
    total = _product(factor, [*map(name, leading)])
    for monomial, factor in others:
        total = x.arithmetic(total, "+" if factor > 0 else "-", _product(abs(factor), [*map(name, monomial)]))
    return total


def _product(factor: int, names: list[str]) -> Expression:
    unknowns: list[Expression] = [*map(x.Name, names)]
    product = x.of(factor)
    if abs(factor) == 1 and unknowns:
        product = unknowns.pop(0) if factor > 0 else x.Signed("-", unknowns.pop(0))
    for unknown in unknowns:
        product = x.arithmetic(product, "*", unknown)
    return product


def tree_of(equation: Polynomial, name: Callable[[int], str]) -> Expression:
    """'a == 6 * f': as few minus signs as may be, and a lone product on the left."""
    left = {monomial: c for monomial, c in equation.items() if c > 0}
    if len(left) == len(equation) and () in left and len(left) > 1:
        del left[()]
    elif len(left) == len(equation) == 2 and max(map(len, left)) == 1:
        left.popitem()
    right = {monomial: -c for monomial, c in equation.items() if monomial not in left}
    if len(right) == 1 < len(left) and () not in right:
        left, right = right, left
    return x.compare(_sum(left, name), "==", _sum(right, name))
