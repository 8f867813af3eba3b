"""What the engines have found out about a tab's puzzle so far. An edit starts it over."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import Rating, rate, rating_of
from puzzle_explorer.core.jobs import Cancel, Task, take
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Count, Forced, Name, Solution, Status, Step, Verdict, Walkthrough
from puzzle_explorer.core.solver import diagnosis
from puzzle_explorer.core.solver.solving import verdicts
from puzzle_explorer.core.tries import tries_off
from puzzle_explorer.ui.tab.worker import Jobs, Priority, Worker

PATIENCE_SECONDS = 15
SOLUTIONS_AHEAD = 100


class Analysis(QObject):
    """In Play nothing is worked out, so nothing can leak. Results are None or empty until they arrive."""

    restarted = Signal()
    started = Signal()
    """After `restarted`, if the engines are on."""
    found = Signal(object)
    """The name of what changed: "verdict", "count", "forced", "steps", "solutions", "diagnosis" or "rating"."""

    def __init__(self, worker: Worker, model: AnyModel, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(worker, self)
        """Cancelled by every edit that bears on the solutions, and by Stop. Views add their own jobs here."""
        self.always_count = False
        """Whether to count even when the verdict already gives the number."""
        self.lists_solutions = True
        """False for a view that streams the solutions itself."""
        self._hidden = self._is_timed = False
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self.stop)
        self._forget(model)

    def _forget(self, model: AnyModel) -> None:
        self.model = model
        self.verdict: Verdict | None = None
        self.count: Count | None = None
        self.forced: Forced | None = None
        self.steps: list[Step] = []
        self.walkthrough: Walkthrough | None = None
        self.solutions: list[Solution] = []
        self.has_all_solutions = False
        self.conflict: tuple[Constraint, ...] | None = None
        self.repair: tuple[Name, ...] | None = None
        self.spare: list[Name] = []
        self.rating: Rating | None = None
        self.stopped = False

    @property
    def is_on(self) -> bool:
        return not self.model.puzzle.play.active

    @property
    def status(self) -> Status:
        return self.verdict.status if self.verdict else "unknown"

    @property
    def has_board(self) -> bool:
        """Whether what the board waits for after a click has come."""
        return self.status == "none" or (self.count if self.always_count else self.forced) is not None

    def start(self, model: AnyModel, patient: bool = False) -> None:
        """Unless `patient`, work stops if there is no verdict in time."""
        self.jobs.cancel()
        self._patience.stop()
        self._forget(model)
        if self.is_on:
            self.jobs.stream("verdict", partial(verdicts, model), self._take_verdict, self._settle, Priority.URGENT)
            priority = Priority.URGENT if self.always_count else Priority.EARLY
            self.jobs.stream("count", model.count, partial(self._take_latest, "count"), priority=priority)
            self._is_timed = not patient
            self.set_hidden(self._hidden)
        self.restarted.emit()
        if self.is_on:
            self.started.emit()

    def set_hidden(self, hidden: bool) -> None:
        """Time out of sight does not count against the wait for a verdict."""
        self._hidden = hidden
        self.jobs.set_hidden(hidden)
        self._patience.stop()
        if self._is_timed and not hidden and self.jobs.is_busy("verdict"):
            self._patience.start(PATIENCE_SECONDS * 1000)

    def _find_steps(self) -> None:
        self.jobs.stream("steps", partial(walkthrough, self.model), self._take_steps)

    def stop(self) -> None:
        self._patience.stop()
        self.stopped = self.stopped or self.jobs.is_busy()
        self.jobs.cancel()
        self.found.emit("verdict")

    def want_solutions(self, shown: int) -> None:
        """Keep the stream of solutions ahead of the one on display."""
        if shown > SOLUTIONS_AHEAD // 2:
            self.jobs.want("solutions", (shown // SOLUTIONS_AHEAD + 2) * SOLUTIONS_AHEAD)

    def _take(self, name: str, value: object, topic: str = "") -> None:
        setattr(self, name, value)
        self.found.emit(topic or name)

    def _take_latest(self, name: str, events: list[Count] | list[Forced]) -> None:
        self._take(name, events[-1])

    def _take_verdict(self, events: list[Verdict]) -> None:
        self.verdict = events[-1]
        self.has_all_solutions = self.status in ("none", "unique")
        self._take("solutions", list(self.verdict.solutions))
        self.found.emit("verdict")

    def _settle(self, _error: Exception | None) -> None:
        self._patience.stop()
        model, jobs, status = self.model, self.jobs, self.status
        if status == "unknown":
            self._take("stopped", True, "verdict")
            return
        if status == "multiple" and self.lists_solutions:
            taker = partial(self._take_solutions, list(self.solutions))
            jobs.stream("solutions", model.solutions, taker, self._end_solutions, wanted=SOLUTIONS_AHEAD)
        elif status != "multiple" and not self.always_count:
            jobs.cancel("count")
        if model.why_no_steps():
            return
        if status == "none":
            jobs.task("conflict", partial(diagnosis.conflict, model), self._take_conflict)
        else:
            self._explain()

    def _explain(self) -> None:
        """Start all that is worked out for a puzzle that has a solution."""
        model, jobs, status = self.model, self.jobs, self.status
        priority = Priority.NORMAL if self.always_count else Priority.URGENT
        jobs.stream("forced", model.forced, partial(self._take_latest, "forced"), priority=priority)
        self._find_steps()
        jobs.task("spare", partial(_spare, model), self._take_spare, priority=Priority.BACKGROUND)
        if status == "unique" and not self._steps_give_rating:
            jobs.task("rating", partial(rate, model), partial(self._take, "rating"), priority=Priority.BACKGROUND)

    @property
    def _steps_give_rating(self) -> bool:
        return not any(constraint.trial for constraint in self.model.active)

    def _take_solutions(self, listed: list[Solution], events: list[Solution]) -> None:
        # The verdict's two solutions are listed already, and keep their places.
        self.solutions += [solution for solution in events if not any(_same(solution, other) for other in listed)]
        self.found.emit("solutions")

    def _end_solutions(self, error: Exception | None) -> None:
        self._take("has_all_solutions", error is None, "solutions")

    def _take_conflict(self, conflict: tuple[Constraint, ...]) -> None:
        self._take("conflict", conflict, "diagnosis")
        self._find_steps()
        repair = partial(diagnosis.repair, self.model, tries_first=True)
        self.jobs.task("repair", repair, partial(self._take, "repair", topic="diagnosis"))

    def _take_spare(self, names: list[Name]) -> None:
        self._take("spare", names, "diagnosis")

    def _take_steps(self, events: list[Step | Walkthrough]) -> None:
        if isinstance(result := events[-1], Walkthrough):
            self.walkthrough, self.steps = result, list(result.steps)
            if result.outcome == "solved" and self._steps_give_rating:
                self._take("rating", rating_of(result.steps))
        else:
            self.steps += [event for event in events if isinstance(event, Step)]
        self.found.emit("steps")


def _spare(model: AnyModel, cancel: Cancel) -> Task[list[Name]]:
    plain = tries_off(model)
    return take(diagnosis.spare(plain, cancel), len(plain.active))


def _same(a: Solution, b: Solution) -> bool:
    """Equality that does not take a quiz's true for its 1."""
    return a == b and list(map(type, a)) == list(map(type, b))
