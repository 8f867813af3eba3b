"""The plain equations that the rules come to, and the bound that one of them puts on an unknown."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from puzzle_explorer.core.formula import intervals
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.possible import Possible
from puzzle_explorer.quiz.steps.algebra import polynomials as p
from puzzle_explorer.quiz.steps.algebra.relations import split_rule, type_cases
from puzzle_explorer.quiz.steps.finding import Finding, Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge, without_spare

MOST_MOVES = 3
"""Two rules can push a bound back and forth for ever, so each end of a wide range has only so many moves."""


def equation_in(source: Source, known: Knowledge) -> p.Polynomial | None:
    """The source's one equation, given the types and truths. Each unknown in it is sure to be a number."""
    equations = split_rule(source.term, known, numbers=False).equations
    is_sure = len(equations) == 1 and not any(known.standings[i].left.truths for i in p.unknowns(equations[0]))
    return equations[0] if is_sure else None


def known_numbers(equation: p.Polynomial, known: Knowledge) -> dict[int, int]:
    answers = (known.standings[index].left.answer for index in sorted(p.unknowns(equation)))
    return {answer.slot: answer.which for answer in answers if answer}


def _square_span(left: Possible) -> Interval:
    nearest = max(left.low, -left.high, 0)
    return (nearest or int(0 in left.excluded)) ** 2, max(-left.low, left.high) ** 2


def monomial_span(monomial: p.Monomial, known: Knowledge) -> Interval:
    lefts = [known.standings[index].left for index in monomial]
    if len(monomial) == 2 and monomial[0] == monomial[1]:
        return _square_span(lefts[0])
    span: Interval = (1, 1)
    for left in lefts:
        span = intervals.multiply(span, (left.low, left.high))
    return span


def span_of(polynomial: p.Polynomial, known: Knowledge) -> Interval:
    spans = [intervals.multiply((c, c), monomial_span(m, known)) for m, c in polynomial.items()]
    return intervals.add(spans) if spans else (0, 0)


def solved_for(equation: p.Polynomial, index: int) -> tuple[int, p.Polynomial] | None:
    """If the unknown stands alone: its factor, which is positive, and what that many of it equal."""
    if [monomial for monomial in equation if index in monomial] != [(index,)]:
        return None
    sign = 1 if equation[index,] > 0 else -1
    return sign * equation[index,], {m: -sign * c for m, c in equation.items() if m != (index,)}


def share_of(span: Interval, factor: int) -> Interval:
    """The whole numbers that lie in the span when multiplied by the factor."""
    low, high = span
    return low if low == -inf else -(-low // factor), high if high == inf else high // factor


def facts_within(index: int, span: Interval) -> list[Fact]:
    low, high = span
    if low == high:
        return [Fact(Claim("value", index, int(low)))]
    return [Fact(Claim(end, index, int(n))) for end, n in (("at_least", low), ("at_most", high)) if abs(n) < inf]


def worth_stating(facts: Sequence[Fact], known: Knowledge) -> Iterator[Fact]:
    """Those that are new and possible, and do not move an end that has moved often enough."""
    for fact in facts:
        standing = known.standings[fact.cell.slot]
        has_moves = sum(other.cell.sort == fact.cell.sort for other in standing.facts) < MOST_MOVES
        if not known.implies(fact) and standing.left.allows(fact) and (has_moves or fact.cell.sort == "value"):
            yield fact


class Bounding(NamedTuple):
    """In the `case` of some answer's type, `factor` times the unknown equals `rest`, which lies in `span`."""

    case: Sequence[Fact]
    equation: p.Polynomial
    factor: int
    rest: p.Polynomial
    span: Interval


def boundings(source: Source, index: int, known: Knowledge) -> list[Bounding]:
    """One for each case of an open type, or else none."""
    found = []
    for case in type_cases(source.slots, known):
        state = known.given(case)
        equation = equation_in(source, state)
        if not equation or not (solved := solved_for(equation, index)):
            return []
        found.append(Bounding(case, equation, *solved, span_of(solved[1], state)))
    return found


def _bounds(source: Source, index: int, known: Knowledge) -> list[Fact]:
    spans = [share_of(each.span, each.factor) for each in boundings(source, index, known)]
    return facts_within(index, intervals.hull(spans)) if spans and all(a <= b for a, b in spans) else []


def _shows(source: Source, fact: Fact, known: Knowledge) -> bool:
    return known.blanked.given(_bounds(source, fact.cell.slot, known)).implies(fact)


def by_bounds(source: Source, known: Knowledge) -> Finding | None:
    """An unknown that stands alone in an equation lies within what the rest of it can come to."""
    for index in source.slots:
        if known.standings[index].left.size > 1 and not known.standings[index].left.truths:
            for fact in worth_stating(_bounds(source, index, known), known):
                because = without_spare(known, known.facts(source.slots), partial(_shows, source, fact))
                return Finding("bounds", (fact,), because, (source,))
    return None
