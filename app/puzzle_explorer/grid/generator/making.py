"""A whole new grid in a theme, and clues for the user's own."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from puzzle_explorer.core.edits import with_clues
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue, Puzzle
from puzzle_explorer.core.results import GeneratorRequest, Progress, Solution
from puzzle_explorer.grid.generator.drafts import Draft
from puzzle_explorer.grid.generator.phrasing import Phraser
from puzzle_explorer.grid.generator.setter import Setter
from puzzle_explorer.grid.generator.themes import theme_named, theme_names, themed_grid
from puzzle_explorer.grid.layout import Layout, layout_of
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.language.prose import capital

SMALLEST, LARGEST = 3, 10
FEWEST_CATEGORIES, MOST_CATEGORIES = 2, 7

ModelOf: TypeAlias = Callable[[Grid], AnyModel]


def random_solution(layout: Layout, random: Random) -> Solution:
    rows = range(layout.size)
    categories = range(len(layout.categories))
    return tuple(row for c in categories for row in (rows if c == layout.anchor else random.sample(rows, len(rows))))


def generate(request: GeneratorRequest, model_of: ModelOf, cancel: Cancel) -> Stream[Progress | Puzzle]:
    """Progress, then a puzzle whose measured difficulty is the one ordered, or the nearest that was met."""
    if not SMALLEST <= request.size <= LARGEST:
        raise PuzzleError(f"Logic grids are made with {SMALLEST} to {LARGEST} items in a category, not {request.size}.")
    if not FEWEST_CATEGORIES <= request.categories <= MOST_CATEGORIES:
        limits = f"{FEWEST_CATEGORIES} to {MOST_CATEGORIES}"
        raise PuzzleError(f"Logic grids are made with {limits} categories, not {request.categories}.")
    # Themes take turns, so that the consecutive seeds of a booklet differ in theme.
    name = request.theme.casefold() or theme_names()[request.seed % len(theme_names())]
    random = Random(f"{name} {request.size} {request.categories} {request.difficulty} {request.seed}")
    themed = themed_grid(theme_named(name), request.size, request.categories, random)
    layout = layout_of(themed.grid.categories)
    drafts = yield from _drafts(themed.grid, random_solution(layout, random), request, model_of, cancel)
    phraser = Phraser(themed, random)
    clues = tuple(Clue(phraser.words(draft.rule), draft.rule) for draft in drafts)
    yield replace(themed.grid, clues=clues, source=f"Made by Puzzle Explorer from seed {request.seed}")


def write_clues(
    grid: Grid, key: Solution, request: GeneratorRequest, model_of: ModelOf, cancel: Cancel
) -> Stream[Progress | Puzzle]:
    """Progress, then the grid with clues added until the key is its only solution. None of those is spare.

    They have no text, so the app words them, and a renamed item carries into them.
    """
    model = model_of(grid)
    for constraint in model.active:
        if not model.holds(constraint.rule, key):
            raise PuzzleError(
                f"{capital(constraint.label)} does not hold in this answer: {model.wording.constraint(constraint)}"
            )
    drafts = yield from _drafts(grid, key, request, model_of, cancel)
    yield with_clues(grid, [Clue(rule=draft.rule) for draft in drafts])


def _drafts(
    grid: Grid, solution: Solution, request: GeneratorRequest, model_of: ModelOf, cancel: Cancel
) -> Generator[Progress | None, None, list[Draft]]:
    def model_with(rules: Sequence[str]) -> AnyModel:
        return model_of(with_clues(grid, [Clue(rule=rule) for rule in rules]))

    return Setter(model_of(grid), layout_of(grid.categories), solution, request, model_with, cancel).drafts()
