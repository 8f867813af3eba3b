"""Finds a puzzle's title."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from puzzle_explorer.grid.reading.layout.blocks import LINES_IN_A_LIST, block_at
from puzzle_explorer.grid.reading.layout.headings import (
    is_heading,
    sets_the_scene,
)
from puzzle_explorer.grid.reading.layout.markers import Line
from puzzle_explorer.language.sentences import is_finished, sentences_of
from puzzle_explorer.language.words import FUNCTION_WORDS

_RUN_IN_TITLE = re.compile(r"(?:[A-Z][A-Z'’,!?-]* ){2,10}(?=[A-Z][a-z])(?<![ ,][A-Z] )(?<!, )")
_WORDS_IN_A_TITLE, _LINES_TO_A_TITLE = 10, 3


def titled(lines: list[Line]) -> tuple[str, list[Line]]:
    for at, (line, below) in enumerate(pairwise(lines[:_LINES_TO_A_TITLE])):
        if _is_a_headline(line.text) and not line.place and len(sentences_of(below.text)) > 1:
            return line.text, [*lines[:at], *lines[at + 1 :]]
    text = lines[0].text if lines else ""
    if (title := _RUN_IN_TITLE.match(text)) and len(title[0]) > 2 * title[0].count(" ") + title[0].count(","):
        return title[0].strip(), [replace(lines[0], text=text[title.end() :]), *lines[1:]]
    return _titled_by_first_line(lines) if lines[1:] else ("", lines)


def _is_a_headline(text: str) -> bool:
    """Whether its words have capitals, as those of "Red, White and Blue" do, and it is no sentence."""
    words = [word for word in text.split() if word.lower() not in FUNCTION_WORDS and word[0].isalpha()]
    is_short = (
        len(words) > 0
        and len(text.split()) <= _WORDS_IN_A_TITLE
        and (text.count(",") < 2 or (text.isupper() and min(map(len, words)) > 2))
    )
    is_other = is_heading(text) or text.endswith((".", ",")) or ":" in text
    return is_short and not is_other and all(word[0].isupper() for word in words)


def _titled_by_first_line(lines: list[Line]) -> tuple[str, list[Line]]:
    text = lines[0].text
    if text.lower().startswith("title:"):
        return text[len("title:") :].strip(), lines[1:]
    is_short = len(text.split()) <= _WORDS_IN_A_TITLE and len(sentences_of(text)) == 1
    is_apart = lines[1].opens or is_finished(lines[-1].text) or len(text.split()) < 4
    is_other = is_heading(text) or lines[0].style or text.endswith((".", ":", ",")) or _lists_start(lines)
    is_other = is_other or _is_of_the_story(text)
    return (text, lines[1:]) if is_short and is_apart and not is_other else ("", lines)


def _is_of_the_story(text: str) -> bool:
    """As "4 friends each have a pet" and "Ann, Bo, Cy paid £2/£3/£4" are."""
    has_a_run = text.count(",") > 1 or text.count("/") > 1
    is_plain = any(word.islower() and word not in FUNCTION_WORDS for word in text.split())
    return is_plain and (has_a_run or (sets_the_scene(text) and " each " in text))


def _lists_start(lines: Sequence[Line]) -> bool:
    """Whether the first line belongs to a list. A title above a column of items does not."""
    first, second = block_at(lines[:LINES_IN_A_LIST]), block_at(lines[1:LINES_IN_A_LIST])
    return bool(first[0]) and not (second[0] and second[1] == first[1] - 1 > 1 and lines[1].text.isupper())
