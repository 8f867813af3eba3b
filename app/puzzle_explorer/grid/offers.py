"""Candidate clues that tell a wanted solution from another, varied in form and in what they speak of."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random

from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.results import DIFFICULTIES, Solution
from puzzle_explorer.grid.forms.catalogue import mentions, recipes_of, scope_of
from puzzle_explorer.grid.forms.recipes import Dice, Miss, Recipe
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.overlap import Overlaps

DRAWS_PER_ITEM = 5
_HARD = DIFFICULTIES.index("hard")


def candidates(layout: Layout, wanted: Solution, other: Solution, beside: Sequence[Term] = ()) -> Iterator[str]:
    """Rules that hold in `wanted` and fail in `other`. Those that overlap one of the rules `beside` come last."""
    overlaps = Overlaps(layout)
    overlapping = []
    for text in _by_each_recipe(layout, wanted, other):
        term = parse(text, scope_of(layout)).term
        if any(overlaps.between(term, rule) for rule in beside):
            overlapping.append(text)
        else:
            yield text
    yield from overlapping


def _by_each_recipe(layout: Layout, wanted: Solution, other: Solution) -> Iterator[str]:
    """Those that give least away lead."""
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
        items = frozenset(item for _, item in mentions(rule, layout))
        # Most draws are about rows that both solutions have, and are not worth working out.
        if items in seen or all(dice.solution[item] not in rows_changed for item in items):
            continue
        seen.add(items)
        text = text_of(rule)
        if not evaluate(parse(text, scope_of(layout)).term, lambda pair: other[pair[0]] == other[pair[1]]):
            yield text
