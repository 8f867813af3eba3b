"""The Play panel: hints in three stages, and checks of the player's marks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from puzzle_explorer.core import edits, play
from puzzle_explorer.core.deduction.hints import Hint, checked, hint
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.results import Cell, Name
from puzzle_explorer.language.prose import counted
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.worker import Jobs, Priority
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.card import Card
from puzzle_explorer.ui.widgets.stock import STRETCH, action, action_button, column, row


class PlayPanel(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace, needs_clues: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self._needs_clues = needs_clues
        self._workspace, self.jobs = workspace, Jobs(workspace.host.worker, self)
        self._plain = workspace.model
        """The puzzle with its tries off. It outlives marks, and so does what it remembers."""
        self._problem: object = None
        self.hint: Hint | None = None
        self._told = 0
        """How many links of the hint's reason are shown. One more than it has shows its conclusion too."""
        self._warned = False
        self._used_up: frozenset[Name] = frozenset()
        self.is_solved = False
        self.card = Card(self, lines=12)
        self.ask = action(self, "Give me a &hint", self._ask, "H")
        self.tell = action(self, "Tell me &why", self._tell, "W")
        self.mark = action(self, "&Mark it for me", self._mark, "M")
        self.knew = action(self, "I knew that, &next hint", self._knew, "N")
        self.about = action(self, "Hint about this c&ell", lambda: self.ask_about(workspace.cursor))
        self.check = action(self, "&Check my marks", self._check, "C")
        self.go_back = action(self, "&Back to before my first mistake", self._go_back)
        self.restart = action(self, "&Rub out all my marks", self._restart)
        self.cross_out = action(self, "Cross out the &obvious for me", self._toggle_cross_out, checkable=True)
        self.play_actions = [self.ask, self.tell, self.mark, self.knew, self.about, None, self.check, self.go_back]
        self.play_actions += [self.restart, None, self.cross_out]
        self._box = QCheckBox(self.cross_out.iconText(), self)
        self._box.clicked.connect(self.cross_out.trigger)
        self._ask_button = action_button(self, self.ask, primary=True, wide=True)
        self._stages = QWidget(self)
        stages = (action_button(self._stages, x, primary=x is self.tell, wide=True) for x in (self.tell, self.mark))
        self._stages.setLayout(row(*stages))
        others = (action_button(self, each, wide=True) for each in (self.knew, self.check, self.go_back))
        layout = column(self.card, self._ask_button, self._stages, *others, self._box, STRETCH)
        layout.setStretch(0, 20)
        self.setLayout(layout)
        self.jobs.activity.connect(self._show)
        self.changed.connect(self._show)

    def follow(self, is_new: bool) -> None:
        """Call after each change to the puzzle or its marks."""
        model = self._workspace.model
        self.jobs.cancel()
        self.hint, self._told = None, 0
        if (problem := edits.problem_of(model.puzzle) if self._workspace.playing else None) != self._problem or is_new:
            self._problem, self._plain = problem, model.with_tries_off() if problem else model
            self._warned, self._used_up = False, frozenset()
        self.is_solved = self._workspace.playing and play.is_solved(self._plain, model.marks)
        if self._workspace.playing:
            spent = partial(play.used_up, self._plain, model.marks)
            self.jobs.task("used up", spent, self._take_used_up, priority=Priority.NORMAL)
        self.changed.emit()

    def _take_used_up(self, names: frozenset[Name]) -> None:
        self._used_up = names
        self.changed.emit()

    def _start(self, work: Callable[[Cancel], Task[Hint]], then: Callable[[Hint], None] | None = None) -> None:
        self.hint = None
        self.jobs.task("hint", work, then or self._take_hint)
        self.changed.emit()

    def _take_hint(self, found: Hint) -> None:
        self.hint, self._told = found, 0
        self._warned = self._warned or found.is_warning
        self.changed.emit()

    def _ask(self, about: Cell | None = None) -> None:
        workspace = self._workspace
        self._start(
            partial(
                hint, self._plain, workspace.model.marks, view=workspace.view_name, about=about, warned=self._warned
            )
        )

    def ask_about(self, cell: Cell | None) -> None:
        if cell is None:
            self._workspace.said.emit(
                "Pick “Hint here” above the board, and click the place that you want a hint about."
            )
        else:
            self._ask(cell)

    def _tell(self) -> None:
        self._told += 1
        self.changed.emit()

    def _mark(self) -> None:
        model, found = self._workspace.model, self.hint
        if found and found.wrong:
            kept = [mark for mark in model.marks if mark != found.wrong[0]]
            self._workspace.document.apply(edits.with_marks(model, kept), "rub out a mark")
        elif found and found.step:
            self._workspace.document.apply(edits.with_marks_added(model, found.step.facts), "mark")

    def _knew(self) -> None:
        """Marks what the player has on paper, so that the board catches up with them."""
        self._mark()
        if not self.is_solved:
            self._ask()

    def _check(self) -> None:
        self._start(partial(checked, self._plain, self._workspace.model.marks))

    def _go_back(self) -> None:
        self._start(partial(checked, self._plain, self._workspace.model.marks), self._rub_out_since)

    def _rub_out_since(self, found: Hint) -> None:
        if found.wrong:
            model = self._workspace.model
            sound = model.marks[: model.marks.index(found.wrong[0])]
            self._workspace.document.apply(edits.with_marks(model, sound), "go back")
            gone = counted(len(model.marks) - len(sound), "mark")
            found = Hint("Back on track", f"Rubbed out {gone}, from your first mistake on. Undo brings them back.")
        self._take_hint(found)

    def _restart(self) -> None:
        self._workspace.document.apply(edits.with_marks(self._workspace.model, ()), "rub out all marks")

    def _toggle_cross_out(self) -> None:
        puzzle = self._workspace.document.puzzle
        changed = replace(puzzle, play=replace(puzzle.play, cross_out=not puzzle.play.cross_out))
        self._workspace.document.apply(changed, "crossing out")

    def words(self) -> tuple[str, str, str]:
        """The card's heading, text and tone."""
        found, model = self.hint, self._workspace.model
        if found and found.step and self._told:
            step = found.step
            if self._told > len(step.chain):
                return step.technique, step.text, "accent"
            link = step.chain[self._told - 1]
            return f"Link {self._told} of {len(step.chain)}", link.text, "conflict" if link.contradiction else "ghost"
        if found:
            return found.heading, found.text, "conflict" if found.wrong else "rests_on" if found.step else "accent"
        if self.jobs.is_busy("hint"):
            return "One moment", "Looking at your marks…", "accent"
        if self.is_solved:
            return "Solved!", "Every rule holds. Well done.", "settled"
        if model.marks and play.full_sheet(model, model.marks) is not None:
            return "Not quite", "Everything is filled in, but something does not fit. Try “Check my marks”.", "conflict"
        if self._needs_clues and not model.constraints:
            return "First, the clues", "Enter the puzzle’s clues under the list. Nothing is given away.", "accent"
        how = "Click to mark, and right-click to cross out. Nothing is given away until you ask for a hint."
        return "Your turn", f"{model.puzzle.story.strip()}\n\n{how}".strip(), "accent"

    def _show(self) -> None:
        playing, found, marks = self._workspace.playing, self.hint, self._workspace.model.marks
        step = found.step if found else None
        self.card.say(*self.words())
        self.tell.setText("And &then?" if step and step.chain and self._told else "Tell me &why")
        self.mark.setText("Rub it out for &me" if found and found.wrong else "&Mark it for me")
        self.tell.setEnabled(playing and step is not None and self._told <= len(step.chain))
        self.mark.setEnabled(playing and step is not None)
        self.knew.setEnabled(playing and found is not None and step is not None and not found.wrong)
        for each in (self.ask, self.about):
            each.setEnabled(playing and not self.is_solved)
        for each in (self.check, self.go_back, self.restart):
            each.setEnabled(playing and bool(marks))
        self.cross_out.setEnabled(playing)
        for box in (self.cross_out, self._box):
            box.setChecked(self._workspace.document.puzzle.play.cross_out)
        self._stages.setVisible(step is not None)
        self._ask_button.setVisible(step is None)

    def scene(self, base: Scene) -> Scene:
        model, found = base.model, self.hint
        stated = [*model.givens(), *model.marks]
        obvious = [other for fact in stated if model.puzzle.play.cross_out for other in model.routine(fact)]
        scene = replace(base.knowing([*obvious, *stated]), own=dict(model.marks), used_up=self._used_up)
        if not found:
            return scene
        if found.wrong:
            is_shown = self._told or not found.step
            cited = frozenset(found.step.clues if found.step and self._told else ())
            return replace(scene, conflict=frozenset(found.wrong if is_shown else ()), cited=cited)
        if found.step and self._told:
            return scene.at_step(found.step, self._told - 1 if self._told <= len(found.step.chain) else None)
        return replace(scene, cited=frozenset(found.clues), asked=frozenset([found.look_at] if found.look_at else []))
