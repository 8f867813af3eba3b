"""A grid's Counts page: the ways to fill it in, after each clue."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.results import Count, Fact
from puzzle_explorer.core.stages import CountStage
from puzzle_explorer.grid.counting.counter import Stage, counts_by_clue
from puzzle_explorer.grid.counting.stages import count_stages, known_counts, settled_by_first
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.panels.pages.counts import CountsPage
from puzzle_explorer.ui.tab.workspace import Workspace

JOB, SETTLING = "counts", "settled by the first clues"


class GridCountsPage(CountsPage):
    cites_clues = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._counts: dict[int, Count] = {}
        """By the number of clues that are in."""
        self._settled: dict[int, tuple[Fact, ...]] = {}
        """Likewise, for the slides that have been turned to."""
        self._is_counted = False
        workspace.analysis.restarted.connect(self._forget)

    def _forget(self) -> None:
        self._counts, self._settled, self._is_counted = {}, {}, False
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

    def go_to(self, position: int) -> None:
        super().go_to(position)
        analysis, clues = self.workspace.analysis, self.position
        if clues and clues not in self._settled:
            work = partial(settled_by_first, analysis.model, clues)
            analysis.jobs.task(SETTLING, work, partial(self._take_settled, clues))

    def _take_settled(self, clues: int, facts: tuple[Fact, ...]) -> None:
        self._settled[clues] = facts
        self.changed.emit()

    def scene(self, base: Scene) -> Scene:
        """What the clues so far settle, with this clue's part stressed or, if it has none, its items lit."""
        scene = super().scene(base)
        earlier = max((clues for clues in self._settled if clues < self.position), default=0)
        before = self._settled.get(earlier, ())
        now = self._settled.get(self.position, before)
        fresh = frozenset(now).difference(before) if earlier == self.position - 1 else frozenset()
        is_idle = 0 < self.position <= len(base.model.active) and self._settled.get(self.position) == before
        pointed = base.model.active[self.position - 1] if is_idle else None
        return replace(scene.knowing(now), fresh=fresh, pointed=pointed)

    def stages(self) -> list[CountStage]:
        return count_stages(self.workspace.analysis.model, self._counts)
