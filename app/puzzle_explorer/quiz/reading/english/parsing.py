"""What some words can mean, and which of them each meaning leaves unused."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.language.chart import Beam, Skip, TooHard, Tree, parse
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.phrases import GRAMMAR
from puzzle_explorer.quiz.reading.english.phrases.rules import UNUSUAL
from puzzle_explorer.quiz.reading.english.skips import WEIGHTY_COST, idle_skips, loose_skips
from puzzle_explorer.quiz.reading.english.words import Lexicon, Word, leaves_of, words_of

MAX_WORDS = 80
"""A longer sentence is not read."""

_BEAM = Beam(width=5, margin=3 * UNUSUAL, budget=20_000)
_LOOSE_BEAM = Beam(width=3, margin=WEIGHTY_COST + UNUSUAL, budget=20_000)
_MOST_UNUSED = 4
MOST_UNUSED_IN_A_GUESS = 2
"""An aside that is passed over counts as one word."""
_MOST_REMEMBERED = 2_000

_remembered: dict[object, list["Sense"]] = {}
"""Options repeat, and the review reads the whole text again with each correction."""


class Sense(NamedTuple):
    """It `is_rash` if it leaves out too much to be a guess."""

    meaning: Expression
    cost: float
    unused: tuple[Span, ...] = ()
    is_rash: bool = False


def senses_of(
    text: str, goal: str, lexicon: Lexicon, *, ends_in_gap: bool = False, skips_any: bool = False
) -> Task[list[Sense]]:
    """The likeliest first. With `ends_in_gap`, the text breaks off where an option would go on."""
    key = (text, goal, lexicon, ends_in_gap, skips_any)
    senses = _remembered.get(key)
    if senses is None:
        senses = yield from _parsed(*key)
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = senses
    return list(senses)


def _parsed(text: str, goal: str, lexicon: Lexicon, ends_in_gap: bool, skips_any: bool) -> Task[list[Sense]]:
    words = words_of(text)
    if not words or len(words) > MAX_WORDS:
        return []
    leaves, idle = leaves_of(words, lexicon), idle_skips(words, lexicon)
    loose = list(loose_skips(words, leaves)) if skips_any else []
    if ends_in_gap:
        leaves += _gaps(len(words))
    beam = _LOOSE_BEAM if skips_any else _BEAM
    try:
        trees = yield from parse(GRAMMAR, goal, leaves, len(words) + ends_in_gap, [*idle, *loose], beam)
    except TooHard:
        return []
    senses = [_sense(tree, words, _unused(tree, idle, loose)) for tree in trees]
    return [sense for sense in senses if len(sense.unused) <= min(_MOST_UNUSED, len(words) // 3)]


def _gaps(at: int) -> list[Tree]:
    gaps = (("Value", m.VALUE_GAP), ("Tag", m.QUESTION_GAP), ("Ref", m.QUESTION_GAP), ("Group", m.GROUP_GAP))
    return [Tree(symbol, at, at + 1, gap) for symbol, gap in gaps]


def _unused(tree: Tree, idle: Sequence[Skip], loose: Sequence[Skip]) -> list[Skip]:
    """The skips that cover the words which the reading neither uses nor knows to be idle, the longest first."""
    used = {at for leaf in tree.leaves() for at in _places(leaf)}
    covered = used | {at for skip in idle if used.isdisjoint(_places(skip)) for at in _places(skip)}
    unused = []
    for skip in sorted(loose, key=lambda skip: (skip.start - skip.end, skip.cost)):
        if used.isdisjoint(_places(skip)) and not covered.issuperset(_places(skip)):
            unused.append(skip)
            covered.update(_places(skip))
    return sorted(unused)


def _places(stretch: Tree | Skip) -> range:
    return range(stretch.start, stretch.end)


def _sense(tree: Tree, words: Sequence[Word], unused: Sequence[Skip]) -> Sense:
    spans = tuple(Span(words[skip.start].start, words[skip.end - 1].end) for skip in unused)
    is_rash = len(unused) > MOST_UNUSED_IN_A_GUESS or any(skip.cost == WEIGHTY_COST for skip in unused)
    return Sense(tree.meaning, tree.cost, spans, is_rash)
