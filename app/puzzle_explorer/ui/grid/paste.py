"""Paste a puzzle: first its text, then the review of how that was read."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QPushButton, QStackedWidget, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.grid.reading.english.reading import Corrections
from puzzle_explorer.grid.reading.english.review import Review, review_of
from puzzle_explorer.ui.grid.review import ReviewPage
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import Dialog, button, column, frame, label

_ADVICE = "Paste or type a logic puzzle just as you have it: the story, any lists of items, and the clues."
_SAMPLE = """For example:

Names: Ann, Bo, Cy
Pets: cat, dog, fish
Ages: 7, 8, 9

1. Ann is a year older than the dog owner.
2. Cy has neither the cat nor the dog.
3. The youngest has the fish."""


def open_paste(host: Host, text: str = "") -> None:
    PasteDialog(host, text).open()


class PasteDialog(Dialog):
    """Any text that it is given is read at once. Every correction reads the whole text again."""

    def __init__(self, host: Host, text: str) -> None:
        super().__init__(host.widget, "Paste a puzzle", "Read it")
        self._host, self._jobs = host, Jobs(host.worker, self)
        self._review: Review | None = None
        self.text = QPlainTextEdit(self, placeholderText=_SAMPLE, tabChangesFocus=True)
        self.text.setAccessibleName("The puzzle")
        self.page = ReviewPage(self)
        self.problem = label(self, ink="conflict", wrap=True)
        self.back = button(self, "Edit the &text", partial(self._show_page, reviewing=False))
        self.play = button(self, "&Play", partial(self._finish, play=True), primary=True)
        self.play.setToolTip("Solve it yourself, with hints when you ask for them")
        self.explore = button(self, "&Explore", partial(self._finish, play=False), primary=True)
        self.explore.setToolTip("See the solution, and every step that leads to it")
        self._lay_out()
        self.page.corrected.connect(self._read)
        self.text.textChanged.connect(self._text_changed)
        self._jobs.activity.connect(self._show_activity)
        self.text.setPlainText(text)
        self._show_page(reviewing=False)
        if self.ok.isEnabled():
            self.accept()

    def _lay_out(self) -> None:
        self.buttons.addButton(self.back, QDialogButtonBox.ButtonRole.ResetRole)
        self.buttons.addButton(self.play, QDialogButtonBox.ButtonRole.ActionRole)
        self.buttons.addButton(self.explore, QDialogButtonBox.ButtonRole.ActionRole)
        for each in self.buttons.findChildren(QPushButton):
            each.setAutoDefault(False)  # Or Enter in a field of the review would press Cancel.
        typing = QWidget(self)
        typing.setLayout(column(label(typing, _ADVICE, wrap=True), self.text, spacing=10))
        self._pages = QStackedWidget(self)
        self._pages.addWidget(typing)
        self._pages.addWidget(self.page)
        self._note = frame(self, "note", "conflict")
        self._note.setLayout(column(self.problem, margin=10))
        self.lay_out(self._pages, self._note, grow=self._pages)
        self.resize(self._host.widget.size() * 0.92)

    @property
    def is_reviewing(self) -> bool:
        return self._pages.currentWidget() is self.page

    def has_work(self) -> bool:
        return self._review is not None or super().has_work()

    def _show_page(self, reviewing: bool) -> None:
        self._pages.setCurrentIndex(int(reviewing))
        self.ok.setVisible(not reviewing)
        for each in (self.back, self.play, self.explore):
            each.setVisible(reviewing)
        (self.page if reviewing else self.text).setFocus()
        if not reviewing:
            self._text_changed()

    def _text_changed(self) -> None:
        self._jobs.cancel()
        self._note.hide()
        self._show_activity()

    def _show_activity(self) -> None:
        busy = self._jobs.is_busy("read")
        self.ok.setText("Reading…" if busy else "Read it")
        self.ok.setEnabled(not busy and bool(self.text.toPlainText().strip()))
        self.play.setEnabled(not busy)
        self.explore.setEnabled(not busy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() == Qt.Key.Key_Return:
            self.accept()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        if not self.is_reviewing and self.ok.isEnabled():
            self._read(self._review.corrections if self._review else Corrections())

    def _read(self, corrections: Corrections) -> None:
        self._jobs.cancel()
        self._jobs.task("read", partial(review_of, self.text.toPlainText(), corrections), self._take, self._report)

    def _take(self, review: Review) -> None:
        self._review = review
        self._note.hide()
        self.page.show_review(review)
        if not self.is_reviewing:
            self._show_page(reviewing=True)
        self._jobs.task("verdict", partial(verdict, review.model), self.page.show_verdict)

    def _report(self, error: Exception | None) -> None:
        """A correction that is refused leaves the review as it was."""
        if error:
            if self._review and self.is_reviewing:
                self._take(self._review)
            self.problem.setText(str(error) if isinstance(error, PuzzleError) else "The text could not be read.")
            self._note.show()

    def _finish(self, play: bool) -> None:
        if self._review:
            self._host.show_puzzle(self._review.model.puzzle, play=play)
