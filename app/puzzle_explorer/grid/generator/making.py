"""A whole new grid in a theme, and clues for the user's own."""

from dataclasses import replace
from random import Random

from puzzle_explorer.core.edits import with_clues
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.puzzle import Clue, Play, Puzzle
from puzzle_explorer.core.results import GeneratorRequest, Progress, Solution
from puzzle_explorer.grid.generator.phrasing import Phraser
from puzzle_explorer.grid.generator.question import last_to_be_named
from puzzle_explorer.grid.generator.setter import ModelOf, Setter
from puzzle_explorer.grid.generator.themes import theme_named, theme_names, themed_grid
from puzzle_explorer.grid.layout import Layout, layout_of
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.language.prose import capital

SMALLEST, LARGEST = 3, 10
FEWEST_CATEGORIES, MOST_CATEGORIES = 2, 7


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
    theme = theme_named(name)
    themed = themed_grid(theme, request.size, request.categories, random)
    layout = layout_of(themed.grid.categories)
    chosen = yield from Setter(themed.grid, random_solution(layout, random), request, model_of, cancel).clues()
    phraser = Phraser(themed, random)
    clues = tuple(Clue(phraser.words(clue.draft.rule), clue.draft.rule) for clue in chosen)
    grid = replace(themed.grid, clues=clues, source=_source(request))
    if theme.question:
        people = int(theme.scale.is_row)
        item = yield from last_to_be_named(model_of(grid), layout, layout.anchor, people, cancel)
        grid = replace(grid, story=f"{grid.story.strip()} {theme.question.format(item=layout.names[item])}")
    yield grid


def generate_like(
    grid: Grid, request: GeneratorRequest, model_of: ModelOf, cancel: Cancel
) -> Stream[Progress | Puzzle]:
    """Progress, then a new answer and new clues for the grid's own title, story and categories."""
    credit = f", with the story and categories of: {grid.source}" if grid.source else ""
    blank = replace(grid, clues=(), key=(), play=Play(), source=_source(request) + credit)
    answer = random_solution(layout_of(grid.categories), Random(f"{request.difficulty} {request.seed}"))
    return write_clues(blank, answer, request, model_of, cancel)


def _source(request: GeneratorRequest) -> str:
    return f"Made by Puzzle Explorer from seed {request.seed}"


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
    chosen = yield from Setter(grid, key, request, model_of, cancel).clues()
    yield with_clues(grid, [Clue(rule=clue.draft.rule) for clue in chosen])
