"""One tab's puzzle, with its file and its undo history. The same for every kind."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.kinds import model_of


class _Edit(QUndoCommand):
    def __init__(self, document: "Document", after: Puzzle, text: str) -> None:
        super().__init__(text)
        self._document, self._before, self._after = document, document.puzzle, after

    def redo(self) -> None:
        self._document.restore(self._after)

    def undo(self) -> None:
        self._document.restore(self._before)


class Document(QObject):
    changed = Signal()
    """The puzzle was edited, or its mode switched."""
    opened = Signal()
    """Another puzzle took its place."""
    filed = Signal()
    """It was saved."""
    refused = Signal(object)
    """An edit was not made, for the reason given."""

    def __init__(self, model: AnyModel, parent: QObject) -> None:
        super().__init__(parent)
        self.model = model
        self.history = QUndoStack(self)
        self.path: Path | None = None
        self.text = ""
        """The file as it was last read or written."""
        self.saved: Puzzle | None = model.puzzle
        self.opening = 0
        """Counts the puzzles opened, so that a late result can tell whether its puzzle is still here."""
        self._checked: AnyModel | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.model.puzzle

    @property
    def is_modified(self) -> bool:
        return self.saved is None or playing(self.saved, False) != playing(self.puzzle, False)

    @property
    def name(self) -> str:
        return self.puzzle.title or (self.path.stem if self.path else "Untitled puzzle")

    def open(self, model: AnyModel, path: Path | None = None, text: str = "", saved: Puzzle | None = None) -> None:
        """Start afresh. `saved` is the puzzle that could be had again without this document, if there is one."""
        self.model, self.path, self.text, self.saved = model, path, text, saved
        self.opening += 1
        self.history.clear()
        self.opened.emit()

    def apply(self, puzzle: Puzzle, text: str) -> bool:
        """Make an edit that can be undone, named `text` in the menu. False if the result is ill-formed."""
        if puzzle != self.puzzle:
            try:
                self._checked = model_of(puzzle)
            except PuzzleError as error:
                self.refused.emit(str(error))
                return False
            self.history.push(_Edit(self, puzzle, text))
        return True

    def restore(self, puzzle: Puzzle) -> None:
        # The mode stays out of the history, or an undo in Play could reveal the solution.
        self._show(playing(puzzle, self.puzzle.play.active))

    def set_playing(self, active: bool) -> None:
        if active != self.puzzle.play.active:
            self._show(playing(self.puzzle, active))

    def _show(self, puzzle: Puzzle) -> None:
        checked, self._checked = self._checked, None
        self.model = checked if checked and checked.puzzle == puzzle else model_of(puzzle)
        self.changed.emit()

    def mark_saved(self, puzzle: Puzzle, path: Path, text: str) -> None:
        self.saved, self.path, self.text = puzzle, path, text
        self.filed.emit()
