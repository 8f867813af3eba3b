"""What engines report. All of it is immutable, so it can cross threads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple, TypeAlias

from puzzle_explorer.core.formula.terms import Key

Cell: TypeAlias = Key
"""Something that is true or false of a solution. Shared code only compares cells, and never looks inside one.

Each kind names its own: a grid's `Pair`, a board's `Queen`, a quiz's `Claim`.
"""

Name: TypeAlias = int | str
"""A constraint as JSON names it: a clue's number, a question's id, or the formula of a pin or block."""

Solution: TypeAlias = tuple[Any, ...]
"""Each kind has its own shape for it, which only its `Model` reads."""

Status: TypeAlias = Literal["none", "unique", "multiple", "unknown"]
Outcome: TypeAlias = Literal["solved", "open", "contradiction", "unknown"]


class Fact(NamedTuple):
    cell: Cell
    holds: bool = True

    def opposite(self) -> "Fact":
        return Fact(self.cell, not self.holds)


@dataclass(frozen=True)
class Verdict:
    """`solutions` has the first two, as far as they are known."""

    status: Status
    solutions: tuple[Solution, ...] = ()


@dataclass(frozen=True)
class Count:
    """`number` is proved: the count if `exact`, else a lower bound. `estimate` is a guess, to be labelled so.

    `progress` runs from 0 to 1 where it is known. `extra` has the kind's further JSON fields.
    """

    number: int
    exact: bool
    estimate: float | None = None
    progress: float | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Forced:
    """Facts that hold in every solution. Until `complete`, there may be more."""

    facts: tuple[Fact, ...]
    complete: bool = True


class Level(IntEnum):
    """How hard a technique is for a person."""

    BASIC = 0
    PATTERN = 1
    ADVANCED = 2
    SUPPOSITION = 3
    LEAP = 4


@dataclass(frozen=True)
class Step:
    """One piece of reasoning: `facts` follow from the kind's own rules, `clues` and `because`.

    `because` repeats facts exactly as earlier steps gave them. `routine` has the cross-outs that `facts` cause.
    A supposition has a `chain`, whose links are steps too: the first supposes, and the last is a `contradiction`.
    `where` names the part of the board that the step is about, as in "row 3", and `area` has its cells.
    `focus` has the cells to look at.
    `idea` says in plain words what the technique is. `difficulty` overrides the one that `level` and `chain` give.
    `tries_answers` if it says "say…" and follows that up within its own text, which is no supposition with a chain.
    `finding` is what the kind's narrator made the step from.
    """

    technique: str
    text: str
    summary: str
    facts: tuple[Fact, ...] = ()
    because: tuple[Fact, ...] = ()
    clues: tuple[Name, ...] = ()
    routine: tuple[Fact, ...] = ()
    chain: tuple["Step", ...] = ()
    level: Level = Level.BASIC
    contradiction: bool = False
    where: str = ""
    area: tuple[Cell, ...] = ()
    idea: str = ""
    difficulty: str = ""
    focus: tuple[Cell, ...] = ()
    tries_answers: bool = False
    finding: Any = field(default=None, compare=False, repr=False)

    @property
    def adds(self) -> tuple[Fact, ...]:
        return self.facts + self.routine


@dataclass(frozen=True)
class Walkthrough:
    """The steps that the end needs. `every_step` also has those that were dropped."""

    steps: tuple[Step, ...]
    outcome: Outcome
    every_step: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Report:
    """What another method of `explain` found: its steps as JSON objects, each with a `text`."""

    steps: tuple[Mapping[str, Any], ...]
    outcome: Outcome


DIFFICULTIES = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True)
class GeneratorRequest:
    """What a generator is asked for. An empty `theme` or `forms` leaves the choice to the seed."""

    size: int
    difficulty: str = "medium"
    seed: int = 0
    categories: int = 4
    theme: str = ""
    forms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Progress:
    text: str
    fraction: float | None = None
