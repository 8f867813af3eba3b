"""Whether two rules say the same."""

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.grid.model import GridModel


class Judge:
    def __init__(self, grid):
        self.model = GridModel(grid)
        self.solver = solver_for(self.model, Cancel())

    def equivalent(self, first, second):
        a, b = (self.model.parse(rule).term for rule in (first, second))
        return first == second or not any(finish(self.solver.decide([x, t.not_(y)])) for x, y in ((a, b), (b, a)))
