"""The English that the reader knows, loaded from its data files."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

import snowballstemmer


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((files("puzzle_explorer_data") / "english" / f"{name}.toml").read_text("utf-8"))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """The word without its ending. A stemmer keeps state, so threads cannot share one."""
    return str(snowballstemmer.EnglishStemmer().stemWord(_IRREGULAR.get(word, word)))


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",") if phrase.strip()]


@dataclass(frozen=True)
class Comparison:
    """A word such as "older": whether it means a greater value, of what, and on which topics it means the opposite."""

    greater: bool
    topics: tuple[str, ...] = ()
    reversed_on: frozenset[str] = frozenset()

    @property
    def is_vague(self) -> bool:
        """Whether, like "more", it can compare anything."""
        return self.topics[:2] == COMPARATIVES["more than"].topics


def _comparisons(greater: str, smaller: str) -> dict[str, Comparison]:
    return {
        phrase: Comparison(key == greater, tuple(group["topics"].split()), frozenset(group.get("reversed", "").split()))
        for group in _MEASURES["comparisons"]
        for key in (greater, smaller)
        for phrase in group.get(key, ())
    }


_WORDS = {name: frozenset(words.split()) for name, words in _load("words").items()}
_CUES, _MEASURES, _THINGS = _load("cues"), _load("measures"), _load("things")
_IRREGULAR = dict(pair.split(">") for pair in _WORDS["irregular"])

DETERMINERS = _WORDS["determiners"]
PRONOUNS = _WORDS["pronouns"]
RELATIVES = _WORDS["relatives"]
PREPOSITIONS = _WORDS["prepositions"]
AUXILIARIES = _WORDS["auxiliaries"]
CONJUNCTIONS = _WORDS["conjunctions"]
FUNCTION_WORDS = DETERMINERS | PRONOUNS | RELATIVES | PREPOSITIONS | AUXILIARIES | CONJUNCTIONS | _WORDS["adverbs"]
ABBREVIATIONS = _WORDS["abbreviations"]
KIN = _WORDS["kin"]
BEING = _WORDS["being"]
PEOPLE = frozenset(map(stem, _WORDS["people"]))
DIRECT, LOOSE, PADDING, WEIGHTY = (_WORDS[name] for name in ("direct", "loose", "padding", "weighty"))
PLACE_WORDS = _WORDS["places"]
PLACES, GENERIC, VERBS, SOCIAL = (
    frozenset(map(stem, _WORDS[name])) for name in ("places", "generic", "verbs", "social")
)

LIKING = stems("like love enjoy prefer")

CUES: list[list[str]] = _CUES["cues"]
BOUNDS: dict[str, str] = _CUES["bounds"]

TOPICS = {topic: stems(words) for topic, words in _MEASURES["topics"].items()}
UNITS: dict[str, tuple[str, int]] = {stem(word): (kind, size) for word, (kind, size) in _MEASURES["units"].items()}
COMPARATIVES = _comparisons("more", "less")
SUPERLATIVES = _comparisons("most", "least")
EXTREMES = [(a, b) for group in _MEASURES["comparisons"] for a in group.get("most", ()) for b in group.get("least", ())]
LADDERS = {topic: _phrases(rungs) for topic, rungs in _MEASURES["ladders"].items()}

NATIONS = [_phrases(line) for line in _THINGS["nations"].splitlines()]
SYNONYMS = {word: group for group in (*NATIONS, *map(_phrases, _THINGS["spellings"].splitlines())) for word in group}
_KINDS: dict[str, str] = {
    member: kind for kind, facts in _THINGS["kinds"].items() for member in _phrases(facts.get("members", ""))
}
_KINDS |= {word: "Nationality" for nation in NATIONS for word in nation}
THINGS = {" ".join(map(stem, member.split())): member for member in _KINDS}
KIND_OF_THING = {key: _KINDS[member] for key, member in THINGS.items()}
JOURNEYS = {stem(verb): stems(means) for verb, means in _THINGS["journeys"].items()}
HEADINGS = frozenset(stem(word.lower()) for word in (*_WORDS["headings"], *_THINGS["kinds"]))
KIND_OF_VERB = {verb: kind for kind, facts in _THINGS["kinds"].items() for verb in stems(facts.get("verbs", ""))}
