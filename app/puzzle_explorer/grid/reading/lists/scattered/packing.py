"""Packs pieces into the lists that score best: greedily, and then by local search.

A list scores what its pieces are worth, plus the bond of each two, less a cost that rises with the items it lacks.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import combinations, product
from typing import NamedTuple

Pack = frozenset[int]
"""The numbers of the pieces in one list."""

_LEAST_GAIN = 1e-6
_STAGES_KEPT = _SWAPS_AS_RIVALS = 3
_OPTIONS_WEIGHED = 12
_NOTHING = -1  # No piece. As an index it finds the zero at the end of a table.
_DOUBT_OF_A_FURTHER_LIST = 2.0  # A list of any words makes more clues readable, so it easily seems to help.


class _Swap(NamedTuple):
    """The `first` list gives a piece to the `second` and takes one. The number after the last list's is the loose."""

    gain: float
    first: int
    second: int
    given: int
    taken: int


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

    def filled(self, packs: list[Pack], wanted: Collection[int], bonus: float) -> list[Pack]:
        """The lists, rearranged to make room for the `wanted` pieces, though they be like no other."""
        worths = [worth + bonus * (piece in wanted) for piece, worth in enumerate(self.worths)]
        return replace(self, worths=worths)._improved(packs)

    def rivals(self, packs: list[Pack]) -> Iterator[tuple[float, list[Pack]]]:
        """The packings that differ by a piece or two, or by a whole list, each with what that loses."""
        for swap in nlargest(_SWAPS_AS_RIVALS, self._swaps(packs)):
            yield -swap.gain, _swapped(packs, swap)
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
        best = nlargest(_OPTIONS_WEIGHED, options, key=lambda other: self.score(other) - self._price(other, worths))
        packings = ([*(pack - other for pack in packs), other] for other in best)
        return max(packings, key=self._total, default=list(packs))

    def _price(self, pack: Pack, worths: Mapping[int, float]) -> float:
        return sum(self.worths[piece] - worths[piece] for piece in pack)

    def _next(self, packs: Sequence[Pack]) -> Pack:
        """The best list that the loose pieces make."""
        worths = {piece: self.worths[piece] for piece in sorted(self._loose(packs))}
        stages = (stage for piece in worths for stage in self._stages(piece, worths))
        return max(stages, key=self.score, default=frozenset())

    def _swaps(self, packs: Sequence[Pack]) -> Iterator[_Swap]:
        """Each way for a list to give, take or swap a piece, with another list or with the loose pieces."""
        gains = [self._gain_of(pack) for pack in packs]
        for first, second in combinations(range(len(packs) + 1), 2):
            other = packs[second] if second < len(packs) else self._loose(packs)
            for given, taken in product((_NOTHING, *packs[first]), (_NOTHING, *other)):
                if given != taken:
                    gain = gains[first](given, taken) + (gains[second](taken, given) if second < len(packs) else 0.0)
                    yield _Swap(gain, first, second, given, taken)

    def _gain_of(self, pack: Pack) -> Callable[[int, int], float]:
        """What the list gains by giving one piece and taking another, without scoring it all again."""
        length = sum(self.lengths[piece] for piece in pack)
        lengths = [*self.lengths, 0]
        adds = [worth + sum(self.bonds[piece][other] for other in pack) for piece, worth in enumerate(self.worths)] + [
            0
        ]

        def gain(given: int, taken: int) -> float:
            changed = length - lengths[given] + lengths[taken]
            if changed >= len(self.costs):
                return float("-inf")
            bond = 0.0 if _NOTHING in (given, taken) else self.bonds[given][taken]
            return adds[taken] - adds[given] - bond + self.costs[length] - self.costs[changed]

        return gain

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
        while (best := max(self._swaps(packs), default=None)) and best.gain > _LEAST_GAIN:
            packs = _swapped(packs, best)
        return packs


def _swapped(packs: Sequence[Pack], swap: _Swap) -> list[Pack]:
    changed = [*packs, frozenset[int]()]
    changed[swap.first] = (changed[swap.first] - {swap.given} | {swap.taken}) - {_NOTHING}
    changed[swap.second] = (changed[swap.second] - {swap.taken} | {swap.given}) - {_NOTHING}
    return changed[:-1]
