"""Where the reader stands in the walkthrough, while steps stream in and edits start it over."""

from collections.abc import Sequence

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Step
from puzzle_explorer.state.stops import Stop, stops_of_step


class StepCursor:
    """Position 0 is the start, the last is the end, and those between are the stops of the steps.

    A detour, such as the answer to a "Why?", takes the place of all these until it is left.
    """

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.detour: list[Stop] = []
        self.stops: list[Stop] = []
        self._on_route = 0
        self._on_detour = 0
        self._stays_at_end = False
        self._passed: list[Step] = []
        """After an edit in mid-walkthrough, the old steps up to where the reader was."""

    @property
    def position(self) -> int:
        return self._on_detour if self.detour else self._on_route

    @property
    def length(self) -> int:
        return len(self.detour) or self._end + 1

    @property
    def is_at_end(self) -> bool:
        return not self.detour and self._on_route == self._end

    @property
    def _end(self) -> int:
        return len(self.stops) + 1

    def stop_at(self, position: int) -> Stop | None:
        """None at the start and at the end."""
        if self.detour:
            return self.detour[min(position, len(self.detour) - 1)]
        return self.stops[position - 1] if 0 < position < self._end else None

    def go_to(self, position: int) -> None:
        position = max(0, min(position, self.length - 1))
        self._passed = []
        if self.detour:
            self._on_detour = position
        else:
            self._on_route, self._stays_at_end = position, position == self._end

    def rewind(self) -> None:
        self.leave_detour()
        self.go_to(0)

    def take_detour(self, stops: Sequence[Stop], position: int = 0) -> None:
        self.detour = list(stops)
        self.go_to(position)

    def leave_detour(self) -> None:
        self.detour = []

    def start_over(self) -> None:
        """The puzzle was edited. Wait at the end, and remember how far the reader had come."""
        if not self._passed and not self.detour:
            self._passed = self.steps[: self._steps_read]
        self.steps, self.stops, self.detour = [], [], []
        self._on_route, self._stays_at_end = self._end, True

    def take_more(self, model: AnyModel, steps: Sequence[Step]) -> None:
        """Take the steps found so far, which begin with those taken before."""
        for index in range(len(self.steps), len(steps)):
            self.stops += stops_of_step(model, steps, index)
        self.steps = list(steps)
        if self._stays_at_end:
            self._on_route = self._end

    def take_all(self, model: AnyModel, steps: Sequence[Step], has_solution: bool) -> None:
        """Take the finished walkthrough, which lacks the steps that its end does not need."""
        read, passed = self.steps[: self._steps_read], self._passed
        self.steps, self.stops, self._passed = [], [], []
        self.take_more(model, steps)
        if passed and steps and has_solution:
            self._stays_at_end = False
            self._on_route = self._position_after(_first_change(passed, steps))
        elif read:
            seen = {fact for step in read for fact in step.facts}
            kept = [number for number, step in enumerate(steps, 1) if step.facts and seen.issuperset(step.facts)]
            self._on_route = self._position_after(max(kept, default=0))

    @property
    def _steps_read(self) -> int:
        return self.stops[self._on_route - 1].number if 0 < self._on_route < self._end else 0

    def _position_after(self, number: int) -> int:
        return sum(stop.number <= number for stop in self.stops)


def _first_change(old: Sequence[Step], new: Sequence[Step]) -> int:
    """The number of the first step that differs, or else of the last that both have."""
    for number, (before, after) in enumerate(zip(old, new, strict=False), 1):
        if before.facts != after.facts:
            return number
    return min(len(old), len(new))
