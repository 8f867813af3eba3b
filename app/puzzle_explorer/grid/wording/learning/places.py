"""Whether plain numbers are places side by side, a result, a queue or a count, which only the text can tell."""

import re

from msgspec import structs

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.rulers import Ruler
from puzzle_explorer.grid.speech.usual import FIRST_YEAR
from puzzle_explorer.grid.words import Words
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.numbers import CARDINALS
from puzzle_explorer.language.prose import with_article
from puzzle_explorer.language.words import word_set

_COULD_BE_ANY_ORDER = word_set("place position number spot slot")
_SIDEWAYS = word_set("left right leftmost rightmost")
_OF_A_CONTEST = word_set(
    "finished finishes finish finishing placed placing placings won winner beat race contest prize"
)
_OF_A_QUEUE = word_set("ahead behind front queue")
_OF_A_SEQUENCE = word_set("before after earlier later")
_OF_NUMBERS = word_set("higher lower")
_OF_LABELS = word_set("number numbers numbered")
_OF_TIME = word_set("seconds minutes hours days nights weeks months years")
_RIGHT_AS_DIRECTLY = re.compile(r"\bright (?=after|before|behind|ahead|in front|away|now|at the (?:start|end))")


def as_a_count(words: Words, category: Category, ruler: Ruler, text: str) -> Words:
    """The words for a list headed "Eyes" or "Weeks", if the text shows that its numbers count those."""
    things = category.name.lower()
    if words.fact or ruler.usual.id not in ("plain", "row", "count") or not is_plural(things):
        return words
    if things in words.more + words.less:
        return words
    if things in _OF_TIME:
        return _as_a_duration(words, category, text)
    are_numbers = all(item.isdecimal() or item.lower() in CARDINALS for item in category.items)
    if words.part or not are_numbers or ruler.usual.id == "count":
        return words
    is_its_unit = words.unit == singular(things) and words.more.endswith(" more than")
    if not (
        is_its_unit or re.search(rf"\b(?:more|fewer|many|most|fewest|number of) {re.escape(things)}\b", text.lower())
    ):
        return words
    if deed := re.fullmatch(r"(?!is |was )(\w+) \{\} more than", words.more):
        return structs.replace(
            words, fact=f"{deed[1]} {{}} {things}", more=f"{deed[1]} {{}} more {things} than", less=""
        )
    more = words.more or ("" if words.less else f"has {{}} more {things} than")
    return structs.replace(words, fact=f"has {{}} {things}", more=more)


def _as_a_duration(words: Words, category: Category, text: str) -> Words:
    """'worked 3 months' if the clues have "worked longer", and else 'Ada’s time is 3 months'."""
    unit = category.name.lower()
    is_a_year = any(item.isdecimal() and int(item) >= FIRST_YEAR for item in category.items)
    if is_a_year or not re.search(rf"\b(?:longer|longest|as long|(?:number of|many) {unit})\b", text.lower()):
        return words
    amount = "{}" if singular(unit) in category.items[-1] else f"{{}} {unit}"
    if deed := re.fullmatch(r"(?!is |was )(.+) \{\} longer than", words.more):
        return structs.replace(words, fact=f"{deed[1]} {amount}")
    return Words(fact=f"is {amount}", part="time", more="is {} longer than", less="is {} shorter than", noun=words.noun)


def with_its_direction(words: Words, ruler: Ruler, text: str) -> Words:
    """The words, with a comparison in place of "left of" if the text has no left and right."""
    used = set(re.findall("[a-z]+", _RIGHT_AS_DIRECTLY.sub("", text.lower())))
    if ruler.usual.id != "row" or words.less or words.more or used & _SIDEWAYS:
        return words
    if ruler.noun not in _COULD_BE_ANY_ORDER:
        return _by_number(words, ruler) if used & _OF_NUMBERS and used & _OF_LABELS else _in_order(words, used)
    if used & _OF_A_CONTEST:
        verb = "finishes" if used & {"finishes", "finish"} else "finished"
        return structs.replace(words, fact=words.fact or f"{verb} in {ruler.noun} {{}}", less=f"{verb} {{}} ahead of")
    return _in_order(words, used)


def _by_number(words: Words, ruler: Ruler) -> Words:
    """Plots that the clues compare by their numbers need not run from left to right."""
    lead, found, _ = ruler.usual.fact.partition(f" {ruler.noun} {{}}")
    more = f"{lead} {with_article(ruler.noun)} numbered {{}} higher than"
    return structs.replace(words, more=more) if found else words


def _in_order(words: Words, used: set[str]) -> Words:
    if used & _OF_A_QUEUE:
        return structs.replace(words, less="is {} ahead of")
    return structs.replace(words, less="comes {} before") if used & _OF_A_SEQUENCE else words
