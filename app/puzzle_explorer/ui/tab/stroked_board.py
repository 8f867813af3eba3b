"""A board on which a drag crosses out a run of cells."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from puzzle_explorer.core.edits import problem_of
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.state.stroke import Stroke
from puzzle_explorer.ui.tab.board import ARROWS, Board
from puzzle_explorer.ui.tab.workspace import Workspace

PIXELS_BETWEEN_SAMPLES = 3


class StrokedBoard(Board):
    """A press begins a stroke, and one that stays on its cell is a click. Shift with an arrow key is a short stroke."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.stroke: Stroke | None = None
        self._reached = QPointF()

    def takes_strokes(self) -> bool:
        return not self.workspace.tool

    def _crosses(self, stroke: Stroke) -> list[Fact]:
        """A stroke passes over the puzzle's own facts, and over what another pen wrote."""
        written = self.workspace.written()
        fixed = dict(self.scene.model.givens()).keys() | (self.scene.own.keys() - written.keys())
        return stroke.crosses(written, fixed)

    def end_stroke(self, stroke: Stroke) -> None:
        self.workspace.click(self._crosses(stroke))

    def painted_scene(self) -> Scene:
        """With the crosses that the stroke in hand will toggle."""
        if not self.stroke or self.stroke.is_click or self.workspace.tool:
            return self.scene
        written, crosses = self.workspace.written(), dict(self._crosses(self.stroke))
        own = {cell: holds for cell, holds in self.scene.own.items() if cell not in crosses}
        return replace(self.scene, own=own | {cell: False for cell in crosses if cell not in written})

    def show_scene(self, scene: Scene) -> None:
        if self.stroke and problem_of(scene.model.puzzle) != problem_of(self.scene.model.puzzle):
            self.stroke = None
        super().show_scene(scene)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.takes_strokes():
            super().mousePressEvent(event)
        elif not self.starts_pan(event) and (cell := self.cell_at(event.position())):
            self.point_at(cell)
            self.stroke, self._reached = Stroke(cell), event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        path = QLineF(self._reached, event.position())
        if not self.stroke or (self.stroke.is_click and path.length() < QApplication.startDragDistance()):
            return
        samples = int(path.length() / PIXELS_BETWEEN_SAMPLES) + 1
        before = len(self.stroke.cells)
        for sample in range(1, samples + 1):
            if cell := self.cell_at(path.pointAt(sample / samples)):
                self.stroke.pass_over(cell)
        self._reached = event.position()
        if len(self.stroke.cells) > before:
            self.stroke_grew()

    def stroke_grew(self) -> None:
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        stroke, self.stroke = self.stroke, None
        if stroke and stroke.is_click:
            self.act(stroke.cells[0], event.button() == Qt.MouseButton.LeftButton)
        elif stroke:
            self.update()
            self.end_stroke(stroke)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.keyboard_cell()
        super().keyPressEvent(event)
        after = self.keyboard_cell()
        is_dragging = event.key() in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if is_dragging and self.takes_strokes() and before and after and after != before:
            self.drag_by_key(before, after)

    def drag_by_key(self, start: Cell, end: Cell) -> None:
        """It never rubs out, or the second step of a run would undo the first."""
        written = self.workspace.written()
        for cell in (start, end):
            if cell not in written:
                self.workspace.click(self._crosses(Stroke(cell)))
