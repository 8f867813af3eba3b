"""Checks a clue's own words against its rule, so that the two never part in silence."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.importing.reading import Meaning
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Name
from puzzle_explorer.core.reviewing.review import meaning_put_in, worded
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.ui.tab.worker import Jobs, Worker
from puzzle_explorer.ui.widgets.stock import message

STALE_WORDS = "The rule has changed, but your own words have not. Reword or clear them."

_PATIENCE_SECONDS = 2.0


@dataclass(frozen=True)
class Check:
    """`meaning` is what the words were read as, or None if they could not be read."""

    meaning: Meaning | None
    agrees: bool = False
    doubt: str = ""

    def disagreement(self, keeps_its_rule: bool) -> str:
        """What stands between the new words and the rule. Words that cannot be read matter only over an old rule."""
        if self.agrees:
            return ""
        if self.meaning:
            return f"Your words say something else: {self.meaning.words}"
        return "Your new words could not be read, so check that the rule still fits." if keeps_its_rule else ""


def checked(model: AnyModel, name: Name, text: str, cancel: Cancel) -> Task[Check]:
    """Whether the words allow just what that clue or question does. Doubtful words may do so in any reading."""
    yield None
    kind, constraint = kind_of(model), model.named.get(name)
    if constraint and constraint.formula and text == model.wording.rule(constraint.formula):
        return Check(None, agrees=True)
    reading = worded(model, kind.mending.read_clue(model, name, text)) if kind.mending else None
    if not reading or not reading.meaning:
        return Check(None)
    solver, doubt = solver_for(model, cancel), " ".join(reading.doubts)
    for meaning in reading.choices if doubt else [reading.meaning]:
        differs = t.not_(t.iff(_rule_of(model, name), _rule_with(model, name, meaning)))
        if (yield from solver.check([differs], _PATIENCE_SECONDS)) is False:
            return Check(meaning, agrees=True)
    return Check(reading.meaning, doubt=doubt)


def _rule_of(model: AnyModel, name: Name) -> t.Term:
    return model.named[name].rule if name in model.named else t.TRUE


def _rule_with(model: AnyModel, name: Name, meaning: Meaning) -> t.Term:
    """The opposite of its present rule, if the puzzle cannot take that meaning as it stands."""
    kind = kind_of(model)
    try:
        return _rule_of(kind.model(meaning_put_in(kind, model.puzzle, name, meaning)), name)
    except PuzzleError:
        return t.not_(_rule_of(model, name))


class WordsChecker(QObject):
    """`check` is None while there is nothing to check, and until `done` is emitted."""

    done = Signal()

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self._jobs = Jobs(worker, self)
        self.check: Check | None = None

    @property
    def is_busy(self) -> bool:
        return self.check is None and self._jobs.is_busy()

    def start(self, model: AnyModel, name: Name, text: str) -> None:
        """`model` has the rule under that name."""
        self.check = None
        self._jobs.task("check", lambda cancel: checked(model, name, text, cancel), self._take, self._end)

    def stop(self) -> None:
        self.check = None
        self._jobs.cancel()

    def disagreement(self, keeps_its_rule: bool) -> str:
        return self.check.disagreement(keeps_its_rule) if self.check else ""

    def _take(self, check: Check) -> None:
        self.check = check
        self.done.emit()

    def _end(self, error: Exception | None) -> None:
        if error:
            self._take(Check(None))


def ask_which(
    parent: QWidget, disagreement: str, rule: str, keep: Callable[[], object], follow: Callable[[], object] | None
) -> None:
    """Asks whether the rule or the words are right. `rule` is the rule in the app's own words."""
    choices = [("Follow my words", follow)] if follow else []
    message(parent, disagreement, f"The rule says: {rule}", [*choices, ("Keep the rule", keep)], is_risky=True)
