"""The line on which a clue is said again in simple words. It shows its reading with every key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from puzzle_explorer.core.importing.reading import ClueReading
from puzzle_explorer.core.results import Name
from puzzle_explorer.core.reviewing.review import SAYS_NOTHING, Review, worded
from puzzle_explorer.ui.tab.worker import Jobs, Worker, at_once
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, label, restyle, row

LONGEST = 500


def _read(review: Review, name: Name, text: str) -> ClueReading:
    assert review.model and review.kind.mending
    return worded(review.model, review.kind.mending.read_clue(review.model, name, text))


class SimplerWords(QWidget):
    meant = Signal(object)
    """The meaning that the user has taken."""
    left = Signal()
    """Esc was pressed."""

    _review: Review
    _name: Name

    def __init__(self, parent: QWidget, worker: Worker, build: Callable[[], object]) -> None:
        super().__init__(parent)
        self._jobs = Jobs(worker, self)
        self._found: ClueReading | None = None
        self._is_wanted = False
        self.line = QLineEdit(self, maxLength=LONGEST, placeholderText="Say it in simple words")
        self.line.setAccessibleName("Say it in simple words")
        self.reading = label(self, wrap=True)
        self.use = button(self, "Use this", self._use, primary=True)
        self.build = button(self, "Build…", build)
        self.build.setToolTip("Put the clue together from sentences with blanks")
        self.nothing = button(self, "It’s not a clue", partial(self.meant.emit, SAYS_NOTHING))
        self.nothing.setToolTip(SAYS_NOTHING.words)
        self.setLayout(column(self.line, self.reading, row(self.use, self.build, self.nothing, STRETCH), spacing=4))
        self.setFocusProxy(self.line)
        self.line.textChanged.connect(self._read)
        self.line.returnPressed.connect(self._use)

    def show_review(self, review: Review, name: Name, can_build: bool) -> None:
        self._review, self._name = review, name
        self.line.setVisible(review.kind.mending is not None)
        self.use.setVisible(review.kind.mending is not None)
        self.build.setVisible(can_build)
        self.nothing.setVisible(isinstance(name, int))
        self._read()

    def _read(self) -> None:
        self._is_wanted = False
        if text := self.line.text().strip():
            reading = partial(_read, self._review, self._name, text)
            self._jobs.task("read", lambda _: at_once(reading), self._show, self._report)
        else:
            self._jobs.cancel()
            self._show(None)

    def _show(self, found: ClueReading | None) -> None:
        self._found = found
        self.use.setEnabled(bool(found and found.meaning))
        if found and found.meaning:
            self._say(" ".join([found.meaning.words, *found.doubts]), "rests_on" if found.doubts else "settled")
        else:
            self._say((found.problem or "That is not understood yet.") if found else "", "muted")
        if self._is_wanted:
            self._is_wanted = False
            self._hand_over()

    def _say(self, words: str, ink: str) -> None:
        self.reading.setText(words)
        self.reading.setVisible(bool(words))
        restyle(self.reading, ink=ink)

    def _report(self, error: Exception | None) -> None:
        if error:
            self._show(None)
            self._say(str(error), "conflict")

    def _use(self) -> None:
        """Enter may come before the last key has been read, and then waits for that reading."""
        self._is_wanted = self._jobs.is_busy()
        if not self._is_wanted:
            self._hand_over()

    def _hand_over(self) -> None:
        if self._found and (meaning := self._found.meaning):
            self.line.clear()
            self.meant.emit(meaning)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
