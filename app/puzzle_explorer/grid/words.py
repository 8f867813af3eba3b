"""A category's own words, as a setter types them and a file keeps them."""

from collections.abc import Mapping
from typing import Any

import msgspec

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.schema import convert
from puzzle_explorer.language.prose import one_line

SLOT = "{}"
MAX_CHARACTERS = 120


class Words(msgspec.Struct, frozen=True, omit_defaults=True):
    """`SLOT` stands for an item or, in a comparison, for the amount. What is left empty is worked out."""

    row: str = ""
    """Names the row that has the item: "the crater in {}"."""
    fact: str = ""
    """Says that a row has it: "was formed in {}"."""
    part: str = ""
    """What the fact and the comparisons are about, if not the row itself: "entry", for "the Vicar’s entry weighs"."""
    more: str = ""
    """Says that a row's value is the higher: "is {} wider than"."""
    less: str = ""
    most: str = ""
    """Says that it is the highest: "is the widest"."""
    least: str = ""
    unit: str = ""
    """What an amount counts: "metres"."""
    noun: str = ""
    """What each row of the puzzle is: "crater". The first category that has it speaks for all."""
    lower_case: bool = False
    """Whether the items lose their capitals inside a sentence."""


NO_WORDS = Words()


def check_words(name: str, words: Words) -> None:
    """Raises `PuzzleError` for a phrase that no sentence could be made of."""
    for key, phrase in write_words(words).items():
        if not isinstance(phrase, str):
            continue
        if len(phrase) > MAX_CHARACTERS:
            raise PuzzleError(f"“{name}” has a phrase that is past the limit of {MAX_CHARACTERS} characters.")
        slots = phrase.count(SLOT)
        if key in ("row", "fact") and slots != 1:
            raise PuzzleError(f"In the words of “{name}”, “{phrase}” needs one {SLOT}, where the item goes.")
        if key not in ("row", "fact") and slots > (key in ("more", "less")):
            raise PuzzleError(f"In the words of “{name}”, “{phrase}” has a {SLOT} that stands for nothing.")
        if key in ("fact", "more", "less", "most", "least") and not phrase[:1].isalpha():
            raise PuzzleError(f"In the words of “{name}”, “{phrase}” must start with a verb, such as “is”.")


def read_words(place: str, table: Mapping[str, Any]) -> Words:
    keys = write_words(convert(table, Words, f"{place}, words"))
    return msgspec.convert(
        {key: one_line(text) if isinstance(text, str) else text for key, text in keys.items()}, Words
    )


def write_words(words: Words) -> dict[str, Any]:
    """Those that are given."""
    return dict(msgspec.to_builtins(words))
