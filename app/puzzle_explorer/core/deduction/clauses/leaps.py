"""The last resort: z3 shows that a literal is forced, and a minimised core says from what."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.network import Network, is_placement, opposite
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.core.solver.solving import solver_for

TARGETS_COMPARED = 5


class Leap(NamedTuple):
    """With no literals, the constraints and reasons cannot hold together."""

    literals: list[int]
    constraints: list[Constraint]
    reasons: list[int]


class Leaper:
    def __init__(self, model: AnyModel, network: Network, cancel: Cancel) -> None:
        self._model, self._network = model, network
        self._solver = solver_for(model, cancel)
        self._terms: dict[int, Term] = {}
        self._barren: dict[Constraint, list[int]] = {}

    def _term(self, literal: int) -> Term:
        if literal not in self._terms:
            self._terms[literal] = self._model.fact_term(self._network.fact(literal))
        return self._terms[literal]

    def _known(self, literals: Sequence[int]) -> list[int]:
        """Those that are known, simplified, with the cross-outs first so that they are dropped first."""
        return self._network.simplest(literal for literal in literals if self._network.known[literal])[::-1]

    def _fewest_reasons(self, known: Sequence[int], given: Sequence[Term]) -> Task[list[int]]:
        needed = set((yield from self._solver.minimal_core([self._term(k) for k in known], given)))
        return sorted(literal for literal in known if self._term(literal) in needed)

    def by_one_constraint(self, constraint: Constraint) -> Task[Leap | None]:
        """What a constraint that has no clauses forces, from the known facts about its own cells."""
        cells = [key for key, variable in t.variables(constraint.rule).items() if variable.is_truth]
        known = self._known([self._network.literal(Fact(cell, holds)) for cell in cells for holds in (True, False)])
        if self._barren.get(constraint) == known:
            return None
        premises = list(map(self._term, known))
        if not (yield from self._solver.decide([constraint.rule, *premises])):
            return Leap([], [constraint], (yield from self._fewest_reasons(known, [constraint.rule])))
        literals = yield from self._news(constraint, premises, cells)
        if not literals:
            self._barren[constraint] = known
            return None
        denial = t.not_(t.all_of(map(self._term, literals)))
        return Leap(literals, [constraint], (yield from self._fewest_reasons(known, [constraint.rule, denial])))

    def _news(self, constraint: Constraint, premises: Sequence[Term], cells: Sequence[Cell]) -> Task[list[int]]:
        """What the constraint forces and the premises alone do not: one placement, or else all the cross-outs."""
        network = self._network
        asked = [cell for cell in cells if network.is_open(network.literal(Fact(cell)))]
        forced = yield from self._solver.consequences([constraint.rule, *premises], asked)
        anyway = yield from self._solver.consequences(premises, list(forced))
        literals = [network.literal(Fact(cell, holds)) for cell, holds in forced.items() if cell not in anyway]
        return list(filter(is_placement, literals))[:1] or literals

    def to_one_of(self, targets: Sequence[int], constraints: Sequence[Constraint]) -> Task[Leap]:
        """The leap with the fewest constraints among a few forced targets or, with none, to a contradiction."""
        known = self._known(range(len(self._network.known)))
        premises = list(map(self._term, known))
        by_rule = {constraint.rule: constraint for constraint in constraints}
        spread = [[target] for target in targets[:: len(targets) // TARGETS_COMPARED + 1]]
        options = []
        for literals in spread or [[]]:
            denial = [self._term(opposite(literal)) for literal in literals]
            options.append(((yield from self._solver.minimal_core(list(by_rule), denial + premises)), literals, denial))
        rules, literals, denial = min(options, key=lambda option: len(option[0]))
        return Leap(literals, [by_rule[r] for r in rules], (yield from self._fewest_reasons(known, rules + denial)))
