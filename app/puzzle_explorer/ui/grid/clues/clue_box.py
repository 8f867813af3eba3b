"""The line on which a clue is typed in English. It shows its reading with every key."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, frame, label, restyle, row

if TYPE_CHECKING:
    from puzzle_explorer.grid.reading.english.reading import ClueReading

MAX_CHARACTERS = 500


class ClueBox(QWidget):
    """Enter adds the clue as it is shown, or hands a sentence that cannot be read to the builder."""

    entered = Signal(object)
    """The clue."""
    build = Signal(object)
    """The sentence."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._model: GridModel | None = None
        self._clue: ClueReading | None = None
        self._rule: str | None = None
        self.line = QLineEdit(self, maxLength=MAX_CHARACTERS, clearButtonEnabled=True)
        self.line.setAccessibleName("Type a clue")
        self.line.setPlaceholderText("Type a clue in plain English…")
        self.note = frame(self, "note")
        self.reading = label(self.note, wrap=True)
        self.advice = label(self.note, ink="muted", wrap=True, size=0.92)
        self.other = button(self.note, "Read it another way", self._read_otherwise)
        self.note.setLayout(column(self.reading, self.advice, row(self.other, STRETCH), margin=8, spacing=3))
        self.beside = row(self.line)
        """The row of the line, for a button to join."""
        self.setLayout(column(self.note, self.beside))
        self.setFocusProxy(self.line)
        self.line.textChanged.connect(self._read)
        self.line.returnPressed.connect(self._enter)
        self._read()

    def set_model(self, model: AnyModel) -> None:
        earlier, self._model = self._model, grid_of(model)
        if not earlier or earlier.puzzle.categories != self._model.puzzle.categories:
            self._read()

    def _read(self) -> None:
        text, self._clue = self.line.text().strip(), None
        if text and self._model:
            # Imported here because its word lists take time to load.
            from puzzle_explorer.grid.reading.english.reader import read_clue

            self._clue = read_clue(text, self._model.puzzle)
        self._rule = self._clue.rule if self._clue else None
        self._show()

    def _read_otherwise(self) -> None:
        if self._clue and self._rule:
            choices = self._clue.choices
            self._rule = choices[(choices.index(self._rule) + 1) % len(choices)]
            self._show()
            self.line.setFocus()

    def _show(self) -> None:
        clue, model = self._clue, self._model
        self.note.setVisible(clue is not None)
        if not clue or not model:
            return
        doubts = clue.doubts if self._rule == clue.rule else ()
        self.reading.setText(model.wording.rule(model.parse(self._rule)) if self._rule else clue.problem)
        self.advice.setText(" ".join([*doubts, "Enter adds it." if self._rule else "Enter opens the clue builder."]))
        self.other.setVisible(bool(clue.doubts) and len(clue.choices) > 1)
        restyle(self.note, tone="rests_on" if doubts else "accent" if self._rule else "")

    def _enter(self) -> None:
        clue, rule = self._clue, self._rule
        if clue and rule:
            self.line.clear()
            self.entered.emit(Clue(clue.text, rule))
        elif clue:
            self.build.emit(clue.text)
