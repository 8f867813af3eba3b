"""The Solutions page: each solution as it is found, with where it differs from its neighbour."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.phrases import STATUSES
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.state.stops import difference_words, differences
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.card import Card
from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList
from puzzle_explorer.ui.widgets.stock import column


class SolutionsPage(Page):
    title = "Solutions"

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._analysis = workspace.analysis
        self.card = Card(self, lines=8)
        self.rows = RowList(self, "Solutions", self._row_at)
        self.rows.chosen.connect(self.go_to)
        self.rows.verticalScrollBar().valueChanged.connect(self._want_more)
        layout = column(self.card, self.rows)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.off_slide = [self.card]
        self._analysis.restarted.connect(self._restart)
        self._analysis.found.connect(self._take)

    def length(self) -> int:
        return len(self._analysis.solutions)

    def is_complete(self) -> bool:
        return not self._analysis.jobs.is_busy("verdict", "solutions")

    def go_to(self, position: int) -> None:
        super().go_to(position)
        self.rows.go_to(self.position)
        self._analysis.want_solutions(self.position)

    def _want_more(self, value: int) -> None:
        if value and value == self.rows.verticalScrollBar().maximum():
            self._analysis.want_solutions(self.length())

    def _restart(self) -> None:
        self.position = 0
        self.changed.emit()

    def _take(self, topic: str) -> None:
        if topic in ("solutions", "verdict", "count"):
            self.changed.emit()

    def _differences(self, position: int) -> list[Fact]:
        """From the solution before, or for the first one, from the second."""
        solutions = self._analysis.solutions
        if len(solutions) < 2 or position >= len(solutions):
            return []
        return differences(self._analysis.model, solutions[position], solutions[abs(position - 1)])

    def _row_at(self, position: int) -> Row:
        facts = self._differences(position)
        text = capital("; ".join(map(self._analysis.model.wording.fact, facts[:3])))
        only = "The only solution" if self._analysis.status == "unique" else "The first that was found"
        return Row(text or only, f"{position + 1:,}", tone="accent" if position == self.position else "")

    def redraw(self) -> None:
        tone = "conflict" if self._analysis.status == "none" else "accent"
        self.card.say(self.place(), self.sentence(), tone)
        self.rows.show_rows(self.length())

    def caption(self) -> str:
        return f"Solution {self.position + 1:,}" if self.length() else ""

    def place(self) -> str:
        analysis = self._analysis
        if not self.length():
            return STATUSES["none"] if analysis.status == "none" else "None found so far"
        return f"{self.caption()} of {self.length():,}{'' if analysis.has_all_solutions else ' so far'}"

    def sentence(self) -> str:
        analysis = self._analysis
        if facts := self._differences(self.position):
            other = abs(self.position - 1) + 1
            return f"What differs from solution {other:,} is outlined. {difference_words(analysis.model, facts)}"
        if analysis.status == "none":
            return "The Steps list shows why."
        return "This is the only one." if analysis.status == "unique" else "Whether there are more is not known yet."

    def scene(self, base: Scene) -> Scene:
        if not self.length():
            return base
        noted = frozenset(fact.cell for fact in self._differences(self.position))
        return replace(base, solution=self._analysis.solutions[self.position], noted=noted)
