"""The corpus of model-written puzzles, and how a reading of one is scored."""

import re
from pathlib import Path
from typing import NamedTuple

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.importing.reading import Corrections
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import other_than, solver_for
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.reading import importer
from puzzle_explorer.language.times import WEEKDAYS, full_name
from puzzle_explorer.language.tokens import tokens_of


class Printed(NamedTuple):
    """`rows` are those of one of its solutions."""

    text: str
    solutions: int
    rows: list[list[str]]


def _puzzles(path):
    found = re.findall(r"(?ms)^@@ ([\w-]+)\n(.*?)^@@ solutions: (\d+)\n(.*?)(?=^@@ |\Z)", path.read_text("utf-8"))
    return {
        name: Printed(text, int(count), [row.split(" | ") for row in rows.strip().splitlines()])
        for name, text, count, rows in found
    }


CORPUS = {path.stem: _puzzles(path) for path in sorted((Path(__file__).parent / "corpus").glob("*.txt"))}
TYPED = CORPUS["typed"]


def read(text, **corrections):
    return finish(importer.read(text, Corrections(**corrections), Cancel()))


def rules(reading):
    """Each clue's rule without its quotes, and with a question mark if it is in doubt."""
    said = [str(clue.meaning.value).replace('"', "") if clue.meaning else "unread" for clue in reading.clues]
    return [f"{rule} ?" if clue.doubts else rule for rule, clue in zip(said, reading.clues, strict=True)]


def tables(puzzle, limit):
    model = GridModel(puzzle)
    solver, layout, found = solver_for(model, Cancel()), model.layout, []
    terms = [constraint.rule for constraint in model.active]
    while len(found) < limit and finish(solver.decide(terms)):
        solution = model.read_solution(solver.valuation())
        terms.append(other_than(model, solution))
        found.append([[layout.names[k] for k in layout.items if solution[k] == row] for row in range(layout.size)])
    return found


def _words(item):
    tokens = [token for token in tokens_of(item) if token.is_word or token.number is not None]
    words = {token.stem if token.number is None else token.number for token in tokens} - {"the", "an"}
    return {full_name(item, WEEKDAYS)} if full_name(item, WEEKDAYS) else words


def _is_alike(wanted, item):
    ours, theirs = _words(wanted), _words(item)
    return wanted == item or bool(ours and theirs and (ours <= theirs or theirs <= ours))


def _has_rows(table, rows):
    """Whether each row is one of the table's, however its items are spelt. One never named may stand unnamed."""

    def holds(ours, wanted):
        missing = sum(not any(_is_alike(each, item) for item in ours) for each in wanted)
        return missing <= sum(item.startswith("Unnamed") for item in ours)

    return len(table) == len(rows) and all(any(holds(ours, wanted) for ours in table) for wanted in rows)


def score(printed):
    """ "right", "flagged" or "silently wrong"."""
    reading = read(printed.text)
    found = tables(reading.puzzle, printed.solutions + 1) if reading.puzzle else []
    if len(found) == printed.solutions and any(_has_rows(table, printed.rows) for table in found):
        return "right"
    is_flagged = not reading.puzzle or reading.doubts or not all(clue.meaning for clue in reading.clues)
    return "flagged" if is_flagged else "silently wrong"


class Judge:
    """Whether two rules say the same."""

    def __init__(self, grid):
        self.model = GridModel(grid)
        self.solver = solver_for(self.model, Cancel())

    def equivalent(self, first, second):
        a, b = (self.model.parse(rule).term for rule in (first, second))
        return first == second or not any(finish(self.solver.decide([x, t.not_(y)])) for x, y in ((a, b), (b, a)))
