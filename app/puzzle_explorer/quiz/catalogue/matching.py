"""Finds the ready question, and the words in its blanks, from which a question could have been made.

A file keeps only text and formulas, so this is how the editor comes to show a question's blanks again. The blanks are
guessed from the text, and a guess counts only if it gives back the very same formulas.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.syntax import tree_of
from puzzle_explorer.quiz.catalogue.blanks import MAX_BLANK_CHARACTERS, Place, blank_of, choices, read_blank
from puzzle_explorer.quiz.catalogue.questions import BLANK, Entry, catalogue, compose
from puzzle_explorer.quiz.catalogue.templates import filled
from puzzle_explorer.quiz.puzzle import Question


class Match(NamedTuple):
    entry: Entry
    blanks: dict[str, str]
    options: Sequence[str]
    text: str
    """The ready question's own wording."""


def matching(question: Question, labels: Sequence[str], place: Place) -> Match | None:
    """`labels` are the options as they are shown."""
    wanted = _meaning(question)
    for entry, blanks in _guesses(question, place):
        with suppress(PuzzleError):
            ready = compose(entry, place, blanks, labels)
            if _meaning(ready) == wanted:
                offered = {name: _as_offered(name, text, place) for name, text in blanks.items()}
                return Match(entry, offered, labels, ready.text)
    return None


def _guesses(question: Question, place: Place) -> Iterator[tuple[Entry, dict[str, str]]]:
    entries = catalogue().values()
    if len(question.text) < MAX_BLANK_CHARACTERS:
        for entry in entries:
            if found := re.fullmatch(_pattern(entry, place), question.text, re.IGNORECASE):
                yield entry, found.groupdict()
    # The text is the user's own: go by the formulas alone, as far as that is simple.
    yield from ((entry, {}) for entry in entries if not entry.blanks)
    for entry in entries:
        if len(entry.blanks) == 1 or entry.blanks in (["among", "values"], ["questions", "values"]):
            name = entry.blanks[-1]
            others = {blank: choices(blank, place)[0] for blank in entry.blanks[:-1]}
            yield from ((entry, {**others, name: text}) for text in choices(name, place))


def _pattern(entry: Entry, place: Place) -> str:
    pattern = ""
    pieces = BLANK.split(entry.text)
    for words, name, verb in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
        if verb or name == "speaker":
            pattern += re.escape(words) + ("(?:is|are|am)" if verb else ".+?")
        else:
            fitting = ".+?" if blank_of(name).is_open else "|".join(choices(name, place))
            pattern += f"{re.escape(words)}(?P<{name}>{fitting})"
    return pattern + re.escape(pieces[-1])


def _as_offered(name: str, text: str, place: Place) -> str:
    """The choice that means the same as the text, or else the text."""
    rule = read_blank(name, text, place).rule
    for choice in choices(name, place):
        with suppress(PuzzleError):
            if read_blank(name, choice, place).rule == rule:
                return choice
    return text


def _meaning(question: Question) -> tuple[object, ...]:
    formulas = (question.answer, question.value, *question.options)
    return question.type, *(_shape(formula) if formula else None for formula in formulas)


def _shape(formula: str) -> str:
    """The same for formulas that differ only in spacing and in the name after a `for`."""
    tree = tree_of(formula)
    return text_of(filled(tree, {node.variable: x.Name("#") for node in x.walk(tree) if isinstance(node, x.Each)}))
