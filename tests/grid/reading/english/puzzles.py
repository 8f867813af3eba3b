"""Puzzles typed in many styles, each with the reading that it must get. Texts and readings are model-written."""

import re
from pathlib import Path
from typing import NamedTuple

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.grid.reading.english.reader import read_puzzle


class Typed(NamedTuple):
    text: str
    reading: list[str]


_FILE = Path(__file__).with_name("puzzles.txt").read_text("utf-8")
PUZZLES = {
    name: Typed(text, reading.strip().splitlines())
    for name, text, reading in re.findall(r"(?ms)^@@ (\w+)\n(.*?)^@@ reads as\n(.*?)(?=^@@ |\Z)", _FILE)
}


def read(text, *corrections):
    return finish(read_puzzle(text, Cancel(), *corrections))


def outline(reading):
    """The lists, then the rules, without quotes. An ordered list is marked ^ and a doubtful rule ?."""
    lists = [f"{each.name}{'^' * each.ordered}: {', '.join(each.items)}" for each in reading.puzzle.categories]
    rules = [(clue.rule or "unread").replace('"', "") + " ?" * bool(clue.doubts) for clue in reading.clues]
    return [*lists, *rules]
