"""The symbols that a clue is boiled down to, and the ways in which each stretch of its words can be taken."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, TypeVar

from puzzle_explorer.grid.reading.english.axes import Amount, Relation
from puzzle_explorer.grid.reading.english.rules import Item, Rule

T = TypeVar("T")

DOUBTFUL = 1.0
"""A rival reading that costs less than this much more than the chosen one is worth the user's attention."""

FAR_FETCHED = 4.0
"""A reading that costs this much more than the best is not kept."""


class Kind(Enum):
    ITEM = auto()
    NUMBER = auto()
    RELATION = auto()
    BETWEEN = auto()
    TRAIT = auto()
    OPPOSITE_ENDS = auto()
    TOTAL = auto()
    TALLY = auto()
    EVERYONE = auto()
    HEADCOUNT = auto()
    UNLIKE = auto()
    SAME = auto()
    DIFFERENT = auto()
    NOT = auto()
    AND = auto()
    OR = auto()
    EITHER = auto()
    NEITHER = auto()
    NOR = auto()
    ONE_OF = auto()
    SOME_OF = auto()
    TWO_OF = auto()
    OTHER = auto()
    DITTO = auto()
    OR_BOTH = auto()
    IN_ORDER = auto()
    ANY_ORDER = auto()
    FALSE = auto()
    IF = auto()
    ONLY_IF = auto()
    IFF = auto()
    UNLESS = auto()
    THEN = auto()
    STOP = auto()


@dataclass(frozen=True)
class Symbol:
    """A meaningful stretch of a clue.

    `strict` makes an "or" exclusive, has a "neither" say that its two differ, and tells "and" from "but". An `owned`
    relation follows its object, as in "Ann's neighbour". The last three fields tell what the words before the symbol
    do: a comma sets it off, it starts a noun phrase, or it describes the noun before it ("the Dane *who keeps* cats").
    """

    kind: Kind
    item: Item | None = None
    number: Fraction | None = None
    amount: Amount | None = None
    relation: Relation | None = None
    trait: Callable[[Item], Rule] | None = None
    strict: bool = True
    owned: bool = False
    paused: bool = False
    nominal: bool = False
    attached: bool = False


class Pick(NamedTuple):
    """One meaning of a phrase. Picks with the same `question` get the same answer throughout a puzzle."""

    question: str
    phrase: str
    meaning: str


class Option(NamedTuple):
    """One way to take a stretch of words; without a symbol, they are passed over. The lowest cost is likeliest."""

    symbol: Symbol | None
    cost: float = 0
    picks: tuple[Pick, ...] = ()
    doubt: str = ""


class Slot(NamedTuple):
    """The tokens from `start` up to `end`, and the ways to take them."""

    start: int
    end: int
    options: tuple[Option, ...]

    @property
    def symbol(self) -> Symbol | None:
        """What it most likely stands for."""
        return self.options[0].symbol if self.options else None

    @property
    def item(self) -> Item | None:
        return self.symbol.item if self.symbol else None


def costed(weighed: Sequence[tuple[float, T]]) -> list[tuple[float, T]]:
    """The plausible candidates, likeliest first, each with how far its weight falls short of the best."""
    ranked = sorted(weighed, key=lambda pair: -pair[0])
    return [(ranked[0][0] - weight, each) for weight, each in ranked if ranked[0][0] - weight < FAR_FETCHED]
