"""Finds the lists that are printed apart from the prose: on a line, in a column under a heading, or in a table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest

from puzzle_explorer.grid.reading.knowledge import HEADINGS, KINDS_OF_HEADING
from puzzle_explorer.grid.reading.layout.headings import CLUE_HEADING, OTHER_HEADING, is_heading
from puzzle_explorer.grid.reading.layout.items import (
    LONGEST_LIST,
    PrintedList,
    is_all_quoted,
    is_item,
    labelled_list,
    split_items,
)
from puzzle_explorer.grid.reading.layout.markers import Line
from puzzle_explorer.language.dictionary import can_be, is_past, is_plural
from puzzle_explorer.language.sentences import is_finished, sentences_of
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, stem

Block = tuple[list[PrintedList], int]
"""Lists, and the number of lines that they take up."""

_NEW_SENTENCE = re.compile(
    r"\w\w[.?!] [A-Z]\S* [a-z]|[a-z]{3}[.?!] [A-Z]\S* \w|[a-z]: |[a-z]{3}\. [a-z][a-z'’]* "
)  # "Ft. Wayne" is none.
_LIST_AFTER_A_STOP = re.compile(r"(?:\w{3}|\d)\. \S+ \S")
_REMARK_AFTER_A_STOP = re.compile(r",.*(?:[a-z]{3}|\d|\))[.!] [a-z][^ ,]*(?: [^ ,]+){2}")
LINES_IN_A_LIST = 20
_WORDS_IN_A_LABEL = 5
_WORDS_IN_A_CELL, _WORDS_IN_A_NAME = 4, 3


def block_at(lines: Sequence[Line]) -> Block:
    """The lists that start on the first of the lines, if any."""
    if len(lines[0].text) > LONGEST_LIST:
        return [], 1
    return _table(lines) or _spaced_table(lines) or _column(lines) or (_lists_on(lines[0]), 1)


def is_plain_list(text: str) -> bool:
    """Whether a line is a list even if its label could be a heading: "Conditions: fog, rain, sun"."""
    found = _whole_list(text)
    return bool(
        found and len(found.items) > 2 and sum(len(item.split()) for item in found.items) < 4 * len(found.items)
    )


def _lists_on(line: Line) -> list[PrintedList]:
    text = OTHER_HEADING.sub("", line.text, 1) if line.text.count(": ") > 1 else line.text
    if ((CLUE_HEADING.match(text) or OTHER_HEADING.match(text)) and not is_plain_list(text)) or text.endswith("?"):
        return []
    if whole := _whole_list(text):
        return [whole]
    parts = re.split(r"(?:[;.]| \|) (?=[\w' ]{1,25}: )", text)
    if len(parts) > 1 and all(several := [_whole_list(part) for part in parts]):
        return [found for found in several if found]
    return _without_a_colon(text)


def _without_a_colon(text: str) -> list[PrintedList]:
    """The list of a line such as "cat, dog, hen" or "pets cat, dog, hen"."""
    items = split_items(text)
    is_bare = len(items) > 2 and not is_finished(text) and all(len(item.split()) < 3 for item in items)
    if not is_bare or any(map(_has_verb, items)):
        return []
    label, _, first = items[0].partition(" ")
    is_labelled = first and all(" " not in item for item in items[1:]) and _may_be_a_label(label)
    return [PrintedList(label, (first, *items[1:])) if is_labelled else PrintedList("", items)]


def _may_be_a_label(word: str) -> bool:
    return word in PREPOSITIONS or is_plural(word) or word.lower() in KINDS_OF_HEADING


def _whole_list(text: str) -> PrintedList | None:
    """The list that a line is, unless it is a sentence. Lists inside sentences are found later, with the prose."""
    whole = labelled_list(text)
    if whole and len(whole.label.split()) <= _WORDS_IN_A_LABEL and is_all_quoted(text.partition(": ")[2]):
        return whole
    if not whole or _has_several_sentences(whole, text):
        return None
    if sum(item.startswith("one ") for item in whole.items) > 1 and len(whole.label.split()) > 2:
        return None
    is_wordy_pair = len(whole.items) == 2 and any(len(item.split()) > 2 for item in whole.items)
    if _holds_a_list(whole.label) or (is_wordy_pair and (is_finished(text) or _is_chatty(whole.items))):
        return None
    return whole if (_is_list_with_a_stop(whole, text) if is_finished(text) else _is_bare_list(whole, text)) else None


def _holds_a_list(label: str) -> bool:
    return label.count(",") > 1


def _is_chatty(items: Sequence[str]) -> bool:
    return any(word in FUNCTION_WORDS - ARTICLES - {"of", "and"} for item in items for word in item.split())


def _is_bare_list(whole: PrintedList, text: str) -> bool:
    is_long = len(whole.label.split()) > _WORDS_IN_A_LABEL
    is_a_sentence = is_long and (":" not in text or any(map(_has_verb, whole.items)))
    return not is_a_sentence and not all(map(_has_verb, whole.items))


def _is_list_with_a_stop(whole: PrintedList, text: str) -> bool:
    is_label = len(whole.label.split()) <= _WORDS_IN_A_LABEL and not _has_verb(whole.label)
    is_apart = bool(re.match(r" ?[:=]", text[len(whole.label) :])) or len(whole.label.split()) < 3
    is_wordy = any(map(_has_verb, whole.items)) and max(len(item.split()) for item in whole.items) > 3
    return is_label and is_apart and not is_wordy


def _has_verb(text: str) -> bool:
    words = [word for word in text.split()[1:] if word.islower()]
    return any(
        word in AUXILIARIES or (is_past(word) and not can_be(word, "noun") and word != words[-1]) for word in words
    )


def _has_several_sentences(whole: PrintedList, text: str) -> bool:
    if len(sentences_of(whole.label)) > 1 or any(_NEW_SENTENCE.search(item) for item in whole.items):
        return True
    return any(_LIST_AFTER_A_STOP.search(item) for item in whole.items[1:-2]) or bool(_REMARK_AFTER_A_STOP.search(text))


def _column(lines: Sequence[Line]) -> Block | None:
    """A heading with its items below it, on one line or on one each."""
    heading = lines[0].text
    if not lines[1:] or not is_item(heading) or re.search(r",|:.|[.?!]$", heading) or is_heading(heading):
        return None
    below = _lists_on(lines[1]) if len(heading.split()) < 3 or heading.endswith(":") else []
    if len(below) == 1 and not below[0].label:
        return [replace(below[0], label=heading.rstrip(":"))], 2
    if (heading.endswith(":") or _is_known_heading(heading)) and (spaced := _spaced_below(lines)):
        return [PrintedList(heading.rstrip(":"), spaced)], 2
    return _one_item_a_line(lines)


def _one_item_a_line(lines: Sequence[Line]) -> Block | None:
    heading, items = lines[0].text, _cells(lines[1:])
    if not heading.endswith(":") and items and (_is_known_heading(items[0]) or _spaced_table(lines[1:])):
        return None  # It is the title above the lists.
    is_marked_out = heading.endswith(":") or lines[1].style not in ("", lines[0].style)
    if len(items) > 2 - is_marked_out and (is_marked_out or not lines[1].opens or _is_known_heading(heading)):
        return [PrintedList(heading.rstrip(":"), tuple(items))], len(items) + 1
    return None


def _spaced_below(lines: Sequence[Line]) -> tuple[str, ...]:
    """The items of a single row under a heading, with only gaps between them."""
    is_alone = not lines[2:] or lines[2].opens or len(lines[2].text.split()) == 1 or not _bare_words(lines[2].text)
    return _bare_words(lines[1].text) if is_alone else ()


def _bare_words(text: str) -> tuple[str, ...]:
    """The words of a row such as "cat dog hen", which is no phrase."""
    words = tuple(word for word in text.split() if word != "|")
    are_plain = all(word.isalnum() and (word.lower() not in FUNCTION_WORDS or len(word) == 1) for word in words)
    return words if are_plain and len(words) > 2 else ()


def _spaced_table(lines: Sequence[Line]) -> Block | None:
    """Rows of as many bare words each: a list a row if each row's words look alike, or else one under each heading."""
    width = len(_bare_words(lines[0].text))
    rows = [_bare_words(line.text) for line in takewhile(lambda line: not line.style, lines)] if width else []
    rows = list(takewhile(lambda row: len(row) == width, rows))
    if len(rows) > 2 and all(map(_is_known_heading, rows[0])):
        return [PrintedList(label, tuple(items)) for label, *items in zip(*rows, strict=True)], len(rows)
    words = [word for row in rows for word in row]
    is_uniform = all(len({word[0].isupper() for word in row}) == 1 for row in rows) and len(set(words)) == len(words)
    if len(rows) > 1 and width > _WORDS_IN_A_NAME and is_uniform and not any(_is_known_heading(row[0]) for row in rows):
        return [PrintedList("", row) for row in rows], len(rows)
    return None


def _cells(lines: Sequence[Line]) -> list[str]:
    """The items that stand on a line each, up to a gap or the next heading."""
    items: list[str] = []
    is_spaced = all(line.opens for line in lines[:3])
    for line in lines:
        is_new_heading = line.text.isupper() and len(line.text) > 3 and items and not items[0].isupper()
        if (items and line.opens and not is_spaced) or is_new_heading or line.style != lines[0].style:
            break
        if not _is_cell(line.text) or (len(items) > 1 and _heads_another_list(line)):
            break
        items.append(line.text.rstrip(",;"))
    return items


def _heads_another_list(line: Line) -> bool:
    return _is_known_heading(line.text) and (not line.style or is_plural(line.text.lower()))


def _is_cell(text: str) -> bool:
    is_short = len(text.split()) <= _WORDS_IN_A_CELL and is_item(text) and not _has_verb(text)
    return is_short and not re.search(r"[,:] |[:?!]$|[a-z]{3}\.$", text) and not is_heading(text)


def _is_known_heading(text: str) -> bool:
    words = text.lower().split()
    return 0 < len(words) < 3 and stem(words[-1]) in HEADINGS and (len(words) == 1 or words[-1].startswith("name"))


def _table(lines: Sequence[Line]) -> Block | None:
    """A table has a category in each column or else in each row. Commas make one only under plain headings."""
    mark = "|" if "|" in lines[0].text else ","
    rows = _rows(lines, mark)
    if len(rows) < 2:
        return None
    if all(len(row) == 2 and ", " in row[1] for row in rows[1:]):
        return [PrintedList(row[0], split_items(row[-1])) for row in rows if ", " in row[-1]], len(rows)
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    if not any(cell for row in rows[1:] for cell in row[1:]):
        return _blank_grid(rows[0], columns[0]), len(rows)
    lists = min(columns, rows, key=lambda lists: (-_share_headed(lists), _unlikeness(lists)))
    if mark == "," and _share_headed(lists) <= 0.5:
        return None
    return [PrintedList(label, tuple(filter(None, items))) for label, *items in lists if any(items)], len(rows)


def _rows(lines: Sequence[Line], mark: str) -> list[list[str]]:
    """The cells of the first lines that have the mark. Between commas, they must be items in rows of one length."""
    ruled = takewhile(lambda line: mark in line.text and ": " not in line.text, lines)
    cells = ([cell.strip() for cell in line.text.removeprefix("|").removesuffix("|").split(mark)] for line in ruled)
    if mark == "|":
        return list(cells)
    rows = list(takewhile(lambda row: all(map(is_item, row)), cells))
    return rows if len({len(row) for row in rows}) == 1 else []


def _blank_grid(top: Sequence[str], side: Sequence[str]) -> list[PrintedList]:
    """The lists along the edges of a grid that is there to be filled in. An edge of headings is no list."""
    edges = [tuple(filter(None, edge[1:])) for edge in (top, side)]
    return [PrintedList("", edge) for edge in edges if edge[1:] and not any(map(_is_known_heading, edge))]


def _share_headed(lists: Sequence[Sequence[str]]) -> float:
    return sum(stem(label.lower().rpartition(" ")[2]) in HEADINGS for label, *_ in lists) / len(lists)


def _unlikeness(lists: Sequence[Sequence[str]]) -> float:
    """The items of one list tend to agree in their capitals and their digits."""
    shapes = [{(item[:1].isupper(), any(map(str.isdigit, item))) for item in items} for _, *items in lists]
    return sum(map(len, shapes)) / len(lists)
