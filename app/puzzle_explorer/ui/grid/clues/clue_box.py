"""The line on which a clue is typed in English. It shows its reading as you type."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from puzzle_explorer.core.importing.reading import ClueReading, Meaning, Passage
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.tab.worker import Jobs, Worker
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, frame, label, restyle, row

MAX_CHARACTERS = 500


def read_typed(model: GridModel, text: str) -> Task[ClueReading]:
    """A sentence as the grid's next clue. The parser has a budget of its own, and the text a limit."""
    yield None
    number, mending = len(model.puzzle.clues) + 1, kind_of(model).mending
    if not mending or len(text) > MAX_CHARACTERS:
        return ClueReading(number, Passage(text), problem="It is too long to read.")
    return mending.read_clue(model, number, text)


class ClueBox(QWidget):
    """Enter adds the clue as it is read, with any doubt, or hands a sentence that cannot be read to the builder."""

    entered = Signal(object)
    """The clue."""
    build = Signal(object)
    """The sentence."""

    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(parent)
        self._jobs = Jobs(worker, self)
        self._model: GridModel | None = None
        self._found: ClueReading | None = None
        """The reading of the line as it stands, once that is known."""
        self._chosen: Meaning | None = None
        """The meaning that the user has picked, which settles the doubt."""
        self._enters_when_read = False
        self.line = QLineEdit(self, maxLength=MAX_CHARACTERS, clearButtonEnabled=True)
        self.line.setAccessibleName("Type a clue")
        self.line.setPlaceholderText("Type a clue…")
        self.note = frame(self, "note")
        self.reading = label(self.note, wrap=True)
        self.advice = label(self.note, ink="muted", wrap=True, size=0.92)
        self.right = button(self.note, "That is right", self._confirm)
        self.other = button(self.note, "Read it another way", self._read_otherwise)
        answers = row(self.right, self.other, STRETCH)
        self.note.setLayout(column(self.reading, self.advice, answers, margin=8, spacing=3))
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

    @property
    def _text(self) -> str:
        return self.line.text().strip()

    def _read(self) -> None:
        """The last reading stays in sight until the next one comes, so that the note does not flicker."""
        text, model = self._text, self._model
        self._found, self._chosen, self._enters_when_read = None, None, False
        if text and model:
            self._jobs.task("read", lambda _: read_typed(model, text), self._take)
        else:
            self._jobs.cancel()
            self.note.hide()

    def _take(self, found: ClueReading) -> None:
        self._found = found
        self._show()
        if self._enters_when_read:
            self._enter()

    @property
    def _meaning(self) -> Meaning | None:
        return self._chosen or (self._found.meaning if self._found else None)

    @property
    def _doubt(self) -> str:
        return " ".join(self._found.doubts) if self._found and not self._chosen else ""

    def _confirm(self) -> None:
        self._choose(self._meaning)

    def _read_otherwise(self) -> None:
        meaning = self._meaning
        if self._found and meaning and meaning in self._found.choices:
            choices = self._found.choices
            self._choose(choices[(choices.index(meaning) + 1) % len(choices)])

    def _choose(self, meaning: Meaning | None) -> None:
        self._chosen = meaning
        self._show()
        self.line.setFocus()

    def _show(self) -> None:
        found, model, meaning = self._found, self._model, self._meaning
        if not found or not model:
            return
        if not meaning:
            reading, advice = found.problem or "It could not be read.", "Enter opens the clue builder."
        else:
            reading = model.wording.rule(model.parse(str(meaning.value)))
            advice = f"{self._doubt} Enter adds it, marked as in doubt." if self._doubt else "Enter adds it."
        self.reading.setText(reading)
        self.advice.setText(advice)
        self.right.setVisible(bool(meaning and self._doubt))
        self.other.setVisible(bool(meaning and found.doubts) and len(found.choices) > 1)
        restyle(self.note, tone="" if not meaning else "rests_on" if self._doubt else "accent")
        self.note.show()

    def _enter(self) -> None:
        text, meaning = self._text, self._meaning
        self._enters_when_read = bool(text) and self._found is None
        if meaning:
            clue = Clue(text, str(meaning.value), doubt=self._doubt)
            self.line.clear()
            self.entered.emit(clue)
        elif self._found:
            self.build.emit(text)
