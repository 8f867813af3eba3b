"""Squares, lines and regions by name."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed
from puzzle_explorer.queens.board import Board, Line, Square
from puzzle_explorer.queens.colours import region_colours

MOST_SQUARES_NAMED = 12
_SORTS = ("row", "column")


def square_words(square: Square, first: int) -> str:
    return f"row {square[0] + first}, column {square[1] + first}"


class Naming:
    def __init__(self, board: Board) -> None:
        self.board, self.first = board, board.first_number

    def square(self, square: Square) -> str:
        return square_words(square, self.first)

    def squares(self, squares: Sequence[Square], joiner: str = "and") -> str:
        """Those of one line together, by rows or by columns as is shorter, and very many by their number."""
        if len(squares) > MOST_SQUARES_NAMED:
            return f"{'one of ' if joiner == 'or' else ''}{len(squares)} squares"
        axis = min((0, 1), key=lambda axis: len({square[axis] for square in squares}))
        lines = groupby(sorted(squares, key=lambda square: (square[axis], square)), lambda square: square[axis])
        parts = [self._in_a_line(list(line), axis, joiner) for _, line in lines]
        if len(parts) > 2:
            return f"{'; '.join(parts[:-1])}; {joiner} {parts[-1]}"
        return (f" {joiner} " if len(squares) == 2 else f", {joiner} ").join(parts)

    def within(self, squares: Sequence[Square], lines: Sequence[Line], joiner: str = "and") -> str:
        """Squares of lines that have just been named: those of one column need only their rows."""
        if lines[1:] or lines[0].sort not in _SORTS:
            return self.squares(squares, joiner)
        across = 1 - _SORTS.index(lines[0].sort)
        numbers = listed(sorted(square[across] + self.first for square in squares), joiner)
        return f"{_SORTS[across]}{'s' if squares[1:] and joiner == 'and' else ''} {numbers}"

    def _in_a_line(self, squares: Sequence[Square], axis: int, joiner: str) -> str:
        if len(squares) == 1:
            return self.square(squares[0])
        numbers = listed((square[1 - axis] + self.first for square in squares), joiner)
        several = "s" if joiner == "and" else ""
        return f"{_SORTS[1 - axis]}{several} {numbers} of {_SORTS[axis]} {squares[0][axis] + self.first}"

    def facts(self, facts: Iterable[Fact]) -> str:
        """Facts as part of a sentence: the queens, then the squares ruled out."""
        every, parts = list(facts), []
        if queens := [fact.cell for fact in every if fact.holds]:
            parts.append(f"{'queens stand' if queens[1:] else 'a queen stands'} on {self.squares(queens)}")
        if empty := [fact.cell for fact in every if not fact.holds]:
            parts.append(f"{self.squares(empty)} {'are' if empty[1:] else 'is'} ruled out")
        return ", and ".join(parts)

    def line(self, line: Line) -> str:
        return self.lines([line])

    def lines(self, lines: Sequence[Line]) -> str:
        """'rows 2 and 3', 'the orange region (C)', 'the orange and blue regions (C and A)'. They are of one sort."""
        sort = lines[0].sort + ("s" if lines[1:] else "")
        labels = listed(line.label if isinstance(line.label, str) else line.label + self.first for line in lines)
        if lines[0].sort != "region":
            return f"{sort} {labels}"
        colours = region_colours(self.board.regions, self.board.colours)
        names = [colours[str(line.label)].name for line in lines]
        if all(names):
            return f"the {listed(names)} {sort} ({labels})"
        return listed(map(self.line, lines)) if any(names) else f"{sort} {labels}"
