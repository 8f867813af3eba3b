"""Solutions, the verdict, a count and what is forced, for any kind, through z3."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzle_explorer.core import terms as t
from puzzle_explorer.core.evaluation import Valuation
from puzzle_explorer.core.jobs import Cancel, Stopped, Stream, Task, last
from puzzle_explorer.core.results import Cell, Count, Fact, Forced, Solution, Verdict
from puzzle_explorer.core.solver import Solver

if TYPE_CHECKING:
    from puzzle_explorer.core.model import AnyModel

MAX_COUNTED_ONE_BY_ONE = 2_000


def constrained(model: "AnyModel", cancel: Cancel) -> Task[Solver]:
    """A solver in which every active constraint holds."""
    solver = model.solver(cancel)
    for constraint in model.active:
        solver.require(constraint.rule)
        yield None
    return solver


def other_than(model: "AnyModel", solution: Solution) -> t.Term:
    return t.any_of(model.fact_term(fact.opposite()) for fact in model.solution_facts(solution))


def solutions(model: "AnyModel", cancel: Cancel) -> Stream[Solution]:
    solver = yield from constrained(model, cancel)
    while (yield from solver.decide()):
        solution = model.read_solution(solver.valuation())
        yield solution
        solver.require(other_than(model, solution))


def verdicts(model: "AnyModel", cancel: Cancel) -> Stream[Verdict]:
    """The verdict, after an "unknown" one as soon as there is a first solution. A settled one is remembered."""
    if "verdict" not in model.memo:
        found: list[Solution] = []
        try:
            for solution in model.solutions(cancel):
                found += [] if solution is None else [solution]
                if len(found) == 2:
                    break
                yield None if solution is None else Verdict("unknown", (solution,))
        except Stopped:
            cancel.check()
            yield Verdict("unknown", tuple(found))
            return
        model.memo["verdict"] = Verdict("multiple" if len(found) > 1 else "unique" if found else "none", tuple(found))
    yield model.memo["verdict"]


def verdict(model: "AnyModel", cancel: Cancel) -> Task[Verdict]:
    return last(verdicts(model, cancel))


def count_one_by_one(found: Stream[Solution], each_stands_for: int = 1) -> Stream[Count]:
    number = 0
    for solution in found:
        number += solution is not None
        yield None if solution is None else Count(number * each_stands_for, exact=False)
        if number >= MAX_COUNTED_ONE_BY_ONE:
            return
    yield Count(number * each_stands_for, exact=True)


def forced(model: "AnyModel", cancel: Cancel) -> Stream[Forced]:
    """What is forced among the model's cells, then among its further cells too."""
    if "forced" not in model.memo:
        known = yield from verdict(model, cancel)
        further = model.further_cells()
        if known.status == "unique":
            valuation = model.valuation(known.solutions[0])
            facts = [Fact(cell, bool(valuation(cell))) for cell in (*model.cells(), *further)]
        else:
            solver = yield from constrained(model, cancel)
            facts = [Fact(*pair) for pair in (yield from solver.consequences((), model.cells())).items()]
            if further:
                yield Forced(tuple(facts), complete=False)
                facts += yield from _forced_among(model, solver, further)
        model.memo["forced"] = Forced(tuple(facts))
    yield model.memo["forced"]


def _forced_among(model: "AnyModel", solver: Solver, cells: Sequence[Cell]) -> Task[list[Fact]]:
    """Tries to refute each cell's value in one solution. Each new solution clears many cells at once."""

    def solution_values() -> Valuation:
        return model.valuation(model.read_solution(solver.valuation()))

    yield from solver.decide()
    valuation = solution_values()
    doubted, sure = [Fact(cell, bool(valuation(cell))) for cell in cells], []
    while doubted:
        fact = doubted.pop()
        if (yield from solver.decide([model.fact_term(fact.opposite())])):
            valuation = solution_values()
            doubted = [other for other in doubted if valuation(other.cell) == other.holds]
        else:
            sure.append(fact)
        yield None
    return sure
