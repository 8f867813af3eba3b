"""Cuts a text into units: sentences, more or less, each with whatever is needed to tell who speaks in it.

Words that are spoken are first masked, so that their own full stops and names do not disturb the search for speakers.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzle_explorer.quiz.reading.english.vocabulary import NOT_AFTER_A_TITLE
from puzzle_explorer.quiz.reading.knights.mentions import NAME, SAYING
from puzzle_explorer.quiz.reading.knights.reports import WORDS_OF

_MASK = "\x01"
_QUOTE = re.compile(
    r"“[^“”]{1,900}”|\"[^\"]{1,900}\"|«[^«»]{1,900}»|``?[^`]{1,900}?['’]'?(?!\w)"
    r"|(?<!\w)[‘'](?=\w)[^`‘]{1,900}?['’](?!\w)"
)
BULLET = r"[ \t]*(?:(?:[-*•·]|\(?\d{1,2}[.)])[ \t]+)?"
_NO_SPEAKER = (
    r"(?:Notes?|Hints?|Questions?|Puzzle|Problem|Rules?|Remember|Task|Source|Answer|Solution|Clues?|Facts?"
    r"|Statements?|Given|Goal|Also|Then|Difficulty|Level|Category|Tags?|Topic|Title|Subject|Author|Date|Posted|Edit"
    r"|EDIT"
    r"|Update|Exercise|Example|Challenge|Bonus|Reminder|Instructions?|Directions|Background|Setup|Setting|Warning|Re"
    r"|PS)\b"
)
_MANNER = r"(?: (?:on|in) the (?:left|middle|right|cent\w+)| \([^()\n]{1,30}\)|, [a-z][^,:.\n]{1,30},?)"
_LABEL = (
    rf"(?!{_NO_SPEAKER}){NAME}(?:{WORDS_OF}(?: is| was)?)?{_MANNER}?(?: (?:\w+ )?{SAYING}(?: you| \w+ly| to \w+)?)?"
)
_SENTENCE_END = re.compile(rf"[.!?]+{NOT_AFTER_A_TITLE}\)?(?=\s)")
_LONGEST_UNWRAPPED_LINE = 58
_DEFINING = re.compile(r"(?:\bmeans?|\bdenotes?|stands? for|\bbe|represents?|proposition|=):? $")
_LABELLED = re.compile(
    rf"(?:(?P<line>^{BULLET})|(?<=[.!:;] )){_LABEL}(?(line)[ \t]*(?::|[-–—](?=\s))|:)[ \t]*", re.MULTILINE
)
_AFTER_A_LABEL = re.compile(
    r"(?:\n[ \t]*(?=[A-Z]))?(?P<words>[^\s\x01][^\n\x01]*?(?:\n(?=[ \t]*[a-z])[^\n\x01]*?)*)"
    r"(?= *$(?!\n[ \t]*[a-z])|(?<=[.!;]) +Wh[oai]\w*\b[^\n]*\?)",
    re.MULTILINE,
)
_NEW_ITEM = re.compile(r"\n[ \t]*\n|\n(?=[ \t]*(?:[-*•·]|\(?\d{1,2}[.)])[ \t])")
_SOMEBODY = r"(?:(?:[Tt]he|[A-Z]\w*\.?) )?\w+(?: \w+)?"
_SIGNED = re.compile(
    rf",? *(?:\s*[-–—]+ ?{_SOMEBODY}\.?[ \t]*(?:\n|$)|\({_SOMEBODY}\)"
    rf"|(?:{_SOMEBODY} (?:\w+ly )?)?{SAYING}(?![,:]? *(?:that\b|[\"“][^a-z])))"
)
"""What follows a quote to say who speaks it."""
_GOES_ON = re.compile(r",? *[a-z]")


class Unit(NamedTuple):
    start: int
    end: int
    quotes: list[tuple[int, int]]
    """Where the spoken words are."""


def units_of(text: str) -> Iterator[Unit]:
    spoken = [found.span() for found in _QUOTE.finditer(text) if _is_spoken(found)]
    unquoted = _masked(text, spoken)
    labels = list(_LABELLED.finditer(unquoted))
    for label, limit in zip(labels, [*(each.start() for each in labels[1:]), len(text)], strict=False):
        if after := _AFTER_A_LABEL.match(unquoted, label.end(), limit):
            spoken.append(after.span("words"))
    spoken.sort()
    masked = _masked(text, spoken)
    ends = {*_ends(masked, text, spoken), *(label.start() for label in labels if label["line"] is not None)}
    for start, end in _stretches(masked, text, spoken, ends - {0}):
        yield Unit(start, end, [quote for quote in spoken if start <= quote[0] < end])


def _is_spoken(quote: re.Match[str]) -> bool:
    """A word or two in quotes is only a term, unless somebody is seen to say it."""
    text, lead = quote.string, quote.string[max(quote.start() - 20, 0) : quote.start()]
    if "\n\n" in quote[0] or _DEFINING.search(lead):
        return False
    words = re.findall(r"[\w'’]+", quote[0][1:-1])
    if len(words) > 2 or re.match(r"(?i)\W*(?:yes|no|i|we)\b", quote[0]):
        return True
    is_attributed = _SIGNED.match(text, quote.end()) or re.search(r"(?:says|said|[,:]) $", lead)
    return quote[0][-2] in ".!?," and bool(words[1:] or is_attributed)


def _masked(text: str, spoken: list[tuple[int, int]]) -> str:
    letters = list(text)
    for start, end in spoken:
        letters[start:end] = _MASK * (end - start)
    return "".join(letters)


def _ends(masked: str, text: str, spoken: list[tuple[int, int]]) -> Iterator[int]:
    for pattern in (_SENTENCE_END, _NEW_ITEM):
        yield from (found.end() for found in pattern.finditer(masked))
    for line in re.finditer(r"^.*[^\s,:][ \t]*\n(?=[ \t]*[A-Z\x01])", masked, re.MULTILINE):
        if len(line[0]) < _LONGEST_UNWRAPPED_LINE:
            yield line.end()
    yield from (start for start, end in spoken if text[start - 1 : start] == "\n" and _SIGNED.match(text, end))


def _stretches(masked: str, text: str, spoken: list[tuple[int, int]], ends: set[int]) -> Iterator[tuple[int, int]]:
    quote_starts = {end: start for start, end in spoken}
    start = 0
    for end in sorted({*ends, *quote_starts, len(text)}):
        closes = end in ends or (end in quote_starts and _closes_sentence(masked, text, quote_starts[end], end))
        if end == len(text) or (closes and not _awaits_speaker(masked[start:end], text, start)):
            yield start, end
            start = end


def _awaits_speaker(unit: str, text: str, start: int) -> bool:
    """Whether it is nothing but a quote so far, and the text goes on to say whose."""
    if _MASK not in unit or re.search(r"[^\W\d]", unit):
        return False
    after = start + unit.rindex(_MASK) + 1
    return bool(text[after - 2] == "," or _GOES_ON.match(text, after) or _SIGNED.match(text, after))


def _closes_sentence(masked: str, text: str, start: int, end: int) -> bool:
    is_finished = text[start:end].rstrip("\"”’'» ").endswith((".", "!", "?"))
    return bool(re.match(r"\s+[A-Z\x01]" if is_finished else r"\s*\n\s*\x01|\s+[A-Z]", masked[end : end + 20]))
