"""The sentences of deduction steps. A kind overrides those that it can say better in its own words."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.network import Group
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital, listed, sentence


class Telling(NamedTuple):
    """Without a `summary`, the step's facts serve as one."""

    technique: str
    text: str
    summary: str = ""
    where: str = ""


class Narrator:
    """Words steps from the facts that they cite alone, so that they still read true once other steps are dropped."""

    def __init__(self, model: AnyModel) -> None:
        self.model = model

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

    def last_left(self, group: Group, fact: Fact) -> Telling:
        return Telling("Only one left", f"Only one place is left in {group.name}, so {self.facts([fact])}.")

    def emptied(self, group: Group) -> str:
        return f"Now no place is left in {group.name}."

    def linked(self, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        """Facts that follow from other facts by the kind's own rules."""
        return Telling("Putting facts together", f"{sentence(self.facts(because))} So {self.facts(facts)}.")

    def clash(self, because: Sequence[Fact]) -> str:
        return f"{sentence(self.facts(because))} These cannot all be so."

    def confined(self, groups: Sequence[Group], covers: Sequence[Group], facts: Sequence[Fact]) -> Telling:
        inner, outer = listed(group.name for group in groups), listed(cover.name for cover in covers)
        return Telling("Confined", f"All that is left of {inner} lies in {outer}. So {self.facts(facts)}.")

    def wipe_out(self, group: Group, facts: Sequence[Fact]) -> Telling:
        return Telling("Wipe-out", f"Some place in {group.name} must stay open. So {self.facts(facts)}.")

    def suppose(self, fact: Fact) -> str:
        return f"Suppose {self.facts([fact])}."

    def supposition(self, supposed: Fact, constraints: Sequence[Constraint]) -> Telling:
        using = f"With {labels(constraints)}, that" if constraints else "That"
        conclusion = self.facts([supposed.opposite()])
        return Telling("Suppose", f"{self.suppose(supposed)} {using} leads to a contradiction. So {conclusion}.")

    def leap(self, constraints: Sequence[Constraint], facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        """A step that only a search through the cases can justify. With no facts, the cases all fail."""
        goal = f" that fit {labels(constraints)}" if constraints else ""
        start = f"Go through all the cases{goal}{', given the marked facts' if because else ''}"
        if not facts:
            return Telling("Contradiction", f"{start}: none of them works.")
        return Telling("Case by case", f"{start}. In every one, {self.facts(facts)}.")
