"""What one rule says by itself: try each answer that is left, with each answer to the question itself.

A *world* is one state of knowledge. Many are probed together, one bit each, so that all suppositions, or all the
shorter lists of reasons, cost about as much as one.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from puzzle_explorer.core.bits import bits, first_bits, has_bit, mask_of
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.intervals import Interval
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.steps.finding import Finding, Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge, is_answer
from puzzle_explorer.quiz.steps.lanes import program, slots_in

FEW_REASONS = 6
INTRICATE = 2

Alive: TypeAlias = Mapping[int, Sequence[int]]
"""For each slot and each of its pieces, the worlds in which that piece is still open."""

Masks: TypeAlias = Mapping[int, int]
"""Some pieces of some slots."""


def in_every_world(known: Knowledge, slots: Sequence[int], worlds: int) -> dict[int, list[int]]:
    everywhere, alive = first_bits(worlds), {}
    for index in slots:
        standing = known.standings[index]
        alive[index] = [everywhere if has_bit(standing.open, k) else 0 for k in range(len(standing.pieces))]
    return alive


class _Blocks:
    """Lanes in blocks of one for each world: for each case of the own answer, a block that probes nothing and then
    one for each probe. Multiplying a mask of worlds by a mask of first lanes copies it into those blocks."""

    def __init__(self, worlds: int, probes: int, cases: int) -> None:
        self.worlds, self.case_width = worlds, (probes + 1) * worlds
        self.every_lane = first_bits(self.case_width * cases)
        self.starts_in_a_case = first_bits(self.case_width) // first_bits(worlds)
        self.case_starts = mask_of(case * self.case_width for case in range(cases))

    def starts_of_probe(self, probe: int) -> int:
        return self.case_starts << (probe + 1) * self.worlds

    def into_case(self, worlds: int, case: int) -> int:
        return worlds * self.starts_in_a_case << case * self.case_width

    def out_of_case(self, lanes: int, case: int) -> int:
        return lanes >> case * self.case_width & first_bits(self.case_width)

    def out_of_probe(self, lanes: int, probe: int) -> int:
        return lanes >> (probe + 1) * self.worlds & first_bits(self.worlds)


def _probing_lanes(
    slots: Sequence[int], alive: Alive, probes: Sequence[tuple[int, int]], blocks: _Blocks
) -> dict[int, list[int]]:
    """Each piece is open wherever it is alive, except in the blocks that probe another piece of its slot."""
    probing = {probe: blocks.starts_of_probe(number) for number, probe in enumerate(probes)}
    unprobed = dict.fromkeys(slots, blocks.starts_in_a_case * blocks.case_starts)
    for (index, _), starts in probing.items():
        unprobed[index] ^= starts
    return {
        i: [worlds * (unprobed[i] | probing.get((i, k), 0)) if worlds else 0 for k, worlds in enumerate(alive[i])]
        for i in slots
    }


def refuted(source: Source, known: Knowledge, alive: Alive, worlds: int, asked: Masks) -> dict[tuple[int, int], int]:
    """For each asked slot and piece, the worlds in which it is open but would break the rule, if there are any."""
    own = source.own
    probes = [(i, k) for i, mask in asked.items() if i != own for k in bits(mask) if alive[i][k]]
    cases = [] if own is None else [(own, k) for k, open_in in enumerate(alive[own]) if open_in]
    blocks = _Blocks(worlds, len(probes), 1 if own is None else len(cases))
    lanes = _probing_lanes(source.slots, alive, probes, blocks)
    for number, (i, k) in enumerate(cases):
        lanes[i][k] = blocks.into_case(alive[i][k], number)
    may_hold, _ = program(source.term).run(known.standings, lanes, blocks.every_lane)
    found, in_some_case = {}, may_hold if own is None else 0
    for number, (i, k) in enumerate(cases):
        in_case = blocks.out_of_case(may_hold & lanes[i][k], number)
        in_some_case |= in_case
        if has_bit(asked.get(i, 0), k):
            found[i, k] = alive[i][k] & ~in_case
    for number, (i, k) in enumerate(probes):
        found[i, k] = alive[i][k] & ~blocks.out_of_probe(in_some_case, number)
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
    Where there are many, one run first finds all those that cannot be missed.
    """
    offered = [fact for fact in facts if fact.cell.slot in source.slots and fact not in anyway]
    needed = _indispensable(source, known, offered, goal, anyway) if len(offered) > FEW_REASONS else []
    rest = [fact for fact in offered if fact not in needed]
    while rest:
        alive = _knowing_more_and_more(source, known, [*anyway, *needed], rest)
        if not (short := _falling_short(source, known, alive, len(rest) + 1, goal).bit_length()):
            break
        needed.append(rest[min(short, len(rest)) - 1])
        del rest[min(short, len(rest)) - 1 :]
    return (*sorted(needed, key=offered.index), *reversed(anyway))


def _falling_short(source: Source, known: Knowledge, alive: Alive, worlds: int, goal: Masks) -> int:
    """The worlds in which the rule leaves some piece of the goal open."""
    gone, short = refuted(source, known, alive, worlds, goal), 0
    for index, mask in goal.items():
        for k in bits(mask):
            short |= alive[index][k] & ~gone.get((index, k), 0)
    return short


def _indispensable(
    source: Source, known: Knowledge, facts: Sequence[Fact], goal: Masks, anyway: Sequence[Fact]
) -> list[Fact]:
    """World n knows all the facts but fact n."""
    alive = {index: [first_bits(len(facts))] * len(known.standings[index].pieces) for index in source.slots}
    for number, fact in enumerate([*facts, *anyway]):
        standing = known.standings[fact.cell.slot]
        for k in bits(standing.every & ~standing.mask(fact)):
            alive[fact.cell.slot][k] &= 1 << number
    return [facts[number] for number in bits(_falling_short(source, known, alive, len(facts), goal))]


def _knowing_more_and_more(source: Source, known: Knowledge, in_all: Sequence[Fact], facts: Sequence[Fact]) -> Alive:
    """Worlds that all know `in_all`, of which world n knows the first n facts too."""
    alive = {index: [first_bits(len(facts) + 1)] * len(known.standings[index].pieces) for index in source.slots}
    still_open = {index: known.standings[index].every for index in source.slots}
    for unaware, fact in (*((0, fact) for fact in in_all), *enumerate(facts, 1)):
        index = fact.cell.slot
        lost = still_open[index] & ~known.standings[index].mask(fact)
        still_open[index] ^= lost
        for k in bits(lost):
            alive[index][k] = first_bits(unaware)
    return alive


def _reasons(source: Source, known: Knowledge, reasons: Sequence[Fact], goal: Masks) -> tuple[Fact, ...]:
    """The fewest, with the question's own answer if that is known. Its options that are out are cited only if they
    are needed, or if the step would otherwise have to rule them out all over again."""
    own = [fact for fact in reasons if fact.cell.slot == source.own]
    if answer := list(filter(is_answer, own))[:1]:
        return fewest_reasons(source, known, reasons, goal, answer)
    out = [fact for fact in own if fact.cell.sort == "letter"]
    because = fewest_reasons(source, known, [*out, *(fact for fact in reasons if fact not in out)], goal)
    if source.own is None or set(out) <= set(because):
        return because
    cited = known.blanked.given(because)
    asked = {source.own: cited.standings[source.own].open}
    failing = refuted(source, cited, in_every_world(cited, source.slots, 1), 1, asked)
    again = [fact for fact in out if (source.own, fact.cell.which) in failing]
    is_elimination = goal.get(source.own, 0).bit_count() >= known.standings[source.own].slot.letters - 1
    is_needless = not again or (source.own in goal and not is_elimination)
    return because if is_needless else fewest_reasons(source, known, because, goal, again)


def explained(source: Source, known: Knowledge, facts: Sequence[Fact], reasons: Sequence[Fact]) -> Finding:
    """An answer that one other answer gives outright is not explained by the options that are out."""
    goal = denied(known, facts)
    if source.own in goal and is_answer(facts[0]) and known.standings[source.own].slot.letters:
        own_last = sorted(reasons, key=lambda fact: fact.cell.slot == source.own)
        if len(outright := fewest_reasons(source, known, own_last, goal)) == 1 and is_answer(outright[0]):
            return Finding("rule", tuple(facts), outright, (source,), weight=1)
    return _weighed(source, known, facts, _reasons(source, known, reasons, goal))


def _weighed(source: Source, known: Knowledge, facts: Sequence[Fact], because: tuple[Fact, ...]) -> Finding:
    """A reader goes through the other answers that are cited, once for each option that is still in question."""
    others = {fact.cell.slot for fact in (*because, *facts)} - {source.own}
    is_about_others = any(fact.cell.slot != source.own for fact in facts)
    options = 1
    if source.own is not None and known.standings[source.own].slot.letters:
        before = known.blanked.given(fact for fact in because if fact.cell.slot == source.own)
        kept = 0 if is_about_others or not facts else before.given(facts).standings[source.own].left.size
        options = int(before.standings[source.own].left.size - kept)
    weight = options * len(others)
    if source.is_intricate:
        weight *= INTRICATE * options * INTRICATE if is_about_others else INTRICATE
    return Finding("rule", tuple(facts), because, (source,), weight=weight)


def broken(source: Source, known: Knowledge, emptied: int, reasons: Sequence[Fact]) -> Finding:
    """The contradiction that the rule leaves nothing for one answer."""
    return _weighed(source, known, (), _reasons(source, known, reasons, {emptied: known.standings[emptied].every}))


def by_one_rule(source: Source, known: Knowledge) -> Finding | None:
    """A contradiction, or else what the rule says of the question's own answer, or else of the others."""
    left = narrowed(source, known)
    if emptied := [index for index, mask in left.items() if not mask]:
        return broken(source, known, source.own if source.own in emptied else emptied[0], known.facts(source.slots))
    news = []
    for index, mask in left.items():
        news += known.standings[index].news(known.standings[index].open, mask)
    facts = [fact for fact in news if fact.cell.slot == source.own] or news
    return explained(source, known, facts, reasons_in_order(source, known, facts)) if facts else None


def reasons_in_order(
    source: Source, known: Knowledge, facts: Sequence[Fact], preferred: Collection[Fact] = ()
) -> list[Fact]:
    """An option that is out is cited as such. A bound is worked out afresh, so that the looser one can be dropped."""
    about = facts[0].cell.slot
    every = known.facts(source.slots)
    own = [fact for fact in every if fact.cell.slot == about]
    others = sorted((fact for fact in every if fact.cell.slot != about), key=lambda fact: fact not in preferred)
    return [*own, *others] if known.standings[about].slot.letters else [*others, *own]


def values_of(term: t.Term, known: Knowledge) -> list[Interval]:
    """The intervals that the term may lie in, in order. A truth is 0 or 1."""
    value = program(term).run(known.standings, in_every_world(known, slots_in(term), 1), 1)
    return [(b, b) for b in (0, 1) if value[1 - b]] if term.is_truth else sorted(value)
