"""A quick stand-in for the rating of a region puzzle: a player who works on bitmasks and explains nothing."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate
from operator import or_

from puzzle_explorer.core.bits import bits, has_bit, mask_of, union
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.cover import fewest_options

NODES_BETWEEN_PAUSES = 200


class Skill(IntEnum):
    """What a player sees besides last squares: a group confined to one other, wipe-outs, and k regions in k lines."""

    CONFINEMENTS = 0
    WIPE_OUTS = 1
    BANDS = 2


class Player:
    """`lines` has the columns, then the rows. `reach` has what a queen on each square attacks, regions apart."""

    def __init__(self, lines: tuple[int, ...], regions: Sequence[int], reach: Sequence[int], solution: int) -> None:
        self._lines, self._regions, self._solution = lines, regions, solution
        self._groups = [*regions, *lines]
        self._attacked = list(reach)
        for region in regions:
            for square in _squares(region):
                self._attacked[square] |= region
        self._looked_at: set[int] = set()
        self.still_open = union(regions)
        """The squares not yet ruled out, those of the queens among them."""

    @property
    def doubts(self) -> int:
        """How many empty squares are not yet ruled out."""
        return (self.still_open & ~self._solution).bit_count()

    def can_finish_from(self, square: int) -> Task[bool]:
        """Whether some solution has a queen on the square."""
        stack, nodes = [(self._groups, self.still_open, square)], 0
        while stack:
            groups, still_open, queen = stack.pop()
            groups = [group for group in groups if not has_bit(group, queen)]
            still_open &= ~self._attacked[queen]
            if not groups:
                return True
            stack += [(groups, still_open, option) for option in _squares(fewest_options(groups, still_open))]
            nodes += 1
            if nodes % NODES_BETWEEN_PAUSES == 0:
                yield None
        return False

    def use_patterns(self, skill: Skill) -> int:
        """Rule out all that this skill can, and return the doubts that are left."""
        before = 0
        while self.still_open not in (before, self._solution):
            before = self.still_open
            for group in self._groups:
                if (options := group & self.still_open) not in self._looked_at:
                    self._looked_at.add(options)
                    self.still_open &= ~self._doomed(options, skill >= Skill.WIPE_OUTS)
            if self.still_open == before and skill >= Skill.BANDS:
                self._use_bands()
        return self.doubts

    def _doomed(self, options: int, wipe_outs: bool) -> int:
        """The other squares that would leave a group with these options no room."""
        others = self.still_open & ~options
        if not wipe_outs and options.bit_count() > 1:
            return others & union(home for home in self._groups if not options & ~home)
        for square in _squares(options):
            others &= self._attacked[square]
            if not others:
                break
        return others

    def _use_bands(self) -> None:
        """k regions confined to k neighbouring lines use those up, and so do k lines confined to k regions."""
        size, regions = len(self._regions), [region & self.still_open for region in self._regions]
        for lines in self._lines[:size], self._lines[size:]:
            # Here a bit stands for a region: those in each line, and in all the lines before or from each place.
            crossing = [0] * size
            for index, region in enumerate(regions):
                for place in _places(region, lines):
                    crossing[place] |= 1 << index
            before = list(accumulate(crossing, or_, initial=0))
            after = list(accumulate(reversed(crossing), or_, initial=0))[::-1]
            for first in range(size):
                band = touching = 0
                for last in range(first, min(size, first + size // 2)):
                    band |= lines[last]
                    touching |= crossing[last]
                    width = last - first + 1
                    inside = touching & ~(before[first] | after[last + 1])
                    if inside == touching:
                        continue
                    if touching.bit_count() == width:
                        self.still_open &= band | ~sum(regions[index] for index in bits(touching))
                    elif inside.bit_count() == width:
                        self.still_open &= ~band | sum(regions[index] for index in bits(inside))

    def use_suppositions(self, most_forced: int) -> Task[float]:
        """Go as far as patterns and suppositions with so many forced queens do. Returns the tries that it takes."""
        toil = 0.0
        while doubts := self.use_patterns(Skill.BANDS):
            options = [group & self.still_open for group in self._groups]
            groups = [squares for squares in options if squares.bit_count() > 1]
            supposed = bits(self.still_open & ~self._solution)
            refuted = [queen for queen in supposed if self._fails(groups, self.still_open, queen, most_forced, set())]
            yield None
            if not refuted:
                break
            toil += doubts / len(refuted)
            self.still_open &= ~mask_of(refuted)
        return toil

    def _fails(self, groups: list[int], still_open: int, queen: int, most_forced: int, met: set[int]) -> bool:
        """Whether this queen, and at most so many that she forces, can leave a group with no square."""
        bit, still_open = 1 << queen, still_open & ~self._attacked[queen]
        if still_open in met:
            return False
        met.add(still_open)
        left, forced = [], 0
        for group in groups:
            if not group & bit:
                if not (options := group & still_open):
                    return True
                left.append(options)
                if options.bit_count() == 1:
                    forced |= options
        if not most_forced or not forced:
            return False
        return any(self._fails(left, still_open, other, most_forced - 1, met) for other in _squares(forced))


@lru_cache(maxsize=4096)
def _squares(mask: int) -> tuple[int, ...]:
    """One nudge of the regions leaves most masks as they were, so these two are worth remembering."""
    return tuple(bits(mask))


@lru_cache(maxsize=4096)
def _places(mask: int, lines: tuple[int, ...]) -> tuple[int, ...]:
    """Which of the lines have a square of the mask."""
    return tuple(place for place, line in enumerate(lines) if line & mask)
