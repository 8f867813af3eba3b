"""A grid as choices for a search that people watch: a row for each item.

A clue is looked at once all its items but one are placed, and closes the rows in which that one would break it.
"""

from collections.abc import Sequence
from typing import Any

from puzzle_explorer.core.bits import first_bits, mask_of, union
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.search.space import Choice, Closing, Space, Strategy
from puzzle_explorer.grid.counting.conditions import Place, condition_on_rows
from puzzle_explorer.grid.layout import Layout, cell
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.language.prose import counted

LONGEST_LABEL = 3


class _Clue:
    """A clue over the items at these places in the search's order."""

    def __init__(self, constraint: Constraint, layout: Layout, items: Sequence[int]) -> None:
        self._constraint, self._condition = constraint, condition_on_rows(layout, constraint.rule)
        self.choices = [items.index(place.item) for place in self._condition.scope if isinstance(place, Place)]
        self._any_row, self._everything = first_bits(layout.size), first_bits(len(items) * layout.size)
        self._shifts = [choice * layout.size for choice in self.choices]
        self._options = union(self._any_row << shift for shift in self._shifts)
        self._known: dict[int, Closing] = {}

    def closing(self, taken: int) -> Closing | None:
        placed = taken & self._options
        if not self.choices:
            return None if self._condition.tightness else Closing(self._constraint, self._everything)
        if placed.bit_count() != len(self.choices) - 1:
            return None
        if placed not in self._known:
            self._known[placed] = Closing(self._constraint, self._rows_that_break_it(placed))
        return self._known[placed]

    def _rows_that_break_it(self, placed: int) -> int:
        rows = [placed >> shift & self._any_row for shift in self._shifts]
        last = rows.index(0)
        rows[last] = self._any_row
        allowed = self._condition.narrowed(tuple(rows))[last]
        return (self._any_row & ~allowed) << self._shifts[last]


class GridSpace(Space):
    """Option `choice * size + row` puts `items[choice]` in that row."""

    piece = "item"
    shows_rivals = True

    def __init__(self, layout: Layout, items: Sequence[int], clues: Sequence[_Clue]) -> None:
        self._layout, self._items, self._clues, self._say = layout, items, clues, speaker_of(layout)
        self._clues_of = [[clue for clue in clues if choice in clue.choices] for choice in range(len(items))]
        self.cells = [cell(item, row) for item in items for row in layout.rows]
        self.choices = [
            Choice(self._say.spot(item), layout.names[item], first_bits(layout.size) << choice * layout.size)
            for choice, item in enumerate(items)
        ]
        self.depth = len(items)
        index = {pair: option for option, pair in enumerate(self.cells)}
        self._rivals = [
            mask_of([index[pair], *(index[fact.cell] for fact in layout.crossed_out(pair))]) for pair in self.cells
        ]

    def rivals(self, option: int) -> int:
        return self._rivals[option]

    def closings(self, option: int | None, taken: int) -> Sequence[Closing]:
        clues = self._clues if option is None else self._clues_of[option // self._layout.size]
        return list(filter(None, [clue.closing(taken) for clue in clues]))

    def strategy_words(self, strategy: Strategy) -> str:
        in_order = "Place the items one after another"
        if strategy is Strategy.PLAIN:
            return f"{in_order}, wherever no clue is broken. Back up only when the next item has no place."
        if strategy is Strategy.FORWARD:
            return f"{in_order}, crossing out what each rules out. Back up as soon as any item has no place."
        return "Cross out what each item rules out, and always go on with the item that has the fewest places left."

    def _item_and_row(self, option: int) -> tuple[int, int]:
        choice, row = divmod(option, self._layout.size)
        return self._items[choice], self._layout.rows[row]

    def option_words(self, option: int, choice: int) -> str:
        return self._say.pair(*self._item_and_row(option))

    def option_label(self, option: int, choice: int) -> str:
        """The start of the row's name or, where that would not tell the rows apart, its number."""
        starts = [self._layout.names[row][:LONGEST_LABEL].strip() for row in self._layout.rows]
        is_a_word = [not self._layout.names[row][LONGEST_LABEL:][:1].isdigit() for row in self._layout.rows]
        index = option % self._layout.size
        return starts[index] if len(set(starts)) == len(starts) and all(is_a_word) else f"#{index + 1}"

    def crossing_words(self, number: int) -> str:
        return f"Cross out {counted(number, 'option')}"

    def stuck_words(self, choice: int) -> str:
        return f"no place is left for {self.choices[choice].name}"

    def as_json(self, options: Sequence[int]) -> dict[str, Any]:
        return {"placed": [list(map(self._layout.full_name, self._item_and_row(option))) for option in options]}


def space_of(layout: Layout, constraints: Sequence[Constraint]) -> Task[Space]:
    """Ordered categories come first, since a clue that measures on one waits for all its items."""
    others = [item for item in layout.items if item not in layout.rows]
    items = sorted(others, key=lambda item: layout.category_of(item) not in layout.axes)
    clues = []
    for constraint in constraints:
        clues.append(_Clue(constraint, layout, items))
        yield None
    return GridSpace(layout, items, clues)
