"""The Counts page of Present: a number that falls as one rule after another comes in."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.results import Count
from puzzle_explorer.core.stages import SCALE_WORDS, CountStage, ways_words
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.bars import Bar, Bars
from puzzle_explorer.ui.widgets.stock import column, label


class CountsPage(Page):
    """A kind supplies `stages`. Each bar stays out of sight until its turn."""

    title = "Counts"
    only_in_present = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.bars = Bars(self, "Possibilities left")
        scale = label(self, SCALE_WORDS, ink="muted", wrap=True)
        self.setLayout(column(self.bars, scale, grow=self.bars))
        workspace.analysis.restarted.connect(self._rewind)

    def stages(self) -> Sequence[CountStage]:
        """At least one, with the largest count first."""
        raise NotImplementedError

    def _rewind(self) -> None:
        self.position = 0
        self.changed.emit()

    @property
    def _stage(self) -> CountStage:
        stages = self.stages()
        return stages[min(self.position, len(stages) - 1)]

    def redraw(self) -> None:
        stages = self.stages()
        longest = stages[0].length or 1
        bars = [
            Bar(stage.name, stage.figure, stage.length / longest, _tone(stage.count))
            for stage in stages[: self.position + 1]
        ]
        self.bars.show_bars(bars, room_for=len(stages), current=self.position)

    def activate(self) -> None:
        self.changed.emit()

    def length(self) -> int:
        return len(self.stages())

    def caption(self) -> str:
        return self._stage.name

    def place(self) -> str:
        return f"Count {self.position + 1} of {self.length()}"

    def sentence(self) -> str:
        stage = self._stage
        if stage.count is None:
            return f"{stage.lead_in}: {'still counting…' if self.workspace.analysis.jobs.is_busy() else 'not counted.'}"
        return f"{stage.lead_in}: {ways_words(stage.count)}."

    def scene(self, base: Scene) -> Scene:
        cited = self._stage.cited
        return base if cited is None else replace(base, cited=frozenset([cited]))


def _tone(count: Count | None) -> str:
    if count is None or not count.exact:
        return "muted"
    return {0: "conflict", 1: "settled"}.get(count.number, "accent")
