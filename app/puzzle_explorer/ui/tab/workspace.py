"""What the parts of one tab share: the document, the analysis, and the things that a click can mean."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.analysis import Analysis
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.worker import Worker

WHY = "why"
KEY = "key"


class Workspace(QObject):
    pointed = Signal(object)
    """The constraint under the pointer, or None."""
    asked = Signal(object)
    """The cell that the user asks "Why?" about or, in Play, wants a hint about."""
    tool_changed = Signal()
    rules_toggled = Signal()
    page_wanted = Signal(object)
    """The title of a right-hand page to bring forward."""
    said = Signal(object)
    """A passing remark for the status bar."""
    shown = Signal()
    """The tab has a new `scene`."""

    def __init__(self, model: AnyModel, host: "Host", parent: QObject) -> None:
        super().__init__(parent)
        self.host = host
        self.document = Document(model, self)
        self.analysis = Analysis(host.worker, model, self)
        self.scene = Scene(model)
        """What the board shows now."""
        self.tool = ""
        """What a click does: "" places or rules out, `WHY` asks, `KEY` fills in the answer key. Views add more."""
        self.view_name = ""
        """Which of its boards the view shows, for hints and pictures."""
        self.cursor: Cell | None = None
        """The cell that the user last clicked or moved to. A view that is not a `Board` keeps this current."""
        self.show_rules = False
        self.reason: Callable[[Cell], str] = lambda cell: ""
        """Why a cell is settled or ruled out, for its tooltip; empty if it is not, and in Play."""

    @property
    def model(self) -> AnyModel:
        return self.document.model

    @property
    def playing(self) -> bool:
        return self.document.puzzle.play.active

    def click(self, facts: Sequence[Fact]) -> None:
        """What a click on a board does: a try in Explore, a mark in Play, and the same again takes it back."""
        if not facts:
            return
        self.cursor = facts[-1].cell
        if self.tool == WHY:
            self.asked.emit(self.cursor)
        elif self.tool == KEY:
            self.document.apply(edits.with_key_toggled(self.model, facts), "answer key")
        elif self.playing:
            self.document.apply(edits.with_marks_toggled(self.model, facts), "mark")
        else:
            self.document.apply(edits.with_tries_toggled(self.model, facts), "try")

    def pick_tool(self, tool: str) -> None:
        if tool != self.tool:
            self.tool = tool
            self.tool_changed.emit()

    def point_at(self, constraint: Constraint | None) -> None:
        self.pointed.emit(constraint)


class Host(Protocol):
    """The window, as a dialog or a tab sees it."""

    worker: Worker
    settings: QSettings

    @property
    def widget(self) -> QWidget:
        """The parent for dialogs."""

    @property
    def workspace(self) -> Workspace:
        """The visible tab's."""

    def bring_forward(self, kind: str) -> Workspace:
        """Show that kind's tab."""

    def show_puzzle(self, puzzle: Puzzle, *, play: bool, is_new: bool = True) -> None:
        """Put a puzzle on its kind's tab, after asking about unsaved work there. An example is not `is_new`.

        The dialog that calls this leaves itself open. It is closed once the puzzle is in place, and so it is still
        there, as it was, if the user backs out.
        """

    def open_file(self, path: Path, *, play: bool | None = None) -> None: ...
