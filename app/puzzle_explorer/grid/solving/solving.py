"""A grid's solutions and what they all share: by search while that goes well, and else through z3."""

from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact, Forced, Solution
from puzzle_explorer.core.solver import solving as by_z3
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.solving.demands import demands_of
from puzzle_explorer.grid.solving.probing import Prober
from puzzle_explorer.grid.solving.seating import MOST_NODES, NODES_BETWEEN_PAUSES, Seating

MOST_EXCLUDED_IN_Z3 = 500


def _seating(model: AnyModel, layout: Layout) -> Task[Seating | None]:
    demands = yield from demands_of(layout, [constraint.rule for constraint in model.active])
    return Seating(layout, demands) if demands else None


def solutions(model: AnyModel, layout: Layout, cancel: Cancel) -> Stream[Solution]:
    seating = yield from _seating(model, layout)
    given: list[Solution] = []
    if seating:
        idle = 0
        for solution in seating.search():
            idle = idle + 1 if solution is None else 0
            z3_could_take_over = len(given) < MOST_EXCLUDED_IN_Z3
            if solution and z3_could_take_over:
                given.append(solution)
            if idle % NODES_BETWEEN_PAUSES == 0:
                yield solution
            if idle > MOST_NODES and z3_could_take_over:
                break
        else:
            return
    yield from by_z3.solutions(model, cancel, besides=given)


def forced(model: AnyModel, layout: Layout, cancel: Cancel) -> Stream[Forced]:
    """Ever more of what holds in every solution."""
    shown: tuple[Fact, ...] = ()
    if model.found.forced is None:
        known = yield from by_z3.verdict(model, cancel)
        if known.status == "multiple" and (seating := (yield from _seating(model, layout))):
            for event in Prober(layout, seating, known.solutions).forced():
                if event and event.complete:
                    model.found.forced = event
                    break
                shown = event.facts if event else shown
                yield event
    for event in by_z3.forced(model, cancel):
        yield Forced(tuple({*shown, *event.facts}), complete=False) if event and not event.complete else event
