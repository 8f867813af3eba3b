"""A box in which a question or a clue is typed in English. It is read as you type, off the window's thread."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QTextEdit, QWidget

from puzzle_explorer.core.importing.reading import ClueReading, Meaning, Passage
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.ui.tab.worker import Jobs, Worker
from puzzle_explorer.ui.widgets.stock import column, holder, label, row
from puzzle_explorer.ui.widgets.theme import colours_of

_LINES = 7
_LEFT_UNREAD = "Leave it unread for now"


class WordsBox(QWidget):
    """`reading` is that of the text as it stands, once that is known."""

    edited = Signal()
    """The text, its reading or the user's choice among its meanings has changed."""

    def __init__(self, parent: QWidget, worker: Worker, read: Callable[[str], Task[ClueReading]], text: str) -> None:
        super().__init__(parent)
        self._read, self._jobs = read, Jobs(worker, self)
        self.reading: ClueReading | None = None
        self._is_chosen = False
        self.box = QPlainTextEdit(text, self, tabChangesFocus=True)
        self.box.setAccessibleName("In your own words")
        self.box.setMinimumHeight(_LINES * self.fontMetrics().lineSpacing())
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.remark = label(self, ink="rests_on", wrap=True)
        self.choices = QComboBox(
            self, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._question = label(self)
        self._choosing = holder(self, row(self._question, self.choices, grow=self.choices))
        self.setLayout(column(self.box, self.remark, self._choosing, grow=self.box))
        self.setFocusProxy(self.box)
        self.box.textChanged.connect(self.read_again)
        self.choices.activated.connect(self._choose)
        self._show()
        self.read_again()

    @property
    def text(self) -> str:
        return self.box.toPlainText().strip()

    @property
    def is_busy(self) -> bool:
        return bool(self.text) and self.reading is None

    @property
    def meaning(self) -> Meaning | None:
        chosen: Meaning | None = self.choices.currentData()
        return chosen if self.reading else None

    @property
    def doubt(self) -> str:
        """To choose a meaning settles it."""
        return " ".join(self.reading.doubts) if self.reading and not self._is_chosen else ""

    def read_again(self) -> None:
        """The last remark stays in sight until the next reading comes, so that it does not flicker."""
        text = self.text
        self.reading, self._is_chosen = None, False
        if text:
            self._jobs.task("read", lambda _: self._read(text), self._take, self._end)
        else:
            self._jobs.cancel()
            self._show()
        self.edited.emit()

    def _take(self, reading: ClueReading) -> None:
        self.reading = reading
        self._show()
        self.edited.emit()

    def _end(self, error: Exception | None) -> None:
        if error:
            self._take(ClueReading("", Passage(self.text), problem=str(error)))

    def _choose(self) -> None:
        self._is_chosen = True
        self.edited.emit()

    def _show(self) -> None:
        reading = self.reading or ClueReading("", Passage())
        self.choices.clear()
        if not reading.meaning:
            self.choices.addItem(_LEFT_UNREAD, None)
        for meaning in reading.choices:
            self.choices.addItem(meaning.words, meaning)
        self._question.setText(reading.question)
        self.choices.setAccessibleName(reading.question)
        self._choosing.setVisible(self.choices.count() > 1)
        self.remark.setText(reading.problem or " ".join(reading.doubts))
        self.remark.setVisible(bool(self.remark.text()))
        self._underline([reading.passage.text[start:end] for start, end in reading.passage.unknown])

    def _underline(self, unused: list[str]) -> None:
        """The passage is the text on one line, so its words are looked for again, in turn."""
        look = QTextCharFormat()
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setForeground(QColor(colours_of(self).rests_on))
        document, selections = self.box.document(), []
        cursor = QTextCursor(document)
        for word in unused:
            found = document.find(word, cursor, document.FindFlag.FindWholeWords)
            if not found.isNull():
                selection = QTextEdit.ExtraSelection()
                selection.cursor, selection.format, cursor = found, look, found
                selections.append(selection)
        self.box.setExtraSelections(selections)
