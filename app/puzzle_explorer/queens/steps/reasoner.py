"""Deduction on a queens board, by the players' own techniques."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.deduction.clauses.network import ClauseSet, Unit
from puzzle_explorer.core.deduction.clauses.reasoner import ClauseReasoner
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.reasoner import Technique
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.board import Board, Line
from puzzle_explorer.queens.steps.covering import without_covered
from puzzle_explorer.queens.vocabulary import cell, fact_stated

MOST_UNITS_CONFINED = 5
MOST_CLASSIC_UNITS_CONFINED = 3
MOST_ATTACKED_IN_A_LINE = 3
"""Under the classic rules a queen attacks at most so many squares of a line that she is not on."""


@dataclass(frozen=True, eq=False)
class _LineUnit(Unit):
    line: Line


def line_of(unit: Unit) -> Line:
    assert isinstance(unit, _LineUnit)
    return unit.line


class QueensReasoner(ClauseReasoner):
    def __init__(self, model: AnyModel, board: Board, constraints: Sequence[Constraint], cancel: Cancel) -> None:
        members = board.members().items()
        units = [_LineUnit(str(line), line.sort, tuple(map(cell, squares)), line) for line, squares in members]
        super().__init__(model, constraints, cancel, units)
        self._board = board
        stated = {constraint: fact_stated(constraint.rule) for constraint in constraints}
        self._blocks = {fact: constraint for constraint, fact in stated.items() if fact and not fact.holds}

    def tiers(self, constraint: Constraint, clauses: Sequence[frozenset[Fact]]) -> Sequence[Sequence[frozenset[Fact]]]:
        return [[sharper for clause in clauses for sharper in self._sharpened(clause)]]

    def _sharpened(self, clause: frozenset[Fact]) -> list[frozenset[Fact]]:
        """A choice among a unit's squares is put as a ban on its others, which rules those out at once."""
        cells = {fact.cell for fact in clause}
        if len(cells) > 1 and all(fact.holds for fact in clause):
            for unit in self.units:
                if cells.issubset(unit.cells):
                    return [frozenset([Fact(other, False)]) for other in unit.cells if other not in cells]
        return [clause]

    def bulk(self, source: ClauseSet) -> int:
        return len(source.unit.cells) if source.unit else self._board.size

    def techniques(self) -> Sequence[Technique[Finding]]:
        regions, rows, columns = ([u for u in self.units if u.family == sort] for sort in ("region", "row", "column"))
        crossings = [(rows, columns), (columns, rows)]
        if regions:
            crossings = [(regions, rows), (regions, columns), (rows, regions), (columns, regions), *crossings]
        most = min(self._board.size // 2, MOST_UNITS_CONFINED if regions else MOST_CLASSIC_UNITS_CONFINED)
        return [
            self.blocked_squares,
            self.direct,
            partial(self.confined, crossings, 1),
            partial(self.wipe_out, regions),
            partial(self.wipe_out if regions else self.wipe_out_short, [*rows, *columns]),
            *(partial(self.confined, crossings, size) for size in range(2, most + 1)),
            self.one_hard_clue,
            partial(self.suppose, among=lambda fact: fact.holds),
            self.suppose,
            self.leap,
        ]

    def tidy(self, findings: Sequence[Finding]) -> Sequence[Finding]:
        needed = super().tidy(findings)
        if not (needed and needed[-1].facts and self._board.regions):
            return needed
        return super().tidy(without_covered(needed, self.goals(), self.model.routine))

    def wipe_out_short(self, lines: Sequence[Unit]) -> Task[Finding | None]:
        return self.wipe_out([line for line in lines if len(self.network.open_in(line)) <= MOST_ATTACKED_IN_A_LINE])

    def blocked_squares(self) -> Task[Finding | None]:
        """All the blocked squares, in one step."""
        yield None
        network = self.network
        self._blocks = {fact: block for fact, block in self._blocks.items() if network.is_open(network.literal(fact))}
        if not self._blocks:
            return None
        return self.finding("blocked", list(map(network.literal, self._blocks)), (), self._blocks.values())
