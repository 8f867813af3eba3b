"""How engines run: as generators that pause often, under a token that can stop them.

An engine yields `None` every few milliseconds. Whoever drives it (the worker thread, or `finish` and `events`
here) may then run something else, or drop it. The token is for the one thing that cannot pause, a z3 check.
"""

import time
from collections.abc import Callable, Generator, Iterator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Task: TypeAlias = Generator[None, None, T]
"""Work with one result, its return value. Inside another engine: `result = yield from task`."""

Stream: TypeAlias = Iterator[T | None]
"""Work with many results, each an immutable event. `None` is a pause."""


class Stopped(Exception):
    """The work was cancelled, or its time ran out."""


class Undecided(Stopped):
    """z3 gave up. That never means "no solution"."""


class Cancel:
    """Stops a job from any thread, or at a deadline."""

    def __init__(self, seconds: float = float("inf")) -> None:
        self._deadline = time.monotonic() + seconds
        self._cancelled = False
        self.interrupter: Callable[[], None] | None = None

    def cancel(self) -> None:
        self._cancelled = True
        self.interrupt()

    def interrupt(self) -> None:
        """Make a running z3 check pause. One that is just about to start misses this, so callers repeat it."""
        if interrupter := self.interrupter:
            interrupter()

    @property
    def seconds_left(self) -> float:
        return 0.0 if self._cancelled else max(0.0, self._deadline - time.monotonic())

    def check(self) -> None:
        if not self.seconds_left:
            raise Stopped


def finish(task: Task[T], cancel: Cancel | None = None) -> T:
    """The task's result. Raises `Stopped` if the token stops it first."""
    while True:
        try:
            next(task)
        except StopIteration as done:
            result: T = done.value
            return result
        if cancel:
            cancel.check()


def events(stream: Stream[T], cancel: Cancel | None = None) -> Iterator[T]:
    """The stream's events without its pauses. Raises `Stopped` if the token stops it first."""
    for event in stream:
        if event is not None:
            yield event
        if cancel:
            cancel.check()


def as_stream(task: Task[T]) -> Stream[T]:
    """A task as a stream whose one event is its result."""
    yield (yield from task)


def take(stream: Stream[T], limit: int) -> Task[list[T]]:
    """The first `limit` events, or all of them if there are fewer."""
    taken: list[T] = []
    if not limit:
        return taken
    for event in stream:
        if event is not None:
            taken.append(event)
            if len(taken) == limit:
                break
        yield None
    return taken


def last(stream: Stream[T]) -> Task[T]:
    """The final event of a stream that has at least one."""
    latest: list[T] = []
    for event in stream:
        if event is not None:
            latest = [event]
        yield None
    return latest[0]
