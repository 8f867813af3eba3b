"""Whether numbered places are side by side, or are a result or a queue, which only the puzzle's text can tell."""

import re

from msgspec import structs

from puzzle_explorer.grid.speech.rulers import Ruler
from puzzle_explorer.grid.words import Words
from puzzle_explorer.language.words import word_set

_COULD_BE_ANY_ORDER = word_set("place position number spot slot")
_SIDEWAYS = word_set("left right leftmost rightmost")
_OF_A_CONTEST = word_set(
    "finished finishes finish finishing placed placing placings won winner beat race contest prize"
)
_OF_A_QUEUE = word_set("ahead behind front queue")
_OF_A_SEQUENCE = word_set("before after earlier later")


def with_its_direction(words: Words, ruler: Ruler, text: str) -> Words:
    """The words, with a comparison in place of "left of" if the text has no left and right."""
    used = set(re.findall("[a-z]+", text.lower()))
    is_open = ruler.usual.id == "row" and ruler.noun in _COULD_BE_ANY_ORDER and not (words.less or words.more)
    if not is_open or used & _SIDEWAYS:
        return words
    if used & _OF_A_CONTEST:
        verb = "finishes" if used & {"finishes", "finish"} else "finished"
        return structs.replace(words, fact=words.fact or f"{verb} in {ruler.noun} {{}}", less=f"{verb} {{}} ahead of")
    if used & _OF_A_QUEUE:
        return structs.replace(words, less="is {} ahead of")
    return structs.replace(words, less="comes {} before") if used & _OF_A_SEQUENCE else words
