"""Which items are known to share a row and which are known not to, and the clauses of "A is B and B is C"."""

from collections.abc import Iterable, Iterator, Sequence

from puzzle_explorer.core.bits import bits, has_bit, mask_of
from puzzle_explorer.core.deduction.clauses.network import Clause, Network, is_placement, opposite
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.layout import Layout

NO_CELL = -1


class Ties:
    """`together` and `apart` have a bitmask of items for each item. Neither speaks of the item's own category."""

    def __init__(self, layout: Layout, network: Network) -> None:
        self.layout, self.network = layout, network
        self.together = [0 for _ in layout.items]
        self.apart = [0 for _ in layout.items]
        self.categories = [mask_of(layout.items_of(index)) for index in range(len(layout.categories))]
        self._placement = [[NO_CELL for _ in layout.items] for _ in layout.items]
        for (a, b), literal in zip(network.cells, network.placements(network.cells), strict=True):
            self._placement[a][b] = self._placement[b][a] = literal
        self._carried: dict[int, list[Clause]] = {}

    def learn(self, facts: Iterable[Fact]) -> None:
        self._carried.clear()
        for (a, b), holds in facts:
            masks = self.together if holds else self.apart
            masks[a] |= 1 << b
            masks[b] |= 1 << a

    def literal(self, a: int, b: int, holds: bool = True) -> int:
        return self._placement[a][b] + (not holds)

    def category_with(self, item: int) -> int:
        """The item and the others of its category, as a bitmask."""
        return self.categories[self.layout.category_of(item)]

    def is_apart(self, a: int, b: int) -> bool:
        return has_bit(self.apart[a], b)

    def along_known_pairs(self, literal: int, _known: bytearray) -> Sequence[Clause]:
        """Those clauses that carry an item's row to the items known to be with it or not."""
        if literal not in self._carried:
            is_known = self.network.known.__getitem__
            self._carried[literal] = [each for each in self._carrying(literal) if not any(map(is_known, each))]
        return self._carried[literal]

    def _carrying(self, literal: int) -> Iterator[Clause]:
        (a, b), holds = self.network.fact(literal)
        item, row = (b, a) if a in self.layout.rows else (a, b)
        if row not in self.layout.rows:
            return
        not_rows = ~self.category_with(row)
        for other in bits(self.together[item] & not_rows):
            yield opposite(literal), self.literal(item, other, False), self.literal(row, other, holds)
        if holds:
            for other in bits(self.apart[item] & not_rows & ~self.apart[row]):
                yield opposite(literal), self.literal(item, other), self.literal(row, other, False)

    def transitive(self, literal: int, known: bytearray) -> Iterator[Clause]:
        """The clauses that the literal may set off. All of them are too many to store."""
        a, b = self.network.cells[literal // 2]
        places = is_placement(literal)
        for with_a, with_b in zip(self._placement[a], self._placement[b], strict=True):
            if with_a == NO_CELL or with_b == NO_CELL:
                continue
            if places:
                if known[with_a] != known[with_b] or known[with_a ^ 1] != known[with_b ^ 1]:
                    yield literal ^ 1, with_a ^ 1, with_b
                    yield literal ^ 1, with_b ^ 1, with_a
            elif known[with_a] or known[with_b]:
                yield literal ^ 1, with_a ^ 1, with_b ^ 1
