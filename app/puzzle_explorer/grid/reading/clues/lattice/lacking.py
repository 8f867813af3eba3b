"""Among things lost or shunned, verbs turn round: who "won't eat peas" has them, and who "loves" them has not."""

from puzzle_explorer.grid.reading.clues.lattice.words import Words
from puzzle_explorer.grid.reading.clues.vocabulary import LACKING
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.words import POSSESSIVES

LACKS = "lacks"
"""The meaning of a verb that is spelt as a denial."""
_BEARING = ("stand", "bear", "abide")


def is_lacked_at(words: Words, at: int) -> bool:
    """Whether such a thing is named here, with or without a "her"."""
    start = at + (words.key(at) in POSSESSIVES)
    return any(each.start == start and each.category in words.context.lacks for each in words.mentions)


def keeps(words: Words, run: range) -> bool:
    """Whether the words before such a thing are the very opposite of lacking it."""
    said = {words.tokens[at].stem for at in run}
    return is_lacked_at(words, run.stop) and said.isdisjoint(LACKING) and not said.isdisjoint(words.context.keeping)


def may_keep(words: Words, run: range) -> bool:
    """As may "came home with her scarf"."""
    said = {words.tokens[at].stem for at in run if words.tokens[at].is_content}
    return is_lacked_at(words, run.stop) and bool(said) and said.isdisjoint(LACKING)


def says_lacking(words: Words, denial: Tree) -> bool:
    """As do "didn't bring a tent" and "can't stand peas"."""
    run = words.trail(denial.end)
    is_shunning = words.key(denial.end - 1) in _BEARING and is_lacked_at(words, run.stop)
    return is_shunning or keeps(words, run)


def only_describes(words: Words, denial: Tree) -> bool:
    """As does that of "the camper with no tent"."""
    return words.key(denial.start) in ("no", "without") and is_lacked_at(words, words.trail(denial.end).stop)
