"""The state of knowledge: which literals are known, and what each set of clauses can infer from them.

Cell number k has the literals 2k, a *placement*, and 2k + 1, a *cross-out*. So `literal ^ 1` is the opposite, which the
innermost loops write out because a call would double their time.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.results import Cell, Fact

Clause: TypeAlias = tuple[int, ...]

BROKEN = -1
"""Stands for the literal of an inference whose clause has no literal left."""


@dataclass(frozen=True, eq=False)
class Unit:
    """Cells of which exactly one holds. `name` is for sentences, and `family` says what sort of unit it is."""

    name: str
    family: str
    cells: tuple[Cell, ...]


@dataclass(eq=False)
class ClauseSet:
    """The clauses of one constraint or one unit. Those of a higher `tier` are tried later."""

    clauses: Sequence[Clause]
    constraint: Constraint | None = None
    unit: Unit | None = None
    tier: int = 0
    clue_bit: int = 0
    order: int = 0


class Inference(NamedTuple):
    """`literal` follows from `reasons`."""

    literal: int
    reasons: tuple[int, ...]


def is_placement(literal: int) -> bool:
    return not literal & 1


def opposite(literal: int) -> int:
    return literal ^ 1


def last_open(clause: Clause, known: bytearray) -> int | None:
    """The literal that the clause forces; `BROKEN` if all have failed; None if it is met or still has a choice."""
    left = BROKEN
    for literal in clause:
        if not known[literal ^ 1]:
            if known[literal] or left != BROKEN:
                return None
            left = literal
    return left


class Network:
    def __init__(self, cells: Sequence[Cell], routine: Callable[[Fact], Sequence[Fact]]) -> None:
        self.cells = cells
        self.known = bytearray(2 * len(cells))
        self.watching: dict[int, list[tuple[Clause, ClauseSet]]] = defaultdict(list)
        """For each literal, the clauses that it brings closer to failing."""
        self._placement = {cell: 2 * number for number, cell in enumerate(cells)}
        self._routine = routine
        self._excluded: dict[int, frozenset[int]] = {}
        self._sets_on_cell: dict[int, set[ClauseSet]] = defaultdict(set)
        self._open_in: dict[Unit, Sequence[int]] = {}
        self._units_open_at: dict[int, set[Unit]] = defaultdict(set)
        self._set_count = 0
        self._stale: set[ClauseSet] = set()
        self._firing: dict[ClauseSet, list[Inference]] = {}

    def literal(self, fact: Fact) -> int:
        return self._placement[fact.cell] + (not fact.holds)

    def placements(self, cells: Iterable[Cell]) -> Clause:
        return tuple(map(self._placement.__getitem__, cells))

    def fact(self, literal: int) -> Fact:
        return Fact(self.cells[literal // 2], is_placement(literal))

    def facts(self, literals: Iterable[int]) -> tuple[Fact, ...]:
        return tuple(map(self.fact, literals))

    def is_open(self, literal: int) -> bool:
        return not (self.known[literal] or self.known[literal ^ 1])

    def open_in(self, unit: Unit) -> Sequence[int]:
        """The placements that are still open in the unit."""
        if unit not in self._open_in:
            placements = self.placements(unit.cells)
            self._open_in[unit] = tuple(filter(self.is_open, placements))
            for placement in self._open_in[unit]:
                self._units_open_at[placement // 2].add(unit)
        return self._open_in[unit]

    def excluded(self, placement: int) -> frozenset[int]:
        """The cross-outs that the placement causes."""
        if placement not in self._excluded:
            self._excluded[placement] = frozenset(map(self.literal, self._routine(self.fact(placement))))
        return self._excluded[placement]

    def add(self, clause_set: ClauseSet) -> None:
        self._set_count += 1
        clause_set.order = self._set_count
        self._stale.add(clause_set)
        for clause in clause_set.clauses:
            entry = (clause, clause_set)
            for literal in clause:
                self.watching[literal ^ 1].append(entry)
                self._sets_on_cell[literal // 2].add(clause_set)

    def learn(self, literal: int) -> None:
        routine = self.excluded(literal) if is_placement(literal) else ()
        for given in (literal, *routine):
            if not self.known[given]:
                self.known[given] = True
                self._stale |= self._sets_on_cell[given // 2]
                for unit in self._units_open_at.pop(given // 2, ()):
                    self._open_in.pop(unit, None)

    def firing(self) -> list[tuple[ClauseSet, list[Inference]]]:
        """Each set that can infer something now, in the order in which they were added."""
        for clause_set in self._stale:
            if inferences := self._inferences(clause_set):
                self._firing[clause_set] = inferences
            else:
                self._firing.pop(clause_set, None)
        self._stale.clear()
        return sorted(self._firing.items(), key=lambda entry: entry[0].order)

    def _inferences(self, clause_set: ClauseSet) -> list[Inference]:
        shortest: dict[int, Clause] = {}
        for clause in clause_set.clauses:
            left = last_open(clause, self.known)
            if left is not None and (left not in shortest or len(clause) < len(shortest[left])):
                shortest[left] = clause
        return [Inference(left, tuple(k ^ 1 for k in clause if k != left)) for left, clause in shortest.items()]

    def simplest(self, reasons: Iterable[int], supposed: Sequence[int] = ()) -> list[int]:
        """Literals that say at least as much, none spare: one placement in place of the cross-outs that it causes.

        A cross-out that is not known comes from one of the `supposed` placements, or else is supposed itself.
        """
        every = set(reasons)
        placed = set(filter(is_placement, every))
        crossed = (every - placed).difference(*map(self.excluded, placed))
        causes = {cross_out: self._causes(cross_out, supposed) for cross_out in crossed}
        standing_in: list[int] = []
        while counts := Counter(cause for cross_out in crossed for cause in causes[cross_out]):
            standing_in.append(max(sorted(counts), key=counts.__getitem__))
            crossed -= self.excluded(standing_in[-1])
        for cause in standing_in[:]:
            if all(set(found) & set(standing_in) - {cause} for found in causes.values() if cause in found):
                standing_in.remove(cause)
        return [*sorted([*placed, *standing_in]), *sorted(crossed)]

    def _causes(self, cross_out: int, supposed: Sequence[int]) -> list[int]:
        if not self.known[cross_out]:
            return [placement for placement in supposed if cross_out in self.excluded(placement)]
        return [k ^ 1 for k in self.excluded(cross_out ^ 1) if self.known[k ^ 1]]
