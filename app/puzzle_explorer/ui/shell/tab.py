"""One tab: constraints on the left, the board in the middle, the pages or the Play panel on the right."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QSizePolicy, QSplitter, QStackedLayout, QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.edits import problem_of
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Cell
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.clues import ClueList
from puzzle_explorer.ui.panels.diagnosis.bar import DiagnosisBar
from puzzle_explorer.ui.panels.diagnosis.verdict import VerdictPill
from puzzle_explorer.ui.panels.legend import Legend
from puzzle_explorer.ui.panels.pages.pager import Pager
from puzzle_explorer.ui.panels.play.panel import PlayPanel
from puzzle_explorer.ui.panels.present.lesson import Lesson
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.view import Side, View
from puzzle_explorer.ui.tab.workspace import WHY, Host, Workspace
from puzzle_explorer.ui.widgets.stock import (
    STRETCH,
    ElidedLabel,
    Part,
    action,
    action_button,
    column,
    frame,
    holder,
    label,
    row,
    scaled,
    tip,
)

SECONDS_BETWEEN_RESULTS = 0.04
SECONDS_FOR_THE_BOARD = 0.08
"""After an edit, other work waits at most this long for the board's result to be found and painted."""
SECONDS_BEFORE_WORKING = 0.008
"""A result that comes this soon is painted with the edit, and "Working…" never flickers."""
MOST_ROWS_UNDER_THE_BOARD = 4
CHARACTERS_IN_A_SIDE = 47


class Tab(QWidget):
    def __init__(self, view_type: type[View], model: AnyModel, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace = workspace = Workspace(model, host, self)
        self._pointed: Constraint | None = None
        self._analysed: object = None
        self._game_left: int | None = None
        """Which opening of the document was in Play when Present began."""
        self._soon = QTimer(self, singleShot=True)
        self._next_refresh = 0.0
        self.awaits_board = False
        """Whether the board is yet to show the result of the last edit."""
        self._soon.timeout.connect(self.refresh)
        # The tab hears of a change before its view and its pages do, so that they see a fresh analysis.
        workspace.document.changed.connect(self._follow)
        workspace.document.opened.connect(self._open)
        self.view = view = view_type(workspace, self)
        self.pager = Pager(workspace, view, self)
        self.steps, self.transport = self.pager.steps, self.pager.transport
        self.play_panel = PlayPanel(workspace, view, self)
        self.play_panel.hide()
        self.side: Side = self.pager
        self.lesson: Lesson | None = None
        """Made when Present is first entered."""
        self.clues = ClueList(workspace, view, self)
        self.diagnosis = DiagnosisBar(workspace, view, self.steps, self)
        self.verdict = VerdictPill(workspace, self.play_panel.hints.jobs, self)
        self.why = action(self, "Ask “Wh&y?” with a click", self._toggle_why, "Ctrl+?", checkable=True)
        self._lay_out()
        self._connect()
        self.set_hidden(True)

    def _connect(self) -> None:
        workspace, document = self.workspace, self.workspace.document
        for signal in (
            self.pager.changed,
            self.play_panel.changed,
            workspace.rules_toggled,
            workspace.tool_changed,
            workspace.chalked,
            workspace.host.preferences.changed,
        ):
            signal.connect(self._refresh_soon)
        workspace.analysis.found.connect(self._refresh_in_time)
        workspace.pointed.connect(self._point_at)
        workspace.asked.connect(self._ask)
        document.changed.connect(self._show_edit)
        for signal in (document.opened, document.filed):
            signal.connect(self.refresh)
        for jobs in (workspace.analysis.jobs, self.play_panel.hints.jobs):
            jobs.refused.connect(workspace.said)

    @property
    def page(self) -> Page:
        return self.pager.page

    # Layout

    def _lay_out(self) -> None:
        """From the outside in, since Qt styles a widget and all that it holds again each time that it is moved."""
        self._usual = QWidget(self)
        self._faces = QStackedLayout(self)
        self._faces.addWidget(self._usual)
        self.title = ElidedLabel(self._usual)
        self.title.setFont(scaled(self.font(), 1.35, bold=True))
        self.splitter = QSplitter(self._usual, childrenCollapsible=False, handleWidth=8)
        header = row(self.title, self.diagnosis, self.play_panel.clock, self.verdict, spacing=12, grow=self.diagnosis)
        header.setContentsMargins(4, 0, 0, 0)
        self._usual.setLayout(column(header, self.splitter, self.transport, margin=8, grow=self.splitter))
        self._fill_splitter()
        self.workspace.keep_to_explore(self.transport, *self.view.explore_tools)

    def _fill_splitter(self) -> None:
        view = self.view
        self._clues_heading = label(self, view.clues_heading, bold=True)
        heading = row(self._clues_heading, STRETCH, *view.beside_heading)
        constraints = column(*view.above_clues, heading, self.clues, *view.below_clues, grow=self.clues)
        self.legend = Legend(self)
        self._middle = column(self._tool_row(), view.board, *view.below_board, self.legend, grow=view.board)
        self._right = column(self.pager, self.play_panel)
        side = self.fontMetrics().averageCharWidth() * CHARACTERS_IN_A_SIDE
        if view.board_shows_constraints:
            self._middle.insertWidget(2, holder(self, constraints))
            cards: list[tuple[Part, int]] = [(self._middle, 1000), (self._right, side)]
        else:
            cards = [(constraints, side), (self._middle, 600), (self._right, side)]
        for index, (part, _) in enumerate(cards):
            frame(self.splitter).setLayout(column(part, margin=8))
            self.splitter.setStretchFactor(index, int(part is self._middle))
        self.splitter.setSizes([width for _, width in cards])

    def _tool_row(self) -> Part:
        self.caption = label(self, ink="muted", bold=True)
        self._play_tools = self.play_panel.tools(self)
        tools = (*self.view.above_board, *self.view.explore_tools, action_button(self, self.why), self._play_tools)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return row(*tools, STRETCH, self.caption)

    # Modes

    def _show_mode(self) -> None:
        """Give the tab the parts of Play or of Explore. Neither starts at the answer."""
        workspace, playing = self.workspace, self.workspace.playing
        self.side = self.play_panel if playing else self.pager
        workspace.holds_pencil = False
        workspace.show_mode()
        # Both sides at once would make the window grow, so the one that goes is hidden first.
        self.pager.hide()
        for part in (self.play_panel, self.play_panel.clock, self._play_tools):
            part.setVisible(playing)
        self.pager.setHidden(playing)
        self.why.setIconText("Hint here" if playing else "Why?")
        self.why.setToolTip(f"Then click a place on the board, {'for a hint about it' if playing else 'to see why'}")
        workspace.pick_tool("")

    def present(self, presenting: bool, puzzles: Sequence[QAction] = ()) -> None:
        """`puzzles` are the actions that bring up another puzzle."""
        document = self.workspace.document
        if presenting:
            self._game_left = document.opening if self.workspace.playing else None
        elif self._game_left == document.opening:
            # Or the lesson would end on Explore, with the answer to a game that is under way.
            document.set_playing(True)
        self.workspace.presenting = presenting
        self.workspace.wipe_chalk()
        self.workspace.pick_tool("")
        self.pager.present(presenting)
        if presenting:
            hints = self.play_panel.hints
            self.lesson = self.lesson or Lesson(self.workspace, self.view, self.pager, hints, puzzles, self)
            self._faces.addWidget(self.lesson)
            self.lesson.borrow()
            self._faces.setCurrentWidget(self.lesson)
        else:
            self._middle.insertWidget(1, self.view.board, 1)
            self._right.insertWidget(0, self.pager)
            self.pager.setVisible(self.side is self.pager)
            for borrowed in (self.view.board, self.pager):
                borrowed.setFont(QFont(self.font()))
            self._faces.setCurrentWidget(self._usual)
        self.setFocusProxy(self.lesson if self.lesson and presenting else self.view.board)
        self.refresh()

    def set_hidden(self, hidden: bool) -> None:
        # Qt does not bring a hidden tab's least size up to date, so it must not count toward the window's.
        policy = QSizePolicy.Policy.Ignored if hidden else QSizePolicy.Policy.Preferred
        self.setSizePolicy(policy, policy)
        self.workspace.analysis.set_hidden(hidden)
        self.transport.pause()

    # Following the document

    def _open(self) -> None:
        self.workspace.cursor, self._analysed = None, None
        self.play_panel.hints.stop_following()
        self.pager.bring_forward(self.steps.title)
        self._show_mode()
        self._analyse()
        self.workspace.tool_changed.emit()

    def _follow(self) -> None:
        if self.workspace.playing != (self.side is self.play_panel):
            self._switch_mode()
            return
        if self.side is self.pager:
            self.pager.hold()
        self._analyse()

    def _switch_mode(self) -> None:
        self.play_panel.hints.stop_following()
        self.pager.bring_forward(self.steps.title)
        self._show_mode()
        self._analyse()
        self.steps.rewind()

    def _analyse(self) -> None:
        workspace, explores = self.workspace, self.side is self.pager
        self._pointed = None
        if not explores:
            self.play_panel.hints.follow()
        subject = (problem_of(workspace.document.puzzle), explores)
        if subject != self._analysed:
            self._analysed, self.awaits_board = subject, explores
            workspace.wipe_chalk()
            workspace.host.worker.hold_back(SECONDS_FOR_THE_BOARD if explores else 0)
            workspace.analysis.start(workspace.model)

    def _show_edit(self) -> None:
        analysis, deadline = self.workspace.analysis, monotonic() + SECONDS_BEFORE_WORKING
        while self.awaits_board and self.isVisible() and not analysis.has_board and monotonic() < deadline:
            analysis.jobs.deliver(deadline - monotonic())
        self._show_scene()
        if self.pager.is_held:
            self._refresh_when_due()

    def _toggle_why(self) -> None:
        self.workspace.pick_tool("" if self.workspace.tool == WHY else WHY)

    def _ask(self, cell: Cell) -> None:
        self.side.ask_about(cell)

    def _point_at(self, constraint: Constraint | None) -> None:
        self._pointed = constraint
        self._refresh_soon()

    # Showing the scene

    def _refresh_soon(self) -> None:
        self._soon.start(0)

    def _refresh_in_time(self, topic: str) -> None:
        """Results come in quick succession, and painting each would hold up the one that the board waits for."""
        if self.awaits_board and self.workspace.analysis.has_board:
            self._next_refresh = 0
        elif self.awaits_board and topic == "verdict":
            self.verdict.show_verdict()
        self._refresh_when_due()

    def _refresh_when_due(self) -> None:
        self._soon.start(max(0, round(1000 * (self._next_refresh - monotonic()))))

    @property
    def is_up_to_date(self) -> bool:
        return not self._soon.isActive()

    def refresh(self) -> None:
        self.pager.release()
        self._show_scene()

    def _show_scene(self) -> None:
        self._soon.stop()
        self._next_refresh = monotonic() + (SECONDS_FOR_THE_BOARD if self.awaits_board else SECONDS_BETWEEN_RESULTS)
        workspace = self.workspace
        badges = {} if workspace.presenting else self.diagnosis.badges()
        workspace.scene = scene = self.side.scene(Scene(workspace.model, pointed=self._pointed, badges=badges))
        for part in (self.view, self.clues, self.legend):
            part.show_scene(scene)
        if self.lesson and workspace.presenting:
            self.lesson.show_slide(self.side, scene)
        self._show_header(scene)
        self.caption.setText(self.side.caption())
        self.why.setChecked(workspace.tool == WHY)
        self.transport.show_page(self.page, usable=self.side is self.pager)
        if self.view.board_shows_constraints:
            self._fit_clues_under_board()
        if self.awaits_board and workspace.analysis.has_board:
            self.awaits_board = False
            # A timer of 0 would go off before the painting.
            QTimer.singleShot(1, self, partial(workspace.host.worker.hold_back, 0))
        workspace.shown.emit()

    def _show_header(self, scene: Scene) -> None:
        document = self.workspace.document
        self.title.show_text(document.name)
        self.title.setToolTip(tip(f"{document.name}\n\n{document.puzzle.story}"[:3000].strip()))
        self.diagnosis.refresh()
        if self.side is self.pager:
            self.verdict.show_verdict()
        elif self.play_panel.is_solved:
            self.verdict.say("Solved!", "settled")
        else:
            self.verdict.say(self.view.progress(scene), "accent")

    def _fit_clues_under_board(self) -> None:
        listed = self.clues.listed
        self.clues.setVisible(bool(listed))
        self._clues_heading.setVisible(bool(listed) and listed[0] is not None)
        rows = min(len(listed), MOST_ROWS_UNDER_THE_BOARD)
        self.clues.rows.setFixedHeight(rows * (self.fontMetrics().height() + 10))
