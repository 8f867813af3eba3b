"""The moves of a search so far, indexed so that one can jump about in them and draw their tree."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from puzzle_explorer.queens.search.backtracking import Action, Move, Node


class Branch(NamedTuple):
    """A node and what had grown from it by some move. It `is_over` once the search has left it for good."""

    node: Node
    nodes: int
    solutions: int
    is_over: bool


class SearchLog:
    """A position is the number of moves made, so 0 is the start."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self._children: dict[int, list[Node]] = defaultdict(list)
        self._entered = {0: 0}
        self._left: dict[int, int] = {}
        self._path: list[Node] = []

    @property
    def is_complete(self) -> bool:
        return bool(self.moves) and self.moves[-1].action is Action.END

    def extend(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.moves.append(move)
            if move.action is Action.PLACE and move.node.parent:
                self._children[move.node.parent.number].append(move.node)
                self._entered[move.node.number] = len(self.moves)
                self._path.append(move.node)
            while self._path and self._path[-1] is not move.node:
                self._left[self._path.pop().number] = len(self.moves)

    def move_at(self, position: int) -> Move | None:
        return self.moves[position - 1] if 0 < position <= len(self.moves) else None

    def entering(self, number: int) -> int:
        """The position at which the node's queen has just been placed."""
        return self._entered[number]

    def leaving(self, number: int) -> int | None:
        """The first position after all that grows from the node."""
        return self._left.get(number)

    def next_of(self, action: Action, position: int) -> int | None:
        later = range(position, len(self.moves))
        return next((index + 1 for index in later if self.moves[index].action is action), None)

    def branches(self, number: int, position: int) -> list[Branch]:
        """The node's children, as they stood at the position."""
        found = []
        for child in self._children.get(number, ()):
            if (entered := self._entered[child.number]) <= position:
                left = self._left.get(child.number, position + 1)
                first, last = self.moves[entered - 1], self.moves[min(left - 1, position) - 1]
                found.append(
                    Branch(child, last.nodes - first.nodes + 1, last.solutions - first.solutions, left <= position)
                )
        return found
