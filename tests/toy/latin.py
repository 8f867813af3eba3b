"""A fourth kind of puzzle, to show all that a new one needs: a 4 × 4 Latin square. No shared code knows of it."""

import json
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor

from puzzle_explorer.core.constraint import single_fact
from puzzle_explorer.core.deduction.clauses.narrator import ClauseNarrator
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.deduction.clauses.reasoner import ClauseReasoner
from puzzle_explorer.core.formula import terms, values
from puzzle_explorer.core.formula.functions import Function
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.core.kind import Answers, FileKeys, Kind, Printed, Printing
from puzzle_explorer.core.model import Model
from puzzle_explorer.core.puzzle import Clue, Puzzle
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.schema import convert
from puzzle_explorer.core.solver import solving
from puzzle_explorer.core.wording import Wording
from puzzle_explorer.kinds import KINDS
from puzzle_explorer.language.prose import sentence
from puzzle_explorer.ui.tab.board import Board, Drawing
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.views import TAB_TITLES, VIEWS

# 1. The puzzle, and its cells. A solution is the digits of the squares, in reading order.

SIDE = (1, 2, 3, 4)
SQUARES = list(product(SIDE, SIDE))


@dataclass(frozen=True, kw_only=True)
class Latin(Puzzle):
    kind = "latin"

    symbols: str = "1234"


class Entry(NamedTuple):
    row: int
    column: int
    digit: int

    word = "has"


CELLS = [Entry(*square, digit) for square in SQUARES for digit in SIDE]
UNITS = [
    *(Unit(f"square {a}, {b}", "square", tuple(Entry(a, b, k) for k in SIDE)) for a, b in SQUARES),
    *(Unit(f"row {a} for the {b}", "row", tuple(Entry(a, k, b) for k in SIDE)) for a, b in SQUARES),
    *(Unit(f"column {a} for the {b}", "column", tuple(Entry(k, a, b) for k in SIDE)) for a, b in SQUARES),
]

# 2. Its logic and its wording


def has(*numbers):
    if (entry := Entry(*map(values.as_index, numbers))) not in CELLS:
        raise values.Misfit("Rows, columns and digits run from 1 to 4.")
    return terms.boolean(entry)


SCOPE = Scope({}, {"has": Function(has, "has(row, column, digit)", "That square has that digit.", 3, 3)})


class LatinWording(Wording):
    def rule(self, formula):
        fact = single_fact(formula)
        return sentence(self.fact(fact) if fact else formula.text)

    def fact(self, fact):
        row, column, digit = fact.cell
        return f"square {row}, {column} is {'' if fact.holds else 'not '}{digit}"

    def cell(self, cell):
        return f"the {cell.digit} in square {cell.row}, {cell.column}"


class LatinReasoner(ClauseReasoner):
    def techniques(self):
        return [self.direct, self.suppose, self.leap]


class LatinModel(Model):
    kind = Latin.kind
    wording = LatinWording()
    solutions, forced = solving.solutions, solving.forced

    def scope(self):
        return SCOPE

    def cells(self):
        return CELLS

    def ground_rules(self):
        return [terms.exactly_one(map(terms.boolean, unit.cells)) for unit in UNITS]

    def routine(self, fact):
        rivals = (cell for unit in UNITS if fact.cell in unit.cells for cell in unit.cells if cell != fact.cell)
        return [Fact(cell, False) for cell in rivals] if fact.holds else []

    def fact_formula(self, fact):
        return f"{'' if fact.holds else 'not '}has{tuple(fact.cell)}"

    def read_solution(self, valuation):
        return tuple(cell.digit for cell in CELLS if valuation(cell))

    def valuation(self, solution):
        return lambda cell: solution[SQUARES.index((cell.row, cell.column))] == cell.digit

    def solution_facts(self, solution):
        return [Fact(Entry(*square, digit)) for square, digit in zip(SQUARES, solution, strict=True)]

    def solution_of(self, facts):
        digits = {(cell.row, cell.column): cell.digit for cell, holds in facts if holds}
        return tuple(digits[square] for square in SQUARES) if len(digits) == len(SQUARES) else None

    def breaches(self, solution):
        unmet = [unit for unit in UNITS if not any(map(self.valuation(solution), unit.cells))]
        return [f"No place is taken in {unit.name}." for unit in unmet] + super().breaches(solution)

    def rules_of(self, other):
        return [constraint.rule for constraint in other.active]

    def count(self, cancel, distinct=False):
        return solving.count_one_by_one(self.solutions(cancel))

    def reasoner(self, constraints, cancel, view=""):
        return LatinReasoner(self, constraints, cancel, UNITS)

    def narrator(self):
        return ClauseNarrator(self)


# 3. The record of its parts


class LatinKeys(msgspec.Struct):
    symbols: str = "1234"


def rows_of(model, solution):
    return [[model.puzzle.symbols[digit - 1] for digit in solution[start : start + 4]] for start in range(0, 16, 4)]


def read_rows(model, text):
    digits = tuple(model.puzzle.symbols.find(symbol) + 1 for row in json.loads(text) for symbol in row)
    return digits if len(digits) == len(SQUARES) and all(digits) else ["The answer needs four rows of four."]


LATIN = Kind(
    name=Latin.kind,
    title="Latin square",
    model=LatinModel,
    keys=FileKeys(
        lambda table: Latin(symbols=convert(table, LatinKeys).symbols), lambda puzzle: {"symbols": puzzle.symbols}
    ),
    answers=Answers(rows_of, read_rows, lambda model, solution: [list("ABCD"), *rows_of(model, solution)]),
    size=lambda puzzle: (len(SIDE), "4 × 4"),
    printing=Printing(lambda model: Printed("Latin square", "Each row and column has each symbol once.")),
)

# 4. Its tab. Each square has a corner for each digit.


class LatinDrawing(Drawing):
    def __init__(self, room):
        self.step = min(room.width(), room.height()) / 8
        self.size = QSizeF(8 * self.step, 8 * self.step)

    def rect_of(self, cell):
        down, across = divmod(cell.digit - 1, 2)
        left, top = 2 * (cell.column - 1) + across, 2 * (cell.row - 1) + down
        return QRectF(left * self.step, top * self.step, self.step, self.step)

    def cell_at(self, point):
        return next((cell for cell in CELLS if self.rect_of(cell).contains(point)), None)

    def paint(self, painter, scene, colours, hover=None):
        solved = dict(scene.model.solution_facts(scene.solution)) if scene.solution else {}
        inks = {True: colours.settled, False: colours.card, None: colours.muted}
        for cell in CELLS:
            painter.setPen(QColor(inks[{**scene.known, **scene.own, **solved}.get(cell)]))
            painter.drawText(
                self.rect_of(cell), Qt.AlignmentFlag.AlignCenter, scene.model.puzzle.symbols[cell.digit - 1]
            )
        painter.setPen(QColor(colours.line))
        for square in SQUARES:
            painter.drawRect(self.rect_of(Entry(*square, 1)).united(self.rect_of(Entry(*square, 4))))


class LatinBoard(Board):
    def lay_out(self, room, font):
        return LatinDrawing(room)


class LatinView(View):
    kind = Latin.kind

    def __init__(self, workspace, tab):
        super().__init__(workspace, tab)
        self.board = LatinBoard(workspace, tab)

    def show_scene(self, scene):
        self.board.show_scene(scene)

    def advice(self):
        return "Click a digit to place it, and right-click to rule it out."

    @classmethod
    def first_model(cls):
        given = [(1, 1, 1), (1, 2, 2), (2, 1, 2), (2, 3, 4), (3, 4, 1), (3, 1, 3), (1, 3, 3)]
        return LatinModel(Latin(title="Four by four", clues=tuple(Clue(rule=f"has{entry}") for entry in given)))

    @classmethod
    def drawing(cls, model, room, font, view_name=""):
        return LatinDrawing(room)


# 5. The two registries


@contextmanager
def registered():
    KINDS.loaders[LATIN.name] = lambda: LATIN
    VIEWS.loaders[LATIN.name] = lambda: LatinView
    TAB_TITLES[LATIN.name] = LATIN.title
    try:
        yield
    finally:
        del KINDS.loaders[LATIN.name], VIEWS.loaders[LATIN.name], TAB_TITLES[LATIN.name]
