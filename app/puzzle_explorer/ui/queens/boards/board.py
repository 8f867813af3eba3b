"""The queens board on screen: clicks, strokes that block or paint many squares, and what a square says."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QSizeF, Qt
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital
from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.model import LARGEST_EXPLAINED, QueensModel
from puzzle_explorer.queens.reading.regions import painted
from puzzle_explorer.queens.vocabulary import Queen, cell
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.queens.boards.chart import Chart, Overlay, queens_model
from puzzle_explorer.ui.queens.boards.plot import Plot
from puzzle_explorer.ui.queens.boards.squares import Squares
from puzzle_explorer.ui.tab.board import Board
from puzzle_explorer.ui.tab.workspace import Workspace

PAINT = "paint"
SNAP_PIXELS = 7


def chart_of(model: AnyModel, room: QSizeF, font: QFont) -> Chart:
    board = queens_model(model).bare_board
    return (Plot if board.size > LARGEST_EXPLAINED else Squares)(board, room, font)


def squares_between(start: Square, end: Square) -> Iterator[Square]:
    """The squares that a quick drag passes over, after `start`."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    for step in range(1, steps + 1):
        row, column = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
        yield row, column


class QueensBoard(Board):
    """A press begins a stroke. One that stays on its square is a click, and a longer one blocks or paints."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.overlay = Overlay()
        self._shown = workspace.scene
        self._stroke: list[Square] = []
        self.setAccessibleName("Queens board")

    @property
    def _model(self) -> QueensModel:
        return queens_model(self.scene.model)

    def _given(self, square: Square) -> bool | None:
        """Whether the puzzle itself pins a queen here or blocks the square."""
        board = self._model.given_board
        if square in board.blocked:
            return False
        return True if square in board.pins else None

    def lay_out(self, room: QSizeF, font: QFont) -> Chart:
        chart = chart_of(self.scene.model, room, font)
        chart.overlay = self.overlay
        if self._stroke and self.workspace.tool == PAINT:
            chart.board = replace(chart.board, regions=self._repainted(self._stroke))
        return chart

    def show_overlay(self, overlay: Overlay) -> None:
        self.overlay = overlay
        if isinstance(self.drawing, Chart):
            self.drawing.overlay = overlay
        self.update()

    def show_scene(self, scene: Scene) -> None:
        if scene.model.puzzle != self._shown.model.puzzle:
            self._stroke = []
        self._shown = scene
        if len(self._stroke) > 1 and self.workspace.tool != PAINT:
            rubs_out, swept = self._rubs_out(), {fact.cell for fact in self._swept()}
            own = {key: holds for key, holds in scene.own.items() if key not in swept}
            scene = replace(scene, own=own if rubs_out else own | dict.fromkeys(swept, False))
        super().show_scene(scene)

    # Clicks and strokes

    def cell_at(self, position: QPointF) -> Queen | None:
        """On a plot a pixel covers many squares, so a pin or block near the pointer is taken to be meant."""
        if isinstance(self.drawing, Plot):
            for key in self._shown.own:
                if (middle := self.centre_of(key)) and QLineF(QPointF(middle), position).length() < SNAP_PIXELS:
                    return cell(key)
        return super().cell_at(position)

    def act(self, key: Queen, places: bool) -> None:
        workspace, fact = self.workspace, Fact(key, places)
        given = self._given(key)
        if workspace.tool == PAINT:
            workspace.said.emit("Drag from here, or hold Shift and press an arrow key, to extend the region.")
        elif given is None or workspace.tool or (given != places and not workspace.playing):
            workspace.click([fact])
        elif workspace.playing:
            workspace.said.emit(f"That {'queen' if given else 'blocked square'} is part of the puzzle.")
        else:
            self._take_back(fact)

    def _take_back(self, given: Fact) -> None:
        model = self.workspace.model
        term = model.fact_term(given)
        names = {constraint.name for constraint in model.active if constraint.term is term}
        self.workspace.document.apply(model.removed(names), "unpin" if given.holds else "unblock")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(self.drawing, Plot) or self.workspace.tool not in ("", PAINT):
            super().mousePressEvent(event)
        elif not self.starts_pan(event) and (key := self.cell_at(event.position())):
            self.workspace.cursor, self._stroke = key, [key]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._stroke and self.hover and self.hover != self._stroke[-1]:
            self._stroke += squares_between(self._stroke[-1], self.hover)
            if self.workspace.tool == PAINT:
                self.invalidate()
            self.show_scene(self._shown)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if len(self._stroke) == 1:
            self.act(cell(self._stroke.pop()), event.button() == Qt.MouseButton.LeftButton)
        elif self._stroke:
            self._end_stroke()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Shift with an arrow key is the keyboard's drag."""
        before = self.workspace.cursor or cell((0, 0))
        super().keyPressEvent(event)
        after, is_dragging = self.workspace.cursor, event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if is_dragging and after and after != before and self.workspace.tool == PAINT and self.drawing.rect_of(before):
            self._stroke = [before, after]
            self._end_stroke()

    def _end_stroke(self) -> None:
        stroke, swept = self._stroke, self._swept()
        self._stroke = []
        self.invalidate()
        self.show_scene(self._shown)
        if self.workspace.tool != PAINT:
            self.workspace.click(swept)
            return
        regions = self._repainted(stroke)
        if len({regions[row][column] for row, column in stroke}) > 1:
            self.workspace.said.emit("Each region keeps at least one square. To start afresh, use “Edit regions”.")
        self.workspace.document.apply(
            replace(queens_model(self.workspace.model).puzzle, regions=regions), "paint region"
        )

    def _rubs_out(self) -> bool:
        return self._shown.own.get(cell(self._stroke[0])) is False

    def _swept(self) -> list[Fact]:
        """A stroke blocks the free squares on its way or, if it starts on a block, clears the blocks."""
        own, wanted = self._shown.own, False if self._rubs_out() else None
        keys = dict.fromkeys(map(cell, self._stroke))
        return [Fact(key, False) for key in keys if own.get(key) is wanted and self._given(key) is None]

    def _region_at(self, square: Square) -> str:
        return self._model.puzzle.regions[square[0]][square[1]]

    def _repainted(self, stroke: list[Square]) -> tuple[str, ...]:
        """The regions once the stroke has extended the one that it starts in."""
        regions, name = self._model.puzzle.regions, self._region_at(stroke[0])
        for row, column in stroke:
            if "".join(regions).count(regions[row][column]) > 1:
                regions = painted(regions, [(row, column)], name)
        return regions

    # Words

    def _state_of(self, key: Queen) -> str:
        scene, stated = self.scene, self._given(key)
        if stated is None and not scene.playing:
            stated = scene.own.get(key)
        if stated is not None:
            return "pinned queen" if stated else "blocked"
        if scene.solution and scene.solution[key.column] == key.row:
            return "queen"
        holds = scene.own.get(key, scene.known.get(key, scene.ghosts.get(key)))
        return {None: "open", True: "queen", False: "ruled out"}[holds]

    def describe(self, key: Queen) -> str:
        region = f", region {self._region_at(key)}" if self._model.puzzle.regions else ""
        heat = f" {self.overlay.heat.words(key)}" if self.overlay.heat else ""
        return f"{capital(self._model.wording.cell(key))}{region}: {self._state_of(key)}.{heat}"

    def tooltip(self, key: Queen) -> str:
        return "\n".join(filter(None, (self.describe(key), super().tooltip(key))))
