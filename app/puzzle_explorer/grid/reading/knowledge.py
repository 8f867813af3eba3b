"""General knowledge about the things that puzzles list, from `things.toml` and `kinds.toml`."""

import re
import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from puzzle_explorer.language.dictionary import plain_forms
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import deeds_of, stem, stems, word_set

_FOLDER = files("puzzle_explorer_data") / "english"
_FACTS = tomllib.loads((_FOLDER / "things.toml").read_text("utf-8"))
_ABOUT_KINDS = tomllib.loads((_FOLDER / "kinds.toml").read_text("utf-8"))


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",") if phrase.strip()]


def _key(phrase: str) -> str:
    return " ".join(map(stem, phrase.split()))


def _by_word(field: str) -> dict[str, list[str]]:
    """For each word of this field, the kinds that have it."""
    kinds: dict[str, list[str]] = {}
    for kind, about in _ABOUT_KINDS.items():
        for word in about.get(field, "").split():
            kinds.setdefault(word, []).append(kind)
    return kinds


def _by_member(lines: str) -> dict[str, list[str]]:
    return {_key(phrase): _phrases(line) for line in lines.splitlines() for phrase in _phrases(line)}


_NATIONS = _by_member(_FACTS["nations"])
_OTHER_NAMES = _NATIONS | _by_member(_FACTS["spellings"])
_HINTS = {_key(thing): _phrases(hints) for thing, hints in _FACTS["hints"].items()}
_KINDS = _by_word("members")
for _name in dict.fromkeys(name for names in _NATIONS.values() for name in names):
    _KINDS.setdefault(_name.replace(" ", "-"), []).insert(0, "Nationality")

_PURSUITS: dict[str, str] = {
    stem(member): member
    for kind in ("Sport", "Hobby", "Instrument")
    for member in _ABOUT_KINDS[kind]["members"].split()
    if "-" not in member
}

KIND_OF_VERB = {stem(verb): kinds[0] for verb, kinds in _by_word("verbs").items()}
KINDS_OF_HEADING = _by_word("headings")
REALM_OF_KIND: dict[str, str] = {kind: about["realm"] for kind, about in _ABOUT_KINDS.items()}
REALM_OF_CUE = {cue: realm for realm, cues in _FACTS["realms"].items() for cue in stems(cues)}
CLASSES = {name: word_set(members) for name, members in _FACTS["classes"].items()}
JOURNEYS = {stem(verb): stems(means) for verb, means in _FACTS["journeys"].items()}
LADDERS = {topic: [rung.split("=") for rung in _phrases(rungs)] for topic, rungs in _FACTS["ladders"].items()}

ROW_NOUNS = stems(_FACTS["nouns"]["rows"])
PLACE_NOUNS = stems(_FACTS["nouns"]["places"])
HEADINGS = stems(_FACTS["nouns"]["headings"])
ABSTRACT_NOUNS = word_set(_FACTS["nouns"]["abstract"])
IDLE_WORDS = word_set(_FACTS["nouns"]["idle"])
UNIT_NOUNS = stems(_FACTS["nouns"]["units"])
GENDER_OF_NOUN = {noun: gender for gender in ("woman", "man") for noun in stems(_FACTS["nouns"][gender])}


class Order(NamedTuple):
    """The `words` that compare along an order, and the `nouns` that head a list of it.

    It `is_vague` if they could as well compare along any other, and `is_a_last_resort` if they say no more than that
    there is some order."""

    words: re.Pattern[str]
    nouns: frozenset[str]
    is_vague: bool
    is_a_last_resort: bool


UNLISTED_ORDERS = {
    name: Order(
        re.compile(rf"\b(?:{about['words']})\b"),
        stems(about["nouns"]),
        about.get("vague", False),
        about.get("last_resort", False),
    )
    for name, about in _FACTS["orders"].items()
}


def key_of(tokens: Sequence[Token]) -> str:
    """What the forms of a phrase share, and the names of a nation: "Danes" and "Denmark" have one key."""
    return shared_key(" ".join(token.stem for token in tokens if token.key not in (".", "'s")))


def shared_key(stemmed: str) -> str:
    return _key(_OTHER_NAMES[stemmed][0]) if stemmed in _OTHER_NAMES else stemmed


def other_names(tokens: Sequence[Token]) -> list[list[Token]]:
    """The phrases that surely mean the same: "Dane" for "Denmark", "gray" for "grey"."""
    return [tokens_of(name) for name in _OTHER_NAMES.get(key_of(tokens), ())]


def hints_at(tokens: Sequence[Token]) -> list[list[Token]]:
    """The phrases that suggest the thing: "angler" for "fishing"."""
    return [tokens_of(hint) for hint in _HINTS.get(" ".join(token.stem for token in tokens), ())]


def kinds_of(tokens: Sequence[Token]) -> list[str]:
    """What the phrase can be, such as "Colour" and "Fruit"."""
    phrase = "-".join(token.key for token in tokens)
    return _KINDS.get(phrase) or _KINDS.get(in_the_singular(phrase), [])


def in_the_singular(noun: str) -> str:
    return plain_forms(noun).get("noun") or (noun if noun.endswith("ss") else noun.removesuffix("s"))


def is_pursuit(verb: Token) -> bool:
    """Whether the verb is that of a sport or a hobby: "juggles"."""
    return _PURSUITS.get(verb.stem, "").endswith("ing")


def pursuit_of(doer: str) -> str:
    """The sport, hobby or instrument of a "golfer" or a "pianist". Empty for any other word."""
    return next((_PURSUITS[deed] for deed in deeds_of(doer) if deed in _PURSUITS), "")


def are_rungs(items: Sequence[str]) -> bool:
    """Whether they are all words of one order, such as small, medium and large."""
    words = {item.lower() for item in items}
    return any(words <= {word for rung in rungs for word in rung} for rungs in LADDERS.values())
