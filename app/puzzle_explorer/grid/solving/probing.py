"""What all of a grid's solutions share, from the few that it takes to show everything that can happen.

Two parties have *met* if they share a row in a solution seen so far. A *doubt* is a pair that has not met, but might.
A *sweep* searches only where some doubt is still open, so it meets each dead end once for all the doubts. That does not
end where clues are few, and there each doubt gets a search of its own, a *probe*.
"""

from collections.abc import Generator, Iterable, Sequence
from itertools import combinations
from random import Random
from typing import TypeAlias

from puzzle_explorer.core.bits import bits, mask_of, union
from puzzle_explorer.core.jobs import Stream
from puzzle_explorer.core.results import Fact, Forced, Solution
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.solving.seating import MOST_NODES, NODES_BETWEEN_PAUSES, Seating, branches

NODES_BEFORE_A_FIRST_REPORT = 200
SPARE_BARREN_BRANCHES = 50
"""A sweep is given up when its branches with nothing new outnumber its dead ends by so many."""

Doubt: TypeAlias = tuple[int, int]
Work: TypeAlias = Generator[Forced | None, None, bool]
"""Pauses and reports, and then whether the work came to its end."""


class Prober:
    """For a grid that has these solutions, one at least."""

    def __init__(self, layout: Layout, seating: Seating, known: Iterable[Solution]) -> None:
        assert seating.start
        self._layout, self._seating, self._start = layout, seating, seating.start
        self._met = [0] * len(layout.items)
        """For each item, the mask of the items that it has met."""
        self._first_row = layout.rows[0]
        self._chance, self._nodes = Random(0), 0
        for solution in known:
            self._note(solution)

    def forced(self) -> Stream[Forced]:
        """Ever more facts. They stop short of being complete if the search is too hard."""
        seating = self._seating
        rows = [seating.party_of[item] for item in self._layout.rows]
        others = [party for party in seating.parties if party not in rows]
        if not (yield from self._settle([(party, row) for party in others for row in rows])):
            return
        for party in others:
            self._start[party] &= self._rows_met(party)
        if self._nodes > NODES_BEFORE_A_FIRST_REPORT:
            yield self._so_far()
        apart = {party: seating.kept_apart(party) for party in others}
        if (yield from self._settle([(a, b) for a, b in combinations(others, 2) if b not in apart[a]])):
            yield Forced(self._facts(self._met))

    def _settle(self, doubts: list[Doubt]) -> Work:
        """Makes each pair meet that can."""
        if (yield from self._sweep(list(self._start), [], doubts, SPARE_BARREN_BRANCHES)):
            return True
        for doubt in sorted(doubts, key=lambda doubt: self._seating.freedom(doubt[0])):
            if not (yield from self._probe(doubt)):
                return False
        return True

    def _probe(self, doubt: Doubt) -> Work:
        first, second = doubt
        for row in bits(self._start[first] & self._start[second]):
            if not self._open([doubt], self._start):
                break
            domains = list(self._start)
            domains[first] = domains[second] = 1 << row
            if not (yield from self._sweep(domains, [first, second], [doubt], MOST_NODES)):
                return False
            if self._start[second] == 1 << row and self._open([doubt], self._start):
                self._start[first] &= ~(1 << row)
                self._seating.propagate(self._start, [first])
        return True

    def _sweep(self, domains: list[int], changed: list[int], doubts: list[Doubt], patience: int) -> Work:
        """Looks within the domains for solutions in which these pairs meet."""
        stack, idle = [(domains, changed, doubts)], 0
        while stack and patience > 0 and idle < MOST_NODES:
            domains, changed, doubts = stack.pop()
            if not (doubts := self._open(doubts, domains)):
                continue
            idle += 1
            yield from self._count_a_node()
            if not self._seating.propagate(domains, changed):
                patience += 1
            elif not (doubts := self._open(doubts, domains)):
                patience -= 1
            elif (party := self._seating.next_to_seat(domains)) is None:
                self._note(self._seating.solution_in(domains))
                idle = 0
            else:
                row = self._fresh_row(party, domains[party])
                stack += [(branch, [party], doubts) for branch in branches(domains, party, row)]
        return not stack

    def _open(self, doubts: list[Doubt], domains: list[int]) -> list[Doubt]:
        met = self._met
        return [(a, b) for a, b in doubts if domains[a] & domains[b] and not met[a] >> b & 1]

    def _count_a_node(self) -> Stream[Forced]:
        self._nodes += 1
        if self._nodes == NODES_BEFORE_A_FIRST_REPORT:
            yield self._so_far()
        elif self._nodes % NODES_BETWEEN_PAUSES == 0:
            yield None

    def _rows_met(self, party: int) -> int:
        return self._met[party] >> self._first_row

    def _fresh_row(self, party: int, rows: int) -> int:
        """One of the rows as a mask, picked so that the solution is unlike those seen."""
        return 1 << self._chance.choice(list(bits(rows & ~self._rows_met(party) or rows)))

    def _note(self, solution: Solution) -> None:
        in_row = [0] * self._layout.size
        for item, row in enumerate(solution):
            in_row[row] |= 1 << item
        for item, row in enumerate(solution):
            self._met[item] |= in_row[row]

    def _so_far(self) -> Forced:
        """What follows from the rows that are left to each item."""
        rows_of = [list(bits(self._start[party])) for party in self._seating.party_of]
        in_row = [mask_of(k for k, rows in enumerate(rows_of) if row in rows) for row in range(self._layout.size)]
        return Forced(self._facts([union(in_row[row] for row in rows) for rows in rows_of]), complete=False)

    def _facts(self, may_meet: Sequence[int]) -> tuple[Fact, ...]:
        """Given the mask of the items that each may share a row with."""
        layout, facts = self._layout, []
        category_masks = [mask_of(layout.items_of(category)) for category in range(len(layout.categories))]
        for cell in (*layout.row_cells, *layout.other_cells):
            first, second = cell
            partners = may_meet[first] & category_masks[second // layout.size]
            if partners == 1 << second:
                facts.append(Fact(cell))
            elif not partners >> second & 1:
                facts.append(Fact(cell, False))
        return tuple(facts)
