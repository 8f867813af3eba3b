"""The grid's board: either drawing, with headings that stay in sight, and the picking that Relate needs."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.grid.layout import Pair
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.steps.reasoner import usual_view
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.drawing import GridDrawing
from puzzle_explorer.ui.grid.boards.houses import Houses
from puzzle_explorer.ui.grid.boards.round_table import RoundTable
from puzzle_explorer.ui.grid.boards.staircase import Staircase
from puzzle_explorer.ui.tab.stroked_board import StrokedBoard
from puzzle_explorer.ui.tab.workspace import Workspace

RELATE = "relate"
_LONG_NAME = 16


def grid_of(model: AnyModel) -> GridModel:
    assert isinstance(model, GridModel)
    return model


def drawing_of(model: AnyModel, room: QSizeF, font: QFont, view_name: str) -> GridDrawing:
    layout = grid_of(model).layout
    if (view_name or usual_view(layout)) != "houses":
        return Staircase(layout, room, font)
    return (RoundTable if layout.is_circle(layout.anchor) else Houses)(layout, room, font)


class GridBoard(StrokedBoard):
    picked = Signal(object)
    """The items that the Relate tool holds now: none, one or two."""
    lays_out_constraints = False

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._picks: tuple[int, ...] = ()
        self.picked_at = QPoint()
        self.setAccessibleName("Logic grid")
        workspace.tool_changed.connect(self.drop_picks)
        workspace.document.changed.connect(self.drop_picks)
        workspace.document.opened.connect(self.drop_picks)

    def lay_out(self, room: QSizeF, font: QFont) -> GridDrawing:
        return drawing_of(self.scene.model, room, font, self.workspace.view_name)

    @property
    def drawing(self) -> GridDrawing:
        drawing = super().drawing
        assert isinstance(drawing, GridDrawing)
        return drawing

    def takes_strokes(self) -> bool:
        """The houses have slots so thin that a click would slip into a stroke."""
        return super().takes_strokes() and isinstance(self.drawing, Staircase)

    def show_scene(self, scene: Scene) -> None:
        """Scroll to where a step or a hint points, but not after an edit, which would move what was just clicked."""
        if self.shows_already(scene):
            return
        before = self.scene
        super().show_scene(scene)
        if scene.model is before.model and (scene.fresh, scene.asked) != (before.fresh, before.asked):
            self._reveal(
                [*sorted(scene.asked), *(fact.cell for fact in sorted(scene.fresh, key=lambda f: (not f.holds, f)))]
            )

    def _reveal(self, cells: Iterable[Pair]) -> None:
        """Bring the first of the cells that the drawing has into sight, clear of the headings."""
        if centre := next((at for cell in cells if (at := self.centre_of(cell)) is not None), None):
            self.revealed.emit(centre - (self.drawing.corner * self.zoom).toPoint())
            self.revealed.emit(centre)

    def paintEvent(self, event: QPaintEvent) -> None:
        hidden = (-QPointF(self.pos()) - self._origin()) / self.zoom
        self.drawing.scrolled = QPointF(max(0, hidden.x()), max(0, hidden.y()))
        self.drawing.picked = set(self._picks)
        super().paintEvent(event)

    def least_size(self) -> QSizeF:
        """Type that was enlarged for a projector gives way before the board scrolls."""
        scroller, font = self.parentWidget(), QFont(self.font())
        font.setPixelSize(min(self.fontInfo().pixelSize(), self.window().fontInfo().pixelSize()))
        is_enlarged = font.pixelSize() < self.fontInfo().pixelSize()
        drawing = self.lay_out(QSizeF(self.size()), font) if is_enlarged else self.drawing
        return drawing.least_size(scroller.width() if scroller else 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Move:
            # Scrolling copies pixels, but the headings stay where they are.
            self.update()
        return super().event(event)

    def tooltip(self, cell: Pair) -> str:
        """Names that may be cut short on the board are given in full."""
        names = [grid_of(self.scene.model).layout.names[item] for item in cell]
        return super().tooltip(cell) or (" · ".join(names)[:400] if max(map(len, names)) > _LONG_NAME else "")

    def heading_at(self, position: QPointF) -> int | None:
        return self.drawing.heading_at((position - self._origin()) / self.zoom)

    def act(self, cell: Pair, places: bool) -> None:
        if self.workspace.tool == RELATE:
            self.picked_at = self.centre_of(cell) or QPoint()
            self._pick(self.drawing.items_of(cell))
        else:
            super().act(cell, places)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self.heading_at(event.position()) if self.workspace.tool == RELATE else None
        if item is None:
            super().mousePressEvent(event)
        elif not self.starts_pan(event):
            self.picked_at = event.position().toPoint()
            self._pick((item,))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._picks:
            self.drop_picks()
        else:
            super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up) and self.workspace.cursor:
            self._reveal([self.workspace.cursor])

    def _pick(self, items: tuple[int, ...]) -> None:
        """A second click on the item lets go of it."""
        self._picks = () if items == self._picks else (*self._picks[:1], *items)[-2:]
        self.update()
        self.picked.emit(self._picks)

    def drop_picks(self) -> None:
        if self._picks:
            self._pick(self._picks)
