"""Counting by fewest-options-first search with a memory, which suits regions and nearly closed boards.

Two part-filled boards with the same open squares have the same completions, so each is counted once. The heat map
comes from a second pass, from the start down: a square's tally is the ways to reach it times the ways to finish.
"""

from collections import Counter

from puzzle_explorer.core.bits import bits
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.counting.tally import NEARLY, Tally
from puzzle_explorer.queens.cover import WORK_BETWEEN_PAUSES, WORK_OF_A_NODE, Cover, after, fewest_options

MOST_REMEMBERED = 200_000


class _MemoryFull(Exception):
    pass


class CoverCount:
    """An exact count in progress."""

    def __init__(self, cover: Cover) -> None:
        self._cover = cover
        self._below: dict[int, int] = {}
        self._moves: dict[int, list[tuple[int, int]]] = {}
        self._squares: Counter[Square] = Counter()
        self._found, self._done, self._work = 0, 0.0, 0

    def so_far(self) -> Tally:
        return Tally(self._found, done=min(self._done, NEARLY))

    def run(self) -> Task[Tally]:
        cover = self._cover
        total = yield from self._in_parts(list(cover.groups.values()), cover.everything, 1.0)
        self._squares.update(dict.fromkeys(cover.board.pins, total))
        return Tally(total, dict(+self._squares))

    def _in_parts(self, groups: list[int], still_open: int, share: float) -> Task[int]:
        """The completions, tallied. Where they outgrow the memory, each option is counted afresh on its own."""
        before = self._found, self._done
        self._below, self._moves = {}, {}
        try:
            total = yield from self._completions(groups, still_open, share)
        except _MemoryFull:
            self._found, self._done = before
            total = 0
            options = fewest_options(groups, still_open)
            for position in bits(options):
                rest = after(self._cover, groups, still_open, position)
                part = yield from self._in_parts(*rest, share / options.bit_count())
                self._squares[self._cover.squares[position]] += part
                total += part
        else:
            yield from self._tally_from(still_open)
        return total

    def _completions(self, groups: list[int], still_open: int, share: float) -> Task[int]:
        if self._is_time_to_pause(len(groups)):
            yield None
        options = fewest_options(groups, still_open) if groups else 0
        # Only boards on which every group has an option are remembered: their open squares say which groups are left.
        if not options or still_open in self._below:
            total = self._below[still_open] if options else int(not groups)
            self._found += total
            self._done += share
            return total
        total, moves, share = 0, [], share / options.bit_count()
        for position in bits(options):
            rest, left_open = after(self._cover, groups, still_open, position)
            if below := (yield from self._completions(rest, left_open, share)):
                total += below
                moves.append((position, left_open))
        if len(self._below) > MOST_REMEMBERED:
            raise _MemoryFull
        self._below[still_open] = total
        if moves:
            self._moves[still_open] = moves
        return total

    def _tally_from(self, start: int) -> Task[None]:
        ways = Counter({start: 1})
        # A board is remembered after all that grow from it, so the reverse order has parents first.
        for still_open, moves in reversed(self._moves.items()):
            reached = ways.pop(still_open, 0)
            for position, left_open in moves:
                ways[left_open] += reached
                self._squares[self._cover.squares[position]] += reached * self._below.get(left_open, 1)
            if self._is_time_to_pause(len(moves)):
                yield None

    def _is_time_to_pause(self, work: int) -> bool:
        self._work += work + WORK_OF_A_NODE
        if self._work <= WORK_BETWEEN_PAUSES:
            return False
        self._work = 0
        return True
