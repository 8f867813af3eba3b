"""Whether some clues leave a solution besides the hidden one: by search while that goes well, and else through z3."""

from collections.abc import Sequence

from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Solution
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.core.solver.solving import constrained, other_than
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.solving.demands import demands_of
from puzzle_explorer.grid.solving.seating import NODES_BETWEEN_PAUSES, Seating

MOST_NODES = 400
CHECKS_PER_SOLVER = 300
"""Each clue tried leaves its clauses in the solver, which slows it."""


class Rivals:
    """The model's own clues always count."""

    def __init__(self, model: AnyModel, layout: Layout, solution: Solution, cancel: Cancel) -> None:
        self._model, self._layout, self._solution, self._cancel = model, layout, solution, cancel
        self._solver: Solver
        self._checks = 0

    def survive(self, rules: Sequence[Term]) -> Task[bool]:
        yield None
        demands = yield from demands_of(self._layout, [*(each.rule for each in self._model.active), *rules])
        if demands:
            for nodes, found in enumerate(Seating(self._layout, demands).search(), 1):
                if found and found != self._solution:
                    return True
                if nodes > MOST_NODES:
                    break
                if nodes % NODES_BETWEEN_PAUSES == 0:
                    yield None
            else:
                return False
        return (yield from self._by_z3(rules))

    def _by_z3(self, rules: Sequence[Term]) -> Task[bool]:
        if self._checks % CHECKS_PER_SOLVER == 0:
            self._solver = yield from constrained(self._model, self._cancel)
            self._solver.require(other_than(self._model, self._solution))
        self._checks += 1
        return (yield from self._solver.decide(rules))
