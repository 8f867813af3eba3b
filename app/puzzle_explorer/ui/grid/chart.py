"""A bar for the number of solutions before any clue and after each, on a log scale."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from math import log10

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.phrases import count_words, large_number
from puzzle_explorer.core.results import Count
from puzzle_explorer.grid.counting.counter import CAP_WORDS, Stage, counts_by_clue
from puzzle_explorer.language.prose import capital
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.tab.worker import Jobs, Priority
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import scaled, tip
from puzzle_explorer.ui.widgets.theme import colours_of

LINES_HIGH = 4
WIDEST_BAR = 26
UNKNOWN = Count(0, exact=False)


class CountChart(QWidget):
    """A hollow bar is a lower bound. Pointing at a bar, or at its clue, gives its number."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, mouseTracking=True, accessibleName="Solutions left after each clue")
        self._workspace, self._model = workspace, grid_of(workspace.analysis.model)
        # Its own jobs, so that the verdict does not read "working" for the sake of a chart.
        self.jobs = Jobs(workspace.host.worker, self)
        self.counts: list[Count] = []
        self._pointed: int | None = None
        self.setFont(scaled(self.font(), 0.88))
        self.setFixedHeight(LINES_HIGH * self.fontMetrics().height() + 4)
        workspace.analysis.restarted.connect(self._restart)
        workspace.analysis.started.connect(self._count)
        workspace.analysis.found.connect(self._follow)
        workspace.pointed.connect(self._point_at)

    def _restart(self) -> None:
        old, model = self._model, grid_of(self._workspace.analysis.model)
        # Bars up to the first changed clue still hold. Keeping them stops a flicker at each click.
        alike = takewhile(lambda pair: pair[0].rule is pair[1].rule, zip(old.active, model.active, strict=False))
        kept = (
            self.counts[: 1 + len(list(alike))] if old.layout is model.layout and self._workspace.analysis.is_on else []
        )
        self._model, self._pointed = model, None
        self.jobs.cancel()
        self.counts = kept + [UNKNOWN] * (len(model.active) + 1 - len(kept))
        self._show()

    def _count(self) -> None:
        counting = partial(counts_by_clue, self._model, self._model.layout)
        self.jobs.stream("chart", counting, self._take, priority=Priority.BACKGROUND)

    def _follow(self) -> None:
        if self._workspace.analysis.stopped:
            self.jobs.cancel()

    def _take(self, events: list[tuple[Stage, ...]]) -> None:
        pairs = zip(self.counts, (stage.count for stage in events[-1]), strict=True)
        self.counts = [max(pair, key=lambda count: (count.exact, count.number)) for pair in pairs]
        self._show()

    def _point_at(self, constraint: Constraint | None) -> None:
        names = [each.name for each in self._model.active]
        self._pointed = names.index(constraint.name) + 1 if constraint and constraint.name in names else None
        self.update()

    def _show(self) -> None:
        about = "How many solutions are left after each clue. Each step up the scale is ten times as many."
        is_capped = any(not count.exact for count in self.counts)
        self.setToolTip(tip(f"{about}\nA hollow bar means “at least”. {CAP_WORDS}" if is_capped else about))
        self.setAccessibleDescription("; ".join(map(self._words, range(min(len(self.counts), 100)))))
        self.update()

    def _words(self, stage: int) -> str:
        count = self.counts[stage]
        number = "not counted yet" if count == UNKNOWN else count_words(count, short=True).lower()
        return f"After {self._model.active[stage - 1].label}: {number}" if stage else f"With no clue: {number}"

    def heading(self) -> str:
        if not self.counts:
            return ""
        if self._pointed is not None or len(self.counts) == 1:
            return self._words(self._pointed or 0)
        first, final = self.counts[0], self.counts[-1]
        if UNKNOWN in (first, final):
            return "Counting, clue by clue…" if self.jobs.is_busy() else "Solutions left, clue by clue"
        start = large_number(first.number)
        end = f"{'' if final.exact else 'at least '}{large_number(final.number) if final.number else 'none'}"
        return capital(f"solutions: {start} → {end}")

    def bars(self) -> Sequence[QRectF]:
        """The room of each bar, at its full height."""
        top = self.fontMetrics().height() + 6
        width = min(WIDEST_BAR, (self.width() - 4) / max(1, len(self.counts)))
        return [QRectF(2 + k * width, top, width, self.height() - top - 1) for k in range(len(self.counts))]

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = colours_of(self), self.fontMetrics()
        tallest = 1 + log10(max((count.number for count in self.counts), default=1) or 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.muted if self._pointed is None else colours.text))
            heading = metrics.elidedText(self.heading(), Qt.TextElideMode.ElideMiddle, self.width() - 4)
            painter.drawText(2, metrics.ascent() + 2, heading)
            for stage, (count, room) in enumerate(zip(self.counts, self.bars(), strict=True)):
                tone = {0: colours.conflict, 1: colours.settled}.get(count.number, colours.accent)
                ink = QColor(colours.text if stage == self._pointed else tone if count.exact else colours.muted)
                height = max(3.0, room.height() * (1 + log10(count.number)) / tallest) if count.number else 1.5
                gap = min(1.5, room.width() / 6)
                painter.setPen(Qt.PenStyle.NoPen if count.exact else QPen(ink, min(1.0, gap)))
                painter.setBrush(ink if count.exact else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(room.adjusted(gap, room.height() - height, -gap, 0), 1.5, 1.5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        stage = next((k for k, room in enumerate(self.bars()) if room.left() <= x < room.right()), None)
        if stage != self._pointed:
            self._workspace.point_at(self._model.active[stage - 1] if stage else None)
            self._pointed = stage

    def leaveEvent(self, event: QEvent) -> None:
        self._workspace.point_at(None)

    def showEvent(self, event: QShowEvent) -> None:
        self.jobs.set_hidden(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.jobs.set_hidden(True)
