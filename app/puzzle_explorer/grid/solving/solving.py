"""A grid's solutions and what they all share: by search while that goes well, and else through z3."""

from collections.abc import Iterable, Iterator
from itertools import chain

from puzzle_explorer.core.bits import bits, first_bits
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact, Forced, Solution
from puzzle_explorer.core.solver import solving as by_z3
from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.grid.solving.demands import demands_of
from puzzle_explorer.grid.solving.seating import Seating

MOST_NODES = 3_000
"""With no result after so many, z3 is likely to be quicker, since it learns from its dead ends."""
NODES_BETWEEN_PAUSES = 40
MOST_EXCLUDED_IN_Z3 = 500
FEW_SOLUTIONS = 8


class _TooHard(Exception):
    pass


def _seating(model: AnyModel, layout: Layout) -> Task[Seating | None]:
    demands = yield from demands_of(layout, [constraint.rule for constraint in model.active])
    return Seating(layout, demands) if demands else None


def solutions(model: AnyModel, layout: Layout, cancel: Cancel) -> Stream[Solution]:
    seating = yield from _seating(model, layout)
    given: list[Solution] = []
    if seating:
        idle = 0
        for solution in seating.search():
            idle = idle + 1 if solution is None else 0
            z3_could_take_over = len(given) < MOST_EXCLUDED_IN_Z3
            if solution and z3_could_take_over:
                given.append(solution)
            if idle % NODES_BETWEEN_PAUSES == 0:
                yield solution
            if idle > MOST_NODES and z3_could_take_over:
                break
        else:
            return
    yield from by_z3.solutions(model, cancel, besides=given)


def forced(model: AnyModel, layout: Layout, cancel: Cancel) -> Stream[Forced]:
    """Ever more of what holds in every solution."""
    if model.found.forced is None and (yield from by_z3.verdict(model, cancel)).status == "multiple":
        seating = yield from _seating(model, layout)
        try:
            if seating:
                model.found.forced = yield from _Prober(layout, seating).forced()
        except _TooHard:
            pass
    yield from by_z3.forced(model, cancel)


class _Prober:
    """Takes what the first solutions share, and looks for a solution against each such fact."""

    def __init__(self, layout: Layout, seating: Seating) -> None:
        self._layout, self._seating, self._nodes = layout, seating, 0

    def forced(self) -> Task[Forced]:
        found = yield from self._first(FEW_SOLUTIONS, self._seating.search())
        cells = (*self._layout.row_cells, *self._layout.other_cells)
        shared = {cell: found[0][cell.first] == found[0][cell.second] for cell in cells}
        for solution in found[1:]:
            shared = _upheld(shared, solution)
        if len(found) == FEW_SOLUTIONS:
            for cell in cells:
                if cell in shared:
                    for solution in (yield from self._first(1, self._against(cell, shared[cell]))):
                        shared = _upheld(shared, solution)
        return Forced(tuple(Fact(cell, holds) for cell, holds in shared.items()))

    def _against(self, cell: Pair, holds: bool) -> Iterator[Solution | None]:
        """The solutions in which the cell does not have this truth, for each row of its first item in turn."""
        seating, every_row = self._seating, first_bits(self._layout.size)
        assert seating.start
        first, second = (seating.start[seating.party_of[item]] for item in cell)
        rows = [1 << row for row in bits(first if holds else first & second)]
        searches = (
            seating.search([(cell.first, row), (cell.second, every_row ^ row if holds else row)]) for row in rows
        )
        return chain.from_iterable(searches)

    def _first(self, most: int, search: Iterable[Solution | None]) -> Task[list[Solution]]:
        found = []
        for solution in search:
            self._nodes += 1
            if self._nodes > MOST_NODES:
                raise _TooHard
            if self._nodes % NODES_BETWEEN_PAUSES == 0:
                yield None
            if solution:
                found.append(solution)
            if len(found) == most:
                break
        return found


def _upheld(facts: dict[Pair, bool], solution: Solution) -> dict[Pair, bool]:
    return {cell: holds for cell, holds in facts.items() if (solution[cell.first] == solution[cell.second]) == holds}
