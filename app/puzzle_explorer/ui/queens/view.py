"""The Queens tab: its board, its settings and its two pages."""

from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.reviewing.review import Review
from puzzle_explorer.queens.counting.counter import MOST_FREE_ROWS, MOST_ROWS_MAPPED
from puzzle_explorer.queens.model import LARGEST_EXPLAINED
from puzzle_explorer.queens.vocabulary import cell
from puzzle_explorer.state import pens
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.search.page import SearchPage
from puzzle_explorer.ui.queens.boards.board import PAINT, QueensBoard, chart_of
from puzzle_explorer.ui.queens.boards.chart import Overlay, queens_model, squares_where
from puzzle_explorer.ui.queens.boards.heat import Forecast, Heat
from puzzle_explorer.ui.queens.checker import PlacementChecker
from puzzle_explorer.ui.queens.counts import QueensCountsPage
from puzzle_explorer.ui.queens.gallery import GalleryPage
from puzzle_explorer.ui.queens.settings import Settings
from puzzle_explorer.ui.tab.board import BoardScroller, Drawing
from puzzle_explorer.ui.tab.clue_dialog import ClueDialog
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.view import ReviewBoard, View
from puzzle_explorer.ui.tab.workspace import Host, Workspace
from puzzle_explorer.ui.widgets.stock import ElidedLabel, action, button

EXAMPLE_RULES = (
    ("row(0) < row(1)", "The queen of column 0 is higher than the queen of column 1."),
    ("even(row(2))", "The queen of column 2 is in an even row."),
    ("queen(0, 1) or queen(1, 0)", "A queen stands on one of these two squares."),
    ("not any(queen(k, k) for k in span(0, n - 1))", "No queen stands on the falling long diagonal."),
)


class QueensView(View):
    kind = "queens"
    first_example = "queens-eight"
    clues_heading = "Constraints"
    board_share = 46
    play_preferences = (Preference.CLICK_CROSSES,)

    def __init__(self, workspace: Workspace, tab: QWidget) -> None:
        super().__init__(workspace, tab)
        workspace.analysis.always_count = True
        workspace.analysis.lists_solutions = False
        self._scene = workspace.scene
        self._heat: Heat | None = None
        self._forecast = Forecast()
        self.squares = QueensBoard(workspace, tab)
        self.board = BoardScroller(self.squares, tab)
        self.gallery, self.search = GalleryPage(workspace, tab), SearchPage(workspace, tab)
        self.checker, self.legend = PlacementChecker(workspace, tab), ElidedLabel(tab, "muted")
        self.settings = Settings(workspace, tab)
        self.pin = action(self, "Pin a queen", self._pin_a_queen)
        self.above_clues, self.below_clues, self.below_board = [self.settings], [self.checker], [self.legend]
        self.beside_heading = [button(tab, "Add a clue…", lambda: self.edit_clue(None))]
        self.pages = [self.gallery, QueensCountsPage(workspace, tab), self.search]
        self.when_open = [self.pin, self.search.watch]
        self.actions = [*self.settings.options, self.pin, self.checker.check]
        self.actions += [self.gallery.without_copies, self.gallery.copy, self.gallery.refute]
        self.actions += self.search.menu_actions
        self.checker.checked.connect(self._refresh)
        self.settings.toggled.connect(self._refresh)
        workspace.analysis.restarted.connect(self._restart)
        workspace.analysis.started.connect(self._start)
        workspace.analysis.found.connect(self._follow)
        self._refresh()

    def edit_clue(self, constraint: Constraint | None) -> None:
        if constraint is None or isinstance(constraint.name, int):
            dialog = ClueDialog(self.workspace, constraint, self.tab, EXAMPLE_RULES)
            dialog.field.line.setPlaceholderText(f"Such as {EXAMPLE_RULES[0][0]}. The reference has more.")
            dialog.open()

    def _pin_a_queen(self) -> None:
        """One that leaves a solution: the most central square on which the first two solutions differ."""
        verdict, size = self.workspace.analysis.verdict, queens_model(self.workspace.model).size
        if not verdict or len(verdict.solutions) < 2:
            return
        pairs = enumerate(zip(*verdict.solutions, strict=True))
        choices = [(rows[0], column) for column, rows in pairs if rows[0] != rows[1]]
        square = min(choices, key=lambda square: sum(abs(2 * place + 1 - size) for place in square))
        self.workspace.pick_tool("")
        self.workspace.click([Fact(cell(square))])

    def _restart(self) -> None:
        self._heat, self._forecast = None, Forecast()

    def _start(self) -> None:
        board = queens_model(self.workspace.model).problem.board
        if board.queens_to_place > MOST_FREE_ROWS:
            # Nothing this open can be counted, and listing solutions for a lower bound would delay the verdict.
            self.workspace.analysis.jobs.cancel("count")
        if board.size > LARGEST_EXPLAINED:
            self.workspace.page_wanted.emit(self.gallery.title)

    def _follow(self, topic: object) -> None:
        if topic == "count":
            self._heat = Heat.of(count := self.workspace.analysis.count)
            if count and count.progress:
                self._forecast.note(count.progress, monotonic())
        if topic in ("count", "verdict"):
            self._refresh()

    def show_scene(self, scene: Scene) -> None:
        if replace(scene, pointed=None) != replace(self._scene, pointed=None):
            self.checker.placement = None
        self._scene = scene
        self._refresh()

    def _refresh(self) -> None:
        scene, typed = self._scene, self.checker.placement
        if typed is not None:
            pins = scene.own if self.workspace.pen is pens.TRY else {}
            scene = Scene(scene.model, scene.playing, own=pins, solution=typed)
        is_wanted = self.settings.heat_map.isChecked() and scene.shows_counts
        heat = self._heat if is_wanted and typed is None and self._heat and self._heat.suits(scene) else None
        self.squares.show_scene(scene)
        self.squares.show_overlay(Overlay(heat, self.settings.attack_lines.isChecked() and not self.workspace.tool))
        self.legend.show_text(self._legend(heat, is_wanted))
        self.pin.setEnabled(self.workspace.analysis.status == "multiple")

    def _legend(self, heat: Heat | None, is_wanted: bool) -> str:
        model = queens_model(self._scene.model)
        if model.why_no_steps():
            return f"A dot is a queen. Past size {LARGEST_EXPLAINED} there are no steps, hints or heat map."
        words = heat.legend if heat and heat.total > 1 else ""
        if is_wanted and not self._heat and model.problem.board.queens_to_place > MOST_ROWS_MAPPED:
            words = f"A heat map comes once {MOST_ROWS_MAPPED} or fewer queens are left to place."
        return f"{words} {self._forecast.words}" if self.workspace.analysis.jobs.is_busy("count") else words

    def advice(self) -> str:
        if self.workspace.tool == PAINT:
            return "Drag out of a region to extend it. From the keyboard, hold Shift and press an arrow key."
        if self.squares.click_crosses:
            return "Click a square to cross it out, again to place a queen, and again to clear it. Drag to cross a run."
        if self.workspace.pen is not pens.TRY:
            return "Click a square to place a queen. Right-click or drag to cross squares out."
        return "Click a square to pin a queen. Right-click or drag to block squares. The same again takes it back."

    def progress(self, scene: Scene) -> str:
        placed = squares_where(scene.own, True) | queens_model(scene.model).given_board.pins
        return f"{len(placed):,} of {queens_model(scene.model).size:,} queens"

    @classmethod
    def new_puzzle(cls, host: Host) -> None:
        from puzzle_explorer.ui.queens.dialogs import NewDialog

        NewDialog(host).open()

    @classmethod
    def review_board(cls, parent: QWidget, review: Review) -> ReviewBoard | None:
        from puzzle_explorer.ui.queens.review_board import RegionsReview

        return RegionsReview(parent) if review.reading.board else None

    @classmethod
    def drawing(cls, model: AnyModel, room: QSizeF, font: QFont, view_name: str = "") -> Drawing:
        return chart_of(model, room, font)
