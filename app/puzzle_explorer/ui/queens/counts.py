"""A board's Counts page: the ways to put the queens down, as each rule comes in."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.stages import CountStage
from puzzle_explorer.queens.counting.stages import count_stages
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.pages.counts import CountsPage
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
        return count_stages(queens_model(analysis.model).size, analysis.count)

    def sentence(self) -> str:
        is_last = self.position == self.length() - 1
        count = self.workspace.analysis.count
        has_heat_map = is_last and count is not None and count.exact and Heat.of(count) is not None
        return f"{super().sentence()} {HEAT_WORDS}" if has_heat_map else super().sentence()

    def scene(self, base: Scene) -> Scene:
        return replace(base, shows_counts=self.position == self.length() - 1)
