"""Why squares of a region board are out, cause by cause, so that a reader need not replay the steps."""

from collections.abc import Collection, Mapping, Sequence

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import sentence
from puzzle_explorer.queens.board import Board, Line, Square
from puzzle_explorer.queens.wording.naming import Naming


class Causes:
    """`number_of` has the step that gave each earlier fact, and `cited` what the step being told rests on.

    `supposed` has the facts that hold only within the chain that is being told.
    """

    def __init__(
        self, name: Naming, number_of: Mapping[Fact, int], cited: Collection[Fact], supposed: Collection[Fact]
    ) -> None:
        self._name, self._board = name, name.board
        self._cited_queens = [fact.cell for fact in cited if fact.holds]
        self._other_queens = [fact.cell for fact in number_of if fact.holds and fact not in cited]
        self._step_of = {fact.cell: number for fact, number in number_of.items() if not fact.holds}
        self._supposed_out = {fact.cell for fact in cited if not fact.holds and fact in supposed}

    def explains(self, square: Square) -> bool:
        queens = (*self._cited_queens, *self._other_queens)
        is_stated = square in self._step_of or square in self._supposed_out
        return is_stated or any(self._reached(queen, [square]) for queen in queens)

    def words(self, squares: Sequence[Square], lines: Sequence[Line]) -> str:
        """Sentences that account for each of these squares of the lines."""
        by_queen = self._by_queen(self._cited_queens, squares)
        rest = [square for square in squares if not any(square in reached for reached in by_queen.values())]
        by_step: dict[int, list[Square]] = {}
        for square in rest:
            if square in self._step_of:
                by_step.setdefault(self._step_of[square], []).append(square)
        unstated = [square for square in rest if square not in self._step_of]
        supposed = [square for square in unstated if square in self._supposed_out]
        by_queen |= self._by_queen(self._other_queens, [square for square in unstated if square not in supposed])
        clauses = [f"step {number} ruled out {self._name.within(by_step[number], lines)}" for number in sorted(by_step)]
        clauses += [self._attack(queen, reached, lines) for queen, reached in by_queen.items()]
        if supposed:
            clauses.append(f"the supposition rules out {self._name.within(supposed, lines)}")
        clauses[0] = f"in {self._name.lines(lines)}, {clauses[0]}"
        return " ".join(map(sentence, clauses))

    def _reached(self, queen: Square, squares: Sequence[Square]) -> list[Square]:
        return [square for square in squares if square != queen and self._board.shared(queen, square)]

    def _by_queen(self, queens: Sequence[Square], squares: Sequence[Square]) -> dict[Square, list[Square]]:
        """Each square under one queen that reaches it, those that reach most first."""
        found = {}
        for queen in sorted(queens, key=lambda queen: -len(self._reached(queen, squares))):
            if reached := self._reached(queen, squares):
                found[queen] = reached
                squares = [square for square in squares if square not in reached]
        return found

    def _attack(self, queen: Square, reached: Sequence[Square], lines: Sequence[Line]) -> str:
        alike = [square for square in reached if _is_only_alike(self._board, queen, square)]
        attacked = [square for square in reached if square not in alike]
        deeds = [f"attacks {self._name.within(attacked, lines)}"] if attacked else []
        if alike:
            deeds.append(f"shares a region with {self._name.within(alike, lines)}")
        return f"the queen on {self._name.square(queen)} {', and '.join(deeds)}"


def threat_words(name: Naming, queens: Sequence[Square], victims: Sequence[Square]) -> str:
    """What a queen on any of these squares would do to all the victims. Sharing a region is said in so many words."""
    board = name.board
    alike = [victim for victim in victims if any(_is_only_alike(board, queen, victim) for queen in queens)]
    if not alike:
        return "attack both" if len(victims) == 2 else "attack all of those"
    if not all(_is_only_alike(board, queen, victim) for queen in queens for victim in alike):
        return "attack each of those or else share a region with it"
    others = ", and attack the rest" if len(alike) < len(victims) else ""
    return f"share a region with {name.squares(alike)}{others}"


def _is_only_alike(board: Board, queen: Square, square: Square) -> bool:
    """Whether the two clash by their region alone: they are not in line, and do not touch."""
    touch = abs(queen[0] - square[0]) == abs(queen[1] - square[1]) == 1
    return board.shared(queen, square) == "region" and not touch
