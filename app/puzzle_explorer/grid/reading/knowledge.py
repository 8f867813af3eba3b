"""General knowledge about the things that puzzles list, from `things.toml`."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import NamedTuple

from puzzle_explorer.language.dictionary import plain_forms
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import deeds_of, stem, stems

_FACTS = tomllib.loads((files("puzzle_explorer_data") / "english" / "things.toml").read_text("utf-8"))


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",") if phrase.strip()]


def _key(phrase: str) -> str:
    return " ".join(map(stem, phrase.split()))


def _in_the_singular(words: Iterable[str]) -> str:
    return " ".join(plain_forms(word).get("noun") or word.removesuffix("s") for word in words)


def _by_member(lines: str) -> dict[str, list[str]]:
    return {_key(phrase): _phrases(line) for line in lines.splitlines() for phrase in _phrases(line)}


_NATIONS = _by_member(_FACTS["nations"])
_OTHER_NAMES = _NATIONS | _by_member(_FACTS["spellings"])
_HINTS = {_key(thing): _phrases(hints) for thing, hints in _FACTS["hints"].items()}
_KINDS = {_in_the_singular(name.split()): ["Nationality"] for names in _NATIONS.values() for name in names}
for _kind, _about in _FACTS["kinds"].items():
    for _member in _phrases(_about.get("members", "")):
        _KINDS.setdefault(_in_the_singular(_member.split()), []).append(_kind)

_PURSUITS = {
    _key(member): member
    for kind in ("Sport", "Hobby", "Instrument")
    for member in _phrases(_FACTS["kinds"][kind]["members"])
}

KIND_OF_VERB: dict[str, str] = {
    verb: kind for kind, about in _FACTS["kinds"].items() for verb in stems(about.get("verbs", ""))
}
KIND_OF_HEADING: dict[str, str] = {kind.lower(): kind for kind in _FACTS["kinds"]} | {
    "color": "Colour",
    "town": "City",
    "animal": "Pet",
    "flower": "Plant",
    "occupation": "Job",
    "beverage": "Drink",
}
JOURNEYS = {stem(verb): stems(means) for verb, means in _FACTS["journeys"].items()}
LADDERS = {topic: [rung.split("=") for rung in _phrases(rungs)] for topic, rungs in _FACTS["ladders"].items()}

ROW_NOUNS = stems(_FACTS["nouns"]["rows"])
PLACE_NOUNS = stems(_FACTS["nouns"]["places"])
HEADINGS = stems(_FACTS["nouns"]["headings"]) | {stem(kind.lower()) for kind in _FACTS["kinds"]}
UNIT_NOUNS = stems(_FACTS["nouns"]["units"])
GENDER_OF_NOUN = {noun: gender for gender in ("woman", "man") for noun in stems(_FACTS["nouns"][gender])}


class Order(NamedTuple):
    """The `words` that compare along an order, and the `nouns` that head a list of it.

    It `is_vague` if they could as well compare along any other."""

    words: re.Pattern[str]
    nouns: frozenset[str]
    is_vague: bool


UNLISTED_ORDERS = {
    name: Order(re.compile(rf"\b(?:{about['words']})\b"), stems(about["nouns"]), about.get("vague", False))
    for name, about in _FACTS["orders"].items()
}


def key_of(tokens: Sequence[Token]) -> str:
    """What the forms of a phrase share, and the names of a nation: "Danes" and "Denmark" have one key."""
    key = " ".join(token.stem for token in tokens if token.key not in (".", "'s"))
    return _key(_OTHER_NAMES[key][0]) if key in _OTHER_NAMES else key


def other_names(tokens: Sequence[Token]) -> list[list[Token]]:
    """The phrases that surely mean the same: "Dane" for "Denmark", "gray" for "grey"."""
    return [tokens_of(name) for name in _OTHER_NAMES.get(key_of(tokens), ())]


def hints_at(tokens: Sequence[Token]) -> list[list[Token]]:
    """The phrases that suggest the thing: "angler" for "fishing"."""
    return [tokens_of(hint) for hint in _HINTS.get(" ".join(token.stem for token in tokens), ())]


def kinds_of(tokens: Sequence[Token]) -> list[str]:
    """What the phrase can be, such as "Colour" and "Fruit"."""
    return _KINDS.get(_in_the_singular(token.key for token in tokens), [])


def pursuit_of(doer: str) -> str:
    """The sport, hobby or instrument of a "golfer" or a "pianist". Empty for any other word."""
    return next((_PURSUITS[deed] for deed in deeds_of(doer) if deed in _PURSUITS), "")
