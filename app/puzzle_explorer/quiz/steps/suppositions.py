"""Suppose many facts at once, each in a world of its own, and apply every rule in rounds until some world breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from math import log2
from operator import or_
from typing import TypeAlias

from puzzle_explorer.core.bits import bits, first_bits, has_bit, has_several_bits, mask_of
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.steps.finding import Finding, Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Piece, Standing, is_answer
from puzzle_explorer.quiz.steps.probing import broken, denied, explained, in_every_world, refuted

EFFORT_OF_A_QUESTION = 2
_MOST_LANES = 100_000

Round: TypeAlias = list[tuple[Source, dict[tuple[int, int], int]]]
"""For each source, the slots and pieces that it rules out, with the worlds in which it does."""


def supposable(standing: Standing) -> Iterator[Fact]:
    """Each answer that is left and, since answers may share a chain, all letters but one and each run of numbers."""
    index, pieces = standing.slot.index, standing.open_pieces
    numbers = [piece for piece in pieces if piece.kind == "value"]
    if len(pieces) > 1:
        yield from (Fact(piece.lowest(index)) for piece in pieces if piece.is_single)
    if standing.slot.letters and len(pieces) > 2:
        yield from (Fact(piece.lowest(index), False) for piece in pieces)
    if numbers and len(numbers) < len(pieces):
        yield from (Fact(Claim("is_number", index)), Fact(Claim("is_number", index), False))
    elif numbers:
        yield from _runs_to_an_end(index, numbers)


def _runs_to_an_end(index: int, numbers: Sequence[Piece]) -> Iterator[Fact]:
    yield from (Fact(Claim("at_least", index, int(p.low))) for p in numbers[1:] if p.low < numbers[-1].high)
    yield from (Fact(Claim("at_most", index, int(p.high))) for p in numbers[:-1] if p.high > numbers[0].low)


def followed(links: Sequence[Finding]) -> Finding:
    """The case that the first link supposes, with what the last one finds."""
    own = {fact for link in links for fact in link.facts}
    because = dict.fromkeys(fact for link in links for fact in link.because if fact not in own)
    sources = dict.fromkeys(source for link in links for source in link.sources if source.relation not in own)
    return Finding("case", links[-1].facts, tuple(because), tuple(sources), tuple(links))


def concluded(known: Knowledge, links: Sequence[Finding]) -> Finding:
    """The step that a chain of links to a contradiction amounts to."""
    return ruling_out(known, replace(followed(links), how="supposition"), links[0].facts)


def ruling_out(known: Knowledge, finding: Finding, supposed: Sequence[Fact]) -> Finding:
    """The finding with what is left once the supposed facts are out, and the earlier facts that this draws on."""
    standing = known.standings[supposed[0].cell.slot]
    unrefuted = standing.every
    for fact in supposed:
        unrefuted &= ~standing.mask(fact)
    if not unrefuted & standing.open:
        facts, wanted = [], 0
    else:
        facts, wanted = standing.news(standing.open, unrefuted & standing.open), standing.every
    for fact in facts:
        wanted &= standing.mask(fact)
    earlier = []
    for fact in reversed(standing.facts):
        if unrefuted & ~wanted & ~standing.mask(fact):
            earlier.append(fact)
            unrefuted &= standing.mask(fact)
    return replace(finding, facts=tuple(facts), because=tuple(dict.fromkeys((*finding.because, *earlier))))


def cost(finding: Finding) -> float:
    return EFFORT_OF_A_QUESTION * len(finding.sources) + finding.effort + len(finding.because)


class Worlds:
    """World n supposes fact n. `dead` has those that have met a contradiction.

    Unless they are `thorough`, an intricate question says nothing of other answers while its own is open. That would
    take cases within cases.
    """

    def __init__(
        self, known: Knowledge, sources: Sequence[Source], supposed: Sequence[Fact], thorough: bool = False
    ) -> None:
        self.known, self.sources, self.supposed, self._thorough = known, sources, supposed, thorough
        self.alive = in_every_world(known, range(len(known.standings)), len(supposed))
        for world, fact in enumerate(supposed):
            standing = known.standings[fact.cell.slot]
            for k in bits(standing.open & ~standing.mask(fact)):
                self.alive[fact.cell.slot][k] &= ~(1 << world)
        self.dead = 0
        self.changed = {fact.cell.slot for fact in supposed}
        self._rounds: list[Round] = []

    def advance(self) -> Task[None]:
        """One round, in which every rule sees what the rounds before it found."""
        entries = []
        for source in self.sources:
            if not self.changed.isdisjoint(source.slots):
                gone = refuted(source, self.known, self.alive, len(self.supposed), self._asked_by(source))
                entries.append((source, gone if self._thorough else self._plainly(source, gone)))
                yield None
        self._rounds.append(entries)
        self.changed = set()
        for _, gone in entries:
            for (index, k), worlds in gone.items():
                self.alive[index][k] &= ~worlds
                self.changed.add(index)
        for index in self.changed:
            self.dead |= first_bits(len(self.supposed)) & ~reduce(or_, self.alive[index], 0)

    def _plainly(self, source: Source, gone: dict[tuple[int, int], int]) -> dict[tuple[int, int], int]:
        if source.own is None or not source.is_intricate:
            return gone
        once = several = 0
        for worlds in self.alive[source.own]:
            once, several = once | worlds, several | once & worlds
        kept = {piece: worlds if piece[0] == source.own else worlds & ~several for piece, worlds in gone.items()}
        return {piece: worlds for piece, worlds in kept.items() if worlds}

    def _asked_by(self, source: Source) -> dict[int, int]:
        """The pieces worth probing. A question that breaks shows it in its own answer, so settled ones are spared."""
        open_in = {index: self.known.standings[index].open for index in source.slots}
        if source.own is None:
            return open_in
        unsettled = {index: mask for index, mask in open_in.items() if has_several_bits(mask)}
        return unsettled | {source.own: open_in[source.own]}

    def freedom(self, world: int) -> float:
        """How much is left open in the world, in bits."""
        return sum(log2(sum(has_bit(mask, world) for mask in masks) or 1) for masks in self.alive.values())

    def is_dead(self, world: int) -> bool:
        return has_bit(self.dead, world)

    def lost(self, world: int, standing: Standing) -> int:
        """The open pieces of an answer that the world has ruled out."""
        alive = self.alive[standing.slot.index]
        return mask_of(k for k in bits(standing.open) if not has_bit(alive[k], world))

    def _losses(self, entries: Round, world: int) -> list[tuple[Source, dict[int, int]]]:
        """What one world loses to each source. The supposed answer's own question comes first, as it would be read."""
        supposed = self.supposed[world].cell.slot
        in_order = sorted(entries, key=lambda entry: (entry[0].own != supposed, entry[0].is_intricate))
        return [(source, lost) for source, gone in in_order if (lost := _lost(gone, world))]

    def consequence(self, world: int, facts: Sequence[Fact]) -> Finding | None:
        """The case of a living world, with just the links that lead to these facts about one answer."""
        replay = _Replay(self.known, self.supposed[world])
        ((index, wanted),) = denied(self.known, facts).items()
        for entries in self._rounds:
            for source, lost in self._losses(entries, world):
                if lost.get(index, 0) & wanted and not replay.left_after(index, lost) & wanted:
                    return replay.case(source, facts, replay.left_after(index, lost))
            replay.advance(self._losses(entries, world))
        return None

    def refutation(self, world: int, most_ends: int) -> Finding | None:
        """The supposition of a dead world, with just the links that the simplest of a few contradictions needs."""
        replay = _Replay(self.known, self.supposed[world])
        for entries in self._rounds:
            if ends := replay.advance(self._losses(entries, world)):
                return min((replay.chain(*end) for end in ends[:most_ends]), key=cost)
        return None


class _Replay:
    """One world's rounds over again, as facts that remember where they came from."""

    def __init__(self, known: Knowledge, supposed: Fact) -> None:
        self._known, self._supposed = known, supposed
        self._left = [standing.open for standing in known.standings]
        self._left[supposed.cell.slot] &= known.standings[supposed.cell.slot].mask(supposed)
        self._facts = [*known.facts(range(len(self._left))), supposed]
        self._origins: dict[Fact, tuple[Source, int]] = {}
        """Each new fact's source, and how many of the facts that source had seen."""

    def advance(self, losses: Sequence[tuple[Source, dict[int, int]]]) -> list[tuple[Source, int]]:
        """Take in one round. Returns the sources that leave some slot nothing, each with that slot."""
        emptied = [(source, self._emptied(lost)) for source, lost in losses]
        if ends := [(source, index) for source, index in emptied if index is not None]:
            return ends
        for source, lost in losses:
            if (index := self._emptied(lost)) is not None:
                return [(source, index)]
            self._take(source, lost)
        return []

    def _emptied(self, lost: dict[int, int]) -> int | None:
        return next((index for index, mask in lost.items() if not self._left[index] & ~mask), None)

    def _take(self, source: Source, lost: dict[int, int]) -> None:
        seen = len(self._facts)
        for index, mask in lost.items():
            before = self._left[index]
            self._left[index] &= ~mask
            for fact in self._known.standings[index].news(before, self._left[index]):
                self._facts.append(fact)
                self._origins[fact] = source, seen
            if index == source.own:
                seen = len(self._facts)

    def left_after(self, index: int, lost: dict[int, int]) -> int:
        return self._left[index] & ~lost[index]

    def case(self, source: Source, facts: Sequence[Fact], left: int) -> Finding:
        """Where the same reasons give the very answer, the last link says that, and not something vaguer."""
        end, standing = explained(source, self._known, facts, self._facts), self._known.standings[facts[0].cell.slot]
        if not has_several_bits(left) and (answer := list(filter(is_answer, standing.news(standing.open, left)))):
            exact = explained(source, self._known, answer, self._facts)
            end = exact if set(exact.because) <= set(end.because) else end
        return followed(self._links(end))

    def chain(self, breaking: Source, emptied: int) -> Finding:
        return concluded(self._known, self._links(broken(breaking, self._known, emptied, self._facts)))

    def _links(self, end: Finding) -> list[Finding]:
        links, wanted = [end], set(end.because)
        for source, seen in reversed(dict.fromkeys(self._origins.values())):
            if used := [fact for fact in self._facts if fact in wanted and self._origins.get(fact) == (source, seen)]:
                links.append(explained(source, self._known, used, self._facts[:seen]))
                wanted.update(links[-1].because)
        return [Finding("supposed", (self._supposed,)), *reversed(links)]


def _lost(gone: dict[tuple[int, int], int], world: int) -> dict[int, int]:
    """The pieces that one world loses, those of the question's own answer first, as `refuted` has them."""
    masks: dict[int, int] = {}
    for (index, k), worlds in gone.items():
        if has_bit(worlds, world):
            masks[index] = masks.get(index, 0) | 1 << k
    return masks


def batches(
    known: Knowledge, sources: Sequence[Source], supposed: Sequence[Fact], thorough: bool = False
) -> list[Worlds]:
    """The worlds, few enough at a time for each rule to take a few milliseconds."""
    sizes = [standing.open.bit_count() for standing in known.standings]
    size = max(_MOST_LANES // (sum(sizes) * max(sizes)), 8)
    return [Worlds(known, sources, supposed[start : start + size], thorough) for start in range(0, len(supposed), size)]


def share(known: Knowledge, supposed: Fact) -> float:
    """How much of what is left of its answer the fact takes up."""
    standing: Standing = known.standings[supposed.cell.slot]
    return (standing.open & standing.mask(supposed)).bit_count() / standing.open.bit_count()
