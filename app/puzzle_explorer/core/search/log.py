"""The moves of a search so far, indexed so that one can jump about in them and draw their tree."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from puzzle_explorer.core.search.backtracking import Action, Move
from puzzle_explorer.core.search.space import Space, Strategy

START = Move(Action.BACK, node=0, nodes=0, solutions=0)
_NOT_YET = 2**31 - 1


class Branch(NamedTuple):
    """A node, with the `nodes` and `solutions` in all that had grown from it by some position, itself included."""

    node: int
    nodes: int
    solutions: int


class Effort(NamedTuple):
    """The nodes that a strategy has needed: to its first solution, if it has met one, and so far."""

    to_first: int | None
    nodes: int
    is_finished: bool


class SearchLog:
    """A position is the number of moves made, so 0 is the start.

    It keeps arrays of numbers, since the collector would stall the window on half a million objects.
    """

    def __init__(self, space: Space, strategy: Strategy) -> None:
        self.space, self.strategy = space, strategy
        self._fields = [array("i", [value]) for value in START]
        self._actions, _, self._nodes, self._solutions, *_ = self._fields
        self._positions = {action: array("i") for action in Action}
        self._parents, self._entered, self._left = array("i", [0]), array("i", [0]), array("i", [_NOT_YET])
        self._path = [0]

    @property
    def end(self) -> int:
        """The last position."""
        return len(self._actions) - 1

    @property
    def is_complete(self) -> bool:
        return self._actions[-1] == Action.END

    def extend(self, moves: Iterable[Move]) -> None:
        batch = list(moves)
        for position, move in enumerate(batch, self.end + 1):
            self._positions[move.action].append(position)
            if move.action is Action.PLACE:
                self._parents.append(self._path[-1])
                self._entered.append(position)
                self._left.append(_NOT_YET)
                self._path.append(move.node)
            while self._path[-1] != move.node:
                self._left[self._path.pop()] = position
        for field, values in zip(self._fields, zip(*batch, strict=True), strict=False):
            field.extend(values)

    def effort(self) -> Effort:
        first = self.next_of(Action.SOLVE, 0)
        return Effort(None if first is None else self._nodes[first], self._nodes[-1], self.is_complete)

    # Moves

    def move_at(self, position: int) -> Move:
        action, *others = (field[position] for field in self._fields)
        return Move(Action(action), *others)

    def next_of(self, action: Action, position: int) -> int | None:
        positions = self._positions[action]
        index = bisect_right(positions, position)
        return positions[index] if index < len(positions) else None

    def last_of(self, action: Action) -> int | None:
        return self._positions[action][-1] if self._positions[action] else None

    def count_of(self, action: Action, position: int) -> int:
        """How many such moves are made by the position."""
        return bisect_right(self._positions[action], position)

    def after_nodes(self, nodes: int) -> int:
        """The position when so many nodes are placed, and the last is judged. It is the end once there are no more."""
        return self.end if nodes >= self._nodes[-1] else self.showing(nodes)

    # The tree

    def showing(self, node: int) -> int:
        """The position at which the node's piece has just been placed or, if that ends its branch, judged."""
        return self._entered[node] + bool(self.fate(node, self.end))

    def leaving(self, node: int) -> int | None:
        """The first position after all that grows from the node."""
        return None if self._left[node] == _NOT_YET else self._left[node]

    def placing(self, node: int) -> Move:
        return self.move_at(self._entered[node])

    def parent(self, node: int) -> int:
        return self._parents[node]

    def path(self, node: int) -> list[int]:
        """The nodes from the first piece placed down to this one."""
        upwards = []
        while node:
            upwards.append(node)
            node = self._parents[node]
        return upwards[::-1]

    def fate(self, node: int, position: int) -> Action | None:
        """`FAIL` or `SOLVE`, if by the position the node has turned out a dead end or a solution."""
        judged = self._entered[node] + 1
        if judged <= position and self._actions[judged] in (Action.FAIL, Action.SOLVE):
            return Action(self._actions[judged])
        return None

    def branches(self, node: int, position: int) -> list[Branch]:
        """The node's children, as they stood at the position."""
        found, child, latest = [], node + 1, self._nodes[position]
        while child <= latest and self._parents[child] == node:
            first, last = self._entered[child], min(self._left[child] - 1, position)
            found.append(Branch(child, self._nodes[last] - child + 1, self._solutions[last] - self._solutions[first]))
            child = self._nodes[last] + 1
        return found
