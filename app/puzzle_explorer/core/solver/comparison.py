"""Whether two puzzles have the same solutions."""

from dataclasses import dataclass

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Solution
from puzzle_explorer.core.solver.solving import constrained


@dataclass(frozen=True)
class Witness:
    """A solution of `model` alone, which is the first of the two compared if `in_first`."""

    model: AnyModel
    solution: Solution
    in_first: bool


def _only_in(model: AnyModel, other: AnyModel, cancel: Cancel) -> Task[Solution | None]:
    if notice := model.why_no_steps():
        raise PuzzleError(notice)
    rules = model.rules_of(other)
    solver = yield from constrained(model, cancel)
    known = {constraint.rule for constraint in model.active}
    if (yield from solver.decide([t.not_(t.all_of(rule for rule in rules if rule not in known))])):
        return model.read_solution(solver.valuation())
    return None


def compare(first: AnyModel, second: AnyModel, cancel: Cancel) -> Task[Witness | None]:
    """A solution of just one of the two; None if they are proved to have the same solutions."""
    if first.kind != second.kind:
        raise PuzzleError(f"One is a {first.kind} puzzle and the other a {second.kind} puzzle, so they do not compare.")
    for model, other in ((first, second), (second, first)):
        if (solution := (yield from _only_in(model, other, cancel))) is not None:
            return Witness(model, solution, model is first)
    return None
