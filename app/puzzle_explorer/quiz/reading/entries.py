"""One question or clue of a text: its words, what they could mean, and the reading that the review shows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from puzzle_explorer.core.formula.tree import Expression, walk
from puzzle_explorer.core.importing.reading import ClueReading, Meaning, Passage, Span
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Name
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.quiz.reading.candidates import Candidate, candidate_of, clue_of, question_of
from puzzle_explorer.quiz.reading.english.lowering.selection import Context, Setting, Unfit
from puzzle_explorer.quiz.reading.english.meanings import Convention
from puzzle_explorer.quiz.reading.english.parsing import MAX_WORDS, senses_of
from puzzle_explorer.quiz.reading.english.phrases.rules import CLOSE
from puzzle_explorer.quiz.reading.english.words import Lexicon, unknown_in, words_of
from puzzle_explorer.quiz.reading.multiple_choice import choice_candidates
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.sheet import LETTERS, Sheet
from puzzle_explorer.quiz.wording.questions import rule_words

_OUTSIDE = "It is not understood. If it is about something outside the quiz, give its answer."
_NOT_UNDERSTOOD = "It is not understood."
_IDLE = "As it was read, it does not depend on any answer."
_OF_ANSWERS = re.compile(r"(?i)\b(?:answers?|answered|true|false|letters?)\b")
_TOO_LONG = f"A sentence of more than {MAX_WORDS} words is not read."


@dataclass
class Entry:
    """`name` is a question's id or a clue's number, and `here` the number of the question or speaker, if any.

    What is read is the passage from `start` on, as a `goal` of the grammar. `candidates` all fit, best first.
    `guesses` has a doubt for each pronoun whose sense is a guess.
    """

    name: Name
    printed: PrintedQuestion
    here: int = 0
    start: int = 0
    goal: str = "Sentence"
    context: Context = field(default_factory=Context)
    guesses: dict[Expression, str] = field(default_factory=dict)
    candidates: list[Candidate] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    problem: str = ""

    def read(self, sheet: Sheet, lexicon: Lexicon, may_skip: bool = True) -> Task[None]:
        """Words are left unused only if no reading takes them all."""
        for skips_any in dict.fromkeys((False, may_skip)):
            if self.printed.options:
                found = yield from choice_candidates(self.printed, lexicon, self._setting(sheet), skips_any)
            else:
                senses = yield from senses_of(self.printed.stem[self.start :], self.goal, lexicon, skips_any=skips_any)
                found = [candidate_of(sense, self.start) for sense in senses]
            self.candidates = self._fitting(found, sheet)
            if self.candidates or self.problem:
                return

    def _setting(self, sheet: Sheet, conventions: frozenset[Convention] = frozenset()) -> Setting:
        return Setting(sheet, self.here, conventions, self.context)

    def _fitting(self, found: Iterable[Candidate], sheet: Sheet) -> list[Candidate]:
        """The likeliest and its rivals, one for each rule. An idle rule is seldom what was meant."""
        by_rule: dict[Question | str, Candidate] = {}
        telling: list[Candidate] = []
        for candidate in sorted(found, key=lambda each: (each.is_rash, each.cost)):
            if telling and candidate.cost > telling[0].cost + CLOSE:
                break
            try:
                by_rule.setdefault(self.rule(candidate, sheet), candidate)
            except Unfit as unfit:
                self.problem = self.problem or str(unfit)
            telling = [each for rule, each in by_rule.items() if not self._is_idle(rule, sheet)]
        return telling or list(by_rule.values())

    def _is_idle(self, rule: Question | str, sheet: Sheet) -> bool:
        """Whether it is plain true or false, or depends on no answer though its words speak of them."""
        formulas = [rule] if isinstance(rule, str) else [rule.answer or "", rule.value or "", *rule.options]
        words = set(re.findall(r"\w+", " ".join(formulas)))
        is_constant = words.isdisjoint({*sheet.by_id, "q", "me", "ints", "bools"})
        return words <= {"true", "false"} or (is_constant and bool(_OF_ANSWERS.search(self.printed.passage)))

    def rule(
        self, candidate: Candidate, sheet: Sheet, conventions: frozenset[Convention] = frozenset()
    ) -> Question | str:
        """Raises `Unfit`."""
        setting = self._setting(sheet, conventions)
        if isinstance(self.name, int):
            return clue_of(candidate, setting)
        return replace(question_of(candidate, setting), labels=self.printed.options)

    @property
    def best(self) -> Candidate | None:
        """None if the likeliest reading leaves out too much to be a guess."""
        return self.candidates[0] if self.candidates and not self.candidates[0].is_rash else None

    @property
    def is_shaky(self) -> bool:
        """Whether it is a sentence of the story that was not wholly understood."""
        return self.goal == "Told" and (not self.best or bool(self.best.unused))

    @property
    def rivals(self) -> list[Candidate]:
        best = self.best
        return [each for each in self.candidates[1:] if best and each.cost <= best.cost + CLOSE]

    def _words(self, span: Span) -> str:
        return self.printed.passage[span.start : span.end]

    def reading(self, sheet: Sheet, lexicon: Lexicon, conventions: frozenset[Convention]) -> ClueReading:
        text, best = self.printed.passage, self.best
        unknown = self.candidates[0].unused if self.candidates else self._unknown(lexicon)
        understood = self._understood(unknown) if self.candidates else ()
        choices = self._choices(sheet, conventions)
        label = "" if isinstance(self.name, int) else sheet.by_id[self.name].title
        reading = ClueReading(self.name, Passage(text, understood, unknown), choices=choices, label=label)
        left_out = listed(f"“{self._words(span)}”" for span in unknown)
        unused = f"It was read without {left_out}." if unknown else ""
        if best:
            is_idle = (sheet.tribes or _OF_ANSWERS.search(text)) and self._is_idle(
                self.rule(best, sheet, conventions), sheet
            )
            parts = {part for meaning in best.meanings for part in walk(meaning)}
            guesses = [doubt for pronoun, doubt in self.guesses.items() if pronoun in parts]
            doubts = [unused, _IDLE if is_idle else "", *guesses, *self.doubts]
            return replace(reading, meaning=choices[0], doubts=tuple(filter(None, doubts)))
        if self.candidates:
            return replace(reading, problem=f"It can only be read without {left_out}.")
        return self._unread(reading, sheet)

    def _unread(self, reading: ClueReading, sheet: Sheet) -> ClueReading:
        if any(len(words_of(part)) > MAX_WORDS for part in (self.printed.stem, *self.printed.options)):
            return replace(reading, problem=_TOO_LONG)
        answers = () if isinstance(self.name, int) else _given_answers(self.printed, sheet, self.here)
        if not answers or self.problem:
            return replace(reading, problem=self.problem or _NOT_UNDERSTOOD)
        question = "Is it true?" if sheet.tribes else "What is its answer?"
        return replace(
            reading, problem=_NOT_UNDERSTOOD if sheet.tribes else _OUTSIDE, choices=answers, question=question
        )

    def _unknown(self, lexicon: Lexicon) -> tuple[Span, ...]:
        words = unknown_in(words_of(self.printed.passage), lexicon)
        return tuple(Span(word.start, word.end) for word in words if word.start >= self.start)

    def _understood(self, unknown: tuple[Span, ...]) -> tuple[Span, ...]:
        starts = [self.start, *(span.end for span in unknown)]
        ends = [*(span.start for span in unknown), len(self.printed.passage)]
        return tuple(Span(start, end) for start, end in zip(starts, ends, strict=True) if start < end)

    def _choices(self, sheet: Sheet, conventions: frozenset[Convention]) -> tuple[Meaning, ...]:
        """Each candidate, and the best one as each other convention would have it."""
        ways = [(candidate, conventions) for candidate in self.candidates[:1] + self.rivals]
        ways += [
            (candidate, conventions ^ {other}) for candidate in self.candidates[:1] for other in candidate.conventions
        ]
        meanings: dict[Question | str, Meaning] = {}
        for candidate, way in ways:
            rule = self.rule(candidate, sheet, way)
            meanings.setdefault(rule, self._meaning(candidate, sheet, way))
        return tuple(meanings.values())

    def _meaning(self, candidate: Candidate, sheet: Sheet, way: frozenset[Convention]) -> Meaning:
        """The formula that forbids a tie does not read well, so that is said apart."""
        rule, ties = self.rule(candidate, sheet, way), Convention.NO_TIES
        if isinstance(rule, str):
            return Meaning(rule)
        if ties in way and ties in candidate.conventions:
            return Meaning(rule, f"{self._meaning(candidate, sheet, way - {ties}).words}  Here {ties.value}.")
        return Meaning(rule, rule_words(sheet, self.here - 1, rule))


def _given_answers(printed: PrintedQuestion, sheet: Sheet, here: int) -> tuple[Meaning, ...]:
    """What the user may say the answer is, from their own knowledge."""
    if sheet.slots[here - 1].type == "bool":
        return tuple(Meaning(Question(type="bool", answer=truth), f"It is {truth}.") for truth in ("true", "false"))
    given = []
    for index, (letter, label) in enumerate(zip(LETTERS, printed.options, strict=False)):
        options = tuple("true" if k == index else "false" for k in range(len(printed.options)))
        given.append(Meaning(Question(options=options, labels=printed.options), f"({letter}) {label}"))
    return tuple(given)
