"""One tab's puzzle, with its file and its undo history. The same for every kind."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from puzzle_explorer.core.edits import with_effort_of, with_play
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.files.kept_work import Work
from puzzle_explorer.kinds import model_of
from puzzle_explorer.state.clock import Clock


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
        self.clock = Clock(model.puzzle.play.seconds)
        """Its time goes into the puzzle with each change."""
        self._checked: AnyModel | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.model.puzzle

    @property
    def work(self) -> Work:
        return Work(self.model, self.path, self.text, self.saved)

    @property
    def is_modified(self) -> bool:
        return self.work.is_modified

    @property
    def name(self) -> str:
        return self.puzzle.title or (self.path.stem if self.path else self.model.wording.title()) or "Untitled puzzle"

    def open(self, model: AnyModel, path: Path | None = None, text: str = "", saved: Puzzle | None = None) -> None:
        """Start afresh. `saved` is the puzzle that could be had again without this document, if there is one."""
        self.model, self.path, self.text, self.saved = model, path, text, saved
        self.opening += 1
        self.clock = Clock(model.puzzle.play.seconds)
        self.history.clear()
        self.opened.emit()

    def apply(self, puzzle: Puzzle, text: str) -> bool:
        """Make an edit that can be undone, named `text` in the menu. False if the result is ill-formed."""
        if with_effort_of(puzzle, self.puzzle.play) != self.puzzle:
            try:
                self._checked = model_of(self._up_to_date(puzzle))
            except PuzzleError as error:
                self.refused.emit(str(error))
                return False
            self.history.push(_Edit(self, puzzle, text))
        return True

    def _up_to_date(self, puzzle: Puzzle) -> Puzzle:
        """With all that stays out of the history. The mode does, or an undo in Play could reveal the solution."""
        now = self.puzzle.play
        return with_play(with_effort_of(puzzle, now), notes=now.notes, seconds=self.clock.seconds)

    def restore(self, puzzle: Puzzle) -> None:
        self._show(self._up_to_date(puzzle))

    def note(self, **changes: object) -> None:
        """Change fields of the puzzle's `Play` that are not undone, and write down the time."""
        puzzle = with_play(self.puzzle, seconds=self.clock.seconds, **changes)
        if puzzle != self.puzzle:
            self._show(puzzle)

    def set_playing(self, active: bool) -> None:
        self.note(active=active)

    def _show(self, puzzle: Puzzle) -> None:
        checked, self._checked = self._checked, None
        self.model = checked if checked and checked.puzzle == puzzle else model_of(puzzle)
        self.changed.emit()

    def mark_saved(self, puzzle: Puzzle, path: Path, text: str) -> None:
        self.saved, self.path, self.text = puzzle, path, text
        self.filed.emit()
