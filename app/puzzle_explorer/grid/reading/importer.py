"""The English reader of grids, as an importer."""

from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.reading import ClueReading, Corrections, ItemList, Meaning, Passage, Reading, Span
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Name
from puzzle_explorer.grid.puzzle import Grid, check_categories
from puzzle_explorer.grid.reading.english import reader
from puzzle_explorer.grid.reading.english import reading as english
from puzzle_explorer.grid.reading.english.categories import placeholders
from puzzle_explorer.grid.reading.english.layout import layout_of
from puzzle_explorer.grid.reading.item_lists import category_of, list_of


def read_clue(grid: Grid, name: Name, text: str) -> ClueReading:
    return _clue(name, reader.read_clue(text, grid))


def _clue(name: Name, found: english.ClueReading) -> ClueReading:
    passage = Passage(found.text, tuple(Span(span.start, span.end) for span in found.spans))
    meaning = Meaning(found.rule) if found.rule else None
    return ClueReading(name, passage, meaning, tuple(map(Meaning, found.choices)), found.doubts, found.problem)


def read(text: str, corrections: Corrections, cancel: Cancel) -> Task[Reading]:
    try:
        found = yield from reader.read_puzzle(text, cancel, english.Corrections(corrections.taught))
    except PuzzleError as error:
        layout = layout_of(text)
        unread = tuple(ClueReading(k, Passage(each)) for k, each in enumerate(layout.clues or layout.prose, 1))
        story = Passage(" ".join(layout.prose) if layout.clues else "")
        lists = tuple(ItemList(each.label, each.items) for each in layout.lists)
        reading = Reading(None, unread, story, lists, problem=str(error))
    else:
        grid, unnamed = found.puzzle, {each.label for each in found.placeholders}
        clues = tuple(_clue(number, clue) for number, clue in enumerate(found.clues, 1))
        lists = tuple(list_of(category, unnamed.intersection(category.items)) for category in grid.categories)
        reading = Reading(grid, clues, Passage(grid.story), lists, found.notes)
    return reading if corrections.lists is None else _with_lists(reading, corrections.lists)


def _with_lists(reading: Reading, lists: Sequence[ItemList]) -> Reading:
    size, filled = max((len(each.items) for each in lists), default=0), []
    for each in lists:
        unnamed = placeholders(each.name, size - len(each.items))
        filled.append(replace(each, items=(*each.items, *unnamed), unnamed=frozenset(unnamed)))
    title = reading.puzzle.title if reading.puzzle else ""
    grid = Grid(title=title, story=reading.story.text, categories=tuple(map(category_of, filled)))
    try:
        check_categories(grid.categories)
    except PuzzleError as error:
        return replace(reading, puzzle=None, lists=tuple(lists), problem=str(error))
    clues = tuple(read_clue(grid, clue.name, clue.passage.text) for clue in reading.clues)
    kept = tuple(Clue(clue.passage.text, str(clue.meaning.value) if clue.meaning else None) for clue in clues)
    return Reading(replace(grid, clues=kept), clues, reading.story, tuple(filled))
