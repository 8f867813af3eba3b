"""What z3 shows to follow from a few rules, for numbers without bounds and for all that probing misses."""

from collections.abc import Iterator, Sequence

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.quiz.claim import Answers
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.solving import ENDS, PATIENCE_SECONDS, Survey, read_solution
from puzzle_explorer.quiz.steps.algebra.polynomials import Polynomial, unknowns
from puzzle_explorer.quiz.steps.algebra.relations import split_rule
from puzzle_explorer.quiz.steps.finding import Finding, Source, slots_of
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing

SHORT_PATIENCE_SECONDS = 0.15


class Prover:
    """Remembers the sheets that fit each set of rules, since each is a counter-example to many later guesses."""

    def __init__(self, model: AnyModel, sheet: Sheet, cancel: Cancel) -> None:
        self._model, self._sheet, self._cancel = model, sheet, cancel
        self._seen: dict[tuple[Source, ...], list[Answers]] = {}
        self._barren: set[object] = set()

    def survey(
        self, sources: Sequence[Source], known: Knowledge, patience: float, solutions: Sequence[Answers] = ()
    ) -> Task[Survey | None]:
        """None if the rules and the facts cannot hold together. With no sheet `seen`, z3 could not tell."""
        slots = slots_of(sources)
        solver = solver_for(self._model, self._cancel)
        for term in (*(source.term for source in sources), *map(self._model.fact_term, known.facts(slots))):
            solver.require(term)
        seen = self._seen.setdefault(tuple(sources), [])
        seen[:] = [sheet for sheet in (*seen, *solutions) if known.admits(sheet, slots)]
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
        if survey.seen:
            for standing in _most_telling_first(standings, sources):
                if facts := (yield from survey.forced_for(standing.left, _movable_ends(standing, moves))):
                    return (yield from self.explained(sources, known, facts, SHORT_PATIENCE_SECONDS))
        self._barren.add(state)
        return None

    def explained(
        self, sources: Sequence[Source], known: Knowledge, facts: Sequence[Fact], patience: float = PATIENCE_SECONDS
    ) -> Task[Finding]:
        """The facts, or a contradiction, with no spare rule or reason. Questions go first, then the weaker facts."""
        solver = solver_for(self._model, self._cancel)
        solver.require(t.not_(t.all_of(map(self._model.fact_term, facts))) if facts else t.TRUE)
        reasons = {self._model.fact_term(fact): fact for fact in known.facts(slots_of(sources))}
        rules = {source.term: source for source in sorted(sources, key=lambda source: not source.constraint)}
        if len(rules) > 1:
            rules = {term: rules[term] for term in (yield from solver.minimal_core([*rules], [*reasons], patience))}
        used = tuple(rules.values())
        about = {*slots_of(used), *(fact.cell.slot for fact in facts)}
        relevant = {term: fact for term, fact in reasons.items() if fact.cell.slot in about}
        shown = [fact for fact in _worth_showing(used, known) if fact.cell.slot in about]
        doubted = [term for term, fact in relevant.items() if fact not in shown]
        needed = yield from solver.minimal_core(doubted, [*rules, *map(self._model.fact_term, shown)], patience)
        return Finding("search", tuple(facts), (*shown, *map(relevant.__getitem__, needed)), used)


def _most_telling_first(standings: Sequence[Standing], sources: Sequence[Source]) -> list[Standing]:
    """An unknown that is squared cannot be put in terms of the others, so it is the one to solve for."""
    products = (node.args for source in sources for node in t.nodes(source.term) if node.op == "mul")
    squared = {a.value.slot for a, b in products if a is b and a.op == "var"}
    return sorted(standings, key=lambda standing: (standing.left.size, standing.slot.index not in squared))


def _worth_showing(sources: Sequence[Source], known: Knowledge) -> list[Fact]:
    """The facts that spare a reader work with the equations, though z3 may do without them: the types, and for each
    unknown with just a few numbers left, those."""
    equations = [each for source in sources for each in split_rule(source.term, known, numbers=False).equations]
    if not equations:
        return []
    types = [fact for fact in known.facts(slots_of(sources)) if fact.cell.sort == "is_number"]
    return [*types, *(fact for fact in _nearly_known(equations, known) if fact not in types)]


def _nearly_known(equations: Sequence[Polynomial], known: Knowledge) -> Iterator[Fact]:
    is_linear = all(len(monomial) < 2 for equation in equations for monomial in equation)
    for index in sorted(set().union(*map(unknowns, equations))):
        if known.standings[index].left.size <= (1 if is_linear else 2):
            yield from known.standings[index].tightest


def _movable_ends(standing: Standing, moves: int) -> list[str]:
    return [end for end in ENDS if sum(fact.cell.sort == end for fact in standing.facts) < moves]
