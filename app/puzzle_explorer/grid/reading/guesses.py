"""Where a puzzle does not work out, guesses what one of its doubted clues says.

A published puzzle has one solution, so the best guess is the likeliest meaning that leaves one. Many wrong meanings do
that too, so a guess is always in doubt.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.reading.choice import Judge, Trial, is_incomplete, rules_of
from puzzle_explorer.grid.reading.clues.candidates import Candidate
from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.logic import Claim, Compared
from puzzle_explorer.grid.reading.clues.meaning.rules import Writer
from puzzle_explorer.grid.reading.clues.sentence import Sentence

_SUSPECTS, _TRIALS = 4, 24

# What each change to a reading costs.
_LEFT_OUT, _TURNED_ROUND, _DENIED, _OTHER_AXIS, _ANY_DISTANCE = 2.5, 1.5, 2.0, 2.5, 2.5
_HOPELESS = 4.0


class Guess(NamedTuple):
    """`rule` is for the sentence `at` this place."""

    cost: float
    at: int
    rule: str


def best_guess(judge: Judge, context: Context, sentences: Sequence[Sentence], trial: Trial) -> Task[Guess | None]:
    """None while a clue about some item is unread, since the puzzle is then not all there."""
    if is_incomplete(sentences):
        return None
    suspects = [(at, chosen) for at, chosen in enumerate(trial) if chosen and _is_suspect(sentences[at], chosen)]
    guesses, others = [], {at: rules_of((*trial[:at], *trial[at + 1 :])) for at, _ in suspects}
    for at, chosen in suspects[:_SUSPECTS]:
        if (yield from judge.allows(others[at])):
            for cost, claim in _meanings(sentences[at], chosen, context):
                if cost < _HOPELESS and not isinstance(claim, bool):
                    guesses.append(Guess(cost, at, text_of(Writer(context).rule(claim))))
    for guess in sorted(guesses)[:_TRIALS]:
        if (yield from judge.verdict([*others[guess.at], guess.rule])).solutions == 1:
            return guess
    return None


def _is_suspect(sentence: Sentence, chosen: Candidate) -> bool:
    return any(doubt.is_weighty for doubt in chosen.doubts) or bool(sentence.rivals(chosen))


def _meanings(sentence: Sentence, chosen: Candidate, context: Context) -> Iterator[tuple[float, Claim]]:
    yield from ((each.cost - chosen.cost, each.claim) for each in sentence.candidates if each is not chosen)
    if all(doubt.is_omission for doubt in chosen.doubts):
        return
    parts = logic.conjuncts(chosen.claim)
    for at, part in enumerate(parts):
        for cost, other in _changed(part, context):
            yield cost, logic.all_of([*parts[:at], other, *parts[at + 1 :]])


def _changed(part: Claim, context: Context) -> Iterator[tuple[float, Claim]]:
    yield _LEFT_OUT, True
    yield _DENIED, logic.not_(part)
    if isinstance(part, Compared) and part.gap.kind == "before":
        a, b = part.items
        yield _TURNED_ROUND, logic.compared(b, a, part.gap)
        yield _ANY_DISTANCE, logic.compared(a, b, logic.Gap(part.gap.axis, "before"))
        for axis in context.axes:
            if axis is not part.gap.axis and not axis.is_circle and not part.gap.size:
                yield _OTHER_AXIS, logic.compared(a, b, logic.Gap(axis, "before"))
