"""The plain board that every queens engine works on, and the rules of the game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, filterfalse, product
from typing import NamedTuple, TypeAlias

Square: TypeAlias = tuple[int, int]
"""Row and column, from 0, from the top left."""

Rows: TypeAlias = tuple[int, ...]
"""A solution: the row of each column's queen."""

AROUND = ((-1, -1), (-1, 1), (1, -1), (1, 1))
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
"""The weights of row and column whose sum is constant along a row, a column and the two diagonals."""


class Line(NamedTuple):
    """Squares that hold at most one queen: a row, a column, a region, or a rising or falling diagonal."""

    sort: str
    label: int | str

    def __str__(self) -> str:
        return f"{self.sort} {self.label}"


class Clash(NamedTuple):
    """Two queens that cannot both stand, and what they share: "row", "column", "diagonal", "region" or "corner"."""

    first: Square
    second: Square
    shared: str


@dataclass(frozen=True)
class Board:
    size: int
    pins: frozenset[Square] = frozenset()
    blocked: frozenset[Square] = frozenset()
    regions: tuple[str, ...] = ()
    colours: tuple[tuple[str, str], ...] = ()
    """The regions' own colours, where the puzzle gives them."""

    @property
    def queens_to_place(self) -> int:
        return self.size - len(self.pins)

    @property
    def first_number(self) -> int:
        """What the top row and the left column are called on the screen and in words. Files and formulas say 0."""
        return 1 if self.regions else 0

    def squares(self) -> Iterator[Square]:
        return product(range(self.size), range(self.size))

    def has(self, square: Square) -> bool:
        return 0 <= square[0] < self.size and 0 <= square[1] < self.size

    def region_of(self, square: Square) -> str:
        return self.regions[square[0]][square[1]]

    def near(self, square: Square, steps: Iterable[Square]) -> list[Square]:
        """The squares of the board that lie one of the steps away."""
        row, column = square
        return list(filter(self.has, ((row + down, column + across) for down, across in steps)))

    def groups(self) -> list[Line]:
        """The lines that still need a queen each."""
        names = set("".join(self.regions))
        if self.regions:
            names -= set(map(self.region_of, self.pins))
        free = ("region", sorted(names)), ("column", self.free_columns()), ("row", self.free_rows())
        return [Line(sort, label) for sort, labels in free for label in labels]

    def members(self) -> dict[Line, list[Square]]:
        """The squares of each group."""
        every = list(self.squares())

        def squares_in(line: Line) -> list[Square]:
            if isinstance(label := line.label, str):
                return [square for square in every if self.region_of(square) == label]
            return every[label :: self.size] if line.sort == "column" else every[label * self.size :][: self.size]

        return {line: squares_in(line) for line in self.groups()}

    def attacked_from(self, queen: Square) -> list[Square]:
        if self.regions:
            return [square for square in self.squares() if square != queen and self.shared(queen, square)]
        moves = ((down * far, across * far) for down, across in AROUND + SIDES for far in range(1, self.size))
        return self.near(queen, moves)

    def lines_through(self, square: Square) -> tuple[Line, ...]:
        row, column = square
        straight = Line("row", row), Line("column", column)
        if self.regions:
            return *straight, Line("region", self.regions[row][column])
        return *straight, Line("rising", row + column), Line("falling", row - column)

    def corners_of(self, square: Square) -> list[Square]:
        """The squares that a queen attacks besides those on her lines."""
        return self.near(square, AROUND) if self.regions else []

    def shared(self, first: Square, second: Square) -> str | None:
        """Why queens on two different squares clash, or None if they do not."""
        down, across = abs(first[0] - second[0]), abs(first[1] - second[1])
        if not down or not across:
            return "column" if down else "row"
        if not self.regions:
            return "diagonal" if down == across else None
        if self.region_of(first) == self.region_of(second):
            return "region"
        return "corner" if down == across == 1 else None

    def clashes(self, queens: Iterable[Square]) -> Iterator[Clash]:
        """Every pair of these queens that attack each other. A peaceful board takes linear time."""
        queens = list(queens)
        crowds = [queens] if self.regions else _crowded_lines(queens)
        for crowd in crowds:
            for first, second in combinations(sorted(crowd, key=lambda square: square[::-1]), 2):
                if shared := self.shared(first, second):
                    yield Clash(first, second, shared)

    def pins_can_stand(self) -> bool:
        return not self.pins & self.blocked and not any(self.clashes(self.pins))

    def free_rows(self) -> list[int]:
        return _without(self.size, {row for row, _ in self.pins})

    def free_columns(self) -> list[int]:
        return _without(self.size, {column for _, column in self.pins})

    def completed_by(self, queens: Iterable[Square]) -> Rows:
        """The solution that these queens make together with the pins."""
        rows = [0] * self.size
        for row, column in chain(self.pins, queens):
            rows[column] = row
        return tuple(rows)


def queens_of(rows: Sequence[int]) -> list[Square]:
    return [(row, column) for column, row in enumerate(rows)]


def _crowded_lines(queens: list[Square]) -> Iterator[list[Square]]:
    """The queens of each row, column and diagonal that has several."""
    for down, across in DIRECTIONS:
        lines = [row * down + column * across for row, column in queens]
        crowds: dict[int, list[Square]] = {line: [] for line, many in Counter(lines).items() if many > 1}
        if not crowds:
            continue
        for line, queen in zip(lines, queens, strict=True):
            if line in crowds:
                crowds[line].append(queen)
        yield from crowds.values()


def _without(size: int, taken: set[int]) -> list[int]:
    return list(filterfalse(taken.__contains__, range(size)))
