"""A quick stand-in for the rating of a region puzzle: a player who works on bitmasks and explains nothing."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from puzzle_explorer.core.bits import bits, mask_of, union
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.generator.bands import outside_bands

NODES_BETWEEN_PAUSES = 200
LEAST_SHARE_IN_DOUBT = 0.6
"""Short suppositions hardly ever stall once they have got further than this."""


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
            bit, still_open = 1 << queen, still_open & ~self._attacked[queen]
            groups = [group & still_open for group in groups if not group & bit]
            if not groups:
                return True
            if all(groups):
                stack += [(groups, still_open, option) for option in _squares(min(groups, key=int.bit_count))]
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
                self.still_open &= ~outside_bands([region & before for region in self._regions], self._lines)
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

    def use_suppositions(self, most_forced: int) -> Task[float]:
        """Go as far as patterns and suppositions with so many forced queens do. Returns the tries that it takes."""
        toil = 0.0
        while doubts := self.use_patterns(Skill.BANDS):
            groups, supposed = self._unsettled_groups(), bits(self.still_open & ~self._solution)
            refuted = [queen for queen in supposed if self._fails(groups, self.still_open, queen, most_forced, set())]
            yield None
            if not refuted:
                break
            toil += doubts / len(refuted)
            self.still_open &= ~mask_of(refuted)
        return toil

    def needs_more_than(self, too_short: int) -> Task[bool]:
        """Whether suppositions solve the puzzle, but those with so many forced queens stall while it is wide open."""
        fewest_doubts, before = LEAST_SHARE_IN_DOUBT * self.doubts, 0
        while self.still_open != before:
            before = self.still_open
            self.use_patterns(Skill.BANDS)
            groups = self._unsettled_groups()
            for queen in bits(self.still_open & ~self._solution):
                if self._fails(groups, self.still_open, queen, too_short, set()):
                    self.still_open ^= 1 << queen
                    if self.doubts < fewest_doubts:
                        return False
            yield None
        if self.doubts < fewest_doubts:
            return False
        yield from self.use_suppositions(len(self._regions))
        return not self.doubts

    def _unsettled_groups(self) -> list[int]:
        options = [group & self.still_open for group in self._groups]
        return [squares for squares in options if squares.bit_count() > 1]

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
    """One nudge of the regions leaves most masks as they were, so this is worth remembering."""
    return tuple(bits(mask))
