"""A puzzle's solutions as a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from puzzle_explorer.core.jobs import Cancel, Task, take
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Solution
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.language.prose import counted

MAX_SOLUTIONS = 1_000
MAX_CELLS = 2_000_000

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")


def as_text_cell(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would run it as a formula."""
    return "'" + cell if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def _rows(model: AnyModel, number: int, solution: Solution) -> Iterator[Sequence[str]]:
    headings, *rows = kind_of(model).answers.table(model, solution)
    if number == 1:
        yield ["Solution", *headings]
    yield from ([str(number), *row] for row in rows)


def to_csv(model: AnyModel, cancel: Cancel, limit: int = MAX_SOLUTIONS) -> Task[tuple[str, str]]:
    """The text, and a sentence that says how many solutions it holds and whether they are all."""
    stream, text = model.solutions(cancel), io.StringIO()
    writer, number, cells = csv.writer(text), 0, 0
    while (found := (yield from take(stream, 1))) and number < limit and cells < MAX_CELLS:
        number += 1
        for row in _rows(model, number, found[0]):
            writer.writerow(map(as_text_cell, row))
            cells += len(row)
    if found:
        cap = counted(limit, "solution") if number == limit else counted(MAX_CELLS, "cell")
        note = f"It holds the first {counted(number, 'solution')}. There are more, but the limit is {cap}."
    elif number:
        note = f"It holds all {number:,} solutions." if number > 1 else "It holds the only solution."
    else:
        note = "It is empty, because the puzzle has no solution."
    return text.getvalue(), note
