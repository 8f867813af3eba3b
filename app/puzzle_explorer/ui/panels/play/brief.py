"""The dialog that tells how the puzzle can be solved."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from puzzle_explorer.core.deduction.brief import brief
from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.results import Step, Walkthrough
from puzzle_explorer.core.tries import tries_off
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import Dialog, scaled

NO_ROUTE = "The app found no chain of reasons that leads to a single solution."


class BriefDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "The solution in brief", "")
        self._model = tries_off(workspace.model)
        self.text = QPlainTextEdit(self, readOnly=True)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setFont(scaled(self.font(), 1.1))
        self.text.setPlaceholderText("Working it out…")
        self.lay_out(self.text, grow=self.text)
        self.resize(620, 460)
        Jobs(workspace.host.worker, self).stream("steps", partial(walkthrough, self._model), self._take, self._end)

    def _take(self, events: list[Step | Walkthrough]) -> None:
        if isinstance(result := events[-1], Walkthrough):
            self.text.setPlainText("\n\n".join(paragraph.text for paragraph in brief(self._model, result.steps)))

    def _end(self, _error: Exception | None) -> None:
        self.text.setPlaceholderText(NO_ROUTE)
