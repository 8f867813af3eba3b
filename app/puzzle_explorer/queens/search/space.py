"""A board as choices for a search that people watch: a square for each column, row and region."""

from collections.abc import Sequence
from typing import Any

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.search.space import Choice, NothingToSearch, Space, Strategy
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.queens.board import Line
from puzzle_explorer.queens.cover import Cover, open_cover
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.vocabulary import cell
from puzzle_explorer.queens.wording.naming import Naming

LARGEST_WATCHED = 60


class QueensSpace(Space):
    piece = "queen"

    def __init__(self, problem: Problem, cover: Cover) -> None:
        self._problem, self._cover, self._board = problem, cover, problem.board
        self._name = Naming(problem.board)
        self._lines = sorted(cover.groups, key=lambda line: line.sort != "column")
        self.cells = list(map(cell, cover.squares))
        self.choices = [Choice(self._name.line(line), self._label(line), cover.groups[line]) for line in self._lines]
        self.depth = problem.board.queens_to_place

    def _label(self, line: Line) -> str:
        return capital(str(line) if line.sort == "region" else self._name.line(line))

    def rivals(self, option: int) -> int:
        return self._cover.attacked(option)

    def accepts(self, taken: int) -> bool:
        return self._problem.allows(self._board.completed_by(self._cover.squares_of(taken)))

    def left_out(self) -> Sequence[Fact]:
        closed = set(self._board.squares()).difference(self._cover.index, self._board.pins)
        return [Fact(cell(square), False) for square in closed]

    def strategy_words(self, strategy: Strategy) -> str:
        in_order = "Fill the columns from left to right"
        if strategy is Strategy.PLAIN:
            return f"{in_order}. Back up only when the next column has no safe square."
        if strategy is Strategy.FORWARD:
            return f"{in_order}, crossing out what each queen attacks. Back up as soon as any column is all crosses."
        lines = "row, column or region" if self._board.regions else "row or column"
        return f"Cross out what each queen attacks, and always fill the {lines} with the fewest safe squares."

    def _numbers(self, option: int) -> tuple[int, int]:
        row, column = self._cover.squares[option]
        return row + self._board.first_number, column + self._board.first_number

    def option_words(self, option: int, choice: int) -> str:
        (row, column), line = self._numbers(option), self._lines[choice]
        if line.sort == "column":
            return f"a queen in row {row} of column {column}"
        if line.sort == "row":
            return f"a queen in column {column} of row {row}"
        return f"a queen on row {row}, column {column}, in region {line.label}"

    def option_label(self, option: int, choice: int) -> str:
        row, column = self._numbers(option)
        return {"column": str(row), "row": str(column)}.get(self._lines[choice].sort, f"{row},{column}")

    def crossing_words(self, number: int) -> str:
        return f"Cross out the {counted(number, 'square') if number > 1 else 'square'} that she attacks"

    def stuck_words(self, choice: int) -> str:
        return f"{self.choices[choice].name} has no safe square left"

    def as_json(self, options: Sequence[int]) -> dict[str, Any]:
        return {"queens": [list(self._cover.squares[option]) for option in options]}


def space_of(problem: Problem) -> Task[Space]:
    if problem.board.size > LARGEST_WATCHED:
        raise PuzzleError(f"The search can be watched on boards up to size {LARGEST_WATCHED}.")
    if not problem.board.pins_can_stand():
        raise NothingToSearch("The pinned queens clash, or one is on a blocked square, so there is nothing to search.")
    cover = yield from open_cover(problem.board)
    assert cover
    return QueensSpace(problem, cover)
