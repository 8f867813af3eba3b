"""The queens board on screen: clicks, strokes that block or paint many squares, and what a square says."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QSizeF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital
from puzzle_explorer.queens.board import Line, Square
from puzzle_explorer.queens.model import LARGEST_EXPLAINED, QueensModel
from puzzle_explorer.queens.regions import painted
from puzzle_explorer.queens.vocabulary import Queen, cell
from puzzle_explorer.queens.wording.naming import Naming
from puzzle_explorer.state import pens
from puzzle_explorer.state.stroke import Stroke, next_in_cycle
from puzzle_explorer.ui.queens.boards.chart import Chart, Overlay, queens_model
from puzzle_explorer.ui.queens.boards.plot import Plot
from puzzle_explorer.ui.queens.boards.squares import Squares
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.stroked_board import StrokedBoard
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


class QueensBoard(StrokedBoard):
    """With the paint tool, a stroke extends the region that it starts in."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.overlay = Overlay()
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
        if self.stroke and self.workspace.tool == PAINT:
            chart.board = replace(chart.board, regions=self._repainted(self.stroke.cells))
        return chart

    def show_overlay(self, overlay: Overlay) -> None:
        self.overlay = overlay
        if isinstance(self.drawing, Chart):
            self.drawing.overlay = overlay
        self.update()

    # Clicks and strokes

    def cell_at(self, position: QPointF) -> Queen | None:
        """On a plot a pixel covers many squares, so a pin or block near the pointer is taken to be meant."""
        if isinstance(self.drawing, Plot):
            for key in self.scene.own:
                if (middle := self.centre_of(key)) and QLineF(QPointF(middle), position).length() < SNAP_PIXELS:
                    return cell(key)
        return super().cell_at(position)

    @property
    def click_crosses(self) -> bool:
        """Whether one click crosses and a second crowns, as in the daily game."""
        is_marking = self.workspace.pen in (pens.INK, pens.PENCIL) and not self.workspace.tool
        is_wanted = self.workspace.host.preferences.is_on(Preference.CLICK_CROSSES)
        return is_marking and is_wanted and bool(self._model.puzzle.regions)

    def act(self, key: Queen, places: bool) -> None:
        workspace, fact = self.workspace, Fact(key, places)
        given = self._given(key)
        if workspace.tool == PAINT:
            workspace.said.emit("Drag from here, or hold Shift and press an arrow key, to extend the region.")
        elif given is None or workspace.tool:
            workspace.click([next_in_cycle(key, workspace.written()) if places and self.click_crosses else fact])
        elif workspace.pen is not pens.TRY:
            workspace.said.emit(f"That {'queen' if given else 'blocked square'} is part of the puzzle.")
        elif given != places:
            workspace.click([fact])
        else:
            self._take_back(fact)

    def _take_back(self, given: Fact) -> None:
        model = self.workspace.model
        term = model.fact_term(given)
        names = {constraint.name for constraint in model.active if constraint.term is term}
        self.workspace.document.apply(model.removed(names), "unpin" if given.holds else "unblock")

    def takes_strokes(self) -> bool:
        return not isinstance(self.drawing, Plot) and self.workspace.tool in ("", PAINT)

    def stroke_grew(self) -> None:
        if self.workspace.tool == PAINT:
            self.invalidate()
        self.update()

    def drag_by_key(self, start: Queen, end: Queen) -> None:
        if self.workspace.tool == PAINT:
            self._paint_region([start, end])
        else:
            super().drag_by_key(start, end)

    def end_stroke(self, stroke: Stroke) -> None:
        if self.workspace.tool == PAINT:
            self._paint_region(stroke.cells)
        else:
            super().end_stroke(stroke)

    def _paint_region(self, stroke: Sequence[Square]) -> None:
        self.invalidate()
        regions = self._repainted(stroke)
        if len({regions[row][column] for row, column in stroke}) > 1:
            self.workspace.said.emit("Each region keeps at least one square. To start afresh, use “Edit regions”.")
        self.workspace.document.apply(
            replace(queens_model(self.workspace.model).puzzle, regions=regions), "paint region"
        )

    def _region_at(self, square: Square) -> str:
        return self._model.puzzle.regions[square[0]][square[1]]

    def _repainted(self, stroke: Sequence[Square]) -> tuple[str, ...]:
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
        name = Naming(self._model.bare_board)
        region = f", in {name.line(Line('region', self._region_at(key)))}" if self._model.puzzle.regions else ""
        heat = f" {self.overlay.heat.words(key)}" if self.overlay.heat else ""
        return f"{capital(self._model.wording.cell(key))}{region}: {self._state_of(key)}.{heat}"

    def tooltip(self, key: Queen) -> str:
        return "\n".join(filter(None, (self.describe(key), super().tooltip(key))))
