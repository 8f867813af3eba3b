"""A picture for each item: an emoji, or a swatch written as "#rrggbb". The setter's choice, or found from its name."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.nouns import noun_of
from puzzle_explorer.grid.speech.setting import DWELLINGS
from puzzle_explorer.language.inflection import singular

LEAST_SHARE_PICTURED = 0.6
"""Below this, a match is taken to be chance, as with Camel among cigarettes."""
EMOJI = range(0x1F300, 0x1FB00)
_WORDS_FOR_PEOPLE = {"name", "surname", "person", "people", "family", "owner"}
_WORDS_FOR_PAINT = {"colour", "color", "paint", *DWELLINGS}
_FLAG_LETTER_A, _BLACK_FLAG, _TAGS, _LAST_TAG = 0x1F1E6, "\U0001f3f4", 0xE0000, "\U000e007f"


def is_swatch(picture: str) -> bool:
    return bool(re.fullmatch(r"#[0-9a-fA-F]{6}", picture))


@lru_cache(maxsize=16)
def pictures_of(layout: Layout) -> list[str]:
    """For each item of the grid. An empty one means none."""
    return [picture for category in layout.categories for picture in pictures_in(category)]


def pictures_in(category: Category) -> list[str]:
    chosen = dict(category.pictures)
    return [chosen.get(item, found) for item, found in zip(category.items, found_pictures(category), strict=True)]


def found_pictures(category: Category) -> list[str]:
    """Swatches, flags or things, whichever most of the items are. Two items never get the same."""
    none = [""] * len(category.items)
    if _WORDS_FOR_PEOPLE & _words_in(category.name):
        return none
    finders: tuple[Callable[[str], str], ...] = (_swatch, _flag, _thing)
    found = max(([find(item.strip().casefold()) for item in category.items] for find in finders), key=_pictured)
    found = [picture if found.count(picture) == 1 else "" for picture in found]
    return found if _pictured(found) >= LEAST_SHARE_PICTURED * len(found) else none


def picture_named(text: str) -> str:
    """The picture for a word that the setter typed, or the picture itself if they gave one."""
    text, word = text.strip(), text.strip().casefold()
    if is_swatch(text) or (text and unicodedata.category(text[0]) == "So"):
        return text
    return _swatch(word) or _flag(word) or _thing(word)


def is_about_houses(layout: Layout) -> bool:
    anchor = layout.categories[layout.anchor]
    return bool(layout.axes) and not anchor.circular and not anchor.values and noun_of(anchor) in DWELLINGS


@lru_cache(maxsize=16)
def paint_category(layout: Layout) -> int | None:
    """The category that says what colour a house is, and not its door or its owner's car."""
    for index, category in enumerate(layout.categories):
        if _words_in(category.name) <= _WORDS_FOR_PAINT and any(map(is_swatch, pictures_in(category))):
            return index
    return None


def _words_in(name: str) -> set[str]:
    return {singular(word) for word in name.casefold().split()}


def _pictured(pictures: list[str]) -> int:
    return sum(map(bool, pictures))


def _swatch(word: str) -> str:
    return str(_table("pictures.toml")["colours"].get(word, ""))


def _flag(word: str) -> str:
    return _flags().get(word, "")


def _thing(word: str) -> str:
    for form in (word, singular(word)):
        if picture := _things().get(form) or _emoji_named(form) or _emoji_named(f"{form} face"):
            return picture
    return ""


def _emoji_named(name: str) -> str:
    try:
        character = unicodedata.lookup(name)
    except (KeyError, UnicodeError):
        return ""
    return character if ord(character[0]) in EMOJI else ""


@cache
def _table(path: str) -> Mapping[str, Any]:
    return tomllib.loads(files("puzzle_explorer_data").joinpath(path).read_text("utf-8"))


@cache
def _things() -> Mapping[str, str]:
    lines = (line.split(" ", 1) for line in _table("pictures.toml")["things"].splitlines())
    return {word: picture for picture, words in lines for word in words.split(", ")}


@cache
def _flags() -> Mapping[str, str]:
    entries = (entry.strip().rsplit(" ", 1) for entry in _table("pictures.toml")["flags"].split(","))
    flags = {nation: _flag_with_code(code) for nation, code in entries}
    for line in _table("english/things.toml")["nations"].splitlines():
        nation, *other_words = line.split(", ")
        flags |= dict.fromkeys(other_words, flags.get(nation, ""))
    return flags


def _flag_with_code(code: str) -> str:
    """Unicode spells a country's flag in special letters, and that of a part of one in tags after a black flag."""
    if len(code) == 2:
        return "".join(chr(_FLAG_LETTER_A + ord(letter) - ord("A")) for letter in code)
    return _BLACK_FLAG + "".join(chr(_TAGS + ord(letter)) for letter in code.lower()) + _LAST_TAG
