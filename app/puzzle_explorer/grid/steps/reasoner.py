"""Deduction on a grid, in one of two styles.

On *houses*, a clue speaks of rows at once: the Dane drinks tea, the Dane is not in house 1, so neither is tea.
Where that stalls, it goes on with pairs before it supposes anything.
On *pairs*, as in a magazine's grid, a clue marks its own pair, and "A is B and B is C" carries it on.
"""

from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import permutations

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.deduction.clauses.reasoner import ClauseReasoner
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.reasoner import Technique
from puzzle_explorer.core.results import Fact, Level
from puzzle_explorer.grid.layout import Layout, Pair
from puzzle_explorer.grid.steps.clauses import FactClause, tiers_on_houses, tiers_on_pairs
from puzzle_explorer.grid.steps.ties import Ties

PAIRS_PER_TURN = 500
FEW_CLUES = 4


def usual_view(layout: Layout) -> str:
    """The view that suits the grid: "houses" for a plain line of places in the first category, else "pairs"."""
    places = tuple(map(Fraction, range(1, layout.size + 1)))
    return "houses" if layout.scales[0] == places and not any(layout.scales[1:]) else "pairs"


def _lines(layout: Layout, category: int, along: int) -> list[Unit]:
    """For each item of the category, its cells in another."""
    family = layout.categories[along].name
    return [Unit(layout.names[item], family, tuple(layout.line(item, along))) for item in layout.items_of(category)]


class GridReasoner(ClauseReasoner):
    def __init__(
        self, model: AnyModel, layout: Layout, constraints: Sequence[Constraint], cancel: Cancel, view: str
    ) -> None:
        self.layout = layout
        self.on_houses = (view or usual_view(layout)) == "houses"
        blocks = sorted(permutations(range(len(layout.categories)), 2), key=lambda pair: layout.anchor not in pair)
        lines = {(c, d): _lines(layout, c, d) for c, d in blocks}
        super().__init__(model, constraints, cancel, [unit for family in lines.values() for unit in family])
        self._row_crossings = [(lines[c, d], lines[d, c]) for c, d in lines if layout.anchor in (c, d)]
        self._crossings = [(lines[c, d], lines[d, c]) for c, d in lines]
        self.ties = Ties(layout, self.network)

    def techniques(self) -> Sequence[Technique[Finding]]:
        sizes = range(2, min(self.layout.size // 2, 3) + 1)

        def in_a_row(fact: Fact) -> bool:
            return fact.holds and self.layout.is_row_cell(fact.cell)

        houses: list[Technique[Finding]] = [
            self.direct,
            *(partial(self.confined, self._row_crossings, size) for size in sizes),
        ]
        pairs: list[Technique[Finding]] = [
            partial(self.direct, 2),
            self.carry_over,
            self.one_hard_clue,
            self.nothing_in_common,
            *(partial(self.confined, self._crossings, size) for size in sizes),
            partial(self.suppose, 0, FEW_CLUES, in_a_row, self.ties.along_known_pairs),
            partial(self.suppose, 1, FEW_CLUES, further=self.ties.transitive),
            partial(self.suppose, 1, further=self.ties.transitive),
            self.leap,
        ]
        return houses + pairs if self.on_houses else pairs

    def tiers(self, clauses: Sequence[FactClause]) -> Sequence[Sequence[FactClause]]:
        return (tiers_on_houses if self.on_houses else tiers_on_pairs)(self.layout, clauses)

    def subjects(self, cell: Pair) -> Iterable[Hashable]:
        return sorted(cell, key=lambda item: bool(self.layout.scales[self.layout.category_of(item)]))

    def is_goal(self, fact: Fact) -> bool:
        return fact.holds or self.can_mark(fact)

    def can_mark(self, fact: Fact) -> bool:
        return not self.on_houses or self.layout.is_row_cell(fact.cell)

    def learn(self, facts: Sequence[Fact]) -> None:
        super().learn(facts)
        self.ties.learn(given for fact in facts for given in (fact, *self.model.routine(fact)))

    def carry_over(self) -> Task[Finding | None]:
        """Two items in one row share what is known: first whom they are with, then whom they are not with."""
        yield None
        ties = self.ties
        for holds, known in ((True, ties.together), (False, ties.apart)):
            for item in self.layout.items:
                for partner in bits(ties.together[item]):
                    if news := known[partner] & ~known[item] & ~ties.category_with(item):
                        of_one_category = news & ties.category_with(next(bits(news)))
                        return self._carried(item, partner, list(bits(of_one_category)), holds)
        return None

    def _carried(self, item: int, partner: int, others: Sequence[int], holds: bool) -> Finding:
        literal = self.ties.literal
        for other in others:
            if self.network.known[against := literal(item, other, not holds)]:
                return self.finding("linked", [], [literal(item, partner), literal(partner, other, holds), against])
        reasons = [literal(item, partner), *(literal(partner, other, holds) for other in others)]
        return self.finding("linked", [literal(item, other, holds) for other in others], reasons)

    def nothing_in_common(self) -> Task[Finding | None]:
        """Two items whose candidates in a third category do not overlap are in different rows."""
        ties = self.ties
        for number, (a, b) in enumerate(self.network.cells):
            if not number % PAIRS_PER_TURN:
                yield None
            if not self.network.is_open(ties.literal(a, b)):
                continue
            ruled_out = ties.apart[a] | ties.apart[b]
            for category in ties.categories:
                if ruled_out & category == category:
                    reasons = [ties.literal(a if ties.is_apart(a, c) else b, c, False) for c in bits(category)]
                    return self.finding("linked", [ties.literal(a, b, False)], reasons, level=Level.PATTERN)
        return None
