"""What a multiple-choice question could mean: a statement for each option.

The stem is read once, with a gap, and each option as what fills it. An option that fills no gap is read as the end of
the stem's sentence: "The answer A" … "does not appear at all".
"""

import re
from collections.abc import Iterator, Sequence
from math import inf

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, NONE_ABOVE
from puzzle_explorer.quiz.reading.candidates import ABOVE, Candidate, asked_for, candidate_of, fits
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.parsing import Sense, senses_of
from puzzle_explorer.quiz.reading.english.phrases.rules import CLOSE
from puzzle_explorer.quiz.reading.english.selection import Setting
from puzzle_explorer.quiz.reading.english.words import Lexicon
from puzzle_explorer.quiz.reading.options import PrintedQuestion

_OTHERS = (
    r"(?:these|those|them|the (?:others?|rest|listed|following))(?: (?:options|answers|choices|questions|letters))?"
)
_EARLIER = r"(?:the )?(?:above|previous|preceding)(?: (?:options|answers|choices))?"
_HOLD = r"(?: (?:is|are) (?:true|correct|right))?"
_ABOUT_OPTIONS = re.compile(
    rf"(none|neither|all|both) (?:of )?(?:({_EARLIER})|{_OTHERS}){_HOLD}|(other|something else)"
)
_NO_SUCH = re.compile(
    r"none|neither|nowhere|never|n/a|no (?:such )?(?:questions?|answers?|letters?|pairs?)(?: (?:exists?|does|do))?"
    r"|there(?: is| are|'s|’s) (?:none|no such \w+)|there is(?:n['’]t| not) (?:one|any)|(?:it )?does(?:n['’]t"
    r"| not) exist"
)
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}
_TIE = re.compile(r"(?:(?:there|it)(?: is|['’]s) )?(?:a tie|tied?)")
_REPLY = re.compile(r"(?i)(yes|no) ?[,:;–—-] (?:(?:but|and) )?")
_NONE_OF_THE_OTHERS, _ALL_THE_OTHERS = x.Name("none of the others"), x.Name("all the others")
_GOALS = {m.VALUE_GAP: "Filling", m.QUESTION_GAP: "Position", m.GROUP_GAP: "Group"}
_MOST_STEMS = 4


def choice_candidates(
    printed: PrintedQuestion, lexicon: Lexicon, setting: Setting, skips_any: bool
) -> Task[list[Candidate]]:
    reader = _Reader(printed, lexicon, setting, skips_any)
    stems = (yield from reader.stems())[:_MOST_STEMS]
    found = yield from _from_stems(reader, stems)
    if not found and not printed.stem.endswith("?"):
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
        """Whether an option that fills no gap is read as the end of the stem."""

    def _senses(self, text: str, goal: str, ends_in_gap: bool = False) -> Task[list[Sense]]:
        return senses_of(text, goal, self._lexicon, ends_in_gap=ends_in_gap, skips_any=self._skips_any)

    def stems(self) -> Task[list[tuple[Sense, bool]]]:
        """Each sense of the stem, and whether it asks which of some statements holds."""
        stem = self._printed.stem
        if not stem:
            return [(Sense(m.VALUE_GAP, 0), True)]
        stems = [(sense, True) for sense in (yield from self._senses(stem, "Which"))]
        senses = [] if stem.endswith("?") else (yield from self._senses(stem, "Sentence", ends_in_gap=True))
        if not senses or self._skips_any:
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
        if all(each.meanings[0] in (*ABOVE, _NONE_OF_THE_OTHERS, _ALL_THE_OTHERS) for each in best):
            return []
        rivals = [[*best[:k], rival, *best[k + 1 :]] for k, senses in enumerate(options) for rival in senses[1:]]
        return [_whole(stem, parts) for parts in (best, *rivals)]

    def _option(self, index: int, stem: Sense | None, is_choice: bool) -> Task[list[Candidate]]:
        text, offset = self._printed.options[index], self._printed.offset(index)
        if special := self._special(index, stem):
            return [Candidate((special,))]
        found: list[Sense] = []
        if stem and (reply := _REPLY.match(text)) and not m.has(stem.meaning, *m.GAPS):
            found = yield from self._replied(stem.meaning, reply)
        elif stem:
            found = yield from self._filled(stem.meaning, text, is_choice)
        if found or not self.completes:
            return [candidate_of(sense, offset) for sense in found]
        stem_text = self._printed.stem.rstrip(":.… ")
        whole = yield from self._senses(f"{stem_text.ljust(offset)}{text}", "Statement")
        return [candidate_of(sense) for sense in whole if fits(sense.meaning, self._setting)]

    def _special(self, index: int, stem: Sense | None) -> Expression | None:
        """The options that are about the other options, or say that there is no such thing, or just yes or no."""
        words = self._printed.options[index].lower().strip(".! ")
        is_last = index == len(self._printed.options) - 1
        of_the_stem = self._of_the_stem(stem.meaning, words, is_last) if stem else None
        return of_the_stem or _of_the_options(words, is_last)

    def _of_the_stem(self, stem: Expression, words: str, is_last: bool) -> Expression | None:
        if words in _YES_OR_NO and not m.has(stem, *m.GAPS):
            return m.denied(stem, not _YES_OR_NO[words])
        if _TIE.fullmatch(words) and isinstance(stem, x.Call) and stem.name == "extreme":
            return x.call("tied", x.children(stem)[0])
        if words == "no other question" and m.has(stem, m.QUESTION_GAP):
            return x.Not(m.over("some", x.compare(m.IT, "!=", m.HERE), m.put(stem, m.QUESTION_GAP, m.IT)))
        if not _NO_SUCH.fullmatch(words):
            return _all_or_none_counted(stem, words)
        is_bare = words in ("none", "neither") or self._printed.stem.endswith("?")
        return self._no_such(stem) or (_of_the_options("none of these", is_last) if is_bare else None)

    def _no_such(self, stem: Expression) -> Expression | None:
        match x.children(stem):
            case [x.Call("first_of" | "last_of" | "only_of" as name, [condition]), _] if m.has(condition, m.SHEET):
                count = x.call("how_many", condition)
                return x.compare(count, "!=", 1) if name == "only_of" else x.compare(count, "==", 0)
        as_zero = m.put(stem, m.VALUE_GAP, x.of(0))
        return as_zero if fits(as_zero, self._setting) else None

    def _filled(self, stem: Expression, text: str, is_choice: bool) -> Task[list[Sense]]:
        gaps = [gap for gap in m.GAPS if m.has(stem, gap)]
        if len(gaps) != 1:
            return []
        fillings = yield from self._senses(text, "Statement" if is_choice else _GOALS[gaps[0]])
        if m.has(stem, m.OFFERED):
            stem = m.put(stem, m.OFFERED, (yield from self._offered()))
        found = list(self._fitting(fillings, stem, gaps[0]))
        return found if found or is_choice else (yield from self._said_of(asked_for(stem), text))

    def _replied(self, stem: Expression, reply: re.Match[str]) -> Task[list[Sense]]:
        """An option such as "yes, exactly one", after a question that takes yes or no."""
        counted = next((part for part in x.children(stem) if isinstance(part, x.Call)), None)
        senses = yield from self._said_of(counted, " " * reply.end() + reply.string[reply.end() :])
        said = m.denied(stem, reply[1].lower() == "no")
        return [sense._replace(meaning=m.both(said, sense.meaning)) for sense in senses]

    def _said_of(self, value: Expression | None, text: str) -> Task[list[Sense]]:
        """An option such as "more than 2" or, after a question, a whole statement."""
        found: list[Sense] = []
        if value:
            tests = yield from self._senses(text, "FillingTest")
            placed = [sense._replace(meaning=m.put(sense.meaning, m.VALUE, value)) for sense in tests]
            found = [sense for sense in placed if fits(sense.meaning, self._setting)]
        if not found and self._printed.stem.endswith("?"):
            statements = yield from self._senses(text, "Statement")
            found = [sense for sense in statements if len(text.split()) > 2 and fits(sense.meaning, self._setting)]
        return found

    def _offered(self) -> Task[Expression]:
        offered: list[Sense] = []
        for option in self._printed.options:
            offered += (yield from self._senses(option, "Position"))[:1]
        return x.items(sense.meaning for sense in offered)

    def _fitting(self, fillings: Sequence[Sense], stem: Expression, gap: x.Name) -> Iterator[Sense]:
        for sense in fillings:
            statement = m.put(stem, gap, m.bound(sense.meaning) if gap == m.GROUP_GAP else sense.meaning)
            if fits(statement, self._setting):
                yield sense._replace(meaning=statement)


def _of_the_options(words: str, is_last: bool) -> Expression | None:
    about = _ABOUT_OPTIONS.fullmatch(words)
    if not about:
        return None
    amount, earlier, _ = about.groups()
    is_all = amount in ("all", "both")
    if earlier or is_last:
        return x.Name(ALL_ABOVE if is_all else NONE_ABOVE)
    return _ALL_THE_OTHERS if is_all else _NONE_OF_THE_OTHERS


def _all_or_none_counted(stem: Expression, words: str) -> Expression | None:
    """Of a count, "all of them" speaks of what is counted, and not of the other options."""
    match asked_for(stem):
        case x.Call("how_many", [condition]) if words in ("all", "all of them", "none of them"):
            places = m.both(*(part for part in m.conjuncts(condition) if not m.has(part, m.SHEET)))
            return m.put(stem, m.VALUE_GAP, x.of(0) if words == "none of them" else x.call("how_many", places))
    return None


def _whole(stem: Sense | None, options: Sequence[Candidate]) -> Candidate:
    own = [option.meanings[0] for option in options]
    for tie in [each for each in own if isinstance(each, x.Call) and each.name == "tied"]:
        own = [each if each == tie or each in ABOVE else m.both(each, x.Not(tie)) for each in own]
    plain = [each for each in own if each not in (*ABOVE, _NONE_OF_THE_OTHERS, _ALL_THE_OTHERS)]
    spelt_out: dict[Expression, Expression] = {
        _NONE_OF_THE_OTHERS: x.Not(x.any_of(plain)),
        _ALL_THE_OTHERS: x.all_of(plain),
    }
    parts = [candidate_of(stem), *options] if stem else options
    unused: set[Span] = {span for part in parts for span in part.unused}
    cost = (stem.cost if stem else 0) + max(option.cost for option in options)
    return Candidate(tuple(spelt_out.get(each, each) for each in own), cost, tuple(sorted(unused)))
