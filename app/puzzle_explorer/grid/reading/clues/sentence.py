"""Reads one clue: every rule that it could be, likeliest first, each with what it leaves unexplained."""

import re
from dataclasses import dataclass
from functools import partial

from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.grid.reading.clues.candidates import Candidate, candidates_of
from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.doubts import span_of, strange_words
from puzzle_explorer.grid.reading.clues.lattice.lattice import Lattice
from puzzle_explorer.grid.reading.clues.pieces import pieced_together, pieces_of
from puzzle_explorer.grid.reading.clues.syntax.statements import CLAUSES
from puzzle_explorer.grid.reading.clues.trees import Item
from puzzle_explorer.language.chart import Beam, Skip, TooHard, Tree, parse
from puzzle_explorer.language.tokens import tokens_of

WORDS_ALLOWED = 200
DOUBTFUL = 1.0
"""A rival that costs less than this much more than the chosen reading is worth the user's eye."""

_BEAM = Beam(width=4, margin=3.5, budget=7_000, ceiling=5.5)
_NARROW_BEAM = Beam(width=2, margin=1.5, budget=4_000, ceiling=4.5)
_WIDE_BEAM = Beam(width=8, margin=8, budget=4_000, ceiling=14)
_WORDS_WORTH_A_LAST_RESORT = 50
_TOO_LONG = "It is too long and tangled to read. Say it as several clues."


@dataclass(frozen=True)
class Sentence:
    """A clue's readings. With none it is unread, and `problem` says why. `mentions` are its likely items."""

    text: str
    candidates: tuple[Candidate, ...] = ()
    mentions: tuple[tuple[Span, Item], ...] = ()
    problem: str = ""
    strange: tuple[Span, ...] = ()
    """The words of an unread clue that may be why."""

    def rivals(self, chosen: Candidate) -> list[Candidate]:
        """The other readings that are about as likely as the chosen one, or more so."""
        customs = {pick.question: pick.answer for pick in chosen.picks if pick.is_quiet}
        cost = chosen.cost + DOUBTFUL
        near = [each for each in self.candidates if each is not chosen and each.cost < cost]
        return [
            each
            for each in near
            if all(each.answers.get(question, answer) == answer for question, answer in customs.items())
        ]


def read_sentence(text: str, context: Context, is_thorough: bool = True) -> Task[Sentence]:
    """Unless it `is_thorough`, a clue that does not read readily is left unread."""
    tokens = tokens_of(text)
    if len(tokens) > WORDS_ALLOWED:
        return Sentence(text, problem=f"It has more than {WORDS_ALLOWED} words.")
    try:
        lattice = Lattice(tokens, context)
    except TooHard:
        return Sentence(text, problem=_TOO_LONG)
    mentions, problems = _mentions(lattice), list[str]()
    if _only_sets_the_scene(lattice):
        return Sentence(text, (Candidate(True, 0, (), Tree("Clue", 0, 0), lattice),))
    whole, pieces = range(len(tokens)), pieces_of(lattice)
    attempts = [partial(_trees, lattice, _BEAM, problems, whole)]
    if len(pieces) > 1:
        attempts.append(partial(pieced_together, lattice, pieces, partial(_trees, lattice, _BEAM, problems)))
    if is_thorough and len(tokens) <= _WORDS_WORTH_A_LAST_RESORT:
        attempts.append(partial(_last_resort, lattice, problems))
    for attempt in attempts:
        if candidates := candidates_of((yield from attempt()), lattice, problems):
            return Sentence(text, candidates, mentions)
        yield None
    return Sentence(text, (), mentions, problems[0] if problems else _problem(len(mentions)), strange_words(lattice))


def _trees(lattice: Lattice, beam: Beam, problems: list[str], piece: range) -> Task[list[Tree]]:
    length = len(lattice.tokens)
    leaves = [leaf for leaf in lattice.leaves if leaf.start in piece]
    outside = [Skip(0, piece.start, 0), Skip(piece.stop, length, 0)]
    try:
        return (yield from parse(CLAUSES, "Clue", leaves, length, [*lattice.skips(beam is _WIDE_BEAM), *outside], beam))
    except TooHard:
        problems.append(_TOO_LONG)
        return []


def _last_resort(lattice: Lattice, problems: list[str]) -> Task[list[Tree]]:
    """Fewer readings if there were too many, and otherwise more."""
    beam = _NARROW_BEAM if _TOO_LONG in problems else _WIDE_BEAM
    return (yield from _trees(lattice, beam, problems, range(len(lattice.tokens))))


def _only_sets_the_scene(lattice: Lattice) -> bool:
    """Whether it says no more than the lists do: "There are five houses"."""
    words = " ".join("#" if token.number == lattice.context.size else token.key for token in lattice.tokens)
    return bool(re.fullmatch(r"there (are|were) #( \w+){1,2}( in a (row|line))?( \.)?", words))


def _mentions(lattice: Lattice) -> tuple[tuple[Span, Item], ...]:
    found, end = [], 0
    for mention in sorted(lattice.mentions, key=lambda each: (each.start, each.cost, -each.end)):
        if mention.start >= end and mention.start in lattice.named:
            found.append((span_of(lattice.tokens[mention.start : mention.end]), Item(mention.category, mention.index)))
            end = mention.end
    return tuple(found)


def _problem(mentions: int) -> str:
    if mentions < 2:
        return "It names only one item from the lists." if mentions else "It names no item from the lists."
    return "Its items were found, but not how they are related."
