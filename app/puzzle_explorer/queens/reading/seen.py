"""A region board as it was seen in a picture or in rows of letters, before it is a puzzle."""

from dataclasses import dataclass

from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.reading.regions import Draft


@dataclass(frozen=True)
class SeenBoard:
    regions: Draft
    colours: tuple[tuple[str, str], ...] = ()
    """Each region's name, with its colour as "#rrggbb"."""
    crowns: tuple[Square, ...] = ()
    crosses: tuple[Square, ...] = ()
    has_other_signs: bool = False
    is_clear: bool = True
    picture: bytes = b""
    """The board alone, straightened, as a PNG file."""
