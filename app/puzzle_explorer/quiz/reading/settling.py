"""Puts the entries together as a quiz, and lets the quiz itself choose among rival readings.

A published puzzle has one solution. Where the usual reading of the words leaves none or several and another leaves
one, the other is taken, and the user is told. Where both leave one and they differ, the user is asked.
A sentence of the story that is not understood is left out if there is one solution without it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.reading import Passage, Reading
from puzzle_explorer.core.jobs import Cancel, Stopped, Task
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Verdict
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.reading.candidates import Candidate, with_rule_of
from puzzle_explorer.quiz.reading.english.meanings import Convention
from puzzle_explorer.quiz.reading.english.words import Lexicon
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.sheet import sheet_of
from puzzle_explorer.quiz.wording.questions import option_labels

SECONDS_TO_CHOOSE = 3.0
SECONDS_TO_CHECK = 0.1
"""With nothing to choose, the solutions are only a check on the reading."""
MOST_RIVALS_TRIED = 12

_LAST_RESORTS = {Convention.AT_LEAST, Convention.ONE_OPTION, Convention.NOT_NEGATIVE}
"""Nobody would think of these while the plain sense leaves one solution."""
_TWO_WAYS = "It can be read in more than one way, and the solution depends on which."
_BY_SOLUTIONS = "It can be read in more than one way. This one was taken, as it leaves exactly one solution."
_ALLOWS_NEGATIVES = re.compile(r"(?i)\b(?:negative|integers?)\b")
_CHECKS = {
    "none": "As it was read, the puzzle has no solution. If it should have one, check each reading.",
    "multiple": "As it was read, the puzzle has more than one solution. If it should have just one, check each "
    "reading, and whether the story holds a further clue.",
}


@dataclass(frozen=True)
class _Variant:
    """A reading that departs from the usual one by a convention, or by the candidate of one entry."""

    entries: Sequence[Entry] = ()
    conventions: frozenset[Convention] = frozenset()
    candidate: Candidate | None = None


def settled(blank: Quiz, entries: Sequence[Entry], lexicon: Lexicon, notes: Sequence[str]) -> Task[Reading]:
    shaky = [entry for entry in entries if entry.is_shaky]
    if shaky:
        without = _Assembly(
            blank, _renumbered(entry for entry in entries if not entry.is_shaky), lexicon, is_trial=True
        )
        left_out = (f"“{entry.printed.stem}” was not understood. There is one solution without it." for entry in shaky)
        reading = yield from without.reading([*notes, *left_out])
        if without.status == "unique":
            return reading
    return (yield from _Assembly(blank, entries, lexicon).reading(notes))


def _renumbered(entries: Iterable[Entry]) -> list[Entry]:
    """Copies, with the clues numbered from 1."""
    numbers = count(1)
    return [
        replace(
            entry,
            name=next(numbers) if isinstance(entry.name, int) else entry.name,
            candidates=list(entry.candidates),
            doubts=list(entry.doubts),
        )
        for entry in entries
    ]


class _Assembly:
    """`blank` is the quiz with its questions' names, types and wording, and no rules. A trial waits for its verdict."""

    def __init__(self, blank: Quiz, entries: Sequence[Entry], lexicon: Lexicon, is_trial: bool = False) -> None:
        self._blank, self._entries, self._lexicon, self._is_trial = blank, entries, lexicon, is_trial
        self._sheet = sheet_of(blank.questions, blank.tribes)
        self._usual = {entry.name: entry.rule(entry.best, self._sheet) for entry in entries if entry.best}
        self._notes: list[str] = []
        self._is_whole = all(entry.best for entry in entries)
        self.status = "unknown"
        """That of the verdict on the reading that was chosen."""

    def reading(self, notes: Sequence[str] = ()) -> Task[Reading]:
        chosen = yield from self._chosen()
        quiz = self._quiz(chosen)
        if self._is_whole and self.status in _CHECKS:
            self._notes.append(_CHECKS[self.status])
        for entry in chosen.entries:
            if chosen.candidate:
                entry.candidates.sort(key=lambda candidate: candidate != chosen.candidate)
        clues = tuple(entry.reading(self._sheet, self._lexicon, chosen.conventions) for entry in self._entries)
        return Reading(quiz, clues, Passage(quiz.story), notes=(*notes, *self._notes))

    def _quiz(self, variant: _Variant) -> Quiz:
        questions, clues = list(self._blank.questions), []
        for entry in self._entries:
            rule = self._usual.get(entry.name)
            if entry.best and any(entry is other for other in variant.entries):
                rule = entry.rule(variant.candidate or entry.best, self._sheet, variant.conventions)
            if isinstance(entry.name, int):
                clues.append(Clue(entry.printed.passage, rule if isinstance(rule, str) else None))
            else:
                questions[entry.here - 1] = self._question(entry.here - 1, rule)
        if Convention.NOT_NEGATIVE in variant.conventions:
            questions = [replace(each, min=0) if _has_no_floor(each) else each for each in questions]
        exclusive = Convention.ONE_OPTION in variant.conventions
        return replace(self._blank, questions=tuple(questions), clues=tuple(clues), exclusive=exclusive)

    def _question(self, index: int, rule: Question | str | None) -> Question:
        """Labels are left out where the formulas would be shown in just those words."""
        blank = self._blank.questions[index]
        if not isinstance(rule, Question):
            return replace(blank, unread=True)
        question = with_rule_of(blank, rule)
        bare = replace(question, labels=())
        return bare if tuple(option_labels(self._sheet, index, bare)) == question.labels else question

    def _variants(self) -> Iterator[_Variant]:
        read = [entry for entry in self._entries if entry.best]
        for convention in Convention:
            touched = [entry for entry in read if convention in entry.candidates[0].conventions]
            if touched and (convention is not Convention.OTHERS_ONLY or self._sheet.letters):
                yield _Variant(touched, frozenset({convention}))
        yield from (_Variant([entry], candidate=rival) for entry in read for rival in entry.rivals)
        yield from (_Variant(conventions=frozenset({convention})) for convention in self._of_the_whole())

    def _of_the_whole(self) -> Iterator[Convention]:
        """The conventions that bear on no sentence in particular."""
        if any(isinstance(rule, Question) and rule.options for rule in self._usual.values()):
            yield Convention.ONE_OPTION
        if any(map(_has_no_floor, self._blank.questions)) and not _ALLOWS_NEGATIVES.search(self._blank.story):
            yield Convention.NOT_NEGATIVE

    def _chosen(self) -> Task[_Variant]:
        usual, variants = _Variant(), list(self._variants())
        variants = variants if any(variant.entries or self._is_whole for variant in variants) else []
        cancel = Cancel(SECONDS_TO_CHOOSE if variants or self._is_trial else SECONDS_TO_CHECK)
        base = yield from self._verdict(usual, cancel)
        self.status = base.status
        if base.status == "unique":
            variants = [variant for variant in variants if not variant.conventions & _LAST_RESORTS]
        for variant in variants[MOST_RIVALS_TRIED:]:
            _doubt(variant, _TWO_WAYS)
        for variant in variants[:MOST_RIVALS_TRIED]:
            other = yield from self._verdict(variant, cancel)
            if other.status == "unique" and base.status in ("none", "multiple") and self._is_whole:
                self._adopt(variant)
                return variant
            if _matters(base, other):
                _doubt(variant, _TWO_WAYS)
        return usual

    def _verdict(self, variant: _Variant, cancel: Cancel) -> Task[Verdict]:
        try:
            return (yield from verdict(QuizModel(self._quiz(variant)), cancel))
        except (Stopped, PuzzleError):
            return Verdict("unknown", ())

    def _adopt(self, variant: _Variant) -> None:
        self.status = "unique"
        if variant.candidate:
            _doubt(variant, _BY_SOLUTIONS)
        for convention in variant.conventions:
            self._notes.append(f"It was taken that {convention.value}, as only that leaves exactly one solution.")


def _has_no_floor(question: Question) -> bool:
    return question.type == "int" and question.min is None


def _matters(base: Verdict, other: Verdict) -> bool:
    """Whether the other reading could be the right one, and may give another result."""
    if base.status == "unique":
        return other.status == "unknown" or (other.status == "unique" and other.solutions != base.solutions)
    return other.status != "none"


def _doubt(variant: _Variant, doubt: str) -> None:
    for entry in variant.entries:
        if doubt not in entry.doubts:
            entry.doubts.append(doubt)
