"""Which clues were most likely misread, when a reading leaves no solution or several.

A published puzzle has one solution and few spare clues. The reasons given never mention a solution's contents.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import TypeAlias

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.term_graph import variables
from puzzle_explorer.core.importing.reading import ClueReading
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Name, Solution, Status
from puzzle_explorer.core.reviewing.review import SAYS_NOTHING, Review, meaning_put_in
from puzzle_explorer.core.solver import diagnosis
from puzzle_explorer.core.solver.solving import verdict

MOST_SUSPECTS = 3
MOST_CHOICES_TRIED = 2
MANY_UNUSED = 30
"""So many characters that played no part in a reading are a phrase, and not just the words that join its items."""

UNREAD = "It is not read, so it rules nothing out."
MENDED_BY_ANOTHER = "Another reading of it leaves exactly one solution."
MENDED_WITHOUT = "Without it, the other clues fit together."
IN_CONFLICT = "It is one of the clues that contradict each other."
IN_DOUBT = "It may say more than was read."
WORDY = "Many of its words played no part in the reading."
SPARE = "As read, it adds nothing to the other clues, so it may say more."
ABOUT_THE_OPEN_PART = "It speaks of what is still open. Was all of it read?"

Suspects: TypeAlias = dict[Name, str]
"""The likeliest first, each with the reason."""


@dataclass(frozen=True)
class Check:
    status: Status
    suspects: Suspects


def suspects_of(review: Review, cancel: Cancel) -> Task[Check]:
    model = review.model
    assert model
    found = yield from verdict(model, cancel)
    if found.status in ("unique", "unknown") or model.why_no_steps():
        return Check(found.status, {})
    active = {constraint.name for constraint in model.active}
    clues = sorted((clue for clue in review.reading.clues if clue.name in active), key=partial(_trust, review))
    if found.status == "none":
        suspects = yield from _too_strong(review, model, clues, cancel)
    elif unread := [clue.name for clue in review.reading.clues if clue.name in model.unread]:
        return Check(found.status, dict.fromkeys(unread, UNREAD))
    else:
        open_to_doubt = [clue for clue in clues if clue.name not in review.settled or clue.meaning == SAYS_NOTHING]
        suspects = yield from _too_weak(review, model, open_to_doubt, found.solutions, cancel)
    return Check(found.status, dict(list(suspects.items())[:MOST_SUSPECTS]))


def _is_doubted(clue: ClueReading) -> bool:
    return bool(clue.doubts or clue.passage.unknown)


def _unused(clue: ClueReading) -> int:
    return len(clue.passage.text) - sum(span.end - span.start for span in clue.passage.understood)


def _trust(review: Review, clue: ClueReading) -> tuple[bool, bool, int]:
    """Most for a clue that the user settled. Least for a doubted one, and then for one with many unused words."""
    return clue.name in review.settled, not _is_doubted(clue), -_unused(clue)


def _wordy(clues: Sequence[ClueReading]) -> list[ClueReading]:
    """The clues with many unused words, and far more than is usual in this puzzle."""
    usual = median(map(_unused, clues)) if clues else 0
    return [clue for clue in clues if _unused(clue) >= max(MANY_UNUSED, 3 * usual)]


def _status(review: Review, puzzle: Puzzle, cancel: Cancel) -> Task[Status]:
    try:
        model = review.kind.model(puzzle)
    except PuzzleError:
        return "unknown"
    return (yield from verdict(model, cancel)).status


def _mended_by_another(review: Review, model: AnyModel, clues: Sequence[ClueReading], cancel: Cancel) -> Task[Suspects]:
    suspects = {}
    for clue in clues:
        others = [choice for choice in clue.choices if choice != clue.meaning and choice.value is not None]
        for choice in others[:MOST_CHOICES_TRIED]:
            puzzle = meaning_put_in(review.kind, model.puzzle, clue.name, choice)
            if (yield from _status(review, puzzle, cancel)) == "unique":
                suspects[clue.name] = MENDED_BY_ANOTHER
                break
    return suspects


def _too_strong(review: Review, model: AnyModel, clues: Sequence[ClueReading], cancel: Cancel) -> Task[Suspects]:
    """If one clue is at fault, it is in every conflict, and the rest have a solution without it."""
    conflict = {constraint.name for constraint in (yield from diagnosis.conflict(model, cancel))}
    involved = [clue for clue in clues if clue.name in conflict]
    enough = []
    for clue in involved:
        if (yield from _status(review, model.switched({clue.name}, False), cancel)) in ("unique", "multiple"):
            enough.append(clue)
    if not enough:
        return {clue.name: IN_CONFLICT for clue in involved}
    suspects = yield from _mended_by_another(review, model, enough, cancel)
    for clue in enough:
        suspects.setdefault(clue.name, MENDED_WITHOUT)
    return suspects


def _too_weak(
    review: Review, model: AnyModel, clues: Sequence[ClueReading], solutions: Sequence[Solution], cancel: Cancel
) -> Task[Suspects]:
    suspects = yield from _mended_by_another(review, model, clues, cancel)
    for clue in clues:
        if _is_doubted(clue) or clue.meaning == SAYS_NOTHING:
            suspects.setdefault(clue.name, IN_DOUBT)
    for clue in _wordy(clues):
        suspects.setdefault(clue.name, WORDY)
    if suspects:
        return suspects
    spare = set()
    for name in diagnosis.spare(model, cancel):
        spare.add(name)
        yield None
    openness = {clue.name: _openness(model, clue.name, solutions) for clue in clues}
    ranked = sorted(openness, key=lambda name: (name not in spare, -openness[name]))
    return {name: SPARE if name in spare else ABOUT_THE_OPEN_PART for name in ranked if name in spare or openness[name]}


def _openness(model: AnyModel, name: Name, solutions: Sequence[Solution]) -> float:
    """The share of the clue's variables on which two solutions differ."""
    first, second = map(model.valuation, solutions[:2])
    keys = variables(model.named[name].rule)
    return sum(first(key) != second(key) for key in keys) / max(1, len(keys))
