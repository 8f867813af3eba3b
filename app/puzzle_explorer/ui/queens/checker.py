"""The box in which a typed placement is checked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from puzzle_explorer.core.results import Solution
from puzzle_explorer.core.tries import tries_removed
from puzzle_explorer.queens.reading.placement import read_placement, sequence
from puzzle_explorer.ui.queens.boards.chart import queens_model
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import action, action_button, column, label, restyle, row

MOST_CHARACTERS = 1_000_000
MOST_LINES_IN_VIEW = 6


class PlacementChecker(QWidget):
    checked = Signal()

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.placement: Solution | None = None
        """What was last checked, for the board to show."""
        heading = label(self, "Check a placement (the row of each column)", ink="muted", wrap=True)
        self.line = QLineEdit(self, maxLength=MOST_CHARACTERS)
        self.line.setAccessibleName("A placement to check")
        self.check = action(self, "Check a placement", self._check)
        self.check.setIconText("Check")
        self.result = label(self, wrap=True)
        self.result.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setProperty("role", "flat")
        self._scroller.setWidget(self.result)
        self.setLayout(column(heading, row(self.line, action_button(self, self.check)), self._scroller, spacing=4))
        self.line.returnPressed.connect(self._check)
        self.line.textEdited.connect(self._forget)
        workspace.document.changed.connect(self._forget)
        workspace.document.opened.connect(self._start_afresh)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.line.clear()
        self._forget()

    def _forget(self) -> None:
        board = queens_model(self._workspace.model).bare_board
        size = board.size
        # The diagonal is no solution, so this example gives nothing away.
        example = sequence(range(min(size, 10)), board.first_number)
        self.line.setPlaceholderText(f"{example} …" if size > 10 else example)
        self.result.clear()
        self._scroller.hide()
        if self.placement is not None:
            self.placement = None
            self.checked.emit()

    def _check(self) -> None:
        model = tries_removed(self._workspace.model) if self._workspace.playing else self._workspace.model
        board = queens_model(model).bare_board
        if not self.line.text().strip() and board.size:
            self.line.setFocus()
            self._say(["Type the row of each column's queen, from left to right."], "muted")
            return
        answer = read_placement(self.line.text(), board.size, board.first_number)
        faults = answer if isinstance(answer, list) else model.breaches(answer)
        self._say(faults or ["That is a solution."], "conflict" if faults else "settled")
        self.placement = None if isinstance(answer, list) else answer
        self.checked.emit()

    def _say(self, sentences: list[str], ink: str) -> None:
        self.result.setText("\n".join(sentences))
        restyle(self.result, ink=ink)
        most = MOST_LINES_IN_VIEW * self.fontMetrics().lineSpacing()
        self._scroller.setFixedHeight(min(most, self.result.heightForWidth(self.width() - 12) + 2))
        self._scroller.show()
        self.line.setAccessibleDescription(" ".join(sentences[:10]))
