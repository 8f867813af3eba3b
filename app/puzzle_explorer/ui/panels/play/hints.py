"""The actions that ask for help, and the jobs that they start."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from puzzle_explorer.core import edits, play
from puzzle_explorer.core.deduction.hints import Hint, checked, hint
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.results import Cell, Name
from puzzle_explorer.language.prose import counted
from puzzle_explorer.state.attempt import Attempt
from puzzle_explorer.state.hints import OpenHint
from puzzle_explorer.ui.tab.worker import Jobs, Priority
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import action

_NO_HINT = OpenHint(Hint("", ""))


class HintActions(QObject):
    """Keeps the `attempt` up to date while the tab is in Play."""

    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.jobs = Jobs(workspace.host.worker, self)
        self.attempt: Attempt | None = None
        """None outside Play."""
        self.ask = action(self, "Give me a &hint", self._ask, "H")
        self.tell = action(self, "Tell me &why", partial(self.move_hint, 1), "W")
        self.mark = action(self, "&Mark it for me", self._mark, "M")
        self.knew = action(self, "I knew that, &next hint", self._knew, "N")
        self.about = action(self, "Hint about this c&ell", self._ask_about_cursor)
        self.check = action(self, "&Check my marks", partial(self._check, self._take_hint), "C")
        self.go_back = action(self, "&Back to before my first mistake", partial(self._check, self._rub_out_since))
        self.submit = action(self, "S&ubmit my answers", self._submit, "Ctrl+Return")
        self.jobs.activity.connect(self.changed)
        self.changed.connect(self._enable)

    @property
    def is_looking(self) -> bool:
        return self.jobs.is_busy("hint")

    def stop_following(self) -> None:
        self.attempt = None
        self.jobs.cancel()
        self.changed.emit()

    def follow(self) -> None:
        """Call in Play after each change to the puzzle or its marks."""
        model = self._workspace.model
        if self.attempt and self.attempt.is_about(model):
            marks_differ = self.attempt.follow(model)
        else:
            self.attempt, marks_differ = Attempt(model), True
        if marks_differ:
            self.jobs.cancel()
            used_up = partial(play.used_up, self.attempt.plain, model.marks)
            self.jobs.task("used up", used_up, self._take_used_up, priority=Priority.NORMAL)
        self.changed.emit()

    def _take_used_up(self, names: frozenset[Name]) -> None:
        if self.attempt:
            self.attempt.used_up = names
            self.changed.emit()

    def _start(self, attempt: Attempt, work: Callable[[Cancel], Task[Hint]], then: Callable[[Hint], None]) -> None:
        attempt.hint = None
        self.jobs.task("hint", work, then)

    def _take_hint(self, found: Hint) -> None:
        if self.attempt:
            self.attempt.take_hint(found)
            self.changed.emit()

    def _ask(self, about: Cell | None = None) -> None:
        attempt, document = self.attempt, self._workspace.document
        if not attempt or attempt.is_solved:
            return
        is_repeat = self.is_looking or (attempt.hint and attempt.hint.can_be_acted_on)
        if about or not is_repeat:
            document.note(hints=document.puzzle.play.hints + 1)
        view, marks = self._workspace.view_name, attempt.model.marks
        work = partial(hint, attempt.plain, marks, view=view, about=about, warned=attempt.is_warned)
        self._start(attempt, work, self._take_hint)

    def ask_about(self, cell: Cell) -> None:
        self._ask(cell)

    def _ask_about_cursor(self) -> None:
        if self._workspace.cursor:
            self._ask(self._workspace.cursor)
        else:
            advice = "Pick “Hint here” above the board, and click the place that you want a hint about."
            self._workspace.said.emit(advice)

    def move_hint(self, stages: int) -> None:
        if self.attempt:
            self.attempt.move_hint(stages)
            self.changed.emit()

    def _mark(self) -> None:
        if self.attempt and (shown := self.attempt.hint):
            name = "rub out a mark" if shown.hint.wrong else "mark"
            self._workspace.document.apply(shown.acted_on(self._workspace.model), name)

    def _knew(self) -> None:
        """Marks what the player has on paper, so that the board catches up with them."""
        self._mark()
        if self.attempt and not self.attempt.can_submit:
            self._ask()

    def _check(self, then: Callable[[Hint], None]) -> None:
        attempt, document = self.attempt, self._workspace.document
        if attempt:
            document.note(checks=document.puzzle.play.checks + 1)
            self._start(attempt, partial(checked, attempt.plain, attempt.model.marks), then)

    def _rub_out_since(self, found: Hint) -> None:
        if found.wrong:
            model = self._workspace.model
            sound = model.marks[: model.marks.index(found.wrong[0])]
            self._workspace.document.apply(edits.with_marks(model, sound), "go back")
            gone = counted(len(model.marks) - len(sound), "mark")
            found = Hint("Back on track", f"Rubbed out {gone}, from your first mistake on. Undo brings them back.")
        self._take_hint(found)

    def _submit(self) -> None:
        if self.attempt:
            self.attempt.hint = None
            document = self._workspace.document
            document.apply(edits.with_play(document.puzzle, submitted=True), "submit")

    def _enable(self) -> None:
        attempt = self.attempt
        is_unsolved = attempt is not None and not attempt.is_solved
        self.submit.setEnabled(attempt is not None and attempt.can_submit)
        for each in (self.ask, self.about):
            each.setEnabled(is_unsolved)
        for each in (self.check, self.go_back):
            each.setEnabled(is_unsolved and bool(self._workspace.model.marks))
        self._enable_stages(attempt.hint if attempt and attempt.hint else _NO_HINT)

    def _enable_stages(self, shown: OpenHint) -> None:
        is_within_chain = shown.stage > 0 and shown.last_stage > 1
        self.tell.setText("And &then?" if is_within_chain else "Tell me &why")
        self.mark.setText("Rub it out for &me" if shown.hint.wrong else "&Mark it for me")
        self.tell.setEnabled(shown.can_tell_more)
        self.mark.setEnabled(shown.can_be_acted_on)
        self.knew.setEnabled(shown.can_be_acted_on and not shown.hint.wrong)
