"""The English reader of grids, as an importer."""

from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.core.importing.reading import ClueReading, Corrections, Passage, Reading
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.results import Name
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.grid.reading import reader
from puzzle_explorer.grid.reading.item_lists import list_of
from puzzle_explorer.grid.wording.learning import with_learned_words


def read_clue(grid: Grid, name: Name, text: str) -> ClueReading:
    return reader.read_clue(text, grid, name)


def read(text: str, corrections: Corrections, cancel: Cancel) -> Task[Reading]:
    draft = yield from reader.read_puzzle(text, corrections, cancel)
    setting, grid = draft.setting, draft.puzzle
    categories = grid.categories if grid else setting.categories
    lists = tuple(list_of(category, setting.unnamed.intersection(category.items)) for category in categories)
    if not grid:
        unread = tuple(ClueReading(number, Passage(clue)) for number, clue in enumerate(setting.clues, 1))
        return Reading(None, unread, Passage(" ".join(setting.story)), lists, problem=setting.problem)
    return Reading(_with_words(grid, draft.clues), draft.clues, Passage(grid.story), lists, draft.notes)


def _with_words(grid: Grid, readings: Sequence[ClueReading]) -> Grid:
    """A word in doubt is not learnt, or the question about it would be answered in that very word."""
    sure = tuple(clue for clue, reading in zip(grid.clues, readings, strict=True) if not reading.passage.unknown)
    return replace(with_learned_words(replace(grid, clues=sure)), clues=grid.clues)
