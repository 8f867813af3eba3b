"""The puzzle's story, and the player's note pad."""

from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QWidget

from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.widgets.stock import Segments, action, column

LEAST_LINES = 2
STORY, NOTES = range(2)


class StoryAndNotes(QWidget):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.story = QPlainTextEdit(self, readOnly=True, tabChangesFocus=True)
        self.story.setAccessibleName("Story")
        self.story.setProperty("role", "flat")
        self.story.setStyleSheet("QPlainTextEdit { border: none; padding: 0; }")
        self.notes = QPlainTextEdit(self, tabChangesFocus=True)
        self.notes.setAccessibleName("Notes")
        self.notes.setPlaceholderText("Your own notes. They are kept with the puzzle.")
        self.notes.textChanged.connect(self._keep_notes)
        self.write = action(self, "Write a no&te", self._go_to_notes, "Ctrl+Shift+N")
        self._switch = Segments(self, ["Story", "Notes"])
        self._switch.chosen.connect(self._turn_to)
        self._stack = QStackedWidget(self)
        for each in (self.story, self.notes):
            self._stack.addWidget(each)
        self._stack.setMinimumHeight(LEAST_LINES * self.fontMetrics().lineSpacing() + 16)
        self.setLayout(column(self._switch, self._stack, spacing=4, grow=self._stack))
        document.opened.connect(self._open)
        document.changed.connect(self._show)

    def _turn_to(self, index: int) -> None:
        self._switch.show_index(index)
        self._stack.setCurrentIndex(index)

    def _go_to_notes(self) -> None:
        self._turn_to(NOTES)
        self.notes.setFocus()

    def _open(self) -> None:
        self._show()
        self.notes.document().clearUndoRedoStacks()
        self._turn_to(STORY if self.story.toPlainText() else NOTES)

    def _show(self) -> None:
        puzzle = self._document.puzzle
        if puzzle.story.strip() != self.story.toPlainText():
            self.story.setPlainText(puzzle.story.strip())
        if puzzle.play.notes != self.notes.toPlainText():
            self.notes.blockSignals(True)
            self.notes.setPlainText(puzzle.play.notes)
            self.notes.blockSignals(False)
        self._switch.buttons[STORY].setEnabled(bool(puzzle.story.strip()))
        self._switch.buttons[NOTES].setText("Notes •" if puzzle.play.notes.strip() else "Notes")

    def _keep_notes(self) -> None:
        self._document.note(notes=self.notes.toPlainText())
