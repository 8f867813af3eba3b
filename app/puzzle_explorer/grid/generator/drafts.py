"""True statements about a hidden solution, drawn at random, from which clues are chosen."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from puzzle_explorer.core.errors import PuzzleError, suggestion
from puzzle_explorer.core.formula.parser import quoted
from puzzle_explorer.core.results import DIFFICULTIES, Solution
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.language.prose import number_text

MOST_PLACES_APART = 4


class ClueForm(NamedTuple):
    """What a user can tick. `shapes` has each shape's weight at each difficulty, easiest first."""

    title: str
    example: str
    shapes: dict[str, tuple[int, int, int, int]]
    needs_order: bool = False


FORMS = {
    "same": ClueForm("Plain facts", "Ada keeps the cat.", {"same": (8, 5, 3, 2)}),
    "not": ClueForm(
        "Denials",
        "Neither Ada nor Ben keeps the cat.",
        {"not": (4, 4, 3, 3), "neither": (4, 4, 4, 4), "different": (2, 3, 4, 4)},
    ),
    "either": ClueForm("Either … or", "Ada keeps either the cat or the dog.", {"either": (5, 7, 8, 8)}),
    "pairs": ClueForm(
        "Two and two", "Of Ada and Ben, one keeps the cat and the other drinks tea.", {"pairs": (2, 4, 5, 5)}
    ),
    "order": ClueForm(
        "More or less", "Ada is older than Ben.", {"before": (6, 6, 7, 7), "between": (1, 2, 3, 3)}, needs_order=True
    ),
    "distance": ClueForm(
        "Exact gaps", "Ada is two years older than Ben.", {"by": (8, 7, 6, 5), "apart": (1, 2, 3, 3)}, needs_order=True
    ),
    "neighbours": ClueForm(
        "Neighbours and ends", "Ada lives next to Ben.", {"next_to": (2, 3, 4, 4), "at_end": (2, 2, 2, 2)}, True
    ),
    "if": ClueForm("If … then", "If Ada keeps the cat, then Ben drinks tea.", {"if": (0, 1, 2, 2)}),
}

_FUNCTIONS = {"not": "not same", "neither": "differ", "different": "differ", "by": "before"}


class Draft(NamedTuple):
    """A clue before it is worded. `axis` is the ordered category that it measures on."""

    shape: str
    items: tuple[int, ...]
    axis: int | None = None
    amount: Fraction | None = None

    def rule(self, layout: Layout) -> str:
        parts = [layout.spelling(item) for item in self.items]
        if self.shape == "pairs":
            return "pairs([{}, {}], [{}, {}])".format(*parts)
        if self.shape == "if":
            return "implies(same({}, {}), same({}, {}))".format(*parts)
        if self.amount is not None:
            parts.append(("by=" if self.shape == "by" else "") + number_text(self.amount))
        if self.axis not in (None, layout.anchor):
            parts.append(f"on={quoted(layout.categories[self.axis or 0].name)}")
        return f"{_FUNCTIONS.get(self.shape, self.shape)}({', '.join(parts)})"


def shape_weights(forms: Collection[str], difficulty: str, has_order: bool) -> dict[str, float]:
    """How often to draw each shape. With no forms named, any may be used."""
    for name in forms:
        if name not in FORMS:
            raise PuzzleError(f"“{name}” is not a form of clue.{suggestion(name, FORMS)}")
    chosen = [
        form for name, form in FORMS.items() if (name in forms or not forms) and (has_order or not form.needs_order)
    ]
    if not chosen:
        raise PuzzleError("Those forms of clue need an ordered category, and the puzzle has none.")
    level = DIFFICULTIES.index(difficulty)
    weights = {shape: float(by_level[level]) for form in chosen for shape, by_level in form.shapes.items()}
    return weights if any(weights.values()) else dict.fromkeys(weights, 1.0)


class Drafter:
    """Draws drafts that hold in the solution, and that say nothing which the grid's own rules already do."""

    def __init__(self, layout: Layout, solution: Solution, weights: dict[str, float], random: Random) -> None:
        self._layout, self._row_of, self._weights, self._random = layout, solution, weights, random
        self._categories = range(len(layout.categories))
        self._axes = [category for category in self._categories if layout.scales[category]]
        self._item_at = {(layout.category_of(item), solution[item]): item for item in layout.items}

    def shape(self, beside: Sequence[Draft]) -> str:
        """A shape for the next clue. Those that the puzzle has already are less likely, for variety."""
        used = Counter(draft.shape for draft in beside)
        weights = [weight / (1 + used[shape]) ** 2 for shape, weight in self._weights.items()]
        return self._random.choices(list(self._weights), weights)[0]

    def draw(self, shape: str) -> Draft | None:
        """A draft of that shape, or None if this throw of the dice does not make one."""
        makers: dict[str, Callable[[], Sequence[int]]] = {
            "same": lambda: self._items("AA", "ab"),
            "not": lambda: self._items("AB", "ab"),
            "neither": lambda: self._items("ABC", "abb"),
            "different": lambda: self._items(rows := self._one_of("ABC ABC ABC ABCD"), rows.lower()),
            "either": lambda: self._items(self._one_of("AAB ABA"), self._one_of("abb abc abc")),
            "pairs": lambda: self._items(self._one_of("ABAB ABBA"), self._one_of("aabb aabc abcc abcd")),
            "if": lambda: self._items(self._one_of("AABB ABCD ABCC"), self._one_of("abab abac abca abcd")),
        }
        if shape not in makers:
            return self._measured(shape, self._random.choice(self._axes))
        items = makers[shape]()
        return Draft(shape, tuple(items)) if items else None

    def _one_of(self, patterns: str) -> str:
        return self._random.choice(patterns.split())

    def _items(self, rows: str, categories: str) -> list[int]:
        """Items in a pattern, where equal letters stand for one row or category. Empty if the grid is too small."""
        picked: dict[str, int] = {}
        for pattern, options in ((rows, range(self._layout.size)), (categories, self._categories)):
            letters = sorted(set(pattern))
            if len(letters) > len(options):
                return []
            picked.update(zip(letters, self._random.sample(options, len(letters)), strict=True))
        return [self._item_at[picked[category], picked[row]] for row, category in zip(rows, categories, strict=True)]

    def _measured(self, shape: str, axis: int) -> Draft | None:
        random, places = self._random, self._layout.by_value(axis)
        count = {"at_end": 1, "between": 3}.get(shape, 2)
        # With two rows, everything is at an end and next to everything else.
        if len(places) < (2 if shape in ("before", "by") else 3):
            return None
        if shape == "at_end":
            ranks = [random.choice([0, len(places) - 1])]
        elif shape == "next_to":
            ranks = [low := random.randrange(len(places) - 1), low + 1]
        else:
            ranks = sorted(random.sample(range(len(places)), count))
        gap = ranks[-1] - ranks[0]
        if shape in ("by", "apart") and not (shape == "apart") < gap <= MOST_PLACES_APART:
            return None
        others = [category for category in self._categories if category != axis]
        items = [self._item_at[random.choice(others), self._row_of[places[rank][0]]] for rank in ranks]
        if shape in ("next_to", "apart"):
            random.shuffle(items)
        amount = places[ranks[-1]][1] - places[ranks[0]][1] if shape in ("by", "apart") else None
        return Draft(shape, tuple(items), axis, amount)
