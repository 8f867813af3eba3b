"""Joins rows that were wrapped to fit a page."""

import re
from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.grid.reading.layout.headings import (
    is_heading,
    is_task,
    leads_to_clues,
    sets_the_scene,
    speaks_of_the_puzzle,
)
from puzzle_explorer.grid.reading.layout.items import labelled_list
from puzzle_explorer.grid.reading.layout.markers import Line
from puzzle_explorer.grid.reading.layout.rows import WIDEST_PAGE
from puzzle_explorer.language.dictionary import is_known
from puzzle_explorer.language.sentences import is_finished, sentences_of
from puzzle_explorer.language.words import AUXILIARIES, FUNCTION_WORDS, word_set

_NEVER_LAST = word_set("the an and or nor but than of whose who which their")
_TITLES = word_set("mr. mrs. ms. dr. prof.")
_LABEL = re.compile(r"[^:.?!,]{1,60}?(?:(?<!\d):|:(?!\d)| = )")
_BRACKETED = re.compile(r"[^:=]*\)")
_NARROWEST_PAGE = 28
_WORDS_IN_A_LABEL = 5
_LONG_ROW = 60
_NEARLY_FULL = 0.75
_ROWS_IN_A_SENTENCE = 6


def unwrapped(rows: Sequence[Line]) -> list[Line]:
    """The paragraphs, lists and clues, each on one line."""
    width = _width_of(rows)
    lines: list[Line] = []
    for at, row in enumerate(rows):
        ahead = rows[at : at + _ROWS_IN_A_SENTENCE]
        if lines and _continues(lines[-1], rows[at - 1].text, ahead, max(width, _NARROWEST_PAGE)):
            lines[-1] = replace(lines[-1], text=_joined(lines[-1].text, row.text))
        else:
            lines.append(row)
    return lines


def _width_of(rows: Sequence[Line]) -> int:
    """That of the page. A row that is wider than any page shows that the text was not wrapped."""
    return min(WIDEST_PAGE, max((len(row.text) for row in rows), default=0))


def _joined(text: str, row: str) -> str:
    broken, rest = re.search(r"(\w*)-$", text[-30:]), re.match(r"\w*", row)
    if not broken or not broken[1] or not rest:
        return f"{text} {row}"
    is_one_word = is_known(broken[1] + rest[0]) or (rest[0].islower() and not is_known(rest[0]))
    return (text[:-1] if is_one_word else text) + row


def _continues(line: Line, above: str, ahead: Sequence[Line], width: int) -> bool:
    """Whether the first row `ahead` is the rest of the line, whose last row is `above`."""
    row = ahead[0]
    if row.style or "|" in above or "|" in row.text or (is_heading(row.text) and not row.text[0].islower()):
        return False
    last_word = above.rsplit(" ", 1)[-1].lower().lstrip("(")
    dangles = last_word in _NEVER_LAST | _TITLES or bool(re.search(r"(?:[,(&]|\w-|[a-z,] a)$", above))
    was_full = len(above) + len(row.text.split()[0]) + 4 * bool(line.style) >= width - 3 and len(above) <= width
    if row.opens:
        return _goes_on_after_a_gap(above, ahead, dangles, was_full)
    if _LABEL.match(row.text) and not _is_mid_sentence(line, above, row.text, dangles, was_full):
        return False
    return dangles or _goes_on(line, above, ahead, was_full, width)


def _goes_on(line: Line, above: str, ahead: Sequence[Line], was_full: bool, width: int) -> bool:
    """For a row that could stand alone, below one that could too."""
    row = ahead[0]
    if above.endswith(":"):
        return not leads_to_clues(above) and _looks_listed(row.text) and bool(re.search(r",(?!\d{3})", row.text))
    if is_finished(above):
        return _goes_on_after_stop(line, ahead, was_full)
    if _is_list(line):
        return (was_full or row.text[0].islower()) and _is_rest_of_list(row.text, was_full)
    return _goes_on_unfinished(line, above, ahead, was_full or len(above) > _NEARLY_FULL * width)


def _goes_on_after_a_gap(above: str, ahead: Sequence[Line], dangles: bool, was_full: bool) -> bool:
    is_cut = dangles or (was_full and not is_task(ahead[0].text))
    is_cut = dangles or (is_cut and not labelled_list(above))
    return not is_finished(above) and ahead[0].text[0].islower() and is_cut and _ends_soon(ahead)


def _is_list(line: Line) -> bool:
    found = labelled_list(line.text)
    if not found or _BRACKETED.fullmatch(line.text) or len(sentences_of(line.text)) > 1:
        return False
    if not _looks_listed(found.items[-1]):
        return False
    return line.style == "bullet" or (len(found.label.split()) <= _WORDS_IN_A_LABEL and not _opens_a_story(found.label))


def _opens_a_story(label: str) -> bool:
    words = label.split()
    return "," in label or (len(words) > 2 and sets_the_scene(label))


def _goes_on_unfinished(line: Line, above: str, ahead: Sequence[Line], is_long: bool) -> bool:
    """A row without a full stop may be wrapped, or a title, or a clue by someone who uses none."""
    row = ahead[0].text
    is_chatter = line.style and (line.text[0].islower() or not row.endswith(".")) and _is_chatter(ahead)
    if is_chatter or (is_task(row) and row[0].isupper() and not is_long):
        return False
    if line.style and len(line.text.split()) > 2:
        return _goes_on_in_a_clue(line, ahead, is_long)
    is_cut = is_long or above.rsplit(" ", 1)[-1].lower() in FUNCTION_WORDS
    if row[0].islower() or row[0] == "(":
        return _goes_on_in_lower_case(line, above, ahead, is_cut)
    return is_cut and _ends_soon(ahead)


def _goes_on_in_a_clue(line: Line, ahead: Sequence[Line], is_long: bool) -> bool:
    """After a short last clue in small letters, another such row is talk."""
    is_last = not any(each.style == line.style for each in ahead)
    if ahead[0].text[0].islower():
        return is_long or not (is_last and line.text[0].islower())
    return not is_last or _ends_soon(ahead)


def _is_chatter(ahead: Sequence[Line]) -> bool:
    """Whether the row comes after the last marked one, and is about the puzzle."""
    row = ahead[0].text
    return not any(each.style for each in ahead) and (is_task(row) or speaks_of_the_puzzle(row))


def _goes_on_in_lower_case(line: Line, above: str, ahead: Sequence[Line], is_cut: bool) -> bool:
    """A small letter shows nothing where the line itself starts with one."""
    is_wordy = len(line.text.split()) > 2 or not _looks_listed(ahead[0].text)
    is_sentence = (is_cut or not line.text[0].islower()) and _ends_soon(ahead) and is_wordy
    return is_sentence or (line.text[0].isupper() and is_cut and len(above) > _LONG_ROW)


def _is_mid_sentence(line: Line, above: str, row: str, dangles: bool, was_full: bool) -> bool:
    """Whether a row that starts like a label is really the end of a sentence with a colon in it."""
    if _LABEL.match(line.text) or is_finished(above):
        return dangles and not labelled_list(row)
    return dangles or (row[0].islower() and (was_full or line.text[0].isupper()) and len(above) > _NARROWEST_PAGE)


def _goes_on_after_stop(line: Line, ahead: Sequence[Line], was_full: bool) -> bool:
    """A numbered clue may have further sentences. After other lines, a new row is as good as a new sentence."""
    row = ahead[0].text
    if not line.style or is_task(row):
        is_rest = row[0].islower() and not labelled_list(row) and _ends_soon(ahead)
        return line.text[0].isupper() and was_full and is_rest
    following = next((each for each in ahead if each.style), None)
    if following and following.place and following.style == line.style:
        return following.place == line.place + 1
    return was_full or row[0].islower()


def _ends_soon(ahead: Sequence[Line]) -> bool:
    """Whether a sentence ends in these rows, before any new block."""
    for at, row in enumerate(ahead):
        if at and (row.style or row.opens):
            break
        if is_finished(row.text) or row.text.endswith(":") or re.search(r"\w\w[.?!] \w", row.text):
            return True
    return False


def _is_rest_of_list(row: str, was_full: bool) -> bool:
    is_listed = "," in row or " and " in f" {row}" or (was_full and len(row.split()) < 3 and not is_heading(row))
    return is_listed and _looks_listed(row) and not labelled_list(row)


def _looks_listed(text: str) -> bool:
    pieces = [piece.split() for piece in re.split(r"[,;/]| and ", text)]
    return all(len(words) <= 4 and not set(words) & AUXILIARIES for words in pieces)
