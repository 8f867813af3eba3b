"""A puzzle as a search sees it: choices to make, each among a few options.

An *option* is a cell that may be filled, and is known by its index in `Space.cells`. Sets of options are bitmasks.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.results import Cell, Fact


class Strategy(Enum):
    PLAIN = "Plain"
    FORWARD = "Forward checking"
    FEWEST = "Fewest options"

    @property
    def looks_ahead(self) -> bool:
        return self is not Strategy.PLAIN


class NothingToSearch(PuzzleError):
    """What is given contradicts itself."""


class Choice(NamedTuple):
    """Options of which exactly one must be taken. `name` stands in a sentence, and `label` beside the tree."""

    name: str
    label: str
    options: int


class Closing(NamedTuple):
    """The options that a clue closes."""

    clue: Constraint
    options: int


class Space(ABC):
    cells: Sequence[Cell]
    choices: Sequence[Choice]
    depth: int
    """The number of options in a solution. So many of `choices` come first, for the strategies that keep an order."""
    piece: str
    """What is placed: "queen"."""
    shows_rivals = False
    """Whether a board crosses out a piece's rivals even where the strategy does not look ahead."""

    # The logic

    @abstractmethod
    def rivals(self, option: int) -> int:
        """The options that the kind's own rules close once this one is taken, itself among them."""

    def closings(self, option: int | None, taken: int) -> Sequence[Closing]:
        """What the clues close as the option joins those `taken`. With None, what they close from the start."""
        return ()

    def accepts(self, taken: int) -> bool:
        """Whether a full set of options meets the clues that `closings` does not look after."""
        return True

    def closed_by(self, option: int | None, taken: int) -> int:
        closed = 0 if option is None else self.rivals(option)
        for closing in self.closings(option, taken):
            closed |= closing.options
        return closed

    def left_out(self) -> Sequence[Fact]:
        """The cross-outs of cells that were never options."""
        return ()

    # The words

    @abstractmethod
    def strategy_words(self, strategy: Strategy) -> str:
        """How the strategy goes about this kind of puzzle."""

    @abstractmethod
    def option_words(self, option: int, choice: int) -> str:
        """As part of a sentence: "a queen in row 5 of column 2"."""

    @abstractmethod
    def option_label(self, option: int, choice: int) -> str:
        """Up to three characters, for a node of the tree."""

    @abstractmethod
    def crossing_words(self, number: int) -> str:
        """That the piece just placed closes so many options, as a sentence without its full stop."""

    @abstractmethod
    def stuck_words(self, choice: int) -> str:
        """As part of a sentence: "column 3 has no safe square left"."""

    @abstractmethod
    def as_json(self, options: Sequence[int]) -> dict[str, Any]:
        """The fields of a step of `explain` that say what is placed."""
