"""What the board shows at "All that is forced", and how it gets from one such state to the next."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from puzzle_explorer.core.edits import problem_of, tries
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.workspace import Workspace

GRACE_MILLISECONDS = 120
"""The old state stays this long after an edit, so that the board does not blink while the new one is found."""
FLASH_MILLISECONDS = 900


def _changes(before: dict[Cell, bool], now: dict[Cell, bool], is_complete: bool) -> set[Cell]:
    """A cell that is not in `now` counts only once nothing more is to come."""
    changed = {cell for cell, holds in now.items() if before.get(cell) != holds}
    return changed | (before.keys() - now.keys()) if is_complete else changed


class ForcedFacts(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._analysis = workspace.analysis
        self._sheet = self._bare_puzzle()
        self._consistent: dict[Cell, bool] | None = None
        """The last forced state of this sheet that had a solution."""
        self._flashing: frozenset[Cell] = frozenset()
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MILLISECONDS)
        self._flash = QTimer(self, singleShot=True, interval=FLASH_MILLISECONDS)
        self._grace.timeout.connect(self.changed)
        self._flash.timeout.connect(self.changed)
        self._analysis.restarted.connect(self._restart)
        self._analysis.found.connect(self._take)
        workspace.document.opened.connect(self._forget)

    def _bare_puzzle(self) -> object:
        return replace(problem_of(self._analysis.model.puzzle), clues=())

    def _forget(self) -> None:
        self._consistent = None

    def _restart(self) -> None:
        if (sheet := self._bare_puzzle()) != self._sheet:
            self._sheet, self._consistent = sheet, None
        self._flash.stop()
        self._grace.start()

    def _take(self, topic: str) -> None:
        forced = self._analysis.forced
        if topic != "forced" or not forced:
            return
        now = dict(forced.facts)
        if self._grace.isActive() or not self._flash.isActive():
            self._flashing = frozenset()
        if self._consistent is not None:
            self._flashing |= _changes(self._consistent, now, forced.complete)
            self._flash.start()
        self._grace.stop()
        if forced.complete:
            self._consistent = now

    @property
    def is_held(self) -> bool:
        """Whether the board shows the state from before the last edit."""
        waits = self._grace.isActive() or self._analysis.status == "none"
        return waits and self._consistent is not None

    def _tries_in_conflict(self) -> frozenset[Fact]:
        tried, conflict = tries(self._analysis.model), self._analysis.conflict or ()
        return frozenset(tried[constraint.name] for constraint in conflict if constraint.name in tried)

    def show(self, base: Scene) -> Scene:
        analysis = self._analysis
        if analysis.status == "none":
            return replace(base, known=self._consistent or {}, conflict=self._tries_in_conflict())
        if self.is_held:
            return replace(base, known=self._consistent or {})
        stepped = (fact for step in analysis.steps for fact in step.adds)
        forced = analysis.forced.facts if analysis.forced else ()
        scene = base.knowing([*stepped, *forced])
        return replace(scene, noted=self._flashing if self._flash.isActive() else frozenset())
