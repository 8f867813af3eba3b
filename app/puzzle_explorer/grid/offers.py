"""Candidate clues that tell a wanted solution from another, varied in form and in what they speak of."""

from collections.abc import Iterator
from itertools import zip_longest
from random import Random

from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.results import DIFFICULTIES, Solution
from puzzle_explorer.grid.forms.catalogue import mentions, recipes_of, scope_of
from puzzle_explorer.grid.forms.recipes import Dice, Miss, Recipe
from puzzle_explorer.grid.layout import Layout

DRAWS_PER_ITEM = 5
_HARD = DIFFICULTIES.index("hard")


def candidates(layout: Layout, wanted: Solution, other: Solution) -> Iterator[str]:
    """Rules that hold in `wanted` and fail in `other`, by each recipe in turn. Those that give least away lead."""
    dice = Dice(layout, wanted, Random(0))
    recipes = sorted(recipes_of(layout), key=lambda recipe: -recipe.weights[_HARD])
    for turn in zip_longest(*(_failing_in(other, recipe, dice) for recipe in recipes)):
        yield from filter(None, turn)


def _failing_in(other: Solution, recipe: Recipe, dice: Dice) -> Iterator[str]:
    layout = dice.layout
    moved = {item for item in layout.items if dice.solution[item] != other[item]}
    rows_changed = {dice.solution[item] for item in moved}
    seen = set()
    for _ in range(DRAWS_PER_ITEM * max(len(layout.items), 10)):
        try:
            rule = recipe.draw(dice)
        except Miss:
            continue
        # Most draws are about rows that both solutions have, and are not worth working out.
        if rule in seen or all(dice.solution[item] not in rows_changed for _, item in mentions(rule, layout)):
            continue
        seen.add(rule)
        text = text_of(rule)
        if not evaluate(parse(text, scope_of(layout)).term, lambda pair: other[pair[0]] == other[pair[1]]):
            yield text
