"""Finds the numbers or letters that a text gives its questions: "1.", "Q2:", "(iii)", "The fourth sign says"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from puzzle_explorer.language.numbers import CARDINALS, ORDINALS, numbered

ROMAN = numbered("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")

_ROOM_TO_ANSWER = r"(?:(?:[-*•]|_+|\[ *\]|\( *\)|[☐□]|T(?:rue)? ?(?:/|or|  ) ?F(?:alse)?)[ \t]*)*"
_PREFIX = r"(?:question|statement|problem|sentence|item|person|no\.?|q|s|#)[ .]?#?"
_ANY_NOUN = r"(?-i:[A-Z][A-Za-z]{2,12} #?(?=\d+ ?[:.)—–-]|[A-Z] ?[:—–-])|[A-Z](?=\d+[:.)]))"
_TAG = rf"\d{{1,3}}|{'|'.join(CARDINALS)}|[ivx]{{2,5}}|[a-z]"
_NTH = rf"{'|'.join(ORDINALS)}|\d\d?(?:st|nd|rd|th)"
_SAYS = r" (?:says|reads|states|claims|asserts|asks|declares)(?: that\b|[:,])?"
_NEW_SENTENCE = r"(?:^|(?<=[.:;?!\"”] )|(?<=[.:;?!]  )|(?<=[,;] and ))"
_AT_LINE_START = re.compile(
    rf"^[ \t]*{_ROOM_TO_ANSWER}(?P<before>{_PREFIX}|{_ANY_NOUN}|[(\[]|)(?P<tag>{_TAG})"
    r"(?P<after>[ \t]*(?:\.\)|[.:)\]]|[-–—=](?=\s))(?!\d)|[.)](?=\d\s)|(?=\s))",
    re.IGNORECASE | re.MULTILINE,
)
_PATTERNS = (
    _AT_LINE_START,
    re.compile(
        rf"(?<!\S)(?P<before>{_PREFIX}|[(\[]|)(?P<tag>\d{{1,3}})(?P<after>[.:)\]])(?=\s+(?-i:[A-Z]))", re.IGNORECASE
    ),
    re.compile(
        rf"{_NEW_SENTENCE}(?P<before>{_PREFIX}|[(\[]|)(?P<tag>{_TAG})(?P<after>[.:)\]])(?=\s)",
        re.IGNORECASE | re.MULTILINE,
    ),
    re.compile(
        rf"{_NEW_SENTENCE}(?:the )?(?P<tag>{_NTH})(?: (?P<noun>[a-z]+))??(?P<before>)(?:{_SAYS}|(?: is)?:)(?P<after>)",
        re.IGNORECASE | re.MULTILINE,
    ),
    re.compile(
        rf"{_NEW_SENTENCE}(?P<before>[a-z]+ #?)(?P<tag>\d\d?|[a-z]){_SAYS}(?P<after>)", re.IGNORECASE | re.MULTILINE
    ),
)


class Marker(NamedTuple):
    """Markers of one list have the same `style`: the word before the tag, the sort of tag, and the mark after it."""

    start: int
    end: int
    tag: str = ""
    style: tuple[str, str, str] = ("", "", "")
    nouns: tuple[str, ...] = ()


def _marker(found: re.Match[str]) -> Marker:
    tag, before = found["tag"], found["before"].lower().strip(" .#")
    noun = (found.groupdict().get("noun") or before).lower()
    return Marker(*found.span(), tag, (before, _sort(tag), found["after"].strip()), (noun,) if len(noun) > 2 else ())


def _sort(tag: str) -> str:
    if tag.isdigit():
        return "number"
    if re.fullmatch(_NTH, tag.lower()):
        return "place"
    return "word" if tag.lower() in CARDINALS else "capital" if tag.isupper() else "small"


def numbering(text: str) -> list[Marker]:
    """The longest run of markers in one style that counts from the start. Letters may only be those of options."""
    for pattern in _PATTERNS:
        styles = defaultdict(list)
        for marker in map(_marker, pattern.finditer(text)):
            styles[marker.style].append(marker)
        runs = [run for found in styles.values() for run in _runs(found) if len(run) > 1]
        if runs:
            return max(runs, key=lambda run: (run[0].style[1] in ("number", "word"), len(run)))
    return []


def _runs(found: list[Marker]) -> Iterator[list[Marker]]:
    before, sort, after = found[0].style
    tags = [marker.tag.lower() for marker in found]
    if sort in ("number", "place") or (sort == "word" and (before or after == ":")):
        yield _counting(found, list(map(_number_of, tags)))
    elif sort != "word" and (before or after):
        yield _counting(found, [ROMAN.get(tag, 0) for tag in tags])
        yield _counting(found, _places_in_the_alphabet(tags))


def _number_of(tag: str) -> int:
    words = CARDINALS | ORDINALS
    return words[tag] if tag in words else int(tag.rstrip(ascii_lowercase))


def _places_in_the_alphabet(tags: list[str]) -> list[int]:
    """Counted from "a", or else from the first letter. All are 0 if letters recur, as those of options do."""
    first = "a" if "a" in tags else tags[0]
    is_one_list = tags.count("a") == 1 or (len(first) == 1 and len(set(tags)) == len(tags))
    return [ord(tag) - ord(first) + 1 if is_one_list and len(tag) == 1 else 0 for tag in tags]


def _counting(found: list[Marker], numbers: list[int]) -> list[Marker]:
    run: list[Marker] = []
    for marker, number in zip(found, numbers, strict=True):
        if number == len(run) + 1:
            run.append(marker)
    return run


def ids_of(markers: Sequence[Marker]) -> list[str]:
    """The letters that the questions go by, if they do."""
    tags = [marker.tag for marker in markers]
    return tags if "".join(tags).lower() in ascii_lowercase and all(len(tag) == 1 for tag in tags) else []


def stray_in(text: str, first: Marker) -> str:
    """A further marker in the style of the first."""
    found = (each for each in _AT_LINE_START.finditer(text) if _marker(each).style == first.style)
    return next((each[0].strip() for each in found), "")


def starts_with_marker(line: str) -> bool:
    return bool(_AT_LINE_START.match(line))
