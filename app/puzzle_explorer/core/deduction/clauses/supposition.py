"""Suppose a literal and propagate, cheapest inference first, until a rule breaks.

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

from puzzle_explorer.core.deduction.clauses.network import Clause, Network, Rule, is_placement
from puzzle_explorer.core.jobs import Task

LINKS_PER_CLUE = 3
BROKEN = -1

Further: TypeAlias = Callable[[int, bytearray], Iterable[Clause]]
"""Clauses too many to store that bear on a literal just learnt, given the known literals."""

UNSTORED = Rule(())


class Link(NamedTuple):
    """`literal` follows from `reasons` by `rule`. The first link has no rule, and the last is `BROKEN`."""

    literal: int
    reasons: tuple[int, ...]
    rule: Rule | None


class _Origin(NamedTuple):
    clues: int
    links: int
    clause: Clause
    rule: Rule | None
    placement: int | None = None


class Search:
    """Suppositions from one state of the network, with the rules up to `tier`."""

    def __init__(self, network: Network, tier: int, most_clues: float, further: Further | None) -> None:
        self._network, self._tier, self._most_clues, self._further = network, tier, most_clues, further
        self._live: dict[int, dict[Clause, list[tuple[Clause, Rule]]]] = {}
        self._doomed: set[int] = set()
        self._best_cost = inf

    def best(self, supposed: Sequence[int]) -> Task[list[Link] | None]:
        """The chain from one of the literals to a contradiction that costs least for what its conclusion yields."""
        harmless: set[int] = set()
        yields: dict[int, int] = {}
        for literal in supposed:
            # What follows from a harmless literal is harmless too.
            if literal not in harmless:
                if following := self._spread(literal):
                    harmless.update(following)
                else:
                    self._doomed.add(literal)
                    yields[literal] = len(self._spread(literal ^ 1) or self._network.known)
                yield None
        best, best_price = None, inf
        for literal in sorted(yields, key=yields.__getitem__, reverse=True):
            self._best_cost = best_price * yields[literal]
            if origins := self._refute(literal):
                best, best_price = origins, self._best_cost / yields[literal]
            yield None
        return _chain(best) if best else None

    def _spread(self, first: int) -> list[int] | None:
        """The literal and all that follows from it by plain propagation; None if a rule breaks."""
        known, following = bytearray(self._network.known), [first]
        known[first] = True
        for given in following:
            for other in self._network.excluded(given) if is_placement(given) else ():
                if known[other ^ 1]:
                    return None
                if not known[other]:
                    known[other] = True
                    following.append(other)
            stored = self._clauses(given)
            for clause in chain(stored, self._further(given, known)) if self._further else stored:
                left = BROKEN
                for literal in clause:
                    if not known[literal ^ 1]:
                        if known[literal] or left != BROKEN:
                            break
                        left = literal
                else:
                    if left == BROKEN or left in self._doomed:
                        return None
                    known[left] = True
                    following.append(left)
        return following

    def _clauses(self, literal: int) -> dict[Clause, list[tuple[Clause, Rule]]]:
        """The unsatisfied clauses that watch the literal, by what is left of them once it is known."""
        if literal not in self._live:
            known, live = self._network.known, defaultdict(list)
            for clause, rule in self._network.watching.get(literal, ()):
                if rule.tier <= self._tier and not any(map(known.__getitem__, clause)):
                    live[tuple(k for k in clause if k ^ 1 != literal and not known[k ^ 1])].append((clause, rule))
            self._live[literal] = live
        return self._live[literal]

    def _refute(self, supposed: int) -> dict[int, _Origin] | None:
        known = bytearray(self._network.known)
        origins: dict[int, _Origin] = {}
        arrival = count()
        queue = [(1, next(arrival), supposed, _Origin(0, 0, (), None))]

        def infer(literal: int, clause: Clause, rule: Rule) -> None:
            clues, links = rule.clue_bit, 0
            for other in clause:
                if origin := origins.get(other ^ 1):
                    clues, links = clues | origin.clues, links | origin.links
            cost = LINKS_PER_CLUE * clues.bit_count() + links.bit_count() + 1
            if cost < self._best_cost and clues.bit_count() <= self._most_clues:
                heappush(queue, (cost, next(arrival), literal, _Origin(clues, links, clause, rule)))

        def examine(open_part: Clause, sources: Iterable[tuple[Clause, Rule]]) -> None:
            left = BROKEN
            for literal in open_part:
                if not known[literal ^ 1]:
                    if known[literal] or left != BROKEN:
                        return
                    left = literal
            for clause, rule in sources:
                infer(left, clause, rule)

        while queue:
            cost, _, literal, origin = heappop(queue)
            if literal == BROKEN:
                self._best_cost = cost
                return {**origins, BROKEN: origin}
            if known[literal ^ 1] and origin.rule:
                infer(BROKEN, origin.clause, origin.rule)
            if known[literal] or known[literal ^ 1]:
                continue
            origin = origins[literal] = _Origin(origin.clues, origin.links | 1 << len(origins), *origin[2:])
            fresh = [literal]
            if is_placement(literal):
                fresh += [other for other in self._network.excluded(literal) if not known[other]]
                origins.update(dict.fromkeys(fresh[1:], _Origin(origin.clues, origin.links, (), None, literal)))
            for given in fresh:
                known[given] = True
            for given in fresh:
                for entry in self._clauses(given).items():
                    examine(*entry)
                for clause in self._further(given, known) if self._further else ():
                    examine(clause, [(clause, UNSTORED)])
        return None


def _chain(origins: dict[int, _Origin]) -> list[Link]:
    """The links that the contradiction rests on, in order. A placement stands in for its cross-outs."""

    def cause(literal: int) -> int:
        origin = origins.get(literal)
        return origin.placement if origin and origin.placement is not None else literal

    links: dict[int, Link] = {}
    wanted = [BROKEN]
    while wanted:
        literal = wanted.pop()
        if literal in origins and literal not in links:
            origin = origins[literal]
            reasons = tuple(dict.fromkeys(cause(other ^ 1) for other in origin.clause if other != literal))
            links[literal] = Link(literal, reasons, origin.rule)
            wanted += reasons
    return [links[literal] for literal in origins if literal in links]
