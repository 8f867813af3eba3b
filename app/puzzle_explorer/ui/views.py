"""The registry of the kinds' views, in the order of their tabs."""

from puzzle_explorer.ui.grid.view import GridView
from puzzle_explorer.ui.queens.view import QueensView
from puzzle_explorer.ui.quiz.view import QuizView
from puzzle_explorer.ui.tab.view import View

VIEWS: dict[str, type[View]] = {
    "grid": GridView,
    "quiz": QuizView,
    "queens": QueensView,
}
