"""What supposed literals set off in one state of the network.

A clause can fire only when one of its first two open literals has failed. So it is filed under those two, and a
supposition looks only at the clauses that are filed under something that it has derived.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from typing import NamedTuple, TypeAlias

from puzzle_explorer.core.deduction.clauses.network import BROKEN, Clause, ClauseSet, Network, is_placement, last_open

Further: TypeAlias = Callable[[int], Iterable[Clause]]
"""The unmet clauses that a literal brings closer to failing, among those that are too many to store."""

Firing: TypeAlias = tuple[int, Clause, ClauseSet]
"""The literal that a clause gives, or `BROKEN`, with that clause and its set."""

UNSTORED = ClauseSet(())
MOST_FILED = 100_000
"""Filing every clause of a 10×10 grid would take half a gigabyte. Past so many, the rest are looked through."""


class _Watched(NamedTuple):
    """The unmet clauses of one literal: those that it fires by itself, and the others by what else they wait for."""

    at_once: list[Firing]
    waiting_for: dict[int, list[tuple[Clause, Clause, ClauseSet]]]
    """Each with the part of it that is open after that."""


class Propagator:
    def __init__(self, network: Network, further: Further | None) -> None:
        self.network, self._further = network, further
        self._watched: dict[int, _Watched] = {}
        self._filed = 0

    def set_off(self, fresh: Iterable[int], derived: Set[int], known: bytearray) -> list[Firing]:
        """What the fresh literals fire. They are among those `derived`, which are `known` beside the network's."""
        firings = []
        for literal in fresh:
            if self._filed >= MOST_FILED and literal not in self._watched:
                firings += self._looked_through(literal, known)
                continue
            at_once, waiting_for = self._watched.get(literal) or self._watch(literal)
            for firing in at_once:
                if known[firing[0] ^ 1]:
                    firings.append((BROKEN, firing[1], firing[2]))
                elif not known[firing[0]]:
                    firings.append(firing)
            for trigger in waiting_for.keys() & derived:
                for rest, clause, source in waiting_for[trigger]:
                    if not known[rest[0]] and (left := last_open(rest, known)) is not None:
                        firings.append((left, clause, source))
        return firings

    def _looked_through(self, literal: int, known: bytearray) -> list[Firing]:
        left_of = ((last_open(clause, known), clause, source) for clause, source in self._unmet(literal))
        return [(left, clause, source) for left, clause, source in left_of if left is not None]

    def _unmet(self, literal: int) -> list[tuple[Clause, ClauseSet]]:
        known, stored = self.network.known, self.network.watching.get(literal, ())
        unmet = [entry for entry in stored if not any(map(known.__getitem__, entry[0]))]
        if self._further:
            unmet += [(clause, UNSTORED) for clause in self._further(literal)]
        return unmet

    def _watch(self, literal: int) -> _Watched:
        known, failed, unmet = self.network.known, literal ^ 1, self._unmet(literal)
        self._filed += len(unmet)
        at_once, waiting_for = watched = self._watched[literal] = _Watched([], defaultdict(list))
        for clause, source in unmet:
            open_part = [k for k in clause if k != failed and not known[k ^ 1]]
            if len(open_part) > 1:
                first, second, *others = open_part
                waiting_for[first ^ 1].append(((second, *others), clause, source))
                waiting_for[second ^ 1].append(((first, *others), clause, source))
            else:
                # With nothing left, the clause asks for the literal that has just failed.
                at_once.append((open_part[0] if open_part else failed, clause, source))
        return watched

    def reach(self, start: Sequence[int]) -> int:
        """How many literals follow by plain propagation. From a contradiction, all do."""
        known, following, fresh = bytearray(self.network.known), set[int](), set(start)
        while fresh:
            for placement in list(filter(is_placement, fresh)):
                fresh.update([other for other in self.network.excluded(placement) if not known[other]])
            for literal in fresh:
                if known[literal ^ 1]:
                    return len(known)
                known[literal] = True
            following |= fresh
            fresh = {firing[0] for firing in self.set_off(fresh, following, known)}
            if BROKEN in fresh:
                return len(known)
        return len(following)
