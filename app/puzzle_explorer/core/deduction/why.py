"""Why a cell must hold, why it cannot, or a solution in which it does."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzle_explorer.core.deduction.driver import Deduction, needed_for, replayed
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.play import still_to_use
from puzzle_explorer.core.results import Cell, Fact, Solution, Step
from puzzle_explorer.core.solver.solving import constrained, solver_for


@dataclass(frozen=True)
class Why:
    """Either `fact` is forced, by `steps`, or it is merely possible, as in `solution`."""

    fact: Fact
    steps: tuple[Step, ...] = ()
    solution: Solution | None = None


def standing(model: AnyModel, cell: Cell, cancel: Cancel, marks: Sequence[Fact] = ()) -> Task[Why]:
    """Whether the cell is forced either way, without the steps. For a puzzle that has a solution."""
    solver = yield from constrained(model, cancel)
    solver.require(t.all_of(map(model.fact_term, marks)))
    if (yield from solver.decide()):
        cell = model.meant(cell, model.read_solution(solver.valuation()))
    if not (yield from solver.decide([model.fact_term(Fact(cell))])):
        return Why(Fact(cell, False))
    solution = model.read_solution(solver.valuation())
    is_open = yield from solver.decide([model.fact_term(Fact(cell, False))])
    return Why(Fact(cell), solution=solution if is_open else None)


def steps_behind(
    model: AnyModel, fact: Fact, steps: Sequence[Step], cancel: Cancel, marks: Sequence[Fact] = ()
) -> Task[list[Step] | None]:
    """Those of the steps that the fact depends on; None if they do not reach it."""
    given = [found for step in steps for found in step.facts]
    if any(fact == found or fact in model.routine(found) for found in given):
        return needed_for(model, steps, [fact])
    # The fact was never stated, as when "d is 2" rules out "d is 5": find the earliest facts that imply it.
    solver = solver_for(model, cancel)
    premises = {model.fact_term(found): found for found in reversed(given)}
    denial = [model.fact_term(fact.opposite()), *map(model.fact_term, marks)]
    if (yield from solver.decide([*denial, *premises])):
        return None
    needed = yield from solver.minimal_core(list(premises), denial)
    return needed_for(model, steps, [premises[term] for term in needed])


def why(model: AnyModel, cell: Cell, steps: Sequence[Step], cancel: Cancel) -> Task[Why]:
    """The answer for one cell, given every step of the puzzle's walkthrough."""
    answer = yield from standing(model, cell, cancel)
    if answer.solution is not None:
        return answer
    behind = yield from steps_behind(model, answer.fact, steps, cancel)
    if behind is None:
        behind = yield from steps_to(model, answer.fact, (), cancel, "pairs")
    return Why(answer.fact, replayed(model, behind))


def steps_to(model: AnyModel, fact: Fact, marks: Sequence[Fact], cancel: Cancel, view: str) -> Task[list[Step]]:
    """Deduce from the marks as far as the fact, and keep the steps that it depends on."""
    clues = yield from still_to_use(model, marks, cancel)
    deduction = Deduction(model, clues, cancel, view)
    deduction.reasoner.learn(marks)
    steps: list[Step] = []
    while step := (yield from deduction.next_step()):
        steps.append(step)
        if any(fact == found or fact in model.routine(found) for found in step.facts):
            break
    return (yield from steps_behind(model, fact, steps, cancel, marks)) or []
