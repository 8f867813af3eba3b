"""Rules tested on thousands of solutions at once, so that counts and heat maps stay exact with any clue."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.counting.frontier import Indices
from puzzle_explorer.queens.problem import Problem

NODES_BETWEEN_PAUSES = 500
LARGEST_MACHINE_NUMBER = 2**60


def _remainder(top: Any, bottom: Any) -> Any:
    return top % abs(np.where(bottom == 0, 1, bottom))


def _quotient(top: Any, bottom: Any) -> Any:
    return np.where(bottom == 0, 0, (top - _remainder(top, bottom)) // np.where(bottom == 0, 1, bottom))


_OPERATIONS: Mapping[str, Callable[[Any, Any], Any]] = {
    "and": np.logical_and,
    "named": np.logical_and,
    "or": np.logical_or,
    "eq": operator.eq,
    "le": operator.le,
    "mul": operator.mul,
    "div": _quotient,
    "mod": _remainder,
}


class RuleSieve:
    """Called with the row of each free column's queen, a solution a line, it says which solutions meet the rules."""

    def __init__(self, problem: Problem) -> None:
        self._pins = problem.board.pins
        self._place = {column: place for place, column in enumerate(problem.board.free_columns())}
        self._rules = [t.nodes(rule) for rule in problem.rules]
        fits = all(abs(end) < LARGEST_MACHINE_NUMBER for nodes in self._rules for node in nodes for end in node.span)
        self._whole = np.int64 if fits else object

    def __call__(self, solutions: Indices) -> Task[NDArray[np.bool_]]:
        passing, columns, steps = np.ones(len(solutions), bool), np.ascontiguousarray(solutions.T), 0
        for nodes in self._rules:
            values: dict[Term, Any] = {}
            for node in nodes:
                values[node] = self._value(node, [values[arg] for arg in node.args], columns)
                steps += 1 + len(node.args)
                if steps > NODES_BETWEEN_PAUSES:
                    steps = 0
                    yield None
            passing &= values[nodes[-1]]
        return passing

    def _value(self, node: Term, args: Sequence[Any], columns: Indices) -> Any:
        """The node's value in each solution, as `evaluation.evaluate` has it for one."""
        match node.op:
            case "var":
                row, column = square = node.value
                if column in self._place:
                    return columns[self._place[column]] == row
                return np.full(columns.shape[1], square in self._pins)
            case "const":
                return np.full(1, node.value, bool if node.is_truth else self._whole)
            case "count" | "add":
                return sum(arg.astype(self._whole) for arg in args)
            case "cases":
                return sum(guard.astype(self._whole) * number for guard, number in zip(args, node.value, strict=True))
            case "ite":
                return np.where(*args)
            case "not":
                return ~args[0]
        return reduce(_OPERATIONS[node.op], args)
