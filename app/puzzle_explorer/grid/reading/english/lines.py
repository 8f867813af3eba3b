"""Undoes the typography of pasted text: line ends, hard wrapping, clue numbers and bullets."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.grid.reading.english.lists import labelled_list
from puzzle_explorer.grid.reading.english.vocabulary import (
    ABBREVIATIONS,
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    PREPOSITIONS,
    RELATIVES,
)
from puzzle_explorer.grid.values import CARDINALS

_BULLETS = "•·●○◦▪■□☐‣⁃►▶➤→✓✔★①-⑳"
_MARKER = re.compile(
    rf"""(?:(?:clue|hint|fact|rule|statement)\ ?\#?
            (?:\d{{1,4}}|(?:{"|".join(CARDINALS)}|(?<=\ )[a-z])(?=\ ?[.:)–—-]))\ ?[.:)–—-]?\ ?
       |\#\d{{1,4}}[.:)]?[ ]|[a-z]\d\d?[.)][ ]
       |[(\[]?\d{{1,4}}(?:[)\]]|/\ |\.\)?(?!\d)|:(?!\d)|\ ?[-–—]\ |\ \.\ )\ ?
       |[(\[]?(?:[a-z]|[ivx]{{1,5}})(?:[)\]]\ ?|\.\ )|[-*+–—>]\ |[{_BULLETS}]\ ?)""",
    re.VERBOSE | re.IGNORECASE,
)
_LABEL = re.compile(r"[^:.?!]{1,90}?(?:\.\w{1,2}){0,3}\.? ?(?:(?<!\d):|:(?!\d))")
_INLINE_MARKER = re.compile(
    rf"(?:(?<=[.:!?] )|(?<=[.!?][\"”] ))"
    rf"(?:(?:Clue )?\(?(?P<number>\d{{1,3}})[.:)]|\(?(?P<letter>[a-z])\)|[{_BULLETS}]) "
)
_WITH_RULE = re.compile(r"^(?P<number> *\d+\. )(?P<words>.+?) \[rule: (?P<rule>.+)\][ \r]*$", re.MULTILINE)
_LONE_NUMBER = re.compile(r"(\A|[.?!:\n]\n)(\(?\d{1,3}[.)])\n+(?=[A-Z])")
_SENTENCE_END = re.compile(r"""(?<=[.?!])["”’')]* +(?=["“‘(]?[A-Z\d$£€])""")
_ANY_STOP = re.compile(r"(?<=[a-z]{2}[.?!]) +(?=\w)")
_UNFINISHED = (DETERMINERS | PREPOSITIONS | CONJUNCTIONS | RELATIVES | AUXILIARIES) - {"this", "does", "is", "did"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"))


class Line(NamedTuple):
    """A paragraph, list or clue on one line. `marker` is its number or bullet. It `opens` a block, as after a blank."""

    text: str
    marker: str = ""
    opens: bool = False

    @property
    def numbered(self) -> bool:
        return any(letter.isalnum() for letter in self.marker)


def lines_of(text: str) -> list[Line]:
    rows = [_tidy(row) for row in unicodedata.normalize("NFC", text).translate(_INVISIBLE).splitlines()]
    width = max(map(len, rows), default=0)
    rows = _LONE_NUMBER.sub(r"\1\2 ", "\n".join(rows)).split("\n")
    underlined = set(re.findall(r"(?m)^ *(\S.{0,40}?) *\r?\n *[-=]{3,} *\r?$", text))
    counted = _counts_without_stops(rows)
    lines: list[Line] = []
    for index, row in enumerate(rows):
        line = _marked(row, rows, counted)
        above = rows[index - 1] if index else ""
        if row and above and lines and _continues(lines[-1], above, line, rows[index:], width):
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}{'' if _is_hyphenated(above) else ' '}{row}")
        elif row:
            follows_heading = bool(lines and lines[-1].text in underlined)
            lines.append(line._replace(opens=row in underlined or not (above or follows_heading)))
    return list(_with_inline_markers(lines))


def _with_inline_markers(lines: Sequence[Line]) -> Iterator[Line]:
    """The lines, cut where clues are run together: "1. … 2. … 3. …". A number must be the next in the count."""
    count = 0
    for line in lines:
        count, start = _place(line.marker) or count, 0
        for mark in _INLINE_MARKER.finditer(line.text):
            if (place := _place(mark["number"] or mark["letter"] or "")) in (0, 1, count + 1):
                yield line._replace(text=line.text[start : mark.start()].strip())
                line, start, count = Line(line.text, mark[0].strip()), mark.end(), place
        yield line._replace(text=line.text[start:])


def _place(marker: str) -> int:
    """3 for "3." or "(c)", and 0 for a bullet."""
    if number := re.search(r"\d+", marker):
        return int(number[0])
    return ord(letter[1]) - ord("a") + 1 if (letter := re.fullmatch(r"\W?([a-z])\W?", marker)) else 0


def without_rules(text: str) -> tuple[str, dict[str, str]]:
    """The text without the "[rule: …]" that ends some numbered clues, and those rules by their clues' words."""
    rules = {_tidy(found["words"]): found["rule"] for found in _WITH_RULE.finditer(text)}
    return _WITH_RULE.sub(r"\g<number>\g<words>", text), rules


def sentences_of(text: str) -> list[str]:
    sentences, start = [], 0
    for gap in (_ANY_STOP if text.islower() else _SENTENCE_END).finditer(text):
        if not _ends_in_abbreviation(text[max(start, gap.start() - 20) : gap.start()]):
            sentences.append(text[start : gap.end()].strip())
            start = gap.end()
    return [*sentences, text[start:]]


def _ends_in_abbreviation(text: str) -> bool:
    """Whether the text's full stop is that of a title or an initial. The "a.m." of a time may end a sentence."""
    ending = re.search(r"(?<![\w'’])(\w+)\.$", text)
    if not ending or re.search(r"\d ?[ap]\.m\.$|\d m\.$", text, re.IGNORECASE):
        return False
    return ending[1].lower() in ABBREVIATIONS or (len(ending[1]) == 1 and ending[1].isalpha())


def is_finished(text: str) -> bool:
    return text.rstrip("\"”’')").endswith((".", "?", "!"))


def _tidy(row: str) -> str:
    """The row without Markdown's emphasis and rules, and with a table's cells set off by bars."""
    is_form = re.fullmatch(r"(?:\s*[\w ]{1,20}: ?_{3,})+\s*", row)  # "Name: ______" on a worksheet
    row = re.sub(r"\*\*|__|^ *#+ ", "", row.strip())
    row = re.sub(r"^([^\W\d][\w ]+?) *\t+(?=[^\t]+,[^\t]+$)", r"\1: ", row)
    if row.count("\t") > 1 or len(re.findall(r"[^.?!\s] {2,}(?=\S)", row)) >= max(3, len(row.split()) / 2):
        row = re.sub(r" {2,}", "\t", row)
        row = re.sub(r":\t+", ": ", row, count=1)
        row = re.sub(r"\t+", " | ", row)
    return "" if is_form or re.fullmatch(r"[-=_*|: +]*", row) else " ".join(row.split())


def _counts_without_stops(rows: Sequence[str]) -> bool:
    """Whether the clues are numbered by bare numbers: "1 Ann…", "2 Bo…"."""
    numbers = [match[1] for row in rows if (match := re.match(r"(\d+) [A-Za-z]", row))]
    return " 1 2 3 " in f" {' '.join(numbers)} "


def _marked(row: str, rows: Sequence[str], counted: bool) -> Line:
    match = _MARKER.match(row) or (re.match(r"\d{1,3} ", row) if counted else None)
    if not match or (match.end() == len(row) and not row.endswith(")")):
        return Line(row)
    # A lone "E. coli" or "J. Smith" is an initial: letters mark clues only in a text that has an "a" to start from.
    if re.fullmatch(r"[A-Za-z]\. ", match[0]) and not any(each[:3].lower() in ("a. ", "i. ") for each in rows[:2000]):
        return Line(row)
    return Line(row[match.end() :], match[0].strip())


def _is_hyphenated(row: str) -> bool:
    return row.endswith("-") and row[-3:-1].isalnum()


def _continues(line: Line, above: str, row: Line, below: Sequence[str], width: int) -> bool:
    """Whether a row is the rest of the line above it, cut off by hard wrapping."""
    last_word = above.rsplit(" ", 1)[-1]
    was_full = len(above) + 1 + len(below[0].split(" ", 1)[0]) > width - 3
    unfinished = above.endswith((",", ";")) or last_word in _UNFINISHED or (was_full and _ends_in_abbreviation(above))
    if row.marker:
        # A wrapped clue may go on with a number and a full stop: "… lives in house / 3. Her neighbour …".
        return was_full and row.numbered and not is_finished(above) and _breaks_count(line.marker, row.marker)
    if "|" in above or "|" in row.text:
        return False
    if _LABEL.match(row.text):
        labelled = bool(_LABEL.match(line.text))
        return not labelled and not is_finished(above) and (unfinished or (was_full and row.text[0].islower()))
    if unfinished or (above.endswith(":") and _looks_listed(row.text) and re.search(r",(?!\d{3})", row.text)):
        return True
    if is_finished(above) or above.endswith(":"):
        return was_full and (row.text[0].islower() or bool(line.marker)) and not row.text.endswith("?")
    if labelled_list(line.text) or (_LABEL.match(line.text) and "," in line.text):
        goes_on = was_full or (row.text[0].islower() and ", " in row.text)
        return goes_on and _looks_listed(row.text) and not (above.endswith(")") or labelled_list(row.text))
    paragraph = below[: [*below[:40], ""].index("")]
    punctuated = any(is_finished(each) for each in paragraph)
    goes_on = row.text[0].islower() and (
        punctuated or (was_full and len(above) > 60 and line.text[0].isupper()) or bool(line.marker)
    )
    return goes_on or (punctuated and (was_full or bool(line.marker) or len(above) > 0.75 * width))


def _breaks_count(earlier: str, later: str) -> bool:
    before, after = (re.sub(r"\D", "", marker) for marker in (earlier, later))
    return bool(before) and after != str(int(before) + 1)


def _looks_listed(text: str) -> bool:
    pieces = [piece.split() for piece in re.split(r"[,;/]| and ", text)]
    return all(len(words) <= 4 and not set(words) & AUXILIARIES for words in pieces)
