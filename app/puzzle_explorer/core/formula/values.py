"""What a part of a formula can be, and its arithmetic: exact fractions that may be undefined, built from terms.

A truth is a plain `Term`, and a piece of quoted text a plain `str`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import inf, lcm
from typing import TypeAlias

from puzzle_explorer.core.errors import MAX_DEGREE, MAX_DIGITS
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import FALSE, ONE, TRUE, ZERO, Term

MAX_EXPONENT = 16

Rational: TypeAlias = Fraction | int


class Misfit(Exception):
    """A part of a formula does not fit. The parser adds the place."""


@dataclass(frozen=True)
class Number:
    """`top / bottom` where `defined` holds. Keeping both whole spares z3 the reals."""

    top: Term
    bottom: Term = ONE
    defined: Term = TRUE

    def __post_init__(self) -> None:
        for part in (self.top, self.bottom):
            if any(10**MAX_DIGITS <= abs(end) < inf for end in part.span):
                raise Misfit(f"This number is too large: the limit is {MAX_DIGITS} digits.")
            if part.degree > MAX_DEGREE:
                raise Misfit(f"This grows too large: the limit is {MAX_DEGREE} unknowns multiplied together.")

    @property
    def fixed(self) -> Fraction | None:
        """The value, if it is the same in every solution."""
        is_fixed = self.top.op == self.bottom.op == "const" and self.defined is TRUE
        return Fraction(self.top.value, self.bottom.value) if is_fixed else None


@dataclass(frozen=True)
class Letter:
    """A multiple-choice answer. A is 0."""

    index: Number


@dataclass(frozen=True)
class Either:
    """A whole number where `is_number` holds, and otherwise a truth."""

    is_number: Term
    number: Term
    truth: Term


@dataclass(frozen=True)
class Member:
    """One item of a collection, there where `present` holds. An answer has its question's number as `position`."""

    value: "Value"
    present: Term = TRUE
    position: int | None = None


@dataclass(frozen=True)
class Collection:
    members: tuple[Member, ...]
    indexable: bool = False


Value: TypeAlias = Term | Number | Letter | Either | Collection | str


def type_words(value: Value) -> str:
    if isinstance(value, Term):
        return "true or false"
    return {
        Number: "a number",
        Letter: "a letter",
        Either: "a number or a truth",
        Collection: "a collection",
        str: "text in quotes",
    }[type(value)]


def fixed_number(value: Rational) -> Number:
    return Number(t.constant(value.numerator), t.constant(value.denominator))


def number_by_cases(options: Sequence[tuple[Term, Rational]]) -> Number:
    """The number whose guard holds; exactly one must."""
    bottom = lcm(*(value.denominator for _, value in options))
    return Number(t.cases((guard, int(value * bottom)) for guard, value in options), t.constant(bottom))


def as_truth(value: Value) -> Term:
    if isinstance(value, Either):
        return t.and_(t.not_(value.is_number), value.truth)
    if isinstance(value, Term):
        return value
    raise Misfit(f"This is {type_words(value)}, where something true or false is needed.")


def as_number(value: Value) -> Number:
    if isinstance(value, Either):
        return Number(value.number, ONE, value.is_number)
    if isinstance(value, Number):
        return value
    raise Misfit(f"This is {type_words(value)}, where a number is needed.")


def as_fixed(value: Value) -> Fraction:
    if (fixed := as_number(value).fixed) is None:
        raise Misfit("A fixed number is needed here, not one that depends on the solution.")
    return fixed


def as_index(value: Value) -> int:
    if (fixed := as_fixed(value)).denominator != 1:
        raise Misfit("A whole number is needed here.")
    return fixed.numerator


def as_members(value: Value) -> tuple[Member, ...]:
    if isinstance(value, Collection):
        return value.members
    raise Misfit(f"This is {type_words(value)}, where a collection such as [x, y] is needed.")


def _over_one_bottom(left: Number, right: Number) -> tuple[Term, Term, Term]:
    """Both tops over a common bottom, and that bottom."""
    if left.bottom.op == right.bottom.op == "const":
        bottom = lcm(left.bottom.value, right.bottom.value)
        a, b = (t.multiply(t.constant(bottom // n.bottom.value), n.top) for n in (left, right))
        return a, b, t.constant(bottom)
    return t.multiply(left.top, right.bottom), t.multiply(right.top, left.bottom), t.multiply(left.bottom, right.bottom)


def plus(left: Number, right: Number) -> Number:
    a, b, bottom = _over_one_bottom(left, right)
    return Number(t.add(a, b), bottom, t.and_(left.defined, right.defined))


def total(numbers: Sequence[Number]) -> Number:
    if all(number.bottom.span == (1, 1) for number in numbers):
        return Number(t.add(*(n.top for n in numbers)), ONE, t.all_of(n.defined for n in numbers))
    middle = len(numbers) // 2
    return plus(total(numbers[:middle]), total(numbers[middle:])) if middle else numbers[0]


def negative(number: Number) -> Number:
    return Number(t.negate(number.top), number.bottom, number.defined)


def minus(left: Number, right: Number) -> Number:
    return plus(left, negative(right))


def times(left: Number, right: Number) -> Number:
    defined = t.and_(left.defined, right.defined)
    return Number(t.multiply(left.top, right.top), t.multiply(left.bottom, right.bottom), defined)


def over(left: Number, right: Number) -> Number:
    if right.top.span == (0, 0):
        return Number(ZERO, ONE, FALSE)
    if right.fixed is not None:
        return times(left, fixed_number(1 / right.fixed))
    return times(left, Number(right.bottom, right.top, t.and_(right.defined, t.not_(t.equal(right.top, ZERO)))))


def whole(number: Number) -> Number:
    """The same number with a bottom of 1, undefined unless it is whole."""
    if number.bottom.span == (1, 1):
        return number
    is_whole = t.equal(t.modulo(number.top, number.bottom), ZERO)
    return Number(t.divide(number.top, number.bottom), ONE, t.and_(number.defined, is_whole))


def floor_over(left: Number, right: Number) -> Number:
    a, b = whole(left), whole(right)
    return Number(t.divide(a.top, b.top), ONE, t.and_(a.defined, b.defined, t.less(ZERO, b.top)))


def rest(left: Number, right: Number) -> Number:
    a, b = whole(left), whole(right)
    return Number(t.modulo(a.top, b.top), ONE, t.and_(a.defined, b.defined, t.less(ZERO, b.top)))


def power(base: Number, exponent: Number) -> Number:
    exponent = whole(exponent)
    low, high = exponent.top.span
    if low < 0 or high > MAX_EXPONENT:
        raise Misfit(f"An exponent must be known to lie within the limit, 0 to {MAX_EXPONENT}.")
    powers = [Number(ONE, ONE, t.and_(base.defined, exponent.defined))]
    while len(powers) <= high:
        powers.append(times(powers[-1], base))
    result = powers[-1]
    for k in range(int(low), int(high)):
        result = choose(t.equal(exponent.top, t.constant(k)), powers[k], result)
    return result


def choose(condition: Term, then: Number, otherwise: Number) -> Number:
    defined = t.and_(t.implies(condition, then.defined), t.or_(condition, otherwise.defined))
    return Number(
        t.choose(condition, then.top, otherwise.top), t.choose(condition, then.bottom, otherwise.bottom), defined
    )


def absolute(number: Number) -> Number:
    def size(term: Term) -> Term:
        if options := t.options_of(term):
            return t.cases((guard, abs(value)) for guard, value in options)
        chosen = t.choose(t.less(term, ZERO), t.negate(term), term)
        if chosen.op == "ite":
            chosen.span = (0, chosen.span[1])
        return chosen

    return Number(size(number.top), size(number.bottom), number.defined)


def at_most(left: Number, right: Number, strictly: bool = False) -> Term:
    a, b, bottom = _over_one_bottom(left, right)
    compare = t.less if strictly else t.at_most
    holds = compare(a, b)
    if bottom.span[0] < 0:
        flipped = t.less(bottom, ZERO)
        holds = t.or_(t.and_(t.not_(flipped), holds), t.and_(flipped, compare(b, a)))
    return t.and_(left.defined, right.defined, holds)


def _types(value: Value) -> set[type]:
    if isinstance(value, Either):
        return {Number, Term}
    return {Term if isinstance(value, Term) else type(value)}


def matches(left: Value, right: Value) -> Term:
    """Whether the two have the same type and value."""
    for value in (left, right):
        if isinstance(value, Collection | str):
            raise Misfit(f"Only numbers, letters and truths compare, and this has {type_words(value)}.")
    if isinstance(left, Letter) and isinstance(right, Letter):
        return matches(left.index, right.index)
    shared, ways = _types(left) & _types(right), []
    if Number in shared:
        x, y = as_number(left), as_number(right)
        a, b, _ = _over_one_bottom(x, y)
        ways.append(t.and_(x.defined, y.defined, t.equal(a, b)))
    if Term in shared:
        are_truths = [t.not_(value.is_number) for value in (left, right) if isinstance(value, Either)]
        ways.append(t.and_(*are_truths, t.iff(as_truth(left), as_truth(right))))
    return t.any_of(ways)


def equals(left: Value, right: Value) -> Term:
    """`left == right`, which unlike `matches` refuses types that could never be equal."""
    if not _types(left) & _types(right):
        raise Misfit(f"This compares {type_words(left)} with {type_words(right)}.")
    return matches(left, right)


def ranks(values: Sequence[Value]) -> list[Number]:
    """Numbers, or else letters, as numbers that are in the same order."""
    letters = [value.index for value in values if isinstance(value, Letter)]
    return letters if len(letters) == len(values) else [as_number(value) for value in values]
