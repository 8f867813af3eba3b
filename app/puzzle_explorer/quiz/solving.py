"""A quiz's solutions, small numbers first, and what is still possible for each answer."""

from collections.abc import Collection
from itertools import count
from math import inf, prod

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import Valuation
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Count, Fact, Forced
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.core.solver.solving import constrained, count_one_by_one, other_than, verdict
from puzzle_explorer.quiz.cells import is_met
from puzzle_explorer.quiz.claim import Answers, Claim
from puzzle_explorer.quiz.possible import Possible
from puzzle_explorer.quiz.sheet import Sheet, Slot

PATIENCE_SECONDS = 1.0
PATIENCE_FOR_ORDER_SECONDS = 0.12
ENDS = ("at_least", "at_most")
FEW_SOLUTIONS = 8
FARTHEST_BOUND = 10**4
MOST_VALUES_TRIED = 24
MOST_FREE_VALUES = 10_000


def read_solution(sheet: Sheet, valuation: Valuation) -> Answers:
    def answer(slot: Slot) -> Claim:
        if slot.letters:
            return Claim("letter", slot.index, next((k for k, c in enumerate(slot.chosen) if valuation(c.value)), 0))
        if slot.type == "int" or (slot.type == "either" and valuation(slot.is_number.value)):
            # z3 says nothing of a number that no rule mentions.
            low, high = slot.span
            return Claim("value", slot.index, int(min(max(int(valuation(slot.number.value)), low), high)))
        return Claim("truth", slot.index, int(valuation(slot.truth.value)))

    return tuple(map(answer, sheet.slots))


def _largest(solution: Answers) -> int:
    return max((abs(cell.which) for cell in solution if cell.sort == "value"), default=0)


def _small(sheet: Sheet, size: int) -> t.Term:
    return t.all_of(t.implies(slot.is_number, t.within(slot.number, (-size, size))) for slot in sheet.slots)


def counts(model: AnyModel, sheet: Sheet, cancel: Cancel) -> Stream[Count]:
    """An answer that no rule mentions is held at one value, and multiplies the count by how many it has."""
    mentioned = {key.slot for constraint in model.active for key in t.variables(constraint.rule)}
    free = [Possible.at_first(slot) for slot in sheet.slots if slot.index not in mentioned]
    free = [left for left in free if 0 < left.size <= MOST_FREE_VALUES]
    held = t.all_of(model.fact_term(Fact(left.answers()[0])) for left in free)
    return count_one_by_one(solutions(model, sheet, cancel, held), prod(int(left.size) for left in free))


def solutions(model: AnyModel, sheet: Sheet, cancel: Cancel, held: t.Term = t.TRUE) -> Stream[Answers]:
    """Each solution once: those with numbers up to 1 in size, then up to 2, 4, 8, …, as far as z3 can tell."""
    solver = yield from constrained(model, cancel)
    solver.require(held)
    size, small = 1, _small(sheet, 1)
    waiting: list[Answers] = []
    is_exhausted = False
    while waiting or not is_exhausted:
        if not waiting:
            if not (yield from solver.decide()):
                return
            waiting.append(read_solution(sheet, solver.valuation()))
            solver.require(other_than(model, waiting[0]))
        # The solution in hand waits for those with smaller numbers, if there is any other at all.
        if _largest(waiting[0]) > size:
            is_exhausted = (yield from solver.check((), PATIENCE_SECONDS)) is False
        while not is_exhausted and _largest(waiting[0]) > size:
            if (yield from solver.check([small], PATIENCE_FOR_ORDER_SECONDS)):
                smaller = read_solution(sheet, solver.valuation())
                yield smaller
                solver.require(other_than(model, smaller))
            else:
                size *= 2
                small = _small(sheet, size)
        yield waiting.pop()


def forced(model: AnyModel, sheet: Sheet, cancel: Cancel) -> Stream[Forced]:
    """Answers, ruled-out answers, types and bounds. What z3 cannot settle in time is left possible."""
    if model.found.forced is None:
        known = yield from verdict(model, cancel)
        facts: list[Fact] = []
        if known.status == "unique":
            facts += map(Fact, known.solutions[0])
        elif known.solutions:
            survey = Survey(model, sheet, (yield from constrained(model, cancel)), list(known.solutions))
            yield from survey.look_for_all()
            for slot in sheet.slots:
                facts += yield from survey.forced_for(Possible.at_first(slot))
                yield Forced(tuple(facts), complete=False)
        model.found.forced = Forced((*facts, *(other for fact in facts for other in model.routine(fact))))
    yield model.found.forced


class Survey:
    """Asks z3 what holds in every solution. Each solution that turns up spares later questions."""

    def __init__(
        self, model: AnyModel, sheet: Sheet, solver: Solver, seen: list[Answers], patience: float = PATIENCE_SECONDS
    ) -> None:
        self._model, self._sheet, self._solver, self._patience = model, sheet, solver, patience
        self.seen = seen
        self.gave_up = False
        self._has_seen_all = False

    def look_for_all(self) -> Task[None]:
        """Most quizzes have few solutions, and once they are all seen z3 need not be asked anything else."""
        while len(self.seen) < FEW_SOLUTIONS:
            unseen = t.all_of(other_than(self._model, solution) for solution in self.seen)
            possible = yield from self._solver.check([unseen], 3 * self._patience)
            if not possible:
                self._has_seen_all = possible is False
                return
            self.seen.append(read_solution(self._sheet, self._solver.valuation()))

    def is_forced(self, fact: Fact) -> Task[bool | None]:
        """None if z3 cannot tell in time."""
        if not all(is_met(fact, solution[fact.cell.slot]) for solution in reversed(self.seen)):
            return False
        if self._has_seen_all:
            return True
        possible = yield from self._solver.check([self._model.fact_term(fact.opposite())], self._patience)
        if possible:
            self.seen.append(read_solution(self._sheet, self._solver.valuation()))
        self.gave_up |= possible is None
        yield None
        return None if possible is None else not possible

    def forced_for(self, left: Possible, ends: Collection[str] = ENDS) -> Task[list[Fact]]:
        """The forced facts that narrow what is left of one answer. Of many numbers, only these `ends` are sought."""
        if left.size <= 1:
            return []
        seen = self.seen[0][left.slot.index]
        if (yield from self.is_forced(Fact(seen))):
            return [Fact(seen)]
        facts: list[Fact] = []
        if left.truths and left.may_be_number:
            facts += yield from self._those_forced([Fact(Claim("is_number", seen.slot), seen.sort == "value")])
        if facts or not left.truths:
            facts += yield from self._bounds(left, ends)
        for fact in facts:
            left = left.narrowed(fact)
        if left.size > MOST_VALUES_TRIED and not ends:
            return facts
        tried = left.answers() if left.size <= MOST_VALUES_TRIED else _near_zero(left)
        return facts + (yield from self._those_forced([Fact(answer, False) for answer in tried]))

    def _those_forced(self, facts: list[Fact]) -> Task[list[Fact]]:
        forced = []
        for fact in facts:
            if (yield from self.is_forced(fact)):
                forced.append(fact)
        return forced

    def _bounds(self, left: Possible, ends: Collection[str]) -> Task[list[Fact]]:
        """The new bounds of an answer, if it has only been seen as a number."""
        index = left.slot.index
        if any(solution[index].sort != "value" for solution in self.seen):
            return []
        facts: list[Fact] = []
        for end, bound in zip(ENDS, (left.low, left.high), strict=True):
            if end in ends or left.size <= MOST_VALUES_TRIED:
                facts += yield from self._bound(end, index, bound)
        return facts

    def _bound(self, kind: str, index: int, known: float) -> Task[list[Fact]]:
        """The tightest bound, if it beats the known one: by striding outwards from the seen values, then halving."""
        sign = 1 if kind == "at_most" else -1

        def farthest() -> int:
            return max(sign * solution[index].which for solution in self.seen if solution[index].sort == "value")

        limit = sign * known
        if limit == inf:
            if not (yield from self.is_forced(Fact(Claim(kind, index, sign * FARTHEST_BOUND)))):
                return []
            limit = FARTHEST_BOUND
        for stride in (8**power - 1 for power in count()):
            if (low := farthest()) >= limit:
                break
            trial = min(low + stride, (low + int(limit)) // 2)
            is_bound = yield from self.is_forced(Fact(Claim(kind, index, sign * trial)))
            if is_bound is None:
                break
            limit = trial if is_bound else limit
        return [Fact(Claim(kind, index, sign * int(limit)))] if limit < sign * known else []


def _near_zero(left: Possible) -> list[Claim]:
    """Of very many answers, those that rules most often exclude."""
    index = left.slot.index
    likely = (Claim("value", index, 0), Claim("truth", index, 0), Claim("truth", index, 1))
    return [answer for answer in likely if left.allows(Fact(answer))]
