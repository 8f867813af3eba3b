"""Settles doubtful readings by trying them: the likeliest set that leaves exactly one solution wins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nsmallest
from itertools import combinations
from math import inf
from typing import NamedTuple

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.solver.solving import other_than, solver_for
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.grid.reading.english.sentence import Candidate, Sentence

_DEPARTURES_KEPT = 14
_DEPARTURES_AT_ONCE = 4
_TRIALS = 80
_STRAIN_FOR_UNIQUENESS = 2.6  # A puzzle may just be unfinished, which is no reason for a far-fetched reading.
_SECONDS_A_CHECK = 1.0

_Answer = tuple[str, str]


class Choice(NamedTuple):
    """A reading for each clue, None where it is unread, and whether together they leave exactly one solution."""

    candidates: tuple[Candidate | None, ...]
    unique: bool = False


def choose(grid: Grid, sentences: Sequence[Sentence], cancel: Cancel) -> Task[Choice]:
    """While a clue is unread the puzzle is not all there, so only a contradiction is a reason to depart."""
    likeliest = tuple(_best(sentence, ()) for sentence in sentences)
    rules = list(dict.fromkeys(candidate.rule for sentence in sentences for candidate in sentence.candidates))
    if all(len({candidate.rule for candidate in sentence.candidates}) < 2 for sentence in sentences):
        return Choice(likeliest)
    judge = _Judge(grid, rules, cancel)
    complete = None not in likeliest
    ceiling = inf
    for trial in _trials(sentences, likeliest):
        if any(a and b and a.cost - b.cost > ceiling for a, b in zip(trial, likeliest, strict=True)):
            continue
        solutions = yield from judge.solutions(trial)
        if solutions and trial == likeliest:
            ceiling = _STRAIN_FOR_UNIQUENESS
        if solutions is None or (solutions and not complete):
            return Choice(trial if solutions else likeliest)
        if solutions == 1:
            return Choice(trial, unique=True)
    return Choice(likeliest)


class _Judge:
    """One solver for all the trials."""

    def __init__(self, grid: Grid, rules: Sequence[str], cancel: Cancel) -> None:
        self._model = GridModel(replace(grid, clues=()))
        self._terms = {rule: self._model.parse(rule).term for rule in rules}
        self._solver = solver_for(self._model, cancel)

    def solutions(self, trial: Sequence[Candidate | None]) -> Task[int | None]:
        """0, 1, or 2 for several; None if that takes too long to tell."""
        terms = [self._terms[candidate.rule] for candidate in trial if candidate]
        for found in (0, 1):
            possible = yield from self._solver.check(terms, _SECONDS_A_CHECK)
            if not possible:
                return None if possible is None else found
            terms.append(other_than(self._model, self._model.read_solution(self._solver.valuation())))
        return 2


def _answers(candidate: Candidate) -> set[_Answer]:
    return {(pick.question, pick.meaning) for pick in candidate.picks}


def _best(sentence: Sentence, answers: Sequence[_Answer]) -> Candidate | None:
    """The likeliest of the readings that give the most of these answers."""
    return min(sentence.candidates, key=lambda each: (-len(_answers(each) & set(answers)), each.cost), default=None)


def _trials(
    sentences: Sequence[Sentence], likeliest: tuple[Candidate | None, ...]
) -> Iterator[tuple[Candidate | None, ...]]:
    """Readings of the whole puzzle, likeliest first. A phrase means the same in every clue that has it."""
    yield likeliest
    costs: dict[_Answer, float] = {}
    for best, *others in (sentence.candidates for sentence in sentences if sentence.candidates):
        for other in others:
            for answer in _answers(other) - _answers(best) if other.rule != best.rule else ():
                costs[answer] = min(costs.get(answer, other.cost), other.cost - best.cost)
    departures = nsmallest(_DEPARTURES_KEPT, sorted(costs), key=costs.__getitem__)
    sets = [each for count in range(1, _DEPARTURES_AT_ONCE + 1) for each in combinations(departures, count)]
    tried = {likeliest}
    for answers in nsmallest(_TRIALS, sets, key=lambda each: sum(costs[answer] + 0.1 for answer in each)):
        if (trial := tuple(_best(sentence, answers) for sentence in sentences)) not in tried:
            tried.add(trial)
            yield trial
