"""The Play panel: the hint or the finish, the means of guessing, the story and the notes."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.results import Cell
from puzzle_explorer.state import jottings
from puzzle_explorer.state.hints import Message
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.play.brief import BriefDialog
from puzzle_explorer.ui.panels.play.clock import ClockButton
from puzzle_explorer.ui.panels.play.guessing import GuessingTools
from puzzle_explorer.ui.panels.play.hints import HintActions
from puzzle_explorer.ui.panels.play.notes import StoryAndNotes
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.card import FIRST_CLAIM, Card
from puzzle_explorer.ui.widgets.stock import STRETCH, action, action_button, column, holder, row


class PlayPanel(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace, view: View, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._view = workspace, view
        self.hints = HintActions(workspace, self)
        self.card = Card(self, lines=9)
        self.guessing = GuessingTools(workspace, self)
        self.pad = StoryAndNotes(workspace.document, self)
        self.clock = ClockButton(workspace, parent)
        """The tab places it."""
        self.next_puzzle = action(self, "Ne&xt puzzle", workspace.host.offer_next_puzzle)
        self.brief = action(self, "The solution in brie&f…", lambda: BriefDialog(workspace, self).open())
        self.restart = action(self, "&Rub out everything", self._restart)
        self.cross_out = action(self, "Cross out the &obvious for me", self._toggle_cross_out, checkable=True)
        self.brief.setIconText("Brief solution")
        self.hints.knew.setIconText("I knew that")
        self.hints.go_back.setIconText("Back to before my first mistake")
        self._lay_out()
        self.hints.changed.connect(self.changed)
        workspace.tool_changed.connect(self._show)
        self.changed.connect(self._show)

    def _lay_out(self) -> None:
        hints = self.hints
        self._asking = self._buttons(hints.ask, hints.check)
        self._telling = self._buttons(hints.tell, hints.knew)
        # On a line of its own, it neither widens the panel nor comes under a pointer that has just asked for a hint.
        self._marking = action_button(self, hints.mark, wide=True)
        self._submitting = self._buttons(hints.submit)
        self._finished = self._buttons(self.next_puzzle, self.brief)
        self._going_back = action_button(self, hints.go_back, wide=True)
        buttons = (self._submitting, self._asking, self._telling, self._marking, self._finished, self._going_back)
        layout = column(self.card, *buttons, self.guessing, *self._view.play_aids, self.pad)
        layout.setStretchFactor(self.card, FIRST_CLAIM)
        layout.setStretchFactor(self.pad, 1)
        self.setLayout(layout)

    def _buttons(self, first: QAction, *others: QAction) -> QWidget:
        buttons = [action_button(self, each, primary=each is first, wide=True) for each in (first, *others)]
        return holder(self, row(*buttons, spacing=4))

    def tools(self, parent: QWidget) -> QWidget:
        """The buttons that go above the board."""
        buttons = (action_button(parent, each) for each in (self.guessing.pencil, self.guessing.set_checkpoint))
        return holder(parent, row(*buttons, STRETCH))

    @property
    def menu_entries(self) -> list[QAction | None]:
        """None is a separator."""
        hints, preferences = self.hints, self._workspace.host.preferences
        habits = [preferences.actions[each] for each in (Preference.CLOCK, *self._view.play_preferences)]
        return [
            *(hints.ask, hints.tell, hints.mark, hints.knew, hints.about, None),
            *(hints.submit, hints.check, hints.go_back, self.restart, None),
            *(*self.guessing.every_action, self.pad.write, None),
            *(self.next_puzzle, self.brief, None),
            *(self.cross_out, *habits),
        ]

    def _restart(self) -> None:
        document = self._workspace.document
        document.apply(jottings.rubbed_clean(document.puzzle), "rub out everything")

    def _toggle_cross_out(self) -> None:
        document = self._workspace.document
        document.apply(edits.with_play(document.puzzle, cross_out=self.cross_out.isChecked()), "crossing out")

    @property
    def is_solved(self) -> bool:
        return bool(self.hints.attempt and self.hints.attempt.is_solved)

    def message(self) -> Message:
        attempt = self.hints.attempt
        if attempt is None:
            return Message("", "")
        if self.hints.is_looking:
            return Message("One moment", "Looking at your marks…")
        said = attempt.message(self._view.needs_clues)
        if attempt.is_solved and attempt.sheet is not None:
            return said._replace(text=f"{self._view.answer_to_story(attempt.sheet)}\n\n{said.text}".strip())
        return said

    def _show(self) -> None:
        hints, puzzle = self.hints, self._workspace.document.puzzle
        is_in_play, has_stages = hints.attempt is not None, hints.mark.isEnabled()
        shown = hints.attempt.hint if hints.attempt else None
        self.card.say(*self.message())
        self.guessing.refresh(is_in_play and not self.is_solved)
        self.clock.let_run(is_in_play and not self.is_solved)
        self.restart.setEnabled(is_in_play and jottings.rubbed_clean(puzzle) != puzzle)
        self.cross_out.setChecked(puzzle.play.cross_out)
        for each in (self.cross_out, self.next_puzzle, self.pad.write):
            each.setEnabled(is_in_play)
        self.brief.setEnabled(self.is_solved and not self._workspace.model.why_no_steps())
        self._submitting.setVisible(hints.submit.isEnabled())
        self._asking.setVisible(not has_stages and not self.is_solved)
        for part in (self._telling, self._marking):
            part.setVisible(has_stages)
        self._finished.setVisible(self.is_solved)
        self._going_back.setVisible(bool(shown and shown.hint.wrong))

    # As the tab's `Side`

    def scene(self, base: Scene) -> Scene:
        judges_at_once = self._workspace.host.preferences.is_on(Preference.JUDGE_AT_ONCE)
        return self.hints.attempt.scene(base, judges_at_once) if self.hints.attempt else base

    def caption(self) -> str:
        return ""

    def sentence(self) -> str:
        said = self.message()
        return " ".join(f"{said.heading}{'' if said.heading.endswith('!') else '.'} {said.text}".split())

    def ask_about(self, cell: Cell) -> None:
        self._workspace.pick_tool("")
        self.hints.ask_about(cell)

    def turn(self, by: int) -> None:
        """The slides of Play are the stages of a hint. They stop short of marking."""
        if self.hints.mark.isEnabled():
            self.hints.move_hint(by)
        elif by > 0:
            self.hints.ask.trigger()
