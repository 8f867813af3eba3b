"""Adds the orders that the clues compare along but no list gives, and bends a row of seats into a circle."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, Category
from puzzle_explorer.grid.reading.knowledge import PLACE_NOUNS, ROW_NOUNS, UNLISTED_ORDERS
from puzzle_explorer.grid.reading.mentions import Lexicon
from puzzle_explorer.grid.reading.setting.categories import unused_name
from puzzle_explorer.grid.reading.setting.measures import is_of_places, measures_lacking
from puzzle_explorer.grid.reading.setting.places import Need, name_of_places, need_of_places, states_an_order
from puzzle_explorer.language.tokens import tokens_of
from puzzle_explorer.language.words import FUNCTION_WORDS, stem

_CONTEST = re.compile(r"\b(?:race|raced|marathon|finish\w*|won|came (?:in )?(?:first|second|third|last))\b")
_DECIDE_A_CONTEST = ("Score", "Speed")


class Ranks(NamedTuple):
    """Categories of ranks, 1 being the first, leftmost, youngest or least. The `tentative` go if no clue uses them."""

    categories: Sequence[Category] = ()
    tentative: frozenset[str] = frozenset()


def unlisted_orders(
    categories: Sequence[Category], story: str, clues: Sequence[str], lexicon: Lexicon
) -> Iterator[Ranks]:
    """The likeliest orders to add, which may be none, and then any rival."""
    if not categories:
        yield Ranks()
        return
    outlines = [_outline(clue, lexicon) for clue in clues]
    if len(categories) > 1 and not states_an_order(story):
        outlines = [_without_idle_ordinals(outline, " ".join([story.lower(), *outlines])) for outline in outlines]
    need = need_of_places(categories, story, outlines)
    places = name_of_places(story, outlines, len(categories[0].items))
    measures = list(measures_lacking(categories, outlines))
    is_a_contest = _CONTEST.search(" ".join([story, *clues]))
    beside_places = [
        name
        for name in measures
        if not (is_a_contest and name in _DECIDE_A_CONTEST) and not UNLISTED_ORDERS[name].is_a_last_resort
    ]
    if need < Need.LIKELY:
        yield _ranks([], measures, categories)
    elif need is Need.LIKELY:
        yield _ranks([], [places, *beside_places], categories)
    else:
        yield _ranks([places], beside_places, categories)
    if need is Need.POSSIBLE:
        yield _ranks([places], beside_places, categories)
    elif need is Need.PLAIN or ((need or measures) and len(categories) > 2):
        yield Ranks()  # A clue's "between" or "first" may be only part of its story.


def _ranks(sure: Sequence[str], tentative: Sequence[str], listed: Sequence[Category]) -> Ranks:
    items = tuple(str(rank) for rank in range(1, len(listed[0].items) + 1))
    taken = [category.name for category in listed]
    names = [unused_name(name, taken) for name in [*sure, *tentative][: MAX_CATEGORIES - len(taken)]]
    return Ranks([Category(name, items, ordered=True) for name in names], frozenset(names[len(sure) :]))


def with_circle(categories: Sequence[Category]) -> list[Category]:
    """The categories, with the seats among them in a circle."""
    seats = next((each for each in categories if is_of_places(each)), None)
    if not seats or not seats.scale:
        return list(categories)
    clockwise = tuple(item for _, item in sorted(zip(seats.scale, seats.items, strict=True)))
    circle = replace(seats, items=clockwise, values=None, circular=True)
    return [circle if each is seats else each for each in categories]


def _outline(clue: str, lexicon: Lexicon) -> str:
    tokens = tokens_of(clue)
    keys = ["nth" if token.ordinal else token.key for token in tokens]
    for mention in lexicon.mentions(tokens):
        if mention.cost < 0.5:
            keys[mention.start : mention.end] = ["@", *[""] * (mention.end - mention.start - 1)]
    return " ".join(filter(None, keys))


def _without_idle_ordinals(outline: str, text: str) -> str:
    """The outline without the "nth" of "at the first rehearsal", whose noun the text never uses again."""
    for noun in re.findall(r"\bthe nth (\w+)", outline):
        is_idle = noun not in FUNCTION_WORDS and stem(noun) not in PLACE_NOUNS | ROW_NOUNS and text.count(noun) == 1
        outline = outline.replace(f"nth {noun}", noun) if is_idle else outline
    return outline
