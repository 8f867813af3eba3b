"""The quiz's reasoner: its techniques for the shared driver, with a search by z3 as the last resort."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.reasoner import Reasoner, Technique
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.solving import PATIENCE_SECONDS
from puzzle_explorer.quiz.steps.deducer import Deducer, Method, first_found
from puzzle_explorer.quiz.steps.finding import Finding, slots_of
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.tidying import tidied

DEEPEST = 2
LEAPS_COMPARED = 4


class QuizReasoner(Reasoner[Finding]):
    def __init__(
        self,
        model: AnyModel,
        sheet: Sheet,
        questions: Sequence[QuestionRule],
        constraints: Sequence[Constraint],
        cancel: Cancel,
    ) -> None:
        super().__init__(constraints, cancel)
        self.model = model
        self.known = Knowledge.blank(sheet)
        self._deducer = Deducer(model, sheet, questions, constraints, cancel)
        self._deducer.examples = model.found.verdict.solutions if model.found.verdict else ()
        self._history: list[tuple[Knowledge, Finding]] = []
        self._forced: list[list[Fact]] | None = None

    def techniques(self) -> Sequence[Technique[Finding]]:
        return [partial(self._recorded, method) for method in (*self._deducer.plain_methods(), self._harder)]

    def _recorded(self, method: Method) -> Task[Finding | None]:
        if found := (yield from method(self.known)):
            self._history.append((self.known, found))
        return found

    def learn(self, facts: Sequence[Fact]) -> None:
        self.known = self.known.given(facts)

    def is_solved(self) -> bool:
        return self.known.is_solved

    def goals(self) -> Iterable[Fact]:
        return [fact for standing in self.known.standings for fact in standing.tightest]

    def tidy(self, findings: Sequence[Finding]) -> Sequence[Finding]:
        """Tidying may find other reasons for a step, so it starts again from every finding."""
        is_broken = bool(findings) and not findings[-1].facts
        return tidied(self._history, () if is_broken else self.goals())

    def _harder(self, known: Knowledge) -> Task[Finding | None]:
        """The methods that take a while, tried only if z3 shows that there is something left to find."""
        if not known.is_wide and (found := (yield from self._deducer.by_supposition(known))):
            return found
        if self._is_all_seen(known):
            return None
        targets = [] if self.contradictory else (yield from self._targets(known))
        if not (targets or self.contradictory):
            return None
        if found := (yield from first_found(self._deducer.harder_methods(DEEPEST), known)):
            return found
        sources, leaps = self._deducer.sources(known), []
        for facts in targets[:LEAPS_COMPARED] or [[]]:
            leaps.append((yield from self._deducer.prover.explained(sources, known, facts)))
        return replace(min(leaps, key=lambda leap: (len(leap.constraints), len(leap.grounds))), how="leap")

    def _is_all_seen(self, known: Knowledge) -> bool:
        """Whether each answer that is left stands in a known solution, so that nothing more can be forced."""
        examples = [sheet for sheet in self._deducer.examples if known.admits(sheet, range(len(sheet)))]
        seen = [set(answers) for answers in zip(*examples, strict=True)]
        return bool(seen) and all(len(each) == s.left.size for each, s in zip(seen, known.standings, strict=True))

    def _targets(self, known: Knowledge) -> Task[list[list[Fact]]]:
        """For each answer about which more is forced than is known, those facts. Fewest possibilities first."""
        if self._forced is None:
            self._forced = yield from self._all_forced(known)
        news = ([fact for fact in facts if not known.implies(fact)] for facts in self._forced)
        return sorted(filter(None, news), key=lambda facts: known.standings[facts[0].cell.slot].left.size)

    def _all_forced(self, known: Knowledge) -> Task[list[list[Fact]]]:
        verdict = self.model.found.verdict
        if verdict and verdict.status == "unique" and tuple(self.constraints) == self.model.active:
            self._deducer.examples = verdict.solutions
            return [[Fact(answer)] for answer in verdict.solutions[0]]
        sources, solutions = self._deducer.sources(known), verdict.solutions if verdict else ()
        survey = yield from self._deducer.prover.survey(sources, known, PATIENCE_SECONDS, solutions)
        if not survey:
            self.contradictory = True
            return []
        yield from survey.look_for_all()
        forced = []
        if survey.seen:
            for index in slots_of(sources):
                forced.append((yield from survey.forced_for(known.standings[index].left)))
        self._deducer.examples = survey.seen
        self.gave_up = survey.gave_up or not survey.seen
        return forced
