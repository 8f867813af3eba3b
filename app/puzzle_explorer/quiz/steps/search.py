"""What z3 shows to follow from a few rules, for numbers without bounds and for all that probing misses."""

from collections.abc import Callable, Sequence

from puzzle_explorer.core import terms as t
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact, Solution
from puzzle_explorer.quiz.possible import Possible
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.solving import PATIENCE_SECONDS, Survey, read_solution
from puzzle_explorer.quiz.steps.knowledge import FEW_NUMBERS, Finding, Knowledge, Source, Standing

SHORT_PATIENCE_SECONDS = 0.15


class Prover:
    """Remembers the sheets that fit each set of rules, since each is a counter-example to many later guesses."""

    def __init__(self, model: AnyModel, sheet: Sheet, cancel: Cancel) -> None:
        self._model, self._sheet, self._cancel = model, sheet, cancel
        self._seen: dict[tuple[Source, ...], list[Solution]] = {}
        self._barren: set[object] = set()

    def survey(self, sources: Sequence[Source], known: Knowledge, patience: float) -> Task[Survey | None]:
        """None if the rules and the facts cannot hold together. With no sheet `seen`, z3 could not tell."""
        slots = slots_of(sources)
        solver = self._model.solver(self._cancel)
        for term in (*(source.term for source in sources), *map(self._model.fact_term, known.facts(slots))):
            solver.require(term)
        seen = self._seen.setdefault(tuple(sources), [])
        seen[:] = [sheet for sheet in seen if all(known.standings[i].left.allows(Fact(sheet[i])) for i in slots)]
        if not seen:
            if (possible := (yield from solver.check((), patience))) is False:
                return None
            seen += [read_solution(self._sheet, solver.valuation())] if possible else []
        return Survey(self._model, self._sheet, solver, seen, patience)

    def finding(self, sources: Sequence[Source], known: Knowledge, moves: int) -> Task[Finding | None]:
        """The first news about any answer. A bound on many numbers may have moved fewer than `moves` times so far."""
        standings = [known.standings[index] for index in slots_of(sources)]
        if (state := (*sources, *standings, moves)) in self._barren:
            return None
        survey = yield from self.survey(sources, known, SHORT_PATIENCE_SECONDS)
        if not survey:
            return (yield from self.explained(sources, known, (), SHORT_PATIENCE_SECONDS))
        for standing in sorted(standings, key=lambda s: s.left.size) if survey.seen else ():
            facts = yield from survey.forced_for(standing.left, _may_move(standing, moves))
            if facts:
                return (yield from self.explained(sources, known, facts, SHORT_PATIENCE_SECONDS))
        self._barren.add(state)
        return None

    def explained(
        self, sources: Sequence[Source], known: Knowledge, facts: Sequence[Fact], patience: float = PATIENCE_SECONDS
    ) -> Task[Finding]:
        """The facts, or a contradiction, with no spare rule or reason. Questions go first, then the latest facts."""
        solver = self._model.solver(self._cancel)
        solver.require(t.not_(t.all_of(map(self._model.fact_term, facts))) if facts else t.TRUE)
        reasons = {self._model.fact_term(fact): fact for fact in reversed(known.facts(slots_of(sources)))}
        rules = {source.term: source for source in sorted(sources, key=lambda source: not source.constraint)}
        if len(rules) > 1:
            rules = {term: rules[term] for term in (yield from solver.minimal_core([*rules], [*reasons], patience))}
        about = {*slots_of(list(rules.values())), *(fact.cell[1] for fact in facts)}
        relevant = [term for term, fact in reasons.items() if fact.cell[1] in about]
        needed = yield from solver.minimal_core(relevant, [*rules], patience)
        return Finding("search", tuple(facts), tuple(reasons[term] for term in reversed(needed)), tuple(rules.values()))


def slots_of(sources: Sequence[Source]) -> list[int]:
    return sorted({index for source in sources for index in source.slots})


def _may_move(standing: Standing, moves: int) -> Callable[[str], bool]:
    """Two rules can push a bound back and forth for ever, so each end of a wide range has only so many moves."""
    left: Possible = standing.left
    return lambda end: left.size <= FEW_NUMBERS or sum(fact.cell[0] == end for fact in standing.facts) < moves
