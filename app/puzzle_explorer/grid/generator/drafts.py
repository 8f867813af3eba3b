"""True clues about a hidden solution, drawn by the forms' recipes, from which a puzzle's clues are chosen."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from puzzle_explorer.core.errors import PuzzleError, suggestion
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.results import DIFFICULTIES, Solution
from puzzle_explorer.grid.forms.catalogue import recipes_of
from puzzle_explorer.grid.forms.recipes import FAMILIES, Dice, Miss, Recipe
from puzzle_explorer.grid.layout import Layout


class Draft(NamedTuple):
    """A clue before it is worded, with the name of the recipe that made it."""

    recipe: str
    rule: str


def recipe_weights(layout: Layout, families: Collection[str], difficulty: str) -> dict[Recipe, float]:
    """How often to draw by each recipe. With no families named, any may be used."""
    for name in families:
        if name not in FAMILIES:
            raise PuzzleError(f"“{name}” is not a form of clue.{suggestion(name, FAMILIES)}")
    recipes = [recipe for recipe in recipes_of(layout) if recipe.family in families or not families]
    if not recipes:
        raise PuzzleError("Those forms of clue need an ordered category or a group, and the puzzle has none that fits.")
    level = DIFFICULTIES.index(difficulty)
    weights = {recipe: float(recipe.weights[level]) for recipe in recipes}
    return weights if any(weights.values()) else dict.fromkeys(weights, 1.0)


class Drafter:
    """Draws drafts that hold in the solution, and that say nothing which the grid's own rules already do."""

    def __init__(self, layout: Layout, solution: Solution, weights: dict[Recipe, float], random: Random) -> None:
        self._weights, self._dice = weights, Dice(layout, solution, random)

    def recipe(self, beside: Sequence[Draft]) -> Recipe:
        """A recipe for the next clue. Those that the puzzle has used already are less likely, for variety."""
        used = Counter(draft.recipe for draft in beside)
        weights = [weight / (1 + used[recipe.name]) ** 2 for recipe, weight in self._weights.items()]
        return self._dice.random.choices(list(self._weights), weights)[0]

    def draw(self, recipe: Recipe) -> Draft | None:
        """None if this throw of the dice does not make one."""
        try:
            return Draft(recipe.name, text_of(recipe.draw(self._dice)))
        except Miss:
            return None
