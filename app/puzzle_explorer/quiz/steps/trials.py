"""What trying answers shows: two questions that clash, cases that all agree and, failing those, a supposition."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_
from typing import TypeAlias

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import is_met
from puzzle_explorer.quiz.claim import Answers
from puzzle_explorer.quiz.steps import suppositions
from puzzle_explorer.quiz.steps.finding import EFFORT_OF_A_LINK, Finding, Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing, is_answer
from puzzle_explorer.quiz.steps.suppositions import Worlds, share

SHORT_ROUNDS = 2
MOST_CASES = 3
MOST_LINKS_OF_CASES = 5
MOST_QUESTIONS_OF_CASES = 3
MOST_REASONS_IN_A_CASE = 4
MOST_COMPARED = 16
CASES_COMPARED = 8
ENDS_COMPARED = 3
FEW_COMPARED = 2
MOST_PIECES_TO_COMPARE = 80
"""Explaining a supposition takes long on a sheet of many numbers, so there just a few are compared."""
ROUNDS_OF_GAIN = 3
LIGHT = 36
"""The effort up to which an argument is easy to follow. Beyond it, one with more but plainer links is looked for."""
FURTHER_ROUNDS = 2
FURTHER_COMPARED = 4
MOST_WEIGHT_IN_A_PARAGRAPH = 20

Cases: TypeAlias = Sequence[tuple[Worlds, int]]
"""The worlds that suppose each of the answers left to one question."""


class Trials:
    """Every answer that is left, supposed and followed round by round. What holds in an example cannot break."""

    def __init__(
        self, known: Knowledge, sources: Sequence[Source], examples: Sequence[Answers], thorough: bool = False
    ) -> None:
        self.known, self._sources = known, sources
        self._examples = [sheet for sheet in examples if known.admits(sheet, range(len(sheet)))]
        supposed = [
            fact
            for standing in known.standings
            for fact in suppositions.supposable(standing)
            if self.may_break(fact) or fact in _cases_of(standing)
        ]
        self.every = suppositions.batches(known, sources, supposed, thorough)
        self._rounds = 0
        self._refuted: list[Finding] = []
        is_slow = sum(len(each.pieces) for each in known.standings if not each.slot.letters) > MOST_PIECES_TO_COMPARE
        self._most_compared = FEW_COMPARED if is_slow else MOST_COMPARED
        self._further_rounds = 0 if is_slow else FURTHER_ROUNDS
        self._most_ends = 1 if is_slow else ENDS_COMPARED

    def may_break(self, fact: Fact) -> bool:
        return not any(is_met(fact, sheet[fact.cell.slot]) for sheet in self._examples)

    def _advance(self, is_further: bool = False) -> Task[None]:
        """One more round, after which the most telling suppositions that have just broken are explained."""
        self._rounds += 1
        dead: list[tuple[Worlds, int]] = []
        for worlds in self.every:
            before = worlds.dead
            yield from worlds.advance()
            dead += [(worlds, world) for world in bits(worlds.dead & ~before)]
        dead.sort(key=lambda entry: -share(self.known, entry[0].supposed[entry[1]]))
        most = FURTHER_COMPARED if is_further else self._most_compared
        for worlds, world in dead[:most]:
            self._refuted += filter(None, [worlds.refutation(world, self._most_ends)])
            yield None

    def by_two_questions(self) -> Task[Finding | None]:
        """An answer that two questions which point at each other cannot both bear."""
        while self._rounds < SHORT_ROUNDS:
            yield from self._advance()
            if clashes := list(filter(_is_clash, self._refuted)):
                best = yield from self._best(clashes)
                cases = _told_with(best, clashes)
                because = tuple(dict.fromkeys(fact for case in cases for fact in case.because))
                merged = Finding("clash", (), because, best.sources, tuple(cases))
                return suppositions.ruling_out(self.known, merged, list(map(_supposed, cases)))
        return None

    def by_cases(self) -> Task[Finding | None]:
        """Something that follows shortly from each of the few answers that a question has left."""
        while self._rounds < SHORT_ROUNDS:
            yield from self._advance()
        all_news: dict[Finding, tuple[Cases, Sequence[Fact]]] = {}
        agreed = sorted(self._agreed(), key=lambda entry: (not is_answer(entry[1]), len(entry[0])))
        for cases, fact, news in agreed[: min(CASES_COMPARED, self._most_compared)]:
            if found := self._agreement(cases, [fact]):
                all_news[found] = cases, news
            yield None
        if not all_news:
            return None
        best = yield from self._best(list(all_news))
        fuller = self._agreement(*all_news[best])
        return fuller if fuller and fuller.length == best.length else best

    def _agreement(self, cases: Cases, facts: Sequence[Fact]) -> Finding | None:
        """None unless each case gives the facts, and all of that is short to tell."""
        parts = tuple(filter(None, (worlds.consequence(world, facts) for worlds, world in cases)))
        if len(parts) < len(cases):
            return None
        split = self.known.standings[_supposed(parts[0]).cell.slot]
        because = dict.fromkeys((*split.tightest, *(reason for case in parts for reason in case.because)))
        sources = dict.fromkeys(source for case in parts for source in case.sources)
        found = Finding("cases", tuple(facts), tuple(because), tuple(sources), parts)
        return found if _is_short(found) else None

    def _agreed(self) -> Iterator[tuple[Cases, Fact, Sequence[Fact]]]:
        """Each fact that some cases agree on, with all that they agree on about its answer."""
        places = {fact: (worlds, world) for worlds in self.every for world, fact in enumerate(worlds.supposed)}
        for split in self.known.standings:
            cases = [places[fact] for fact in _cases_of(split)]
            if cases and not any(worlds.is_dead(world) for worlds, world in cases):
                for standing in self.known.standings:
                    lost = reduce(and_, (worlds.lost(world, standing) for worlds, world in cases))
                    if lost and standing is not split:
                        news = standing.news(standing.open, standing.open & ~lost)
                        yield from ((cases, fact, news) for fact in news)

    def by_supposition(self) -> Task[Finding | None]:
        """One of the shortest. Without any, the worlds end at a standstill."""
        while not self._refuted and any(worlds.changed for worlds in self.every):
            yield from self._advance()
        for _ in range(self._further_rounds):
            if self._refuted and min(finding.effort for finding in self._refuted) > LIGHT:
                yield from self._advance(is_further=True)
        return (yield from self._best(self._refuted)) if self._refuted else None

    def _best(self, found: Sequence[Finding]) -> Task[Finding]:
        """Of those with about the least to check, the one after which the rules settle most."""
        least = min(finding.effort for finding in found)
        shortest = [finding for finding in found if finding.effort <= least + EFFORT_OF_A_LINK]
        if len(shortest) == 1 or not all(finding.facts for finding in shortest):
            return min(shortest, key=lambda finding: len(finding.facts))
        worlds = Worlds(self.known, self._sources, [finding.facts[0] for finding in shortest])
        for _ in range(ROUNDS_OF_GAIN):
            yield from worlds.advance()
        return shortest[min(range(len(shortest)), key=lambda n: (worlds.freedom(n), suppositions.cost(shortest[n])))]


def _cases_of(standing: Standing) -> list[Fact]:
    is_few = 1 < standing.left.size <= MOST_CASES and not standing.is_wide
    return list(map(Fact, standing.left.answers())) if is_few else []


def _supposed(finding: Finding) -> Fact:
    return finding.parts[0].facts[0]


def _is_clash(refutation: Finding) -> bool:
    """Whether an answer fails at once between its own question and another that points at it, and back."""
    supposed, sources = _supposed(refutation), refutation.sources
    is_own = is_answer(supposed) and any(source.own == supposed.cell.slot for source in sources)
    are_mutual = all(one.own in other.slots for one in sources for other in sources)
    return is_own and are_mutual and len(refutation.parts[1:]) <= 2 and refutation.effort <= LIGHT


def _likeness(refutation: Finding) -> object:
    """Where the same two questions rule out several answers to one question, that is one thought."""
    return _supposed(refutation).cell.slot, set(refutation.sources)


def _told_with(best: Finding, clashes: Sequence[Finding]) -> list[Finding]:
    """The best and those like it, as many as one paragraph can bear."""
    cases = [best]
    for clash in sorted(clashes, key=lambda each: each.effort):
        weight = _weight([*cases, clash])
        if clash is not best and _likeness(clash) == _likeness(best) and weight <= MOST_WEIGHT_IN_A_PARAGRAPH:
            cases.append(clash)
    return sorted(cases, key=_supposed)


def _weight(cases: Iterable[Finding]) -> int:
    return sum(link.weight for case in cases for link in case.parts)


def _is_short(agreement: Finding) -> bool:
    links = agreement.length - len(agreement.parts)
    if links > MOST_LINKS_OF_CASES or len(agreement.sources) > MOST_QUESTIONS_OF_CASES:
        return False
    is_light = all(len(link.because) <= MOST_REASONS_IN_A_CASE for case in agreement.parts for link in case.parts)
    return is_light and _weight(agreement.parts) <= MOST_WEIGHT_IN_A_PARAGRAPH
