"""Counts that must add up: the numbers that several counting questions give come to what they count between them.

An answer has two *shares* in such a sum: the number that it gives, if it is one of those questions, and less the times
that they count it. The shares have a fixed total, which bounds each of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import combinations
from math import inf, prod
from typing import NamedTuple

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.intervals import YES
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Number
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import is_met
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.steps.algebra.polynomials import value_asked
from puzzle_explorer.quiz.steps.finding import Finding, Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Piece, Standing, without_spare
from puzzle_explorer.quiz.steps.lanes import value_in

MOST_COMBINED = 6
MOST_COUNTERS = 26


@dataclass(frozen=True, eq=False)
class CountingQuestion:
    """It gives `fixed` plus how many of the `conditions` hold, each of which is about the slot that it is listed by.

    `numbers` has what each option stands for, if there are options.
    """

    source: Source
    own: int
    fixed: int
    conditions: Mapping[int, Sequence[Term]]
    numbers: tuple[int, ...]

    def given_by(self, answer: Claim) -> int:
        return self.numbers[answer.which] if self.numbers else answer.which

    def times_counted(self, answer: Claim) -> int:
        return _times_met(self, answer)


@lru_cache(maxsize=2048)
def _times_met(question: CountingQuestion, answer: Claim) -> int:
    piece = Piece(answer.sort, answer.which, answer.which)
    return sum(value_in(condition, piece) == YES for condition in question.conditions.get(answer.slot, ()))


def counting_question(source: Source, rule: QuestionRule) -> CountingQuestion | None:
    value, numbers = rule.formula.value if rule.formula else None, _option_numbers(rule)
    if not isinstance(value, Number) or value.bottom.span != (1, 1) or value.defined is not t.TRUE:
        return None
    parts = value.top.args if value.top.op == "add" else (value.top,)
    is_countable = rule.slot.type == "int" or 0 < len(numbers) == rule.slot.letters
    if not is_countable or any(part.op not in ("count", "const") for part in parts):
        return None
    conditions: dict[int, list[Term]] = defaultdict(list)
    for condition in (condition for part in parts for condition in part.args):
        slot, *others = {key.slot for key in t.variables(condition)}
        if others:
            return None
        conditions[slot].append(condition)
    fixed = sum(part.value for part in parts if part.op == "const")
    return CountingQuestion(source, rule.slot.index, fixed, conditions, numbers) if conditions else None


def _option_numbers(rule: QuestionRule) -> tuple[int, ...]:
    values = (option.formula.value for option in rule.options if option.formula)
    fixed = (value.fixed for value in values if isinstance(value, Number))
    return tuple(int(number) for number in fixed if number is not None and number.denominator == 1)


class Share(NamedTuple):
    by_answer: Mapping[Claim, int]
    low: float
    high: float

    def end(self, sign: int) -> float:
        return self.low if sign > 0 else self.high


def _share(by_answer: Mapping[Claim, int]) -> Share:
    return Share(by_answer, min(by_answer.values(), default=-inf), max(by_answer.values(), default=inf))


class Sum:
    """Some counting questions, taken together. The shares of its `slots` add up to `total`."""

    def __init__(self, questions: Sequence[CountingQuestion]) -> None:
        self.questions = {question.own: question for question in questions}
        self.slots = sorted({index for question in questions for index in question.source.slots})
        self.total = sum(question.fixed for question in questions)
        self.is_of_numbers = not any(question.numbers for question in questions)
        self.times_counted = cache(self._times_counted)
        self.answers = cache(self._answers)
        self.shares = cache(self._shares)

    def _times_counted(self, answer: Claim) -> int:
        return sum(question.times_counted(answer) for question in self.questions.values())

    def _answers(self, standing: Standing) -> list[Claim]:
        """The answers to weigh. A count lies within its range, and all that nothing counts is alike."""
        index, question = standing.slot.index, self.questions.get(standing.slot.index)
        if standing.slot.type != "int":
            return standing.answers if standing.slot.type != "either" else []
        if question:
            numbers = range(question.fixed, question.fixed + sum(map(len, question.conditions.values())) + 1)
            return _allowed(standing, numbers)
        conditions = (each for counter in self.questions.values() for each in counter.conditions.get(index, ()))
        asked = list(map(value_asked, conditions))
        if standing.answers or not asked or None in asked:
            return standing.answers
        counted = {number for _, number in filter(None, asked)}
        return [*_allowed(standing, sorted(counted)), Claim("value", index, max(counted) + 1)]

    def can_narrow(self, standing: Standing) -> bool:
        """Whether the answers that are weighed are all that it has."""
        return standing.slot.index in self.questions or bool(standing.answers)

    def _shares(self, standing: Standing, is_net: bool) -> list[Share]:
        """What the answer gives, and less what it is counted: apart, or else net. Unbounded if too many are left."""
        answers = self.answers(standing)
        question = self.questions.get(standing.slot.index)
        given = {answer: question.given_by(answer) if question else 0 for answer in answers}
        if is_net:
            return [_share({answer: number - self.times_counted(answer) for answer, number in given.items()})]
        return [_share(given), _share({answer: -self.times_counted(answer) for answer in answers})]


def _allowed(standing: Standing, numbers: Iterable[int]) -> list[Claim]:
    answers = (Claim("value", standing.slot.index, number) for number in numbers)
    return [answer for answer in answers if standing.left.allows(Fact(answer))]


class AddingUp(NamedTuple):
    """A finding's working. With `sign` 1 the numbers would be too large for the count, and with -1 too small.

    If it `is_net`, each of the questions is first set against the times that it is counted itself.
    """

    sum: Sum
    sign: int
    is_net: bool = False

    def slack(self, known: Knowledge) -> float:
        """How far the total lies above the least that the shares can come to or, with sign -1, below the most."""
        ends = 0.0
        for index in self.sum.slots:
            for share in self.sum.shares(known.standings[index], self.is_net):
                if self.is_net and share.low < 0 and index in self.sum.questions:
                    return inf  # A remainder below 0 is too hard to follow.
                ends += share.end(self.sign)
        return self.sign * (self.sum.total - ends)

    def _left(self, standing: Standing, slack: float) -> list[Claim]:
        """The answers that do not use up more than the slack."""
        left = self.sum.answers(standing)
        for share in self.sum.shares(standing, self.is_net):
            if share.high - share.low > slack:
                left = [answer for answer in left if abs(share.by_answer[answer] - share.end(self.sign)) <= slack]
        return left

    def left(self, known: Knowledge) -> dict[int, list[Claim]] | None:
        """What is left of each answer that is narrowed. None if the total is out of reach."""
        if (slack := self.slack(known)) < 0:
            return None
        standings = (known.standings[index] for index in self.sum.slots if slack < inf)
        lefts = {standing: self._left(standing, slack) for standing in filter(self.sum.can_narrow, standings)}
        narrowed = {each.slot.index: left for each, left in lefts.items() if len(left) < len(self.sum.answers(each))}
        return narrowed if all(narrowed.values()) else {}

    def shows(self, facts: Sequence[Fact], known: Knowledge) -> bool:
        """Whether the facts follow or, with none, a contradiction."""
        if (left := self.left(known)) is None or not facts:
            return left is None and not facts
        return all(f.cell.slot in left and all(is_met(f, answer) for answer in left[f.cell.slot]) for f in facts)


def sums_of(questions: Sequence[CountingQuestion], blank: Knowledge) -> list[Sum]:
    """The questions that count among the same answers, in the groups that a person would add up."""
    by_slots: dict[frozenset[int], list[CountingQuestion]] = defaultdict(list)
    for question in questions:
        by_slots[frozenset(question.conditions)].append(question)
    families = (family for family in by_slots.values() if 1 < len(family) <= MOST_COUNTERS)
    return [Sum(group) for family in families for group in _groups(family, blank)]


def _groups(family: Sequence[CountingQuestion], blank: Knowledge) -> Iterator[Sequence[CountingQuestion]]:
    """Of letters, those that count none twice. Of numbers, each run from the first question or to the last."""
    if not all(question.numbers for question in family):
        yield from (family[start:] for start in range(len(family) - 1))
        yield from (family[:end] for end in range(2, len(family)))
        return
    answers = blank.standings[min(family[0].conditions)].answers
    for size in range(min(len(family), MOST_COMBINED), 1, -1):
        for group in combinations(family[: 2 * MOST_COMBINED], size):
            if answers and all(sum(question.times_counted(answer) for question in group) < 2 for answer in answers):
                yield group


def by_adding_up(sums: Sequence[Sum], known: Knowledge, fewest_narrowed: int = 1) -> Task[Finding | None]:
    """A contradiction, or else the plainest of the sums that rule out most, among those that narrow so many answers."""
    found: list[tuple[tuple[float, bool, int], AddingUp, dict[int, list[Claim]]]] = []
    for working in (AddingUp(each, *way) for each in sums for way in ((1, False), (-1, False), (1, True))):
        left = working.left(known)
        yield None
        if left is None:
            return _added_up(working, known, ())
        if len(left) >= fewest_narrowed:
            kept = prod(
                len(answers) / len(working.sum.answers(known.standings[index])) for index, answers in left.items()
            )
            found.append(((kept, working.is_net, len(working.sum.questions)), working, left))
    if not found:
        return None
    _, working, left = min(found, key=lambda entry: entry[0])
    return _added_up(
        working, known, [f for index, answers in left.items() for f in known.standings[index].leaving(answers)]
    )


def _added_up(working: AddingUp, known: Knowledge, facts: Sequence[Fact]) -> Finding:
    because = without_spare(known, known.facts(working.sum.slots), partial(working.shows, facts))
    sources = tuple(question.source for question in working.sum.questions.values())
    return Finding("sum", tuple(facts), because, sources, working=working)
