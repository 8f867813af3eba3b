"""What one rule says by itself: try each answer that is left, with each answer to the question itself.

A *world* is one state of knowledge. Many are probed together, one bit each, so that all suppositions, or all the
shorter lists of reasons, cost about as much as one.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.steps.knowledge import Finding, Knowledge, Source, is_answer
from puzzle_explorer.quiz.steps.lanes import program

Alive: TypeAlias = Mapping[int, Sequence[int]]
"""For each slot and each of its pieces, the worlds in which that piece is still open."""

Masks: TypeAlias = Mapping[int, int]
"""Some pieces of some slots."""


def in_every_world(known: Knowledge, slots: Sequence[int], worlds: int) -> dict[int, list[int]]:
    everywhere = (1 << worlds) - 1
    standings = ((index, known.standings[index]) for index in slots)
    return {index: [everywhere * (s.open >> k & 1) for k in range(len(s.pieces))] for index, s in standings}


def refuted(source: Source, known: Knowledge, alive: Alive, worlds: int, asked: Masks) -> dict[tuple[int, int], int]:
    """For each asked slot and piece, the worlds in which it is open but would break the rule, if there are any.

    Lanes come in blocks of one for each world: a block for each own answer and each probe, the first probing nothing.
    """
    own = source.own
    cases = [k for k, open_in in enumerate(alive[own]) if open_in] if own is not None else [0]
    probes = [(i, k) for i, mask in asked.items() if i != own for k in bits(mask) if alive[i][k]]
    stride = (len(probes) + 1) * worlds
    everywhere = (1 << worlds) - 1
    one_case, each_case = ((1 << stride) - 1) // everywhere, sum(1 << n * stride for n in range(len(cases)))
    blocks = {probe: each_case << n * worlds for n, probe in enumerate(probes, 1)}
    unprobed = dict.fromkeys(source.slots, sum(one_case << n * stride for n in range(len(cases))))
    for (index, _), block in blocks.items():
        unprobed[index] ^= block
    lanes = {
        i: [open_in and open_in * (unprobed[i] | blocks.get((i, k), 0)) for k, open_in in enumerate(alive[i])]
        for i in source.slots
    }
    if own is not None:
        for n, k in enumerate(cases):
            lanes[own][k] = alive[own][k] * one_case << n * stride
    may_hold = program(source.term).run(known.standings, lanes, (1 << stride * len(cases)) - 1)[0]
    found, in_some_case = {}, 0
    for n, k in enumerate(cases):
        in_case = may_hold >> n * stride & (1 << stride) - 1
        if own is not None:
            in_case &= alive[own][k] * one_case
            found[own, k] = alive[own][k] & ~in_case if asked.get(own, 0) >> k & 1 else 0
        in_some_case |= in_case
    for n, (i, k) in enumerate(probes, 1):
        found[i, k] = alive[i][k] & ~(in_some_case >> n * worlds & everywhere)
    return {probe: gone for probe, gone in found.items() if gone}


def narrowed(source: Source, known: Knowledge) -> dict[int, int]:
    """The pieces that the rule leaves to each answer that it narrows."""
    asked = {index: known.standings[index].open for index in source.slots}
    left: dict[int, int] = {}
    for index, k in refuted(source, known, in_every_world(known, source.slots, 1), 1, asked):
        left[index] = left.get(index, asked[index]) & ~(1 << k)
    return left


def denied(known: Knowledge, facts: Sequence[Fact]) -> dict[int, int]:
    """The pieces that the facts rule out."""
    masks: dict[int, int] = {}
    for fact in facts:
        standing = known.standings[fact.cell.slot]
        masks[fact.cell.slot] = masks.get(fact.cell.slot, 0) | standing.every & ~standing.mask(fact)
    return masks


def fewest_reasons(
    source: Source, known: Knowledge, facts: Sequence[Fact], goal: Masks, anyway: Sequence[Fact] = ()
) -> tuple[Fact, ...]:
    """Some of the facts, none spare and early ones preferred, with which the rule rules the goal's pieces out.

    World n knows the first n facts. The last fact of the first world that suffices is needed; repeat with those before.
    """
    needed = list(anyway)
    rest = [fact for fact in facts if fact.cell.slot in source.slots and fact not in anyway]
    while rest:
        worlds = len(rest) + 1
        alive = {index: [(1 << worlds) - 1] * len(known.standings[index].pieces) for index in source.slots}
        for before, fact in (*enumerate(rest, 1), *((0, fact) for fact in needed)):
            standing = known.standings[fact.cell.slot]
            for k in bits(standing.every & ~standing.mask(fact)):
                alive[fact.cell.slot][k] &= (1 << before) - 1
        gone = refuted(source, known, alive, worlds, goal)
        short = max((alive[i][k] & ~gone.get((i, k), 0)).bit_length() for i, mask in goal.items() for k in bits(mask))
        if not short:
            break
        needed.append(rest[min(short, len(rest)) - 1])
        del rest[min(short, len(rest)) - 1 :]
    return tuple(reversed(needed))


def _own_facts(source: Source, reasons: Sequence[Fact]) -> list[Fact]:
    """The question's answer, or else its options that are out. Citing them spares the reader those cases."""
    own = [fact for fact in reasons if fact.cell.slot == source.own]
    return [fact for fact in own if is_answer(fact)][:1] or [fact for fact in own if fact.cell.sort == "letter"]


def explained(source: Source, known: Knowledge, facts: Sequence[Fact], reasons: Sequence[Fact]) -> Finding:
    goal, own = denied(known, facts), _own_facts(source, reasons)
    if source.own in goal:
        because = fewest_reasons(source, known, reasons, goal)
        is_outright = len(because) == 1 and because[0] not in own
        if not own or is_outright or not is_answer(facts[0]):
            return Finding("rule", tuple(facts), because, (source,))
    return Finding("rule", tuple(facts), fewest_reasons(source, known, reasons, goal, own), (source,))


def broken(source: Source, known: Knowledge, emptied: int, reasons: Sequence[Fact]) -> Finding:
    """The contradiction that the rule leaves nothing for one answer."""
    goal = {emptied: known.standings[emptied].every}
    return Finding("rule", (), fewest_reasons(source, known, reasons, goal, _own_facts(source, reasons)), (source,))


def by_one_rule(source: Source, known: Knowledge) -> Finding | None:
    """A contradiction, or else what the rule says of the question's own answer, or else of the others."""
    left = narrowed(source, known)
    if emptied := [index for index, mask in left.items() if not mask]:
        return broken(source, known, source.own if source.own in emptied else emptied[0], known.facts(source.slots))
    news = {index: known.standings[index].news(known.standings[index].open, mask) for index, mask in left.items()}
    own = [fact for index, facts in news.items() if index == source.own for fact in facts]
    others = [fact for index, facts in news.items() if index != source.own for fact in facts]
    facts = own or others
    return explained(source, known, facts, reasons_in_order(source, known, facts)) if facts else None


def reasons_in_order(
    source: Source, known: Knowledge, facts: Sequence[Fact], preferred: Collection[Fact] = ()
) -> list[Fact]:
    """An option that is out is cited as such. A bound is worked out afresh, so that the looser one can be dropped."""
    about = facts[0].cell.slot
    rank = -1 if known.standings[about].slot.letters else 2
    return sorted(
        known.facts(source.slots), key=lambda fact: rank if fact.cell.slot == about else fact not in preferred
    )


def values_of(term: t.Term, known: Knowledge) -> list[Interval]:
    """The intervals that the term may lie in, in order. A truth is 0 or 1."""
    slots = sorted({key.slot for key in t.variables(term)})
    value = program(term).run(known.standings, in_every_world(known, slots, 1), 1)
    return [(b, b) for b in (0, 1) if value[1 - b]] if term.is_truth else sorted(value)
