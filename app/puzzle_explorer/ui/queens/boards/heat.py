"""The heat map: in how many solutions each square holds a queen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzle_explorer.core.phrases import large_number
from puzzle_explorer.core.results import Count
from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.board import Square
from puzzle_explorer.state.scene import Scene

SECONDS_BEFORE_FORECAST = 0.5


@dataclass(frozen=True)
class Heat:
    """Unless `exact`, the figures are scaled up from a sample, and a 0 proves nothing."""

    table: Sequence[Sequence[int]]
    total: int
    exact: bool

    @classmethod
    def of(cls, count: Count | None) -> "Heat | None":
        if not count or "squares" not in count.extra:
            return None
        total = count.number if count.exact else round(count.estimate or 0)
        return cls(count.extra["squares"], total, count.exact) if total else None

    @cached_property
    def squares(self) -> dict[Square, int]:
        """Those that some solution uses."""
        return {(row, column): n for row, line in enumerate(self.table) for column, n in enumerate(line) if n}

    @cached_property
    def shades(self) -> dict[float, list[Square]]:
        """The squares that only some solutions use, by their warmth from 0 to 1."""
        tallies = {square: tally for square, tally in self.squares.items() if tally < self.total}
        hottest, shades = max(tallies.values(), default=1), defaultdict(list)
        for square, tally in tallies.items():
            shades[round(tally / hottest, 2)].append(square)
        return shades

    @property
    def legend(self) -> str:
        return (
            "A number counts the solutions with a queen on that square."
            if self.exact
            else "The heat map is an estimate."
        )

    def suits(self, scene: Scene) -> bool:
        """The map would blur a step, and would give a lone solution away at the start of its walkthrough."""
        if scene.fresh or scene.rests_on or scene.ghosts or scene.conflict:
            return False
        return self.total > 1 or bool(scene.solution) or sum(scene.known.values()) == len(self.table)

    def is_forced(self, square: Square) -> bool:
        return self.exact and self.squares.get(square) == self.total

    def figure(self, square: Square) -> str:
        """The tally in a few characters."""
        tally = self.squares[square]
        if self.exact and tally < 10_000:
            return str(tally)
        if tally >= 10**11:
            return f"{tally / self.total:.0%}"
        rounded = float(f"{tally:.{3 if self.exact else 2}g}")
        scale, letter = next(pair for pair in ((1e9, "G"), (1e6, "M"), (1e3, "k"), (1, "")) if rounded >= pair[0])
        return f"{rounded / scale:g}{letter}"

    def words(self, square: Square) -> str:
        tally = self.squares.get(square, 0)
        if not self.exact:
            return f"A queen stands here in about {tally / self.total:.1%} of the solutions (an estimate)."
        if tally in (0, self.total):
            return f"{'Every' if tally else 'No'} solution has a queen here."
        return f"A queen stands here in {large_number(tally)} of the {large_number(self.total)} solutions."


class Forecast:
    """The time that a count has left, from its pace since it first showed progress."""

    def __init__(self) -> None:
        self._start: tuple[float, float] | None = None
        self.words = ""

    def note(self, done: float, now: float) -> None:
        self._start = self._start or (done, now)
        gained, seconds = done - self._start[0], now - self._start[1]
        is_steady = gained > 0 and seconds > SECONDS_BEFORE_FORECAST
        left = f", {_duration(seconds * (1 - done) / gained)} left" if is_steady else ""
        self.words = f"Counting exactly: {int(100 * done)}%{left}."


def _duration(seconds: float) -> str:
    for length, name in (365 * 86_400, "year"), (86_400, "day"), (3_600, "hour"), (60, "minute"):
        if seconds > 1.5 * length:
            return f"about {counted(round(seconds / length), name)}"
    return f"about {counted(max(1, round(seconds)), 'second')}"
