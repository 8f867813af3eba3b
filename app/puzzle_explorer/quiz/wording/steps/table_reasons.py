"""Why a short table tells all: the values between its rows are not whole, and those beyond them are larger."""

from collections.abc import Callable
from fractions import Fraction
from math import inf, lcm, prod
from typing import NamedTuple

from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import typeset
from puzzle_explorer.quiz.possible import Possible
from puzzle_explorer.quiz.steps.algebra.polynomials import Polynomial
from puzzle_explorer.quiz.steps.algebra.tables import FARTHEST_TRIED, Family, Table


def why_whole(family: Family, name: Callable[[int], str]) -> list[str]:
    """Why the table skips values of the lead, if it does."""
    divided = [follower for follower in family.followers if follower.factor > 1]
    if all(map(family.is_whole, range(FARTHEST_TRIED))):
        return []
    lead, factor, slot = name(family.lead), divided[0].factor, divided[0].slot
    primes = _prime_factors(factor)
    is_square = all(family.values(number)[slot] * factor == number * number for number in range(-2, 3))
    if len(divided) == 1 and is_square and prod(primes) == factor:
        each = f"{listed(primes)} {'are primes' if primes[1:] else 'is a prime'}"
        return [
            f"So {lead} × {lead} is a multiple of {factor}.",
            f"Then so is {lead}, because {each}, and a prime that divides {lead} × {lead} must divide {lead}.",
        ]
    period = prod(follower.factor for follower in divided)
    fitting = [number for number in range(1, period + 1) if family.is_whole(number)]
    whole = listed(name(follower.slot) for follower in divided)
    return [
        f"Of {lead} = 1 to {period}, only {listed(fitting, 'or')} makes {whole} whole.",
        f"Adding {period} to {lead} changes no remainder, so that pattern repeats in both directions.",
    ]


def _prime_factors(number: int) -> list[int]:
    primes, divisor = [], 2
    while divisor * divisor <= number:
        if number % divisor == 0:
            primes.append(divisor)
        while number % divisor == 0:
            number //= divisor
        divisor += 1
    return [*primes, number] if number > 1 else primes


class Shape(NamedTuple):
    """A quadratic in the lead, as a product plus a `constant`. The `second` factor is 0 where the lead is `zero`."""

    words: str
    second: str
    zero: Fraction
    constant: Fraction


def _shape(family: Family, quadratic: Polynomial, at_zero: Fraction, lead: str) -> Shape:
    slope, curve = family.shape(quadratic)
    square = curve / 2
    divisor = lcm(square.denominator, slope.denominator)
    over = f" ÷ {divisor}" if divisor > 1 else ""
    if not square:
        times = lead if slope * divisor == 1 else f"{slope * divisor} × {lead}"
        return Shape(times + over + _added(at_zero), "", Fraction(0), at_zero)
    times = lead if square * divisor == 1 else f"{square * divisor} × {lead}"
    second = times + _added(slope * divisor)
    product = f"{lead} × ({second})" if slope else f"{times} × {lead}"
    return Shape(product + over + _added(at_zero), second, -slope / square, at_zero)


def shape_of(table: Table, lead: str) -> Shape:
    (slope, curve), (number, value) = table.family.shape(table.part), next(iter(table.rows.items()))
    return _shape(table.family, table.part, value - curve / 2 * number * number - slope * number, lead)


def follower_words(family: Family, index: int, lead: str) -> str:
    """'h × h ÷ 6'. It is part of a quadratic, so it is at most one itself."""
    return _shape(family, {(index,): 1}, Fraction(family.values(0)[index]), lead).words


def why_by_factors(table: Table, shape: Shape, part: str, lead: str, cited: str) -> list[str]:
    """The table's point without its rows, where a product's sign or size shows it. `cited` is said of the lead."""
    low, high = sorted((Fraction(0), shape.zero))
    since = f"As {cited}, " if cited else ""
    if shape.constant or high - low >= FARTHEST_TRIED:
        return []
    if not shape.zero and table.span[1] == inf:
        nearest = min(map(abs, table.rows))
        size = f"{lead} is at least {nearest} away from 0, so {lead} × {lead} is at least {nearest**2}."
        return [f"{since or 'Now '}{size}"] if nearest else []
    if table.span == (0, 0) and table.fitting == [shape.zero] and cited:
        return [typeset(f"That is 0 only if {lead} or {shape.second} is 0. {since}that leaves {lead} = {shape.zero}.")]
    if table.rests_on_signs:
        signs = f"That is negative only if {lead} and {shape.second} have opposite signs, with {lead} between"
        return [typeset(f"{signs} {low} and {high}. But {lead} can have no such value, so {part} is never negative.")]
    return []


def why_growing(table: Table, shape: Shape, part: str, lead: str, left: Possible) -> str:
    """Both factors grow beyond the table's ends."""
    low, high = sorted((Fraction(0), shape.zero))
    between_zeros = range(int(low), int(high) + 1)[:FARTHEST_TRIED]
    untried = [n for n in between_zeros if not min(table.rows) <= n <= max(table.rows)]
    if not shape.zero:
        why = "a square grows with the distance from 0"
    elif high - low < FARTHEST_TRIED - 1 and not any(
        left.low <= n <= left.high and table.family.is_whole(n) for n in untried
    ):
        why = f"out there {lead} and {shape.second} have the same sign and both move away from 0"
    else:
        why = f"that product is lowest at {lead} = {shape.zero / 2}, midway between its zeros, and rises on each side"
    return typeset(f"Further out, {part} only grows: {why}.")


def _added(number: Fraction) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""
