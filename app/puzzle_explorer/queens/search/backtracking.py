"""Backtracking told move by move, for people to watch. A node of its tree is one queen placed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import count

from puzzle_explorer.core.bits import bits, has_bit
from puzzle_explorer.core.jobs import Stream
from puzzle_explorer.queens.board import Line, Rows, Square
from puzzle_explorer.queens.cover import Cover

NODES_BETWEEN_REPORTS = 100


class Strategy(Enum):
    PLAIN = "Plain backtracking"
    FORWARD = "Forward checking"
    FEWEST = "Fewest options first"


class Action(Enum):
    PLACE = "Place"
    FAIL = "Dead end"
    SOLVE = "Solution"
    BACK = "Back up"
    END = "Finished"


@dataclass(frozen=True, eq=False, slots=True)
class Node:
    """A board in the tree. Its queen is option `option` of `options` for `line`; the root has only the pins."""

    cover: Cover
    still_open: int
    number: int = 0
    parent: "Node | None" = None
    queen: Square = (-1, -1)
    line: Line | None = None
    option: int = 0
    options: int = 0

    def path(self) -> list["Node"]:
        """The nodes from the first queen placed down to this one."""
        return [*self.parent.path(), self] if self.parent else []

    def queens(self) -> list[Square]:
        return [node.queen for node in self.path()]

    def closed(self) -> list[Square]:
        """The squares, open at the start, that the queens so far attack."""
        return self._empty(self.cover.everything & ~self.still_open)

    def pruned(self) -> list[Square]:
        """The squares that this node's queen is the first to attack."""
        return self._empty(self.parent.still_open & ~self.still_open) if self.parent else []

    def _empty(self, mask: int) -> list[Square]:
        return self.cover.squares_of(mask & ~self.cover.mask_of(self.queens()))


@dataclass(frozen=True, slots=True)
class Move:
    """What happens, and the board after it. A dead end names the `line` with no square left, unless a clue fails."""

    action: Action
    node: Node
    nodes: int
    solutions: int
    line: Line | None = None


@dataclass(frozen=True)
class Effort:
    """The nodes that a strategy has needed: to its first solution, if it has met one, and so far."""

    strategy: Strategy
    to_first: int | None
    nodes: int
    finished: bool


def search(cover: Cover, strategy: Strategy, allows: Callable[[Rows], bool]) -> Iterator[Move]:
    """Every move of a complete search. `allows` judges the finished placements."""
    numbers, nodes, solutions = count(1), 0, 0

    def visit(node: Node, groups: list[tuple[Line, int]]) -> Iterator[Move]:
        nonlocal nodes, solutions
        if not groups:
            solved = allows(cover.board.completed_by(node.queens()))
            solutions += solved
            yield Move(Action.SOLVE if solved else Action.FAIL, node, nodes, solutions)
            return
        line, options = _next_line(strategy, groups, node.still_open)
        if not options:
            yield Move(Action.FAIL, node, nodes, solutions, line)
        for option, position in enumerate(bits(options), 1):
            if option > 1:
                yield Move(Action.BACK, node, nodes, solutions, line)
            nodes, still_open = next(numbers), node.still_open & ~cover.attacked(position)
            child = Node(cover, still_open, nodes, node, cover.squares[position], line, option, options.bit_count())
            yield Move(Action.PLACE, child, nodes, solutions, line)
            yield from visit(child, [(other, squares) for other, squares in groups if not has_bit(squares, position)])

    root = Node(cover, cover.everything)
    watched = [group for group in cover.groups.items() if strategy is Strategy.FEWEST or group[0].sort == "column"]
    yield from visit(root, watched)
    yield Move(Action.END, root, nodes, solutions)


def _next_line(strategy: Strategy, groups: list[tuple[Line, int]], still_open: int) -> tuple[Line, int]:
    """The line to fill next, and its open squares. Looking ahead means picking an empty line at once."""
    if strategy is Strategy.FEWEST:
        line, squares = min(groups, key=lambda group: (group[1] & still_open).bit_count())
    elif strategy is Strategy.FORWARD:
        line, squares = next((group for group in groups if not group[1] & still_open), groups[0])
    else:
        line, squares = groups[0]
    return line, squares & still_open


def efforts(cover: Cover, allows: Callable[[Rows], bool], most_nodes: int) -> Stream[Effort]:
    """The three strategies run side by side, each reporting until it ends or passes `most_nodes`."""
    running = [_effort(cover, strategy, allows, most_nodes) for strategy in Strategy]
    while running:
        reports = [next(run, None) for run in running]
        running = [run for run, report in zip(running, reports, strict=True) if report]
        yield from reports


def _effort(cover: Cover, strategy: Strategy, allows: Callable[[Rows], bool], most_nodes: int) -> Iterator[Effort]:
    to_first = None
    for move in search(cover, strategy, allows):
        if move.action is Action.SOLVE and to_first is None:
            to_first = move.nodes
        if move.action is Action.END or (move.action is Action.PLACE and not move.nodes % NODES_BETWEEN_REPORTS):
            yield Effort(strategy, to_first, move.nodes, move.action is Action.END)
            if move.nodes >= most_nodes:
                return
