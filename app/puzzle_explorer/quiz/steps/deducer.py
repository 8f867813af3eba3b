"""The techniques of a quiz, easiest first, as functions from what is known to a finding."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TypeAlias

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel, Constraint
from puzzle_explorer.core.results import Fact, Solution
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.steps import probing, relations, suppositions
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, Source, is_answer
from puzzle_explorer.quiz.steps.search import Prover

Method: TypeAlias = Callable[[Knowledge], Task[Finding | None]]

MOST_MOVES = 3
NESTED_TRIED = 3
LONGEST_TRIAL = 80


class Deducer:
    """`examples` are solutions, as far as any are known: what holds in one is not worth supposing."""

    def __init__(self, model: AnyModel, sheet: Sheet, constraints: Sequence[Constraint], cancel: Cancel) -> None:
        self._model, self._sheet = model, sheet
        self.prover = Prover(model, sheet, cancel)
        self.examples: Sequence[Solution] = ()
        self.rules = [self._of_constraint(constraint) for constraint in constraints]
        self._of_relation = lru_cache(maxsize=None)(self._read_relation)
        self._restated: dict[object, relations.Restatement] = {}
        self._direct: dict[object, list[Finding]] = {}
        self._standstill: tuple[Knowledge, list[suppositions.Worlds]] | None = None

    def _of_constraint(self, constraint: Constraint) -> Source:
        own = self._sheet.by_id.get(str(constraint.name))
        slots = {slot.index for slot in self._sheet.mentioned(constraint.rule)} | ({own.index} if own else set())
        return Source(constraint.rule, tuple(sorted(slots)), constraint, own=own.index if own else None)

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
        return [self.by_form, self.by_one_rule]

    def harder_methods(self, depth: int) -> list[Method]:
        """Those with suppositions at most `depth` deep."""
        nested = [partial(self.by_nested_supposition, inner) for inner in range(1, depth)]
        return [self.by_numbers, self.by_supposition, self.by_one_rule_searched, *nested]

    def by_form(self, known: Knowledge) -> Task[Finding | None]:
        for rule in self.rules if any(standing.is_wide for standing in known.standings) else ():
            if found := relations.by_range(self._sheet, rule, known) or self._restatement(rule, known).finding:
                return found
            yield None
        return None

    def by_one_rule(self, known: Knowledge) -> Task[Finding | None]:
        """A contradiction, or else the finding that settles an answer, or else the one with the fewest reasons."""
        found: list[Finding] = []
        for source in self.sources(known):
            state = (source, *(known.standings[index] for index in source.slots))
            if state not in self._direct:
                self._direct[state] = probing.by_one_rule(source, known)
                yield None
            found += self._direct[state]
        return min(found, key=_effort, default=None)

    def by_numbers(self, known: Knowledge) -> Task[Finding | None]:
        """What z3 finds in each rule about many numbers, and then in the relations together."""
        for source in self.sources(known):
            is_wide = any(known.standings[index].is_wide for index in source.slots)
            if is_wide and (found := (yield from self.prover.finding([source], known, moves=1))):
                return found
        if len(known.relations) < 2:
            return None
        return (yield from self.prover.finding(self.known_relations(known), known, MOST_MOVES))

    def by_one_rule_searched(self, known: Knowledge) -> Task[Finding | None]:
        """What z3 finds in any one rule, with the relations."""
        for source in self.sources(known):
            if source.constraint and any(known.standings[index].left.size > 1 for index in source.slots):
                found = yield from self.prover.finding([source, *self.known_relations(known)], known, MOST_MOVES)
                if found:
                    return found
        return None

    def by_supposition(self, known: Knowledge) -> Task[Finding | None]:
        supposed = [
            fact
            for standing in known.standings
            for fact in suppositions.supposable(standing)
            if not any(self._fits(known, example, fact) for example in self.examples)
        ]
        every = suppositions.batches(known, self.sources(known), supposed)
        found = yield from suppositions.simplest(known, every)
        self._standstill = known, every
        return found

    def _fits(self, known: Knowledge, example: Solution, fact: Fact) -> bool:
        left = [standing.left for standing in known.standings]
        left[fact.cell[1]] = left[fact.cell[1]].narrowed(fact)
        return left[fact.cell[1]].allows(Fact(example[fact.cell[1]])) and all(
            possible.allows(Fact(answer)) for possible, answer in zip(left, example, strict=True)
        )

    def by_nested_supposition(self, depth: int, known: Knowledge) -> Task[Finding | None]:
        """Suppose the facts that leave least open, and go on from each with suppositions up to `depth` deep."""
        if not self._standstill or self._standstill[0] is not known:
            yield from self.by_supposition(known)
        options = [
            (worlds.freedom(world) - 2 * suppositions.share(known, fact), fact)
            for worlds in (self._standstill[1] if self._standstill else ())
            for world, fact in enumerate(worlds.supposed)
        ]
        found = []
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
