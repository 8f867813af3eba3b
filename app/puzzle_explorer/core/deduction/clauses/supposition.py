"""Suppose a literal and propagate, cheapest inference first, until a clause breaks.

This is Dijkstra's search with sets for distances: each literal carries the clues and the links that it rests on, as
bitmasks, and costs their weighted sizes. So the first contradiction is about the simplest that the literal leads to.
Of all suppositions, the one wins that costs least for each fact that follows from its conclusion. Taking the cheapest
outright gives several times as many, most of which lead nowhere.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import chain, count
from math import inf
from typing import NamedTuple, TypeAlias

from puzzle_explorer.core.deduction.clauses.network import (
    BROKEN,
    Clause,
    ClauseSet,
    Network,
    is_placement,
    last_open,
    opposite,
)
from puzzle_explorer.core.jobs import Task

LINKS_PER_CLUE = 3

Further: TypeAlias = Callable[[int, bytearray], Iterable[Clause]]
"""Clauses too many to store that bear on a literal just learnt, given the known literals."""

UNSTORED = ClauseSet(())


class Consequence(NamedTuple):
    """`literal` follows from `reasons` by `source`. The first of a chain has no source, and the last is `BROKEN`."""

    literal: int
    reasons: tuple[int, ...]
    source: ClauseSet | None


class _Origin(NamedTuple):
    """Where a literal came from: a clause or, for a routine cross-out, a `placement`."""

    clues: int
    links: int
    clause: Clause
    source: ClauseSet | None
    placement: int | None = None


def _no_further(_literal: int, _known: bytearray) -> Iterable[Clause]:
    return ()


class Supposer:
    """Suppositions from one state of the network, with the clauses up to `tier`."""

    def __init__(self, network: Network, tier: int, most_clues: float, further: Further | None) -> None:
        self.network, self.most_clues, self.further = network, most_clues, further or _no_further
        self._tier = tier
        self._live: dict[int, dict[Clause, list[tuple[Clause, ClauseSet]]]] = {}
        self._doomed: set[int] = set()

    def best(self, supposed: Sequence[int]) -> Task[list[Consequence] | None]:
        """The chain from one of the literals to a contradiction that costs least for what its conclusion yields."""
        yields = yield from self._yields(supposed)
        best, best_price = None, inf
        for literal in sorted(yields, key=yields.__getitem__, reverse=True):
            trial = _Trial(self, literal, best_price * yields[literal])
            if cost := trial.cost_of_refuting():
                best, best_price = trial, cost / yields[literal]
            yield None
        return best.chain() if best else None

    def _yields(self, supposed: Sequence[int]) -> Task[dict[int, int]]:
        """For each literal that leads to a contradiction, how many facts follow from its opposite."""
        harmless: set[int] = set()
        yields: dict[int, int] = {}
        for literal in supposed:
            # What follows from a harmless literal is harmless too.
            if literal not in harmless:
                if following := self._spread(literal):
                    harmless.update(following)
                else:
                    self._doomed.add(literal)
                    yields[literal] = len(self._spread(opposite(literal)) or self.network.known)
                yield None
        return yields

    def _spread(self, first: int) -> list[int] | None:
        """The literal and all that follows from it by plain propagation; None if a clause breaks."""
        known, following = bytearray(self.network.known), [first]
        known[first] = True
        for given in following:
            if is_placement(given):
                for cross_out in self.network.excluded(given):
                    if known[cross_out ^ 1]:
                        return None
                    if not known[cross_out]:
                        known[cross_out] = True
                        following.append(cross_out)
            for clause in chain(self.live_clauses(given), self.further(given, known)):
                left = last_open(clause, known)
                if left is None:
                    continue
                if left == BROKEN or left in self._doomed:
                    return None
                known[left] = True
                following.append(left)
        return following

    def live_clauses(self, literal: int) -> dict[Clause, list[tuple[Clause, ClauseSet]]]:
        """The unsatisfied clauses that watch the literal, by what is left of them once it is known."""
        if literal not in self._live:
            known, live = self.network.known, defaultdict(list)
            for clause, source in self.network.watching.get(literal, ()):
                if source.tier <= self._tier and not any(map(known.__getitem__, clause)):
                    left = tuple(k for k in clause if k ^ 1 != literal and not known[k ^ 1])
                    live[left].append((clause, source))
            self._live[literal] = live
        return self._live[literal]


class _Trial:
    """One supposition, followed for as long as it costs less than `limit`."""

    def __init__(self, supposer: Supposer, supposed: int, limit: float) -> None:
        self._supposer, self._limit = supposer, limit
        self._known = bytearray(supposer.network.known)
        self._origins: dict[int, _Origin] = {}
        self._arrival = count()
        self._queue = [(1, next(self._arrival), supposed, _Origin(0, 0, (), None))]

    def cost_of_refuting(self) -> int | None:
        known = self._known
        while self._queue:
            cost, _, literal, origin = heappop(self._queue)
            if literal == BROKEN:
                self._origins[BROKEN] = origin
                return cost
            if known[opposite(literal)]:
                if origin.source:
                    self._infer(BROKEN, origin.clause, origin.source)
            elif not known[literal]:
                for given in self._take(literal, origin):
                    self._follow(given)
        return None

    def _take(self, literal: int, origin: _Origin) -> list[int]:
        """Make the literal a link. Returns it with its new routine cross-outs."""
        origins, known = self._origins, self._known
        links = origin.links | 1 << len(origins)
        origins[literal] = _Origin(origin.clues, links, origin.clause, origin.source)
        routine = []
        if is_placement(literal):
            routine = [other for other in self._supposer.network.excluded(literal) if not known[other]]
            origins.update(dict.fromkeys(routine, _Origin(origin.clues, links, (), None, literal)))
        fresh = [literal, *routine]
        for given in fresh:
            known[given] = True
        return fresh

    def _follow(self, given: int) -> None:
        known = self._known
        for open_part, sources in self._supposer.live_clauses(given).items():
            if (left := last_open(open_part, known)) is not None:
                for clause, source in sources:
                    self._infer(left, clause, source)
        for clause in self._supposer.further(given, known):
            if (left := last_open(clause, known)) is not None:
                self._infer(left, clause, UNSTORED)

    def _infer(self, literal: int, clause: Clause, source: ClauseSet) -> None:
        clues, links = source.clue_bit, 0
        for other in clause:
            if origin := self._origins.get(other ^ 1):
                clues, links = clues | origin.clues, links | origin.links
        cost = LINKS_PER_CLUE * clues.bit_count() + links.bit_count() + 1
        if cost < self._limit and clues.bit_count() <= self._supposer.most_clues:
            heappush(self._queue, (cost, next(self._arrival), literal, _Origin(clues, links, clause, source)))

    def chain(self) -> list[Consequence]:
        """The links that the contradiction rests on, in order. A placement stands in for its cross-outs."""
        links: dict[int, Consequence] = {}
        wanted = [BROKEN]
        while wanted:
            literal = wanted.pop()
            if literal in self._origins and literal not in links:
                origin = self._origins[literal]
                reasons = dict.fromkeys(self._cause(opposite(other)) for other in origin.clause if other != literal)
                links[literal] = Consequence(literal, tuple(reasons), origin.source)
                wanted += reasons
        return [links[literal] for literal in self._origins if literal in links]

    def _cause(self, literal: int) -> int:
        origin = self._origins.get(literal)
        return origin.placement if origin and origin.placement is not None else literal
