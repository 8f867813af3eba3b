"""A puzzle's difficulty, which is that of the hardest technique in its walkthrough."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import DIFFICULTIES, Level, Step, Walkthrough
from puzzle_explorer.core.tries import tries_removed
from puzzle_explorer.language.prose import capital, counted, listed

LONGEST_MEDIUM_CHAIN = 3
LONGEST_HARD_CHAIN = 6

_SUPPOSING = "trying a guess until it breaks a rule"
_BY_LEVEL = {Level.BASIC: "easy", Level.PATTERN: "medium", Level.ADVANCED: "hard", Level.LEAP: "expert"}


@dataclass(frozen=True)
class Rating:
    """`need` is the hardest thing that the puzzle needs, in a few words.

    `fair` is false if a step needs a search that the app cannot spell out.
    """

    difficulty: str
    need: str
    reason: str
    fair: bool = True

    @property
    def headline(self) -> str:
        return f"{capital(self.difficulty)}. It needs {self.need}."

    @property
    def in_full(self) -> str:
        return f"{capital(self.difficulty)}. {self.reason}"


def difficulty_of(step: Step) -> str:
    if step.difficulty or step.level in _BY_LEVEL:
        return step.difficulty or _BY_LEVEL[step.level]
    if len(step.chain) <= LONGEST_MEDIUM_CHAIN:
        return "medium"
    return "hard" if len(step.chain) <= LONGEST_HARD_CHAIN else "expert"


def rating_of(steps: Sequence[Step]) -> Rating:
    """The rating of a walkthrough that ends in the solution."""
    if any(step.level == Level.LEAP for step in steps):
        reason = "One step needs several clues and cases to be weighed at once."
        return Rating("expert", "a search through many cases", reason, fair=False)
    difficulty = max(map(difficulty_of, steps), key=DIFFICULTIES.index, default="easy")
    patterns = sorted((step for step in steps if step.level and not step.chain), key=lambda step: -step.level)
    if chains := [len(step.chain) for step in steps if step.chain]:
        which = "the longest of" if len(chains) > 1 else "of"
        need = counted(len(chains), "supposition")
        also = f" It also needs {_names(patterns)}." if patterns else ""
        return Rating(difficulty, need, f"It needs {need} ({_SUPPOSING}), {which} {max(chains)} links.{also}")
    if not patterns:
        return Rating(difficulty, "direct steps only", "Each step follows directly, with no supposition.")
    hardest = patterns[0]
    idea = f" “{hardest.technique}”: {hardest.idea}." if hardest.idea else ""
    without = "no long supposition" if any(step.tries_answers for step in steps) else "no supposition"
    need = f"“{hardest.technique}”, but {without}"
    return Rating(difficulty, need, f"It needs {_names(patterns)}, but {without}.{idea}")


def _names(steps: Sequence[Step]) -> str:
    return listed(dict.fromkeys(f"“{step.technique}”" for step in steps))


def rate(model: AnyModel, cancel: Cancel) -> Task[Rating | None]:
    """The rating, tries left out; None unless there is exactly one solution."""
    result = yield from last(walkthrough(tries_removed(model), cancel))
    return rating_of(result.steps) if isinstance(result, Walkthrough) and result.outcome == "solved" else None
