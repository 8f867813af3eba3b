"""How a true clue about a hidden solution is drawn at random."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.generating import FormOffer
from puzzle_explorer.core.results import Solution
from puzzle_explorer.grid.layout import Layout


class Miss(Exception):
    """This throw of the dice makes no clue, or none that says anything."""


class Dice:
    """Picks items by where they stand in the solution."""

    def __init__(self, layout: Layout, solution: Solution, random: Random) -> None:
        self.layout, self.solution, self.random = layout, solution, random
        self._categories = range(len(layout.categories))
        self._item_at = {(layout.category_of(item), solution[item]): item for item in layout.items}

    def one_of(self, words: str) -> str:
        return self.random.choice(words.split())

    def items(self, rows: str, categories: str) -> tuple[int, ...]:
        """Items in a pattern, where equal letters stand for one row or category: "AAB", "abb"."""
        picked: dict[str, int] = {}
        for pattern, options in ((rows, range(self.layout.size)), (categories, self._categories)):
            letters = sorted(set(pattern))
            if len(letters) > len(options):
                raise Miss
            picked.update(zip(letters, self.random.sample(options, len(letters)), strict=True))
        return tuple(self._item_at[picked[c], picked[row]] for row, c in zip(rows, categories, strict=True))

    def axis(self, fewest_places: int) -> int:
        """An ordered category. With too few places, everything would be at an end and next to everything else."""
        axis = self.random.choice(self.layout.axes)
        if self.layout.size < fewest_places + self.layout.is_circle(axis):
            raise Miss
        return axis

    def ranks(self, count: int) -> list[int]:
        """Different places in an order, lowest first, counted from 0."""
        return sorted(self.random.sample(range(self.layout.size), count))

    def gap(self, axis: int, low: int, high: int) -> Fraction:
        places = self.layout.by_value(axis)
        return places[high][1] - places[low][1]

    def items_at(self, axis: int, ranks: Sequence[int]) -> tuple[int, ...]:
        """For each rank on the axis, an item of another category. A circle is counted from any seat."""
        places = [place for place, _ in self.layout.by_value(axis)]
        start = self.random.randrange(len(places)) if self.layout.is_circle(axis) else 0
        return tuple(self.beside(places[(start + rank) % len(places)]) for rank in ranks)

    def beside(self, item: int) -> int:
        """Another item of the same row."""
        others = [category for category in self._categories if category != self.layout.category_of(item)]
        return self._item_at[self.random.choice(others), self.solution[item]]

    def shuffled(self, items: Sequence[int]) -> tuple[int, ...]:
        mixed = list(items)
        self.random.shuffle(mixed)
        return tuple(mixed)


@dataclass(frozen=True)
class Recipe:
    """One way to draw a clue. `family` is what a user ticks, and `weights` go by difficulty, easiest first.

    `draw` gives a rule that holds in the dice's solution, or raises `Miss`.
    """

    name: str
    family: str
    weights: tuple[int, int, int, int]
    draw: Callable[[Dice], Expression]


FAMILIES = {
    "same": FormOffer("Plain facts", "Ada keeps the cat."),
    "not": FormOffer("Denials", "Neither Ada nor Ben keeps the cat."),
    "either": FormOffer("Either … or", "Ada keeps either the cat or the dog."),
    "pairs": FormOffer("Two and two", "Of Ada and Ben, one keeps the cat and the other drinks tea."),
    "order": FormOffer("More or less", "Ada is older than Ben."),
    "distance": FormOffer("Exact gaps", "Ada is two years older than Ben."),
    "neighbours": FormOffer("Neighbours and ends", "Ada lives next to Ben."),
    "if": FormOffer("If … then", "If Ada keeps the cat, then Ben drinks tea."),
    "groups": FormOffer("Groups", "The cat owner is a woman."),
}
