"""The names of categories and items, as they stand inside a sentence."""

import re

from puzzle_explorer.language.inflection import singular


def lowered(text: str) -> str:
    """The text without the capital that a heading gives it. "DVD" and "Pall Mall" keep theirs."""
    return text.lower() if len(text) > 1 and text[1:] == text[1:].lower() else text


def words_of(name: str) -> list[str]:
    """The words of a category's name, each also in the singular."""
    return [form for word in re.findall(r"\w+", name.lower()) for form in (word, singular(word))]
