"""The logic of a grid."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import Valuation
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.core.formula.terms import Key, Term
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.model import SPAN_OF_TRUTH, Model
from puzzle_explorer.core.results import Count, Fact, Forced, Solution
from puzzle_explorer.grid.counting import counter
from puzzle_explorer.grid.forms.catalogue import scope_of
from puzzle_explorer.grid.layout import Pair, cell, layout_of
from puzzle_explorer.grid.offers import candidates
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.grid.solving import solving
from puzzle_explorer.grid.speech.speaker import Speaker, speaker_of
from puzzle_explorer.grid.steps.reasoner import GridReasoner
from puzzle_explorer.grid.ticks import Ticks
from puzzle_explorer.grid.wording.puzzle_wording import GridWording
from puzzle_explorer.grid.wording.steps.narrator import GridNarrator


class GridModel(Model[Grid]):
    kind = "grid"

    def __init__(self, puzzle: Grid) -> None:
        self.layout = layout_of(puzzle.categories)
        self.wording = GridWording(self.layout)
        super().__init__(puzzle)

    def scope(self) -> Scope:
        return scope_of(self.layout)

    @property
    def say(self) -> Speaker:
        return speaker_of(self.layout)

    def cells(self) -> Sequence[Pair]:
        return self.layout.row_cells

    def further_cells(self) -> Sequence[Pair]:
        return self.layout.other_cells

    def fact_formula(self, fact: Fact) -> str:
        items = sorted(fact.cell, key=lambda item: item in self.layout.rows)
        return f"{'' if fact.holds else 'not '}same({', '.join(map(self.layout.spelling, items))})"

    def routine(self, fact: Fact) -> Sequence[Fact]:
        return self.layout.crossed_out(fact.cell) if fact.holds else ()

    def spans(self, facts: Sequence[Fact]) -> Callable[[Term], Interval]:
        ticks = Ticks(self.layout, facts)
        return lambda variable: SPAN_OF_TRUTH[ticks.share_a_row(*variable.value)]

    def ground_rules(self) -> Iterable[Term]:
        return [self.layout.ground_rules]

    def definition(self, key: Key) -> Term:
        return (
            self.layout.pair_definition(key) if isinstance(key, Pair) and not self.layout.is_row_cell(key) else t.TRUE
        )

    def read_solution(self, valuation: Valuation) -> Solution:
        rows = self.layout.rows
        return tuple(
            next(k for k, row in enumerate(rows) if item == row or (item not in rows and valuation(cell(item, row))))
            for item in self.layout.items
        )

    def valuation(self, solution: Solution) -> Valuation:
        return lambda key: solution[key.first] == solution[key.second]

    def solution_facts(self, solution: Solution) -> Sequence[Fact]:
        rows = self.layout.rows
        return [Fact(cell(item, rows[solution[item]])) for item in self.layout.items if item not in rows]

    def solution_of(self, facts: Iterable[Fact]) -> Solution | None:
        layout = self.layout
        row_of = {row: index for index, row in enumerate(layout.rows)}
        pairs = [fact.cell for fact in facts if fact.holds]
        for _ in layout.categories:
            row_of |= {y: row_of[x] for a, b in pairs for x, y in ((a, b), (b, a)) if x in row_of and y not in row_of}
        places = {(layout.category_of(item), row) for item, row in row_of.items()}
        return tuple(row_of[item] for item in layout.items) if len(places) == len(layout.items) else None

    def rules_of(self, other: Self) -> Sequence[Term]:
        """The other grid may list its categories and items in another order, or give them other values."""
        mine, theirs = ({m.layout.full_name(k).casefold(): k for k in m.layout.items} for m in (self, other))
        if mine.keys() != theirs.keys():
            raise PuzzleError("The two grids have different categories or items, so they do not compare.")
        here = {item: mine[name] for name, item in theirs.items()}
        return [t.renamed(c.rule, lambda key: cell(here[key.first], here[key.second])) for c in other.active]

    def offers(self, wanted: Solution, other: Solution) -> Iterable[str]:
        return candidates(self.layout, wanted, other, [constraint.rule for constraint in self.active])

    def reasoner(self, constraints: Sequence[Constraint], cancel: Cancel, view: str = "") -> GridReasoner:
        return GridReasoner(self, self.layout, constraints, cancel, view)

    def narrator(self) -> GridNarrator:
        return GridNarrator(self, self.layout)

    def solutions(self, cancel: Cancel) -> Stream[Solution]:
        return solving.solutions(self, self.layout, cancel)

    def forced(self, cancel: Cancel) -> Stream[Forced]:
        return solving.forced(self, self.layout, cancel)

    def count(self, cancel: Cancel, distinct: bool = False) -> Stream[Count]:
        return counter.count(self, self.layout, cancel)
