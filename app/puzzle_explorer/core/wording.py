"""How one puzzle's rules, facts and cells are put into words."""

from abc import ABC, abstractmethod

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Key
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.language.prose import sentence


class Wording(ABC):
    @abstractmethod
    def rule(self, formula: Formula) -> str:
        """What the rule says, as a sentence."""

    @abstractmethod
    def fact(self, fact: Fact) -> str:
        """The fact as part of a sentence: "the Dane is in house 2"."""

    @abstractmethod
    def cell(self, cell: Cell) -> str:
        """The cell's name, which does not say whether it holds: "the Dane and house 2", "question 3"."""

    def title(self) -> str:
        """What to call the puzzle if it has no title. Empty if nothing comes to mind."""
        return ""

    def variable(self, key: Key) -> str:
        """What one of z3's variables stands for."""
        return self.fact(Fact(key))

    def constraint(self, constraint: Constraint) -> str:
        """The constraint as it is shown: its own text, or else what its rule says."""
        return constraint.text or (self.rule(constraint.formula) if constraint.formula else sentence(constraint.label))
