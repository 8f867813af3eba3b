"""The turns and reflections that take every solution of a puzzle to a solution, however its clues are written."""

from collections.abc import Iterator
from dataclasses import replace

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Task, take
from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.search.solutions import solutions
from puzzle_explorer.queens.symmetry import SYMMETRIES, Symmetry
from puzzle_explorer.queens.vocabulary import cell


def symmetries_of_solutions(problem: Problem, cancel: Cancel) -> Task[list[Symmetry]]:
    if not (yield from take(solutions(problem, cancel), 1)):
        return []
    kept = []
    for symmetry in SYMMETRIES:
        for exception in _exceptions(problem, symmetry):
            if (yield from take(solutions(exception, cancel), 1)):
                break
        else:
            kept.append(symmetry)
    return kept


def _exceptions(problem: Problem, symmetry: Symmetry) -> Iterator[Problem]:
    """For each demand of the puzzle, the problem of meeting all of them and breaking that one's image."""
    board = problem.board

    def image(square: Square) -> Square:
        return symmetry.square(square, board.size)

    for pin in set(map(image, board.pins)) - board.pins:
        yield problem.blocking({pin})
    for block in set(map(image, board.blocked)) - board.blocked:
        yield problem.pinned(block)
    for name in set("".join(board.regions)):
        yield problem.blocking({image(square) for square in board.squares() if board.region_of(square) == name})
    if problem.rules:
        # A rule's row(c) stays meaningful: the image of a column is a row or a column, which has exactly one queen.
        turned = t.renamed(t.all_of(problem.rules), lambda key: cell(image(key)))
        yield replace(problem, rules=(*problem.rules, t.not_(turned)))
