"""Why a short table tells all: the values between its rows are not whole, and those beyond them are larger."""

from collections.abc import Callable
from fractions import Fraction
from math import lcm, prod

from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import typeset
from puzzle_explorer.quiz.possible import Possible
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


def why_growing(table: Table, part: str, lead: str, left: Possible) -> str:
    """The part as a product in the lead alone, whose two factors both grow beyond the table's ends."""
    slope, curve = table.family.shape(table.part)
    square, (number, value) = curve / 2, next(iter(table.rows.items()))
    constant = value - square * number * number - slope * number
    divisor = lcm(square.denominator, slope.denominator)
    times = lead if square * divisor == 1 else f"{square * divisor} × {lead}"
    second = times + _added(slope * divisor)
    product = f"{lead} × ({second})" if slope else f"{times} × {lead}"
    formula = product + (f" ÷ {divisor}" if divisor > 1 else "") + _added(constant)
    same = f"it equals {formula}, and " if formula != part else ""
    low, high = sorted((Fraction(0), -slope / square))
    between_zeros = range(int(low), int(high) + 1)[:FARTHEST_TRIED]
    untried = [n for n in between_zeros if not min(table.rows) <= n <= max(table.rows)]
    if not slope:
        why = "a square grows with the distance from 0"
    elif high - low < FARTHEST_TRIED - 1 and not any(
        left.low <= n <= left.high and table.family.is_whole(n) for n in untried
    ):
        why = f"out there {lead} and {second} have the same sign and both move away from 0"
    else:
        why = f"that product is lowest at {lead} = {-slope / curve}, midway between its zeros, and rises on each side"
    return typeset(f"Further out, {part} only grows: {same}{why}.")


def _added(number: Fraction) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""
