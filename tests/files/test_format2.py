"""A format 2 file as it was first saved. Every later version must read it, so it is never regenerated."""

from pathlib import Path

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
