"""Reads a whole puzzle, or one clue, from English."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.syntax import tree_of
from puzzle_explorer.core.formula.tree import Call, walk
from puzzle_explorer.core.importing.reading import ClueReading, Corrections, Meaning, Passage
from puzzle_explorer.core.jobs import Cancel, Task, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Name
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid
from puzzle_explorer.grid.reading import questions
from puzzle_explorer.grid.reading.choice import SEVERAL, Judge, Trial, answered, choose, rules_of
from puzzle_explorer.grid.reading.clues.candidates import Candidate
from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.traits import GENDER, TELLS_NOTHING
from puzzle_explorer.grid.reading.clues.sentence import Sentence, read_sentence
from puzzle_explorer.grid.reading.layout.parts import sample_of
from puzzle_explorer.grid.reading.setting import Setting, gendered, settings_of
from puzzle_explorer.language.prose import sentence as as_sentence

_CLUES_HELPED = 8
_UNREAD_ALLOWED = 25
_NO_SOLUTION, _CLEARLY_BETTER = 0.2, 0.15  # In shares of the clues read.

_OF_SPELLING = re.compile(r"\b(?:(?:his|her|their) (?:own )?(?:sur|last )?names?|same (?:letter|initial))\b")
_BETWEEN_CLAUSES = re.compile(r"(?:, (?:but|and|although|though|yet)|;) ")
_UNFIT = "The rule in its brackets does not fit the lists."
_GIVEN_UP = f"Reading stopped after {_UNREAD_ALLOWED} clues that could not be read."
_FROM_STORY = "This sentence of the story is read as a clue."
_NOT_UNIQUE = {
    0: "As they are read, the clues contradict each other, so one of them may be misread.",
    SEVERAL: "As they are read, the clues leave more than one solution, so one of them may say more.",
}


@dataclass(frozen=True)
class Draft:
    """The text as read in one setting. Without a `puzzle`, the setting's `problem` says what is missing."""

    setting: Setting
    puzzle: Grid | None = None
    clues: tuple[ClueReading, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Attempt:
    """The readings chosen in one setting. The last sentences are those `added` from the story."""

    reader: "_Reader"
    sentences: list[Sentence]
    trial: Trial
    solutions: int | None
    added: list[Sentence]

    @property
    def merit(self) -> tuple[bool, float]:
        clues = len(self.reader.setting.clues) + len(self.added)
        read = (clues - self.trial.count(None)) / max(1, clues)
        return self.solutions == 1 and read == 1, read - _NO_SOLUTION * (not self.solutions)


def read_puzzle(text: str, corrections: Corrections, cancel: Cancel) -> Task[Draft]:
    """The best guess. Another setting is tried only where the likeliest does not work out."""
    best: _Attempt | Setting | None = None
    best_merit = (False, -_NO_SOLUTION)
    for setting in settings_of(text, corrections):
        to_beat = best_merit[1] + _CLEARLY_BETTER if best else None
        attempt = None if setting.problem else (yield from _attempt(setting, corrections, cancel, to_beat))
        merit = attempt.merit if attempt else (False, -_NO_SOLUTION)
        if to_beat is None or merit > (False, to_beat):
            best, best_merit = attempt or setting, merit
        if best_merit[0]:
            break
    assert best
    return Draft(best) if isinstance(best, Setting) else (yield from best.reader.draft(best))


def _attempt(
    setting: Setting, corrections: Corrections, cancel: Cancel, to_beat: float | None
) -> Task[_Attempt | None]:
    """None if too few clues are read `to_beat` an earlier setting's share.

    An order that no list gives is kept only if some clue compares along it."""
    reader, is_likeliest = _Reader(setting, corrections, cancel), to_beat is None
    sentences = yield from reader.sentences(setting.clues, is_likeliest)
    unread = sum(not each.candidates for each in sentences)
    if to_beat is not None and unread and 1 - unread / len(setting.clues) <= to_beat:
        return None
    used = {index for each in sentences if each.candidates for index in logic.categories_in(each.candidates[0].claim)}
    kept = tuple(
        each
        for index, each in enumerate(setting.categories)
        if index in used or each.circular or each.name not in setting.added
    )
    if 2 <= len(kept) < len(setting.categories) and not setting.spelt:
        reader = _Reader(replace(setting, categories=kept), corrections, cancel)
        sentences = yield from reader.sentences(setting.clues, is_likeliest)
    return (yield from reader.attempt(sentences))


def read_clue(text: str, grid: Grid, name: Name = 1) -> ClueReading:
    """The likeliest reading of one sentence about a puzzle's items. With no puzzle to check it by, all doubts show."""
    printed = tuple(sample_of([clue.text for clue in grid.clues]))
    sentence = finish(read_sentence(text, _context_of(grid.categories, grid.story, printed)))
    if not sentence.candidates:
        return questions.unread(name, sentence)
    chosen = sentence.candidates[0]
    doubts = [doubt for doubt in chosen.doubts if doubt.is_weighty]
    return questions.clue_reading(name, sentence, chosen, sentence.rivals(chosen), doubts)


@lru_cache(maxsize=2)
def _context_of(categories: tuple[Category, ...], story: str, clues: tuple[str, ...]) -> Context:
    return Context(categories, [story], clues)


class _Reader:
    """Reads the clues of one setting. A clue whose rule is given, in brackets or by the user, is not in doubt."""

    def __init__(self, setting: Setting, corrections: Corrections, cancel: Cancel) -> None:
        self.setting = setting
        clues = sample_of(setting.clues)
        has_groups = corrections.lists is not None and any(each.groups for each in setting.categories)
        categories = (
            None if has_groups else gendered(setting.categories, [*sample_of(setting.story), *clues])
        ) or setting.categories
        self._grid = Grid(title=setting.title, categories=categories)
        self._context = Context(categories, sample_of(setting.story), clues, corrections.taught, setting.added)
        settled = {text: each.value for text, each in corrections.settled.items() if isinstance(each.value, str)}
        self._given = _fitting({**setting.spelt, **settled}, self._grid)
        self._judge = Judge(self._grid, [rule for text, rule in self._given.items() if text in setting.clues], cancel)

    def attempt(self, sentences: list[Sentence]) -> Task[_Attempt]:
        trial, verdict = yield from choose(self._judge, sentences)
        added = (yield from self._clues_in_story(trial)) if verdict.solutions == SEVERAL else []
        if added:
            sentences += added
            trial, verdict = yield from choose(self._judge, sentences)
        return _Attempt(self, sentences, trial, verdict.solutions, added)

    def draft(self, attempt: _Attempt) -> Task[Draft]:
        sentences, trial, solutions = attempt.sentences, attempt.trial, attempt.solutions
        if solutions == 1:
            trial = yield from self._without_guesses(sentences, trial)
        chosen = {sentence.text: (sentence, candidate) for sentence, candidate in zip(sentences, trial, strict=True)}
        clues = []
        for number, text in enumerate([*self.setting.clues, *(each.text for each in attempt.added)], 1):
            clue = yield from self._reading(number, text, chosen, solutions)
            is_added = number > len(self.setting.clues) > 0
            clues.append(replace(clue, doubts=(*clue.doubts, _FROM_STORY)) if is_added else clue)
        clues = yield from self._with_suggestions(clues, chosen)
        return self._finished(clues, solutions)

    def sentences(self, texts: Sequence[str], is_thorough: bool) -> Task[list[Sentence]]:
        sentences, unread = [], 0
        for text in dict.fromkeys(text for text in texts if text not in self._given):
            if text in self.setting.spelt or unread >= _UNREAD_ALLOWED:
                sentences.append(Sentence(text, problem=_UNFIT if text in self.setting.spelt else _GIVEN_UP))
            else:
                sentences.append((yield from read_sentence(text, self._context, is_thorough)))
                unread += not sentences[-1].candidates
            yield None
        return sentences

    def _clues_in_story(self, trial: Trial) -> Task[list[Sentence]]:
        """The sentences of the story that read plainly, and that the clues allow."""
        added, rules = [], rules_of(trial)
        of_spelling = _about_spelling(sample_of(self.setting.story))
        texts = [*self.setting.asides[:_CLUES_HELPED], *of_spelling[:_CLUES_HELPED]]
        for sentence in (yield from self.sentences(texts, is_thorough=False)):
            best = sentence.candidates[0] if sentence.candidates else None
            has_items = len(sentence.mentions) > 1 or sentence.text in of_spelling
            if not best or not has_items or any(not doubt.is_omission for doubt in best.doubts):
                continue
            if best.claim is not True and (yield from self._judge.verdict([*rules, best.rule])).solutions:
                added.append(sentence)
                rules.append(best.rule)
        return added

    def _without_guesses(self, sentences: Sequence[Sentence], trial: Trial) -> Task[Trial]:
        """Who is a woman or a man is guessed only where the puzzle needs it."""
        if not any(category.guessed for category in self._grid.categories):
            return trial
        plainer = answered(sentences, trial, {GENDER: TELLS_NOTHING})
        if plainer != trial and (yield from self._judge.verdict(rules_of(plainer))).solutions == 1:
            return plainer
        return trial

    def _reading(
        self, number: int, text: str, chosen: Mapping[str, tuple[Sentence, Candidate | None]], solutions: int | None
    ) -> Task[ClueReading]:
        if text in self._given:
            return ClueReading(number, Passage(text), Meaning(self._given[text]), (Meaning(self._given[text]),))
        sentence, candidate = chosen[text]
        if not candidate:
            return questions.unread(number, sentence)
        rivals = sentence.rivals(candidate)
        if rivals and solutions and candidate is sentence.candidates[0]:
            rivals = yield from self._that_matter(rivals, candidate, _other_rules(chosen, text), solutions == 1)
        # What a reading leaves out cannot make it false, so that matters only if the puzzle lacks something.
        doubts = [doubt for doubt in candidate.doubts if not doubt.is_omission or solutions == SEVERAL]
        return questions.clue_reading(number, sentence, candidate, rivals, doubts)

    def _that_matter(
        self, rivals: Sequence[Candidate], chosen: Candidate, others: list[str], is_solved: bool
    ) -> Task[list[Candidate]]:
        """A rival does not if the other clues contradict it, nor another syntax that is true of the solution too."""
        kept = []
        for rival in rivals:
            is_other_syntax = is_solved and rival.tree is not chosen.tree
            if is_other_syntax and (yield from self._judge.allows([*others, chosen.rule, rival.rule])):
                continue
            if (yield from self._judge.allows([*others, rival.rule])):
                kept.append(rival)
        return kept

    def _with_suggestions(
        self, clues: list[ClueReading], chosen: Mapping[str, tuple[Sentence, Candidate | None]]
    ) -> Task[list[ClueReading]]:
        """For a clue that is unread, or has a word in doubt, the simple relations that fit are further answers."""
        unsure = [at for at, clue in enumerate(clues) if not clue.meaning or clue.passage.unknown]
        for at in unsure[:_CLUES_HELPED]:
            clue = clues[at]
            rules = questions.simple_relations(chosen[clue.passage.text][0], self._context)
            fitting = yield from questions.fitting(self._judge, _other_rules(chosen, clue.passage.text), rules)
            choices = dict.fromkeys([*clue.choices[:2], *map(Meaning, fitting), *clue.choices])
            clues[at] = replace(clue, choices=tuple(choices)[: questions.ANSWERS_OFFERED])
        return clues

    def _finished(self, clues: list[ClueReading], solutions: int | None) -> Draft:
        setting, texts = self.setting, {clue.passage.text for clue in clues}
        rules = [str(choice.value) for clue in clues for choice in (clue.choices if clue.doubts else clue.choices[:1])]
        needs_groups = any(map(_has_group, rules))
        if not needs_groups:
            clues = [
                replace(clue, choices=tuple(each for each in clue.choices if not _has_group(str(each.value))))
                for clue in clues
            ]
        puzzle = replace(
            self._grid,
            story=" ".join(sentence for sentence in setting.story if sentence not in texts),
            categories=self._grid.categories if needs_groups else setting.categories,
            clues=tuple(Clue(clue.passage.text, str(clue.meaning.value) if clue.meaning else None) for clue in clues),
        )
        is_flagged = any(clue.doubts or not clue.meaning for clue in clues)
        note = _NOT_UNIQUE.get(solutions) if solutions is not None and not is_flagged else None
        return Draft(setting, puzzle, tuple(clues), (*setting.notes, *filter(None, [note])))


def _about_spelling(story: Sequence[str]) -> list[str]:
    """The clauses that may be clues though they name no item: "…, but nobody's job matches his name"."""
    clauses = (clause for text in story for clause in _BETWEEN_CLAUSES.split(text))
    return [as_sentence(clause) for clause in clauses if _OF_SPELLING.search(clause)]


def _has_group(rule: str) -> bool:
    return any(isinstance(node, Call) and node.name == "is_a" for node in walk(tree_of(rule)))


def _other_rules(chosen: Mapping[str, tuple[Sentence, Candidate | None]], text: str) -> list[str]:
    return [candidate.rule for other, (_, candidate) in chosen.items() if candidate and other != text]


def _fitting(rules: Mapping[str, str], grid: Grid) -> dict[str, str]:
    """Those of the rules that still have their items, which an edit of the lists may have taken away."""
    model, fitting = GridModel(grid), {}
    for text, rule in rules.items():
        try:
            model.parse(rule)
        except PuzzleError:
            continue
        fitting[text] = rule
    return fitting
