"""A statement that one unknown is at least as large as others holds if bounds or equations put each below it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.steps.algebra import equations as e
from puzzle_explorer.quiz.steps.algebra.relations import put_in
from puzzle_explorer.quiz.steps.finding import Finding, Source, slots_of
from puzzle_explorer.quiz.steps.knowledge import Knowledge, without_spare


class Below(NamedTuple):
    """Why `smaller` is at most `larger`: by a `source` that makes the larger its multiple or square, or by bounds."""

    smaller: int
    larger: int
    source: Source | None = None
    is_square: bool = False


def _contenders(number: Term) -> Iterator[Term]:
    """The numbers of which this is the largest."""
    test, *numbers = number.args if number.op == "ite" else (number,)
    if test.op == "le" and list(test.args) == numbers[::-1]:
        for each in numbers:
            yield from _contenders(each)
    else:
        yield number


def _pairs(condition: Term) -> list[tuple[Term, Term]]:
    """The condition as pairs of which the first is at most the second, if it is no more than that."""
    if condition.op == "le":
        return [(smaller, condition.args[1]) for smaller in _contenders(condition.args[0])]
    if condition.op == "and":
        parts = list(map(_pairs, condition.args))
        return [pair for part in parts for pair in part] if all(parts) else []
    for largest, among in (condition.args, condition.args[::-1]) if condition.op == "eq" else []:
        if largest in (contenders := list(_contenders(among))):
            return [(other, largest) for other in contenders if other is not largest]
    return []


def _below(smaller: int, larger: int, relations: Sequence[Source], known: Knowledge) -> Below | None:
    small, large = known.standings[smaller].left, known.standings[larger].left
    if small.high <= large.low:
        return Below(smaller, larger)
    for source in relations:
        factor, rest = e.solved_for(e.equation_in(source, known) or {}, larger) or (0, {})
        if factor == 1 and rest == {(smaller, smaller): 1}:
            return Below(smaller, larger, source, is_square=True)
        if factor == 1 and list(rest) == [(smaller,)] and rest[smaller,] > 0 and large.low >= 0:
            return Below(smaller, larger, source)
    return None


def orderings(statement: Source, relations: Sequence[Source], known: Knowledge) -> list[Below]:
    """All that the statement needs, or else nothing."""
    pairs = _pairs(put_in(statement.formula.term, known, numbers=False)) if statement.formula else []
    if any(number.op != "var" or known.standings[number.value.slot].left.truths for pair in pairs for number in pair):
        return []
    found = list(filter(None, (_below(a.value.slot, b.value.slot, relations, known) for a, b in pairs)))
    return found if len(found) == len(pairs) else []


def by_comparing(statement: Source, relations: Sequence[Source], known: Knowledge) -> Finding | None:
    own = statement.own
    if own is None or known.standings[own].slot.type != "bool" or known.standings[own].left.size < 2:
        return None
    used = [*dict.fromkeys(below.source for below in orderings(statement, relations, known) if below.source)]
    if not used:
        return None
    sources = (statement, *used)
    # The loosest bounds are dropped first: they may leave a tie that the reader knows to be ruled out.
    latest_first = known.facts(slots_of(sources))[::-1]
    because = without_spare(known, latest_first, partial(orderings, statement, used))[::-1]
    return Finding("comparison", (Fact(Claim("truth", own, 1)),), because, sources)
