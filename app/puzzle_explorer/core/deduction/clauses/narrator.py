"""The sentences of deduction steps. A kind overrides those that it can say better in its own words."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.finding import Finding
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.narrator import Narrator, steps_words
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Name, Step
from puzzle_explorer.language.prose import capital, listed, sentence

CONTRADICTION = "Contradiction"
MOST_STEPS_NAMED = 5
_DOUBLED_STOP = re.compile(r"(?<=\w)\.\.(?!\.)")
"""It comes of a sentence that ends with an item such as "6 a.m."."""


class Telling(NamedTuple):
    """The fields of a `Step` that are words. Without a `summary`, the step's facts serve as one."""

    technique: str
    text: str
    summary: str = ""
    where: str = ""
    idea: str = ""
    difficulty: str = ""


class ClauseNarrator(Narrator[Finding]):
    """There is a method for each `how` of a finding, and each words a contradiction too."""

    def __init__(self, model: AnyModel) -> None:
        self.model = model
        self._quoted: set[Name] = set()
        self._number_of: dict[Fact, int] = {}
        """For each fact that an earlier step gave, that step's number."""
        self._supposed: set[Fact] = set()

    def step(self, finding: Finding) -> Step:
        return self.steps([finding])[0]

    def steps(self, findings: Sequence[Finding]) -> list[Step]:
        self._quoted, self._number_of = set(), {}
        steps = []
        for number, finding in enumerate(findings, 1):
            self._supposed = {fact for link in finding.chain for fact in link.facts}
            steps.append(self._next_step(finding))
            self._number_of |= dict.fromkeys(finding.facts, number)
        return steps

    def _next_step(self, finding: Finding) -> Step:
        facts, chain = finding.facts, tuple(map(self._next_step, finding.chain))
        telling = self.told(finding)
        return Step(
            telling.technique if facts else CONTRADICTION,
            _DOUBLED_STOP.sub(".", telling.text),
            (telling.summary or self.summary(facts)) if facts else CONTRADICTION,
            facts,
            finding.because,
            tuple(constraint.name for constraint in finding.constraints),
            chain=chain,
            level=finding.level,
            contradiction=not facts,
            where=telling.where,
            area=tuple(cell for unit in finding.units for cell in unit.cells) if telling.where else (),
            idea=telling.idea,
            difficulty=telling.difficulty,
            focus=finding.focus,
            finding=finding,
        )

    def told(self, finding: Finding) -> Telling:
        """A kind with techniques of its own extends this."""
        methods = {
            "clue": self.by_clue,
            "last_left": self.last_left,
            "linked": self.linked,
            "confined": self.confined,
            "wipe_out": self.wipe_out,
            "supposed": self.supposed,
            "supposition": self.supposition,
            "leap": self.leap,
        }
        return methods[finding.how](finding)

    # Parts of sentences

    def facts(self, facts: Sequence[Fact]) -> str:
        return listed(map(self.model.wording.fact, facts))

    def summary(self, facts: Sequence[Fact]) -> str:
        """A few words for the list of steps."""
        return capital(self.facts(facts))

    def quotation(self, constraint: Constraint) -> str:
        """What the constraint says, with its label, as a sentence. Empty once an earlier step has said it."""
        if constraint.name in self._quoted:
            return ""
        self._quoted.add(constraint.name)
        return sentence(f"{self.model.wording.constraint(constraint).rstrip('. ')} ({constraint.label})")

    def steps_behind(self, facts: Iterable[Fact]) -> str:
        """'steps 2 and 5': where the facts were found. Empty for a step that stands by itself."""
        numbers = sorted({self._number_of[fact] for fact in facts if fact in self._number_of})
        if len(numbers) > MOST_STEPS_NAMED:
            return f"the steps up to {numbers[-1]}"
        return steps_words(numbers)

    def is_supposing(self, facts: Iterable[Fact]) -> bool:
        """Whether one of the facts holds only within the chain that is being told."""
        return not self._supposed.isdisjoint(facts)

    def so(self, finding: Finding) -> str:
        return f"So {self.facts(finding.facts)}." if finding.facts else "That is impossible."

    def any_one_of(self, facts: Sequence[Fact]) -> str:
        """That one of the placements holds."""
        return listed(map(self.model.wording.fact, facts), "or")

    # Techniques

    def by_clue(self, finding: Finding) -> Telling:
        (constraint,) = finding.constraints
        quoted, given = self.quotation(constraint), sentence(self.facts(finding.because)) if finding.because else ""
        if not finding.facts:
            end = f"That breaks {constraint.label}."
        else:
            end = self.so(finding) if quoted else f"So by {constraint.label}, {self.facts(finding.facts)}."
        return Telling("One clue", " ".join(filter(None, [quoted, given, end])))

    def last_left(self, finding: Finding) -> Telling:
        name = finding.units[0].name
        if not finding.facts:
            return Telling(CONTRADICTION, f"Now no place is left in {name}.")
        return Telling("Only one left", f"Only one place is left in {name}, so {self.facts(finding.facts)}.")

    def linked(self, finding: Finding) -> Telling:
        """Facts that follow from other facts by the kind's own rules."""
        return Telling("Putting facts together", f"{sentence(self.facts(finding.because))} {self.so(finding)}")

    def confined(self, finding: Finding) -> Telling:
        inner, outer = (listed(unit.name for unit in units) for units in (finding.units, finding.covers))
        return Telling("Confined", f"All that is left of {inner} lies in {outer}. {self.so(finding)}")

    def wipe_out(self, finding: Finding) -> Telling:
        return Telling("Wipe-out", f"Some place in {finding.units[0].name} must stay open. {self.so(finding)}")

    def supposed(self, finding: Finding) -> Telling:
        """Where several placements are supposed, the link's facts are what each of them rules out."""
        if len(finding.focus) == 1:
            return Telling("Suppose", f"Suppose {self.facts(finding.facts)}.")
        cases = self.any_one_of([Fact(cell) for cell in finding.focus])
        each = "Either way" if len(finding.focus) == 2 else "In each case"
        return Telling("Suppose", f"Suppose {cases}. {each}, {self.facts(finding.facts)}.")

    def supposition_words(self, finding: Finding) -> str:
        """What a supposition supposes, as part of a sentence."""
        supposed = [fact.opposite() for fact in finding.facts]
        return self.any_one_of(supposed) if supposed[1:] else self.facts(supposed)

    def supposition(self, finding: Finding) -> Telling:
        using = f"With {labels(finding.constraints)}, that" if finding.constraints else "That"
        text = f"Suppose {self.supposition_words(finding)}. {using} leads to a contradiction. {self.so(finding)}"
        return Telling("Suppose", text)

    def leap(self, finding: Finding) -> Telling:
        """A step that only a search through the cases can justify."""
        goal = f" that fit {labels(finding.constraints)}" if finding.constraints else ""
        start = f"Go through all the cases{goal}{', given the marked facts' if finding.because else ''}"
        end = f". In every one, {self.facts(finding.facts)}." if finding.facts else ": none of them works."
        return Telling("Case by case", start + end)
