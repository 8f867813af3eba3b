"""The time that a player has spent on a puzzle."""

LONGEST_TICK_SECONDS = 5.0
"""A longer gap between two ticks means that the computer slept, and counts only this much."""


class Clock:
    """Counts the time between ticks, from the first tick until it is paused."""

    def __init__(self, seconds: int = 0) -> None:
        self._elapsed = float(seconds)
        self._last_tick: float | None = None

    @property
    def seconds(self) -> int:
        return int(self._elapsed)

    def tick(self, now: float) -> None:
        if self._last_tick is not None:
            self._elapsed += min(now - self._last_tick, LONGEST_TICK_SECONDS)
        self._last_tick = now

    def pause(self, now: float) -> None:
        self.tick(now)
        self._last_tick = None


def time_words(seconds: int) -> str:
    """'4:07', or '1:04:07'."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
