"""The registry of the kinds of puzzle."""

from collections.abc import Mapping
from typing import Any

from puzzle_explorer.core.model import AnyModel, Model
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.quiz.model import QuizModel

KINDS: Mapping[str, type[Model[Any]]] = {
    "grid": GridModel,
    "quiz": QuizModel,
    "queens": QueensModel,
}


def model_of(puzzle: Puzzle) -> AnyModel:
    """The puzzle, checked. Raises `PuzzleError` if it is ill-formed."""
    return KINDS[puzzle.kind](puzzle)
