"""The sentences around the questions. One that says something of the answers becomes a clue."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.core.jobs import Cancel, Stopped, Task
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.language.prose import sentence as as_sentence
from puzzle_explorer.quiz.reading.english.lowering.selection import Context
from puzzle_explorer.quiz.reading.english.words import Lexicon, unknown_in, words_of
from puzzle_explorer.quiz.reading.entries import Entry
from puzzle_explorer.quiz.reading.options import PrintedQuestion
from puzzle_explorer.quiz.sheet import Sheet

_SECONDS_TO_TELL = 1.0
_LABEL = r"(?:note|hint|also|rules?|clue|facts?|given|reminder|remember|important|extra \w+|one more \w+)\s*[:,]"
_KNOWING = (
    r".*?\b(?:know|knows|knew|known|told|learn(?:s|ed|t)?|informed|aware|assured|established|certain|sure|given|assume"
    r"|(?:tells|informs|assures|warns) you|reveals|turns out)\b"
    r"(?: for (?:a fact|sure|certain)| in advance| beforehand| only| also| from (?:\w+ ){0,3}\w+)?(?: is)?(?: that\b|:)"
)
_ASIDES = re.compile(
    rf"^\(?(?:{_LABEL}|{_KNOWING}|(?:in addition|furthermore|moreover|additionally|to (?:get you|help you)[\w ]*"
    rf"|as a hint),)"
    r"|,? (?:but|though|although) (?:you|we|i|s?he) d\w+(?:n['’]t| not) (?:know|say).*",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"(?i)(?:if|given that|assuming(?: that)?|knowing that) ([^,]+), .*\?$")
_OF_WHOM = re.compile(r"(?i)[,(] ?((?:\w+ ){1,4})of (?:whom|which)( [^,.;()]+)")
_CHATTER = re.compile(r"\b(?:I|[Mm]y|me|[Yy]our?|possible|possibly|perhaps|maybe|means|knows?|when|because)\b")
_MOST_UNKNOWN_IN_A_CLUE = 1
_BETWEEN_CLAUSES = re.compile(r", (?:and|but) (?=\S+ \S+ \S)|; (?:and |but )?| [—–] ")


class Told(NamedTuple):
    """A sentence of the story. One that `looks_like_a_clue` is kept even if it is not understood."""

    words: str
    looks_like_a_clue: bool
    context: Context = Context()


def without_asides(sentence: str, is_aside: Callable[[str], object]) -> str:
    """The sentence without the clauses at its ends that are no clue, and without "You know that"."""
    if inner := _CONDITION.match(sentence) or _OF_WHOM.search(sentence):
        sentence = as_sentence("of them".join(inner.groups()))
    whole, sentence = sentence, _ASIDES.sub("", sentence).strip()
    edges = [0, *(edge for found in _BETWEEN_CLAUSES.finditer(sentence) for edge in found.span()), len(sentence)]
    clauses = zip(edges[::2], edges[1::2], strict=True)
    kept = [(start, end) for start, end in clauses if not is_aside(sentence[start:end])]
    words = _ASIDES.sub("", sentence[kept[0][0] : kept[-1][1]]).strip() if kept else ""
    return words if words in ("", whole) else as_sentence(words)


def story_clues(sentences: Iterable[Told], sheet: Sheet, lexicon: Lexicon, first_number: int) -> Task[list[Entry]]:
    entries: list[Entry] = []
    for sentence, looks_like_a_clue, context in sentences:
        entry = Entry(first_number + len(entries), PrintedQuestion(sentence), goal="Told", context=context)
        is_in_puzzle_words = len(unknown_in(words_of(sentence), lexicon)) <= _MOST_UNKNOWN_IN_A_CLUE
        looks_like_one = looks_like_a_clue and is_in_puzzle_words and not _CHATTER.search(sentence)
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
