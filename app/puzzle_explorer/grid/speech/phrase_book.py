"""General knowledge of common categories, read from the word lists."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from puzzle_explorer.language.inflection import singular

NAME, IDENTITY, HABIT, UNKNOWN, PLACE, SCALE = range(6)
"""Ranks: of two items in a sentence, the one with the lower rank is its subject."""

_THINGS_AS_OFTEN = ("model", "printer", "cleaner", "trainer")


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How one sort of category is usually spoken of. wording/grid.toml explains the keys."""

    fact: str
    row: str = ""
    part: str = ""
    rank: int = HABIT
    common: bool = False
    ask: str = ""
    spot: str = ""
    """Where the item stands in a row, if that is not its `row`: "the red house"."""

    id: str = ""
    names: str = ""
    kind: str = ""
    measures: str = ""
    units: str = ""
    for_things: bool = False
    things_only: bool = False
    things_verb: str = ""

    less: str = ""
    more: str = ""
    least: str = ""
    most: str = ""
    ends: str = ""
    loose: str = ""
    direct: str = ""
    beside: str = ""
    quantity: str = ""
    unit: str = ""
    step: str = "step"
    preposition: str = ""
    labels: tuple[str, ...] = ()
    """What stands for each item, where that is not its name: "2nd youngest" for 2."""

    def suits(self, has_people: bool) -> bool:
        return not self.things_only if has_people else self.for_things

    def is_named(self, words: Sequence[str]) -> bool:
        """Whether a category with these words in its name is one that the entry is for."""
        return not set(words).isdisjoint(self.names.split())


class PhraseBook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    people: str
    agents: str
    adjectives: str
    attributes: str
    opposites: str
    things: tuple[Entry, ...]
    scales: tuple[Entry, ...]
    circle: Entry
    plain: Entry


@cache
def _table(path: str) -> dict[str, Any]:
    return tomllib.loads(files("puzzle_explorer_data").joinpath(path).read_text(encoding="utf-8"))


@cache
def phrase_book() -> PhraseBook:
    return msgspec.convert(_table("wording/grid.toml"), PhraseBook)


@cache
def _members(kind: str) -> frozenset[str]:
    things = _table("english/things.toml")
    if kind in ("Country", "Nationality"):
        nations = [line.split(", ") for line in things["nations"].strip().splitlines()]
        return frozenset(word for nation in nations for word in (nation[:1] if kind == "Country" else nation[1:]))
    members = _table("english/kinds.toml").get(kind, {}).get("members", "")
    return frozenset(member.replace("-", " ") for member in members.split())


def are_of_kind(items: Sequence[str], kind: str) -> bool:
    """Whether most of the items are known to be pets, colours, drinks or whatever `kind` says."""
    members = _members(kind)
    return 2 * sum(item.lower() in members or singular(item.lower()) in members for item in items) > len(items)


def is_person(noun: str) -> bool:
    """Whether the noun is known to be a word for people: "guest", "gardener"."""
    book, last = phrase_book(), singular(noun.lower().rpartition(" ")[2])
    is_a_job = last in _members("Job") and last not in _THINGS_AS_OFTEN
    return is_a_job or last in book.people.split() or last.endswith(tuple(book.agents.split()))
