"""What the driver asks of a kind's wording of steps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby
from typing import Generic, TypeVar

from puzzle_explorer.core.results import Fact, Step
from puzzle_explorer.language.prose import listed, sentence

F = TypeVar("F")
_SHORTEST_RUN = 4


def steps_words(numbers: Sequence[int]) -> str:
    """'step 2', 'steps 2 and 5', 'steps 1 and 4 to 9', or nothing."""
    parts: list[object] = []
    for _, numbered in groupby(enumerate(numbers), key=lambda entry: entry[1] - entry[0]):
        run = [number for _, number in numbered]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) >= _SHORTEST_RUN else run
    return f"step{'s' if numbers[1:] else ''} {listed(parts)}" if numbers else ""


class Narrator(ABC, Generic[F]):
    """Words a kind's findings. It goes by what a finding cites alone, so a step reads true once others are dropped."""

    @abstractmethod
    def step(self, finding: F) -> Step:
        """The finding as a step that stands by itself."""

    def steps(self, findings: Sequence[F]) -> list[Step]:
        """Findings that are read one after another, so that a later one need not repeat an earlier one."""
        return list(map(self.step, findings))

    @abstractmethod
    def facts(self, facts: Sequence[Fact]) -> str:
        """Several facts as part of a sentence."""

    def settled_by(self, step: Step) -> Sequence[Fact]:
        """Those of the step's facts that a brief solution reports."""
        return [fact for fact in step.facts if fact.holds]

    def as_sentence(self, clause: str) -> str:
        return sentence(clause)

    def the_rest(self, steps: Sequence[Step]) -> Sequence[str]:
        """Ways for a brief solution to sum up closing steps that use no clue, the fullest first."""
        return ["The rest follows by elimination."]

    def answer(self, steps: Sequence[Step]) -> str:
        """What a whole walkthrough says to the question that the puzzle asks. Empty if it asks or settles none."""
        return ""

    def gist(self, step: Step) -> str:
        """For a brief solution, the idea of a step that is not routine, as a clause. Empty if there is none."""
        return ""
