"""A board's Counts page: the ways to put the queens down, as each rule comes in."""

from dataclasses import replace
from math import comb, factorial

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.results import Count
from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.model import LARGEST_EXPLAINED
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.pages.counts import CountsPage, CountStage
from puzzle_explorer.ui.queens.boards.chart import queens_model
from puzzle_explorer.ui.queens.boards.heat import Heat
from puzzle_explorer.ui.tab.workspace import Workspace

HEAT_WORDS = "The heat map says how many of them have a queen on each square."


class QueensCountsPage(CountsPage):
    """The last stage brings the heat map."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        workspace.analysis.found.connect(self._follow)

    def _follow(self, topic: object) -> None:
        if topic in ("count", "verdict") and self.isVisible():
            self.changed.emit()

    def stages(self) -> list[CountStage]:
        analysis = self.workspace.analysis
        n = queens_model(analysis.model).size
        solutions = CountStage("Every rule", "With every rule of the puzzle", analysis.count)
        if n > LARGEST_EXPLAINED:
            return [solutions]
        return [
            CountStage("Anywhere", f"Putting {counted(n, 'queen')} on any squares", Count(comb(n * n, n), True)),
            CountStage("Columns", "With one queen in each column", Count(n**n, True)),
            CountStage("And rows", "With one in each row as well", Count(factorial(n), True)),
            solutions,
        ]

    def sentence(self) -> str:
        is_last = self.position == self.length() - 1
        count = self.workspace.analysis.count
        has_heat_map = is_last and count is not None and count.exact and Heat.of(count) is not None
        return f"{super().sentence()} {HEAT_WORDS}" if has_heat_map else super().sentence()

    def scene(self, base: Scene) -> Scene:
        return replace(base, shows_counts=self.position == self.length() - 1)
