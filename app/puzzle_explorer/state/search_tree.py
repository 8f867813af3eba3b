"""The tree of a search, folded until it fits. The work depends on what is shown, not on how large the tree is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import groupby

from puzzle_explorer.core.search.backtracking import Action
from puzzle_explorer.core.search.log import Branch, SearchLog

MOST_SPOTS = 200
"""More would not be laid out and painted within a frame."""


@dataclass(eq=False, slots=True)
class Spot:
    """A node as it is drawn, or a run of `siblings` folded into one. `nodes` and `solutions` count all below it too.

    Each leaf has a column of its own, and a parent stands midway over its children.
    """

    node: int
    depth: int
    nodes: int
    solutions: int
    siblings: int = 1
    is_on_path: bool = False
    fate: Action | None = None
    column: float = 0
    children: list["Spot"] = field(default_factory=list)

    @property
    def is_folded(self) -> bool:
        return self.nodes > 1 and not self.children


class SearchTree:
    """The tree as it stood at `position`, within `columns` if that can be. The path to `focus` is always open."""

    def __init__(self, log: SearchLog, position: int, focus: int, columns: int) -> None:
        self.log, self._position = log, position
        move = log.move_at(position)
        self._is_overview = move.action is Action.END and not focus
        self.root = Spot(0, 0, move.nodes + 1, move.solutions, is_on_path=True, fate=log.fate(0, position))
        self.path = [self.root]
        self.columns = self._shown = 1
        self._open(self.root)
        for node in log.path(focus):
            spot = next(child for child in self.path[-1].children if child.node == node)
            spot.is_on_path = True
            self.path.append(spot)
            self._open(spot)
        for spot in self.path:
            if self.columns > columns or self._shown > MOST_SPOTS:
                self._fold_runs(spot)
        self._unfold(columns)
        self.spots = list(self._placed())

    def _spot(self, branch: Branch, depth: int) -> Spot:
        fate = self.log.fate(branch.node, self._position) if branch.nodes == 1 else None
        return Spot(branch.node, depth, branch.nodes, branch.solutions, fate=fate)

    def _open(self, spot: Spot, most_columns: float = float("inf")) -> bool:
        branches = self.log.branches(spot.node, self._position)
        columns = self.columns + max(0, len(branches) - 1)
        if columns > max(most_columns, self.columns):
            return False
        spot.children = [self._spot(branch, spot.depth + 1) for branch in branches]
        self.columns, self._shown = columns, self._shown + len(branches)
        return True

    def _fold_runs(self, parent: Spot) -> None:
        """The children on each side of the path become one spot, which stands for the one nearest to the path."""
        children: list[Spot] = []
        for _, alike in groupby(parent.children, key=lambda child: child.is_on_path):
            run = list(alike)
            nearest = run[0] if children else run[-1]
            nodes, solutions = sum(each.nodes for each in run), sum(each.solutions for each in run)
            children.append(Spot(nearest.node, nearest.depth, nodes, solutions, len(run)) if run[1:] else nearest)
        fewer = len(parent.children) - len(children)
        parent.children, self.columns, self._shown = children, self.columns - fewer, self._shown - fewer

    def _urgency(self, spot: Spot) -> tuple[int, ...]:
        """What is nearest to the focus opens first. Once the search is over, solutions do, and then large branches."""
        if self._is_overview:
            return not spot.solutions, -spot.nodes, spot.node
        focus = self.path[-1].node
        return max(spot.node - focus, focus - (spot.node + spot.nodes - 1)), spot.node

    def _unfold(self, columns: int) -> None:
        waiting: list[tuple[tuple[int, ...], Spot]] = []

        def offer(parent: Spot) -> None:
            for child in parent.children:
                if child.is_folded and child.siblings == 1:
                    heappush(waiting, (self._urgency(child), child))

        for spot in self.path:
            offer(spot)
        while waiting and self._shown < MOST_SPOTS:
            _, spot = heappop(waiting)
            if self._open(spot, columns):
                offer(spot)
            elif not self._is_overview:
                return

    def _placed(self) -> Iterator[Spot]:
        """Every spot, children before their parent."""
        leaves = 0
        stack = [(self.root, False)]
        while stack:
            spot, has_placed_children = stack.pop()
            if has_placed_children:
                spot.column = (spot.children[0].column + spot.children[-1].column) / 2
                yield spot
            elif spot.children:
                stack.append((spot, True))
                stack += [(child, False) for child in reversed(spot.children)]
            else:
                spot.column, leaves = leaves, leaves + 1
                yield spot
