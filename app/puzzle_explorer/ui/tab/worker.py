"""The one thread that runs engines, and the handle through which a widget uses it."""

import threading
import traceback
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from enum import Enum
from math import inf
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QThread, QTimer, Signal

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stopped, Stream, Task, as_stream
from puzzle_explorer.ui.tab.memory import Trimmer

T = TypeVar("T")

TURN_SECONDS = 0.005
BATCH_SECONDS = 0.04
HIDDEN_SECONDS = 2.0
INTERRUPT_MILLISECONDS = 10
PULSE_SECONDS = 0.01
WINDOW_IS_BUSY = (0.025, 0.25)
"""Work pauses while the window's last pulse is between so many seconds old, so that the window has Python to itself."""


class Priority(float, Enum):
    """The seconds that a job counts as having had at its start. Whichever has had the fewest runs next."""

    URGENT = 0.0
    EARLY = 0.098
    """One turn ahead of `NORMAL`: enough for a small job, and a large one does not hold up the painting."""
    NORMAL = 0.1
    BACKGROUND = 0.5


@dataclass(eq=False)
class Job:
    make: Callable[[Cancel], Stream[Any]]
    had: float
    wanted: float
    hidden: bool
    cancel: Cancel = field(default_factory=Cancel)
    stream: Stream[Any] | None = None
    made: int = 0
    unsent: list[Any] = field(default_factory=list)
    sent_at: float = 0.0

    @property
    def rank(self) -> float:
        return -inf if not self.cancel.seconds_left else self.had + HIDDEN_SECONDS * self.hidden

    @property
    def is_ready(self) -> bool:
        """A hidden job goes on once it has begun, but does not begin."""
        waits = self.made >= self.wanted or (self.hidden and self.stream is None)
        return not waits or not self.cancel.seconds_left


class Batch(NamedTuple):
    job: Job
    events: list[Any]
    ended: bool
    error: Exception | None


class Worker(QThread):
    """Interleaves jobs in short turns. A new or cancelled job interrupts a z3 check, which resumes later."""

    batch = Signal(object)
    crashed = Signal(object)
    """The traceback of an error that is not the user's."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._running: Job | None = None
        self._change = threading.Condition()
        self._has_sent = threading.Event()
        self._closing = False
        self._held_until = 0.0
        self._repeater = QTimer(self, interval=INTERRUPT_MILLISECONDS)
        self._repeater.timeout.connect(self._interrupt)
        self._last_pulse = 0.0
        self._pulse = QTimer(self, interval=round(1000 * PULSE_SECONDS))
        self._pulse.timeout.connect(self._note_pulse)
        self.start()

    def submit(self, job: Job) -> None:
        with self._change:
            self._jobs.append(job)
        self.reconsider()

    def reconsider(self) -> None:
        """Call after changing a job."""
        with self._change:
            self._last_pulse = monotonic()
            self._change.notify()
        if not self._pulse.isActive():
            self._pulse.start()
        self._repeater.start()
        self._interrupt()

    def _note_pulse(self) -> None:
        with self._change:
            self._last_pulse = monotonic()
            self._change.notify()
            if not any(job.is_ready for job in self._jobs):
                self._pulse.stop()

    @property
    def _window_is_busy(self) -> bool:
        least, most = WINDOW_IS_BUSY
        return least < monotonic() - self._last_pulse < most

    def hold_back(self, seconds: float) -> None:
        """For this long, leave Python to the window and to the jobs that rank above `Priority.NORMAL`."""
        with self._change:
            self._held_until = monotonic() + seconds
            self._change.notify()

    def wait_for_batch(self, seconds: float) -> None:
        self._has_sent.wait(seconds)
        self._has_sent.clear()

    def _interrupt(self) -> None:
        """Repeated, because z3 misses an interrupt that comes just before a check."""
        with self._change:
            running, ready = self._running, [job for job in self._jobs if job.is_ready]
        if running and (running.rank == -inf or any(-inf < job.rank < running.rank - TURN_SECONDS for job in ready)):
            running.cancel.interrupt()
        else:
            self._repeater.stop()

    def close(self) -> None:
        """Cancel everything and wait for the thread, since quitting during a check aborts the program."""
        with self._change:
            self._closing = True
            jobs = list(self._jobs)
            self._change.notify()
        while True:
            for job in jobs:
                job.cancel.cancel()
            if self.wait(INTERRUPT_MILLISECONDS):
                return

    def run(self) -> None:
        trimmer = Trimmer()
        while job := self._next_job():
            started = monotonic()
            ended, error = self._turn(job, started + TURN_SECONDS)
            job.had += monotonic() - started
            if ended:
                with self._change:
                    self._jobs.remove(job)
                if isinstance(job.stream, Generator):
                    job.stream.close()
                job.stream = None
            is_due = job.unsent and (not job.is_ready or monotonic() - job.sent_at > BATCH_SECONDS)
            if job.cancel.seconds_left and (ended or is_due):
                self.batch.emit(Batch(job, job.unsent, ended, error))
                self._has_sent.set()
                job.unsent, job.sent_at = [], monotonic()
            if ended and job.had >= Priority.NORMAL:
                trimmer.trim_if_due()

    def _next_job(self) -> Job | None:
        with self._change:
            self._running = None
            while not self._closing and not self._running:
                first = min((job for job in self._jobs if job.is_ready), key=lambda job: job.rank, default=None)
                if first is None:
                    self._change.wait()
                elif self._window_is_busy:
                    self._change.wait(PULSE_SECONDS)
                elif first.rank >= Priority.NORMAL and (held := self._held_until - monotonic()) > 0:
                    self._change.wait(held)
                else:
                    self._running = first
            return self._running

    def _turn(self, job: Job, until: float) -> tuple[bool, Exception | None]:
        """Whether the job ended, and with what error."""
        try:
            job.cancel.check()
            job.stream = job.stream or job.make(job.cancel)
            for event in job.stream:
                if event is not None:
                    job.unsent.append(event)
                    job.made += 1
                if job.made >= job.wanted or monotonic() > until:
                    return False, None
        except (Stopped, PuzzleError) as error:
            return True, error.with_traceback(None)
        except Exception as error:
            self.crashed.emit(traceback.format_exc())
            return True, error.with_traceback(None)
        return True, None


@dataclass
class _Order:
    job: Job
    on_events: Callable[[list[Any]], object]
    on_end: Callable[[Exception | None], object] | None
    received: int = 0


def _cancel_each(orders: dict[str, _Order]) -> None:
    for order in orders.values():
        order.job.cancel.cancel()


class Jobs(QObject):
    """One owner's jobs, by name. Callbacks run on the window's thread, and never for a job that was cancelled.

    Jobs end with their owner. They must not touch Qt objects or anything else that changes.
    """

    activity = Signal()
    refused = Signal(object)
    """The message of a `PuzzleError` from a job that has no `on_end`."""

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = worker
        self._orders: dict[str, _Order] = {}
        self.hidden = False
        worker.batch.connect(self._receive)
        orders = self._orders
        self.destroyed.connect(lambda: _cancel_each(orders))

    def stream(
        self,
        name: str,
        make: Callable[[Cancel], Stream[T]],
        on_events: Callable[[list[T]], object],
        on_end: Callable[[Exception | None], object] | None = None,
        priority: Priority = Priority.NORMAL,
        wanted: float = inf,
    ) -> None:
        """Start a job in place of any of that name. It rests after `wanted` events, until `want` asks for more."""
        self.cancel(name)
        job = Job(make, priority.value, wanted, self.hidden)
        self._orders[name] = _Order(job, on_events, on_end)
        self.worker.submit(job)
        self.activity.emit()

    def task(
        self,
        name: str,
        make: Callable[[Cancel], Task[T]],
        on_result: Callable[[T], object],
        on_end: Callable[[Exception | None], object] | None = None,
        priority: Priority = Priority.URGENT,
    ) -> None:
        """Start a job that has one result, which may be None."""

        def boxed(cancel: Cancel) -> Task[tuple[T]]:
            return ((yield from make(cancel)),)

        self.stream(name, lambda cancel: as_stream(boxed(cancel)), lambda boxes: on_result(*boxes[0]), on_end, priority)

    def want(self, name: str, events: float) -> None:
        if (order := self._orders.get(name)) and events > order.job.wanted:
            order.job.wanted = events
            self.worker.reconsider()
            self.activity.emit()

    def cancel(self, *names: str) -> None:
        """Cancel the named jobs, or all."""
        orders = [self._orders.pop(name) for name in names or list(self._orders) if name in self._orders]
        for order in orders:
            order.job.cancel.cancel()
        if orders:
            self.worker.reconsider()
            self.activity.emit()

    def is_busy(self, *names: str) -> bool:
        """Whether one of the named jobs, or any, has work to do. One that rests has not."""
        return any(o.received < o.job.wanted for name, o in self._orders.items() if name in names or not names)

    def set_hidden(self, hidden: bool) -> None:
        """Hidden work yields to visible work, and what has not begun waits to be visible."""
        self.hidden = hidden
        for order in self._orders.values():
            order.job.hidden = hidden
        self.worker.reconsider()
        self.activity.emit()

    def deliver(self, seconds: float) -> None:
        """Wait at most so long for a batch, and take it at once. No click is heard, and no other owner is called."""
        self.worker.wait_for_batch(seconds)
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def _receive(self, batch: Batch) -> None:
        name = next((name for name, order in self._orders.items() if order.job is batch.job), None)
        if name is None:
            return
        order = self._orders.pop(name) if batch.ended else self._orders[name]
        order.received += len(batch.events)
        if batch.events:
            order.on_events(batch.events)
        if batch.ended and order.on_end and order.job.cancel.seconds_left:
            order.on_end(batch.error)
        elif isinstance(batch.error, PuzzleError):
            self.refused.emit(str(batch.error))
        self.activity.emit()


def at_once(work: Callable[[], T]) -> Task[T]:
    """A plain call as a task, for `Jobs.task`."""
    yield None
    return work()
