"""What a reader knows on coming to a step, so that the step speaks of each answer as it stands by then."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from puzzle_explorer.core.narrator import steps_words
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import index_of
from puzzle_explorer.quiz.steps.finding import Finding
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing, without_spare

MOST_STEPS_NAMED = 20
"""More than on a grid, since what is left of one answer often takes three steps, and runs are told by their ends."""


@dataclass(frozen=True)
class Past:
    """`number_of` has the step that gave each fact, and `link` is the link before, within a chain."""

    known: Knowledge
    steps: int = 0
    number_of: Mapping[Fact, int] = field(default_factory=dict)
    link: Finding | None = None

    @property
    def just(self) -> tuple[Fact, ...]:
        """The facts that the sentence before has stated."""
        return self.link.facts if self.link else ()

    def after_step(self, facts: Sequence[Fact]) -> "Past":
        number_of = {**self.number_of, **dict.fromkeys(facts, self.steps + 1)}
        return Past(self.known.given(facts), self.steps + 1, number_of)

    def after_link(self, link: Finding) -> "Past":
        return replace(self, known=self.known.given(link.facts), link=link)

    def latest(self, facts: Sequence[Fact]) -> tuple[Fact, ...]:
        """In place of these facts, the most that is known of the same answers."""
        known = self.known.given(facts)
        slots = dict.fromkeys(fact.cell.slot for fact in facts)
        return tuple(fact for index in slots for fact in reversed(known.standings[index].tightest))

    def refreshed(self, finding: Finding) -> Finding:
        """The finding from the latest facts. That suits those whose telling only gains by knowing more."""
        if any(map(self.known.implies, finding.facts)):
            return finding
        return replace(finding, because=self.latest(finding.because))

    def beside(self, known: Knowledge, own: int | None) -> Knowledge:
        """That state, with all that is known of the answers other than `own`."""
        return known.given(self.known.facts(index for index in range(len(known.standings)) if index != own))

    def earliest(self, standing: Standing, suffices: Callable[[Standing], bool]) -> list[Fact]:
        """The facts about one answer that first sufficed, with none spare. Those of no step need no looking up."""
        index, blank = standing.slot.index, self.known.blanked
        stepped = [fact for fact in self.number_of if index_of(fact.cell) == index]
        facts = [*(fact for fact in standing.facts if fact not in self.number_of), *stepped]
        return list(without_spare(blank, facts, lambda known: suffices(known.standings[index])))

    def steps_behind(self, facts: Iterable[Fact]) -> str:
        """'steps 2 and 5'. Empty if that would be only the step before, or too many to look up."""
        numbers = sorted({self.number_of[fact] for fact in facts if fact in self.number_of})
        return "" if numbers == [self.steps] or len(numbers) > MOST_STEPS_NAMED else steps_words(numbers)

    def citing(self, text: str, facts: Iterable[Fact]) -> str:
        steps = self.steps_behind(facts)
        return f"{text} ({steps})" if text and steps else text
