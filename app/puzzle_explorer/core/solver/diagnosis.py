"""For the setter: which clues conflict, which to drop, and which are spare."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzle_explorer.core.answer_key import against_key
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Name
from puzzle_explorer.core.solver.solving import solver_for, spelling_of

if TYPE_CHECKING:
    from puzzle_explorer.core.solver.gateway import Solver

OTHER_CONFLICTS_TRIED = 4
PATIENCE_SECONDS = 0.2


def _guarded(model: AnyModel, cancel: Cancel) -> Task[tuple["Solver", dict[t.Term, Constraint]]]:
    """A solver with a switch for each active constraint. Equal rules are one term, so they cannot be the switches."""
    solver = solver_for(model, cancel, (yield from spelling_of(model, all_hold=False)))
    switches = {t.boolean(("keep", index)): constraint for index, constraint in enumerate(model.active)}
    for switch, constraint in switches.items():
        solver.require(constraint.rule, when=switch)
        yield None
    return solver, switches


def conflict(model: AnyModel, cancel: Cancel) -> Task[tuple[Constraint, ...]]:
    """Constraints that cannot hold together, none of them spare. For a puzzle with no solution."""
    if model.found.conflict is None:
        solver, switches = yield from _guarded(model, cancel)
        needed = set((yield from solver.minimal_core(list(switches))))
        # A minimal conflict need not be a small one. One that does without some of its members may be smaller.
        latest_first = [switch for switch in reversed(switches) if switch in needed]
        for member in latest_first[:OTHER_CONFLICTS_TRIED]:
            others = [switch for switch in switches if switch is not member]
            if len(needed) > 2 and (yield from solver.check(others, patience=PATIENCE_SECONDS)) is False:
                needed = min(needed, set((yield from solver.minimal_core(others))), key=len)
        model.found.conflict = tuple(constraint for switch, constraint in switches.items() if switch in needed)
    return model.found.conflict


def repair(model: AnyModel, cancel: Cancel, tries_first: bool = False) -> Task[tuple[Name, ...] | None]:
    """A smallest set of constraints to drop for a solution, or of tries alone if asked. None if nothing helps."""
    solver, switches = yield from _guarded(model, cancel)
    if not (yield from solver.decide()):
        return None
    dropped = t.count(map(t.not_, switches))
    clues = [switch for switch, constraint in switches.items() if not constraint.trial]
    fixed = clues if tries_first and (yield from solver.decide(clues)) else []
    few = yield from _least(solver, dropped, fixed)
    # Of the smallest sets, take one that drops what contradicts the answer key, or else what was added last.
    kept = solver.valuation()
    against = against_key(model)
    for switch in sorted(switches, key=lambda switch: switches[switch] in against):
        if kept(switch.value):
            fixed.append(switch)
        elif (yield from solver.check([few, *fixed, switch], patience=PATIENCE_SECONDS)):
            fixed.append(switch)
            kept = solver.valuation()
    return tuple(constraint.name for switch, constraint in switches.items() if not kept(switch.value))


def _least(solver: "Solver", number: t.Term, given: Sequence[t.Term]) -> Task[t.Term]:
    """That the number is as small as it can be. The solver is left with such a solution."""
    size = 0
    while True:
        is_small = t.at_most(number, t.constant(size))
        if (yield from solver.decide([is_small, *given])):
            return is_small
        size += 1


def _follows(solver: "Solver", constraint: Constraint, others: Sequence[t.Term]) -> Task[bool]:
    return not (yield from solver.decide([*others, t.not_(constraint.rule)]))


def spare(model: AnyModel, cancel: Cancel) -> Stream[Name]:
    """Each constraint that could go alone without changing the solutions."""
    solver, switches = yield from _guarded(model, cancel)
    for switch, constraint in switches.items():
        follows = yield from _follows(solver, constraint, [other for other in switches if other is not switch])
        yield constraint.name if follows else None


def trim(model: AnyModel, cancel: Cancel) -> Task[tuple[Name, ...]]:
    """Clues to remove, found one at a time from the last, after which none is spare."""
    solver, kept = yield from _guarded(model, cancel)
    gone: list[Name] = []
    for switch, constraint in reversed(list(kept.items())):
        others = [other for other in kept if other is not switch]
        if isinstance(constraint.name, int) and (yield from _follows(solver, constraint, others)):
            del kept[switch]
            gone.append(constraint.name)
    return tuple(reversed(gone))
