"""A region board as it was seen in a picture or in rows of letters, and the ways to put it right."""

from dataclasses import dataclass, replace

from puzzle_explorer.queens.board import SIDES, Board, Square
from puzzle_explorer.queens.regions import UNPAINTED, Draft, painted, unused_name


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

    @property
    def board(self) -> Board:
        return Board(len(self.regions), regions=self.regions, colours=self.colours)

    def repainted(self, squares: list[Square], name: str) -> "SeenBoard":
        return replace(self, regions=painted(self.regions, squares, name))

    def next_region(self, square: Square) -> str:
        """Where a click sends the square: to the next region beside it, or else to any other."""
        board, own = self.board, self.board.region_of(square)
        beside = {board.region_of(other) for other in board.near(square, SIDES)}
        every = set("".join(self.regions)) - {UNPAINTED}
        if len(every) < board.size:
            beside.add(unused_name(self.regions))
        choices = sorted(beside - {own, UNPAINTED} or every or {own})
        return next((name for name in choices if name > own), choices[0])

    def with_next_mark(self, square: Square) -> "SeenBoard":
        """An empty square gets a cross, a cross becomes a crown, and a crown goes."""
        if square in self.crowns:
            return replace(self, crowns=tuple(other for other in self.crowns if other != square))
        if square in self.crosses:
            crosses = tuple(other for other in self.crosses if other != square)
            return replace(self, crosses=crosses, crowns=(*self.crowns, square))
        return replace(self, crosses=(*self.crosses, square))
