"""What the driver asks of a kind's reasoner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.results import Fact, Step

Technique: TypeAlias = Callable[[], Task[Step | None]]
"""Finds a step from the reasoner's state, which it leaves as it is."""


class Reasoner(ABC):
    """What is known so far about one puzzle, and the techniques that find out more."""

    def __init__(self, constraints: Sequence[Constraint], cancel: Cancel) -> None:
        self.constraints, self.cancel = constraints, cancel
        self.contradictory = False
        """Set by the driver when z3 has shown that the constraints cannot hold together."""
        self.gave_up = False
        """Set by a technique that could not tell whether more is forced."""

    @abstractmethod
    def techniques(self) -> Sequence[Technique]:
        """Easiest first. When none finds a step, nothing more is forced."""

    @abstractmethod
    def learn(self, facts: Sequence[Fact]) -> None:
        """Take the facts as known, with their routine cross-outs."""

    @abstractmethod
    def is_solved(self) -> bool: ...

    @abstractmethod
    def goals(self) -> Iterable[Fact]:
        """The known facts that the walkthrough is for, exactly as steps gave them. Other steps are dropped."""

    def can_mark(self, fact: Fact) -> bool:
        """Whether the player's board has a place for the fact. A hint goes on until it reaches one."""
        return True

    def tidy(self, steps: Sequence[Step]) -> Sequence[Step]:
        """A last pass over the trimmed steps, for instance to merge some."""
        return steps

    def next_step(self) -> Task[Step | None]:
        """The easiest step, now learnt."""
        for technique in self.techniques():
            if step := (yield from technique()):
                self.learn(step.facts)
                return step
        return None
