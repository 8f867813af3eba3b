"""Tells a number that counts something from one that is an item: "has *two* cats" from "came *second*"."""

from dataclasses import replace

from puzzle_explorer.grid.reading.clues.lattice.words import Words
from puzzle_explorer.grid.reading.clues.vocabulary import PLACES, UNITS
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.dictionary import is_plural, is_verb_form

_COUNT_AS_ITEM = 3.0
_LIMITS = ("exactly", "only", "just", "least", "most", "than")


def weighed(words: Words, mention: Mention) -> Mention:
    """The mention, which costs more if its number seems to count."""
    counts = mention.optional and (_counts_rows(words, mention) or _is_no_place(words, mention))
    return replace(mention, cost=mention.cost + _COUNT_AS_ITEM) if counts else mention


def _is_no_place(words: Words, mention: Mention) -> bool:
    """ "A mother of three" is not third."""
    number, item = words.tokens[mention.start], words.context.categories[mention.category].items[mention.index]
    is_ordinal = item.endswith(("st", "nd", "rd", "th"))
    return is_ordinal and number.is_count and number.is_word and words.key(mention.start - 1) == "of"


def _counts_rows(words: Words, mention: Mention) -> bool:
    """As in "one of", "two houses" and "the five cakes"."""
    number, following = words.tokens[mention.start], words.tokens[mention.end : mention.end + 2]
    if number.key == "one" and words.key(mention.end) == "of":
        return True
    if number.is_word and number.is_count and words.key(mention.start - 1) in _LIMITS and _is_of_places(words, mention):
        return True
    if not number.is_count or not following or following[0].stem in words.context.headings[mention.category] - PLACES:
        return False
    if any(group.start == mention.end and group.meaning.is_plural for group in words.groups):
        return True
    if words.key(mention.start - 1) == "the" and not words.is_telling_number(mention.start):
        return any(is_plural(each.key) and each.key not in ("is", "was", "has") for each in following)
    return _counts_next_noun(words, mention)


def _is_of_places(words: Words, mention: Mention) -> bool:
    return any(axis.category == mention.category and axis.words & PLACES for axis in words.context.axes)


def _counts_next_noun(words: Words, mention: Mention) -> bool:
    number, noun = words.tokens[mention.start], words.tokens[mention.end]
    is_label = words.tokens[mention.start - 1].stem in PLACES
    if is_label or not (noun.is_content and is_plural(noun.key)):
        return False
    if noun.stem in words.context.person_nouns and (number.number or 0) > words.context.size:
        return False  # "Seats 230 people."
    if noun.stem in words.context.person_nouns | PLACES:
        return True
    axis = next((each for each in words.context.axes if each.category == mention.category), None)
    if not axis or not axis.topics & {"row", "rank", "age"}:
        return False
    is_unit = axis.measures_in(frozenset([noun.stem])) or axis.is_about(frozenset([noun.stem]))
    return not is_unit and (number.is_word or noun.stem in UNITS or not is_verb_form(noun.key))
