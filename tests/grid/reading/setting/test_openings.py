"""Each line of `openings.txt` is a story and its lists. Clues that name all but one item of each are made up for it."""

from pathlib import Path

import pytest

from puzzle_explorer.grid.reading.setting import settings_of

LINES = Path(__file__).with_name("openings.txt").read_text("utf-8").splitlines()[2:]


def clues_for(lists):
    first, *others = ([item if item[0].isupper() else f"the one with {item}" for item in items] for items in lists)
    clues = (f"{row} is not {item}." for items in others for row, item in zip(first, items[1:], strict=False))
    return "\n".join(f"{number}. {clue[0].upper()}{clue[1:]}" for number, clue in enumerate(clues, 1))


@pytest.mark.parametrize("line", LINES)
def test_the_lists_of_an_opening_are_found(line):
    story, wanted = line.replace("\\n", "\n").split(" || ")
    lists = [each.split("/") for each in wanted.split("; ")]
    setting = next(settings_of(f"{story}\n\n{clues_for(lists)}"))
    assert {frozenset(each.items) for each in setting.categories} == set(map(frozenset, lists))
