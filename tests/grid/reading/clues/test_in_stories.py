"""Sentences whose meaning depends on the puzzle that they are in."""

from pathlib import Path

import pytest

from puzzle_explorer.core.importing.reading import Corrections
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.grid.reading.reader import read_clue
from puzzle_explorer.grid.reading.setting import gendered, settings_of

SECTIONS = [each.splitlines() for each in Path(__file__).with_name("in_stories.txt").read_text("utf-8").split("\n## ")]


def grid_of(heading):
    story, lists = heading.split(" | ")
    text = "\n".join([story * ("round table" in story), *lists.split("; "), "", "1. Ann is here.", "2. Bob is here."])
    categories = next(iter(settings_of(text, Corrections()))).categories
    return Grid(story=story, categories=gendered(categories, ["he she girl boy man woman"]) or categories)


def as_read(sentence, grid):
    reading = read_clue(sentence, grid)
    rule = reading.meaning.value.replace('"', "") if reading.meaning else "unread"
    return f"{sentence} => {rule}" + " ?" * bool(reading.doubts)


@pytest.mark.parametrize("section", SECTIONS[1:], ids=lambda section: section[0][:30])
def test_each_sentence_is_read_without_doubt(section):
    heading, *lines = section
    grid = grid_of(heading)
    assert [as_read(line.split(" => ")[0], grid) for line in lines] == lines
