"""The sentences of deduction steps. A kind overrides those that it can say better in its own words."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.narrator import Narrator
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Step
from puzzle_explorer.language.prose import capital, listed, sentence


class Telling(NamedTuple):
    """Without a `summary`, the step's facts serve as one."""

    technique: str
    text: str
    summary: str = ""
    where: str = ""


class ClauseNarrator(Narrator[Finding]):
    def __init__(self, model: AnyModel) -> None:
        self.model = model

    def step(self, finding: Finding) -> Step:
        facts = finding.facts
        telling = self.told(finding) if facts else Telling("Contradiction", self.contradiction(finding))
        return Step(
            telling.technique,
            telling.text,
            telling.summary or (self.summary(facts) if facts else "Contradiction"),
            facts,
            finding.because,
            tuple(constraint.name for constraint in finding.constraints),
            chain=tuple(map(self.step, finding.chain)),
            level=finding.level,
            contradiction=not facts,
            where=telling.where,
            focus=finding.focus,
            finding=finding,
        )

    def told(self, finding: Finding) -> Telling:
        """A kind with techniques of its own extends this."""
        facts = finding.facts
        match finding.how:
            case "clue":
                return self.by_clue(finding.constraints[0], facts, finding.because)
            case "last_left":
                return self.last_left(finding.units[0], facts[0])
            case "linked":
                return self.linked(facts, finding.because)
            case "confined":
                return self.confined(finding.units, finding.covers, facts)
            case "wipe_out":
                return self.wipe_out(finding.units[0], facts)
            case "supposed":
                return Telling("Suppose", self.suppose(facts[0]))
            case "supposition":
                return self.supposition(facts[0].opposite(), finding.constraints)
        return Telling("Case by case", f"{self._cases(finding)}. In every one, {self.facts(facts)}.")

    def contradiction(self, finding: Finding) -> str:
        match finding.how:
            case "clue":
                return self.broken(finding.constraints[0], finding.because)
            case "last_left":
                return self.emptied(finding.units[0])
            case "linked":
                return self.clash(finding.because)
        return f"{self._cases(finding)}: none of them works."

    def facts(self, facts: Sequence[Fact]) -> str:
        """Several facts as part of a sentence."""
        return listed(map(self.model.wording.fact, facts))

    def summary(self, facts: Sequence[Fact]) -> str:
        """A few words for the list of steps."""
        return capital(self.facts(facts))

    def cited(self, constraint: Constraint) -> str:
        """What the constraint says, with its label, as the start of a sentence."""
        return f"{self.model.wording.constraint(constraint).rstrip('. ')} ({constraint.label})"

    def _given(self, start: str, because: Sequence[Fact], joiner: str = "and") -> str:
        return sentence(f"{start}, {joiner} {self.facts(because)}" if because else start)

    def by_clue(self, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        return Telling("One clue", f"{self._given(self.cited(constraint), because)} So {self.facts(facts)}.")

    def broken(self, constraint: Constraint, because: Sequence[Fact]) -> str:
        return f"{self._given(self.cited(constraint), because, 'but')} That is impossible."

    def last_left(self, unit: Unit, fact: Fact) -> Telling:
        return Telling("Only one left", f"Only one place is left in {unit.name}, so {self.facts([fact])}.")

    def emptied(self, unit: Unit) -> str:
        return f"Now no place is left in {unit.name}."

    def linked(self, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        """Facts that follow from other facts by the kind's own rules."""
        return Telling("Putting facts together", f"{sentence(self.facts(because))} So {self.facts(facts)}.")

    def clash(self, because: Sequence[Fact]) -> str:
        return f"{sentence(self.facts(because))} These cannot all be so."

    def confined(self, units: Sequence[Unit], covers: Sequence[Unit], facts: Sequence[Fact]) -> Telling:
        inner, outer = listed(unit.name for unit in units), listed(cover.name for cover in covers)
        return Telling("Confined", f"All that is left of {inner} lies in {outer}. So {self.facts(facts)}.")

    def wipe_out(self, unit: Unit, facts: Sequence[Fact]) -> Telling:
        return Telling("Wipe-out", f"Some place in {unit.name} must stay open. So {self.facts(facts)}.")

    def suppose(self, fact: Fact) -> str:
        return f"Suppose {self.facts([fact])}."

    def supposition(self, supposed: Fact, constraints: Sequence[Constraint]) -> Telling:
        using = f"With {labels(constraints)}, that" if constraints else "That"
        conclusion = self.facts([supposed.opposite()])
        return Telling("Suppose", f"{self.suppose(supposed)} {using} leads to a contradiction. So {conclusion}.")

    def _cases(self, leap: Finding) -> str:
        goal = f" that fit {labels(leap.constraints)}" if leap.constraints else ""
        return f"Go through all the cases{goal}{', given the marked facts' if leap.because else ''}"
