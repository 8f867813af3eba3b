"""Packs pieces into the lists that score best: greedily, and then by local search.

A list scores what its pieces are worth, plus the bond of each two, less a cost that rises with the items it lacks.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

Pack = frozenset[int]
"""The numbers of the pieces in one list."""

_LEAST_GAIN = 1e-6
_STAGES_KEPT = 3
_DOUBT_OF_A_FURTHER_LIST = 2.0  # A list of any words makes more clues readable, so it easily seems to help.


@dataclass(frozen=True)
class Packer:
    """Each piece has a length in items and a worth. `costs` are those of a list of 0, 1, 2, … items."""

    lengths: Sequence[int]
    worths: Sequence[float]
    bonds: Sequence[Sequence[float]]
    costs: Sequence[float]

    def score(self, pack: Pack) -> float:
        length = sum(self.lengths[piece] for piece in pack)
        if length >= len(self.costs):
            return float("-inf")
        bonds = sum(self.bonds[first][second] for first, second in combinations(pack, 2))
        return sum(self.worths[piece] for piece in pack) + bonds - self.costs[length]

    def packed(self) -> list[Pack]:
        """The lists that score above zero, best first."""
        packs: list[Pack] = []
        while self._total(further := self._improved(self._with_another(packs))) > self._total(packs) + _LEAST_GAIN:
            packs = [pack for pack in further if self.score(pack) > 0]
        return sorted(packs, key=self.score, reverse=True)

    def rivals(self, packs: list[Pack]) -> Iterator[tuple[float, list[Pack]]]:
        """The packings that differ by a piece or two, or by a whole list, each with what that loses."""
        yield from ((-gain, changed) for gain, changed in self._changes(packs))
        if packs:
            yield self.score(packs[-1]), packs[:-1]
        if further := self._next(packs):
            yield _DOUBT_OF_A_FURTHER_LIST - self.score(further), [*packs, further]

    def _total(self, packs: Sequence[Pack]) -> float:
        return sum(max(0.0, self.score(pack)) for pack in packs)

    def _with_another(self, packs: Sequence[Pack]) -> list[Pack]:
        """The lists and the best further one, which may take pieces from them at the price of what they lose."""
        worths = dict(enumerate(self.worths))
        for pack in packs:
            worths |= {piece: worths[piece] - self.score(pack) + max(0.0, self.score(pack - {piece})) for piece in pack}
        options = dict.fromkeys(stage for piece in sorted(self._loose(packs)) for stage in self._stages(piece, worths))
        packings = ([*(pack - other for pack in packs), other] for other in options)
        return max(packings, key=self._total, default=list(packs))

    def _next(self, packs: Sequence[Pack]) -> Pack:
        """The best list that the loose pieces make."""
        worths = {piece: self.worths[piece] for piece in sorted(self._loose(packs))}
        stages = (stage for piece in worths for stage in self._stages(piece, worths))
        return max(stages, key=self.score, default=frozenset())

    def _changes(self, packs: Sequence[Pack]) -> Iterator[tuple[float, list[Pack]]]:
        """The packings in which one piece has moved or two have changed places, each with what that gains."""
        loose = self._loose(packs)
        scores = list(map(self.score, packs))
        for at, pack in enumerate(packs):
            for changed, _ in _exchanges(pack, loose):
                yield self.score(changed) - scores[at], [*packs[:at], changed, *packs[at + 1 :]]
        for first, second in combinations(range(len(packs)), 2):
            for one, other in _exchanges(packs[first], packs[second]):
                result = list(packs)
                result[first], result[second] = one, other
                yield self.score(one) + self.score(other) - scores[first] - scores[second], result

    def _loose(self, packs: Sequence[Pack]) -> Pack:
        return frozenset(range(len(self.lengths))).difference(*packs)

    def _stages(self, start: int, worths: Mapping[int, float]) -> list[Pack]:
        """The longest lists that arise as the piece takes in, one by one, those that add most."""
        stages, room = [frozenset([start])], len(self.costs) - 1 - self.lengths[start]
        gains = {piece: worth + self.bonds[start][piece] for piece, worth in worths.items() if piece != start}
        while fitting := [piece for piece in gains if self.lengths[piece] <= room]:
            best = max(fitting, key=gains.__getitem__)
            stages.append(stages[-1] | {best})
            room -= self.lengths[best]
            gains = {piece: gains[piece] + self.bonds[best][piece] for piece in fitting if piece != best}
        return stages[-_STAGES_KEPT:]

    def _improved(self, packs: list[Pack]) -> list[Pack]:
        while True:
            gain, changed = max(self._changes(packs), key=lambda change: change[0], default=(0.0, packs))
            if gain < _LEAST_GAIN:
                return packs
            packs = changed


def _exchanges(first: Pack, second: Pack) -> Iterator[tuple[Pack, Pack]]:
    """The two, after one has given the other a piece or they have swapped one."""
    for given in (frozenset[int](), *(frozenset([piece]) for piece in first)):
        for taken in (frozenset[int](), *(frozenset([piece]) for piece in second)):
            if given or taken:
                yield first - given | taken, second - taken | given
