"""The sentences around the questions. One that says something of the answers becomes a clue."""

import re
from collections.abc import Iterable

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.core.jobs import Cancel, Stopped, Task
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.quiz.reading.english.words import Lexicon
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.sheet import Sheet

_SECONDS_TO_TELL = 1.0
_ASIDES = re.compile(
    r"^(?:note|hint|also|rule|clue)\s*:|,? (?:but|though|although) (?:you|we|i) do(?:n['’]t| not) know.*", re.IGNORECASE
)


def story_clues(
    sentences: Iterable[tuple[str, bool]], sheet: Sheet, lexicon: Lexicon, first_number: int
) -> Task[list[Entry]]:
    """Each sentence comes with whether it looks like a clue. Such a one is kept even if it is not understood."""
    entries: list[Entry] = []
    for sentence, looks_like_one in sentences:
        entry = Entry(first_number + len(entries), PrintedQuestion(_ASIDES.sub("", sentence).strip()), goal="Told")
        yield from entry.read(sheet, lexicon, may_skip=looks_like_one)
        if entry.best:
            says_nothing = yield from _always_holds(str(entry.rule(entry.best, sheet)), sheet)
            if not says_nothing:
                entries.append(entry)
        elif looks_like_one:
            entries.append(entry)
    return entries


def _always_holds(rule: str, sheet: Sheet) -> Task[bool]:
    """As of "each statement is true or false"."""
    solver = Solver((slot.ground_rule for slot in sheet.slots), lambda _: t.TRUE, Cancel(_SECONDS_TO_TELL))
    try:
        return not (yield from solver.decide([t.not_(parse(rule, sheet.scope).term)]))
    except Stopped:
        return False
