"""A quick stand-in for the rating of a quiz: it draws the steps' conclusions wholesale, with no reasons."""

from collections.abc import Sequence
from math import log2

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.steps import suppositions
from puzzle_explorer.quiz.steps.finding import Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.probing import narrowed


class Player:
    """Plays one multiple-choice sheet with many sets of questions, and remembers what each question said."""

    def __init__(self, blank: Knowledge, most_rounds: int) -> None:
        self._blank, self._most_rounds = blank, most_rounds
        self._said: dict[tuple[Term, tuple[int, ...]], dict[int, int]] = {}

    def play(self, sources: Sequence[Source]) -> Task[tuple[list[float], int]]:
        """How many bits of each answer stay open, and the rounds of the rules that the longest supposition needs."""
        known, rounds = self._blank, 0
        while not known.is_solved:
            before, known = known, self._after_each_rule(known, sources)
            yield None
            if known is before:
                refuted, rounds = yield from self._refuted(known, sources, rounds)
                if not refuted:
                    break
                known = known.given(refuted)
        return [log2(standing.left.size) for standing in known.standings], rounds

    def _after_each_rule(self, known: Knowledge, sources: Sequence[Source]) -> Knowledge:
        for source in sources:
            case = source.term, tuple([known.standings[index].open for index in source.slots])
            if case not in self._said:
                self._said[case] = narrowed(source, known)
            for index, left in self._said[case].items():
                known = known.given(known.standings[index].news(known.standings[index].open, left))
        return known

    def _refuted(self, known: Knowledge, sources: Sequence[Source], least_rounds: int) -> Task[tuple[list[Fact], int]]:
        """What suppositions of so many rounds show, or else of as few more as show anything, and those rounds."""
        supposed = [fact for standing in known.standings for fact in suppositions.supposable(standing)]
        batches = suppositions.batches(known, sources, supposed) if self._most_rounds else []
        for rounds in range(1, self._most_rounds + 1):
            for worlds in batches:
                yield from worlds.advance()
            if rounds >= least_rounds and any(worlds.dead for worlds in batches):
                return [worlds.supposed[n].opposite() for worlds in batches for n in bits(worlds.dead)], rounds
        return [], least_rounds
