"""What a count of a board's solutions reports."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from puzzle_explorer.queens.board import Square


@dataclass(frozen=True)
class Tally:
    """Solutions in all, and per square; a square that is not listed holds a queen in none.

    An estimate scales a random sample up. Any other tally is of the solutions met so far, and is exact once `done`
    reaches 1.
    """

    count: int
    squares: Mapping[Square, int] = field(default_factory=dict)
    done: float = 1.0
    estimated: bool = False

    @property
    def exact(self) -> bool:
        return self.done == 1 and not self.estimated

    def table(self, size: int) -> list[list[int]]:
        return [[self.squares.get((row, column), 0) for column in range(size)] for row in range(size)]


NEARLY = 0.999_999
"""The most that an unfinished count reports as done."""
