"""A grid's solution as people and programs write it: a row for each item of the first category."""

import json

from puzzle_explorer.core.formula.values import Misfit
from puzzle_explorer.core.results import Solution
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.language.prose import counted


def rows_of(model: GridModel, solution: Solution) -> list[list[str]]:
    layout = model.layout
    return [[layout.names[k] for k in layout.items if solution[k] == solution[first]] for first in range(layout.size)]


def table_of(model: GridModel, solution: Solution) -> list[list[str]]:
    return [[category.name for category in model.puzzle.categories], *rows_of(model, solution)]


def read_rows(model: GridModel, text: str) -> Solution | list[str]:
    layout = model.layout
    try:
        rows = json.loads(text)
    except (ValueError, RecursionError):
        rows = None
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        return ['The answer must be a JSON list of rows, such as [["1", "Cat"], ["2", "Dog"]].']
    if len(rows) != layout.size or any(len(row) != len(layout.categories) for row in rows):
        return [f"The answer needs {counted(layout.size, 'row')} of {len(layout.categories)} items each."]
    try:
        found = [[layout.find(f"{c.name}: {x}") for c, x in zip(layout.categories, row, strict=True)] for row in rows]
    except Misfit as misfit:
        return [str(misfit)]
    if missing := set(layout.items).difference(*found):
        return [f"{layout.full_name(item)} is in no row." for item in sorted(missing)]
    row_of = {item: row[layout.anchor] - layout.rows[0] for row in found for item in row}
    return tuple(row_of[item] for item in layout.items)
