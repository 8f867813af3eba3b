"""The classes of a clue's words, which are the phrase grammar's leaves besides the words themselves."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.vocabulary import GENDERS, GREATER, HAVING, PLACES, UNITS, WEIGHTY, WINNING
from puzzle_explorer.language.chart import Tree, word_leaves
from puzzle_explorer.language.dictionary import can_be, is_known, is_past, is_plural, is_verb_form, plain_forms
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import word_set

_NEVER_INSIDE = WEIGHTY | word_set("before after above below behind ahead left right last earlier later older younger")
_CLAUSE_ENDS = word_set(". , ; and but nor or")
_ONLY_AT_THE_END = {"won": "Won", "wins": "Won", "win": "Won", "even": "EvenAlone"}
_NO_OUTDOING = word_set(
    "outfitted outfits outlined outlines outlets outlooks outposts outlaws outlawed outings outputs"
)
_OUTDOING = WINNING._replace(topics=("score", "money", "rank"), is_vague=True)
_UNKNOWN_COMPARISON = GREATER._replace(topics=("unknown",), is_vague=False)


def class_leaves(tokens: Sequence[Token], named: Collection[int], context: Context) -> list[Tree]:
    """`named` are the words that are surely part of an item."""
    leaves = word_leaves(token.key for token in tokens)
    for at, token in enumerate(tokens):
        before, after = tokens[max(0, at - 1)], tokens[at + 1].key if at + 1 < len(tokens) else "."
        classes = [*_figures(token), *_units(token, before, at in named, context)]
        if token.is_content and at not in named and token.key not in _NEVER_INSIDE:
            classes += _plain_words(token, before, context)
        if token.key in _ONLY_AT_THE_END and after in _CLAUSE_ENDS and not before.is_count:
            classes.append((_ONLY_AT_THE_END[token.key], True))
        leaves += [Tree(symbol, at, at + 1, meaning) for symbol, meaning in classes]
    return leaves


def _figures(token: Token) -> Iterator[tuple[str, Any]]:
    if token.number is not None:
        yield "Clock" if token.time else "Ordinal" if token.ordinal else "Number", token.number
    if token.key in CURRENCIES:
        yield "Currency", frozenset([token.key])
    if len(token.key) == 1 and token.is_word and (token.capital or token.key != "a"):
        yield "Letter", token.key


def _units(token: Token, before: Token, is_named: bool, context: Context) -> Iterator[tuple[str, Any]]:
    is_place = token.stem in PLACES and not is_named and not is_past(token.key)
    is_heading = any(token.stem in axis.words for axis in context.axes) and not token.key.endswith(("ed", "ing", "er"))
    is_unit = token.stem in UNITS and (token.is_content or before.number is not None)
    if is_unit or (token.is_content and (is_place or is_heading)):
        yield "Unit", frozenset([token.stem])
    if is_place:
        yield "Place", frozenset([token.stem])


def _plain_words(token: Token, before: Token, context: Context) -> Iterator[tuple[str, Any]]:
    word, own = token.key, frozenset([token.stem])
    yield "Word", own
    is_verb = token.stem in HAVING and (before.stem in context.person_nouns | PLACES or before.key == "nobody")
    is_singular = (
        before.is_count
        and can_be(word, "noun")
        and (before.number == 1 or not can_be(word, "verb"))
        and not word.endswith("s")
    )
    if context.genders and token.stem in GENDERS:
        return
    if is_singular or not is_known(word) or (is_plural(word) and not is_verb):
        yield "Noun", own
    if word.endswith("er") and plain_forms(word).get("adj", word) != word and not can_be(word, "noun"):
        yield "OddComparative", _UNKNOWN_COMPARISON
    if word.startswith("out") and word.endswith(("ed", "s")) and is_verb_form(word[3:]) and word not in _NO_OUTDOING:
        yield "Outdoing", _OUTDOING
