"""The number of solutions of a grid, and the number after each of its clues."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Cancel, Stream, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Count, Name
from puzzle_explorer.core.solver.solving import count_one_by_one, verdict
from puzzle_explorer.grid.counting.network import Network, Part, network_of
from puzzle_explorer.grid.counting.search import Search
from puzzle_explorer.grid.counting.sweep import Allowance, Subtotal, sweep
from puzzle_explorer.grid.layout import Layout

MAX_STATES = 300_000
MAX_BRANCHES = 5_000
CAP_WORDS = (
    f"Counting stops at {MAX_STATES:,} part-filled tables and {MAX_BRANCHES:,} branches. "
    "Past that, the number is a proved lower bound."
)

Method = Callable[[Network, Part], Task[Subtotal]]


def sweeping(allowance: Allowance) -> Method:
    return lambda network, part: sweep(network, part, network.domains, allowance)


def searching(branches: int) -> Method:
    return lambda network, part: Search(network, branches).count(part, network.domains)


# Each is tried on the parts that those before it could not count exactly.
QUICK = (sweeping(Allowance(1_500)), searching(200), sweeping(Allowance(12_000, orders=8)))
THOROUGH = (
    *QUICK,
    sweeping(Allowance(1_000, orders=8, thins=True)),
    searching(MAX_BRANCHES),
    sweeping(Allowance(MAX_STATES, orders=40)),
)


def tallies(layout: Layout, rules: Sequence[Term], methods: Sequence[Method] = THOROUGH) -> Stream[Count]:
    """Ever better counts of the ways to fill the grid so that the rules hold."""
    network = yield from network_of(layout, rules)
    if not network:
        yield Count(0, exact=True)
        return
    parts = network.parts(Part(list(range(len(network.domains))), network.links), network.domains)
    found = [Subtotal(0, exact=False) for _ in parts]
    for method in methods:
        for index, part in enumerate(parts):
            if not found[index].exact:
                found[index] = max(found[index], (yield from method(network, part)))
        total = reduce(Subtotal.times, found, Subtotal(1))
        yield Count(*total)
        if total.exact:
            return


def count(model: AnyModel, layout: Layout, cancel: Cancel) -> Stream[Count]:
    """Ever better counts of the puzzle's solutions. The last is exact unless the caps were reached."""
    if (known := model.found.verdict) and known.status != "multiple":
        yield Count(len(known.solutions), exact=True)
        return
    best = Count(0, exact=False)
    for event in tallies(layout, [constraint.rule for constraint in model.active]):
        if event and not event.exact and event.number < 2:
            # z3 is far quicker to see that a large grid has no solution, or just one.
            settled = yield from verdict(model, cancel)
            event = Count(len(settled.solutions), exact=settled.status in ("none", "unique"))
        best = event or best
        yield event
        if best.exact:
            return
    if best.number <= 2:
        for event in count_one_by_one(model.solutions(cancel)):
            yield event if event and event.number >= best.number else None


@dataclass(frozen=True)
class Stage:
    """The count once the active clues up to `clue` apply. The first stage has no clue."""

    clue: Name | None
    count: Count


class _Stages:
    """The best count so far for each number of clues."""

    def __init__(self, names: Sequence[Name | None]) -> None:
        self._names = names
        self._counts = [Count(0, exact=False) for _ in names]

    def inexact(self, indices: Iterable[int]) -> Iterator[int]:
        return (index for index in indices if not self.is_exact(index))

    def is_exact(self, index: int) -> bool:
        return self._counts[index].exact

    def improved(self, index: int, new: Count) -> tuple[Stage, ...]:
        if new.exact or new.number > self._counts[index].number:
            self._counts[index] = new
        # What solves more clues also solves fewer.
        for earlier in self.inexact(range(index)):
            if self._counts[earlier].number < new.number:
                self._counts[earlier] = Count(new.number, exact=False)
        return tuple(map(Stage, self._names, self._counts))


def counts_by_clue(model: AnyModel, layout: Layout, cancel: Cancel) -> Stream[tuple[Stage, ...]]:
    """The count before any clue and after each, as it becomes known: first quickly, then with more effort."""
    rules = [constraint.rule for constraint in model.active]
    stages = _Stages([None, *(constraint.name for constraint in model.active)])
    for methods in (QUICK[:1], QUICK):
        for index in stages.inexact(range(len(rules) + 1)):
            yield stages.improved(index, (yield from last(tallies(layout, rules[:index], methods))))
    if not stages.is_exact(len(rules)):
        yield stages.improved(len(rules), (yield from last(count(model, layout, cancel))))
    # The hard stages lie in the middle. Work inwards from each end, for as long as that pays.
    for indices in (range(len(rules)), reversed(range(len(rules)))):
        for index in stages.inexact(indices):
            yield stages.improved(index, (yield from last(tallies(layout, rules[:index]))))
            if not stages.is_exact(index):
                break
