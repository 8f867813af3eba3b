"""The techniques that grids and queens share. A kind's reasoner supplies the units and lists those that it wants."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TypeAlias

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses import chains, patterns, supposition
from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.deduction.clauses.finding import Finding, finding_from, found
from puzzle_explorer.core.deduction.clauses.leaps import Leaper
from puzzle_explorer.core.deduction.clauses.network import (
    BROKEN,
    ClauseSet,
    Inference,
    Network,
    Unit,
    is_placement,
    opposite,
)
from puzzle_explorer.core.deduction.clauses.propagation import Further
from puzzle_explorer.core.deduction.clauses.tidying import tidied
from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.reasoner import Reasoner
from puzzle_explorer.core.results import Cell, Fact, Level
from puzzle_explorer.core.solver.solving import verdict

Crossing: TypeAlias = tuple[Sequence[Unit], Sequence[Unit]]
"""Two families of units, each of which divides up the same cells."""

_clauses_of = lru_cache(maxsize=512)(clauses_of)


class ClauseReasoner(Reasoner[Finding]):
    """Cross-outs come from `model.routine`, which must be mutual: if a rules out b, then b rules out a."""

    def __init__(
        self, model: AnyModel, constraints: Sequence[Constraint], cancel: Cancel, units: Sequence[Unit]
    ) -> None:
        super().__init__(constraints, cancel)
        self.model, self.units = model, units
        self.network = Network([*model.cells(), *model.further_cells()], model.routine)
        self._main = self.network.placements(model.cells())
        self._unsettled = list(self._main)
        self._without_clauses: list[Constraint] = []
        for unit in units:
            self.network.add(ClauseSet([self.network.placements(unit.cells)], unit=unit))
        for index, constraint in enumerate(constraints):
            if (clauses := _clauses_of(constraint.rule)) is None:
                self._without_clauses.append(constraint)
                continue
            for tier, part in enumerate(self.tiers(constraint, clauses)):
                literals = [tuple(sorted(map(self.network.literal, clause))) for clause in part]
                self.network.add(ClauseSet(literals, constraint, tier=tier, clue_bit=1 << index))

    # What a kind may override

    def tiers(self, constraint: Constraint, clauses: Sequence[frozenset[Fact]]) -> Sequence[Sequence[frozenset[Fact]]]:
        """A constraint's clauses, or others that follow from them, by the tier in which they are used."""
        return [clauses]

    def subjects(self, cell: Cell) -> Iterable[Hashable]:
        """What a fact is about. One step draws conclusions about one subject."""
        return (None,)

    def bulk(self, source: ClauseSet) -> int:
        """Of direct steps that are otherwise alike, the one with least to look at comes first."""
        return 0

    def is_goal(self, fact: Fact) -> bool:
        """Whether a walkthrough that ends open has to show this fact, if it is forced."""
        return True

    # State

    def learn(self, facts: Sequence[Fact]) -> None:
        for fact in facts:
            self.network.learn(self.network.literal(fact))

    def is_solved(self) -> bool:
        while self._unsettled and not self.network.is_open(self._unsettled[-1]):
            self._unsettled.pop()
        return not self._unsettled

    def goals(self) -> Iterable[Fact]:
        known = self.network.known
        if self.is_solved():
            return self.network.facts(literal for literal in self._main if known[literal])
        every = self.network.facts(self.network.simplest(literal for literal, is_known in enumerate(known) if is_known))
        return filter(self.is_goal, every)

    def _targets(self) -> Task[list[int]]:
        """The open literals that are worth proving: those that are forced, or all if that is not known."""
        network = self.network
        if self.contradictory or (yield from verdict(self.model, self.cancel)).status == "unknown":
            self.gave_up = not self.contradictory
            return list(filter(network.is_open, range(len(network.known))))
        forced = yield from last(self.model.forced(self.cancel))
        self.gave_up = not forced.complete
        if not any(self.is_goal(fact) and network.is_open(network.literal(fact)) for fact in forced.facts):
            return []
        return list(filter(network.is_open, map(network.literal, forced.facts)))

    # Findings

    def finding(
        self,
        how: str,
        literals: Sequence[int],
        reasons: Iterable[int],
        constraints: Iterable[Constraint] = (),
        level: Level = Level.BASIC,
    ) -> Finding:
        """Literals that all need the same reasons. With none, it is a contradiction."""
        needs = tuple(reasons)
        finding = found(self.network, how, [Inference(literal, needs) for literal in literals or [BROKEN]])
        return replace(finding, constraints=tuple(constraints), level=level)

    def tidy(self, findings: Sequence[Finding]) -> Sequence[Finding]:
        is_broken = bool(findings) and not findings[-1].facts
        return tidied(findings, () if is_broken else self.goals(), self.model.routine)

    def _subjects_of(self, literal: int) -> tuple[Hashable, ...]:
        return tuple(self.subjects(self.network.fact(literal).cell))

    def _one_thought(self, inferences: Sequence[Inference]) -> list[Inference]:
        """Those that make one sentence: placements if any, then those without reasons, or else about one subject."""
        usable = [each for each in inferences if is_placement(each.literal)] or inferences
        if outright := [each for each in usable if not each.reasons]:
            return outright
        return self._about_one_subject(usable)

    def _about_one_subject(self, inferences: Sequence[Inference]) -> list[Inference]:
        about = {each: self._subjects_of(each.literal) for each in inferences}
        subject = Counter(subject for subjects in about.values() for subject in subjects).most_common(1)[0][0]
        return [each for each in inferences if subject in about[each]]

    def _compatible(self, inferences: Iterable[Inference]) -> list[Inference]:
        """A clue that contradicts itself gives one side now, and breaks in the next step."""
        kept: list[Inference] = []
        refused: set[int] = set()
        for inference in sorted(inferences):
            if opposite(inference.literal) not in refused:
                kept.append(inference)
                refused.add(inference.literal)
                if is_placement(inference.literal):
                    refused |= self.network.excluded(inference.literal)
        return kept

    # Techniques

    def direct(self, tier: int = 0) -> Task[Finding | None]:
        """A broken clause, or else the simplest that fires: only one left, or one clue."""
        yield None
        firing = {source: inferences for source, inferences in self.network.firing() if source.tier <= tier}
        for source, inferences in firing.items():
            for inference in inferences:
                if inference.literal == BROKEN:
                    return finding_from(self.network, source, [inference])
        if not firing:
            return None
        source = min(firing, key=lambda source: (*_effort(firing[source]), self.bulk(source)))
        return finding_from(self.network, source, self._compatible(self._one_thought(firing[source])))

    def confined(self, crossings: Sequence[Crossing], size: int) -> Task[Finding | None]:
        """`size` units confined to `size` others."""
        for units, covers in crossings:
            if squeeze := patterns.confined(self.network, units, covers, size):
                return self._squeezed("confined", squeeze, Level.PATTERN if size > 1 else Level.BASIC)
            yield None
        return None

    def wipe_out(self, units: Sequence[Unit]) -> Task[Finding | None]:
        """Cells that would leave a unit with none."""
        yield None
        squeeze = patterns.wipe_out(self.network, units)
        return self._squeezed("wipe_out", squeeze, Level.PATTERN) if squeeze else None

    def _squeezed(self, how: str, squeeze: patterns.Squeeze, level: Level) -> Finding:
        left = self.network.facts(literal for unit in squeeze.units for literal in self.network.open_in(unit))
        finding = self.finding(how, squeeze.literals, squeeze.reasons, level=level)
        return replace(finding, units=squeeze.units, covers=squeeze.covers, focus=tuple(fact.cell for fact in left))

    @cached_property
    def _leaper(self) -> Leaper:
        return Leaper(self.model, self.network, self.cancel)

    def one_hard_clue(self) -> Task[Finding | None]:
        """What z3 finds from one constraint that is too involved to have clauses."""
        for constraint in self._without_clauses:
            if leap := (yield from self._leaper.by_one_constraint(constraint)):
                return self.finding("clue", leap.literals, leap.reasons, [constraint])
            yield None
        return None

    def suppose(
        self, further: Further | None = None, among: Callable[[Fact], bool] | None = None
    ) -> Task[Finding | None]:
        """The shortest supposition that leads to a contradiction, of the facts that `among` admits or of all."""
        false = sorted(map(opposite, (yield from self._targets())), key=lambda literal: not is_placement(literal))
        supposed = [literal for literal in false if not among or among(self.network.fact(literal))]
        refutation = yield from supposition.shortest(self.network, further, supposed)
        return refutation and chains.supposition(self.network, refutation, self.constraints, self._subjects_of)

    def leap(self) -> Task[Finding | None]:
        """A forced fact, or the contradiction, by a search that is not spelt out."""
        targets = []
        if not self.contradictory:
            targets = [literal for literal in (yield from self._targets()) if self.is_goal(self.network.fact(literal))]
            if self.gave_up or not targets:
                return None
        leap = yield from self._leaper.to_one_of(targets, self.constraints)
        return self.finding("leap", leap.literals, leap.reasons, leap.constraints, Level.LEAP)


def _effort(inferences: Sequence[Inference]) -> tuple[bool, bool]:
    """A placement comes before a cross-out, and what needs no reason before what does."""
    places = any(is_placement(inference.literal) for inference in inferences)
    return not places, all(inference.reasons for inference in inferences)
