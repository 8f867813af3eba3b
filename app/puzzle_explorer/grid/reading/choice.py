"""Settles rival readings by trying them: the likeliest set that leaves exactly one solution wins.

The search is best-first. From readings that contradict one another it changes only a clue that z3 blames.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.solver.solving import other_than, solver_for
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.grid.reading.clues.candidates import Candidate
from puzzle_explorer.grid.reading.clues.sentence import Sentence

SEVERAL = 2

_TRIALS = 40
_STRAIN_FOR_A_SOLUTION = 6.0
_STRAIN_FOR_UNIQUENESS = 2.6  # A puzzle may just be unfinished, which is no reason for a far-fetched reading.
_SYNTAX_FOR_A_SOLUTION, _SYNTAX_FOR_UNIQUENESS = 2.6, 1.3
_EACH_DEPARTURE, _FOR_A_DOUBT = 0.1, 0.5
_SECONDS_A_CHECK = 1.0

Trial = tuple[Candidate | None, ...]
"""A reading for each clue; None where it is unread."""


class Verdict(NamedTuple):
    """`solutions` is 0, 1 or `SEVERAL`, or None if that took too long to tell. `blamed` rules leave no solution."""

    solutions: int | None
    blamed: frozenset[str] = frozenset()


class Judge:
    """One solver for all the trials. The `fixed` rules are part of each."""

    def __init__(self, grid: Grid, fixed: Sequence[str], cancel: Cancel) -> None:
        self._model = GridModel(replace(grid, clues=()))
        self._solver = solver_for(self._model, cancel)
        self._fixed = fixed
        self._terms: dict[str, Term] = {}

    def _term(self, rule: str) -> Term:
        if rule not in self._terms:
            self._terms[rule] = self._model.parse(rule).term
        return self._terms[rule]

    def allows(self, rules: Sequence[str]) -> Task[bool]:
        """Whether the rules are found to leave a solution."""
        terms = [self._term(rule) for rule in (*self._fixed, *rules)]
        return bool((yield from self._solver.check(terms, _SECONDS_A_CHECK)))

    def verdict(self, rules: Sequence[str]) -> Task[Verdict]:
        terms = [self._term(rule) for rule in (*self._fixed, *rules)]
        possible = yield from self._solver.check(terms, _SECONDS_A_CHECK)
        if possible is False:
            core = set(self._solver.core())
            return Verdict(0, frozenset(rule for rule in rules if self._term(rule) in core))
        if possible:
            found = self._model.read_solution(self._solver.valuation())
            possible = yield from self._solver.check([*terms, other_than(self._model, found)], _SECONDS_A_CHECK)
        return Verdict(None if possible is None else SEVERAL if possible else 1)


def rules_of(trial: Trial) -> list[str]:
    return [candidate.rule for candidate in trial if candidate]


def _is_incomplete(sentences: Sequence[Sentence]) -> bool:
    """An unread line that names no item, such as "Thanks!", is taken to be no clue."""
    return any(sentence.mentions and not sentence.candidates for sentence in sentences)


def choose(judge: Judge, sentences: Sequence[Sentence]) -> Task[tuple[Trial, Verdict]]:
    """While a clue is unread the puzzle is not all there, so only a contradiction is a reason to depart."""
    likeliest: Trial = tuple(sentence.candidates[0] if sentence.candidates else None for sentence in sentences)
    serial, tried = count(), {likeliest}
    waiting = [(0.0, next(serial), likeliest, _STRAIN_FOR_A_SOLUTION)]
    best: tuple[Trial, Verdict] | None = None
    for _ in range(_TRIALS):
        if not waiting:
            break
        cost, _, trial, ceiling = heappop(waiting)
        verdict = yield from judge.verdict(rules_of(trial))
        if verdict.solutions in (1, None) or (verdict.solutions and _is_incomplete(sentences)):
            return (trial, verdict) if verdict.solutions or not best else best
        if not best or (verdict.solutions and not best[1].solutions):
            best = trial, verdict
        if verdict.solutions:
            ceiling = min(ceiling, cost + _STRAIN_FOR_UNIQUENESS)
        for extra, other in _departures(sentences, trial, verdict):
            if other not in tried and cost + extra <= ceiling:
                tried.add(other)
                heappush(waiting, (cost + extra, next(serial), other, ceiling))
    assert best
    return best


def _departures(sentences: Sequence[Sentence], trial: Trial, verdict: Verdict) -> Iterator[tuple[float, Trial]]:
    """The trials that read one clue otherwise. A phrase then changes in every clue that has it."""
    leeway = _SYNTAX_FOR_UNIQUENESS if verdict.solutions else _SYNTAX_FOR_A_SOLUTION
    for at, (sentence, current) in enumerate(zip(sentences, trial, strict=True)):
        if not current or (not verdict.solutions and current.rule not in verdict.blamed):
            continue
        for other in sentence.candidates:
            is_far_syntax = other.tree is not current.tree and other.cost > current.cost + leeway
            if other is not current and other.cost >= current.cost and not is_far_syntax:
                changed = list(answered(sentences, trial, dict(other.answers.items() - current.answers.items())))
                changed[at] = other
                yield other.cost - current.cost + _EACH_DEPARTURE + _FOR_A_DOUBT * len(other.doubts), tuple(changed)


def answered(sentences: Sequence[Sentence], trial: Trial, answers: dict[str, str]) -> Trial:
    """The trial with these answers, in each clue that asks one of the questions."""

    def nearest(sentence: Sentence, current: Candidate | None) -> Candidate | None:
        if not current or not current.answers.keys() & answers.keys():
            return current
        wanted = (current.answers | answers).items()
        alike = (each for each in sentence.candidates if each.answers.keys() & answers.keys())
        return min(alike, key=lambda each: (len(each.answers.items() - wanted), each.cost))

    return tuple(map(nearest, sentences, trial))
