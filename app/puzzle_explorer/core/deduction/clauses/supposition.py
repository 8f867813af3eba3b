"""Suppose a literal and propagate, cheapest inference first, until a clause breaks.

This is Dijkstra's search with sets for distances: each literal carries the links and the clues that it rests on, as
bitmasks, and costs their sizes. So the first contradiction is about the shortest that the literal leads to. Of all
suppositions the shortest wins, and among those the one from whose conclusion most follows.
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
    Inference,
    Network,
    is_placement,
    last_open,
    opposite,
)
from puzzle_explorer.core.jobs import Task

LENGTHS_TRIED = (4, 6, 9, inf)
LINK_COST = 100
"""A clue costs 1, so clues only decide between chains of one length."""

Further: TypeAlias = Callable[[int, bytearray], Iterable[Clause]]
"""Clauses too many to store that bear on a literal just learnt, given the known literals."""

UNSTORED = ClauseSet(())


class Refutation(NamedTuple):
    """Each of the `supposed` literals gives those of `start`, from which the `links` lead to `BROKEN`."""

    supposed: list[int]
    start: list[int]
    links: list[tuple[ClauseSet, Inference]]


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
    """Suppositions from one state of the network."""

    def __init__(self, network: Network, further: Further | None) -> None:
        self.network, self.further = network, further or _no_further
        self._live: dict[int, dict[Clause, list[tuple[Clause, ClauseSet]]]] = {}
        self._doomed: set[int] = set()

    def shortest(self, supposed: Sequence[int]) -> Task[Refutation | None]:
        """Short chains are looked for first, as a search that is cut off early costs next to nothing."""
        refutable = yield from self._refutable(supposed)
        for links in LENGTHS_TRIED:
            if refutation := (yield from self._shortest_within(refutable, LINK_COST * (links + 1) - 1)):
                return refutation
        return None

    def _shortest_within(self, supposed: Sequence[int], least: float) -> Task[Refutation | None]:
        best: list[_Trial] = []
        for literal in supposed:
            trial = _Trial(self, literal, least)
            if cost := trial.cost_of_refuting():
                best = [*best, trial] if cost == least else [trial]
                least = cost
            yield None
        return max((trial.refutation() for trial in best), key=self._yield, default=None)

    def _refutable(self, supposed: Sequence[int]) -> Task[list[int]]:
        harmless: set[int] = set()
        for literal in supposed:
            # What follows from a harmless literal is harmless too.
            if literal not in harmless:
                if following := self._spread([literal]):
                    harmless.update(following)
                else:
                    self._doomed.add(literal)
                yield None
        return [literal for literal in supposed if literal in self._doomed]

    def _yield(self, refutation: Refutation) -> int:
        return len(self._spread(list(map(opposite, refutation.supposed))) or self.network.known)

    def _spread(self, start: Sequence[int]) -> list[int] | None:
        """The literals and all that follows from them by plain propagation; None if a clause breaks."""
        known, following = bytearray(self.network.known), list(start)
        for literal in start:
            known[literal] = True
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
                if not any(map(known.__getitem__, clause)):
                    left = tuple(k for k in clause if k ^ 1 != literal and not known[k ^ 1])
                    live[left].append((clause, source))
            self._live[literal] = live
        return self._live[literal]


class _Trial:
    """One supposition, followed for as long as it costs no more than `limit`."""

    def __init__(self, supposer: Supposer, supposed: int, limit: float) -> None:
        self._supposer, self._supposed, self._limit = supposer, supposed, limit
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
        cost = LINK_COST * (links.bit_count() + 1) + clues.bit_count()
        still_to_come = 0 if literal == BROKEN else LINK_COST
        if cost + still_to_come <= self._limit:
            heappush(self._queue, (cost, next(self._arrival), literal, _Origin(clues, links, clause, source)))

    def refutation(self) -> Refutation:
        """The links that the contradiction rests on, in order, with every placement that would set them off."""
        links = self._links()
        needed = {reason for _, link in links for reason in link.reasons if reason in self._origins}
        start = sorted(reason for reason in needed if self._origins[reason].placement == self._supposed)
        if self._supposed in needed or not start:
            return Refutation([self._supposed], [self._supposed], links)
        network = self._supposer.network
        # Cross-outs are mutual, so the placements that cause one are those that its opposite rules out.
        rivals = frozenset.intersection(*(network.excluded(opposite(cross_out)) for cross_out in start))
        alike = sorted(opposite(rival) for rival in rivals if network.is_open(rival))
        return Refutation(alike, start if alike[1:] else alike, links)

    def _links(self) -> list[tuple[ClauseSet, Inference]]:
        links: dict[int, tuple[ClauseSet, Inference]] = {}
        wanted = [BROKEN]
        while wanted:
            literal = wanted.pop()
            origin = self._origins.get(literal)
            if origin and origin.placement is not None:
                wanted.append(origin.placement)
            elif origin and origin.source and literal not in links:
                reasons = tuple(opposite(other) for other in origin.clause if other != literal)
                links[literal] = origin.source, Inference(literal, reasons)
                wanted += reasons
        return [links[literal] for literal in self._origins if literal in links]
