"""The registry of the kinds of puzzle."""

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.generating import Generator
from puzzle_explorer.core.kind import AnyKind
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.registry import Registry
from puzzle_explorer.core.results import Solution
from puzzle_explorer.language.prose import listed


def _grid() -> AnyKind:
    from puzzle_explorer.grid.kind import GRID

    return GRID


def _quiz() -> AnyKind:
    from puzzle_explorer.quiz.kind import QUIZ

    return QUIZ


def _queens() -> AnyKind:
    from puzzle_explorer.queens.kind import QUEENS

    return QUEENS


KINDS = Registry(grid=_grid, quiz=_quiz, queens=_queens)


def kind_of(model: AnyModel) -> AnyKind:
    return KINDS[model.kind]


def model_of(puzzle: Puzzle) -> AnyModel:
    """The puzzle, checked. Raises `PuzzleError` if it is ill-formed."""
    model: AnyModel = KINDS[puzzle.kind].model(puzzle)
    return model


def drawn(model: AnyModel, solution: Solution) -> str:
    """The solution drawn in characters; empty where its table says as much."""
    drawing = kind_of(model).answers.drawing
    return drawing(model, solution) if drawing else ""


def faults_of(model: AnyModel, text: str) -> list[str]:
    """A sentence for each thing that is wrong with a typed answer."""
    answer = kind_of(model).answers.read(model, text)
    return answer if isinstance(answer, list) else model.breaches(answer)


def generator_of(name: str) -> Generator:
    kind = KINDS.get(name)
    if not kind or not kind.generator:
        known = listed(each.name for each in KINDS.values() if each.generator)
        raise PuzzleError(f"There is no generator for “{name}”. The kinds that have one are {known}.")
    return kind.generator()
