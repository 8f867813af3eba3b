"""A queens puzzle as a value, and its keys in a file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import msgspec

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.schema import convert
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.queens.board import Board, Square

LARGEST_BOARD = 100_000
LARGEST_WITH_REGIONS = 30


@dataclass(frozen=True, kw_only=True)
class Queens(Puzzle):
    """`regions` has a string a row and a character a square. Without it the rules are the classic ones."""

    kind: ClassVar[str] = "queens"

    size: int = 8
    queens: tuple[Square, ...] = ()
    blocked: tuple[Square, ...] = ()
    regions: tuple[str, ...] = ()
    colours: tuple[tuple[str, str], ...] = ()
    """Regions' names, each with its colour as "#rrggbb"."""


class _Keys(msgspec.Struct):
    size: int
    queens: tuple[tuple[int, int], ...] = ()
    blocked: tuple[tuple[int, int], ...] = ()
    regions: tuple[str, ...] = ()
    colours: dict[str, str] = msgspec.field(default_factory=dict)


def read_queens(table: Mapping[str, Any]) -> Queens:
    keys = convert(table, _Keys)
    pins, blocked = (tuple(dict.fromkeys(squares)) for squares in (keys.queens, keys.blocked))
    return Queens(
        size=keys.size, queens=pins, blocked=blocked, regions=keys.regions, colours=tuple(keys.colours.items())
    )


def write_queens(puzzle: Queens) -> dict[str, Any]:
    parts: dict[str, Any] = {
        "queens": [list(square) for square in puzzle.queens],
        "blocked": [list(square) for square in puzzle.blocked],
        "regions": list(puzzle.regions),
        "colours": dict(puzzle.colours),
    }
    return {"size": puzzle.size, **{key: values for key, values in parts.items() if values}}


def check(puzzle: Queens) -> None:
    """Raises `PuzzleError` unless the size, the squares and the regions fit together."""
    size = puzzle.size
    if size < 0:
        raise PuzzleError(f"The size is {size}, and it must be 0 or more.")
    if size > LARGEST_BOARD:
        raise PuzzleError(f"The size is {size:,}, and the limit is {LARGEST_BOARD:,}.")
    if puzzle.regions:
        check_regions(puzzle.regions, size)
    for name, colour in puzzle.colours:
        if name not in set("".join(puzzle.regions)):
            raise PuzzleError(f"“colours” has “{name}”, which is not one of the regions.")
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
            raise PuzzleError(f"The colour of region {name} is “{colour}”, and it must be written like “#ffb870”.")
    board = Board(size)
    for key, squares in ("queens", puzzle.queens), ("blocked", puzzle.blocked):
        if outside := next((square for square in squares if not board.has(square)), None):
            raise PuzzleError(f"“{key}” has {list(outside)}, which is off the board. {numbering(size)}")


def check_regions(regions: Sequence[str], size: int) -> None:
    if size > LARGEST_WITH_REGIONS:
        raise PuzzleError(f"The size is {size:,}, and with regions the limit is {LARGEST_WITH_REGIONS}.")
    if len(regions) != size:
        raise PuzzleError(f"The regions have {counted(len(regions), 'row')}, and a board of size {size} needs {size}.")
    for number, row in enumerate(regions):
        if len(row) != size:
            raise PuzzleError(f"Row {number} of the regions has {counted(len(row), 'square')}, and it needs {size}.")
    if len(names := sorted(set("".join(regions)))) != size:
        found = f"{counted(len(names), 'region')} ({' '.join(names[:40])})"
        raise PuzzleError(f"The board has {found}, and a board of size {size} needs exactly {size}.")


def numbering(size: int) -> str:
    return f"At size {size}, rows and columns run from 0 to {size - 1}." if size else "The board has no squares."


def plain_title(size: int, has_regions: bool) -> str:
    """The title that says no more than the board does, and so follows it."""
    if has_regions:
        return f"Regions {size} × {size}"
    return capital(f"{number_word(size, zero='no')} queen{'' if size == 1 else 's'}")
