"""Whether plain numbers are places side by side, a result, a queue or a count, which only the text can tell."""

import re

from msgspec import structs

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.rulers import Ruler
from puzzle_explorer.grid.words import Words
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.numbers import CARDINALS
from puzzle_explorer.language.words import word_set

_COULD_BE_ANY_ORDER = word_set("place position number spot slot")
_SIDEWAYS = word_set("left right leftmost rightmost")
_OF_A_CONTEST = word_set(
    "finished finishes finish finishing placed placing placings won winner beat race contest prize"
)
_OF_A_QUEUE = word_set("ahead behind front queue")
_OF_A_SEQUENCE = word_set("before after earlier later")
_RIGHT_AS_DIRECTLY = re.compile(r"\bright (?=after|before|behind|ahead|in front|away|now|at the (?:start|end))")


def as_a_count(words: Words, category: Category, ruler: Ruler, text: str) -> Words:
    """The words for a list headed "Eyes", if the text has "more eyes" or the like."""
    things = category.name.lower()
    are_numbers = all(item.isdecimal() or item.lower() in CARDINALS for item in category.items)
    if words.fact or words.part or ruler.usual.id not in ("plain", "row") or not are_numbers:
        return words
    if things in words.more + words.less:
        return words
    if not is_plural(things) or not re.search(
        rf"\b(?:more|fewer|many|most|fewest) {re.escape(things)}\b", text.lower()
    ):
        return words
    more = words.more or ("" if words.less else f"has {{}} more {things} than")
    return structs.replace(words, fact=f"has {{}} {things}", more=more)


def with_its_direction(words: Words, ruler: Ruler, text: str) -> Words:
    """The words, with a comparison in place of "left of" if the text has no left and right."""
    used = set(re.findall("[a-z]+", _RIGHT_AS_DIRECTLY.sub("", text.lower())))
    is_open = ruler.usual.id == "row" and ruler.noun in _COULD_BE_ANY_ORDER and not (words.less or words.more)
    if not is_open or used & _SIDEWAYS:
        return words
    if used & _OF_A_CONTEST:
        verb = "finishes" if used & {"finishes", "finish"} else "finished"
        return structs.replace(words, fact=words.fact or f"{verb} in {ruler.noun} {{}}", less=f"{verb} {{}} ahead of")
    if used & _OF_A_QUEUE:
        return structs.replace(words, less="is {} ahead of")
    return structs.replace(words, less="comes {} before") if used & _OF_A_SEQUENCE else words
