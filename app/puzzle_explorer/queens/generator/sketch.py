"""Regions being drawn around a hidden solution, as bitmasks: bit `row * size + column` is a square."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from string import ascii_uppercase
from typing import TypeAlias

from puzzle_explorer.core.bits import bits, has_bit, mask_of, union
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.board import AROUND, SIDES, Board
from puzzle_explorer.queens.generator.player import Player

APPETITES = (0.5, 1.5)
"""The range of a region's eagerness to grow, so that regions come in different sizes."""
SIDE_WEIGHT = 2
"""How many touching corners a shared side is worth, in rounding a shape off."""
SIZE_PENALTY = 1.5
"""The power of its size by which a region's growth slows."""

Judge: TypeAlias = Callable[[int], Task[bool]]
"""Whether to keep the regions as they are, now that this square has changed hands."""


class Sketch:
    """A square that is in no region yet cannot hold a queen."""

    def __init__(self, size: int, random: Random) -> None:
        self.size, self._random = size, random
        board, everywhere = Board(size), range(size * size)

        def mask(squares: list[tuple[int, int]]) -> int:
            return mask_of(row * size + column for row, column in squares)

        self.lines = tuple(map(mask, board.members().values()))
        straight = [[line for line in self.lines if has_bit(line, square)] for square in everywhere]
        self._sides = [mask(board.near(square, SIDES)) for square in board.squares()]
        self._corners = [mask(board.near(square, AROUND)) for square in board.squares()]
        self.reach = [union(straight[square]) | self._corners[square] for square in everywhere]
        self.queens = mask([(row, column) for column, row in enumerate(_hidden_solution(size, random))])
        self.regions = [1 << square for square in bits(self.queens)]
        self._owner = {square: region for region, square in enumerate(bits(self.queens))}
        self._appetites = [random.uniform(*APPETITES) for _ in self.regions]

    def letters(self) -> tuple[str, ...]:
        """The regions as a file has them, lettered in reading order."""
        owners = [self._owner[square] for square in range(self.size**2)]
        names = dict(zip(dict.fromkeys(owners), ascii_uppercase, strict=False))
        text = "".join(names[owner] for owner in owners)
        return tuple(text[start : start + self.size] for start in range(0, len(text), self.size))

    def _give(self, square: int, region: int | None) -> None:
        if (before := self._owner.pop(square, None)) is not None:
            self.regions[before] ^= 1 << square
        if region is not None:
            self._owner[square] = region
            self.regions[region] |= 1 << square

    def _try(self, square: int, region: int, is_fine: Judge) -> Task[bool]:
        before = self._owner.get(square)
        self._give(square, region)
        fine = yield from is_fine(square)
        if not fine:
            self._give(square, before)
        return fine

    def _neighbours(self, square: int) -> list[int]:
        """The other regions that share a side with the square."""
        sides, own = self._sides[square], self._owner.get(square)
        return [region for region, mask in enumerate(self.regions) if mask & sides and region != own]

    def _snugness(self, square: int, mask: int) -> int:
        """High where the square rounds the shape off."""
        return SIDE_WEIGHT * (self._sides[square] & mask).bit_count() + (self._corners[square] & mask).bit_count()

    def _appeal(self, square: int, region: int) -> float:
        mask = self.regions[region]
        return float(self._snugness(square, mask) * self._appetites[region] / mask.bit_count() ** SIZE_PENALTY)

    def fill(self, is_fine: Judge) -> Task[bool]:
        """Give every square to a region, each time asking `is_fine` about it. False if some square fits nowhere."""
        refused: set[tuple[int, int]] = set()
        while empty := [square for square in range(self.size**2) if square not in self._owner]:
            moves = [(s, region) for s in empty for region in self._neighbours(s) if (s, region) not in refused]
            if not moves:
                return False
            for move in sorted(moves, key=lambda move: self._random.expovariate(self._appeal(*move))):
                yield None
                if (yield from self._try(*move, is_fine)):
                    break
                refused.add(move)
        return True

    def clear_around_gaps(self) -> None:
        """Take back the squares next to those that fit nowhere, so that other regions can reach them."""
        gaps = [square for square in range(self.size**2) if square not in self._owner]
        near = union(self._sides[gap] | self._corners[gap] for gap in gaps) & ~self.queens
        for square in [*bits(near), *self._random.sample(range(self.size**2), self.size)]:
            if not has_bit(self.queens, square):
                self._give(square, None)
        for mask in list(self.regions):
            for square in bits(mask & ~self._joined(mask, mask & self.queens)):
                self._give(square, None)

    def _joined(self, mask: int, start: int) -> int:
        """The squares of the mask that can be walked to from `start`."""
        first_column, last_column = self.lines[0], self.lines[self.size - 1]
        reached = edge = start
        while edge:
            beside = (edge & ~last_column) << 1 | (edge & ~first_column) >> 1
            above_or_below = edge >> self.size | edge << self.size
            edge = (beside | above_or_below) & mask & ~reached
            reached |= edge
        return reached

    def nudge(self, is_fine: Judge, square: int | None = None) -> Task[bool]:
        """Move this square, or any, from its region to a neighbour, keeping both in one piece, if `is_fine` agrees."""
        if square is None:
            square = self._random.randrange(self.size**2)
        rest = self.regions[self._owner[square]] & ~(1 << square)
        if not rest & self.queens or rest.bit_count() < 2 or not (neighbours := self._neighbours(square)):
            return False
        region = self._random.choice(neighbours)
        chance = (self._snugness(square, self.regions[region]) / max(1, self._snugness(square, rest))) ** 2
        chance *= rest.bit_count() / self.regions[region].bit_count()
        if self._random.random() > chance or self._joined(rest, rest & self.queens) != rest:
            return False
        return (yield from self._try(square, region, is_fine))

    def player(self) -> Player:
        """Someone faced with the regions as they are now."""
        return Player(self.lines, self.regions, self.reach, self.queens)


def _hidden_solution(size: int, random: Random) -> list[int]:
    rows = list(range(size))
    while any(abs(row - beside) == 1 for row, beside in pairwise(rows)):
        random.shuffle(rows)
    return rows
