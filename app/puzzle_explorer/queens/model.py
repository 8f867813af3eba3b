"""The logic of a board of queens."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.evaluation import Valuation
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.model import Model
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Count, Fact, Forced, Name, Solution
from puzzle_explorer.queens.board import Board, Square, queens_of
from puzzle_explorer.queens.counting.counter import counts
from puzzle_explorer.queens.listed import listed_as
from puzzle_explorer.queens.problem import Problem, problem_of, valuation_of
from puzzle_explorer.queens.puzzle import Queens, check
from puzzle_explorer.queens.reading import placement
from puzzle_explorer.queens.search.solutions import possible_squares, solutions
from puzzle_explorer.queens.steps.reasoner import QueensReasoner
from puzzle_explorer.queens.vocabulary import Queen, cell, cells_of, fact_stated, formula_of, rules_among, scope_of
from puzzle_explorer.queens.wording.narrator import QueensNarrator
from puzzle_explorer.queens.wording.puzzle_wording import QueensWording

LARGEST_EXPLAINED = 100


class QueensModel(Model[Queens]):
    kind = "queens"

    def __init__(self, puzzle: Queens) -> None:
        check(puzzle)
        self.size = puzzle.size
        self.bare_board = Board(puzzle.size, regions=puzzle.regions, colours=puzzle.colours)
        self._routine: dict[Queen, tuple[Fact, ...]] = {}
        self.wording = QueensWording(self.bare_board)
        self._listed = listed_as(puzzle.queens, puzzle.blocked, self.bare_board.first_number)
        super().__init__(puzzle)
        self._ticked_clues = self.active[len(self._listed.constraints) :]

    @cached_property
    def problem(self) -> Problem:
        """The board with every ticked pin, block and try on it, and the other rules."""
        problem = problem_of(self.size, self.puzzle.regions, (clue.rule for clue in self._ticked_clues))
        pins, blocked = self._listed.pins | problem.board.pins, self._listed.blocks | problem.board.blocked
        return replace(problem, board=replace(problem.board, pins=pins, blocked=blocked))

    def scope(self) -> Scope:
        return scope_of(self.size)

    def own_constraints(self) -> Iterable[Constraint]:
        return self._listed.constraints

    def switched(self, names: Collection[Name], enabled: bool) -> Queens:
        """The file's lists have no ticks, so an unticked pin or block becomes an unticked clue."""
        puzzle = super().switched(names, enabled)
        if enabled:
            return puzzle
        moved = [Clue(rule=formula_of(fact), enabled=False) for fact in self._listed_among(names)]
        return _without(replace(puzzle, clues=(*moved, *puzzle.clues)), self._listed_among(names))

    def removed(self, names: Collection[Name]) -> Queens:
        return _without(super().removed(names), self._listed_among(names))

    def _listed_among(self, names: Collection[Name]) -> list[Fact]:
        listed = zip(self._listed.facts, self._listed.constraints, strict=True)
        return [fact for fact, constraint in listed if constraint.name in names]

    def cells(self) -> Sequence[Queen]:
        return () if self.why_no_steps() else cells_of(self.size)

    def fact_formula(self, fact: Fact) -> str:
        return formula_of(fact)

    def routine(self, fact: Fact) -> Sequence[Fact]:
        if not fact.holds or self.why_no_steps():
            return ()
        if fact.cell not in self._routine:
            attacked = self.bare_board.attacked_from(fact.cell)
            self._routine[fact.cell] = tuple(Fact(cell(square), False) for square in attacked)
        return self._routine[fact.cell]

    def givens(self) -> Sequence[Fact]:
        """The pins and blocks, with the clues that are no more than a pin or a block."""
        return self._givens

    @cached_property
    def _givens(self) -> tuple[Fact, ...]:
        return self._listed.facts + self._given_by_clues

    @cached_property
    def _given_by_clues(self) -> tuple[Fact, ...]:
        stated = (fact_stated(clue.rule) for clue in self._ticked_clues if not clue.trial)
        listed = {True: self._listed.pins, False: self._listed.blocks}
        return tuple(dict.fromkeys(fact for fact in stated if fact and fact.cell not in listed[fact.holds]))

    @cached_property
    def given_board(self) -> Board:
        """The board with the `givens` on it."""
        pins = {fact.cell for fact in self._given_by_clues if fact.holds}
        blocked = {fact.cell for fact in self._given_by_clues if not fact.holds}
        return replace(self.bare_board, pins=self._listed.pins | pins, blocked=self._listed.blocks | blocked)

    def ground_rules(self) -> Iterable[Term]:
        if notice := self.why_no_steps():
            raise PuzzleError(notice)
        return rules_among(self.bare_board, self.bare_board.squares(), self.bare_board.groups())

    def read_solution(self, valuation: Valuation) -> Solution:
        return self.bare_board.completed_by(square for square in self.bare_board.squares() if valuation(cell(square)))

    def valuation(self, solution: Solution) -> Valuation:
        return valuation_of(solution)

    def solution_facts(self, solution: Solution) -> Sequence[Fact]:
        return [Fact(cell(square)) for square in queens_of(solution)]

    def solution_of(self, facts: Iterable[Fact]) -> Solution | None:
        queens = {fact.cell for fact in facts if fact.holds}
        is_full = len(queens) == len({column for _, column in queens}) == self.size
        return self.bare_board.completed_by(queens) if is_full else None

    def breaches(self, solution: Solution) -> list[str]:
        return placement.clash_sentences(self.bare_board, solution) + super().breaches(solution)

    def rules_of(self, other: Self) -> Sequence[Term]:
        if other.size != self.size:
            raise PuzzleError(f"One board has size {self.size} and the other {other.size}, so they do not compare.")
        ground_rules = other.ground_rules() if other.bare_board != self.bare_board else ()
        return [*ground_rules, *(constraint.rule for constraint in other.active)]

    def reasoner(self, constraints: Sequence[Constraint], cancel: Cancel, view: str = "") -> QueensReasoner:
        return QueensReasoner(self, self.bare_board, constraints, cancel)

    def narrator(self) -> QueensNarrator:
        return QueensNarrator(self, self.bare_board)

    def why_no_steps(self) -> str:
        notice = f"Steps, hints and diagnosis are for boards up to size {LARGEST_EXPLAINED}."
        return notice if self.size > LARGEST_EXPLAINED else ""

    def solutions(self, cancel: Cancel) -> Stream[Solution]:
        return solutions(self.problem, cancel)

    def count(self, cancel: Cancel, distinct: bool = False) -> Stream[Count]:
        for count in counts(self.problem, cancel, distinct):
            if count and count.exact and count.number and not self.why_no_steps():
                # The heat map has settled what `forced` would have to probe for.
                tallies = count.extra["squares"]
                possible = {square for square in self.bare_board.squares() if tallies[square[0]][square[1]]}
                self.found.forced = self.found.forced or _forced(self.bare_board, possible)
            yield count

    def forced(self, cancel: Cancel) -> Stream[Forced]:
        if self.why_no_steps():
            yield Forced((), complete=False)
            return
        if self.found.forced is None:
            self.found.forced = _forced(self.bare_board, (yield from possible_squares(self.problem, cancel)))
        yield self.found.forced


def _without(puzzle: Queens, facts: Collection[Fact]) -> Queens:
    def kept(squares: tuple[Square, ...], holds: bool) -> tuple[Square, ...]:
        gone = {fact.cell for fact in facts if fact.holds == holds}
        return tuple(square for square in squares if square not in gone)

    return replace(puzzle, queens=kept(puzzle.queens, True), blocked=kept(puzzle.blocked, False))


def _forced(board: Board, possible: set[Square]) -> Forced:
    columns = [[row for row in range(board.size) if (row, column) in possible] for column in range(board.size)]
    queens = [Fact(cell((rows[0], column))) for column, rows in enumerate(columns) if len(rows) == 1]
    return Forced((*queens, *(Fact(cell(square), False) for square in board.squares() if square not in possible)))
