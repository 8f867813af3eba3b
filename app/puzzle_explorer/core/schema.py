"""Checks the keys and types of a file's tables, with messages that a person can act on."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from puzzle_explorer.core.errors import PuzzleError, suggestion

S = TypeVar("S", bound=msgspec.Struct)

COMMON_KEYS = ("format", "kind", "title", "story", "source", "clue", "answer_key", "play")

_TYPE_WORDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a decimal number",
    "decimal": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}


def convert(table: Any, shape: type[S], place: str = "") -> S:
    """The table as `shape`. Convert nested tables one by one, each with its `place`, such as "Question 3"."""
    prefix = f"{place}: " if place else ""
    keys = shape.__struct_encode_fields__
    given = list(table) if isinstance(table, Mapping) else []
    for key in given:
        if key not in keys:
            advice = suggestion(key, keys if place else (*keys, *COMMON_KEYS))
            if place and key in COMMON_KEYS:
                advice = " It belongs at the top of the file, above the first [table]."
            raise PuzzleError(f"{prefix}“{key}” is not a known key.{advice}")
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        raise PuzzleError(prefix + _in_words(str(error))) from None


def _in_words(complaint: str) -> str:
    cause, _, path = complaint.partition(" - at `$.")
    key, *positions = re.findall(r"\w+", path) or [""]
    subject = f"entry {int(positions[0]) + 1} of “{key}”" if positions else f"“{key}”" if key else "this"
    if missing := re.match(r"Object missing required field `(.+)`", cause):
        return f"“{missing[1]}” is missing."
    if types := re.match(r"Expected `(.+)`, got `(.+)`", cause):
        wanted = " or ".join(_TYPE_WORDS.get(name, name) for name in types[1].split(" | ") if name != "null")
        return f"{subject} must be {wanted}, not {_TYPE_WORDS.get(types[2], 'a ' + types[2])}."
    return f"{subject} does not fit: {cause.replace('`', '')}."
