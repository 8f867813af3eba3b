"""The review of a pasted puzzle: what was understood, and the means to put it right. It shows no solution."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QScrollArea, QSplitter, QWidget

from puzzle_explorer.core.results import Verdict
from puzzle_explorer.grid.reading.english.review import Review
from puzzle_explorer.language.prose import counted
from puzzle_explorer.ui.grid.clues.blanks import Choice, offer_items
from puzzle_explorer.ui.grid.clues.builder import ClueBuilder
from puzzle_explorer.ui.grid.review_lists import ListsPanel
from puzzle_explorer.ui.grid.review_row import ClueRow, heading_row
from puzzle_explorer.ui.widgets.stock import STRETCH, ElidedLabel, button, column, frame, label, restyle, row, scaled

MOST_ROWS = 150  # Each row is several widgets, and a thousand rows would hold the window up for seconds.
_MOST_NOTES = 6
_VERDICTS = {
    "unique": ("Exactly one solution", "settled"),
    "multiple": ("More than one solution", "rests_on"),
    "none": ("The clues, as read, contradict each other", "conflict"),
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

    _review: Review

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[ClueRow] = []
        self.title = ElidedLabel(self)
        self.title.setFont(scaled(self.font(), 1.3, bold=True))
        self.summary = label(self, wrap=True)
        self.verdict = label(self, bold=True)
        self.notes = label(self, ink="rests_on", wrap=True)
        self.lists = ListsPanel(self)
        self.word = QLineEdit(self, placeholderText="Click a word above, or type one")
        self.word.setAccessibleName("A word to teach")
        self.item = Choice(self, "The item that it means")
        self.teach = button(self, "Teach", self._teach)
        self.teach.setEnabled(False)
        self._lay_out()
        self.word.textChanged.connect(lambda word: self.teach.setEnabled(any(map(str.isalnum, word))))
        self.word.returnPressed.connect(self.teach.click)
        self.lists.corrected.connect(self.corrected)

    def _lay_out(self) -> None:
        self._pill = frame(self, "pill")
        self._pill.setLayout(row(self.verdict))
        self.verdict.setContentsMargins(14, 5, 14, 5)
        sheet = QWidget(self)
        self._column = column(STRETCH, spacing=3)
        sheet.setLayout(self._column)
        self._area = _scrolling(sheet)
        self.setFocusProxy(self._area)
        teaching = row(label(self, "Teach it that"), self.word, label(self, "means"), self.item, self.teach)
        teaching.setContentsMargins(8, 4, 8, 2)
        lists, clues = frame(self), frame(self)
        lists.setLayout(column(_scrolling(self.lists), margin=6))
        clues.setLayout(column(heading_row(self), self._area, teaching, margin=6, grow=self._area))
        splitter = QSplitter(self, childrenCollapsible=False)
        splitter.addWidget(lists)
        splitter.addWidget(clues)
        splitter.setSizes([2000, 7500])
        top = row(self.title, self._pill, grow=self.title)
        self.setLayout(column(top, self.summary, self.notes, splitter, grow=splitter))

    def show_review(self, review: Review) -> None:
        is_first, self._review, reading = not self.isVisible(), review, review.reading
        self.title.show_text(reading.puzzle.title or "Check how it was read")
        self.summary.setText(_summary(review))
        cut_short = [f"Only the first {MOST_ROWS} clues are shown here."] if reading.clues[MOST_ROWS:] else []
        self.notes.setText("\n".join([*reading.notes[:_MOST_NOTES], *cut_short]))
        self.notes.setVisible(bool(self.notes.text()))
        self._show_pill("Checking…", "accent")
        self.lists.show_review(review)
        self.item.clear()
        offer_items(self.item, review.model.layout)
        self.item.choose(0)
        self._show_rows()
        if is_first:
            QTimer.singleShot(0, self, self._reveal_trouble)

    def show_verdict(self, verdict: Verdict) -> None:
        self._show_pill(*_VERDICTS[verdict.status])

    def _show_pill(self, words: str, tone: str) -> None:
        self.verdict.setText(words)
        restyle(self.verdict, ink=tone)
        restyle(self._pill, tone=tone)

    def _show_rows(self) -> None:
        """Rows are reused, so that the focus and the scrolling stay where the user has them."""
        clues = self._review.reading.clues[:MOST_ROWS]
        while len(self.rows) > len(clues):
            self.rows.pop().deleteLater()
        while (index := len(self.rows)) < len(clues):
            added = ClueRow(self, index + 1)
            added.settled.connect(partial(self._settle, index))
            added.sentence.linkActivated.connect(self._offer_word)
            added.build_wanted.connect(partial(self._build, index))
            self._column.insertWidget(index, added)
            self.rows.append(added)
        for each, clue in zip(self.rows, clues, strict=True):
            each.show_clue(clue, self._review.words)

    def _reveal_trouble(self) -> None:
        if troubled := [each for each in self.rows if each.property("tone")]:
            self._area.ensureWidgetVisible(troubled[0])

    def _settle(self, index: int, rule: str) -> None:
        self.corrected.emit(self._review.corrections.settling(self._review.reading.clues[index].text, rule))

    def _build(self, index: int) -> None:
        clue, model = self._review.reading.clues[index], self._review.model
        items = tuple(span.category * model.layout.size + span.position for span in clue.spans)
        builder = ClueBuilder(self, model, None, clue.text, clue.rule, items)
        builder.wording.setReadOnly(True)
        builder.chosen.connect(lambda built: self._settle(index, built.rule))
        builder.open()

    def _offer_word(self, word: str) -> None:
        self.word.setText(word)
        self.item.setFocus()

    def _teach(self) -> None:
        layout, word = self._review.model.layout, " ".join(self.word.text().split())
        item = (layout.categories[layout.category_of(self.item.value)].name, layout.names[self.item.value])
        self.word.clear()
        self.corrected.emit(self._review.corrections.teaching(word, item))


def _summary(review: Review) -> str:
    clues = review.reading.clues
    unread, doubtful = sum(not clue.rule for clue in clues), sum(bool(clue.doubts) for clue in clues)
    if not unread and not doubtful:
        return (
            f"{counted(len(clues), 'clue')} found and read. Choose Play to solve it yourself, or Explore to be shown."
        )
    parts = [f"{counted(len(clues), 'clue')} found."]
    if doubtful:
        parts.append(f"Please check {counted(doubtful, 'doubtful reading')}.")
    if unread:
        parts.append(
            f"{unread:,} could not be read: teach a word, or build the clue. An unread clue is kept, but not used."
        )
    return " ".join(parts)
