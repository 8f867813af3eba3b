"""The Counts page of Present: a number that falls as one rule after another comes in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log10

from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.phrases import count_words, large_number
from puzzle_explorer.core.results import Count, Name
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.bars import Bar, Bars
from puzzle_explorer.ui.widgets.stock import column, label


@dataclass(frozen=True)
class CountStage:
    """`name` labels the bar, and `lead_in` starts its sentence. `count` is None until it is known."""

    name: str
    lead_in: str
    count: Count | None
    cited: Name | None = None


class CountsPage(Page):
    """A kind supplies `stages`. Each bar stays out of sight until its turn."""

    title = "Counts"
    only_in_present = True

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.bars = Bars(self, "Possibilities left")
        scale = label(self, "Each equal step along a bar is ten times as many.", ink="muted", wrap=True)
        self.setLayout(column(self.bars, scale, grow=self.bars))
        workspace.analysis.restarted.connect(self._rewind)
        self.changed.connect(self._show)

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

    def _show(self) -> None:
        if not self.workspace.presenting:
            return
        stages = self.stages()
        longest = _length(stages[0].count) or 1
        bars = [
            Bar(stage.name, _figure(stage.count), _length(stage.count) / longest, _tone(stage.count))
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
        return f"{stage.lead_in}: {_ways(stage.count)}."

    def scene(self, base: Scene) -> Scene:
        cited = self._stage.cited
        return base if cited is None else replace(base, cited=frozenset([cited]))


def _length(count: Count | None) -> float:
    return 1 + log10(count.number) if count and count.number else 0


def _figure(count: Count | None) -> str:
    if count is None:
        return "…"
    return large_number(count.number) if count.exact else f"at least {large_number(count.number)}"


def _ways(count: Count) -> str:
    if not count.exact:
        return count_words(count, short=True).lower()
    return {0: "no way at all", 1: "just one way"}.get(count.number) or f"{large_number(count.number)} ways"


def _tone(count: Count | None) -> str:
    if count is None or not count.exact:
        return "muted"
    return {0: "conflict", 1: "settled"}.get(count.number, "accent")
