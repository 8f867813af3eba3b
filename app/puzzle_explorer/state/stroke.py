"""A drag across a board, which crosses out a run of cells."""

from collections.abc import Collection, Mapping

from puzzle_explorer.core.results import Cell, Fact


class Stroke:
    """One that stays on its first cell is a click."""

    def __init__(self, start: Cell) -> None:
        self.cells = [start]

    @property
    def is_click(self) -> bool:
        return len(self.cells) == 1

    def pass_over(self, cell: Cell) -> None:
        if cell not in self.cells:
            self.cells.append(cell)

    def crosses(self, written: Mapping[Cell, bool], fixed: Collection[Cell] = ()) -> list[Fact]:
        """The crosses to toggle: on the free cells on its way or, if it starts on a cross, those that are there."""
        rubs_out = written.get(self.cells[0]) is False
        wanted = False if rubs_out else None
        return [Fact(cell, False) for cell in self.cells if written.get(cell) is wanted and cell not in fixed]


def next_in_cycle(cell: Cell, written: Mapping[Cell, bool]) -> Fact:
    """The fact to toggle where one button does it all: a free cell is crossed, a cross placed, and that cleared."""
    return Fact(cell, cell in written)
