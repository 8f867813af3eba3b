"""The review itself: what was understood, and the means to put it right. It shows no solution."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QSplitter, QWidget

from puzzle_explorer.core.importing.reading import Corrections, Meaning
from puzzle_explorer.core.results import Status
from puzzle_explorer.core.reviewing.review import Review
from puzzle_explorer.core.reviewing.suspects import Check
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.review.clue_row import ClueRow, heading_row
from puzzle_explorer.ui.review.lists import ListsPanel
from puzzle_explorer.ui.review.selection import SelectionStrip
from puzzle_explorer.ui.tab.view import ReviewBoard, View
from puzzle_explorer.ui.tab.worker import Worker
from puzzle_explorer.ui.widgets.stock import STRETCH, ElidedLabel, button, column, frame, label, restyle, row, scaled

MOST_ROWS = 150  # Each row is several widgets, and a thousand rows would hold the window up for seconds.
_MOST_NOTES = 4
_GUESSES = "Check the names with a question mark too. Their groups are guesses, which a click confirms or changes."
_VERDICTS: Mapping[Status, tuple[str, str]] = {
    "unique": ("Exactly one solution", "settled"),
    "multiple": ("Several solutions", "rests_on"),
    "none": ("No solution", "conflict"),
    "unknown": ("Solutions not known", "rests_on"),
}


def _scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(content.parentWidget(), widgetResizable=True)
    area.setProperty("role", "flat")
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


class ReviewPage(QWidget):
    corrected = Signal(object)
    """The user's `Corrections`, with one more."""
    refused = Signal(object)

    review: Review

    def __init__(self, parent: QWidget, worker: Worker, views: Mapping[str, type[View]]) -> None:
        super().__init__(parent)
        self._worker, self._views = worker, views
        self._is_untouched = True
        self._latest = Corrections()
        """Ahead of the review's while the source is being read again, so that a quick second answer loses nothing."""
        self.rows: list[ClueRow] = []
        self.board: ReviewBoard | None = None
        self.title = ElidedLabel(self)
        self.title.setFont(scaled(self.font(), 1.3, bold=True))
        self.verdict = label(self, bold=True)
        self.next = button(self, "Show the &next", self.reveal_next)
        self.notes = label(self, ink="rests_on", wrap=True)
        self.lists = ListsPanel(self)
        self.selection = SelectionStrip(self, self.lists)
        self.selection.watch(self.lists.story)
        self.lists.corrected.connect(self._correct_lists)
        self.lists.refused.connect(self.refused)
        self._lay_out()

    def _lay_out(self) -> None:
        self._pill = frame(self, "pill")
        self._pill.setLayout(row(self.verdict))
        self.verdict.setContentsMargins(14, 5, 14, 5)
        sheet = QWidget(self)
        self._column = column(STRETCH, spacing=3)
        sheet.setLayout(self._column)
        self._area = _scrolling(sheet)
        self._area.verticalScrollBar().rangeChanged.connect(self._keep_typing_in_sight)
        self.setFocusProxy(self._area)
        self._left, self._right = frame(self), frame(self)
        self._left.setLayout(column(_scrolling(self.lists), margin=6))
        self._right.setLayout(column(heading_row(self), self._area, margin=6, spacing=0, grow=self._area))
        self._splitter = QSplitter(self, childrenCollapsible=False)
        self._splitter.addWidget(self._left)
        self._splitter.addWidget(self._right)
        self._splitter.setSizes([2600, 7400])
        top = row(self.title, self.next, self._pill, grow=self.title)
        self.setLayout(column(top, self.notes, self._splitter, self.selection, grow=self._splitter))

    def start_afresh(self) -> None:
        """The next review is of another source, or of the same one read in another way."""
        self._is_untouched = True
        if self.board:
            self.board.deleteLater()
            self.board.hide()
            self.board = None

    def show_review(self, review: Review) -> None:
        self.selection.clear()
        self.review, self._latest, reading = review, review.corrections, review.reading
        self.title.show_text((reading.puzzle and reading.puzzle.title) or "Check how it was read")
        notes = list(reading.notes[:_MOST_NOTES])
        if more := len(reading.notes[_MOST_NOTES:]):
            notes.append(f"There {'is 1 more doubt' if more == 1 else f'are {more} more doubts'} like these.")
        if reading.clues[MOST_ROWS:]:
            notes.append(f"Only the first {MOST_ROWS} clues are shown here.")
        self._show_notes(notes)
        self._show_pill(*(("Checking…", "accent") if review.model else ("Not a puzzle yet", "conflict")))
        self.lists.show_review(review)
        self._show_board()
        self._show_rows()
        self._left.setVisible(reading.lists is not None or bool(reading.story.text and not self.board))
        self._right.setVisible(bool(reading.clues) or not self.board)
        self.selection.setVisible(reading.lists is not None)
        self.next.setVisible(any(each.needs_a_look for each in self.rows))

    def _show_notes(self, notes: list[str]) -> None:
        self.notes.setText("\n".join(filter(None, notes)))
        self.notes.setVisible(any(notes))

    def _show_board(self) -> None:
        if not self.board and (board := self._views[self.review.kind.name].review_board(self, self.review)):
            self.board = board
            board.corrected.connect(self.corrected)
            self._splitter.insertWidget(0, board)
        if self.board:
            self.board.show_review(self.review)

    def show_check(self, check: Check) -> None:
        for each in self.rows:
            each.suspect(check.suspects.get(each.clue.name, ""))
        if check.status in ("none", "multiple") and any(each.guessed for each in self.review.reading.lists or ()):
            self._show_notes([self.notes.text(), _GUESSES])
        words, tone = _VERDICTS[check.status]
        troubled = [each for each in self.rows if each.needs_a_look]
        if troubled:
            noun = "clue" if all(isinstance(each.clue.name, int) for each in troubled) else "question"
            words += f"{', but' if check.status == 'unique' else ':'} {counted(len(troubled), noun)} to look at"
        self._show_pill(words, "rests_on" if troubled and tone == "settled" else tone)
        self.next.setVisible(bool(troubled))
        if self._is_untouched:
            self._is_untouched = False
            QTimer.singleShot(0, self, partial(self._reveal, troubled[:1]))

    def _show_pill(self, words: str, tone: str) -> None:
        self.verdict.setText(words)
        restyle(self.verdict, ink=tone)
        restyle(self._pill, tone=tone)

    def _show_rows(self) -> None:
        """Rows are reused, so that the focus and the scrolling stay where the user has them."""
        clues = self.review.reading.clues[:MOST_ROWS]
        while len(self.rows) > len(clues):
            self.rows[-1].hide()
            self.rows.pop().deleteLater()
        while len(self.rows) < len(clues):
            added = ClueRow(self, self._worker)
            added.meant.connect(partial(self._settle, added))
            added.build_wanted.connect(partial(self._build, added))
            self.selection.watch(added.printed)
            self._column.insertWidget(len(self.rows), added)
            self.rows.append(added)
            added.show()
        view = self._views[self.review.kind.name]
        for each, clue in zip(self.rows, clues, strict=True):
            each.show_clue(self.review, clue, view.builds_clues and isinstance(clue.name, int))

    def reveal_next(self) -> None:
        """The first row that needs a look after the one last shown, and after the last of them the first again."""
        focus = self._area.focusWidget()
        after = next((at + 1 for at, each in enumerate(self.rows) if focus and each.isAncestorOf(focus)), 0)
        self._reveal([each for each in (*self.rows[after:], *self.rows[:after]) if each.needs_a_look][:1])

    def _reveal(self, rows: list[ClueRow]) -> None:
        for each in rows:
            if each in self.rows:
                each.take_focus()
                self._area.ensureVisible(0, each.geometry().center().y(), 0, each.height() // 2 + 8)

    def _keep_typing_in_sight(self) -> None:
        """A row grows when it is opened and as its new reading comes, which would push "Use this" out of sight."""
        for each in self.rows:
            if each.simpler and each.simpler.line.hasFocus():
                self._area.ensureWidgetVisible(each.simpler, 0, 8)

    def _settle(self, clue_row: ClueRow, meaning: Meaning) -> None:
        self._area.setFocus()
        self._correct(replace(self._latest, settled={**self._latest.settled, clue_row.clue.key: meaning}))

    def _correct_lists(self, corrections: Corrections) -> None:
        self._correct(replace(corrections, settled=self._latest.settled))

    def _correct(self, corrections: Corrections) -> None:
        self._latest = corrections
        self.corrected.emit(corrections)

    def _build(self, clue_row: ClueRow) -> None:
        if model := self.review.model:
            self._views[model.kind].build_clue(self, model, clue_row.clue, clue_row.settle)
