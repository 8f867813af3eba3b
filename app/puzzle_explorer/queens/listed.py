"""The pins and blocks in a puzzle's lists, as facts and constraints.

A large board may list 100,000, and each edit makes a new model. So each is made once, and is shared by the models.
"""

from functools import cached_property, lru_cache

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.vocabulary import cell, formula_of, queen
from puzzle_explorer.queens.wording.naming import square_words
from puzzle_explorer.queens.wording.sentences import given_words

MOST_REMEMBERED = 500_000
"""About as many squares as a file can list."""


@lru_cache(maxsize=MOST_REMEMBERED)
def _stated(square: Square, holds: bool, first: int) -> tuple[Fact, Constraint]:
    fact = Fact(cell(square), holds)
    label = f"the {'pin' if holds else 'block'} on {square_words(fact.cell, first)}"
    term = queen(square) if holds else t.not_(queen(square))
    return fact, Constraint(formula_of(fact), label, term, given_words(fact, first))


class Listed:
    """`facts` and `constraints` are in step, with the pins first."""

    def __init__(self, pins: tuple[Square, ...], blocks: tuple[Square, ...], first: int) -> None:
        stated = [_stated(square, True, first) for square in pins] + [
            _stated(square, False, first) for square in blocks
        ]
        self.facts = tuple(fact for fact, _ in stated)
        self.constraints = tuple(constraint for _, constraint in stated)

    @cached_property
    def pins(self) -> frozenset[Square]:
        return frozenset(fact.cell for fact in self.facts if fact.holds)

    @cached_property
    def blocks(self) -> frozenset[Square]:
        return frozenset(fact.cell for fact in self.facts if not fact.holds)


@lru_cache(maxsize=2)
def listed_as(pins: tuple[Square, ...], blocks: tuple[Square, ...], first: int) -> Listed:
    return Listed(pins, blocks, first)
