"""The functions of the rule language that every kind of puzzle has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from math import isqrt

from puzzle_explorer.core.errors import MAX_FORMULA_SIZE
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.terms import ONE, TRUE, ZERO, Term
from puzzle_explorer.core.formula.values import Collection, Letter, Member, Misfit, Number, Value

MAX_TESTED_NUMBER = 10_000
MANY = 10**6


@dataclass(frozen=True)
class Function:
    """`apply` gets the arguments' values. `usage` and `meaning` are shown in errors and in the reference."""

    apply: Callable[..., Value]
    usage: str
    meaning: str
    least: int = 1
    most: int = 1
    keywords: tuple[str, ...] = ()


def hits(collection: Value, *wanted: Value) -> list[Term]:
    """For each item, whether it is there and equals one of the wanted values."""
    return [t.and_(m.present, t.any_of(v.matches(m.value, w) for w in wanted)) for m in v.as_members(collection)]


def _span(first: Value, last: Value, step: Value | None = None) -> Collection:
    stride = 1 if step is None else v.as_index(step)
    if not stride:
        raise Misfit("The step of a span cannot be 0.")
    start, end = v.as_index(first), v.as_index(last)
    if (end - start) // stride >= MAX_FORMULA_SIZE:
        raise Misfit(f"This span is too large: the limit is {MAX_FORMULA_SIZE:,} numbers.")
    return Collection(tuple(Member(v.fixed_number(k)) for k in range(start, end + (1 if stride > 0 else -1), stride)))


def _length(collection: Value) -> Number:
    return Number(t.count(member.present for member in v.as_members(collection)))


def _count(collection: Value, *wanted: Value) -> Number:
    members = v.as_members(collection)
    if not wanted and members and not any(isinstance(m.value, Term | v.Either) for m in members):
        raise Misfit("count(c) counts what is true, and nothing here is true or false. Use len(c) or count(c, value).")
    return Number(t.count(hits(collection, *(wanted or [TRUE]))))


def _sum(collection: Value) -> Number:
    return v.total([v.choose(m.present, v.as_number(m.value), Number(ZERO)) for m in v.as_members(collection)])


def _mean(collection: Value) -> Number:
    return v.over(_sum(collection), _length(collection))


def _extreme(largest: bool, collection: Value) -> Number | Letter:
    def best(entries: list[tuple[Term, Number]]) -> tuple[Term, Number]:
        """A knock-out tournament, which keeps the term shallow."""
        if len(entries) < 2:
            return entries[0] if entries else (t.FALSE, Number(ZERO))
        (has_a, a), (has_b, b) = best(entries[: len(entries) // 2]), best(entries[len(entries) // 2 :])
        a_wins = t.or_(t.not_(has_b), t.and_(has_a, v.at_most(b, a) if largest else v.at_most(a, b)))
        return t.or_(has_a, has_b), v.choose(a_wins, a, b)

    members = v.as_members(collection)
    entries = list(zip((m.present for m in members), v.ranks([m.value for m in members]), strict=True))
    exists, winner = best(entries)
    defined = t.and_(exists, *(t.implies(present, number.defined) for present, number in entries))
    result = Number(winner.top, winner.bottom, defined)
    return Letter(result) if members and isinstance(members[0].value, Letter) else result


def _all(collection: Value) -> Term:
    return t.all_of(t.implies(m.present, v.as_truth(m.value)) for m in v.as_members(collection))


def _any(collection: Value) -> Term:
    return t.any_of(t.and_(m.present, v.as_truth(m.value)) for m in v.as_members(collection))


def _parity(wanted: Term, value: Value) -> Term:
    number = v.whole(v.as_number(value))
    return t.and_(number.defined, t.equal(t.modulo(number.top, t.constant(2)), wanted))


@cache
def _is_prime(number: int) -> bool:
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


def _among(test: Callable[[int], bool], value: Value) -> Term:
    number = v.whole(v.as_number(value))
    low, high = number.top.span
    if high > MAX_TESTED_NUMBER:
        raise Misfit(f"This needs a number known to be at most {MAX_TESTED_NUMBER:,}. Give the answer a maximum.")
    passing = filter(test, range(int(max(low, 0)), int(high) + 1))
    return t.and_(number.defined, t.any_of(t.equal(number.top, t.constant(k)) for k in passing))


COMMON: Mapping[str, Function] = {
    "implies": Function(lambda p, r: t.implies(v.as_truth(p), v.as_truth(r)), "implies(p, r)", "If p, then r.", 2, 2),
    "span": Function(_span, "span(i, j)", "The whole numbers from i to j; a third number is the step.", 2, 3),
    "len": Function(_length, "len(c)", "How many items there are."),
    "count": Function(_count, "count(c, v, …)", "How many items are true or, with values, equal one of them.", 1, MANY),
    "sum": Function(_sum, "sum(c)", "The numbers added up."),
    "mean": Function(_mean, "mean(c)", "The average of the numbers."),
    "min": Function(partial(_extreme, False), "min(c)", "The smallest item."),
    "max": Function(partial(_extreme, True), "max(c)", "The largest item."),
    "all": Function(_all, "all(c)", "Every item is true."),
    "any": Function(_any, "any(c)", "At least one item is true."),
    "abs": Function(lambda x: v.absolute(v.as_number(x)), "abs(x)", "The number without its sign."),
    "even": Function(partial(_parity, ZERO), "even(x)", "The number is even."),
    "odd": Function(partial(_parity, ONE), "odd(x)", "The number is odd."),
    "prime": Function(partial(_among, _is_prime), "prime(x)", "The number is a prime."),
    "square": Function(partial(_among, lambda k: isqrt(k) ** 2 == k), "square(x)", "The number is 0, 1, 4, 9, …"),
}
