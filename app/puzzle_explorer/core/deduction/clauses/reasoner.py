"""The techniques that grids and queens share. A kind's reasoner supplies the units and lists those that it wants."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses import patterns
from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.deduction.clauses.finding import Finding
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
from puzzle_explorer.core.deduction.clauses.supposition import Consequence, Further, Supposer
from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.reasoner import Reasoner
from puzzle_explorer.core.results import Cell, Fact, Level
from puzzle_explorer.core.solver.solving import verdict

Crossing: TypeAlias = tuple[Sequence[Unit], Sequence[Unit]]
"""Two families of units, each of which divides up the same cells."""

_clauses_of = lru_cache(maxsize=2048)(clauses_of)


class _Run(NamedTuple):
    """Neighbouring links of a chain that are told as one."""

    source: ClauseSet
    literals: list[int]
    reasons: list[int]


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
            for tier, part in enumerate(self.tiers(clauses)):
                literals = [tuple(sorted(map(self.network.literal, clause))) for clause in part]
                self.network.add(ClauseSet(literals, constraint, tier=tier, clue_bit=1 << index))

    # What a kind may override

    def tiers(self, clauses: Sequence[frozenset[Fact]]) -> Sequence[Sequence[frozenset[Fact]]]:
        """A constraint's clauses, or others that follow from them, by the tier in which they are used."""
        return [clauses]

    def subjects(self, cell: Cell) -> Iterable[Hashable]:
        """What a fact is about. One step draws conclusions about one subject."""
        return (None,)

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
        literals: Iterable[int],
        reasons: Iterable[int],
        constraints: Iterable[Constraint] = (),
        level: Level = Level.BASIC,
    ) -> Finding:
        """With no literals, it is a contradiction."""
        because = self.network.facts(self.network.simplest(reasons))
        return Finding(how, self.network.facts(literals), because, tuple(constraints), level)

    def finding_from(self, source: ClauseSet, literals: Sequence[int], reasons: Iterable[int]) -> Finding:
        if source.constraint:
            return self.finding("clue", literals, reasons, [source.constraint])
        if not source.unit:
            return self.finding("linked", literals, reasons)
        focus = () if literals else source.unit.cells
        return replace(self.finding("last_left", literals, reasons), units=(source.unit,), focus=focus)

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
            for literal, reasons in inferences:
                if literal == BROKEN:
                    return self.finding_from(source, [], reasons)
        if not firing:
            return None
        source = min(firing, key=lambda source: _effort(firing[source]))
        chosen = self._compatible(self._one_thought(firing[source]))
        reasons_of_all = [reason for inference in chosen for reason in inference.reasons]
        return self.finding_from(source, [inference.literal for inference in chosen], reasons_of_all)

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
        found = self.finding(how, squeeze.literals, squeeze.reasons, level=level)
        return replace(found, units=squeeze.units, covers=squeeze.covers, focus=tuple(fact.cell for fact in left))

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
        self,
        tier: int = 0,
        most_clues: float = inf,
        among: Callable[[Fact], bool] = lambda fact: True,
        further: Further | None = None,
    ) -> Task[Finding | None]:
        """Suppose each fact that `among` admits, and refute the one with the simplest chain."""
        false = map(opposite, (yield from self._targets()))
        supposed = [literal for literal in false if among(self.network.fact(literal))]
        supposed.sort(key=lambda literal: not is_placement(literal))
        links = yield from Supposer(self.network, tier, most_clues, further).best(supposed)
        return self._supposition(links) if links else None

    def _supposition(self, links: Sequence[Consequence]) -> Finding:
        own = {link.literal for link in links}
        used = {link.source.constraint for link in links if link.source}
        constraints = [constraint for constraint in self.constraints if constraint in used]
        reasons = [reason for link in links for reason in link.reasons if reason not in own]
        supposed = links[0].literal
        chain = [self.finding("supposed", [supposed], ()), *(self.finding_from(*run) for run in self._runs(links[1:]))]
        found = self.finding("supposition", [opposite(supposed)], reasons, constraints, Level.SUPPOSITION)
        return replace(found, chain=tuple(chain))

    def _runs(self, links: Sequence[Consequence]) -> list[_Run]:
        """The links, with neighbours that rule things out by one clue merged."""
        runs: list[_Run] = []
        for link in links:
            if runs and self._continues(runs[-1], link):
                runs[-1].literals.append(link.literal)
                runs[-1].reasons.extend(link.reasons)
            elif link.source:
                runs.append(_Run(link.source, [] if link.literal == BROKEN else [link.literal], list(link.reasons)))
        return runs

    def _continues(self, run: _Run, link: Consequence) -> bool:
        is_same_clue = link.source is run.source and run.source.constraint
        if not is_same_clue or link.literal == BROKEN or set(link.reasons) & set(run.literals):
            return False
        every = [*run.literals, link.literal]
        shared = set.intersection(*(set(self._subjects_of(literal)) for literal in every))
        return bool(shared) and not any(map(is_placement, every))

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
