"""The puzzles of `stories.txt` and `scattered.txt`."""

import re
from pathlib import Path
from typing import NamedTuple


class Story(NamedTuple):
    """Each of the `lists` is its set of items, and whether they have an order."""

    text: str
    lists: set[tuple[frozenset[str], bool]]
    clues: int


def _story(text, expected):
    *lines, clues = expected.strip().splitlines()
    lists = {(frozenset(line.lstrip("^").split("; " if ";" in line else ", ")), line[0] == "^") for line in lines}
    return Story(text, lists, int(clues))


def _stories(name):
    found = re.findall(
        r"(?ms)^@@ (\w+)\n(.*?)^@@ has\n(.*?)(?=^@@ |\Z)", Path(__file__).with_name(name).read_text("utf-8")
    )
    return {name: _story(text, expected) for name, text, expected in found}


STORIES, SCATTERED = _stories("stories.txt"), _stories("scattered.txt")


def lists_of(setting):
    return {(frozenset(category.items), category.ordered) for category in setting.categories}
