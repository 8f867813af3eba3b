"""What lies at either end of an order: "shed 1 is nearest the gate", "numbered from north to south"."""

import re
from typing import NamedTuple

from puzzle_explorer.grid.reading.clues.trees import Words
from puzzle_explorer.language.words import stem, stems

_POLE = r"(north|south|east|west|left|right)"
_CLOSE = r"(?:nearest|closest|next|adjacent)(?: to)? the (\w+)"
_FAR = r"(?:furthest|farthest)(?: away)? from the (\w+)"
_AT_POLE = rf"(?:{_POLE}(?:ern)?-?most|(?:at|on|to) the (?:far |extreme )?{_POLE}|(?:furthest|farthest) {_POLE})"
_FROM_TO = re.compile(rf"\b{_POLE}(?: \(\w+\))?[ -]to[ -](?:the )?{_POLE}\b")
_FROM_LANDMARK = re.compile(r"\b(?:numbered|numbers|counting|starting)\b[^.;]{0,25}\b(?:from|at) the (\w+)")
_BEFORE_PLACE = r"(?!\s?(?:to|through|and|[-–,:])\s?\d)\b[^.,;)\d]{0,30}?\b"
_AFTER_PLACE = r"\b[^.,;\d]{0,15}\b(?:is|being|as)\b[^.,;\d]{0,15}"


class Ends(NamedTuple):
    """The stems of what lies at the end with the least value, and at the other."""

    low: Words = frozenset()
    high: Words = frozenset()


NO_ENDS = Ends()
_USUAL = {
    "floor": Ends(stems("ground bottom street lobby basement"), stems("top roof attic")),
    "rank": Ends(stems("top"), stems("bottom")),
    "when": Ends(high=stems("weekend")),
}


def ends_of(topics: set[str], first: str, last: str, story: str) -> Ends:
    """`first` and `last` are the numbers of the end places."""
    usual = next((ends for topic, ends in _USUAL.items() if topic in topics), NO_ENDS)
    if "row" not in topics:
        return usual
    story = story.lower()
    low = _said_of(first, f"(?:{_CLOSE}|{_AT_POLE})", story) | _said_of(last, _FAR, story)
    high = _said_of(last, f"(?:{_CLOSE}|{_AT_POLE})", story) | _said_of(first, _FAR, story)
    if not low and not high:
        low = {stem(match[1]) for pattern in (_FROM_TO, _FROM_LANDMARK) if (match := pattern.search(story))}
    return Ends(usual.low | low, usual.high | high)


def _said_of(number: str, place: str, story: str) -> set[str]:
    """The landmarks of a `place` pattern that the story gives for the number, before it or after it."""
    number = rf"(?<!to )(?<!through )(?<![-–])\b{re.escape(number)}"
    matches = (re.search(each, story) for each in (number + _BEFORE_PLACE + place, rf"{place}{_AFTER_PLACE}{number}\b"))
    return {stem(word) for match in matches if match for word in match.groups() if word}
