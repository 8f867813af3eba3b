"""Squares as variables of the rule language: `queen(row, column)`, `row(column)` and `n`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.functions import Function
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.values import Misfit, Number, Value
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.board import Board, Line, Square
from puzzle_explorer.queens.puzzle import numbering

LARGEST_WITH_ROW = 10_000
MOST_SQUARES_PAIRED = 14
MOST_SQUARES_PICKED_FROM = 10_000


class Queen(NamedTuple):
    """A board's cell, which holds when a queen stands on that square. It serves as a `Square` too."""

    row: int
    column: int

    @property
    def word(self) -> str:
        return "queen"


def cell(square: Square) -> Queen:
    return Queen(*square)


@lru_cache(maxsize=2)
def cells_of(size: int) -> tuple[Queen, ...]:
    return tuple(Queen(row, column) for row in range(size) for column in range(size))


def queen(square: Square) -> Term:
    return t.boolean(cell(square))


def formula_of(fact: Fact) -> str:
    stands = x.call("queen", fact.cell.row, fact.cell.column)
    return text_of(stands if fact.holds else x.Not(stands))


def fact_stated(rule: Term) -> Fact | None:
    """The pin or the block, if the rule says no more than that."""
    inner = rule.args[0] if rule.op == "not" else rule
    return Fact(inner.value, inner is rule) if inner.op == "var" else None


def refutation(rows: Sequence[int]) -> str:
    """The rule "any solution but this one"."""
    return text_of(x.Not(x.all_of(x.compare(x.call("row", column), "==", row) for column, row in enumerate(rows))))


@lru_cache(maxsize=8)
def scope_of(size: int) -> Scope:
    def places(value: Value, what: str) -> list[tuple[Term, int]]:
        """Each row or column that the number may stand for, with its condition."""
        number = v.as_number(value)
        if number.fixed is None:
            return [(v.equals(number, v.fixed_number(place)), place) for place in range(size)]
        if not 0 <= (place := v.as_index(number)) < size:
            raise Misfit(f"There is no {what} {place}. {numbering(size)}")
        return [(t.TRUE, place)]

    def queen_on(row: Value, column: Value) -> Term:
        unknown = sum(v.as_number(place).fixed is None for place in (row, column))
        if size**unknown > MOST_SQUARES_PICKED_FROM:
            raise Misfit("On a board this large, the row and the column must be fixed numbers.")
        rows, columns = places(row, "row"), places(column, "column")
        return t.any_of(t.and_(is_row, is_column, queen((r, c))) for is_row, r in rows for is_column, c in columns)

    @lru_cache(maxsize=256)
    def row_in(column: int) -> Number:
        return Number(t.cases((queen((row, column)), row) for row in range(size)))

    def row_of(column: Value) -> Number:
        if size > LARGEST_WITH_ROW:
            raise Misfit(f"row() is for boards up to the limit of size {LARGEST_WITH_ROW:,}. Use queen(row, column).")
        return row_in(places(v.fixed_number(v.as_index(column)), "column")[0][1])

    functions = {
        "queen": Function(queen_on, "queen(row, column)", "A queen stands on that square.", 2, 2),
        "row": Function(row_of, "row(column)", "The row of that column's queen."),
    }
    return Scope({"n": v.fixed_number(size)}, functions)


def rules_among(board: Board, squares: Iterable[Square], needed: Iterable[Line]) -> Iterator[Term]:
    """No two queens on these squares clash, and each of the `needed` lines has a queen on one of them."""
    variables = {square: queen(square) for square in squares}
    lines: dict[Line, list[Term]] = {}
    for square, variable in variables.items():
        for line in board.lines_through(square):
            lines.setdefault(line, []).append(variable)
        touching = [variables[other] for other in board.corners_of(square) if other > square and other in variables]
        yield t.all_of(t.or_(t.not_(variable), t.not_(other)) for other in touching)
    for line in needed:
        yield t.any_of(lines.get(line, ()))
    for members in lines.values():
        if len(members) > MOST_SQUARES_PAIRED:
            yield t.at_most_one(members)
        else:
            yield t.all_of(t.or_(*pair) for pair in combinations(map(t.not_, members), 2))
