"""The numbers, letters and bullets that stand before clues."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from puzzle_explorer.language.numbers import CARDINALS, ORDINALS
from puzzle_explorer.language.sentences import is_finished

Style = Literal["", "number", "letter", "roman", "bullet"]

_BULLETS = "•·●○◦▪■□☐‣⁃►▶➤→✓✔★◆❖①-⑳\uf0b7"
_ROMANS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv", "xvi")
_SPELT = rf"(?:{'|'.join(CARDINALS)}|[a-z]|[ivx]{{2,4}})(?= ?[.:)–—-])"
_NAMED = rf"(?:clue|hint|fact|rule|statement) ?#? ?(?P<named>\d{{1,4}}|{_SPELT})"
_MARKER = re.compile(
    rf"{_NAMED} ?[.:)–—-]? ?"
    r"|(?:#|[a-pr-z](?=\d\d?[.)] )|[(\[])?(?P<number>\d{1,4})"
    r"(?:[)\]]\.?|/ |\.\)?(?!\d)|:(?!\d)| ?[-–—] | \. |(?<=#\d) ) ?"
    r"|[(\[]?(?P<letter>[a-z]|[ivx]{2,4})(?:[)\]] ?|\. )"
    rf"|(?:[-*+–—]|--|->|=>) |[-*](?=[a-z])|[{_BULLETS}] ?",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"(\d{1,2})(?: (?=[^\W\d])|(?=[A-Z][a-z])|$)")
_WEAK_MARKERS: tuple[tuple[Style, re.Pattern[str]], ...] = (
    ("letter", re.compile(r"([A-H])(?::| [-–])? (?=[A-Z\d$£€])")),
    ("number", re.compile(r"[A-Z](\d\d?)[:.)] ")),
    ("number", re.compile(rf"({'|'.join(ORDINALS)})(?:ly)?(?: clue| hint)?, ", re.IGNORECASE)),
)
_ROWS_IN_A_SERIES = _ROWS_TO_A_STORY = 4
_MARKS_AHEAD, _ROWS_AHEAD = 8, 4
_INLINE = re.compile(
    rf"""(?P<before>[.:;!?]["”)]?\ ?|\ )
         (?=(?P<marker>(?:
             (?:Clue\ )?[(#]?(?P<number>\d{{1,2}})(?P<close>[.:)]\)?|\ [-–](?=\ [A-Z]))
            |[(\[]?(?P<letter>[A-Za-z]|[ivx]{{2,4}}|[IVX]{{2,4}})[)\]]
            |(?P<dotted>[A-Za-z]|[IVX]{{2,4}}|[ivx]{{2,4}})\.(?=\ [A-Z])
            |[{_BULLETS}]|(?:(?<=[.:]\ )-|\*)(?=\ [A-Z])
            |(?<=[.:]\ )\#?(?P<bare>\d{{1,2}})(?=\ [A-Z])
         )(?:\ |(?=[A-Z])|(?<=\d\))(?=[a-z]{{2}}))))""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    """A paragraph, list or clue. `place` is 3 for "3." or "(c)". It `opens` a block if a blank row is above it."""

    text: str
    style: Style = ""
    place: int = 0
    opens: bool = False


def marked_rows(rows: Sequence[str]) -> list[Line]:
    """The rows that are not blank, each with its marker taken off. A number counts only where it fits the count."""
    lines = [Line(row, opens=not above) for above, row in zip(["", *rows], rows, strict=False) if row]
    guesses = [_marked(line) for line in lines]
    for at, guess in _counted_rows(lines):
        guesses[at] = guess
    if (top := _number_of_the_puzzle(guesses)) is not None:
        lines[top] = guesses[top] = replace(guesses[top], style="", place=0)
    last: dict[Style, int] = {}
    marked: list[Line] = []
    for at, line in enumerate(lines):
        guess = _as_roman(guesses[at], last) if guesses[at].style else _bare_number(lines, guesses, at, last)
        is_free = not marked or line.opens or is_finished(marked[-1].text) or marked[-1].text.endswith(":")
        ahead = slice(at + 1, at + 1 + _ROWS_AHEAD)
        if not _fits(guess, last, is_free, lines[ahead], guesses[ahead]):
            guess = line
        last[guess.style] = guess.place
        if marked and marked[-1].style and not marked[-1].text:  # A number on a row of its own.
            waiting = marked.pop()
            guess = guess if guess.style else replace(waiting, text=guess.text)
        marked.append(guess)
    return [line for line in marked if line.text]


def _counted_rows(lines: Sequence[Line]) -> Iterator[tuple[int, Line]]:
    """The rows whose opening is a marker only because the next rows count on from it: "A Ann", "C1:", "First,"."""
    for style, marker in _WEAK_MARKERS:
        series: list[tuple[int, Line]] = []
        for at, line in enumerate([*lines, Line("")]):
            match = marker.match(line.text)
            label = match[1].lower() if match else ""
            place = ORDINALS.get(label) or _counted(label)[1]
            if place != len(series) + 1:
                yield from series if len(series) >= _ROWS_IN_A_SERIES else ()
                series = []
            if match and place == len(series) + 1:
                series.append((at, replace(line, text=line.text[match.end() :], style=style, place=place)))


def _number_of_the_puzzle(guesses: Sequence[Line]) -> int | None:
    """Which row has a number that counts puzzles: it stands before a headline, or the count starts again after it."""
    numbered = [at for at, guess in enumerate(guesses) if guess.style == "number" and guess.text]
    if not numbered or numbered[0] >= _ROWS_TO_A_STORY or numbered[0] + 1 == len(guesses):
        return None
    first, below = guesses[numbered[0]], guesses[numbered[0] + 1]
    following = [guesses[at].place for at in numbered[1:3]]
    if following[:1] == [first.place + 1]:
        return None
    is_a_headline = not first.text.endswith(".") and not below.style and first.text[0].isupper()
    starts_again = following == [1, 2] and (first.place > 1 or not below.style)
    return numbered[0] if starts_again or (is_a_headline and not following) else None


def _marked(line: Line) -> Line:
    match = _MARKER.match(line.text)
    if not match:
        return line
    text, label = line.text[match.end() :], (match["named"] or match["number"] or match["letter"] or "").lower()
    if not label:
        return replace(line, text=text, style="bullet")
    style, place = _counted(label)
    return replace(line, text=text, style=style, place=place)


def _counted(label: str) -> tuple[Style, int]:
    if label.isdecimal() or label in CARDINALS:
        return "number", CARDINALS.get(label) or int(label.replace("zero", "0"))
    if len(label) == 1:
        return "letter", ord(label) - ord("a") + 1
    return "roman", _ROMANS.index(label) + 1 if label in _ROMANS else 0


def _as_roman(line: Line, last: dict[Style, int]) -> Line:
    """ "i", "v" and "x" are numerals, unless they follow the letter before them."""
    letter = chr(ord("a") + line.place - 1) if line.style == "letter" else ""
    if letter in _ROMANS and last.get("letter") != line.place - 1:
        return replace(line, style="roman", place=_ROMANS.index(letter) + 1)
    return line


def _bare_number(lines: Sequence[Line], guesses: Sequence[Line], at: int, last: dict[Style, int]) -> Line:
    """The line as a clue whose number has lost its full stop, if the clues around it count on from it."""
    match = _BARE_NUMBER.match(lines[at].text)
    if not match or int(match[1]) != last.get("number", 0) + 1:
        return lines[at]
    place, text = int(match[1]), lines[at].text[match.end() :]
    following = list(filter(None, map(_leading_number, lines[at + 1 : at + 8], guesses[at + 1 : at + 8])))
    following = [number for number in following if number <= place + _ROWS_AHEAD]  # An exam's questions count apart.
    words = text or (lines[at + 1].text if at + 1 < len(lines) else "")
    follows_a_sentence = at > 0 and (is_finished(lines[at - 1].text) or not is_finished(words))
    counts_on = (place + 1 in following[:2] and place not in following[:1]) or (
        not following and place > 1 and follows_a_sentence
    )
    is_clue = counts_on and len(words.split()) > 2 and "|" not in words
    return Line(text, "number", place, lines[at].opens) if is_clue else lines[at]


def _leading_number(line: Line, guess: Line) -> int:
    bare = _BARE_NUMBER.match(line.text)
    return guess.place if guess.style == "number" else int(bare[1]) if bare else 0


def _fits(line: Line, last: dict[Style, int], is_free: bool, ahead: Sequence[Line], guesses: Sequence[Line]) -> bool:
    """Not so for "J. Smith", or for a wrapped row that starts with a dash or a number: "… in house / 3. Her …".

    It `is_free` if the row above it is finished."""
    expected = last.get(line.style, 0) + 1
    alike = [guess.place for guess in guesses if guess.style == line.style]
    if line.style == "bullet":
        return is_free or "bullet" in last or bool(alike)
    if not line.style or line.place == expected:
        return True
    is_near = line.style in last and abs(line.place - expected) <= 1
    if line.style == "number":
        is_early = expected in map(_leading_number, ahead, guesses)
        return bool(line.text) and (is_free or (not is_early and (is_near or line.place <= 2)))
    return line.place == 1 or (is_free and (is_near or alike[:2] == [line.place + 1, line.place + 2]))


def cut_at_markers(lines: Sequence[Line]) -> Iterator[Line]:
    """The lines, cut where clues are run together: "1. … 2. … 3. …"."""
    last: dict[Style, int] = {}
    for line in lines:
        last[line.style] = line.place
        piece, start = line, 0
        marks = list(_INLINE.finditer(f" {line.text}"))
        for at, mark in enumerate(marks):
            found = _as_roman(_inline(mark), last)
            if mark.end() > start and _cuts(mark, found, last, marks[at + 1 : at + _MARKS_AHEAD]):
                yield replace(piece, text=line.text[start : max(0, mark.end("before") - 1)].strip())
                piece, start = found, mark.end("marker") - 1
                last[found.style] = found.place
        yield replace(piece, text=line.text[start:].strip())


def _inline(mark: re.Match[str]) -> Line:
    label = mark["number"] or mark["letter"] or mark["dotted"] or mark["bare"]
    return Line("", *_counted(label.lower())) if label else Line("", "bullet")


def _cuts(mark: re.Match[str], found: Line, last: dict[Style, int], later: Sequence[re.Match[str]]) -> bool:
    """A number must fit the count. One with a full stop must follow a sentence too, or else start the count."""
    if found.style == "bullet":
        return _is_a_bullet(mark, later, follows_a_bullet="bullet" in last)
    is_plain = mark["close"] in (".", ":") or bool(mark["dotted"])
    step = found.place - last.get(found.style, 0)
    successors = [each for each in later if _inline(each).place == found.place + 1]
    if found.place == 1 or (found.place == 2 and found.style not in last and _follows_a_stop(mark)):
        return bool(successors) and (not is_plain or _count_goes_on(found.place, later))
    if _follows_a_stop(mark):
        return step == 1 or (step == 2 and found.style in last and bool(mark["number"]))
    is_between = any(map(_follows_a_stop, successors)) and bool(mark["number"])
    return step == 1 and (is_between or not is_plain) and not _is_part_of_a_clue(mark, found, later)


def _is_part_of_a_clue(mark: re.Match[str], found: Line, later: Sequence[re.Match[str]]) -> bool:
    """Whether a number within a sentence is in brackets, or comes again after a full stop."""
    return _is_in_brackets(mark) or any(_inline(each) == found and _follows_a_stop(each) for each in later)


def _is_a_bullet(mark: re.Match[str], later: Sequence[re.Match[str]], follows_a_bullet: bool) -> bool:
    comes_again = any(each["marker"] == mark["marker"] and _follows_a_stop(each) for each in later)
    return _follows_a_stop(mark) or comes_again or (follows_a_bullet and mark["marker"][0] not in "-*")


def _count_goes_on(place: int, later: Sequence[re.Match[str]]) -> bool:
    """Whether one of the next two numbers opens a later sentence."""
    return any(_inline(each).place - place in (1, 2) and _follows_a_stop(each) for each in later)


def _follows_a_stop(mark: re.Match[str]) -> bool:
    """The point of "3.5" and the colon of "7:30" are none."""
    is_in_number = mark["before"] in (".", ":") and mark.string[mark.start() - 1].isdigit()
    return mark["before"] != " " and not is_in_number


def _is_in_brackets(mark: re.Match[str]) -> bool:
    """As the "3)" of "(in house 3)" is."""
    before = mark.string[max(0, mark.start() - 80) : mark.start()]
    return before.rfind("(") > before.rfind(")")
