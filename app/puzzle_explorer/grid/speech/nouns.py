"""The names of categories and items, as they stand inside a sentence."""

import re

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.inflection import plural, singular
from puzzle_explorer.language.prose import with_article

_MOST_WORDS_BEFORE_APOSTROPHE = 4
_LINKING_WORDS = frozenset({"who", "whose", "that", "with", "in", "from", "of", "on", "at", "to", "by", "for"})
_IRREGULAR_PLURALS = {"person": "people", "child": "children", "man": "men", "woman": "women", "sheep": "sheep"}
_IRREGULAR_PLURALS |= {"fish": "fish", "reindeer": "reindeer"}


def lowered(text: str) -> str:
    """The text without the capital that a heading gives it. "DVD" and "Pall Mall" keep theirs."""
    return text.lower() if len(text) > 1 and text[1:] == text[1:].lower() else text


def words_of(name: str) -> list[str]:
    """The words of a category's name, each also in the singular."""
    return [form for word in re.findall(r"\w+", name.lower()) for form in (word, singular(word))]


def noun_of(category: Category) -> str:
    """What one of the category's items is: "pet" for Pets."""
    *first, last = map(lowered, category.name.split())
    return " ".join([*first, last if first == ["number", "of"] else singular(last)]).replace(SLOT, "{ }")


def several(noun: str) -> str:
    """The plural of a noun for rows: "people", "police dogs"."""
    *first, last = noun.split()
    return " ".join([*first, _IRREGULAR_PLURALS.get(last) or plural(last)])


def has_article(label: str) -> bool:
    return label.lower().startswith(("the ", "a ", "an "))


def filled(frame: str, label: str) -> str:
    """The frame with the label in its slot, and an article that suits the label."""
    before, _, after = frame.partition(SLOT)
    *others, last = before.rstrip(" ").split(" ")
    if before.endswith(" ") and last in ("the", "a", "an"):
        label = label if has_article(label) else f"the {label}" if last == "the" else with_article(label)
        return " ".join([*others, label]) + after
    return before + label + after


def takes_apostrophe(owner: str) -> bool:
    """Whether the phrase is short and plain enough for ’s to follow it."""
    words = owner.split()
    is_plain = _LINKING_WORDS.isdisjoint(words) and "’s" not in owner and not owner.endswith(")")
    return is_plain and len(words) <= _MOST_WORDS_BEFORE_APOSTROPHE


def possessive(owner: str) -> str:
    """'Ada’s', 'the Russets’'."""
    return (
        f"{owner}’" if owner.startswith("the ") and owner.endswith("s") and not owner.endswith("ss") else f"{owner}’s"
    )


def owned(owner: str, thing: str) -> str:
    """'Ada’s age', 'the age of the person in house 3'."""
    return f"{possessive(owner)} {thing}" if takes_apostrophe(owner) else f"the {thing} of {owner}"
