"""A puzzle as the fast engines see it: a board, and the rules that pins and blocked squares cannot express."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import Valuation, evaluate
from puzzle_explorer.core.formula.terms import Key, Term
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.queens.board import Board, Line, Rows, Square
from puzzle_explorer.queens.cover import Cover
from puzzle_explorer.queens.vocabulary import rules_among

Z3_SETTINGS = {"gc.initial": 500, "gc.increment": 10}
"""Forgetting learnt clauses early makes z3 about three times as fast on crowded boards."""


@dataclass(frozen=True)
class Problem:
    board: Board
    rules: tuple[Term, ...] = ()

    def allows(self, rows: Rows) -> bool:
        """Whether a placement that suits the board also meets the rules."""
        return all(evaluate(rule, valuation_of(rows)) for rule in self.rules)

    def pinned(self, square: Square) -> "Problem":
        return replace(self, board=replace(self.board, pins=self.board.pins | {square}))

    def blocking(self, squares: set[Square]) -> "Problem":
        return replace(self, board=replace(self.board, blocked=self.board.blocked | squares))

    def solver(self, squares: Iterable[Square], needed: Iterable[Line], cancel: Cancel) -> Task[Solver]:
        """A solver for the rules, in which only the pins and these squares can hold queens."""
        usable = dict.fromkeys(squares)

        def definition(key: Key) -> Term:
            square, variable = key, t.boolean(key)
            if square in self.board.pins:
                return variable
            return t.TRUE if square in usable else t.not_(variable)

        solver = Solver((), definition, cancel, Z3_SETTINGS)
        for terms in rules_among(self.board, usable, needed), self.rules:
            for term in terms:
                solver.require(term)
                yield None
        return solver

    def complete_solver(self, cover: Cover, cancel: Cancel) -> Task[Solver]:
        return self.solver(cover.squares, cover.groups, cancel)


def valuation_of(rows: Rows) -> Valuation:
    return lambda key: rows[key.column] == key.row


def problem_of(size: int, regions: tuple[str, ...], rules: Iterable[Term]) -> Problem:
    """The problem in which all that the rules say about single squares is on the board."""
    squares: dict[bool, set[Square]] = {True: set(), False: set()}
    others = []
    for rule in rules:
        for part, holds in _parts(rule, True):
            if part.op == "var":
                squares[holds].add(part.value)
            elif part is not t.truth(holds):
                others.append(part if holds else t.not_(part))
    return Problem(Board(size, frozenset(squares[True]), frozenset(squares[False]), regions), tuple(others))


def _parts(term: Term, holds: bool) -> Iterator[tuple[Term, bool]]:
    """Terms, each with a truth, that together say the same as this term with this truth."""
    if term.op == "not":
        yield from _parts(term.args[0], not holds)
    elif term.op == "named" and isinstance(term.value, t.Split):
        yield from _parts(term.value.statement(holds), True)
    elif term.op == ("and" if holds else "or"):
        for arg in term.args:
            yield from _parts(arg, holds)
    else:
        yield term, holds
