"""Why squares of a region board are out, cause by cause, so that a reader need not replay the steps."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import listed, sentence
from puzzle_explorer.queens.board import Board, Line, Square
from puzzle_explorer.queens.wording.naming import Naming

_WAYS = {"row": "row", "column": "column", "diagonal": "diagonal", "region": "region", "corner": "touch"}


class Causes:
    """`number_of` has the step that gave each earlier fact, and `cited` what the step being told rests on.

    `supposed` has the facts that hold only within the chain that is being told.
    """

    def __init__(
        self, name: Naming, number_of: Mapping[Fact, int], cited: Collection[Fact], supposed: Collection[Fact]
    ) -> None:
        self._name, self._board = name, name.board
        self._queens = list(dict.fromkeys(fact.cell for fact in (*cited, *number_of) if fact.holds))
        self._step_of = {fact.cell: number for fact, number in number_of.items() if not fact.holds}
        self._supposed_out = {fact.cell for fact in cited if not fact.holds and fact in supposed}

    def explains(self, square: Square) -> bool:
        is_stated = square in self._step_of or square in self._supposed_out
        return is_stated or any(self._board.shared(queen, square) for queen in self._queens if queen != square)

    def words(self, squares: Sequence[Square], lines: Sequence[Line]) -> str:
        """Sentences that account for each of these squares of the lines. Whole rows and columns come first."""
        left, clauses = list(squares), []
        for cause in (self._by_full_lines, self._by_touch, self._by_steps, self._by_full_regions, self._by_supposition):
            for clause, gone in cause(tuple(left), lines):
                clauses.append(clause)
                left = [square for square in left if square not in gone]
        return " ".join(map(sentence, [f"look at {self._name.lines(lines)}", *clauses]))

    def _full(self, sort: str, squares: Sequence[Square]) -> dict[Line, list[Square]]:
        """The lines of that sort that have their queens, each with those of the squares that lie in it."""
        taken = {line for queen in self._queens for line in self._board.lines_through(queen) if line.sort == sort}
        inside = {line: [s for s in squares if line in self._board.lines_through(s)] for line in sorted(taken)}
        return {line: gone for line, gone in inside.items() if gone}

    def _by_full_lines(self, squares: Sequence[Square], _: Sequence[Line]) -> Iterator[tuple[str, Sequence[Square]]]:
        """Rows or columns, whichever account for more, and the others for what is left."""
        first, second = sorted(("row", "column"), key=lambda sort: -sum(map(len, self._full(sort, squares).values())))
        full = self._full(first, squares)
        gone = [square for inside in full.values() for square in inside]
        others = self._full(second, [square for square in squares if square not in gone])
        if full:
            comma = "," if others and len(full) + len(others) > 2 else ""
            named = f"{comma} and ".join(self._name.lines(list(each)) for each in (full, others) if each)
            have = "have their queens" if len(full) + len(others) > 1 else "has its queen"
            yield f"{named}{comma} already {have}", gone + [s for each in others.values() for s in each]

    def _by_touch(self, squares: Sequence[Square], lines: Sequence[Line]) -> Iterator[tuple[str, Sequence[Square]]]:
        for queen in self._queens:
            if gone := [square for square in squares if _touch(queen, square)]:
                squares = [square for square in squares if square not in gone]
                yield f"the queen on {self._name.square(queen)} touches {self._at(gone, lines)}", gone

    def _by_steps(self, squares: Sequence[Square], lines: Sequence[Line]) -> Iterator[tuple[str, Sequence[Square]]]:
        for number in sorted({self._step_of[square] for square in squares if square in self._step_of}):
            gone = [square for square in squares if self._step_of.get(square) == number]
            yield f"step {number} ruled out {self._at(gone, lines)}", gone

    def _by_full_regions(
        self, squares: Sequence[Square], lines: Sequence[Line]
    ) -> Iterator[tuple[str, Sequence[Square]]]:
        for region, gone in self._full("region", squares).items():
            yield f"{self._name.line(region)} has its queen, which rules out {self._at(gone, lines)}", gone

    def _by_supposition(
        self, squares: Sequence[Square], lines: Sequence[Line]
    ) -> Iterator[tuple[str, Sequence[Square]]]:
        if squares:
            yield f"the supposition rules out {self._at(squares, lines)}", squares

    def _at(self, squares: Sequence[Square], lines: Sequence[Line]) -> str:
        """'its square in row 3', where the line has just been named, so that it is not read as the whole row."""
        if lines[1:] or lines[0].sort == "region":
            return self._name.squares(squares)
        return f"its square{'s' if squares[1:] else ''} in {self._name.within(squares, lines)}"


def _touch(queen: Square, square: Square) -> bool:
    return max(abs(queen[0] - square[0]), abs(queen[1] - square[1])) == 1


def ways_words(board: Board, queens: Sequence[Square], victims: Sequence[Square]) -> str:
    """'by column or touch': how queens on these squares would rule the victims out."""
    pairs = [(queen, victim) for queen in queens for victim in victims]
    used = {"corner" if board.regions and _touch(*pair) else board.shared(*pair) for pair in pairs}
    return f"by {listed((word for way, word in _WAYS.items() if way in used), 'or')}"


def shared_effects(name: Naming, queens: Sequence[Square], victims: Sequence[Square]) -> list[str]:
    """Why a queen on any one of these squares rules out the victims: first by the lines that they all lie in."""
    board, clauses = name.board, []
    for line in board.lines_through(queens[0]):
        gone = [victim for victim in victims if line in board.lines_through(victim)]
        if gone and line.sort in _WAYS and all(line in board.lines_through(queen) for queen in queens):
            clauses.append(f"she is the queen of {name.line(line)}, which rules out {name.squares(gone)}")
            victims = [victim for victim in victims if victim not in gone]
    if victims:
        clauses.append(f"she rules out {name.squares(victims)}, {ways_words(board, queens, victims)}")
    return clauses
