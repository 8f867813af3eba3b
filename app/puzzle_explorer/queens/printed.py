"""A board as it is handed to a solver."""

from dataclasses import replace

from puzzle_explorer.core.kind import Printed
from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.queens.reading.placement import LARGEST_DRAWN


def for_paper(model: QueensModel) -> Queens:
    """Paper is black and white, and regions that are all white are known by their letters alone."""
    names = sorted(set("".join(model.puzzle.regions)))
    return replace(model.puzzle, colours=tuple((name, "#ffffff") for name in names))


def printed(model: QueensModel) -> Printed:
    puzzle = model.puzzle
    if puzzle.size > LARGEST_DRAWN:
        board = [model.wording.constraint(each) for each in model.constraints if not isinstance(each.name, int)]
    else:
        board = _drawn(puzzle)
    return Printed("Region queens" if puzzle.regions else "Queens", _instructions(puzzle), tuple(board))


def _instructions(puzzle: Queens) -> str:
    sentences = []
    if not ("row" in puzzle.story and "column" in puzzle.story):
        place = f"Place {counted(puzzle.size, 'queen')}, one in each row"
        if puzzle.regions:
            sentences.append(f"{place}, column and region. No two may touch, not even at a corner.")
        else:
            sentences.append(f"{place} and column. No two may share a diagonal.")
    if puzzle.blocked:
        sentences.append("A crossed square stays empty.")
    if puzzle.clues and puzzle.regions:
        sentences.append("Rows and columns count from 1, from the top left, but in a formula from 0.")
    elif puzzle.clues:
        sentences.append("Rows and columns count from 0, from the top left.")
    return " ".join(sentences)


def _drawn(puzzle: Queens) -> list[str]:
    marks = dict.fromkeys(puzzle.blocked, "×") | dict.fromkeys(puzzle.queens, "♛")
    span = range(puzzle.size)
    if not puzzle.regions:
        return [" ".join(marks.get((row, column), "·") for column in span) for row in span]
    # A mark follows its square's letter, which would otherwise be lost.
    squares = [[puzzle.regions[row][column] + marks.get((row, column), " ") for column in span] for row in span]
    return ["".join(row).rstrip() for row in squares]
