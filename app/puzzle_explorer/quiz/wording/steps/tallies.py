"""Counts in words: which answers surely count, and which still may."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.intervals import EITHER, NO, YES, Interval, hull
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed
from puzzle_explorer.quiz.cells import answer_text, typeset
from puzzle_explorer.quiz.sheet import Sheet, Slot
from puzzle_explorer.quiz.steps.algebra import polynomials as p
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Piece, Standing
from puzzle_explorer.quiz.steps.lanes import value_in
from puzzle_explorer.quiz.wording.steps.phrases import names

_TIMES = {1: "once", 2: "twice"}


def times_words(times: int) -> str:
    return _TIMES.get(times, f"{times} times")


class AnswerCount(NamedTuple):
    """A count of the `slots` whose answer is `what`, with the condition for each."""

    what: str
    slots: tuple[Slot, ...]
    conditions: tuple[Term, ...]

    def states(self, known: Knowledge) -> dict[Slot, Interval]:
        """For each slot, whether it counts: yes, no or either."""

        return {s: _state(known.standings[s.index], c) for s, c in zip(self.slots, self.conditions, strict=True)}

    def is_decided(self, standing: Standing) -> bool:
        """Whether one of its answers surely counts or surely does not."""
        return _state(standing, self.conditions[self.slots.index(standing.slot)]) != EITHER

    def span(self, known: Knowledge) -> tuple[int, int]:
        states = list(self.states(known).values())
        return states.count(YES), len(states) - states.count(NO)

    def words(self, known: Knowledge, sides: set[Interval], is_whole_sheet: bool) -> str:
        """The answers that count, and the count. `sides` has YES to tell the floor, and NO to tell the ceiling."""
        states = self.states(known)
        sure, maybe = ([slot for slot in self.slots if states[slot] == wanted] for wanted in (YES, EITHER))
        floor = self._floor(sure) if sure else ""
        if NO not in sides:
            return f"{floor}, which is {number_word(len(sure))} already"
        if not sure and not maybe:
            return f"{'no answer' if is_whole_sheet else f'none of {names(self.slots)}'} is {self.what}"
        among = "" if is_whole_sheet else f"of {names(self.slots)}, "
        return among + self._ceiling(sure, maybe, floor if YES in sides or not maybe else "")

    def _floor(self, sure: Sequence[Slot]) -> str:
        if not sure[1:]:
            return f"{names(sure)} is {self.what}"
        return f"{names(sure)} are {plural(self.what.partition(' ')[2]) if sure[0].tribes else self.what}"

    def _ceiling(self, sure: Sequence[Slot], maybe: Sequence[Slot], floor: str) -> str:
        if not maybe:
            return f"just {floor}, which is {number_word(len(sure))} in all"
        if floor:
            span = f"{number_word(len(sure))} {'to' if maybe[1:] else 'or'} {number_word(len(sure) + len(maybe))}"
            return f"{floor} and only {names(maybe)} can be as well, which is {span} in all"
        possible = [slot for slot in self.slots if slot in sure or slot in maybe]
        return f"only {names(possible)} can be {self.what}, which is {number_word(len(possible))} at most"


@lru_cache(maxsize=512)
def _state(standing: Standing, condition: Term) -> Interval:
    spans = [value_in(condition, piece) for piece in standing.open_pieces]
    return hull(spans) if spans else EITHER


def in_short(tallies: Sequence[AnswerCount], known: Knowledge) -> str:
    """'the counts stand at 0 to 4 for A, 2 for B and 4 to 8 for C'."""

    def extent(tally: AnswerCount) -> str:
        low, high = tally.span(known)
        return f"{low}{f' to {high}' if high > low else ''} for {tally.what}"

    return f"the counts stand at {listed(map(extent, sorted(tallies, key=lambda tally: tally.what)))}"


def tallies_in(sheet: Sheet, terms: Iterable[Term]) -> list[AnswerCount]:
    counts = dict.fromkeys(node for term in terms for node in t.nodes(term) if node.op == "count")
    tallies = filter(None, (_tally(sheet, node) for node in counts))
    return list({(tally.what, tally.slots): tally for tally in tallies}.values())


@lru_cache(maxsize=64)
def _tally(sheet: Sheet, count: Term) -> AnswerCount | None:
    """The count as a tally, if it asks the same of each of several answers."""
    mentioned = [sheet.mentioned(condition) for condition in count.args]
    if len(mentioned) < 3 or any(len(slots) != 1 for slots in mentioned):
        return None
    slots = tuple(slots[0] for slots in mentioned)
    asked = set(map(_asked, slots, count.args))
    return AnswerCount(what, slots, count.args) if len(asked) == 1 and (what := asked.pop()) else None


def _asked(slot: Slot, condition: Term) -> str:
    """The answers that meet the condition, if they are few."""
    if not slot.letters and p.equation_of(condition):
        asked = p.value_asked(condition)
        return typeset(str(asked[1])) if asked else ""
    if slot.tribes:
        met = [b for b in (1, 0) if value_in(condition, Piece("truth", b, b)) == YES]
        return listed(map(slot.truth_words, met), "or")
    spans = {piece: value_in(condition, piece) for piece in Standing(slot, ()).pieces}
    if any(span != NO and (piece.kind == "value" or span != YES) for piece, span in spans.items()):
        return ""
    return listed((answer_text(piece.lowest(slot.index)) for piece, span in spans.items() if span == YES), "or")
