"""The registry of the kinds' views, in the order of their tabs."""

from puzzle_explorer.core.registry import Registry
from puzzle_explorer.ui.tab.view import View


def _grid() -> type[View]:
    from puzzle_explorer.ui.grid.view import GridView

    return GridView


def _quiz() -> type[View]:
    from puzzle_explorer.ui.quiz.view import QuizView

    return QuizView


def _queens() -> type[View]:
    from puzzle_explorer.ui.queens.view import QueensView

    return QueensView


VIEWS = Registry(grid=_grid, quiz=_quiz, queens=_queens)
TAB_TITLES = {"grid": "Logic grid", "quiz": "Quiz", "queens": "Queens"}
