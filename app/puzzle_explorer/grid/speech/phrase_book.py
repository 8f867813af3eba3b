"""General knowledge of common categories, read from the word lists."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from puzzle_explorer.language.inflection import singular


@cache
def _table(path: str) -> dict[str, Any]:
    return tomllib.loads(files("puzzle_explorer_data").joinpath(path).read_text(encoding="utf-8"))


def phrase_book() -> dict[str, Any]:
    return _table("wording/grid.toml")


@cache
def _members(kind: str) -> frozenset[str]:
    things = _table("english/things.toml")
    if kind in ("Country", "Nationality"):
        nations = [line.split(", ") for line in things["nations"].strip().splitlines()]
        return frozenset(word for nation in nations for word in (nation[:1] if kind == "Country" else nation[1:]))
    return frozenset(word.strip() for word in things["kinds"].get(kind, {}).get("members", "").split(","))


def are_of_kind(items: Sequence[str], kind: str) -> bool:
    """Whether most of the items are known to be pets, colours, drinks or whatever `kind` says."""
    members = _members(kind)
    return 2 * sum(item.lower() in members or singular(item.lower()) in members for item in items) > len(items)


def is_named(entry: dict[str, Any], words: Sequence[str]) -> bool:
    """Whether a category with these words in its name is one that the phrase book's entry is for."""
    return not set(words).isdisjoint(entry.get("names", "").split())
