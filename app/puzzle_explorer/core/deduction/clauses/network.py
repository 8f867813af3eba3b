"""The state of knowledge: which literals are known, and what each rule can infer from them.

Cell number k has the literals 2k (it holds) and 2k + 1 (it does not), so `literal ^ 1` is the opposite.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.results import Cell, Fact

Clause: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Group:
    """Cells of which exactly one holds. `name` is for sentences, and `family` says what sort of group it is."""

    name: str
    family: str
    cells: tuple[Cell, ...]


@dataclass(eq=False)
class Rule:
    """The clauses of one constraint or one group. Rules of a higher `tier` are tried later."""

    clauses: Sequence[Clause]
    constraint: Constraint | None = None
    group: Group | None = None
    tier: int = 0
    clue_bit: int = 0
    order: int = 0


class Inference(NamedTuple):
    """`literal` follows from `reasons`. With no literal, the reasons break the rule."""

    literal: int | None
    reasons: tuple[int, ...]


def is_placement(literal: int) -> bool:
    return not literal & 1


class Network:
    def __init__(self, cells: Sequence[Cell], routine: Callable[[Fact], Sequence[Fact]]) -> None:
        self.cells = cells
        self.known = bytearray(2 * len(cells))
        self.watching: dict[int, list[tuple[Clause, Rule]]] = defaultdict(list)
        """For each literal, the clauses that it brings closer to failing."""
        self._placement = {cell: 2 * number for number, cell in enumerate(cells)}
        self._routine = routine
        self._excluded: dict[int, frozenset[int]] = {}
        self._rules_on: dict[int, set[Rule]] = defaultdict(set)
        self._rule_count = 0
        self._stale: set[Rule] = set()
        self._firing: dict[Rule, list[Inference]] = {}

    def literal(self, fact: Fact) -> int:
        return self._placement[fact.cell] + (not fact.holds)

    def placements(self, cells: Iterable[Cell]) -> Clause:
        return tuple(map(self._placement.__getitem__, cells))

    def fact(self, literal: int) -> Fact:
        return Fact(self.cells[literal >> 1], is_placement(literal))

    def facts(self, literals: Iterable[int]) -> tuple[Fact, ...]:
        return tuple(map(self.fact, literals))

    def is_open(self, literal: int) -> bool:
        return not (self.known[literal] or self.known[literal ^ 1])

    def excluded(self, placement: int) -> frozenset[int]:
        """The cross-outs that the placement causes."""
        if placement not in self._excluded:
            self._excluded[placement] = frozenset(map(self.literal, self._routine(self.fact(placement))))
        return self._excluded[placement]

    def add(self, rule: Rule) -> None:
        self._rule_count += 1
        rule.order = self._rule_count
        self._stale.add(rule)
        for clause in rule.clauses:
            entry = (clause, rule)
            for literal in clause:
                self.watching[literal ^ 1].append(entry)
                self._rules_on[literal >> 1].add(rule)

    def learn(self, literal: int) -> None:
        for given in (literal, *(self.excluded(literal) if is_placement(literal) else ())):
            if not self.known[given]:
                self.known[given] = True
                self._stale |= self._rules_on[given >> 1]

    def firing(self) -> list[tuple[Rule, list[Inference]]]:
        """Each rule that can infer something now, in the order in which the rules were added."""
        for rule in self._stale:
            if inferences := self._inferences(rule):
                self._firing[rule] = inferences
            else:
                self._firing.pop(rule, None)
        self._stale.clear()
        return sorted(self._firing.items(), key=lambda entry: entry[0].order)

    def _inferences(self, rule: Rule) -> list[Inference]:
        known = self.known
        found: dict[int | None, Clause] = {}
        for clause in rule.clauses:
            left = None
            for literal in clause:
                if not known[literal ^ 1]:
                    if known[literal] or left is not None:
                        break
                    left = literal
            else:
                if left not in found or len(clause) < len(found[left]):
                    found[left] = clause
        return [Inference(left, tuple(k ^ 1 for k in clause if k != left)) for left, clause in found.items()]

    def simplest(self, reasons: Iterable[int]) -> list[int]:
        """Known literals that say at least as much: one placement in place of the cross-outs that it causes."""
        every = set(reasons)
        placed = set(filter(is_placement, every))
        crossed = (every - placed).difference(*map(self.excluded, placed))
        while causes := Counter(k ^ 1 for out in crossed for k in self.excluded(out ^ 1) if self.known[k ^ 1]):
            cause = max(sorted(causes), key=causes.__getitem__)
            placed.add(cause)
            crossed -= self.excluded(cause)
        return [*sorted(placed), *sorted(crossed)]
