"""The dialog of three pages: the text, the review of how it was read, and the way through a chat assistant."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton, QStackedWidget, QWidget

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import MAX_CHARACTERS, Source
from puzzle_explorer.core.importing.reading import Corrections
from puzzle_explorer.core.reviewing.suspects import Check, suspects_of
from puzzle_explorer.files.assistant import follow_up, follow_up_on_error
from puzzle_explorer.files.importing import source_of
from puzzle_explorer.files.replies import holds_puzzle_file
from puzzle_explorer.state.importing import Attempt, first_attempt, progress_kept, reopened, reviewed_puzzle
from puzzle_explorer.ui.review.assistant_page import AssistantPage
from puzzle_explorer.ui.review.page import ReviewPage
from puzzle_explorer.ui.review.sources import SourceBox, files_in, source_in
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, button, column, frame, holder, label, row
from puzzle_explorer.ui.widgets.tab_order import order_tabs

_ADVICE = (
    "Paste or type a puzzle just as you have it: a logic grid, a quiz, knights and knaves, "
    "or a screenshot of a board of regions."
)
_SAMPLE = """For example:

Names: Ann, Bo, Cy
Pets: cat, dog, fish
Ages: 7, 8, 9

1. Ann is a year older than the dog owner.
2. Cy has neither the cat nor the dog.
3. The youngest has the fish."""
_NO_FILE_IN_REPLY = "That reply has no puzzle file in it. Copy all of it, with its block of code."
_SHARE_OF_WINDOW = 0.96


class ReviewDialog(Dialog):
    """Every correction reads the source again, on the worker. With a `document`, the result is an edit of that."""

    def __init__(self, host: Host, views: Mapping[str, type[View]], document: Document | None = None) -> None:
        super().__init__(host.widget, "Review the puzzle" if document else "Paste a puzzle", "Read it")
        self._host, self._document, self._jobs = host, document, Jobs(host.worker, self)
        self._attempt = self._original = Attempt(Source())
        """The original is the latest that is not a reply."""
        self._follow_up = ""
        self.text = SourceBox(self, "The puzzle", _SAMPLE)
        self._typing = holder(self, column(label(self, _ADVICE, wrap=True), self.text, spacing=10))
        self._typing.setFocusProxy(self.text)
        self.page = ReviewPage(self, host.worker, views)
        self.assistant = AssistantPage(self)
        self.problem = label(self, ink="conflict", wrap=True)
        self._add_buttons()
        self._lay_out()
        self.page.corrected.connect(self._correct)
        self.page.refused.connect(self._say)
        for box in (self.text, self.assistant.reply):
            box.given.connect(self.take)
            box.textChanged.connect(self._show_buttons)
        self.assistant.reply.pasted.connect(self.accept)
        self._jobs.activity.connect(self._show_buttons)
        self.setAcceptDrops(True)
        self._turn_to(self._typing)
        if document:
            self._jobs.task("read", partial(reopened, document.model), self._show_first, self._report)

    def _add_buttons(self) -> None:
        self.edit = button(self, "Edit the &text", partial(self._turn_to, self._typing))
        self.back = button(self, "&Back", self._go_back)
        self.ask = button(self, "&Ask a chat assistant…", self._ask)
        self.ask_again = button(self, "Copy a &follow-up", self._ask_again, primary=True)
        self.ask_again.setToolTip("A message for the assistant that says what is wrong with its reply")
        self.routes = QComboBox(self, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.routes.setAccessibleName("Read it as")
        self.routes.activated.connect(self._change_route)
        self.play = button(self, "&Play", partial(self._finish, play=True), primary=True)
        self.play.setToolTip("Solve it yourself, with hints when you ask for them")
        self.explore = button(self, "&Explore", partial(self._finish, play=False), primary=True)
        self.explore.setToolTip("See the solution, and every step that leads to it")
        for each in self.buttons.findChildren(QPushButton):
            each.setAutoDefault(False)  # Or Enter in a field of the review would press Cancel.

    def _lay_out(self) -> None:
        self._pages = QStackedWidget(self)
        for page in (self._typing, self.page, self.assistant):
            self._pages.addWidget(page)
        self._note = frame(self, "note", "conflict")
        self._note.setLayout(column(self.problem, margin=10))
        ways = (self.edit, self.back, self.ask, self.ask_again, self.routes)
        foot = row(*ways, STRETCH, self.play, self.explore, self.buttons)
        self.setLayout(column(self._note, self._pages, foot, margin=14, spacing=8, grow=self._pages))
        self.resize(self._host.widget.size() * _SHARE_OF_WINDOW)

    # Pages

    @property
    def is_reviewing(self) -> bool:
        return self._pages.currentWidget() is self.page

    def _turn_to(self, page: QWidget, problem: str = "") -> None:
        if page is not self._pages.currentWidget() or not self.isVisible():
            self._pages.setCurrentWidget(page)
            page.setFocus()
        self._say(problem)
        self._show_buttons()

    def _say(self, problem: str) -> None:
        self.problem.setText(problem)
        self._note.setVisible(bool(problem))

    def _show_buttons(self) -> None:
        page, is_busy, review = self._pages.currentWidget(), self._jobs.is_busy("read"), self._attempt.review
        box = self.assistant.reply if page is self.assistant else self.text
        self.ok.setText("Reading…" if is_busy else "Read the reply" if page is self.assistant else "Read it")
        self.ok.setEnabled(not is_busy and not self.is_reviewing and not box.document().isEmpty())
        self.ok.setVisible(not self.is_reviewing)
        self.edit.setVisible(self.is_reviewing and not self._document and not self._attempt.source.picture)
        self.back.setVisible(page is self.assistant)
        is_beyond_assistants = bool(review and not review.kind.briefing and not self._attempt.source.picture)
        self.ask.setVisible(page is self._typing or (self.is_reviewing and not is_beyond_assistants))
        self.ask_again.setVisible(self.is_reviewing and bool(self._follow_up))
        self.routes.setVisible(self.is_reviewing and self.routes.count() > 1)
        for each in (self.play, self.explore):
            each.setVisible(self.is_reviewing)
            each.setEnabled(not is_busy and bool(review and review.model))

    def _go_back(self) -> None:
        review = self._attempt.review
        if review and (review.model or not self._attempt.source.picture):
            self._turn_to(self.page, review.reading.problem)
        else:
            self._turn_to(self._typing)

    def has_work(self) -> bool:
        review = self._attempt.review
        is_mended = bool(review and review.corrections != Corrections())
        return is_mended or self._attempt.is_reply or super().has_work()

    # Reading

    def take(self, data: QMimeData) -> None:
        """Read what was pasted or dropped."""
        paths = files_in(data)
        self.read(partial(source_of, paths[0]) if paths else source_in(data))

    def read(self, get_source: Callable[[], Source], corrections: Corrections | None = None) -> None:
        self._jobs.cancel()
        reading = partial(first_attempt, get_source, corrections or Corrections())
        self._jobs.task("read", reading, self._show_first, self._report)

    def accept(self) -> None:
        if not self.ok.isEnabled():
            return
        if self._pages.currentWidget() is not self.assistant:
            # What was taught and settled still holds for an edited text, but its lists are its own.
            earlier = self._attempt.review.corrections if self._attempt.review else Corrections()
            is_same = self.text.toPlainText() == self._attempt.source.text
            kept = earlier if is_same else Corrections(earlier.settled, taught=earlier.taught)
            self.read(partial(Source, self.text.toPlainText()), kept)
        elif holds_puzzle_file(reply := self.assistant.reply.toPlainText()):
            self.read(partial(Source, reply))
        else:
            self.assistant.reply.selectAll()
            self._say(_NO_FILE_IN_REPLY)

    def _show_first(self, attempt: Attempt) -> None:
        """A source that cannot be read at all leaves an earlier review as it was."""
        if attempt.is_reply and attempt.error:
            self.assistant.show_follow_up(follow_up_on_error(attempt.error), is_copied=False)
            self.text.setPlainText(attempt.source.text[:MAX_CHARACTERS])
            self._turn_to(self.assistant, f"The reply has an error. {attempt.error}")
        elif attempt.error and (self._attempt.review or self._pages.currentWidget() is self.assistant):
            self.assistant.reply.selectAll()
            self._say(attempt.error)
        else:
            self._show_source(attempt)

    def _show_source(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._original = self._original if attempt.is_reply else attempt
        if self.text.toPlainText() != attempt.source.text and len(attempt.source.text) <= MAX_CHARACTERS:
            self.text.setPlainText(attempt.source.text)
        self.routes.clear()
        self.routes.addItems([f"Read as {route.title}" for route in attempt.routes])
        self.page.start_afresh()
        review = attempt.review
        if not review or not (attempt.source.picture or attempt.source.text.strip() or self._document):
            self._attempt = Attempt(attempt.source)
            self._turn_to(self._typing, attempt.error)
        elif attempt.source.picture and not review.model and review.reading.board is None:
            # The clipboard may hold the only copy of the picture, so the request waits to be asked for.
            self.assistant.show_request(attempt.source, is_copied=False)
            self._turn_to(self.assistant, review.reading.problem)
        else:
            self._show_review(attempt)

    def _show_review(self, attempt: Attempt) -> None:
        assert attempt.review
        self._attempt, self._follow_up = attempt, ""
        self.page.show_review(attempt.review)
        self._turn_to(self.page, attempt.review.reading.problem)
        if attempt.review.model:
            self._jobs.task("check", partial(suspects_of, attempt.review), self._show_check)

    def _show_check(self, check: Check) -> None:
        self.page.show_check(check)
        self._follow_up = follow_up(self.page.review, check) if self._attempt.is_reply else ""
        self._show_buttons()

    def _correct(self, corrections: Corrections) -> None:
        self._read_again(self.routes.currentIndex(), corrections)

    def _change_route(self, index: int) -> None:
        self.page.start_afresh()
        self._read_again(index, Corrections())

    def _read_again(self, index: int, corrections: Corrections) -> None:
        attempt = self._attempt
        if route := attempt.routes[index] if attempt.routes else attempt.route:
            self._jobs.cancel()
            self._jobs.task("read", partial(attempt.again, route, corrections), self._show_review, self._report)

    def _report(self, error: Exception | None) -> None:
        """A correction that is refused leaves the review as it was."""
        if error:
            if self.is_reviewing:
                self._show_review(self._attempt)
            self._say(str(error) if isinstance(error, PuzzleError) else "That could not be read.")

    # Ways out

    def _ask(self) -> None:
        source = self._original.source
        typed = self.text.toPlainText()
        if not self.is_reviewing and typed.strip() and not holds_puzzle_file(typed):
            source = Source(typed)
        self.assistant.show_request(source, is_copied=True)
        self._turn_to(self.assistant)

    def _ask_again(self) -> None:
        self.assistant.show_follow_up(self._follow_up, is_copied=True)
        self._turn_to(self.assistant)

    def _finish(self, play: bool) -> None:
        model, document = self.page.review.model, self._document
        if not model:
            return
        puzzle = reviewed_puzzle(self.page.review)
        is_another_source = bool(self._attempt.routes) and not self._attempt.is_reply
        if not document or model.kind != document.model.kind or is_another_source:
            self._host.show_puzzle(puzzle, play=play)
            return
        if self._attempt.is_reply:
            puzzle = replace(puzzle, play=progress_kept(document.puzzle.play, model))
        # Play comes first and Explore last, so that the mended puzzle's solution never shows unasked.
        document.set_playing(play or document.puzzle.play.active)
        if document.apply(playing(puzzle, document.puzzle.play.active), "review"):
            document.set_playing(play)
            self.done(self.DialogCode.Accepted)

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() == Qt.Key.Key_Return:
            self.accept()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def _paste(self) -> None:
        """Outside any field. A reply may take the place of a review, but nothing else is allowed to."""
        data = QApplication.clipboard().mimeData() or QMimeData()
        if self._pages.currentWidget() is self.assistant:
            self.assistant.reply.paste()
        elif not self.is_reviewing or not self.has_work() or holds_puzzle_file(data.text()):
            self.take(data)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files_in(event.mimeData()) or event.mimeData().hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.take(event.mimeData())
