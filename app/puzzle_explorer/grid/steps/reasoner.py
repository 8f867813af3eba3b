"""Deduction on a grid, in one of two styles.

On *houses*, a clue speaks of rows at once: the Dane drinks tea, the Dane is not in house 1, so neither is tea.
Where that stalls, it goes on with pairs before it supposes anything.
On *pairs*, as in a magazine's grid, a clue marks its own pair, and "A is B and B is C" carries it on.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import permutations

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.network import Clause, Group, is_placement
from puzzle_explorer.core.deduction.clauses.reasoner import ClauseReasoner
from puzzle_explorer.core.deduction.clauses.supposition import UNSTORED
from puzzle_explorer.core.deduction.reasoner import Technique
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact, Level, Step
from puzzle_explorer.grid.layout import Layout, Pair, cell
from puzzle_explorer.grid.wording.narrator import GridNarrator

FEW_CLUES = 4


def usual_view(layout: Layout) -> str:
    """The view that suits the grid: "houses" for a plain line of places in the first category, else "pairs"."""
    places = tuple(map(Fraction, range(1, layout.size + 1)))
    return "houses" if layout.scales[0] == places and not any(layout.scales[1:]) else "pairs"


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


class GridReasoner(ClauseReasoner):
    def __init__(
        self, model: AnyModel, layout: Layout, constraints: Sequence[Constraint], cancel: Cancel, view: str
    ) -> None:
        self.layout = layout
        self.on_houses = (view or usual_view(layout)) == "houses"
        categories = range(len(layout.categories))
        lines = {
            (c, d): [
                Group(layout.names[k], layout.categories[d].name, tuple(layout.line(k, d))) for k in layout.items_of(c)
            ]
            for c, d in sorted(permutations(categories, 2), key=lambda pair: layout.anchor not in pair)
        }
        groups = [group for family in lines.values() for group in family]
        super().__init__(model, constraints, cancel, GridNarrator(model, layout), groups)
        self._row_crossings = [(lines[c, d], lines[d, c]) for c, d in lines if layout.anchor in (c, d)]
        self._crossings = [(lines[c, d], lines[d, c]) for c, d in lines]
        self._category_masks = [sum(1 << item for item in layout.items_of(c)) for c in categories]
        # For each item, bitmasks of the items known to be in its row and known not to be.
        self._with = [0 for _ in layout.items]
        self._apart = [0 for _ in layout.items]
        self._carried: dict[int, list[Clause]] = {}
        self._placement = [[-1 for _ in layout.items] for _ in layout.items]
        for number, (a, b) in enumerate(self.network.cells):
            self._placement[a][b] = self._placement[b][a] = 2 * number

    def techniques(self) -> Sequence[Technique]:
        sizes = range(2, min(self.layout.size // 2, 3) + 1)

        def in_a_row(fact: Fact) -> bool:
            return fact.holds and self.layout.is_row_cell(fact.cell)

        houses: list[Technique] = [
            self.direct,
            *(partial(self.confined, self._row_crossings, size) for size in sizes),
        ]
        pairs: list[Technique] = [
            partial(self.direct, 2),
            self.carry_over,
            self.one_hard_clue,
            self.nothing_in_common,
            *(partial(self.confined, self._crossings, size) for size in sizes),
            partial(self.suppose, 0, FEW_CLUES, in_a_row, self._along_known_pairs),
            partial(self.suppose, 1, FEW_CLUES, further=self._transitive),
            partial(self.suppose, 1, further=self._transitive),
            self.leap,
        ]
        return houses + pairs if self.on_houses else pairs

    def tiers(self, clauses: Sequence[frozenset[Fact]]) -> Sequence[Sequence[frozenset[Fact]]]:
        clauses = [*clauses, *dict.fromkeys(unit for clause in clauses for unit in self._off_the_list(clause))]
        distinct = [frozenset([fact]) for fact in self._compared(clauses)]
        if not self.on_houses:
            return [clauses, distinct]
        on_pairs = [clause for clause in clauses if not all(self.layout.is_row_cell(fact.cell) for fact in clause)]
        on_rows = [clause for clause in clauses if all(self.layout.is_row_cell(fact.cell) for fact in clause)]
        return [
            [*on_rows, *dict.fromkeys(new for clause in on_pairs for new in self._row_by_row(clause))],
            on_pairs,
            distinct,
        ]

    def _off_the_list(self, clause: frozenset[Fact]) -> Iterator[frozenset[Fact]]:
        """A clause that gives an item a choice within one category rules out the rest of that category."""
        if len(clause) > 1 and all(fact.holds for fact in clause):
            shared = set.intersection(*(set(self.layout.crossed_out(fact.cell)) for fact in clause))
            yield from (frozenset([fact]) for fact in sorted(shared))

    def _compared(self, clauses: Sequence[frozenset[Fact]]) -> Iterator[Fact]:
        """Two items that a clue lets share no value of an ordered category are in different rows."""
        layout = self.layout
        for category in (index for index, scale in enumerate(layout.scales) if scale):
            values = set(layout.items_of(category))
            # For each pair of items, the values that some clause forbids them to share.
            forbidden: dict[frozenset[int], set[int]] = defaultdict(set)
            for clause in clauses:
                if all(values.intersection(fact.cell) for fact in clause):
                    items = frozenset(item for fact in clause for item in fact.cell) - values
                    saving = [set(fact.cell) & values if fact.holds else values - set(fact.cell) for fact in clause]
                    forbidden[items] |= values.difference(*saving)
            for pair in (
                items for items in list(forbidden) if len(set(map(layout.category_of, items))) == 2 == len(items)
            ):
                if forbidden[pair].union(*(forbidden[frozenset([item])] for item in pair)) == values:
                    yield Fact(cell(*pair), False)

    def _row_by_row(self, clause: frozenset[Fact]) -> Iterator[frozenset[Fact]]:
        """If one item is in all of the clause's pairs: for each row, what the clause says if that item is there."""
        pairs = [fact for fact in clause if not self.layout.is_row_cell(fact.cell)]
        for pivot in sorted(set.intersection(*(set(fact.cell) for fact in pairs))):
            for row in self.layout.rows:
                moved = {Fact(cell(sum(fact.cell) - pivot, row), fact.holds) for fact in pairs}
                spent = {fact.opposite() for fact in self.layout.crossed_out(cell(pivot, row))}
                yield (clause.difference(pairs) | moved) - spent | {Fact(cell(pivot, row), False)}

    def subjects(self, cell: Pair) -> Iterable[Hashable]:
        return sorted(cell, key=lambda item: bool(self.layout.scales[self.layout.category_of(item)]))

    def is_goal(self, fact: Fact) -> bool:
        return fact.holds or self.can_mark(fact)

    def can_mark(self, fact: Fact) -> bool:
        return not self.on_houses or self.layout.is_row_cell(fact.cell)

    def learn(self, facts: Sequence[Fact]) -> None:
        super().learn(facts)
        self._carried.clear()
        for (a, b), holds in (given for fact in facts for given in (fact, *self.model.routine(fact))):
            masks = self._with if holds else self._apart
            masks[a] |= 1 << b
            masks[b] |= 1 << a

    def carry_over(self) -> Task[Step | None]:
        """Two items in one row share what is known: first whom they are with, then whom they are not with."""
        yield None
        at, mask_of = self._placement, [self._category_masks[self.layout.category_of(k)] for k in self.layout.items]
        for sign, masks in enumerate((self._with, self._apart)):
            for a, b in ((x, y) for x in self.layout.items for y in _bits(self._with[x])):
                if news := masks[b] & ~masks[a] & ~mask_of[a]:
                    others = list(_bits(news & mask_of[next(_bits(news))]))
                    if against := [c for c in others if self.network.known[at[a][c] + sign ^ 1]]:
                        c = against[0]
                        return self.rule_step(UNSTORED, [], [at[a][b], at[b][c] + sign, at[a][c] + sign ^ 1])
                    reasons = [at[a][b], *(at[b][c] + sign for c in others)]
                    return self.rule_step(UNSTORED, [at[a][c] + sign for c in others], reasons)
        return None

    def nothing_in_common(self) -> Task[Step | None]:
        """Two items whose candidates in a third category do not overlap are in different rows."""
        at = self._placement
        for number, (a, b) in enumerate(self.network.cells):
            if not number % 500:
                yield None
            ruled_out = self._apart[a] | self._apart[b]
            for mask in self._category_masks if self.network.is_open(2 * number) else ():
                if ruled_out & mask == mask:
                    reasons = [at[a if self._apart[a] >> c & 1 else b][c] ^ 1 for c in _bits(mask)]
                    return self.step(self.narrator.linked, [2 * number ^ 1], reasons, level=Level.PATTERN)
        return None

    def _along_known_pairs(self, literal: int, known: bytearray) -> Sequence[Clause]:
        """Those clauses of "A is B and B is C" that carry an item's row to the items known to be with it or not."""
        if literal not in self._carried:
            is_known = self.network.known.__getitem__
            self._carried[literal] = [each for each in self._carrying(literal) if not any(map(is_known, each))]
        return self._carried[literal]

    def _carrying(self, literal: int) -> Iterator[Clause]:
        a, b = self.network.cells[literal >> 1]
        item, row = (b, a) if a in self.layout.rows else (a, b)
        if row not in self.layout.rows:
            return
        at, here, sign = self._placement[item], self._placement[row], literal & 1
        not_rows = ~self._category_masks[self.layout.anchor]
        for other in _bits(self._with[item] & not_rows):
            yield literal ^ 1, at[other] ^ 1, here[other] + sign
        for other in () if sign else _bits(self._apart[item] & not_rows & ~self._apart[row]):
            yield literal ^ 1, at[other], here[other] ^ 1

    def _transitive(self, literal: int, known: bytearray) -> Iterator[Clause]:
        """The clauses of "A is B and B is C" that the literal may set off. All of them are too many to store."""
        a, b = self.network.cells[literal >> 1]
        for x, y in zip(self._placement[a], self._placement[b], strict=True):
            if x < 0 or y < 0:
                continue
            if is_placement(literal):
                if known[x] != known[y] or known[x ^ 1] != known[y ^ 1]:
                    yield literal ^ 1, x ^ 1, y
                    yield literal ^ 1, y ^ 1, x
            elif known[x] or known[y]:
                yield literal ^ 1, x ^ 1, y ^ 1
