"""How the items of a category without an order are spoken of: the Dane, the red house, the tea drinker, Ada."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.nouns import lowered, words_of
from puzzle_explorer.grid.speech.phrase_book import are_of_kind, is_named, phrase_book
from puzzle_explorer.language.inflection import singular

NAME, IDENTITY, HABIT, UNKNOWN, PLACE, SCALE = range(6)
"""Ranks: of two items in a sentence, the one with the lower rank is its subject."""

DWELLINGS = ("house", "home", "cottage", "cabin", "hut", "flat", "apartment")
_WORN = {"shirt", "hat", "dress", "scarf", "coat", "jacket", "cap", "tie", "jumper", "sweater", "jersey", "skirt"}


@dataclass(frozen=True)
class Voice:
    """Phrases for one category, with {} for an item's label, or for a list of labels.

    Someone "`verb` `thing`", and is then `who`. In a row of houses they are found as `spot`, if that differs.
    """

    labels: tuple[str, ...]
    verb: str
    thing: str
    who: str
    rank: int
    spot: str = ""
    ask: str = ""


def noun_of(category: Category) -> str:
    """What one of the category's items is: "pet" for Pets."""
    *first, last = map(lowered, category.name.split())
    # Braces mark the item's place in a phrase.
    return " ".join([*first, singular(last)]).replace("{}", "{ }")


def lists_people(category: Category) -> bool:
    book, words = phrase_book(), words_of(category.name)
    if words[-1:] == ["name"]:
        return len(words) == 2 or words[0] in ("first", "given", "full", *book["people"].split())
    if not words or any(item[0].islower() for item in category.items):
        return False
    return words[-1] in book["people"].split() or words[-1].endswith(tuple(book["agents"].split()))


def name_voice(category: Category) -> Voice:
    return Voice(category.items, "be", "{}", "{}", NAME)


def known_voice(category: Category, home: str, has_people: bool) -> Voice | None:
    """The voice of a category that says something about people. `home` is what they live in, if rows are homes."""
    words, items = words_of(category.name), category.items
    if {"nationality", "nation"} & set(words) or (are_of_kind(items, "Nationality") and "language" not in words):
        return _nationalities(items)
    if are_of_kind(items, "Country") and "destination" not in words and has_people:
        words = ["country"]
    entries: list[dict[str, Any]] = phrase_book()["things"]
    entry = next((entry for entry in entries if is_named(entry, words[-2:])), None)
    if {"favourite", "favorite"} & set(words):
        common = any(are_of_kind(items, kind) for kind in ("Colour", (entry or {}).get("kind", "")))
        return Voice(tuple(map(lowered, items)) if common else items, "like", "{}", "the person who likes {}", HABIT)
    if entry and {"hair", "eyes", "eye"} & set(words):
        return _from_entry(category, entry)
    if are_of_kind(items, "Colour") or words[-1:] in (["colour"], ["color"]):
        return _colours(category, home, has_people)
    if entry and (has_people or entry.get("kind") in ("Job", "Drink") or home):
        return _from_entry(category, entry)
    entry = next((entry for entry in entries if are_of_kind(items, entry.get("kind", ""))), None)
    return _from_entry(category, entry) if entry and (has_people or home) else None


def _from_entry(category: Category, entry: dict[str, Any]) -> Voice:
    thing, who = entry.get("thing", "{}"), entry["who"]
    common = are_of_kind(category.items, entry.get("kind", "Colour")) or entry.get("common")
    labels = tuple(map(lowered, category.items)) if common else category.items
    if any(re.match("(the|an?) ", label, re.IGNORECASE) for label in labels):
        thing = thing.replace("the {}", "{}")
        who = "{}" if entry["verb"] == "be" else f"the person with {thing}"
    return Voice(labels, entry["verb"], thing, who, entry.get("rank", HABIT))


def _nationalities(items: Sequence[str]) -> Voice:
    labels = tuple(item[0].upper() + item[1:] for item in items)
    if are_of_kind(items, "Country"):
        return Voice(labels, "be from", "{}", "the person from {}", IDENTITY)
    if sum(label.endswith(("sh", "ch", "ss", "ese")) for label in labels) > any(map(_is_noun_only, labels)):
        return Voice(labels, "be", "{}", "the {} person", IDENTITY)
    return Voice(labels, "be", "the {}", "the {}", IDENTITY)


def _is_noun_only(nationality: str) -> bool:
    return nationality.endswith(("ishman", "chman", "ard", "ane", "ede", "Brit", "Finn", "Scot", "Pole"))


def _colours(category: Category, home: str, has_people: bool) -> Voice | None:
    labels = tuple(map(lowered, category.items))
    coloured = re.sub(r" ?\bcolou?r\b( of)? ?", "", noun_of(category)) or home
    if home and coloured == home:
        place, verb = f"the {{}} {home}", "live in" if home in DWELLINGS else "have"
        return Voice(labels, verb, place, f"the person in {place}", PLACE, place)
    if not coloured:
        return Voice(labels, "go with", "{}", "the person with {}" if has_people else "the {} one", UNKNOWN)
    verb, thing = "wear" if coloured in _WORN else "have", f"the {{}} {coloured}"
    return Voice(labels, verb, thing, f"the person with {thing}", HABIT) if has_people else None


def plain_voice(category: Category, has_people: bool) -> Voice:
    """A voice that is safe for any category: a name stands alone, and anything else is said with its category."""
    noun, items = noun_of(category), category.items
    if all(len(item) == 1 or item.isdecimal() for item in items):
        thing = f"{noun} {{}}"
    elif all(not item[0].islower() or re.match("(the|an?) ", item) for item in items):
        thing = "{}"
    else:
        are_adjectives = are_of_kind(items, "Colour") or not set(items).isdisjoint(phrase_book()["adjectives"].split())
        thing = f"the {{}} {noun}" if are_adjectives and not any(noun in item for item in items) else "the {}"
    return Voice(items, "go with", thing, f"the person with {thing}" if has_people else thing, UNKNOWN, thing)


def labelled(voice: Voice, category: Category) -> Voice:
    """The voice with the category spelt out, for items that another category has too."""
    tag = f" ({noun_of(category)})"
    return replace(voice, thing=voice.thing + tag, who=voice.who + tag, spot=voice.spot and voice.spot + tag)
