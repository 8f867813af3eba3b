"""Format 2 files as they were first saved. Every later version must read them, so they are never regenerated."""

from pathlib import Path

import pytest

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.importing import load
from puzzle_explorer.files.reading import parse_toml
from puzzle_explorer.files.saving import to_toml
from tests.core.answers import solution_json

GRID = Path(__file__).with_name("format2") / "grid.toml"


def test_a_grid_opens_whole():
    loaded = finish(load(GRID, Cancel()))
    (solution,) = finish(verdict(loaded.model, Cancel())).solutions
    rows = [["1", "Zoë", "2 Lb"], ["2", "Inés", "4 Lb"], ["3", "Cy", "3 Lb"], ["4", "Bo", "1 Lb"]]
    assert solution_json(loaded.model, solution) == rows
    assert parse_toml(to_toml(loaded.model)) == parse_toml(GRID.read_text("utf-8"))
    assert loaded.doubts == ("Clue 5: “Under” could be about the seats.",)


@pytest.mark.parametrize("kind", ["quiz", "queens"])
def test_the_other_kinds_open_whole(kind):
    path = GRID.with_stem(kind)
    assert parse_toml(to_toml(finish(load(path, Cancel())).model)) == parse_toml(path.read_text("utf-8"))
