"""What some words can mean, and which of them each meaning leaves unused."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.language.chart import Beam, TooHard, Tree, parse
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.phrases import GRAMMAR
from puzzle_explorer.quiz.reading.english.phrases.rules import UNUSUAL
from puzzle_explorer.quiz.reading.english.words import UNUSED_COST, Lexicon, Word, leaves_of, skips_of, words_of

MAX_WORDS = 80
"""A longer sentence is not read."""

_BEAM = Beam(width=5, margin=3 * UNUSUAL, budget=20_000)
_LOOSE_BEAM = Beam(width=3, margin=UNUSED_COST + 2 * UNUSUAL, budget=20_000)
_MOST_UNUSED = 4
_MOST_REMEMBERED = 2_000

_remembered: dict[object, list["Sense"]] = {}
"""Options repeat, and the review reads the whole text again with each correction."""


class Sense(NamedTuple):
    meaning: Expression
    cost: float
    unused: tuple[Word, ...] = ()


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
    leaves, length = leaves_of(words, lexicon), len(words)
    if ends_in_gap:
        leaves += _gaps(length)
        length += 1
    skips = skips_of(words, lexicon, skips_any)
    try:
        trees = yield from parse(GRAMMAR, goal, leaves, length, skips, _LOOSE_BEAM if skips_any else _BEAM)
    except TooHard:
        return []
    free = {at for skip in skips if skip.cost < UNUSED_COST for at in range(skip.start, skip.end)}
    senses = [Sense(tree.meaning, tree.cost, _unused(tree, words, free)) for tree in trees]
    return [sense for sense in senses if len(sense.unused) <= min(_MOST_UNUSED, len(words) // 3)]


def _gaps(at: int) -> list[Tree]:
    gaps = (("Value", m.VALUE_GAP), ("Tag", m.QUESTION_GAP), ("Ref", m.QUESTION_GAP), ("Group", m.GROUP_GAP))
    return [Tree(symbol, at, at + 1, gap) for symbol, gap in gaps]


def _unused(tree: Tree, words: Sequence[Word], free: set[int]) -> tuple[Word, ...]:
    used = {at for leaf in tree.leaves() for at in range(leaf.start, leaf.end)}
    return tuple(word for at, word in enumerate(words) if at not in used and at not in free)
