"""The one driver of deduction: it applies a kind's techniques, easiest first, and trims the result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Level, Outcome, Step, Walkthrough
from puzzle_explorer.core.solver.diagnosis import conflict
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.language.prose import capital


def walkthrough(model: AnyModel, cancel: Cancel, view: str = "") -> Stream[Step | Walkthrough]:
    """Each step as it is found, then the trimmed walkthrough. Of a contradiction it shows one minimal conflict."""
    if model.why_no_steps():
        yield Walkthrough((), "unknown")
        return
    status = (yield from verdict(model, cancel)).status
    constraints = (yield from conflict(model, cancel)) if status == "none" else model.active
    reasoner = model.reasoner(constraints, cancel, view)
    reasoner.contradictory = status == "none"
    found: list[Step] = []
    shown: set[Fact] = set()
    # A full sheet is a solution only if the puzzle has one; otherwise a broken rule is still to be pointed out.
    while reasoner.contradictory or not reasoner.is_solved():
        step = yield from reasoner.next_step()
        if not step and reasoner.contradictory:
            step = _bare_contradiction(constraints)
        if not step:
            break
        found.append(step)
        yield with_routine(model, step, shown)
        if step.contradiction:
            break
    outcome: Outcome = "solved" if reasoner.is_solved() else "unknown" if reasoner.gave_up else "open"
    if found and found[-1].contradiction:
        outcome, kept = "contradiction", [*needed_for(model, found[:-1], found[-1].because), found[-1]]
    else:
        kept = needed_for(model, found, reasoner.goals())
    outcome = "unknown" if status == "unknown" and outcome == "open" else outcome
    yield Walkthrough(replayed(model, reasoner.tidy(kept)), outcome, replayed(model, found))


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
    source: dict[Fact, int] = {}
    for index, step in enumerate(steps):
        for fact in step.facts:
            for given in (fact, *model.routine(fact)):
                source.setdefault(given, index)
    kept: set[int] = set()
    wanted = list(goals)
    while wanted:
        origin = source.get(wanted.pop())
        if origin is not None and origin not in kept:
            kept.add(origin)
            wanted += steps[origin].because
    return [steps[index] for index in sorted(kept)]
