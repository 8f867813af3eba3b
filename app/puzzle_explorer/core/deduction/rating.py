"""A puzzle's difficulty, measured from the hardest technique and the longest chain in its walkthrough."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Level, Step, Walkthrough
from puzzle_explorer.core.tries import tries_removed
from puzzle_explorer.language.prose import counted, listed

LONGEST_MEDIUM_CHAIN = 3
LONGEST_HARD_CHAIN = 6


@dataclass(frozen=True)
class Rating:
    """`fair` is false if a step needs a search that the app cannot spell out."""

    difficulty: str
    reason: str
    fair: bool = True


def rating_of(steps: Sequence[Step]) -> Rating:
    """The rating of a walkthrough that ends in the solution."""
    if any(step.level == Level.LEAP for step in steps):
        return Rating("expert", "One step needs several clues and cases to be weighed at once.", fair=False)
    if chains := [len(step.chain) for step in steps if step.chain]:
        return _by_suppositions(chains)
    if patterns := dict.fromkeys(f"“{step.technique}”" for step in steps if step.level >= Level.PATTERN):
        return Rating("medium", f"It needs no supposition, but it does need {listed(patterns)}.")
    return Rating("easy", "Each step follows directly, with no supposition.")


def _by_suppositions(chains: Sequence[int]) -> Rating:
    longest, which = max(chains), "the longest of" if len(chains) > 1 else "of"
    reason = f"It needs {counted(len(chains), 'supposition')}, {which} {longest} links."
    if longest <= LONGEST_MEDIUM_CHAIN:
        return Rating("medium", reason)
    return Rating("hard" if longest <= LONGEST_HARD_CHAIN else "expert", reason)


def rate(model: AnyModel, cancel: Cancel) -> Task[Rating | None]:
    """The rating, tries left out; None unless there is exactly one solution."""
    result = yield from last(walkthrough(tries_removed(model), cancel))
    return rating_of(result.steps) if isinstance(result, Walkthrough) and result.outcome == "solved" else None
