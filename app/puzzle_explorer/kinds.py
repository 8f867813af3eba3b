"""The registry of the kinds of puzzle."""

from collections.abc import Mapping
from typing import Any

from puzzle_explorer.core.model import AnyModel, Model
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.grid.model import GridModel

KINDS: Mapping[str, type[Model[Any]]] = {
    "grid": GridModel,
}


def model_of(puzzle: Puzzle) -> AnyModel:
    """The puzzle, checked. Raises `PuzzleError` if it is ill-formed."""
    return KINDS[puzzle.kind](puzzle)
