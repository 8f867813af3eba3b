"""What a multiple-choice question could mean: a statement for each option.

The stem is read once, with a gap, and each option as what fills it. An option that fills no gap is put into the stem's
sentence, and that is read: "The answer A" … "does not appear at all".
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import cast

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.quiz.reading.candidates import Candidate, asked_for, candidate_of, fits
from puzzle_explorer.quiz.reading.completing import completed
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import about, topic_of
from puzzle_explorer.quiz.reading.english.lowering.selection import Setting
from puzzle_explorer.quiz.reading.english.parsing import MOST_UNUSED_IN_A_GUESS, Sense, senses_of
from puzzle_explorer.quiz.reading.english.phrases.rules import CLOSE, UNUSUAL
from puzzle_explorer.quiz.reading.english.words import Lexicon
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.reading.set_phrases import is_about_options, set_phrase, spelt_out

_REPLY = re.compile(r"(?i)(yes|no) ?[,:;–—-] (?:(?:but|and) )?")
_OWN_SUBJECT = re.compile(r"(?i)(?:they|there|it|(?:no|all|every) (?:\w+ ){1,3}(?:is|are|has|have))\b")
_FINISHED = re.compile(r"(?:\?|(?<![.\s])\.)$")
_GOALS = {m.VALUE_GAP: "Filling", m.QUESTION_GAP: "Position", m.GROUP_GAP: "Chosen"}
_MOST_STEMS = 4
_FAR_FETCHED = 3 * UNUSUAL


def choice_candidates(
    printed: PrintedQuestion, lexicon: Lexicon, setting: Setting, skips_any: bool
) -> Task[list[Candidate]]:
    reader = _Reader(printed, lexicon, setting, skips_any)
    stems = (yield from reader.stems())[:_MOST_STEMS]
    found = yield from _from_stems(reader, stems)
    if not found:
        reader.completes = True
        found = (yield from _from_stems(reader, stems)) or (yield from reader.candidates(None, is_choice=False))
    return found


def _from_stems(reader: "_Reader", stems: Sequence[tuple[Sense, bool]]) -> Task[list[Candidate]]:
    found: list[Candidate] = []
    least = inf
    for stem, is_choice in stems:
        candidates = (yield from reader.candidates(stem, is_choice)) if stem.cost <= least + CLOSE else []
        if candidates:
            found += candidates
            least = min(least, stem.cost)
    return found


class _Reader:
    def __init__(self, printed: PrintedQuestion, lexicon: Lexicon, setting: Setting, skips_any: bool) -> None:
        self._printed, self._lexicon, self._setting, self._skips_any = printed, lexicon, setting, skips_any
        self.completes = False
        """Whether an option that fills no gap is read as a part of the stem."""

    def _senses(self, text: str, goal: str, ends_in_gap: bool = False) -> Task[list[Sense]]:
        return senses_of(text, goal, self._lexicon, ends_in_gap=ends_in_gap, skips_any=self._skips_any)

    def stems(self) -> Task[list[tuple[Sense, bool]]]:
        """Each sense of the stem, and whether it asks which of some statements holds."""
        stem = self._printed.stem
        if not stem:
            return [(Sense(m.VALUE_GAP, 0), True)]
        stems = [(sense, True) for sense in (yield from self._senses(stem, "Which"))]
        senses = [] if _FINISHED.search(stem) else (yield from self._senses(stem, "Sentence", ends_in_gap=True))
        if not senses or senses[0].cost >= _FAR_FETCHED or self._skips_any:
            senses += yield from self._senses(stem, "Sentence")
        stems += [(sense, False) for sense in senses]
        return sorted(stems, key=lambda entry: entry[0].cost)

    def candidates(self, stem: Sense | None, is_choice: bool) -> Task[list[Candidate]]:
        """The likeliest sense of every option, and then each close rival in place of one of them."""
        options: list[list[Candidate]] = []
        for index in range(len(self._printed.options)):
            senses = yield from self._option(index, stem, is_choice)
            if not senses:
                return []
            options.append([each for each in senses if each.cost <= senses[0].cost + CLOSE])
        best = [senses[0] for senses in options]
        if all(is_about_options(each.meanings[0]) for each in best):
            return []
        rivals = [[*best[:k], rival, *best[k + 1 :]] for k, senses in enumerate(options) for rival in senses[1:]]
        return [_whole(stem, parts) for parts in (best, *rivals)]

    def _option(self, index: int, stem: Sense | None, is_choice: bool) -> Task[list[Candidate]]:
        text, offset = self._printed.options[index], self._printed.offset(index)
        if special := set_phrase(self._printed, index, stem and stem.meaning, self._setting):
            return [Candidate((special,))]
        found: list[Sense] = []
        if stem and (reply := _REPLY.match(text)) and not m.has(stem.meaning, *m.GAPS):
            found = yield from self._replied(stem.meaning, reply)
        elif stem:
            found = yield from self._filled(stem.meaning, text, is_choice)
        if found or not self.completes:
            return [candidate_of(sense, offset) for sense in found]
        whole = yield from self._senses(completed(self._printed, index), "Statement")
        sentences = self._those_fitting(whole, lambda statement: statement)
        return [replace(candidate_of(each), unused=self._placed(each, index)) for each in sentences]

    def _placed(self, sense: Sense, index: int) -> tuple[Span, ...]:
        """Where the words that a completed sentence leaves unused stand in the passage."""
        sentence, passage = completed(self._printed, index), self._printed.passage
        unused = [sentence[span.start : span.end] for span in sense.unused]
        places = (
            passage.find(words, 0 if words in self._printed.stem else self._printed.offset(index)) for words in unused
        )
        return tuple(Span(max(at, 0), max(at, 0) + len(words)) for at, words in zip(places, unused, strict=True))

    def _filled(self, stem: Expression, text: str, is_choice: bool) -> Task[list[Sense]]:
        gaps = [gap for gap in m.GAPS if m.has(stem, gap)]
        if len(gaps) != 1:
            return []
        fillings = yield from self._senses(text, "Statement" if is_choice else _GOALS[gaps[0]])
        match stem:
            case x.Call("on_topic", [topic, verdict]):
                stem, fillings = verdict, [each._replace(meaning=about(topic, each.meaning)) for each in fillings]
        if m.has(stem, m.OFFERED):
            stem = m.put(stem, m.OFFERED, (yield from self._offered()))
        found = self._those_fitting(fillings, partial(_with_filling, stem, gaps[0]))
        return found if found or is_choice else (yield from self._said_of(stem, asked_for(stem), text))

    def _replied(self, stem: Expression, reply: re.Match[str]) -> Task[list[Sense]]:
        """An option such as "yes, exactly one", after a question that takes yes or no."""
        counted = next((part for part in x.children(stem) if isinstance(part, x.Call)), None)
        senses = yield from self._said_of(stem, counted, " " * reply.end() + reply.string[reply.end() :])
        said = m.denied(stem, reply[1].lower() == "no")
        if not senses and isinstance(stem, x.Compare):
            orders = yield from self._senses(" " * reply.end() + reply.string[reply.end() :], "Ordering")
            senses = [
                each._replace(meaning=x.compare(stem.left, cast(x.Relation, each.meaning), stem.right))
                for each in orders
            ]
        return [sense._replace(meaning=m.both(said, sense.meaning)) for sense in senses]

    def _said_of(self, stem: Expression, value: Expression | None, text: str) -> Task[list[Sense]]:
        """An option such as "more than 2" or, after a question, a whole statement."""
        found: list[Sense] = []
        if value:
            tests = yield from self._senses(text, "FillingTest")
            found = self._those_fitting(tests, partial(_tested, value))
        stands_alone = self._printed.stem.endswith("?") or _OWN_SUBJECT.match(text)
        if not found and len(text.split()) > 2 and stands_alone:
            statements = yield from self._senses(text, "Statement")
            found = self._those_fitting(statements, partial(about, topic_of(stem)))
        return found

    def _offered(self) -> Task[Expression]:
        offered: list[Sense] = []
        for option in self._printed.options:
            offered += (yield from self._senses(option, "Position"))[:1]
        return x.items(sense.meaning for sense in offered)

    def _those_fitting(self, senses: Sequence[Sense], made: Callable[[Expression], Expression]) -> list[Sense]:
        """The likeliest that fits, and its rivals."""
        fitting: list[Sense] = []
        for sense in senses:
            if fitting and sense.cost > fitting[0].cost + CLOSE:
                break
            if fits(statement := made(sense.meaning), self._setting):
                fitting.append(sense._replace(meaning=statement))
        return fitting


def _tested(value: Expression, test: Expression) -> Expression:
    """Of a count, "half" is that of the questions which are counted."""
    is_count = isinstance(value, x.Call) and value.name == "how_many"
    return m.counted(test, value, x.call("how_many", m.place_of(x.children(value)[0])) if is_count else None)


def _with_filling(stem: Expression, gap: x.Name, filling: Expression) -> Expression:
    return m.put(stem, gap, m.bound(filling) if gap == m.GROUP_GAP else filling)


def _whole(stem: Sense | None, options: Sequence[Candidate]) -> Candidate:
    parts = [candidate_of(stem), *options] if stem else options
    unused: set[Span] = {span for part in parts for span in part.unused}
    cost = (stem.cost if stem else 0) + max(option.cost for option in options)
    is_rash = any(part.is_rash for part in parts) or len(unused) > MOST_UNUSED_IN_A_GUESS
    return Candidate(spelt_out([option.meanings[0] for option in options]), cost, tuple(sorted(unused)), is_rash)
