"""Tells the names, nouns and verbs of a sentence apart, well enough to see where an item starts and ends."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from puzzle_explorer.grid.reading.knowledge import KIND_OF_VERB, PLACE_NOUNS, UNIT_NOUNS, is_pursuit, kinds_of
from puzzle_explorer.language.dictionary import can_be, is_known, is_past, is_plural, plain_forms
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.times import MONTHS, WEEKDAYS
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import (
    ABBREVIATIONS,
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    POSSESSIVES,
    PREPOSITIONS,
    TITLES,
    word_set,
)


class Role(Enum):
    NAME = auto()
    NOUN = auto()  # or an adjective
    NUMBER = auto()
    VERB = auto()
    OTHER = auto()


class Word(NamedTuple):
    token: Token
    role: Role

    @property
    def key(self) -> str:
        return self.token.key

    @property
    def is_nominal(self) -> bool:
        return self.role in (Role.NAME, Role.NOUN, Role.NUMBER)


# These relate one row to another, and are never part of an item that a sentence lists.
_RELATING = word_set(
    """before after between behind ahead above below beside next left right earlier later somewhere sometime directly
    immediately adjacent opposite because although though however unless until since without among
    using including except
    like unlike never always namely viz aboard onto beneath toward towards
    plus along across around round against together apart away nobody none anyone
    anything nothing whom once twice yet even perhaps maybe last finally meanwhile therefore thus such clockwise"""
)
CHATTER = word_set(
    """ok okay oh lol lmao btw tbh imo obv obvs def pls plz thx ppl bc cos coz u ur im ive youre theyre weve theyve whos
    whats wheres yeah yep nope hi hey sorry anyway edit tho til w ty tia"""
)
_COUNTED_KINDS = word_set("Pet Animal Bird Fish Job Class Character Insect Weapon Tool Item Landscape Place")
_SHORT_TITLES = ("mr", "mrs", "ms", "dr")
_TITLE = re.compile(r"""["“]([A-Z][\w'’-]*(?:,? (?:[A-Z\d][\w'’-]*|[a-z&]{1,4}(?= ))){0,6})[,.]?["”]""")
_JOINED_CAPITALS = re.compile(r"(?<=[a-z,] )([A-Z][a-z]+) (?:of|(?:of|to|in|with|on) the) ([A-Z][a-z]+)\b")
_BEFORE_A_VERB = word_set("them who he she they we you i it do does did will would can could must should never also")
_PLAINLY_VERBS = word_set("works lives owns plays likes sits drives wears")
_BEFORE_ANY_VERB = (["do", "not"], ["does", "not"], ["did", "not"])
_BEFORE_A_NOUN = ARTICLES | POSSESSIVES | (PREPOSITIONS - {"to"}) | word_set("'s different favourite favorite")


def words_of(sentences: Sequence[str]) -> list[list[Word]]:
    """Each sentence's words. The first has its capital by right if it has one elsewhere, or is not everyday English."""
    split = [tokens_of(sentence) for sentence in sentences]
    names = {
        token.key for tokens in split for at, token in enumerate(tokens) if token.capital and not _opens(tokens, at)
    }
    is_careless = len(names) < 2 and not any(tokens[0].capital for tokens in split[1:] if tokens)
    plain = {token.stem for tokens in split for token in tokens if not token.capital}
    if names:
        names |= {
            tokens[0].key for tokens in split if _opens_with_a_bare_subject(tokens) and tokens[0].stem not in plain
        }
    return [_tagged(tokens, names, is_careless) for tokens in split]


def _opens_with_a_bare_subject(tokens: Sequence[Token]) -> bool:
    """As "Zephyr went …" and "Sky Dancer is …" do. A common noun would have an article."""
    if (
        len(tokens) < 3
        or tokens[0].start
        or not tokens[0].capital
        or not tokens[0].is_content
        or tokens[0].key in _RELATING
    ):
        return False
    first, second = tokens[:2]
    if second.capital and second.is_content and not is_first_name(second.key) and second.key not in TITLES:
        is_a_thing = is_known(second.key) and not {"Day", "Month"}.intersection(kinds_of([second]))
        return is_a_thing and can_be(first.key, "noun") and first.stem not in PLACE_NOUNS
    if second.key in (",", "(") and tokens[2].key == "who":
        return not is_plural(first.key)
    return _is_subject_of(first, second)


def _is_subject_of(first: Token, second: Token) -> bool:
    """Whether the first word is a name, by its lack of an article before this verb."""
    forms = plain_forms(first.key)
    is_singular = forms.get("noun", forms.get("verb")) == first.key and not first.key.endswith("ing")
    needs_an_article = set(kinds_of([first])) <= _COUNTED_KINDS
    is_a_verb = second.key in AUXILIARIES | {"'s"} or is_past(second.key) or second.key in _PLAINLY_VERBS
    is_one_though_plural = is_plural(first.key) and second.key in ("is", "was", "has", "does") and not kinds_of([first])
    return (is_singular and needs_an_article and is_a_verb) or is_one_though_plural or kinds_of([first]) == ["Pet name"]


def tokens_in(words: Iterable[Word]) -> list[Token]:
    return [word.token for word in words]


def _opens(tokens: Sequence[Token], at: int) -> bool:
    return at == 0 or (tokens[at - 1].key == "." and (at < 2 or tokens[at - 2].key not in ABBREVIATIONS))


def _tagged(tokens: Sequence[Token], names: set[str], is_careless: bool) -> list[Word]:
    words: list[Word] = []
    titles = _quoted_titles(tokens, names) + _unquoted_titles(tokens)
    compounds = {place for at in range(len(tokens) - 1) if _opens_a_compound(tokens, at) for place in (at, at + 1)}
    for at, token in enumerate(tokens):
        if any(start <= token.start < end for start, end in titles):
            role = Role.NAME
        elif at in compounds and not token.capital:
            role = Role.NOUN
        elif token.capital and token.is_count and words and words[-1].role is Role.NAME:  # "Cloud Nine"
            role = Role.NAME
        elif token.number is not None or token.key in CURRENCIES:
            role = Role.NUMBER
        elif token.key in CHATTER and token.key not in names and token.text not in ("U", "W"):
            role = Role.OTHER
        elif _is_name(tokens, at, names, is_careless):
            role = Role.NAME
        else:
            role = _role_of_word(tokens, at, words)
        words.append(Word(token, role))
    return words


def _quoted_titles(tokens: Sequence[Token], names: set[str]) -> list[tuple[int, int]]:
    """Where they are. One quoted word that opens the sentence may have its capital only for that."""
    if not tokens:
        return []
    first = tokens[0]
    spans = [match.span(1) for match in _TITLE.finditer(first.source)]
    return [span for span in spans if span != (first.start, first.end) or first.key in names]


def _unquoted_titles(tokens: Sequence[Token]) -> list[tuple[int, int]]:
    """Where everyday words with capitals have small ones between them: "Back to the Future"."""
    matches = _JOINED_CAPITALS.finditer(tokens[0].source) if tokens else ()
    return [
        match.span()
        for match in matches
        if all(
            is_known(word) and not is_first_name(word) and word not in WEEKDAYS | MONTHS
            for word in map(str.lower, match.groups())
        )
    ]


def _opens_a_compound(tokens: Sequence[Token], at: int) -> bool:
    """As in "first aid", and in "the nine patch", whose number counts nothing."""
    first, second = tokens[at : at + 2]
    if first.is_count and first.is_word and _is_hyphenated(second) and kinds_of([second]):
        return second.stem not in UNIT_NOUNS | PLACE_NOUNS  # "three-bean salad"
    if first.is_count and first.is_word and first.number != 1 and at and tokens[at - 1].key == "the":
        is_last = at + 2 == len(tokens) or tokens[at + 2].key in (".", ",", ";")
        return is_last and set(plain_forms(second.key).values()) == {second.key} and second.stem not in UNIT_NOUNS
    return bool(kinds_of([first, second]))


def _is_name(tokens: Sequence[Token], at: int, names: set[str], is_careless: bool) -> bool:
    token = tokens[at]
    if not token.capital:
        is_titled = any(each.key in _SHORT_TITLES for each in tokens[max(0, at - 1) : at + 1])
        is_plain_name = is_titled or (is_first_name(token.key) and not is_known(token.key))
        return is_careless and token.is_word and is_plain_name and token.key not in FUNCTION_WORDS
    if token.key == "i":
        return "h" in names or "j" in names
    is_first = _opens(tokens, at) or tokens[at - 1].key == ":"
    return not is_first or _is_name_though_first(tokens, at, names)


def _is_name_though_first(tokens: Sequence[Token], at: int, names: set[str]) -> bool:
    """For the word that opens a sentence, whose capital shows nothing."""
    token = tokens[at]
    following = tokens[at + 1].key if at + 1 < len(tokens) else ""
    if token.key in FUNCTION_WORDS or token.key in _RELATING:
        is_subject = following in (",", "and", "'s", "is", "was", "has", "does") or is_past(following)
        return token.key in ("a", "will", "may") and (is_subject or (token.key in names and following.endswith("s")))
    if token.key in names or token.key in TITLES or not is_known(token.key) or is_first_name(token.key):
        return True
    if "Relative" in kinds_of([token]) or _opens_a_longer_name(tokens, at):
        return True
    return following in (",", "'s") and not can_be(token.key, "adv") and not kinds_of([token])


def _opens_a_longer_name(tokens: Sequence[Token], at: int) -> bool:
    """As the first word of "Thin Ice is …" does, but not that of "Young Crawford" or "Coach Ann"."""
    first, following = tokens[at], tokens[at + 1 : at + 2]
    is_name = any(token.capital and token.key not in TITLES for token in following)
    is_name = is_name and (first.key in ("big", "mad") or not is_first_name(following[0].key))
    may_describe = can_be(first.key, "adj") and first.key not in ("young", "poor", "later", "last", "early")
    return is_name and may_describe and not {"Day", "Month"}.intersection(kinds_of(following))


def _role_of_word(tokens: Sequence[Token], at: int, before: Sequence[Word]) -> Role:
    token = tokens[at]
    if token.text == "&" and token.source[token.end : token.end + 1].isupper():
        return Role.NAME  # "R&D"
    if token.key == ".":
        return Role.NAME if _is_inside_a_name(tokens, at, before) else Role.OTHER
    if _must_be_a_verb(token, before):
        return Role.VERB
    if token.key[0].isdigit():
        return before[-1].role if before else Role.NAME
    if before and before[-1].role is Role.NAME and _is_hyphenated(token) and len(before[-1].key) == 1:
        return Role.NAME  # "X-ray"
    forms = plain_forms(token.key)
    if not token.is_word or token.key in FUNCTION_WORDS or token.key in _RELATING or set(forms) == {"adv"}:
        return Role.OTHER
    if "verb" not in forms or (at > 0 and _is_hyphenated(token)):
        return Role.NOUN
    return Role.VERB if _is_verb(tokens, at, before) else Role.NOUN


def _must_be_a_verb(token: Token, before: Sequence[Word]) -> bool:
    follows_a_denial = [word.key for word in before[-2:]] in _BEFORE_ANY_VERB
    return token.key in AUXILIARIES or token.key == "r" or (follows_a_denial and token.is_content)


def _is_hyphenated(token: Token) -> bool:
    return token.source[token.start - 1 : token.start] == "-"


def _is_verb(tokens: Sequence[Token], at: int, before: Sequence[Word]) -> bool:
    """For a word that can be one."""
    token = tokens[at]
    previous = before[-1] if before else Word(token, Role.OTHER)
    following = tokens[at + 1] if at + 1 < len(tokens) else None
    following_key = following.key if following else ""
    if previous.key in _BEFORE_A_NOUN and not (token.key.endswith("ing") and following_key in ARTICLES):
        return False
    if at == 0 and following_key in ARTICLES | POSSESSIVES:
        return True
    if at == 1 and previous.key in ("which", "what", "whose"):
        return False
    if token.key.endswith("ing"):
        return _is_a_participle(previous, following)
    if previous.key in _BEFORE_A_VERB or (previous.key == "not" and at > 1 and tokens[at - 2].key in _BEFORE_A_VERB):
        return True
    return _acts_as_a_verb(token, previous, following, before)


def _is_a_participle(previous: Word, following: Token | None) -> bool:
    """For a word in "-ing", which may as well be a pursuit."""
    is_helped = previous.key in AUXILIARIES or previous.key == "not"
    has_object = following is not None and _may_open_an_object(following)
    return has_object and (is_helped or previous.is_nominal or _is_article_or_number(following))


def _acts_as_a_verb(token: Token, previous: Word, following: Token | None, before: Sequence[Word]) -> bool:
    """For a word that no small word before it shows to be a noun or a verb."""
    has_object = following is not None and _may_open_an_object(following)
    if not (can_be(token.key, "noun") or can_be(token.key, "adj")):
        return has_object or not (is_first_name(token.key) or kinds_of([token]))
    if _follows_a_description(token, before):
        return True
    if previous.role in (Role.NAME, Role.NOUN) and _is_article_or_number(following) and token.stem not in PLACE_NOUNS:
        return True
    if is_past(token.key):
        return has_object and not (kinds_of([token]) and not previous.is_nominal)
    return has_object and _follows_its_subject(token, previous, before)


def _follows_a_description(token: Token, before: Sequence[Word]) -> bool:
    """As the last verb of "the first to go" and of "the one who juggles drinks tea" does."""
    if len(before) < 2:
        return False
    first, second = before[-2:]
    if second.key == "to":
        return first.token.ordinal or first.key == "last"
    return first.key == "who" and is_pursuit(second.token) and token.stem in KIND_OF_VERB


def _may_open_an_object(token: Token) -> bool:
    if token.key in AUXILIARIES or token.key in ("and", "or", "nor"):
        return False
    return bool(token.is_word or token.number or token.key in CURRENCIES)


def _follows_its_subject(token: Token, previous: Word, before: Sequence[Word]) -> bool:
    """Whether a word in the present tense agrees with what is before it: "Ann drinks", "the twins drink"."""
    if previous.key == "both":
        return not token.key.endswith("s")
    if previous.key == "each":
        return token.key.endswith("s") or (len(before) > 1 and before[-2].key not in PREPOSITIONS | {",", "and"})
    if previous.key in ("all", "that", "which", "whoever", "one", ")", "to"):
        return previous.key != "to" or not kinds_of([token])
    if previous.key in (",", "and", "but", "or", "either", "neither", "nor", "-"):
        return token.key.endswith("s") and not kinds_of([token]) and token.source[token.end : token.end + 1] == " "
    if not previous.is_nominal or previous.role is Role.NUMBER:
        return False
    if token.key.endswith("s"):
        return not kinds_of([token]) or previous.role is Role.NAME
    is_listed = any(word.key == "and" for word in before[-3:]) and previous.role is Role.NAME
    return is_listed or (previous.key.endswith("s") and not kinds_of([token]))


def _is_article_or_number(token: Token | None) -> bool:
    return token is not None and (token.key in ARTICLES or token.key in CURRENCIES or token.number is not None)


def _is_inside_a_name(tokens: Sequence[Token], at: int, before: Sequence[Word]) -> bool:
    """As the full stop of "Mr. Lee" and "J. Smith" is."""
    if not before or before[-1].role is not Role.NAME or at + 1 == len(tokens) or not tokens[at + 1].capital:
        return False
    return before[-1].key in ABBREVIATIONS or (len(before[-1].key) == 1 and tokens[at + 1].is_content)
