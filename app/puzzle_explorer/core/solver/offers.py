"""For a puzzle with several solutions: clues that would leave just the wanted one."""

from itertools import islice
from typing import TYPE_CHECKING

from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Solution
from puzzle_explorer.core.solver.solving import constrained, other_than

if TYPE_CHECKING:
    from puzzle_explorer.core.solver.gateway import Solver

MOST_OFFERS = 6
MOST_TRIED = 300
MOST_CLUES_IN_AN_OFFER = 100


def _separating(model: AnyModel, wanted: Solution, other: Solution) -> Stream[tuple[str, Term]]:
    """Rules that hold in `wanted` and fail in `other`. Plain facts come last, and always include one."""
    plain = map(model.fact_formula, model.solution_facts(wanted))
    for rules in (islice(model.offers(wanted, other), MOST_TRIED), plain):
        for rule in rules:
            term = model.parse(rule).term
            yield (rule, term) if model.holds(term, wanted) and not model.holds(term, other) else None


def offers(model: AnyModel, wanted: Solution, cancel: Cancel) -> Stream[tuple[str, ...]]:
    """Sets of rules, each of which leaves `wanted` as the only solution: single ones if any do, else one set."""
    solver = yield from constrained(model, cancel)
    solver.require(other_than(model, wanted))
    if not (yield from solver.decide()):
        return
    offered: set[str] = set()
    for candidate in _separating(model, wanted, model.read_solution(solver.valuation())):
        if candidate and candidate[0] not in offered and not (yield from solver.decide([candidate[1]])):
            offered.add(candidate[0])
            yield (candidate[0],)
        if len(offered) == MOST_OFFERS:
            return
        yield None
    if not offered:
        yield (yield from _several(model, solver, wanted))


def _several(model: AnyModel, solver: "Solver", wanted: Solution) -> Task[tuple[str, ...] | None]:
    """Refute one other solution after another, then drop the rules that later ones made spare."""
    chosen: dict[Term, str] = {}
    while (yield from solver.decide(list(chosen))):
        if len(chosen) == MOST_CLUES_IN_AN_OFFER:
            return None
        rule, term = next(filter(None, _separating(model, wanted, model.read_solution(solver.valuation()))))
        chosen[term] = rule
        yield None
    return tuple(chosen[term] for term in (yield from solver.minimal_core(list(chosen))))
