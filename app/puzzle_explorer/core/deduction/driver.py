"""The one driver of deduction: it applies a kind's techniques, easiest first, and trims the result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.reasoner import Found, Reasoner
from puzzle_explorer.core.results import Fact, Level, Outcome, Status, Step, Walkthrough
from puzzle_explorer.core.solver.diagnosis import conflict
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.language.prose import capital


class Deduction:
    """A kind's reasoner at work on some constraints, with its narrator."""

    def __init__(self, model: AnyModel, constraints: Sequence[Constraint], cancel: Cancel, view: str = "") -> None:
        self.model = model
        self.reasoner = model.reasoner(constraints, cancel, view)
        self._narrator = model.narrator()

    def next_step(self) -> Task[Step | None]:
        """The easiest step, now learnt; None once the puzzle is solved or nothing more is found."""
        finding = yield from self.next_finding()
        return self._narrator.step(finding) if finding else None

    def next_finding(self) -> Task[Found | None]:
        # A full sheet is a solution only if the puzzle has one; otherwise a broken rule is still to be pointed out.
        if self.reasoner.is_solved() and not self.reasoner.contradictory:
            return None
        finding: Found | None = yield from self.reasoner.next_finding()
        return finding

    def leading_to_the_last(self, findings: Sequence[Found]) -> list[Step]:
        """The last finding and those that it depends on, as steps. The others are never put into words."""
        needed = _needed(self.model, [(each.facts, each.grounds) for each in findings], findings[-1].facts)
        return [self._narrator.step(findings[index]) for index in needed]

    def tidied(self, steps: Sequence[Step]) -> list[Step]:
        return self._narrator.steps(self.reasoner.tidy([step.finding for step in steps]))


def walkthrough(model: AnyModel, cancel: Cancel, view: str = "") -> Stream[Step | Walkthrough]:
    """Each step as it is found, then the trimmed walkthrough. Of a contradiction it shows one minimal conflict."""
    if model.why_no_steps():
        yield Walkthrough((), "unknown")
        return
    status = (yield from verdict(model, cancel)).status
    constraints = (yield from conflict(model, cancel)) if status == "none" else model.active
    deduction = Deduction(model, constraints, cancel, view)
    deduction.reasoner.contradictory = status == "none"
    found: list[Step] = []
    shown: set[Fact] = set()
    while step := (yield from deduction.next_step()):
        found.append(step)
        yield with_routine(model, step, shown)
        if step.contradiction:
            kept = deduction.tidied([*needed_for(model, found[:-1], step.because), step])
            yield Walkthrough(replayed(model, kept), "contradiction", replayed(model, found))
            return
    if deduction.reasoner.contradictory:
        yield (step := _bare_contradiction(constraints))
        yield Walkthrough((step,), "contradiction", replayed(model, [*found, step]))
        return
    kept = deduction.tidied(needed_for(model, found, deduction.reasoner.goals()))
    yield Walkthrough(replayed(model, kept), _outcome(deduction.reasoner, status), replayed(model, found))


def _outcome(reasoner: Reasoner[Any], status: Status) -> Outcome:
    if reasoner.is_solved():
        return "solved"
    return "unknown" if reasoner.gave_up or status == "unknown" else "open"


def _bare_contradiction(constraints: Sequence[Constraint]) -> Step:
    text = f"{capital(labels(constraints) or 'the rules')} cannot be met, however the rest is filled in."
    names = tuple(constraint.name for constraint in constraints)
    return Step("Contradiction", text, "Contradiction", clues=names, level=Level.LEAP, contradiction=True)


def with_routine(model: AnyModel, step: Step, shown: set[Fact]) -> Step:
    """The step with those of its routine cross-outs that are not shown yet. Adds all that it says to `shown`."""
    shown.update(step.facts)
    routine = dict.fromkeys(other for fact in step.facts for other in model.routine(fact) if other not in shown)
    shown.update(routine)
    return replace(step, routine=tuple(routine))


def replayed(model: AnyModel, steps: Iterable[Step]) -> tuple[Step, ...]:
    shown: set[Fact] = set()
    return tuple(with_routine(model, step, shown) for step in steps)


def needed_for(model: AnyModel, steps: Sequence[Step], goals: Iterable[Fact]) -> list[Step]:
    """The steps that the goals depend on, in order."""
    return [steps[index] for index in _needed(model, [(step.facts, step.because) for step in steps], goals)]


def _needed(
    model: AnyModel, steps: Sequence[tuple[Sequence[Fact], Sequence[Fact]]], goals: Iterable[Fact]
) -> list[int]:
    """Their places, given each step's facts and its reasons."""
    source: dict[Fact, int] = {}
    for index, (facts, _) in enumerate(steps):
        for fact in facts:
            for given in (fact, *model.routine(fact)):
                source.setdefault(given, index)
    kept: set[int] = set()
    wanted = list(goals)
    while wanted:
        origin = source.get(wanted.pop())
        if origin is not None and origin not in kept:
            kept.add(origin)
            _, reasons = steps[origin]
            wanted += reasons
    return sorted(kept)
