"""The techniques of a quiz, easiest first, as functions from what is known to a finding."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import TypeAlias

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Answers
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps import probing, sums, suppositions
from puzzle_explorer.quiz.steps.algebra import relations
from puzzle_explorer.quiz.steps.algebra.comparisons import by_comparing
from puzzle_explorer.quiz.steps.algebra.equations import MOST_MOVES, by_bounds
from puzzle_explorer.quiz.steps.algebra.tables import by_table
from puzzle_explorer.quiz.steps.corollaries import corollaries
from puzzle_explorer.quiz.steps.finding import Finding, Source, slots_of
from puzzle_explorer.quiz.steps.knowledge import FEW_NUMBERS, Knowledge, is_answer
from puzzle_explorer.quiz.steps.search import Prover
from puzzle_explorer.quiz.steps.trials import Trials

Method: TypeAlias = Callable[[Knowledge], Task[Finding | None]]
Grouping: TypeAlias = Callable[[Knowledge], Iterable[Sequence[Source]]]

MOST_COMPARED = 8
FEWEST_SWEPT = 3
NESTED_TRIED = 3
LONGEST_TRIAL = 80
BITS_PER_ANSWER = 2
"""How much more may be left open for a supposition that rules out all that is left of an answer."""


class Deducer:
    """`examples` are solutions, as far as any are known: what holds in one is not worth supposing."""

    def __init__(
        self,
        model: AnyModel,
        sheet: Sheet,
        questions: Sequence[QuestionRule],
        constraints: Sequence[Constraint],
        cancel: Cancel,
    ) -> None:
        self._model, self._sheet, self._questions = model, sheet, questions
        self.prover = Prover(model, sheet, cancel)
        self.examples: Sequence[Answers] = ()
        self.rules = [self._of_constraint(constraint) for constraint in constraints]
        self._of_relation = lru_cache(maxsize=None)(self._read_relation)
        self._restated: dict[object, relations.Restatement] = {}
        self._direct: dict[object, Finding | None] = {}
        self._trials: Trials | None = None
        counting = (sums.counting_question(rule, questions[rule.own]) for rule in self.rules if rule.own is not None)
        self._sums = sums.sums_of(list(filter(None, counting)), Knowledge.blank(sheet))

    def _of_constraint(self, constraint: Constraint) -> Source:
        own = self._sheet.by_id.get(str(constraint.name))
        slots = {slot.index for slot in self._sheet.mentioned(constraint.rule)} | ({own.index} if own else set())
        implied = corollaries(self._sheet, self._questions[own.index]) if own else []
        term = t.and_(constraint.rule, *implied) if implied else constraint.rule
        return Source(term, tuple(sorted(slots)), constraint, own=own.index if own else None)

    def _read_relation(self, relation: Fact) -> Source:
        term = self._model.fact_term(relation)
        return Source(term, tuple(slot.index for slot in self._sheet.mentioned(term)), relation=relation)

    def known_relations(self, known: Knowledge) -> list[Source]:
        return [self._of_relation(relation) for relation in known.relations]

    def sources(self, known: Knowledge) -> list[Source]:
        """The known relations, and the rules that say more than they do."""
        rules = [rule for rule in self.rules if not known.relations or not self._restatement(rule, known).is_spent]
        return [*self.known_relations(known), *rules]

    def _restatement(self, rule: Source, known: Knowledge) -> relations.Restatement:
        state = (rule, known.relations, *(known.standings[index] for index in rule.slots))
        if state not in self._restated:
            self._restated[state] = relations.restated(self._sheet, rule, known, self.known_relations(known))
        return self._restated[state]

    def plain_methods(self) -> list[Method]:
        """Those that take no search by z3 and no supposition."""
        return [
            self.by_form,
            self.by_bounds,
            self.by_sweeping_sum,
            self.by_one_rule,
            self.by_adding_up,
            self.by_algebra,
            lambda known: self._trials_of(known).by_two_questions(),
            lambda known: self._trials_of(known).by_cases(),
        ]

    def harder_methods(self, depth: int) -> list[Method]:
        """Those with suppositions at most `depth` deep."""
        nested = [partial(self.by_nested_supposition, inner) for inner in range(1, depth)]
        return [
            partial(self._searched, self._each_source, 0),
            partial(self._searched, self._each_source, 1),
            partial(self._searched, self._all_relations, 0),
            partial(self._searched, self._pairs_of_relations, MOST_MOVES),
            partial(self._searched, self._all_relations, 1),
            self.by_supposition,
            partial(self._searched, self._rules_with_relations, 0),
            partial(self._searched, self._rules_with_relations, MOST_MOVES),
            *nested,
        ]

    def by_form(self, known: Knowledge) -> Task[Finding | None]:
        if not known.is_wide:
            return None
        for rule in self.rules:
            if found := relations.by_range(self._sheet, rule, known) or self._restatement(rule, known).finding:
                return found
            yield None
        return None

    def by_bounds(self, known: Knowledge) -> Task[Finding | None]:
        if not known.is_wide:
            return None
        for source in self.sources(known):
            if found := by_bounds(source, known):
                return found
            yield None
        return None

    def by_sweeping_sum(self, known: Knowledge) -> Task[Finding | None]:
        """Single questions would whittle many numbers down one at a time, where one sum bounds them all."""
        return sums.by_adding_up([each for each in self._sums if each.is_of_numbers], known, FEWEST_SWEPT)

    def by_adding_up(self, known: Knowledge) -> Task[Finding | None]:
        return sums.by_adding_up(self._sums, known)

    def by_algebra(self, known: Knowledge) -> Task[Finding | None]:
        if not known.is_wide:
            return None
        sources = self.sources(known)
        for rule in self.rules:
            if found := by_comparing(rule, sources, known):
                return found
            yield None
        return by_table(sources, known)

    def by_one_rule(self, known: Knowledge) -> Task[Finding | None]:
        """Of the first few: a contradiction, or else one that settles an answer, or else the fewest reasons."""
        found: list[Finding] = []
        for source in self.sources(known):
            state = (source, *(known.standings[index] for index in source.slots))
            if state not in self._direct:
                self._direct[state] = probing.by_one_rule(source, known)
                yield None
            found += filter(None, [self._direct[state]])
            if len(found) == MOST_COMPARED:
                break
        return min(found, key=_effort, default=None)

    def _searched(self, groups: Grouping, moves: int, known: Knowledge) -> Task[Finding | None]:
        """What z3 finds in the first group of sources that says anything new."""
        for group in groups(known):
            sizes = [known.standings[index].left.size for index in slots_of(group)]
            is_worth_it = max(sizes, default=0) > (FEW_NUMBERS if moves else 1)
            if is_worth_it and (found := (yield from self.prover.finding(group, known, moves))):
                return found
        return None

    def _each_source(self, known: Knowledge) -> Iterable[Sequence[Source]]:
        return ([source] for source in self.sources(known) if any(known.standings[i].is_wide for i in source.slots))

    def _all_relations(self, known: Knowledge) -> Iterable[Sequence[Source]]:
        return [self.known_relations(known)] if known.is_wide else []

    def _pairs_of_relations(self, known: Knowledge) -> Iterable[Sequence[Source]]:
        pairs = [(a, b) for a, b in combinations(self.known_relations(known), 2) if set(a.slots) & set(b.slots)]
        return sorted(pairs, key=lambda pair: len(slots_of(pair)))

    def _rules_with_relations(self, known: Knowledge) -> Iterable[Sequence[Source]]:
        return ([source, *self.known_relations(known)] for source in self.sources(known) if source.constraint)

    def _trials_of(self, known: Knowledge) -> Trials:
        if not self._trials or self._trials.known is not known:
            self._trials = Trials(known, self.sources(known), self.examples)
        return self._trials

    def by_supposition(self, known: Knowledge) -> Task[Finding | None]:
        found = yield from self._trials_of(known).by_supposition()
        if found or not any(rule.is_intricate for rule in self.rules):
            return found
        return (yield from Trials(known, self.sources(known), self.examples, thorough=True).by_supposition())

    def by_nested_supposition(self, depth: int, known: Knowledge) -> Task[Finding | None]:
        """Suppose the facts that leave least open, and go on from each with suppositions up to `depth` deep."""
        trials = self._trials_of(known)
        yield from trials.by_supposition()
        options = [
            (worlds.freedom(world) - BITS_PER_ANSWER * suppositions.share(known, fact), fact)
            for worlds in trials.every
            for world, fact in enumerate(worlds.supposed)
            if trials.may_break(fact) and fact.holds
        ]
        found: list[Finding] = []
        for _, fact in sorted(options)[:NESTED_TRIED]:
            found += filter(None, [(yield from self._refutation(known, fact, depth))])
        return min(found, key=suppositions.cost, default=None)

    def _refutation(self, known: Knowledge, supposed: Fact, depth: int) -> Task[Finding | None]:
        links = [Finding("supposed", (supposed,))]
        state = known.given([supposed])
        while links[-1].facts:
            found = yield from first_found([*self.plain_methods(), *self.harder_methods(depth)], state)
            if not found or len(links) > LONGEST_TRIAL:
                return None
            links.append(found)
            state = state.given(found.facts)
        kept, wanted = [links[-1]], set(links[-1].grounds)
        for link in links[-2:0:-1]:
            if wanted.intersection(link.facts):
                kept.append(link)
                wanted.update(link.grounds)
        return suppositions.concluded(known, [links[0], *reversed(kept)])


def first_found(methods: Sequence[Method], known: Knowledge) -> Task[Finding | None]:
    for method in methods:
        if found := (yield from method(known)):
            return found
    return None


def _effort(finding: Finding) -> tuple[bool, bool, int, int]:
    return bool(finding.facts), not any(map(is_answer, finding.facts)), len(finding.because), -len(finding.facts)
