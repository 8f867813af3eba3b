"""The player's means of trying a guess: the pencil, and a checkpoint to go back to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.language.prose import counted
from puzzle_explorer.state import jottings
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import ElidedLabel, action, action_button, column, holder, row


class GuessingTools(QWidget):
    """A line for the pencil marks and one for the checkpoint, each shown while there are any."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.pencil = action(self, "Write in &pencil", self._switch_pen, "P", checkable=True)
        self.ink = action(self, "&Ink the pencil marks in", self._ink)
        self.rub_out = action(
            self, "Rub out the penci&l marks", partial(self._edit, jottings.without_pencil, "rub out")
        )
        self.set_checkpoint = action(
            self, "Set a chec&kpoint", partial(self._edit, jottings.with_checkpoint, "set checkpoint"), "K"
        )
        self.go_back = action(
            self, "&Go back to the checkpoint", partial(self._edit, jottings.back_at_checkpoint, "go back")
        )
        self.keep = action(
            self, "Keep my marks, and &drop the checkpoint", partial(self._edit, jottings.without_checkpoint, "keep")
        )
        short_names = {
            self.pencil: "Pencil",
            self.ink: "Ink in",
            self.rub_out: "Rub out",
            self.set_checkpoint: "Checkpoint",
            self.go_back: "Go back",
            self.keep: "Keep",
        }
        for each, name in short_names.items():
            each.setIconText(name)
        self.every_action = list(short_names)
        self.pencil.setToolTip("Write guesses, which hints and checks ignore (P)")
        self.set_checkpoint.setToolTip("Remember your marks as they are, to come back to after a guess (K)")
        self._pencilled, self._since = ElidedLabel(self, "ghost"), ElidedLabel(self, "muted")
        inking = (action_button(self, each) for each in (self.ink, self.rub_out))
        returning = (action_button(self, each) for each in (self.go_back, self.keep))
        self._pencil_line = holder(self, row(self._pencilled, *inking, grow=self._pencilled))
        self._checkpoint_line = holder(self, row(self._since, *returning, grow=self._since))
        self.setLayout(column(self._pencil_line, self._checkpoint_line, spacing=4))

    def _switch_pen(self) -> None:
        self._workspace.holds_pencil = self.pencil.isChecked()
        self._workspace.pick_tool("")
        self._workspace.tool_changed.emit()

    def _edit(self, change: Callable[[Puzzle], Puzzle], name: str) -> None:
        document = self._workspace.document
        document.apply(change(document.puzzle), name)

    def _ink(self) -> None:
        self._workspace.document.apply(jottings.with_pencil_inked(self._workspace.model), "ink in")

    def refresh(self, is_in_play: bool) -> None:
        puzzle = self._workspace.document.puzzle
        has_pencil = is_in_play and bool(puzzle.play.pencil)
        has_checkpoint = is_in_play and puzzle.play.checkpoint is not None
        changes = jottings.changes_since_checkpoint(puzzle)
        self.pencil.setChecked(self._workspace.holds_pencil)
        for each in (self.pencil, self.set_checkpoint):
            each.setEnabled(is_in_play)
        for each in (self.ink, self.rub_out):
            each.setEnabled(has_pencil)
        self.go_back.setEnabled(has_checkpoint and changes > 0)
        self.keep.setEnabled(has_checkpoint)
        self._pencilled.show_text(counted(len(puzzle.play.pencil), "pencil mark"))
        self._since.show_text(f"{changes:,} since the checkpoint" if changes else "At the checkpoint")
        self._pencil_line.setVisible(has_pencil)
        self._checkpoint_line.setVisible(has_checkpoint)
        self.setVisible(has_pencil or has_checkpoint)
