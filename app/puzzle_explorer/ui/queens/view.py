"""The Queens tab: its board, its settings and its two pages."""

from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QGridLayout, QWidget

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.counting import MOST_FREE_ROWS, MOST_ROWS_MAPPED
from puzzle_explorer.queens.edits import with_board
from puzzle_explorer.queens.model import LARGEST_EXPLAINED
from puzzle_explorer.queens.vocabulary import cell
from puzzle_explorer.ui.board import BoardScroller, Drawing
from puzzle_explorer.ui.desk import Desk, Host
from puzzle_explorer.ui.queens.board import PAINT, QueensBoard, chart_of, queens_model
from puzzle_explorer.ui.queens.boxes import RULE_NAMES, check_box, size_box
from puzzle_explorer.ui.queens.chart import Overlay, squares_where
from puzzle_explorer.ui.queens.checker import Checker
from puzzle_explorer.ui.queens.gallery import GalleryPage
from puzzle_explorer.ui.queens.heat import Forecast, Heat, legend
from puzzle_explorer.ui.queens.search_page import SearchPage
from puzzle_explorer.ui.scene import Scene
from puzzle_explorer.ui.view import View
from puzzle_explorer.ui.widgets import ElidedLabel, Segments, action, action_button, button, column, label, row

PLOT_NOTICE = f"A dot is a queen. Past size {LARGEST_EXPLAINED} there are no steps, hints or heat map."


class QueensView(View):
    kind = "queens"
    title = "Queens"
    first_example = "queens-eight"
    clues_heading = "Constraints"

    def __init__(self, desk: Desk, tab: QWidget) -> None:
        super().__init__(desk, tab)
        desk.analysis.always_count = True
        desk.analysis.lists_solutions = False
        self._scene = desk.scene
        self._heat: Heat | None = None
        self._forecast = Forecast()
        self.squares = QueensBoard(desk, tab)
        self.board = BoardScroller(self.squares, tab)
        self.gallery, self.search = GalleryPage(desk, tab), SearchPage(desk, tab)
        self.checker, self.legend = Checker(desk, tab), ElidedLabel(tab, "muted")
        self.heat_map = action(self, "Heat map", self._refresh, checkable=True)
        self.attack_lines = action(self, "Attack lines under the pointer", self._refresh, checkable=True)
        self.paint = action(self, "Paint regions", self._pick_brush, checkable=True)
        self.edit_regions = action(self, "Edit regions…", self._edit_regions)
        self.classic_rules = action(self, "Classic rules", self._drop_regions)
        self.pin = action(self, "Pin a queen", self._pin_a_queen)
        self.watch = action(self, "Watch the search", lambda: desk.page_wanted.emit(self.search.title))
        for option in self.heat_map, self.attack_lines:
            option.setChecked(True)
        self.paint.setToolTip("Drag out of a region to extend it")
        self.edit_regions.setToolTip("Paint the regions afresh, paste rows of letters, or change the size")
        self.above_clues, self.below_clues, self.below_board = [self._settings()], [self.checker], [self.legend]
        self.beside_heading = [button(tab, "Add a clue…", lambda: self.edit_clue(None))]
        self.pages = [self.gallery, self.search]
        self.when_open = [self.pin, self.watch]
        self.actions = [self.heat_map, self.attack_lines, self.edit_regions, self.paint, self.classic_rules, self.pin]
        self.actions += [self.checker.check, self.gallery.without_copies, self.gallery.copy, self.gallery.refute]
        self.actions += [self.watch, *self.search.jumps]
        self.checker.checked.connect(self._refresh)
        desk.tool_changed.connect(self._refresh)
        desk.analysis.restarted.connect(self._restart)
        desk.analysis.found.connect(self._follow)
        self._refresh()

    def _settings(self) -> QWidget:
        panel = QWidget(self.tab)
        self.size_box, self.rules = size_box(panel), Segments(panel, RULE_NAMES)
        self.size_box.valueChanged.connect(self._resize)
        self.rules.chosen.connect(self._switch_rules)
        self._region_tools = QWidget(panel)
        tools = (action_button(self._region_tools, each, wide=True) for each in (self.paint, self.edit_regions))
        self._region_tools.setLayout(row(*tools))
        self._heat_box = check_box(panel, self.heat_map)
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, (name, field) in enumerate((("Size", self.size_box), ("Rules", self.rules))):
            grid.addWidget(label(panel, name), line, 0)
            grid.addWidget(field, line, 1)
        heading = label(panel, "Board", bold=True)
        panel.setLayout(column(heading, grid, self._region_tools, self._heat_box, check_box(panel, self.attack_lines)))
        return panel

    # What the user does

    def _resize(self, size: int) -> None:
        if size != (model := queens_model(self.desk.model)).size:
            self.desk.document.apply(with_board(model, size), "change size")
            self._show_settings()

    def _switch_rules(self, index: int) -> None:
        (self.edit_regions if index else self.classic_rules).trigger()
        self._show_settings()

    def _edit_regions(self) -> None:
        from puzzle_explorer.ui.queens.dialogs import RegionsDialog

        RegionsDialog(self.desk, self.tab).open()

    def _drop_regions(self) -> None:
        model = queens_model(self.desk.model)
        self.desk.document.apply(with_board(model, model.size), "drop regions")

    def _pick_brush(self) -> None:
        self.desk.pick_tool(PAINT if self.paint.isChecked() else "")

    def _pin_a_queen(self) -> None:
        """One that leaves a solution: the most central open square of a solution that is known."""
        verdict, size = self.desk.analysis.verdict, queens_model(self.desk.model).size
        if not verdict or len(verdict.solutions) < 2:
            return
        pairs = enumerate(zip(*verdict.solutions, strict=True))
        choices = [(rows[0], column) for column, rows in pairs if rows[0] != rows[1]]
        square = min(choices, key=lambda square: sum(abs(2 * place + 1 - size) for place in square))
        self.desk.pick_tool("")
        self.desk.click([Fact(cell(square))])

    # What is shown

    def _restart(self) -> None:
        self._heat, self._forecast = None, Forecast()
        board = queens_model(self.desk.model).problem.board
        if board.size - len(board.pins) > MOST_FREE_ROWS:
            # Nothing this open can be counted, and listing solutions for a lower bound would delay the verdict.
            self.desk.analysis.jobs.cancel("count")
        if board.size > LARGEST_EXPLAINED and not self.desk.playing:
            self.desk.page_wanted.emit(self.gallery.title)
        self._show_settings()

    def _follow(self, topic: object) -> None:
        if topic == "count":
            self._heat = Heat.of(count := self.desk.analysis.count)
            if count and count.progress:
                self._forecast.note(count.progress, monotonic())
        if topic in ("count", "verdict"):
            self._refresh()

    def show_scene(self, scene: Scene) -> None:
        if replace(scene, pointed=None) != replace(self._scene, pointed=None):
            self.checker.placement = None
        self._scene = scene
        self._refresh()

    def _show_settings(self) -> None:
        puzzle, explores = queens_model(self.desk.model).puzzle, not self.desk.playing
        if not self.size_box.hasFocus() or self.size_box.value() != puzzle.size:
            self.size_box.setValue(puzzle.size)
        self.size_box.setEnabled(not puzzle.regions)
        self.size_box.setToolTip("With regions, change the size under “Edit regions”" * bool(puzzle.regions))
        self.rules.show_index(bool(puzzle.regions))
        self._region_tools.setVisible(bool(puzzle.regions))
        self._heat_box.setVisible(explores)
        for each in self.paint, self.classic_rules:
            each.setEnabled(bool(puzzle.regions))
        for each in self.heat_map, self.watch:
            each.setEnabled(explores)
        if self.desk.tool == PAINT and not puzzle.regions:
            self.desk.pick_tool("")

    def _refresh(self) -> None:
        scene, typed = self._scene, self.checker.placement
        if typed is not None:
            scene = Scene(scene.model, scene.playing, own={} if scene.playing else scene.own, solution=typed)
        # The heat map would blur a step, and would give a lone solution away at the start of its walkthrough.
        is_telling = scene.fresh or scene.rests_on or scene.ghosts or scene.conflict or typed is not None
        is_wanted = self.heat_map.isChecked() and not scene.playing
        heat = self._heat if is_wanted and not is_telling else None
        if heat and heat.total == 1 and not scene.solution and len(squares_where(scene.known, True)) < len(heat.table):
            heat = None
        self.squares.show_scene(scene)
        self.squares.show_overlay(Overlay(heat, self.attack_lines.isChecked() and not self.desk.tool))
        words = f"{legend(heat)} {self._forecast.words * self.desk.analysis.jobs.is_busy('count')}"
        board = queens_model(scene.model).problem.board
        if is_wanted and not self._heat and board.size - len(board.pins) > MOST_ROWS_MAPPED:
            words = f"A heat map comes once {MOST_ROWS_MAPPED} or fewer queens are left to place. {words.strip()}"
        self.legend.show_text(PLOT_NOTICE if scene.model.why_no_steps() else words)
        self.paint.setChecked(self.desk.tool == PAINT)
        self.pin.setEnabled(self.desk.analysis.status == "multiple")

    def advice(self) -> str:
        if self.desk.tool == PAINT:
            return "Drag out of a region to extend it. From the keyboard, hold Shift and press an arrow key."
        if self.desk.playing:
            return "Click a square to place a queen. Right-click or drag to cross squares out."
        return "Click a square to pin a queen. Right-click or drag to block squares. The same again takes it back."

    def progress(self, scene: Scene) -> str:
        placed = squares_where(scene.own, True) | squares_where(scene.model.givens(), True)
        return f"{len(placed):,} of {queens_model(scene.model).size:,} queens"

    @classmethod
    def new_puzzle(cls, host: Host) -> None:
        from puzzle_explorer.ui.queens.dialogs import NewDialog

        NewDialog(host).open()

    @classmethod
    def drawing(cls, model: AnyModel, room: QSizeF, font: QFont, view_name: str = "") -> Drawing:
        return chart_of(model, room, font)
