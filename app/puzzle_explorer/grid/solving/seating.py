"""Depth-first search for the row of each item, with propagation at each node.

Items that must share a row are one *party*, named by one of them. A party's *domain* is the mask of its possible rows.
The search branches on the party with the fewest rows for its share of the dead ends so far (dom/wdeg).
"""

from collections.abc import Iterator, Sequence

from puzzle_explorer.core.bits import first_bits, highest_bit
from puzzle_explorer.core.results import Solution
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.solving.demands import Demands, Partners, Table

MOST_NODES = 3_000
"""With no result after so many, z3 is likely to be quicker, since it learns from its dead ends."""
NODES_BETWEEN_PAUSES = 20
BLAME_FOR_AN_EMPTY_ROW = 0.3
"""For each open party of the category. A dead end between two parties blames each with 1."""


class _DeadEnd(Exception):
    pass


class Seating:
    def __init__(self, layout: Layout, demands: Demands) -> None:
        self.party_of = party_of = _parties(len(layout.items), demands.together)
        self.parties = sorted(set(party_of))
        self._every_row = first_bits(layout.size)
        self._categories = [party_of[start : start + layout.size] for start in layout.items[:: layout.size]]
        self._categories_of: list[list[int]] = [[] for _ in party_of]
        self._rivals: list[list[int]] = [[] for _ in party_of]
        self._arcs: list[list[tuple[int, Partners]]] = [[] for _ in party_of]
        self._tables: list[list[Table]] = [[] for _ in party_of]
        for number, parties in enumerate(self._categories):
            for place, party in enumerate(parties):
                self._categories_of[party].append(number)
                self._rivals[party] += parties[:place] + parties[place + 1 :]
        self._take_in(demands)
        self._blame = [1.0 + len(self._arcs[k]) + len(self._categories_of[k]) for k in layout.items]
        start = [self._every_row] * len(party_of)
        for row, item in enumerate(layout.rows):
            start[party_of[item]] &= 1 << row
        is_possible = all(start) and self.propagate(start, list(self.parties))
        self.start = start if is_possible else None
        """The domains before any guess; None if they already show that there is no solution."""

    def _take_in(self, demands: Demands) -> None:
        party_of = self.party_of
        for first, second in demands.apart:
            self._rivals[party_of[first]].append(party_of[second])
            self._rivals[party_of[second]].append(party_of[first])
        for item, other, partners in demands.arcs:
            self._arcs[party_of[item]].append((party_of[other], partners))
        for items, narrowed in demands.tables:
            table = Table(tuple(party_of[item] for item in items), narrowed)
            for party in set(table.items):
                self._tables[party].append(table)

    def search(self) -> Iterator[Solution | None]:
        """Each solution, and None for each other node."""
        stack: list[tuple[list[int], list[int]]] = [(list(self.start), [])] if self.start else []
        while stack:
            domains, changed = stack.pop()
            if not self.propagate(domains, changed):
                yield None
            elif (party := self.next_to_seat(domains)) is None:
                yield self.solution_in(domains)
            else:
                lowest_row = domains[party] & -domains[party]
                stack += [(branch, [party]) for branch in branches(domains, party, lowest_row)]
                yield None

    def next_to_seat(self, domains: list[int]) -> int | None:
        unseated = [party for party in self.parties if domains[party].bit_count() > 1]
        return min(unseated, key=lambda party: domains[party].bit_count() / self._blame[party], default=None)

    def freedom(self, party: int) -> float:
        """How late the search would come to the party."""
        assert self.start
        return self.start[party].bit_count() / self._blame[party]

    def solution_in(self, domains: list[int]) -> Solution:
        return tuple([highest_bit(domains[party]) for party in self.party_of])

    def kept_apart(self, party: int) -> set[int]:
        """The parties that one demand or one category keeps out of this one's row."""
        return {*self._rivals[party], *(other for other, partners in self._arcs[party] if partners.are_elsewhere)}

    def propagate(self, domains: list[int], changed: list[int]) -> bool:
        """Narrows the domains as far as single demands and single categories can. False at a dead end."""
        try:
            while changed:
                categories, tables = set[int](), dict[Table, None]()
                for party in changed:
                    self._narrow_neighbours(party, domains, changed)
                    categories.update(self._categories_of[party])
                    if self._tables[party]:
                        tables.update(dict.fromkeys(self._tables[party]))
                changed = []
                for category in categories:
                    self._fill_lone_rows(self._categories[category], domains, changed)
                for table in tables:
                    self._apply(table, domains, changed)
        except _DeadEnd:
            return False
        return True

    def _narrow_neighbours(self, party: int, domains: list[int], changed: list[int]) -> None:
        own = domains[party]
        for other, partners in self._arcs[party]:
            left = domains[other] & partners[own]
            if left != domains[other]:
                self._narrow(other, left, party, domains, changed)
        if own.bit_count() == 1:
            for other in self._rivals[party]:
                if domains[other] & own:
                    self._narrow(other, domains[other] ^ own, party, domains, changed)

    def _narrow(self, party: int, left: int, cause: int, domains: list[int], changed: list[int]) -> None:
        if not left:
            self._blame[party] += 1
            self._blame[cause] += 1
            raise _DeadEnd
        domains[party] = left
        changed.append(party)

    def _fill_lone_rows(self, parties: list[int], domains: list[int], changed: list[int]) -> None:
        """A row that only one item of a category can be in is that item's."""
        once = twice = taken = 0
        for party in parties:
            rows = domains[party]
            twice |= once & rows
            once |= rows
            if rows.bit_count() == 1:
                taken |= rows
        if once != self._every_row:
            for party in parties:
                self._blame[party] += BLAME_FOR_AN_EMPTY_ROW * (domains[party].bit_count() > 1)
            raise _DeadEnd
        lone_rows = once & ~twice & ~taken
        if lone_rows:
            for party in parties:
                own = domains[party] & lone_rows
                if own:
                    self._narrow(party, own if own.bit_count() == 1 else 0, party, domains, changed)

    def _apply(self, table: Table, domains: list[int], changed: list[int]) -> None:
        narrowed = table.narrowed(tuple([domains[party] for party in table.items]))
        for party, rows in zip(table.items, narrowed, strict=True):
            if domains[party] & ~rows:
                self._narrow(party, domains[party] & rows, table.items[-1], domains, changed)


def branches(domains: list[int], party: int, row: int) -> tuple[list[int], list[int]]:
    """The domains with the party anywhere but in the row, which is a mask, and with the party in it."""
    elsewhere, there = list(domains), list(domains)
    elsewhere[party] ^= row
    there[party] = row
    return elsewhere, there


def _parties(items: int, together: Sequence[tuple[int, int]]) -> list[int]:
    """For each item, one that stands for all those in its row."""
    joined_to = list(range(items))

    def party(item: int) -> int:
        while joined_to[item] != item:
            item = joined_to[item]
        return item

    for first, second in together:
        joined_to[party(first)] = party(second)
    return [party(item) for item in range(items)]
