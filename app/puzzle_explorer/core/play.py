"""A player's marks: whether they solve the puzzle, which are wrong, and which clues they use up."""

from collections.abc import Sequence

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula.evaluation import estimate
from puzzle_explorer.core.formula.intervals import YES
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact, Name, Solution
from puzzle_explorer.core.solver.solving import constrained, verdict


def full_sheet(model: AnyModel, marks: Sequence[Fact]) -> Solution | None:
    """The answer that the marks spell out, right or wrong; None while they leave a gap."""
    return model.solution_of([*model.givens(), *marks])


def is_solved(model: AnyModel, marks: Sequence[Fact]) -> bool:
    sheet = full_sheet(model, marks)
    if sheet is None or model.breaches(sheet):
        return False
    return all(model.holds(model.fact_term(mark), sheet) for mark in marks if mark.holds)


def mistakes(model: AnyModel, marks: Sequence[Fact], cancel: Cancel) -> Task[tuple[Fact, ...]]:
    """The marks that fit no solution, given the sound marks before them. For a puzzle that has a solution."""
    known = yield from verdict(model, cancel)
    for solution in known.solutions:
        wrong = tuple(mark for mark in marks if not model.holds(model.fact_term(mark), solution))
        if known.status == "unique" or not wrong:
            return wrong
    solver = yield from constrained(model, cancel)
    found = []
    for mark in marks:
        if (yield from solver.decide([model.fact_term(mark)])):
            solver.require(model.fact_term(mark))
        else:
            found.append(mark)
        yield None
    return tuple(found)


def used_up(model: AnyModel, marks: Sequence[Fact], cancel: Cancel) -> Task[frozenset[Name]]:
    """The constraints that the marks meet on their face.

    Each is held against the marks by itself, with no solving, so the result cannot tell a right mark from a wrong one.
    """
    if not marks or model.why_no_steps():
        return frozenset()
    spans, met = model.spans([*model.givens(), *marks]), set()
    for constraint in model.active:
        if estimate(constraint.rule, spans) == YES:
            met.add(constraint.name)
        yield None
    return frozenset(met)


def still_to_use(model: AnyModel, marks: Sequence[Fact], cancel: Cancel) -> Task[list[Constraint]]:
    """The constraints that a hint may rest on. The others follow from the marks, so nothing is lost."""
    spent = yield from used_up(model, marks, cancel)
    return [constraint for constraint in model.active if constraint.name not in spent]
