"""What the generating dialogs share: a generator on the worker, with progress, Stop and the measured rating."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from puzzle_explorer.core.deduction.rating import Rating, rate
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stopped, Stream
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Progress
from puzzle_explorer.kinds import model_of
from puzzle_explorer.ui.tab.worker import Jobs, Priority, Worker
from puzzle_explorer.ui.widgets.stock import Dialog, button, column, frame, label, message, restyle, row

Generate: TypeAlias = Callable[[Cancel], Stream[Progress | Puzzle]]


class Made(NamedTuple):
    puzzle: Puzzle
    rating: Rating


def _rated(generate: Generate, cancel: Cancel) -> Stream[Progress | Made]:
    for event in generate(cancel):
        if not isinstance(event, Puzzle):
            yield event
        elif rating := (yield from rate(model_of(event), cancel)):
            yield Made(event, rating)
        else:
            raise Stopped


class GeneratingDialog(Dialog):
    """A subclass calls `host_settings` once, calls `make` when it is accepted, and takes the result in `deliver`."""

    def __init__(self, parent: QWidget, worker: Worker, title: str, ok: str, promise: str) -> None:
        super().__init__(parent, title, ok)
        self.jobs = Jobs(worker, self)
        self.promise, self._asked = promise, ""
        self.card = frame(self)
        """The settings' parent. Moving a styled widget to another costs as much as making it."""
        self.bar = QProgressBar(self, textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.stop_button = button(self, "&Stop", self._stop)
        self.status = label(self, wrap=True)
        self.stop_button.hide()
        self.finished.connect(self._drop_work)

    def host_settings(self, settings: QWidget) -> None:
        self._settings = settings
        self.card.setLayout(column(settings, margin=12))
        self.lay_out(self.card, self.status, row(self.bar, self.stop_button, grow=self.bar), grow=self.card)
        self.say(self.promise)

    def hug_contents(self) -> None:
        if layout := self.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def deliver(self, made: Made) -> None:
        """The dialog is still open, and closes only if the puzzle finds a place."""
        raise NotImplementedError

    def make(self, generate: Generate, difficulty: str) -> None:
        self._asked = difficulty
        self._show_progress(Progress("Starting"))
        self.stop_button.setFocus()
        self.jobs.stream("make", partial(_rated, generate), self._take, self._end, Priority.URGENT)

    def say(self, text: str, *, working: bool = False, ink: str = "muted") -> None:
        self.status.setText(text)
        restyle(self.status, ink=ink)
        for each in (self._settings, self.ok):
            each.setEnabled(not working)
        if not working and not self.stop_button.isHidden():
            self.ok.setDefault(True)
            self.ok.setFocus()
        for part in (self.bar, self.stop_button):
            part.setVisible(working)

    def _show_progress(self, progress: Progress) -> None:
        self.say(f"{progress.text.rstrip('.…')}…", working=True)
        self.bar.setRange(0, 0 if progress.fraction is None else 100)
        self.bar.setValue(round(100 * (progress.fraction or 0)))

    def _drop_work(self) -> None:
        self.jobs.cancel()

    def _stop(self) -> None:
        self._drop_work()
        self.say("Stopped. A smaller or an easier puzzle is quicker to make.")

    def _take(self, events: list[Progress | Made]) -> None:
        if isinstance(latest := events[-1], Progress):
            self._show_progress(latest)
        elif latest.rating.difficulty == self._asked:
            self._finish(latest)
        else:
            self.offer_nearest(latest)

    def offer_nearest(self, made: Made) -> None:
        self.say(self.promise)
        found = made.rating.difficulty
        text = f"No {self._asked} puzzle was found with these settings. The nearest one is {found}."
        message(self, text, choices=[(f"Take the {found} one", partial(self._finish, made))])

    def _end(self, error: Exception | None) -> None:
        if error:
            self.say(str(error) if isinstance(error, PuzzleError) else "No puzzle was made. Try again.", ink="conflict")

    def _finish(self, made: Made) -> None:
        self.say(self.promise)
        self.deliver(made)
