"""One tab: constraints on the left, the board in the middle, steps and solutions on the right, the transport below."""

from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.edits import problem_of, tries
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Cell
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.clues import ClueList
from puzzle_explorer.ui.panels.diagnosis.bar import DiagnosisBar
from puzzle_explorer.ui.panels.diagnosis.verdict import VerdictPill
from puzzle_explorer.ui.panels.legend import Legend
from puzzle_explorer.ui.panels.pages.solutions import SolutionsPage
from puzzle_explorer.ui.panels.pages.steps import StepsPage
from puzzle_explorer.ui.panels.play.panel import PlayPanel
from puzzle_explorer.ui.panels.transport import Transport
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import KEY, WHY, Host, Workspace
from puzzle_explorer.ui.widgets.stock import (
    STRETCH,
    ElidedLabel,
    Part,
    Segments,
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
PRESENTING_SCALE = 1.5
MOST_ROWS_UNDER_THE_BOARD = 4


class Tab(QWidget):
    def __init__(self, view_type: type[View], model: AnyModel, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace = workspace = Workspace(model, host, self)
        self.presenting = False
        self._pointed: Constraint | None = None
        self._analysed: object = None
        self._soon = QTimer(self, singleShot=True)
        self._next_refresh = 0.0
        self._awaits_board = False
        self._soon.timeout.connect(self.refresh)
        # The tab hears of a change before its view and its pages do, so that they see a fresh analysis.
        workspace.document.changed.connect(self._follow)
        workspace.document.opened.connect(self._open)
        self.view = view = view_type(workspace, self)
        self.steps = StepsPage(workspace, view, self)
        has_solutions = any(page.title == SolutionsPage.title for page in view.pages)
        self.pages: list[Page] = [self.steps, *([] if has_solutions else [SolutionsPage(workspace, self)]), *view.pages]
        self.page: Page = self.steps
        self.play_panel = PlayPanel(workspace, view.needs_clues, self)
        self.clues = ClueList(workspace, view, self)
        self.diagnosis = DiagnosisBar(workspace, view, self.steps, self)
        self.verdict = VerdictPill(workspace, self.play_panel.jobs, self)
        self.transport = Transport(self.page, self)
        self.why = action(self, "Ask “Wh&y?” with a click", self._toggle_why, "Ctrl+?", checkable=True)
        self.turns = [
            action(self, f"Show the {x.title.lower()}", partial(self.bring_forward, x.title)) for x in self.pages
        ]
        self._lay_out()
        for page in self.pages:
            page.changed.connect(self._refresh_soon)
        for signal in (self.play_panel.changed, workspace.rules_toggled, workspace.tool_changed):
            signal.connect(self._refresh_soon)
        workspace.analysis.found.connect(self._refresh_in_time)
        workspace.pointed.connect(self._point_at)
        workspace.asked.connect(self._ask)
        workspace.page_wanted.connect(self.bring_forward)
        for signal in (workspace.document.opened, workspace.document.changed, workspace.document.filed):
            signal.connect(self.refresh)
        for refused in (workspace.analysis.jobs.refused, self.play_panel.jobs.refused):
            refused.connect(workspace.said)

    def _lay_out(self) -> None:
        view = self.view
        self.title = ElidedLabel(self)
        self.title.setFont(scaled(self.font(), 1.35, bold=True))
        self.caption = label(self, ink="muted", bold=True)
        self.sentence = label(self, wrap=True, size=1.7)
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.sentence.setMinimumHeight(self.sentence.fontMetrics().lineSpacing() * 4)
        self.sentence.setContentsMargins(12, 4, 12, 0)
        self.sentence.hide()
        self.legend = Legend(self)
        self._tools = holder(self, row(*view.above_board, action_button(self, self.why), STRETCH))
        self._extras = holder(self, column(*view.below_board))
        self.splitter = QSplitter(self, childrenCollapsible=False, handleWidth=8)
        self._clues_heading = label(self, view.clues_heading, bold=True)
        heading = row(self._clues_heading, STRETCH, *view.beside_heading)
        clue_parts: list[Part] = [*view.above_clues, heading, self.clues, *view.below_clues]
        self._constraints = holder(self, column(*clue_parts, grow=self.clues))
        above = row(self._tools, self.caption, spacing=12, grow=self._tools)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if view.board_shows_constraints:
            self._sides = [self._constraints]
            middle = self._card(above, view.board, self._constraints, self._extras, self.legend, grow=view.board)
        else:
            self._sides = [self._card(self._constraints)]
            middle = self._card(above, view.board, self._extras, self.legend, grow=view.board)
        self.segments = Segments(self, [page.title for page in self.pages])
        self.segments.chosen.connect(lambda index: self.bring_forward(self.pages[index].title))
        self._stack = QStackedWidget(self)
        for each in (*self.pages, self.play_panel):
            self._stack.addWidget(each)
        self._sides.append(self._card(self.segments, self._stack, grow=self._stack))
        self.splitter.setStretchFactor(self.splitter.indexOf(middle), 1)
        side = self.fontMetrics().averageCharWidth() * 47
        self.splitter.setSizes([1000, side] if view.board_shows_constraints else [side, 600, side])
        header = row(self.title, self.diagnosis, self.verdict, spacing=12, grow=self.diagnosis)
        header.setContentsMargins(4, 0, 0, 0)
        self.setLayout(column(header, self.splitter, self.sentence, self.transport, margin=8, grow=self.splitter))

    def _card(self, *parts: Part, grow: Part = None) -> QWidget:
        card = frame(self.splitter)
        card.setLayout(column(*parts, margin=8, grow=grow))
        return card

    def _open(self) -> None:
        self.workspace.cursor, self.workspace.tool, self._analysed = None, "", None
        self.bring_forward(self.steps.title)
        self._analyse(is_new=True)
        self.workspace.tool_changed.emit()

    def _follow(self) -> None:
        switches_mode = self.workspace.playing != self.workspace.scene.playing
        self._analyse(is_new=False)
        if switches_mode:
            # Coming from Play, the board must not jump to the answer.
            self.bring_forward(self.steps.title)
            self.steps.rewind()
            self.workspace.pick_tool("")

    def _analyse(self, is_new: bool) -> None:
        workspace, self._pointed = self.workspace, None
        self.play_panel.follow(is_new)
        if (subject := (problem_of(workspace.document.puzzle), workspace.playing)) != self._analysed:
            self._analysed = subject
            self.transport.pause()
            self._awaits_board = not workspace.playing
            workspace.host.worker.hold_back(SECONDS_FOR_THE_BOARD * self._awaits_board)
            workspace.analysis.start(workspace.model)
            if not workspace.playing:
                self.page.activate()

    def bring_forward(self, title: str) -> None:
        page = next(page for page in self.pages if page.title == title)
        if page is not self.page:
            self.page = page
            self.segments.show_index(self.pages.index(page))
            if not self.workspace.playing:
                page.activate()
        self._refresh_soon()

    def set_hidden(self, hidden: bool) -> None:
        self.workspace.analysis.set_hidden(hidden)
        self.transport.pause()

    def present(self, presenting: bool) -> None:
        """Show only a large board and the step's sentence."""
        self.presenting = presenting
        for widget in (*self._sides, self._tools, self._extras, self.diagnosis, self.verdict):
            widget.setVisible(not presenting)
        self.sentence.setVisible(presenting)
        self.view.board.setFont(scaled(self.font(), PRESENTING_SCALE if presenting else 1))
        if presenting and self.page is self.steps and self.steps.position == self.steps.length() - 1:
            self.steps.rewind()
        self.refresh()

    def _toggle_why(self) -> None:
        self.workspace.pick_tool("" if self.workspace.tool == WHY else WHY)

    def _ask(self, cell: Cell) -> None:
        if self.workspace.playing:
            self.workspace.pick_tool("")
            self.play_panel.ask_about(cell)
        else:
            self.steps.ask_why(cell)

    def _point_at(self, constraint: Constraint | None) -> None:
        self._pointed = constraint
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        self._soon.start(0)

    def _refresh_in_time(self) -> None:
        """Results come in quick succession, and painting each would hold up the one that the board waits for."""
        if self._awaits_board and self.workspace.analysis.has_board:
            self._next_refresh = 0
        self._soon.start(max(0, round(1000 * (self._next_refresh - monotonic()))))

    @property
    def is_up_to_date(self) -> bool:
        return not self._soon.isActive()

    def _scene(self) -> Scene:
        workspace, model = self.workspace, self.workspace.model
        base = Scene(
            model, workspace.playing, pointed=self._pointed, badges={} if self.presenting else self.diagnosis.badges()
        )
        if workspace.playing:
            return self.play_panel.scene(base)
        if workspace.tool == KEY:
            keyed = base.knowing(other for fact in model.key_facts for other in (*model.routine(fact), fact))
            return replace(keyed, own=dict(model.key_facts))
        own = dict(fact for name, fact in tries(model).items() if model.named[name].enabled)
        return self.page.scene(replace(base, own=own))

    def refresh(self) -> None:
        self._soon.stop()
        self._next_refresh = monotonic() + (SECONDS_FOR_THE_BOARD if self._awaits_board else SECONDS_BETWEEN_RESULTS)
        workspace, playing = self.workspace, self.workspace.playing
        workspace.scene = scene = self._scene()
        for part in (self.view, self.clues, self.legend):
            part.show_scene(scene)
        self.diagnosis.refresh()
        self.title.show_text(workspace.document.name)
        self.title.setToolTip(tip(f"{workspace.document.name}\n\n{workspace.document.puzzle.story}"[:3000].strip()))
        self.caption.setText("" if playing else "The answer key" if workspace.tool == KEY else self.page.caption())
        self.why.setChecked(workspace.tool == WHY)
        self.why.setIconText("Hint here" if playing else "Why?")
        self.why.setToolTip(f"Then click a place on the board, {'for a hint about it' if playing else 'to see why'}")
        if self.presenting:
            self.sentence.setText(self.play_panel.words()[1] if playing else self.page.sentence())
        self.segments.setVisible(not playing)
        for turn in self.turns:
            turn.setEnabled(not playing)
        self._stack.setCurrentWidget(self.play_panel if playing else self.page)
        self.transport.show_page(self.page, usable=not playing)
        self.transport.setVisible(not playing and not self.presenting)
        if not playing:
            self.verdict.show_verdict()
        else:
            self.verdict.say(
                *(("Solved!", "settled") if self.play_panel.is_solved else (self.view.progress(scene), "accent"))
            )
        if self.view.board_shows_constraints:
            for widget in (self._clues_heading, self.clues):
                widget.setVisible(
                    bool(self.clues.listed) and (widget is self.clues or self.clues.listed[0] is not None)
                )
            rows = min(len(self.clues.listed), MOST_ROWS_UNDER_THE_BOARD)
            self.clues.rows.setFixedHeight(rows * (self.fontMetrics().height() + 10))
        if self._awaits_board and workspace.analysis.has_board:
            self._awaits_board = False
            # A timer of 0 would go off before the painting.
            QTimer.singleShot(1, self, partial(workspace.host.worker.hold_back, 0))
        workspace.shown.emit()
