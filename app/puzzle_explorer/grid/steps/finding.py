"""What the grid's own techniques find out."""

from dataclasses import dataclass

from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.steps.choices import Choice
from puzzle_explorer.grid.steps.comparisons import End


@dataclass(frozen=True, kw_only=True)
class ChoiceFinding(Finding):
    """`how` is "either_or", "all_named", "two_between" or "staggered". `premises` are what the choice rests on."""

    choice: Choice
    premises: tuple[Fact, ...]


@dataclass(frozen=True, kw_only=True)
class GapFinding(Finding):
    """`how` is "chained" or "crowded"."""

    ends: tuple[End, End]
