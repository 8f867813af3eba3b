"""Suppose a literal and propagate, cheapest inference first, until a clause breaks.

This is Dijkstra's search with sets for distances: each literal carries the links and the clues that it rests on, as
bitmasks, and costs their sizes. All suppositions grow side by side, a link at a time, so the first contradiction is
about the shortest that there is. Among equals, the one wins from whose conclusion most follows.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from puzzle_explorer.core.deduction.clauses.network import (
    BROKEN,
    ClauseSet,
    Inference,
    Network,
    is_placement,
    opposite,
)
from puzzle_explorer.core.deduction.clauses.propagation import Firing, Further, Propagator
from puzzle_explorer.core.jobs import Task

MOST_CLUES = 4
LINKS_PER_FURTHER_CLUE = 2
"""A chain counts as that much longer for each clue beyond `MOST_CLUES`."""


class Refutation(NamedTuple):
    """Each of the `supposed` literals gives those of `start`, from which the `links` lead to `BROKEN`."""

    supposed: list[int]
    start: list[int]
    links: list[tuple[ClauseSet, Inference]]


_Candidate: TypeAlias = tuple[int, int, int, Firing]
"""A link that could be added: how many clues it rests on, those clues, the links before it, and what gives it."""


def shortest(network: Network, further: Further | None, supposed: Sequence[int]) -> Task[Refutation | None]:
    propagator = Propagator(network, further)
    trials = []
    for literal in supposed:
        trials.append(_Trial(propagator, literal))
        yield None
    for length in count(2):
        for trial in trials:
            trial.grow_to(length - 1)
            yield None
        if ended := [trial for trial in trials if length in trial.ends]:
            fewest = min(trial.clues_at(length) for trial in ended)
            best = (trial.refutation(length) for trial in ended if trial.clues_at(length) == fewest)
            return (yield from _most_fruitful(best, propagator))
        if not (trials := [trial for trial in trials if not trial.is_spent]):
            break
    return None


def _most_fruitful(refutations: Iterable[Refutation], propagator: Propagator) -> Task[Refutation]:
    reaches = []
    for refutation in refutations:
        reaches.append((propagator.reach(list(map(opposite, refutation.supposed))), refutation))
        yield None
    return max(reaches, key=itemgetter(0))[1]


def _plainness(candidate: _Candidate) -> tuple[int, int]:
    """The fewest clues, and then the shortest clause: a column is easier to look along than a large region."""
    clue_count, _, _, (_, clause, _) = candidate
    return clue_count, len(clause)


class _Trial:
    """One supposition. `ends` has the contradictions that it has met, by the length of their chains."""

    def __init__(self, propagator: Propagator, supposed: int) -> None:
        self._propagator, self._supposed = propagator, supposed
        self._known = bytearray(propagator.network.known)
        self._rests_on: dict[int, tuple[int, int]] = {}
        """For each literal that follows, its clues and its links."""
        self._made: dict[int, Firing] = {}
        self._crossed_out_by: dict[int, int] = {}
        self._unweighed: list[Firing] = []
        self._waiting: dict[int, list[_Candidate]] = defaultdict(list)
        self.ends: dict[int, list[_Candidate]] = defaultdict(list)
        self._take(supposed, 0, 0)

    @property
    def is_spent(self) -> bool:
        return not (self._unweighed or self._waiting or self.ends)

    def clues_at(self, length: int) -> int:
        return min(clue_count for clue_count, *_ in self.ends[length])

    def grow_to(self, length: int) -> None:
        """Add the links that make chains of this length. What they set off is weighed only if the search goes on."""
        known, unweighed, self._unweighed = self._known, self._unweighed, []
        for firing in unweighed:
            if not known[firing[0]]:
                self._weigh(firing, self._waiting)
        for _, clues, links, firing in sorted(self._waiting.pop(length, ()), key=_plainness):
            literal = firing[0]
            if not known[literal] and not known[literal ^ 1]:
                self._made[literal] = firing
                self._take(literal, clues, links)

    def _weigh(self, firing: Firing, by_length: dict[int, list[_Candidate]]) -> None:
        _, clause, source = firing
        clues, links, rests_on = source.clue_bit, 0, self._rests_on
        for other in clause:
            if other ^ 1 in rests_on:
                its_clues, its_links = rests_on[other ^ 1]
                clues |= its_clues
                links |= its_links
        length, clue_count = links.bit_count() + 1, clues.bit_count()
        if clue_count > MOST_CLUES:
            length += LINKS_PER_FURTHER_CLUE * (clue_count - MOST_CLUES)
        by_length[length].append((clue_count, clues, links, firing))

    def _take(self, literal: int, clues: int, links: int) -> None:
        """Make the literal a link, with its routine cross-outs."""
        known, rests_on = self._known, self._rests_on
        grounds = clues, links | 1 << len(self._made)
        known[literal], rests_on[literal] = True, grounds
        fresh = [literal]
        if is_placement(literal):
            for cross_out in self._propagator.network.excluded(literal):
                if not known[cross_out]:
                    known[cross_out], rests_on[cross_out] = True, grounds
                    self._crossed_out_by[cross_out] = literal
                    fresh.append(cross_out)
        for firing in self._propagator.set_off(fresh, rests_on.keys(), known):
            if firing[0] == BROKEN:
                self._weigh(firing, self.ends)
            else:
                self._unweighed.append(firing)

    def refutation(self, length: int) -> Refutation:
        """The links that the contradiction rests on, in order, with every placement that would set them off."""
        *_, end = min(self.ends[length], key=_plainness)
        links = self._links(end)
        needed = {reason for _, link in links for reason in link.reasons}
        start = sorted(reason for reason in needed if self._crossed_out_by.get(reason) == self._supposed)
        if self._supposed in needed or not start:
            return Refutation([self._supposed], [self._supposed], links)
        network = self._propagator.network
        # Cross-outs are mutual, so the placements that cause one are those that its opposite rules out.
        rivals = frozenset.intersection(*(network.excluded(opposite(cross_out)) for cross_out in start))
        alike = sorted(opposite(rival) for rival in rivals if network.is_open(rival))
        return Refutation(alike, start if alike[1:] else alike, links)

    def _links(self, end: Firing) -> list[tuple[ClauseSet, Inference]]:
        links: list[tuple[ClauseSet, Inference]] = []
        wanted = {BROKEN}
        for literal, clause, source in (end, *reversed(self._made.values())):
            if literal in wanted:
                reasons = tuple(opposite(other) for other in clause if other != literal)
                links.append((source, Inference(literal, reasons)))
                wanted.update(self._crossed_out_by.get(reason, reason) for reason in reasons)
        return links[::-1]
