"""What a player's ticks and crosses say of a grid on their face: ticks chain items into rows, and nothing more."""

from collections.abc import Iterable

from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.layout import Layout


class Ticks:
    """A mark that goes against the earlier ones is left out, so that a new mark never undoes what they said."""

    def __init__(self, layout: Layout, marks: Iterable[Fact]) -> None:
        self._layout = layout
        self._together = {item: {item} for item in layout.items}
        self._crossed: dict[int, set[int]] = {item: set() for item in layout.items}
        for (a, b), holds in marks:
            if self.share_a_row(a, b) is None:
                self._take(a, b, holds)

    def _take(self, a: int, b: int, holds: bool) -> None:
        if holds:
            joined = self._together[a] | self._together[b]
            self._together.update(dict.fromkeys(joined, joined))
        else:
            self._crossed[a].add(b)
            self._crossed[b].add(a)

    def share_a_row(self, a: int, b: int) -> bool | None:
        """None while the marks do not say."""
        mine, theirs = self._together[a], self._together[b]
        if b in mine:
            return True
        categories = set(map(self._layout.category_of, mine))
        have_rivals = not categories.isdisjoint(map(self._layout.category_of, theirs))
        are_crossed = any(self._crossed[item] & theirs for item in mine)
        return False if have_rivals or are_crossed else None

    def partner(self, item: int, category: int) -> int | None:
        """The item of that category that ticks join to this one."""
        return next((other for other in self._together[item] if self._layout.category_of(other) == category), None)
