"""Solutions, the verdict, a count and what is forced, for any kind, through z3."""

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.spelling import NO_SPELLING, Spelling, spelling_for
from puzzle_explorer.core.jobs import Cancel, Stopped, Stream, Task, Undecided, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Cell, Count, Fact, Forced, Solution, Status, Verdict

if TYPE_CHECKING:
    from puzzle_explorer.core.solver.gateway import Solver

MAX_COUNTED_ONE_BY_ONE = 2_000
FEW_SOLUTIONS = 8

_STATUS_BY_COUNT: tuple[Status, ...] = ("none", "unique", "multiple")


def solver_for(model: AnyModel, cancel: Cancel, spelling: Spelling = NO_SPELLING) -> "Solver":
    """A solver that knows the ground rules, and no constraint."""
    # z3 is loaded only now, since most grids never need it.
    from puzzle_explorer.core.solver.gateway import Solver

    longest_count = model.longest_count if spelling is NO_SPELLING else inf
    return Solver(model.ground_rules(), model.definition, cancel, longest_count=longest_count, spelling=spelling)


def spelling_of(model: AnyModel, all_hold: bool) -> Task[Spelling]:
    """The spelling for a solver of the active constraints, which may or may not `all_hold`."""
    known = model.found.spellings
    if model.has_numbers and all_hold not in known:
        known[all_hold] = yield from spelling_for([constraint.rule for constraint in model.active], all_hold)
    return known.get(all_hold, NO_SPELLING)


def constrained(model: AnyModel, cancel: Cancel) -> Task["Solver"]:
    """A solver in which every active constraint holds."""
    solver = solver_for(model, cancel, (yield from spelling_of(model, all_hold=True)))
    for constraint in model.active:
        solver.require(constraint.rule)
        yield None
    return solver


def other_than(model: AnyModel, solution: Solution) -> t.Term:
    return t.any_of(model.fact_term(fact.opposite()) for fact in model.solution_facts(solution))


def solutions(model: AnyModel, cancel: Cancel, besides: Sequence[Solution] = ()) -> Stream[Solution]:
    solver = yield from constrained(model, cancel)
    for solution in besides:
        solver.require(other_than(model, solution))
    while (yield from solver.decide()):
        solution = model.read_solution(solver.valuation())
        yield solution
        solver.require(other_than(model, solution))


def verdicts(model: AnyModel, cancel: Cancel) -> Stream[Verdict]:
    """The verdict, after an "unknown" one as soon as there is a first solution. A settled one is remembered."""
    if model.found.verdict is None:
        found: list[Solution] = []
        try:
            for solution in model.solutions(cancel):
                if solution is not None:
                    found.append(solution)
                if len(found) == 2:
                    break
                yield None if solution is None else Verdict("unknown", (solution,))
        except Stopped:
            cancel.check()
            yield Verdict("unknown", tuple(found))
            return
        model.found.verdict = Verdict(_STATUS_BY_COUNT[len(found)], tuple(found))
    yield model.found.verdict


def verdict(model: AnyModel, cancel: Cancel) -> Task[Verdict]:
    return last(verdicts(model, cancel))


def count_one_by_one(found: Stream[Solution], each_stands_for: int = 1) -> Stream[Count]:
    number = 0
    for solution in found:
        number += solution is not None
        yield None if solution is None else Count(number * each_stands_for, exact=False)
        if number >= MAX_COUNTED_ONE_BY_ONE:
            return
    yield Count(number * each_stands_for, exact=True)


def forced(model: AnyModel, cancel: Cancel) -> Stream[Forced]:
    """What is forced among the model's cells, then among its further cells too.

    A fact is forced if it holds in the solutions listed here and in all the rest. Where few are left, listing them
    is quicker than asking z3 about each cell.
    """
    if model.found.forced is None:
        known = yield from verdict(model, cancel)
        if not known.solutions:
            raise Undecided
        listed, has_more = list(known.solutions), known.status != "unique"
        if has_more:
            solver = yield from constrained(model, cancel)
            has_more = yield from _list_more(model, solver, listed)
        facts, further = (_shared(model, listed, cells) for cells in (model.cells(), model.further_cells()))
        if has_more:
            in_the_rest = yield from solver.consequences((), [fact.cell for fact in facts])
            facts = [fact for fact in facts if in_the_rest.get(fact.cell) == fact.holds]
            if further:
                yield Forced(tuple(facts), complete=False)
                further = yield from _forced_among(model, solver, further)
        model.found.forced = Forced((*facts, *further))
    yield model.found.forced


def _list_more(model: AnyModel, solver: "Solver", listed: list[Solution]) -> Task[bool]:
    """Lists a few more solutions, and leaves the solver with the rest. Says whether there is any rest."""
    for solution in listed:
        solver.require(other_than(model, solution))
    while (yield from solver.decide()):
        if len(listed) >= FEW_SOLUTIONS:
            return True
        listed.append(model.read_solution(solver.valuation()))
        solver.require(other_than(model, listed[-1]))
        yield None
    return False


def _shared(model: AnyModel, found: Sequence[Solution], cells: Sequence[Cell]) -> list[Fact]:
    first, *others = map(model.valuation, found)
    facts = [Fact(cell, bool(first(cell))) for cell in cells]
    for valuation in others:
        facts = [fact for fact in facts if valuation(fact.cell) == fact.holds]
    return facts


def _forced_among(model: AnyModel, solver: "Solver", doubted: list[Fact]) -> Task[list[Fact]]:
    """Tries to refute each fact. Each new solution clears many at once."""
    sure = []
    while doubted:
        fact = doubted.pop()
        if (yield from solver.decide([model.fact_term(fact.opposite())])):
            valuation = model.valuation(model.read_solution(solver.valuation()))
            doubted = [other for other in doubted if valuation(other.cell) == other.holds]
        else:
            sure.append(fact)
        yield None
    return sure
