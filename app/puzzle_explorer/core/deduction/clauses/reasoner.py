"""The techniques that grids and queens share. A kind's reasoner supplies the groups and lists those that it wants."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import inf
from typing import TypeAlias

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses import patterns
from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.deduction.clauses.leaps import Leap, Leaper
from puzzle_explorer.core.deduction.clauses.narrator import Narrator, Telling
from puzzle_explorer.core.deduction.clauses.network import Group, Inference, Network, Rule, is_placement
from puzzle_explorer.core.deduction.clauses.supposition import BROKEN, Further, Link, Search
from puzzle_explorer.core.deduction.reasoner import Reasoner
from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Cell, Fact, Level, Step
from puzzle_explorer.core.solver.solving import verdict

Crossing: TypeAlias = tuple[Sequence[Group], Sequence[Group]]
"""Two families of groups, each of which divides up the same cells."""

_clauses_of = lru_cache(maxsize=2048)(clauses_of)


class ClauseReasoner(Reasoner):
    """Cross-outs come from `model.routine`, which must be mutual: if a rules out b, then b rules out a."""

    def __init__(
        self,
        model: AnyModel,
        constraints: Sequence[Constraint],
        cancel: Cancel,
        narrator: Narrator,
        groups: Sequence[Group],
    ) -> None:
        super().__init__(constraints, cancel)
        self.model = model
        self.narrator, self.groups = narrator, groups
        self.network = Network([*model.cells(), *model.further_cells()], model.routine)
        self._without_clauses: list[Constraint] = []
        for group in groups:
            self.network.add(Rule([self.network.placements(group.cells)], group=group))
        for index, constraint in enumerate(constraints):
            if (clauses := _clauses_of(constraint.rule)) is None:
                self._without_clauses.append(constraint)
                continue
            for tier, part in enumerate(self.tiers(clauses)):
                literals = [tuple(sorted(map(self.network.literal, clause))) for clause in part]
                self.network.add(Rule(literals, constraint, tier=tier, clue_bit=1 << index))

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

    @cached_property
    def _main(self) -> Sequence[int]:
        return self.network.placements(self.model.cells())

    def is_solved(self) -> bool:
        known = self.network.known
        return all(known[literal] or known[literal ^ 1] for literal in self._main)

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

    # Steps

    def step(
        self,
        tell: Callable[[Sequence[Fact], Sequence[Fact]], Telling],
        literals: Sequence[int],
        reasons: Iterable[int],
        constraints: Sequence[Constraint] = (),
        level: Level = Level.BASIC,
        chain: tuple[Step, ...] = (),
    ) -> Step:
        """A step worded by `tell(facts, because)`. With no literals, it is a contradiction."""
        facts, because = self.network.facts(literals), self.network.facts(self.network.simplest(reasons))
        technique, text, summary, where = tell(facts, because)
        summary = summary or (self.narrator.summary(facts) if facts else "Contradiction")
        names = tuple(constraint.name for constraint in constraints)
        return Step(technique, text, summary, facts, because, names, (), chain, level, not facts, where)

    def rule_step(self, rule: Rule, literals: Sequence[int], reasons: Iterable[int]) -> Step:
        def tell(facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
            say, group, constraint = self.narrator, rule.group, rule.constraint
            if group:
                return say.last_left(group, facts[0]) if facts else Telling("Contradiction", say.emptied(group))
            if facts:
                return say.by_clue(constraint, facts, because) if constraint else say.linked(facts, because)
            return Telling("Contradiction", say.broken(constraint, because) if constraint else say.clash(because))

        step = self.step(tell, literals, reasons, [rule.constraint] if rule.constraint else [])
        return replace(step, focus=rule.group.cells) if rule.group and step.contradiction else step

    def _one_thought(self, inferences: Sequence[Inference]) -> tuple[list[int], list[int]]:
        """The literals and reasons of those inferences that make one sentence."""
        usable = [(i.literal, i.reasons) for i in inferences if i.literal is not None]
        usable = [pair for pair in usable if is_placement(pair[0])] or usable
        if not (chosen := [pair for pair in usable if not pair[1]]):
            about = {literal: tuple(self.subjects(self.network.fact(literal).cell)) for literal, _ in usable}
            subject = Counter(s for subjects in about.values() for s in subjects).most_common(1)[0][0]
            chosen = [pair for pair in usable if subject in about[pair[0]]]
        literals: list[int] = []
        reasons: list[int] = []
        for literal, because in sorted(chosen):
            # A rule that contradicts itself gives one side now, and breaks in the next step.
            if not any(
                k == literal ^ 1 or (is_placement(k) and literal ^ 1 in self.network.excluded(k)) for k in literals
            ):
                literals.append(literal)
                reasons += because
        return literals, reasons

    # Techniques

    def direct(self, tier: int = 0) -> Task[Step | None]:
        """A broken rule, or else the simplest that fires: only one left, or one clue."""

        def effort(entry: tuple[Rule, list[Inference]]) -> tuple[bool, bool]:
            places = any(i.literal is not None and is_placement(i.literal) for i in entry[1])
            return not places, all(i.reasons for i in entry[1])

        yield None
        firing = [entry for entry in self.network.firing() if entry[0].tier <= tier]
        for rule, inferences in firing:
            for literal, reasons in inferences:
                if literal is None:
                    return self.rule_step(rule, [], reasons)
        if not firing:
            return None
        rule, inferences = min(firing, key=effort)
        return self.rule_step(rule, *self._one_thought(inferences))

    def confined(self, crossings: Sequence[Crossing], size: int) -> Task[Step | None]:
        """`size` groups confined to `size` others."""
        for groups, covers in crossings:
            if found := patterns.confined(self.network, groups, covers, size):
                telling = self.narrator.confined(found.groups, found.covers, self.network.facts(found.literals))
                return self._pattern_step(telling, found, Level.PATTERN if size > 1 else Level.BASIC)
            yield None
        return None

    def wipe_out(self, groups: Sequence[Group]) -> Task[Step | None]:
        """Cells that would leave a group with none."""
        yield None
        if not (found := patterns.wipe_out(self.network, groups)):
            return None
        telling = self.narrator.wipe_out(found.groups[0], self.network.facts(found.literals))
        return self._pattern_step(telling, found, Level.PATTERN)

    def _pattern_step(self, telling: Telling, found: patterns.Pattern, level: Level) -> Step:
        network = self.network
        focus = (cell for group in found.groups for cell in group.cells if network.is_open(network.literal(Fact(cell))))
        return replace(self.told(telling, found.literals, found.reasons, level), focus=tuple(focus))

    def told(self, telling: Telling, literals: Sequence[int], reasons: Iterable[int], level: Level) -> Step:
        """A step that cites no clue, in the given words."""
        return self.step(lambda _facts, _because: telling, literals, reasons, level=level)

    @cached_property
    def _leaper(self) -> Leaper:
        return Leaper(self.model, self.network, self.cancel)

    def one_hard_clue(self) -> Task[Step | None]:
        """What z3 finds from one constraint that is too involved to have clauses."""
        for constraint in self._without_clauses:
            if leap := (yield from self._leaper.by_one_constraint(constraint)):
                return self.rule_step(Rule((), constraint), leap.literals, leap.reasons)
            yield None
        return None

    def suppose(
        self,
        tier: int = 0,
        most_clues: float = inf,
        among: Callable[[Fact], bool] = lambda fact: True,
        further: Further | None = None,
    ) -> Task[Step | None]:
        """Suppose each fact that `among` admits, and refute the one with the simplest chain."""
        supposed = [target ^ 1 for target in (yield from self._targets()) if among(self.network.fact(target ^ 1))]
        supposed.sort(key=lambda literal: not is_placement(literal))
        links = yield from Search(self.network, tier, most_clues, further).best(supposed)
        if not links:
            return None
        own = {link.literal for link in links}
        used = {link.rule.constraint for link in links if link.rule}
        constraints = [constraint for constraint in self.constraints if constraint in used]
        telling = self.narrator.supposition(self.network.fact(links[0].literal), constraints)
        reasons = [reason for link in links for reason in link.reasons if reason not in own]
        return self.step(
            lambda _facts, _because: telling,
            [links[0].literal ^ 1],
            reasons,
            constraints,
            Level.SUPPOSITION,
            self._chain(links),
        )

    def _chain(self, links: Sequence[Link]) -> tuple[Step, ...]:
        """The links as steps, with neighbours that rule things out by one rule merged."""
        runs: list[tuple[Rule, list[int], list[int]]] = []
        for literal, reasons, rule in links[1:]:
            if runs and self._continues(runs[-1], Link(literal, reasons, rule)):
                runs[-1][1].append(literal)
                runs[-1][2].extend(reasons)
            elif rule:
                runs.append((rule, [] if literal == BROKEN else [literal], list(reasons)))
        opening = Telling("Suppose", self.narrator.suppose(self.network.fact(links[0].literal)))
        return (self.told(opening, [links[0].literal], (), Level.BASIC), *(self.rule_step(*run) for run in runs))

    def _continues(self, run: tuple[Rule, list[int], list[int]], link: Link) -> bool:
        rule, literals, _ = run
        if link.rule is not rule or link.literal == BROKEN or not rule.constraint or set(link.reasons) & set(literals):
            return False
        every = [*literals, link.literal]
        shared = set.intersection(*(set(self.subjects(self.network.fact(k).cell)) for k in every))
        return bool(shared) and not any(map(is_placement, every))

    def leap(self) -> Task[Step | None]:
        """A forced fact, or the contradiction, by a search that is not spelt out."""
        targets = []
        if not self.contradictory:
            targets = [literal for literal in (yield from self._targets()) if self.is_goal(self.network.fact(literal))]
            if self.gave_up or not targets:
                return None
        found: Leap = yield from self._leaper.to_one_of(targets, self.constraints)
        return self.step(
            lambda facts, because: self.narrator.leap(found.constraints, facts, because),
            found.literals,
            found.reasons,
            found.constraints,
            Level.LEAP,
        )
