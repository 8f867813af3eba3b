"""Weighs whether the rows stand in an order of place or of turn that no list gives, and finds its name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.knowledge import PLACE_NOUNS, ROW_NOUNS, UNIT_NOUNS, in_the_singular
from puzzle_explorer.grid.reading.setting.measures import is_named_for_places, is_of_places, measure_of
from puzzle_explorer.grid.values import Measure, scale_of
from puzzle_explorer.language.dictionary import can_be
from puzzle_explorer.language.words import FUNCTION_WORDS, stem

# These are matched against a clue's outline, in which an item is "@" and any other ordinal "nth".
_PLACE = r"(?:house|seat|chair|position|place|room|floor|cabin|lane|stall|tent|desk|locker|slot|spot|number|space)"
_NEAR = r"(?: \S+){0,7}? @"
_SIDEWAYS = re.compile(
    r"\b(?:(?:left|right|east|west) (?:of|end|side|hand)|(?:the|'s|his|her|its|far|immediate|extreme) (?:left|right)"
    r"|leftmost|rightmost|(?:anti|counter)? ?clockwise)\b"
)
_BESIDE = re.compile(
    rf"\b(?:(?:next|adjacent) (?:door )?to{_NEAR}|next to each|next door|(?:beside|alongside){_NEAR}|adjacent"
    r"|side by side|neighbou?rs? of|'s neighbou?r|are neighbou?rs|(?:at|on|in) (?:\S+ ){0,3}ends?\b"
    r"|(?:middle|cent(?:er|re)) (?:house|seat|position)|(?:doors?|seats?|houses?) (?:away|from)"
    r"|(?:at|in|from|to) the (?:very )?(?:front|back|rear)\b(?! @)|(?:north|south) of|(?:up|down)stream)"
)
_AMID = re.compile(r"\bin the (?:middle|cent(?:er|re))|@ .*\bbetween (?:\S+ ){0,6}@")
_UPRIGHT = re.compile(
    rf"@.* (?:above|below|beneath|underneath|upstairs|downstairs|atop|on top of|(?:directly|just|right) under){_NEAR}"
    r"|\b(?:top|bottom|ground|higher|lower) (?:floor|shelf|bunk|drawer|level)"
    r"|\b(?:at|on) the (?:very )?(?:top|bottom)\b"
)
_NUMBERED = re.compile(rf"\bnth {_PLACE}|\b{_PLACE} \d\d?\b|\b(?:higher|lower|odd|even) numbered")
_IN_TURN = re.compile(
    rf"@.* (?:before|after|earlier|later|ahead|behind|in front|prior to|beat\w*|preced\w+|follow(?:s|ed)|sooner){_NEAR}"
    r"|(?<!\bat )\b(?:nth|last)\b(?! (?:name|year|week|night|month|time|\w+day|of all|cousin|grade))"
    r"(?! \w+(?<!\bt)est\b| most| least)"
    r"|\b(?:won(?! (?:a|an|the)? ?@)|winner|consecutive\w*|(?:rank|place|finish)\w* (?:high|low)e\w+)\b"
)
_STATED_ROW = re.compile(
    r"\b(?:left to right|side by side|in a (?:single |straight )?(?:row|line|queue)|queu\w+|lined up|stacked"
    r"|(?:adjacent|adjoining|neighbou?ring) \w+s|top to bottom|bottom to top|front to back)\b",
    re.IGNORECASE,
)
_STATED_TURNS = re.compile(
    r"\b(?:(?:the|what|which|their) (?:\w+ing )?order\b(?! (?:given|listed|shown|above|named|stated))"
    r"|one (?:after (?:an|the )other|at a time|by one)|in (?:turn|succession)|took turns|first (?:to|through) last"
    r"|(?:arriv|finish|left|came)\w* at (?:a )?different times?)",
    re.IGNORECASE,
)
_CIRCLE = re.compile(
    r"\b(?:in a (?:circle|ring)|(?:circular|round) (?:\w+ )?table|a?round (?:a|the) (?:\w+ ){0,2}"
    r"(?:table|campfire|circle)|circular|(?:anti-?|counter-?)?clockwise|facing the cent(?:re|er))\b",
    re.IGNORECASE,
)
_NOUN_WITH_NUMBER = re.compile(r"\b([a-z]{3,}) (?:no \. |number )?(\d\d?)\b(?! ?[.:]\d| (?:more|less|fewer|times))")
_PLACE_NAMES = "Position House Seat Floor Place Cabin Cottage Room Lane Stall Tent Desk"
_MOMENTS = (Measure.TIME, Measure.DATE, Measure.WEEKDAY, Measure.MONTH, Measure.YEAR)


class Need(IntEnum):
    """How strongly a text calls for an order of places."""

    NONE = 0
    POSSIBLE = 1  # It is tried if the puzzle does not work out without it.
    LIKELY = 2  # It is kept if some clue has nothing else to compare along.
    PLAIN = 3  # It counts as much as a printed list.


def is_round(story: str, clues: Sequence[str]) -> bool:
    return bool(_CIRCLE.search(story)) or any(re.search("clockwise|round table", clue) for clue in clues)


def states_an_order(story: str) -> bool:
    return bool(_STATED_TURNS.search(story) or _STATED_ROW.search(story))


def need_of_places(categories: Sequence[Category], story: str, outlines: Sequence[str]) -> Need:
    """Words of place need places. Words of turn make do with moments, and "between" with any order."""
    ordered = [each for each in categories if each.ordered]
    if any(map(is_named_for_places, ordered)):
        return Need.NONE
    talk = _Talk(story, outlines, len(categories[0].items))
    if counted := [each for each in ordered if is_of_places(each)]:
        return Need.POSSIBLE if talk.is_of_space and all(_counts_things(each, story) for each in counted) else Need.NONE
    are_of_bodies = all(measure_of(each) in ("Age", "Height", "Weight") for each in ordered)
    if are_of_bodies and not (ordered and (talk.is_in_a_row or talk.is_numbered)):
        return Need.LIKELY if talk.hints_at_an_order() else Need.NONE
    return talk.need_beside(ordered)


class _Talk:
    """What the story and the clues' outlines say of places and turns."""

    def __init__(self, story: str, outlines: Sequence[str], size: int) -> None:
        self._story, self._outlines = story, outlines
        self.is_numbered = self._said(_NUMBERED) or bool(_numbered_noun(outlines, size))
        self.is_of_space = self.is_numbered or self._said(_SIDEWAYS, _BESIDE, _UPRIGHT)
        self.is_in_a_row = bool(_STATED_ROW.search(story))
        self._is_round = bool(_CIRCLE.search(story))

    def _said(self, *patterns: re.Pattern[str]) -> bool:
        return any(pattern.search(outline) for pattern in patterns for outline in self._outlines)

    def hints_at_an_order(self) -> bool:
        return self.is_of_space or self.is_in_a_row or self._is_round or self._said(_IN_TURN, _AMID)

    def need_beside(self, ordered: Sequence[Category]) -> Need:
        """Where these orders might serve in place of one of places."""
        speaks_of_the_row = self.is_in_a_row and (self.is_of_space or self._said(_IN_TURN, _AMID))
        if self._said(_SIDEWAYS) or self._is_round or speaks_of_the_row:
            return Need.PLAIN
        if any(map(_is_of_moments, ordered)):
            is_stacked = self._said(_UPRIGHT) and "floor" in " ".join([self._story, *self._outlines])
            return Need.PLAIN if is_stacked else Need.POSSIBLE if self.is_of_space else Need.NONE
        if self.is_numbered or (_STATED_TURNS.search(self._story) and self._said(_IN_TURN)):
            return Need.PLAIN
        return Need.POSSIBLE if self.is_of_space or self._said(_IN_TURN) else Need.NONE


def name_of_places(story: str, outlines: Sequence[str], size: int) -> str:
    """What the text calls a place in the order."""
    if is_round(story, outlines):
        return "Seat"
    text = " ".join([story.lower(), *outlines])
    noun = _numbered_noun(outlines, size) or _numbered_noun([story.lower()], size)
    if noun and stem(noun) not in UNIT_NOUNS | ROW_NOUNS:
        return noun.capitalize()
    counts = Counter(word.removesuffix("s") for word in re.findall(r"\w+", re.sub(r"takes? place", "", text)))
    return max(_PLACE_NAMES.split(), key=lambda name: counts[name.lower()])


def _numbered_noun(texts: Sequence[str], size: int) -> str:
    """The noun that stands before several of the numbers up to `size`: "in car 2", "not in car 4"."""
    numbers: dict[str, set[int]] = defaultdict(set)
    for noun, number in (pair for text in texts for pair in _NOUN_WITH_NUMBER.findall(text)):
        is_a_noun = can_be(noun, "noun") and in_the_singular(noun) == noun and noun not in FUNCTION_WORDS
        if is_a_noun and int(number) <= size and noun not in ("number", "age", "score"):
            numbers[noun].add(int(number))
    return next((noun for noun, used in numbers.items() if len(used) > 1 or stem(noun) in PLACE_NOUNS), "")


def _counts_things(category: Category, story: str) -> bool:
    """As the list of "1, 2, 3 and 4 children" does, but not that of "cells 1 to 4"."""
    return f"{category.items[-1]} {category.name.lower()}" in story.partition(category.items[0])[2]


def _is_of_moments(category: Category) -> bool:
    scale = scale_of(category.items)
    return scale is not None and scale.measure in _MOMENTS
