"""What the driver asks of a kind's wording of steps."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from puzzle_explorer.core.results import Step

F = TypeVar("F")


class Narrator(ABC, Generic[F]):
    """Words a kind's findings. It goes by what a finding cites alone, so a step reads true once others are dropped."""

    @abstractmethod
    def step(self, finding: F) -> Step: ...
