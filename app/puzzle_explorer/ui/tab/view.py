"""What a kind of puzzle adds to a tab. The tab itself, with its lists and its transport bar, is the same for all."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Protocol

from PySide6.QtCore import QObject, QSizeF, Signal
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.importing.reading import ClueReading, Meaning
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Cell, GeneratorRequest, Solution
from puzzle_explorer.core.reviewing.review import Review
from puzzle_explorer.files.reading import from_toml, read_text
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.language.prose import counted
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.board import Drawing
from puzzle_explorer.ui.tab.clue_dialog import ClueDialog
from puzzle_explorer.ui.tab.page import Page
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.workspace import Host, Workspace
from puzzle_explorer.ui.widgets.theme import data_path


class Side(Protocol):
    """What decides all that the board shows: the pages in Explore, and the Play panel in Play."""

    def scene(self, base: Scene) -> Scene: ...

    def caption(self) -> str: ...

    def sentence(self) -> str: ...

    def ask_about(self, cell: Cell) -> None: ...

    def turn(self, by: int) -> None:
        """Go on a slide, or back one. This never edits."""


class ReviewBoard(QWidget):
    """A kind's own part of the review, such as a picture beside the board that was seen in it."""

    corrected = Signal(object)
    """The review's `Corrections`, with one more."""

    def show_review(self, review: Review) -> None:
        raise NotImplementedError


class View(QObject):
    """A subclass builds its widgets in `__init__`, with `tab` as their parent."""

    kind: ClassVar[str]
    first_example: ClassVar[str]
    clues_heading: ClassVar[str] = "Clues"
    needs_clues: ClassVar[bool] = False
    """Whether a puzzle without any clue is yet to be entered."""
    board_shows_constraints: ClassVar[bool] = False
    """If so, the clue list has only clues and tries, and sits under the board while it has any."""
    board_share: ClassVar[int] = 62
    """The percentage of the screen's width that the board takes in Present."""
    play_preferences: ClassVar[tuple[Preference, ...]] = ()

    builds_clues: ClassVar[bool] = False
    """Whether it has a `build_clue`."""

    board: QWidget
    """The middle of the tab. A `BoardScroller` gets zoom from the menu."""

    def __init__(self, workspace: Workspace, tab: QWidget) -> None:
        super().__init__(tab)
        self.workspace, self.tab = workspace, tab
        self.above_clues: list[QWidget] = []
        self.beside_heading: list[QWidget] = []
        self.below_clues: list[QWidget] = []
        self.above_board: list[QWidget] = []
        """At the left of the row that ends in "Why?" and the caption."""
        self.below_board: list[QWidget] = []
        self.explore_tools: list[QWidget] = []
        """After `above_board`. In Play the pencil and the checkpoint take their place."""
        self.play_aids: list[QWidget] = []
        """In the Play panel, above the story."""
        self.pages: list[Page] = []
        """After Steps and Solutions. One titled "Solutions" takes the place of the plain list."""
        self.actions: list[QAction] = []
        """For the Puzzle menu, while the tab is visible. Every button of the view needs one."""
        self.when_rated: list[QAction] = []
        """Offered beside the difficulty."""
        self.when_open: list[QAction] = []
        """Offered under the steps where nothing more is forced."""
        self.when_undecided: list[QAction] = []
        """Offered beside "Go on" when there is no verdict in time."""

    def show_scene(self, scene: Scene) -> None:
        """Called whenever anything changes, the puzzle and the mode included."""
        raise NotImplementedError

    def advice(self) -> str:
        """The status bar's line on what to click."""
        raise NotImplementedError

    def progress(self, scene: Scene) -> str:
        """How far the player is, in place of the verdict. It must not depend on whether the marks are right."""
        return counted(len(scene.own), "mark")

    def answer_to_story(self, solution: Solution) -> str:
        """The question that the puzzle's story asks, with its answer. Empty if it asks none."""
        return ""

    def request_like(self) -> GeneratorRequest:
        """A request for a puzzle of this one's size."""
        return GeneratorRequest(kind_of(self.workspace.model).size(self.workspace.model.puzzle)[0])

    def edit_clue(self, constraint: Constraint | None) -> None:
        """Open the editor on a clue, or on a new one."""
        if constraint is None or isinstance(constraint.name, int):
            ClueDialog(self.workspace, constraint, self.tab).open()

    @classmethod
    def first_model(cls) -> AnyModel:
        """What the tab holds before anything is opened."""
        return from_toml(read_text(Path(data_path("examples", f"{cls.first_example}.toml"))))

    @classmethod
    def new_puzzle(cls, host: Host) -> None:
        """Ask what is needed, with "I want to solve it myself", and then call `host.show_puzzle`."""
        raise NotImplementedError

    @classmethod
    def review_board(cls, parent: QWidget, review: Review) -> ReviewBoard | None:
        """The kind's own part of this review, if it has one."""
        return None

    @classmethod
    def build_clue(cls, parent: QWidget, model: AnyModel, clue: ClueReading, built: Callable[[Meaning], None]) -> None:
        """Open a builder on a clue of the review."""
        raise NotImplementedError

    @classmethod
    def drawing(cls, model: AnyModel, room: QSizeF, font: QFont, view_name: str = "") -> Drawing:
        """The board laid out to fit `room`, for paper and pictures. It needs no widget and no window."""
        raise NotImplementedError
