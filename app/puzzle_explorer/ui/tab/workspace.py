"""What the parts of one tab share: the document, the analysis, and the things that a click can mean."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.state import pens
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.analysis import Analysis
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.preferences import Preferences
from puzzle_explorer.ui.tab.worker import Worker

WHY = "why"
KEY = "key"


class Workspace(QObject):
    pointed = Signal(object)
    """The constraint under the pointer, or None."""
    asked = Signal(object)
    """The cell that the user asks "Why?" about or, in Play, wants a hint about."""
    tool_changed = Signal()
    """What a click does has changed: the tool, the pen, or the view of the board."""
    rules_toggled = Signal()
    chalked = Signal()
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
        self.holds_pencil = False
        self.presenting = False
        self.chalk: list[Fact] = []
        """What was clicked on this slide of Present. It is drawn, and neither edits the puzzle nor is judged."""
        self._only_in_explore: list[QAction | QWidget] = []
        self.reason: Callable[[Cell], str] = lambda cell: ""
        """Why a cell is settled or ruled out, for its tooltip; empty if it is not, and in Play."""

    @property
    def model(self) -> AnyModel:
        return self.document.model

    @property
    def playing(self) -> bool:
        return self.document.puzzle.play.active

    def keep_to_explore(self, *parts: QAction | QWidget) -> None:
        """In Play, have these actions disabled and these widgets hidden."""
        self._only_in_explore += parts

    def show_mode(self) -> None:
        for part in self._only_in_explore:
            if isinstance(part, QAction):
                part.setEnabled(not self.playing)
            else:
                part.setHidden(self.playing)

    @property
    def pen(self) -> pens.Pen | None:
        """What a click writes with. None stands for chalk."""
        if self.tool == KEY:
            return pens.ANSWER_KEY
        if self.playing:
            return pens.PENCIL if self.holds_pencil else pens.INK
        return None if self.presenting else pens.TRY

    def written(self) -> dict[Cell, bool]:
        """What has been written with the pen in hand, and so what a click can take back."""
        return dict(self.pen.written(self.model) if self.pen else self.chalk)

    def click(self, facts: Sequence[Fact]) -> None:
        """Write the facts with the pen in hand or, if they are all written, take them back."""
        if not facts:
            return
        self.cursor = facts[-1].cell
        if self.tool == WHY:
            self.asked.emit(self.cursor)
        elif self.pen:
            self.document.apply(self.pen.toggled(self.model, facts), self.pen.name)
        else:
            self.chalk = edits.toggled(self.model, self.chalk, facts)
            self.chalked.emit()

    def rewrite(self, old: Sequence[Fact], new: Sequence[Fact], name: str) -> None:
        """Put some facts in place of others, as one edit with that name."""
        is_edit = self.pen is not None
        if is_edit:
            self.document.history.beginMacro(name)
        self.click(old)
        self.click(new)
        if is_edit:
            self.document.history.endMacro()

    def wipe_chalk(self) -> None:
        if self.chalk:
            self.chalk = []
            self.chalked.emit()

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
    preferences: Preferences

    @property
    def widget(self) -> QWidget:
        """The parent for dialogs."""

    @property
    def workspace(self) -> Workspace:
        """The visible tab's."""

    def bring_forward(self, kind: str) -> Workspace:
        """Show that kind's tab."""

    def show_puzzle(self, puzzle: Puzzle, *, play: bool, is_new: bool = True) -> None:
        """Put a puzzle on its kind's tab, once the one there is safe in the Library. An example is not `is_new`.

        The dialog that calls this leaves itself open. It is closed once the puzzle is in place, and so it is still
        there, as it was, if the user backs out.
        """

    def offer_next_puzzle(self) -> None:
        """Bring up something to play after the visible puzzle."""

    def present(self, presenting: bool) -> None: ...

    def open_file(self, path: Path, *, play: bool | None = None) -> None: ...
