"""Checks a clue's own words against its rule, so that the two never part in silence."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.ui.grid.clues.clue_box import read_typed
from puzzle_explorer.ui.tab.worker import Jobs, Worker


@dataclass(frozen=True)
class Check:
    """`rule` is what the words were read as, or None if they could not be read."""

    rule: str | None
    agrees: bool = False
    doubt: str = ""


def checked(model: GridModel, text: str, rule: str, cancel: Cancel) -> Task[Check]:
    """Whether the words allow just the tables that the rule does. Doubtful words may do so in any of their readings."""
    reading = yield from read_typed(model, text)
    if not reading.meaning:
        return Check(None)
    solver, meant, doubt = solver_for(model, cancel), model.parse(rule).term, " ".join(reading.doubts)
    for meaning in reading.choices if doubt else [reading.meaning]:
        differs = t.not_(t.iff(meant, model.parse(str(meaning.value)).term))
        if not (yield from solver.decide([differs])):
            return Check(str(meaning.value), agrees=True)
    return Check(str(reading.meaning.value), doubt=doubt)


class WordsChecker(QObject):
    """`check` is None while there is nothing to check, and until `done` is emitted."""

    done = Signal()

    def __init__(self, parent: QObject, model: GridModel, worker: Worker) -> None:
        super().__init__(parent)
        self._model, self._jobs = model, Jobs(worker, self)
        self.check: Check | None = None

    @property
    def is_busy(self) -> bool:
        return self.check is None and self._jobs.is_busy()

    def start(self, text: str, rule: str) -> None:
        self.check = None
        self._jobs.task("check", partial(checked, self._model, text, rule), self._take, self._end)

    def stop(self) -> None:
        self.check = None
        self._jobs.cancel()

    def _take(self, check: Check) -> None:
        self.check = check
        self.done.emit()

    def _end(self, error: Exception | None) -> None:
        if error:
            self._take(Check(None))
