"""What the driver asks of a kind's reasoner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Protocol, TypeAlias, TypeVar

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.results import Fact


class Found(Protocol):
    """A finding: a step before it is put into words. Each kind of reasoner has its own record for it."""

    @property
    def facts(self) -> tuple[Fact, ...]: ...

    @property
    def grounds(self) -> tuple[Fact, ...]:
        """Every earlier fact that it uses."""


F = TypeVar("F", bound=Found)

Technique: TypeAlias = Callable[[], Task[F | None]]
"""Finds something from the reasoner's state, which it leaves as it is."""


class Reasoner(ABC, Generic[F]):
    """What is known so far about one puzzle, and the techniques that find out more."""

    def __init__(self, constraints: Sequence[Constraint], cancel: Cancel) -> None:
        self.constraints, self.cancel = constraints, cancel
        self.contradictory = False
        """Set by the driver when z3 has shown that the constraints cannot hold together."""
        self.gave_up = False
        """Set by a technique that could not tell whether more is forced."""

    @abstractmethod
    def techniques(self) -> Sequence[Technique[F]]:
        """Easiest first. When none finds anything, nothing more is forced."""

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

    def tidy(self, findings: Sequence[F]) -> Sequence[F]:
        """A last pass over the findings that the end needs, for instance to merge some."""
        return findings

    def next_finding(self) -> Task[F | None]:
        """The easiest finding, now learnt."""
        for technique in self.techniques():
            if finding := (yield from technique()):
                self.learn(finding.facts)
                return finding
        return None
