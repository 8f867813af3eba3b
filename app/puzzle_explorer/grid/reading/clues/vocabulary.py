"""The clue grammar's words, from `clue_words.toml` and `scales.toml`. Most classes hold stems."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, NamedTuple

from puzzle_explorer.language.words import stem, stems, word_set


class Comparison(NamedTuple):
    """What a word such as "older" says: see `scales.toml`."""

    greater: bool
    topics: tuple[str, ...] = ()
    reversed_on: frozenset[str] = frozenset()
    is_vague: bool = False
    ends: tuple[str, str] = ("", "")

    def opposite(self) -> "Comparison":
        return self._replace(greater=not self.greater)


class Unit(NamedTuple):
    """What a unit measures, and how many of the smallest such unit it is."""

    quantity: str
    size: int


def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((files("puzzle_explorer_data") / "english" / name).read_text("utf-8"))


_WORDS, _SCALES = _table("clue_words.toml"), _table("scales.toml")

HAVING = stems(_WORDS["having"])
BEING = stems(_WORDS["being"]) | word_set("is are was were been being")
LACKING_FAMILIES = {stems(family): stems(opposites) for family, opposites in _WORDS["lacking"]}
LACKING, KEEPING = frozenset[str]().union(*LACKING_FAMILIES), stems(_WORDS["keeping"])
WISHING = stems(_WORDS["wishing"])
SOCIAL = stems(_WORDS["social"])
FEELINGS = stems(_WORDS["feelings"])
KIN = stems(_WORDS["kin"])
GENDERS = dict.fromkeys(stems(_WORDS["women"]), "woman") | dict.fromkeys(stems(_WORDS["men"]), "man")
KIN_GENDERS = dict.fromkeys(stems(_WORDS["kinswomen"]), "woman") | dict.fromkeys(stems(_WORDS["kinsmen"]), "man")
PEOPLE = stems(_WORDS["people"]) | GENDERS.keys()
NAMES = stems(_WORDS["names"])
ROLES = stems(_WORDS["roles"])
PLACES = stems(_WORDS["places"])
WEIGHTY = word_set(_WORDS["weighty"])
TELLING = word_set(_WORDS["telling"])

WORDING = _SCALES["wording"]
DOZEN = stems("dozen")
TOPICS = {topic: stems(words) for topic, words in _SCALES["topics"].items()}
UNITS = {stem(word): Unit(*unit) for word, unit in _SCALES["units"].items()}

RIGHTWARDS = Comparison(True, ("row", "floor", "rank"), ends=("right", "left"))
EASTWARDS = RIGHTWARDS._replace(ends=("east", "west"))
ONWARDS = Comparison(True, ("rank", "row", "when", "floor", "duration"), frozenset(["score"]))
UPWARDS = Comparison(True, ("floor", "rank", "row", "score"), frozenset(["rank"]), is_vague=True)
WINNING = Comparison(True, ("rank", "score", "duration"), frozenset(["rank", "duration", "row", "when"]))
GREATER = Comparison(True, is_vague=True)


def comparison_patterns(word_class: str) -> Iterator[tuple[str, Comparison]]:
    """The patterns of a class, such as "comparative", each with what it says."""
    for entry in _SCALES["comparisons"]:
        topics, reversed_on = tuple(entry["topics"].split()), word_set(entry.get("reversed", ""))
        far, near = entry.get("ends", ("", ""))
        for pattern, greater in zip(entry.get(word_class, ("", "")), (True, False), strict=True):
            if pattern:
                yield pattern, Comparison(greater, topics, reversed_on, entry.get("vague", False), (far, near))
