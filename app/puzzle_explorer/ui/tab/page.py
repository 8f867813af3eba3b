"""A list on the right-hand side, such as Steps or Solutions. The transport bar drives the visible one."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.workspace import Workspace


class Page(QWidget):
    """Has positions 0 to `length() - 1`, and remembers its own. Emit `changed` when there is something new to show."""

    title = ""
    changed = Signal()

    # In Present, the page itself is the slide beside the board, in a larger font.
    only_in_present = False
    gives_way_to_clues = False
    """Whether the list of clues takes its place, where the puzzle has one."""
    cites_clues = False
    """Whether the clue in use is shown under it."""
    wants_room = False
    """Whether it is a picture that deserves as much room as the board."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.position = 0
        self.off_slide: list[QWidget] = []
        """The parts that Present hides, such as buttons, and a card that says what `sentence` does."""
        self.variants: Sequence[str] = ()
        """The ways to run the page, such as strategies, which Present offers at the top."""
        self.variant = 0

    def choose_variant(self, index: int) -> None:
        self.variant = index
        self.changed.emit()

    def present(self, presenting: bool) -> None:
        for part in self.off_slide:
            part.setVisible(not presenting)

    def length(self) -> int:
        raise NotImplementedError

    def is_complete(self) -> bool:
        """False while more positions are on their way, so that auto-play waits for them."""
        return True

    def can_step_forward(self) -> bool:
        return self.position < self.length() - 1

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, self.length() - 1))
        self.changed.emit()

    def caption(self) -> str:
        """Above the board: "After step 6"."""
        raise NotImplementedError

    def place(self) -> str:
        """Beside the slider: "Step 6 of 37"."""
        raise NotImplementedError

    def sentence(self) -> str:
        """Under the board in Present."""
        return ""

    def scene(self, base: Scene) -> Scene:
        """What the board shows at this position. `base` has the puzzle and the user's tries, and nothing known."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Called when the page comes forward, and after each `changed` while it is there."""

    def activate(self) -> None:
        """Called when the page comes forward, and after each restart of the analysis while it is there."""
