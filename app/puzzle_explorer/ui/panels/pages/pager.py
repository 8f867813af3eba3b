"""The right-hand side in Explore: the pages, of which one is forward, and the transport bar that drives it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from puzzle_explorer.core.results import Cell
from puzzle_explorer.state import pens
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.panels.pages.solutions import SolutionsPage
from puzzle_explorer.ui.panels.pages.steps import StepsPage
from puzzle_explorer.ui.panels.transport import Transport
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import KEY, Workspace
from puzzle_explorer.ui.widgets.stock import Segments, action, column


class Pager(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace, view: View, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.steps = StepsPage(workspace, view, self)
        self.pages: list[Page] = [self.steps, *view.pages]
        if all(page.title != SolutionsPage.title for page in self.pages):
            self.pages.insert(1, SolutionsPage(workspace, self))
        self.page: Page = self.steps
        self.is_held = False
        self.transport = Transport(self.page, parent)
        """The tab places it."""
        self._titles = [page.title for page in self.pages if not page.only_in_present]
        self.turns = [
            action(self, f"Show the {title.lower()}", partial(self.bring_forward, title)) for title in self._titles
        ]
        workspace.keep_to_explore(*self.turns)
        self.segments = Segments(self, self._titles)
        self.segments.chosen.connect(lambda index: self.bring_forward(self._titles[index]))
        self._stack = QStackedWidget(self)
        for page in self.pages:
            self._stack.addWidget(page)
            page.changed.connect(self._follow_page)
        self.setLayout(column(self.segments, self._stack, grow=self._stack))
        workspace.page_wanted.connect(self.bring_forward)
        workspace.analysis.restarted.connect(self.transport.pause)
        workspace.analysis.started.connect(self._activate)

    def _follow_page(self) -> None:
        if self.sender() is self.page and not self.is_held:
            self.page.redraw()
        self.changed.emit()

    def hold(self) -> None:
        """The old steps stay until `release`, so that the list does not blink while the new ones are found."""
        self.is_held = self.page is self.steps and not self._workspace.presenting

    def release(self) -> None:
        if self.is_held:
            self.is_held = False
            self.page.redraw()

    def _activate(self) -> None:
        self.page.activate()

    def bring_forward(self, title: str) -> None:
        self.release()
        page = next(page for page in self.pages if page.title == title)
        if page is not self.page:
            self.page = page
            self._stack.setCurrentWidget(page)
            if title in self._titles:
                self.segments.show_index(self._titles.index(title))
            page.activate()
            page.redraw()
        self.changed.emit()

    def present(self, presenting: bool) -> None:
        self.segments.setVisible(not presenting)
        self.transport.set_has_keys(not presenting)
        for page in self.pages:
            page.present(presenting)
        if self.page.only_in_present:
            self.bring_forward(self.steps.title)

    # As the tab's `Side`

    def scene(self, base: Scene) -> Scene:
        model = base.model
        is_open = not self._workspace.presenting
        base = replace(base, shows_counts=is_open, judges_answers=is_open)
        if self._workspace.tool == KEY:
            keyed = base.knowing(other for fact in model.key_facts for other in (*model.routine(fact), fact))
            return replace(keyed, own=dict(model.key_facts))
        own = dict([*pens.TRY.written(model), *self._workspace.chalk])
        return self.page.scene(replace(base, own=own))

    def caption(self) -> str:
        return "The answer key" if self._workspace.tool == KEY else self.page.caption()

    def sentence(self) -> str:
        return self.page.sentence()

    def ask_about(self, cell: Cell) -> None:
        self.steps.ask_why(cell)

    def turn(self, by: int) -> None:
        self.transport.pause()
        can_go_on = self.page.can_step_forward() if by > 0 else self.page.position > 0
        if can_go_on:
            self.page.go_to(self.page.position + by)
        elif self.page is self.steps and self.steps.leave_detour.isEnabled():
            self.steps.leave_detour.trigger()
