"""A search at one of its positions: what is on the board, and the move in words."""

from collections.abc import Iterable

from puzzle_explorer.core.bits import bits, mask_of, union
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.search.backtracking import NO_CHOICE, Action
from puzzle_explorer.core.search.log import SearchLog
from puzzle_explorer.core.search.space import Strategy
from puzzle_explorer.language.prose import capital, counted


class Moment:
    """`options` are those taken, in order. Of those `closed`, the last piece is the first to close `fresh`."""

    def __init__(self, log: SearchLog, position: int) -> None:
        self._log, self._position = log, position
        self.space, self.move = log.space, log.move_at(position)
        self.options = [log.placing(node).option for node in log.path(self.move.node)]
        self._closed_first_by: dict[Constraint, int] = {}
        self.closed = self.fresh = 0
        for number, option in enumerate((None, *self.options)):
            self._close(option, mask_of(self.options[:number]))

    def _close(self, option: int | None, taken: int) -> None:
        before = self.closed
        if option is not None:
            self.closed |= self.space.rivals(option) & ~taken
        for clue, options in self.space.closings(option, taken):
            self._closed_first_by[clue] = self._closed_first_by.get(clue, 0) | (options & ~self.closed)
            self.closed |= options
        self.fresh = self.closed & ~before

    @property
    def stuck(self) -> int:
        """At a dead end, the options of the choice that has none left."""
        is_stuck = self.move.action is Action.FAIL and self.move.choice != NO_CHOICE
        return self.space.choices[self.move.choice].options if is_stuck else 0

    @property
    def crosses_out(self) -> bool:
        """Whether the move places a piece and looks at what that closes."""
        return self.move.action is Action.PLACE and self._log.strategy.looks_ahead

    def crossed_out(self) -> int:
        """The closed options that the strategy has looked at."""
        if self._log.strategy.looks_ahead:
            return self.closed
        rivals = union(map(self.space.rivals, self.options)) if self.space.shows_rivals else 0
        at_hand = 0 if self.move.choice == NO_CHOICE else self.space.choices[self.move.choice].options
        return self.closed & (rivals | at_hand)

    def clues(self) -> list[Constraint]:
        """The clues behind the dead end, or behind what the move crosses out."""
        options = self.fresh if self.crosses_out else self.stuck
        return [clue for clue, closed in self._closed_first_by.items() if closed & options]

    def facts(self, options: Iterable[int], holds: bool) -> list[Fact]:
        return [Fact(self.space.cells[option], holds) for option in options]

    def cross_outs(self, options: int) -> list[Fact]:
        return self.facts(bits(options), holds=False)

    # Words

    def words(self) -> str:
        move, space = self.move, self.space
        if not self._position:
            return space.strategy_words(self._log.strategy)
        match move.action:
            case Action.PLACE:
                return self._placing_words()
            case Action.FAIL if self.stuck:
                return f"Dead end: {space.stuck_words(move.choice)}{self._citing('given')}."
            case Action.FAIL:
                return f"Dead end: every {space.piece} is placed, but they break a clue."
            case Action.SOLVE:
                return f"Every {space.piece} is placed, and no rule is broken. This is solution {move.solutions:,}."
            case Action.BACK:
                before = self._log.move_at(self._position - 1).node
                pieces = counted(len(self._log.path(before)) - len(self.options), space.piece)
                return f"Take back {pieces}: there is another option for {space.choices[move.choice].name}."
        found = counted(move.solutions, "solution") if move.solutions else "no solution"
        return f"Every option has been tried. The search placed {counted(move.nodes, space.piece)}, and found {found}."

    def _placing_words(self) -> str:
        move, space = self.move, self.space
        placed = space.option_words(move.option, move.choice)
        if move.turns == 1:
            words = f"Only one option is left: {placed}."
        else:
            words = f"Guess {move.turn} of {move.turns}: {placed}."
        if self._log.strategy is Strategy.FEWEST and move.turn == 1 < move.turns:
            words = f"{capital(space.choices[move.choice].name)} has the fewest options. {words}"
        if self.crosses_out and self.fresh:
            words += f" {space.crossing_words(self.fresh.bit_count())}{self._citing('using')}."
        return words

    def _citing(self, joint: str) -> str:
        clues = self.clues()
        return f", {joint} {labels(sorted(clues, key=lambda clue: int(clue.name)))}" if clues else ""
