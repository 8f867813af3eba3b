"""What direct steps alone make of some clues: one clue, only one left, and "A is B and B is C".

It is the easy part of the grid's reasoner, without the reasons and the words, so that thousands of sets of clues can
be tried. It only guides the search: a puzzle's rating always comes from the real walkthrough.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.counting.tables import values_in
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.steps.clauses import is_two_and_two

Mark: TypeAlias = tuple[int, int, bool]
"""Two items, the lower first, and whether they share a row."""
Clause: TypeAlias = tuple[Mark, ...]


def mark_of(fact: Fact) -> Mark:
    return fact.cell.first, fact.cell.second, fact.holds


def clauses_for(rule: Term) -> list[Clause]:
    """The rule's clauses that a direct step may use; none if it is too involved to have them."""
    return [tuple(map(mark_of, clause)) for clause in clauses_of(rule) or () if not is_two_and_two(rule, clause)]


class Pencil:
    """The marks on a pair grid. All that it is given must hold in one solution."""

    def __init__(self, layout: Layout, clues: Iterable[Sequence[Clause]] = ()) -> None:
        self._size = size = layout.size
        self._lines = [((1 << size) - 1) << category * size for category in range(len(layout.categories))]
        # For each item, bitmasks of the items known not to be in its row, and known to be.
        apart = [self._lines[item // size] ^ 1 << item for item in layout.items]
        self._known = (apart, [1 << item for item in layout.items])
        self._watching: dict[Mark, list[Clause]] = defaultdict(list)
        for clauses in clues:
            self.add(clauses)

    @property
    def is_solved(self) -> bool:
        return all(row.bit_count() == len(self._lines) for row in self._known[True])

    def gains_from(self, clauses: Sequence[Clause]) -> bool:
        """Whether the clauses give a new mark at once."""
        return any(map(self._inferred, clauses))

    def add(self, clauses: Sequence[Clause]) -> None:
        for clause in clauses:
            for a, b, holds in clause:
                self._watching[a, b, not holds].append(clause)
        self.mark(filter(None, map(self._inferred, clauses)))

    def mark(self, marks: Iterable[Mark]) -> None:
        """Make the marks, and all that follow from them directly."""
        waiting = list(marks)
        apart, together = self._known
        while waiting:
            a, b, holds = waiting.pop()
            masks = self._known[holds]
            if masks[a] >> b & 1:
                continue
            masks[a] |= 1 << b
            masks[b] |= 1 << a
            for x, y in ((a, b), (b, a)):
                if news := together[y] & ~masks[x]:
                    waiting += [(x, z, holds) for z in values_in(news)]
                if holds:
                    waiting += [(x, z, False) for z in values_in(apart[y] & ~apart[x])]
                elif (left := self._lines[y // self._size] & ~apart[x]).bit_count() == 1:
                    waiting.append((x, left.bit_length() - 1, True))
            waiting += filter(None, map(self._inferred, self._watching.get((min(a, b), max(a, b), holds), ())))

    def _inferred(self, clause: Clause) -> Mark | None:
        """The clause's last open mark, if all its others are known to fail."""
        known, left = self._known, None
        for mark in clause:
            a, b, holds = mark
            if not known[not holds][a] >> b & 1:
                if left or known[holds][a] >> b & 1:
                    return None
                left = mark
        return left
