"""The logic grid's part of its tab."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.grid.reasoner import usual_view
from puzzle_explorer.ui.board import BoardScroller, Drawing
from puzzle_explorer.ui.desk import Desk
from puzzle_explorer.ui.grid.board import GridBoard, drawing_of, grid_of
from puzzle_explorer.ui.scene import Scene
from puzzle_explorer.ui.view import View
from puzzle_explorer.ui.widgets import Segments

VIEW_NAMES = ("houses", "pairs")


class GridView(View):
    kind = "grid"
    title = "Logic grid"
    first_example = "grid-fish"

    def __init__(self, desk: Desk, tab: QWidget) -> None:
        super().__init__(desk, tab)
        self.grid = GridBoard(desk, tab)
        self.board = BoardScroller(self.grid, tab)
        self.switch = Segments(tab, ["Houses", "Pair grid"])
        self.switch.chosen.connect(self._choose_view)
        self.above_board = [self.switch]
        desk.document.opened.connect(self._opened)
        self._opened()

    def _opened(self) -> None:
        self._choose_view(VIEW_NAMES.index(usual_view(grid_of(self.desk.model).layout)))

    def _choose_view(self, index: int) -> None:
        self.desk.view_name = VIEW_NAMES[index]
        self.switch.show_index(index)
        self.grid.invalidate()

    def show_scene(self, scene: Scene) -> None:
        self.grid.show_scene(scene)

    def advice(self) -> str:
        return "Click an item to place it, right-click to rule it out, click again to take it back."

    @classmethod
    def drawing(cls, model: AnyModel, room: QSizeF, font: QFont, view_name: str = "") -> Drawing:
        return drawing_of(model, room, font, view_name)
