"""Runs typesetting and painting on the window's thread, where Qt wants them, in turns too short to notice."""

from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Task

T = TypeVar("T")

_TURN_SECONDS = 0.015


class ForegroundTask(QObject):
    """One task at a time: a new one takes the place of the old."""

    refused = Signal(object)
    """The message of a `PuzzleError`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: tuple[Task[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._turn)

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def run(self, task: Task[T], on_result: Callable[[T], object]) -> None:
        self.cancel()
        self._work = task, on_result
        self._timer.start()

    def finish(self) -> None:
        """Run the rest of the task now."""
        while self._work:
            self._turn()
        self._timer.stop()

    def cancel(self) -> None:
        self._timer.stop()
        if self._work:
            self._work[0].close()
        self._work = None

    def _turn(self) -> None:
        assert self._work
        (task, on_result), self._work, until = self._work, None, monotonic() + _TURN_SECONDS
        try:
            while monotonic() < until:
                next(task)
        except StopIteration as done:
            on_result(done.value)
        except PuzzleError as error:
            self.refused.emit(str(error))
        else:
            self.run(task, on_result)
