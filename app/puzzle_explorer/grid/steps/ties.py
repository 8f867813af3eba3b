"""Which items are known to share a row and which are known not to, and the clauses of "A is B and B is C"."""

from collections.abc import Callable, Iterable

from puzzle_explorer.core.bits import first_bits, has_bit, mask_of
from puzzle_explorer.core.deduction.clauses.network import Clause, Network, is_placement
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
        self._triangles: dict[int, list[tuple[int, int]]] = {}
        self._placement = [[NO_CELL for _ in layout.items] for _ in layout.items]
        for (a, b), literal in zip(network.cells, network.placements(network.cells), strict=True):
            self._placement[a][b] = self._placement[b][a] = literal

    def learn(self, facts: Iterable[Fact]) -> None:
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

    def different_from(self, item: int) -> int:
        """The items known to be in another row, those of its own category among them."""
        return (self.apart[item] | self.category_with(item)) & ~(1 << item)

    def differ(self, a: int, b: int) -> bool:
        return has_bit(self.different_from(a), b)

    def why_different(self, a: int, b: int) -> tuple[int, ...]:
        """The cross-out that parts two different items, unless they are of one category."""
        return (self.literal(a, b, False),) if self.is_apart(a, b) else ()

    def open_to(self, item: int) -> int:
        """The items whose cell with this one has no mark yet."""
        return first_bits(len(self.layout.items)) & ~(self.together[item] | self.apart[item] | self.category_with(item))

    def triangles_on(self, literal: int) -> list[tuple[int, int]]:
        """For each third item that may still share a row with either item of the literal, the two placements."""
        known, number = self.network.known, literal // 2
        if number not in self._triangles:
            a, b = self.network.cells[number]
            sides = zip(self._placement[a], self._placement[b], strict=True)
            self._triangles[number] = [both for both in sides if NO_CELL not in both]
        return [(one, other) for one, other in self._triangles[number] if not (known[one ^ 1] and known[other ^ 1])]


class Triangles:
    """The clauses of "A is B and B is C" in one state of knowledge. All of them are too many to store.

    They pass only through cells that have a mark, or that `admits` takes.
    """

    def __init__(self, ties: Ties, admits: Callable[[Fact], bool]) -> None:
        network = self._network = ties.network
        self._ties = ties
        placements = network.placements(network.cells)
        self._usable = {k for k in placements if not network.is_open(k) or admits(network.fact(k))}

    def set_off_by(self, literal: int) -> list[Clause]:
        """Two placements of a triangle give the third. Clauses that the marks meet already are left out."""
        known = self._network.known
        sides = list(filter(self._usable.issuperset, self._ties.triangles_on(literal)))
        if is_placement(literal):
            sides += [(other, one) for one, other in sides]
            return [(literal ^ 1, one ^ 1, other) for one, other in sides if not known[one ^ 1] and not known[other]]
        return [
            (literal ^ 1, one ^ 1, other ^ 1) for one, other in sides if not known[one ^ 1] and not known[other ^ 1]
        ]
