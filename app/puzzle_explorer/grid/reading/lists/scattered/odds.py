"""How likely a term is to be an item, and two items to be of one list, by logistic regression.

The weights are in `list_odds.toml`. `tests/benchmarks/list_odds.py` fits them to the corpus.
"""

import tomllib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import fsum
from typing import NamedTuple

from puzzle_explorer.grid.reading.lists.scattered.signs import FIRST_NAME, SURNAME, Sign
from puzzle_explorer.grid.reading.lists.scattered.terms import Term

# What these signs show is one of a few things, which have a weight each. Of other signs only the kind counts.
_CLOSED = ("lead", "form", "name", "echo", "light verb", "preposition", "before", "after", "realm", "hint", "part")
_COMPARED = (
    "verb",
    "frame",
    "noun",
    "kind",
    "shown",
    "realm",
    "does",
    "owns",
    "preposition",
    "figure",
    "gender",
    "lead",
    "example",
    "hint",
    "part",
    "before",
    "after",
)
_ONE_HAS = ("form", "name", "lead", "part", "preposition", "hint")
_MANY = 3
_STEPS_OF_HUNGER = 4


class Odds(NamedTuple):
    """The log-odds that each feature adds."""

    item: Mapping[str, float]
    pair: Mapping[str, float]


class Scene(NamedTuple):
    """Where terms are judged. `known` counts, for each clue, the items that it names of the lists found so far."""

    known: Mapping[int, int]
    tasks: Collection[int]
    lists_everything: bool
    lacking: int
    """How many more lists the story speaks of than have been found."""


@cache
def fitted_odds() -> Odds:
    return Odds(**tomllib.loads((files("puzzle_explorer_data") / "english" / "list_odds.toml").read_text("utf-8")))


def weight_of(features: Iterable[str], weights: Mapping[str, float]) -> float:
    # Features come from sets, in an order that differs from run to run. Rounding must not, or it would break ties.
    return fsum(weights.get(feature, 0.0) for feature in features)


def item_features(terms: Sequence[Term], scene: Scene) -> list[list[str]]:
    """For each of the terms that no list has yet, what speaks for or against its being an item."""
    usage = Counter(sign for term in terms if term.sentences & scene.known.keys() for sign in term.signs)
    hungry = sum(count < 2 for count in scene.known.values()) / max(1, len(scene.known))
    of_all = [f"hunger {round(hungry * _STEPS_OF_HUNGER)}", f"lists everything {scene.lists_everything}"]
    of_all.append(f"lacking {max(-1, min(scene.lacking, 2))}")
    crowds = Counter(at for term in terms if Sign("form", "general") not in term.signs for at in term.sentences)
    features = []
    for term in terms:
        own = [*_of_place(term, scene), *_of_company(term, usage)]
        if sizes := [crowds[at] + scene.known[at] for at in term.sentences if at in scene.known]:
            own.append(f"one of {min(*sizes, _MANY + 2)}")
        if term.sentences & scene.known.keys():
            own += _of_signs(term)
        else:
            own += [f"story {each}" for each in _of_signs(term)]
        features.append([*of_all, term.shape, *own, *(f"{term.shape}: {each}" for each in own)])
    return features


def _of_signs(term: Term) -> set[str]:
    return {f"{kind} {what}" if kind in _CLOSED else kind for kind, what in term.signs}


def _of_place(term: Term, scene: Scene) -> Iterator[str]:
    clues = [scene.known[at] for at in term.sentences if at in scene.known]
    story = term.sentences - scene.known.keys()
    yield f"in {min(len(clues), _MANY)} clues"
    if clues:
        yield f"beside {min(*clues, _MANY)} items"
    if 2 * len(clues) > len(scene.known) > _MANY:
        yield "in most clues"
    if story:
        place = "example" if term.shown("example") else "task" if story.intersection(scene.tasks) else "story"
        yield f"in the {place} and {'some' if clues else 'no'} clue"
    yield from {f"link {link}" for links in term.links.values() for link in links}


def _of_company(term: Term, usage: Mapping[Sign, int]) -> Iterator[str]:
    """How many other terms are of its kind, or follow its verb."""
    for kind in ("kind", "frame", "noun", "name"):
        if counts := [usage.get(sign, 0) for sign in term.signs if sign.kind == kind]:
            yield f"{kind} of {min(max(counts), _MANY + 1)}"


class Profile:
    """A term's signs, sorted for comparing it with many others."""

    def __init__(self, term: Term) -> None:
        self.term = term
        self.shown: dict[str, set[str]] = defaultdict(set)
        for kind, what in term.signs:
            self.shown[kind].add(what)
        self.traits = {f"{kind} {what}" for kind, what in term.signs if kind in _ONE_HAS}
        self.closed = {f"{kind} {what}" for kind, what in term.signs if kind in _CLOSED and kind != "echo"}
        is_first = FIRST_NAME in term.signs or (Sign("form", "first name") in term.signs and SURNAME not in term.signs)
        self.sort = "first name" if is_first else "surname" if SURNAME in term.signs else term.shape


def pair_features(first: Profile, second: Profile) -> list[str]:
    """What speaks for or against two items' being of one list."""
    features = [f"link {link}" for link in first.term.links.get(second.term, ())]
    features += [f"both {each}" for each in first.closed & second.closed]
    features += [f"one {each}" for each in first.traits ^ second.traits]
    for kind in _COMPARED:
        ours, theirs = first.shown[kind], second.shown[kind]
        if ours and theirs:
            features.append(f"other {kind}" if ours.isdisjoint(theirs) else f"same {kind}")
    if first.shown["kind"] & second.shown["shown"] or second.shown["kind"] & first.shown["shown"]:
        features.append("kind as shown")
    for one, other in ((first, second), (second, first)):
        if one.shown["hint"] and other.shown["realm"]:
            features.append("hinted otherwise" if one.shown["hint"].isdisjoint(other.shown["realm"]) else "as hinted")
        if one.shown["does"] & other.shown["verb"]:
            features.append("subject and object")
    if first.term.text[0] == second.term.text[0]:
        features.append("same initial")
    if first.term.keys & second.term.keys:
        features.append("same word")
    shapes = first.term.shape if first.term.shape == second.term.shape else "mixed"
    sorts = " and ".join(sorted([first.sort, second.sort]))
    return ["any", sorts, *features, *(f"{shapes}: {each}" for each in features)]
