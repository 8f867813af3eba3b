"""A grid's Counts page: the ways to fill it in, after each clue."""

from functools import partial

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.results import Count
from puzzle_explorer.core.stages import CountStage
from puzzle_explorer.grid.counting.counter import Stage, counts_by_clue
from puzzle_explorer.grid.counting.stages import count_stages, known_counts
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.panels.pages.counts import CountsPage
from puzzle_explorer.ui.tab.workspace import Workspace

JOB = "counts"


class GridCountsPage(CountsPage):
    cites_clues = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._counts: dict[int, Count] = {}
        """By the number of clues that are in."""
        self._is_counted = False
        workspace.analysis.restarted.connect(self._forget)

    def _forget(self) -> None:
        self._counts, self._is_counted = {}, False
        self.changed.emit()

    def activate(self) -> None:
        super().activate()
        analysis = self.workspace.analysis
        if not self._is_counted and not analysis.jobs.is_busy(JOB):
            model = grid_of(analysis.model)
            analysis.jobs.stream(JOB, partial(counts_by_clue, model, model.layout), self._take, self._end)

    def _take(self, events: list[tuple[Stage, ...]]) -> None:
        self._counts = known_counts(events[-1])
        self.changed.emit()

    def _end(self, error: Exception | None) -> None:
        self._is_counted = error is None
        self.changed.emit()

    def stages(self) -> list[CountStage]:
        return count_stages(self.workspace.analysis.model, self._counts)
