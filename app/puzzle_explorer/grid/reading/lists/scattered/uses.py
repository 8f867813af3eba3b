"""Cuts a noun phrase into what it may name: "Ann Lee" into two items, "the lemon pie" into one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.grid.reading.knowledge import (
    IDLE_WORDS,
    PLACE_NOUNS,
    ROW_NOUNS,
    in_the_singular,
    is_pursuit,
    kinds_of,
    pursuit_of,
)
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in
from puzzle_explorer.grid.reading.lists.scattered.habits import Habits, is_colour, is_general
from puzzle_explorer.grid.reading.lists.scattered.signs import (
    BARE,
    BEING,
    COMPARING,
    DEFINITE,
    FIRST_NAME,
    SURNAME,
    Sign,
    signs_of_noun,
)
from puzzle_explorer.language.dictionary import can_be, is_known, is_plural, plain_forms
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.times import MONTHS, WEEKDAYS
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import ARTICLES, PREPOSITIONS, TITLES, word_set

_OF_A_DIFFERENCE = COMPARING | word_set("more less fewer older younger away times")
_SURNAME_FOLLOWS = re.compile(
    r"(?:(?:last|family) names?|surnames?|surnamed)(?: (?:is|was|are|not|of|include|either|neither))*$"
)
_FIRST_NAME_FOLLOWS = re.compile(r"(?:first|given) names?(?: (?:is|was|are|not|include|either|neither))*$")
_AFTER_A_SURNAME = word_set("girl boy child family kid twins brothers sisters couple household")
_MERE_TITLES = word_set("mr mrs ms miss dr sir the .")
_PURSUITS = {"Hobby", "Sport", "Dance", "Chore"}
_OF_PLACES = word_set("middle centre center end ends far odd even numbered")
_YEARS, _DAYS_OF_A_MONTH = range(1500, 2100), range(1, 32)
_OF_THE_WHOLE_PHRASE = ("lead", "after", "does", "owns")


class Use(NamedTuple):
    """The `qualifier` tells it from another item of the same spelling: the "shirt" of "the red shirt"."""

    tokens: list[Token]
    signs: set[Sign]
    qualifier: str = ""


def phrases_in(words: Sequence[Word]) -> list[range]:
    """Where the noun phrases are. A name after a noun starts a new one, and a pursuit is one even as a verb."""
    spans: list[range] = []
    for at, word in enumerate(words):
        previous = words[at - 1].role if spans and spans[-1].stop == at else None
        if previous is Role.NAME and words[at - 1].key in WEEKDAYS:  # "On Monday Ann went …"
            previous = None
        if not word.is_nominal:
            spans += (
                [range(at, at + 1)]
                if word.role is Role.VERB and _is_an_item(word.token, words[at + 1 : at + 2])
                else []
            )
        elif previous is word.role or (previous in (Role.NAME, Role.NUMBER) and word.role is Role.NOUN):
            spans[-1] = range(spans[-1].start, at + 1)
        else:
            spans.append(range(at, at + 1))
    return spans


def uses_of(words: Sequence[Word], span: range, signs: set[Sign], habits: Habits) -> Iterator[Use]:
    """`signs` are those of the whole phrase."""
    phrase, lead = words[span.start : span.stop], words[: span.start]
    names = [word.token for word in phrase if word.role is Role.NAME]
    nouns = [word.token for word in phrase if word.role is Role.NOUN]
    if phrase[0].role is Role.VERB:
        yield Use([phrase[0].token], {Sign("form", "verb"), Sign("kind", "Hobby"), Sign("realm", "activity")})
    elif date := _date(words, span):
        yield Use(date, {Sign("figure", "Date")}, "Date")
    elif phrase[0].role is Role.NUMBER:
        yield from _figure(words, span, signs)
    elif not names:
        yield from _things(nouns, signs, habits)
    elif all(name.key in _MERE_TITLES for name in names):  # "Mr. and Mrs. Lee"
        return
    elif _is_family(names, nouns, signs, habits):
        yield Use(names, signs | {SURNAME, Sign("form", "family")})
    elif half := _half_of_a_name(names, nouns, lead):
        yield Use(names, signs | {half})
    elif nouns and kinds_of(nouns) and not habits.only_carries(nouns[-1]):  # "the Polish doctor"
        yield from (Use(names, _describing(signs)), Use(nouns, signs))
    elif nouns:
        yield Use(names, _describing(signs) | signs_of_noun(nouns[-1]))
    else:
        yield from _names(names, signs, habits)


def _date(words: Sequence[Word], span: range) -> list[Token]:
    """The date that the phrase is half of: "June 10", "7th August"."""
    for start in (span.start, span.start - 1):
        pair = tokens_in(words[max(0, start) : start + 2])
        is_spaced = len(pair) == 2 and pair[1].start == pair[0].end + 1
        if is_spaced and any(token.key in MONTHS and token.capital for token in pair) and any(map(_is_a_day, pair)):
            return pair
    return []


def _is_a_day(token: Token) -> bool:
    return not token.is_word and token.number in _DAYS_OF_A_MONTH


def _is_an_item(verb: Token, following: Sequence[Word]) -> bool:
    """As the verbs of "learning to tango" and "who juggles" are, but not that of "reads a book"."""
    has_object = any(word.is_nominal or word.key in ARTICLES | PREPOSITIONS for word in following)
    is_a_habit = is_pursuit(verb) and not has_object and verb.key.endswith("s")
    return is_a_habit or bool(_PURSUITS.intersection(kinds_of([verb])))


def _describing(signs: set[Sign]) -> set[Sign]:
    """The signs of a word that describes the noun which has these."""
    return {sign for sign in signs if sign.kind not in _OF_THE_WHOLE_PHRASE} | {Sign("lead", "describing")}


def _is_family(names: Sequence[Token], nouns: Sequence[Token], signs: set[Sign], habits: Habits) -> bool:
    """As in "the Kemps", and in "the Greens" where the story has families."""
    is_plural = len(names) == 1 and names[0].key.endswith("s") and DEFINITE in signs and not nouns
    return is_plural and (habits.has_families or not (is_known(names[0].key) or kinds_of(names)))


def _half_of_a_name(names: Sequence[Token], nouns: Sequence[Token], lead: Sequence[Word]) -> Sign | None:
    """Which the text says it is, as in "the Diaz girl" and "whose first name is Lee"."""
    if len(names) > 1 or "Nationality" in kinds_of(names):
        return None
    before = " ".join(word.key for word in lead[-5:])
    if _SURNAME_FOLLOWS.search(before) or any(noun.key in _AFTER_A_SURNAME for noun in nouns):
        return SURNAME
    return FIRST_NAME if _FIRST_NAME_FOLLOWS.search(before) else None


def _names(tokens: list[Token], signs: set[Sign], habits: Habits) -> list[Use]:
    words = [token for token in tokens if token.key != "."]
    if len(words) < 2 or kinds_of(words):
        return [Use(words, signs)] if words else []
    first, last = words[0], words[-1]
    if last.stem in habits.shared_nouns and is_known(last.key) and first.key not in TITLES:
        return [Use(tokens, signs | {Sign("noun", last.key)})]  # "Elm Street"
    if first.key in habits.titles and len(words) > 2:
        return _names(words[-2:], signs, habits)
    if first.key in habits.titles:
        is_familiar = "Relative" in kinds_of([first])
        return [Use(tokens, signs | {FIRST_NAME}) if is_familiar else Use([last], signs | {SURNAME})]
    if len(words) == 2 and BARE in signs and habits.parts(first, last):
        return [Use([first], signs | {FIRST_NAME}), Use([last], signs | {SURNAME})]
    return [Use(tokens, signs | {Sign("form", "full name")} if is_first_name(first.key) else signs)]


def _things(nouns: Sequence[Token], signs: set[Sign], habits: Habits) -> Iterator[Use]:
    tokens = [noun for noun in nouns if not _is_comparing(noun.key) and noun.key not in _OF_PLACES]
    while len(tokens) > 1 and tokens[0].key in IDLE_WORDS and not kinds_of(tokens):
        tokens = tokens[1:]
    if not tokens:
        return
    *described, head = tokens
    if not described:
        pursuit = "" if kinds_of(tokens) and "Job" not in kinds_of(tokens) else pursuit_of(head.key)
        yield Use(tokens, signs | {Sign("pursuit", pursuit)} if pursuit else signs)
    elif kinds_of(tokens) and head.stem not in habits.shared_nouns:
        yield Use(tokens, signs)
    elif habits.only_carries(head) and (head.stem in habits.shared_nouns or not is_general(described[-1])):
        qualifier = head.stem if head.stem in habits.coloured_nouns and len(habits.coloured_nouns) > 1 else ""
        yield Use(described, _describing(signs) | signs_of_noun(head), qualifier)
    elif _are_two_items(described, head, habits):
        yield from (Use(described, _describing(set())), Use([head], signs))
    else:
        yield Use(tokens, signs)


def _are_two_items(described: Sequence[Token], head: Token, habits: Habits) -> bool:
    """As "the green mittens" are, where other things have colours too."""
    if is_colour(described[-1]) and habits.has_colours:
        return True
    return len(described) == 1 and described[0].stem in habits.alone and head.stem in habits.alone


def _figure(words: Sequence[Word], span: range, signs: set[Sign]) -> Iterator[Use]:
    """A time, price, age or other figure, unless it is an amount by which two rows differ."""
    tokens = tokens_in(words[at] for at in span if words[at].role is Role.NUMBER)
    nouns = tokens_in(words[at] for at in span if words[at].role is Role.NOUN)
    number = tokens[-1]
    is_amount = any(
        _is_comparing(word.key) or word.key in _OF_A_DIFFERENCE for word in words[span.start : span.stop + 1]
    )
    is_place = span.start > 0 and words[span.start - 1].token.stem in PLACE_NOUNS
    if number.number is None or number.ordinal or number.key == "one" or is_amount or is_place:
        return
    is_an_age = any(word.key in ("age", "aged") for word in words[max(0, span.start - 2) : span.start])
    if measure := "Age" if is_an_age else _measure(tokens, nouns, signs):
        yield Use(tokens, {Sign("figure", measure)}, measure)


def _measure(figure: Sequence[Token], nouns: Sequence[Token], signs: set[Sign]) -> str:
    """What a figure measures, as the name of a list."""
    if figure[-1].time or (Sign("preposition", "at") in signs and not nouns):
        return "Time"
    if figure[0].key in CURRENCIES:
        return "Price"
    if figure[-1].number in _YEARS and figure[-1].text.isdecimal() and not any(is_plural(noun.key) for noun in nouns):
        return "Year"
    if any(noun.key == "old" for noun in nouns) or (BEING in signs and not nouns):
        return "Age"
    if nouns:
        return "" if nouns[0].stem in PLACE_NOUNS | ROW_NOUNS else in_the_singular(nouns[0].key).capitalize()
    if figure[-1].is_word or not any(sign.kind in ("verb", "light verb", "preposition") for sign in signs):
        return ""
    return "Amount"


def _is_comparing(word: str) -> bool:
    return plain_forms(word).get("adj", word) != word and word.endswith(("er", "est")) and not can_be(word, "verb")
