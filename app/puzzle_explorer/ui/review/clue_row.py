"""One clue of the review: its printed words beside what it was read as, and the means to put that right."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QRadioButton, QSizePolicy, QWidget

from puzzle_explorer.core.importing.reading import ClueReading, Meaning
from puzzle_explorer.core.reviewing.review import SAYS_NOTHING, Review
from puzzle_explorer.core.reviewing.suspects import MENDED_BY_ANOTHER
from puzzle_explorer.ui.review.passage import PassageView
from puzzle_explorer.ui.review.simpler import SimplerWords
from puzzle_explorer.ui.tab.worker import Worker
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, holder, label, restyle, row

MOST_ANSWERS = 3
_NUMBER_WIDTH, _BUTTON_WIDTH = 4, 14  # In characters.


def _in_columns(number: QWidget, written: QWidget, read: QWidget, last: QWidget) -> QHBoxLayout:
    """The two middle columns share the room evenly, whatever they hold, so that all rows line up."""
    character = number.fontMetrics().averageCharWidth()
    number.setFixedWidth(_NUMBER_WIDTH * character)
    last.setFixedWidth(_BUTTON_WIDTH * character)
    layout = row(number, written, read, last, spacing=12)
    layout.setContentsMargins(2, 6, 6, 6)
    for wide in (written, read):
        policy = wide.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        wide.setSizePolicy(policy)
        layout.setStretchFactor(wide, 1)
    return layout


def heading_row(parent: QWidget) -> QHBoxLayout:
    return _in_columns(*(label(parent, text, ink="muted", bold=True) for text in ("", "The text says", "Read as", "")))


def answers_for(clue: ClueReading) -> list[Meaning]:
    """A clue gets two or three. A question that the user answers gets all its options."""
    if not isinstance(clue.name, int):
        return list(clue.choices)
    answers = list(clue.choices[:MOST_ANSWERS])
    if clue.meaning and clue.meaning not in answers:
        answers[MOST_ANSWERS - 1 :] = [clue.meaning]
    if 0 < len(answers) < MOST_ANSWERS and SAYS_NOTHING not in answers:
        answers.append(SAYS_NOTHING)
    return answers


class _Answer(QWidget):
    """A radio button whose text wraps."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.radio, self.words = QRadioButton(self), label(self, wrap=True)
        layout = row(self.radio, self.words, spacing=6, grow=self.words)
        layout.setAlignment(self.radio, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.radio.click()


class ClueRow(QFrame):
    meant = Signal(object)
    """The meaning that the user has picked, confirmed or said in simpler words."""
    build_wanted = Signal()

    clue: ClueReading
    _review: Review

    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(parent)
        self.setProperty("role", "note")
        self._worker = worker
        self._can_build = self._is_opened = False
        self._suspicion = ""
        self._offered: list[Meaning] = []
        self.answers: list[_Answer] = []
        self.simpler: SimplerWords | None = None
        """Made when first needed, as most rows never need it."""
        self.number = label(self, ink="muted")
        self.number.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        self.printed = PassageView(self, "The text says")
        self.problem = label(self, ink="conflict", wrap=True, size=0.92)
        self.reading = label(self, wrap=True)
        self.question = label(self, wrap=True, bold=True)
        self.remark = label(self, wrap=True, size=0.92)
        self.change = button(self, "Change", self._toggle)
        self.confirm = button(self, "It’s right", lambda: self.settle(self.clue.meaning))
        restyle(self.change, role="quiet")
        self._answers = column(spacing=4)
        self._mending = column()
        read = column(self.reading, self.question, self._answers, self.remark, self._mending, STRETCH, spacing=4)
        written = column(self.printed, self.problem, STRETCH, spacing=4)
        buttons = column(self.confirm, self.change, STRETCH, spacing=3)
        self.setLayout(_in_columns(self.number, holder(self, written), holder(self, read), holder(self, buttons)))

    @property
    def needs_a_look(self) -> bool:
        return bool(self.property("tone"))

    def show_clue(self, review: Review, clue: ClueReading, can_build: bool) -> None:
        if self.printed.passage.text != clue.passage.text:
            self._is_opened, self._suspicion = False, ""
        self._review, self.clue, self._can_build = review, clue, can_build
        name = clue.label or str(clue.name)
        is_in_the_words = len(name) >= _NUMBER_WIDTH or (name.isalpha() and len(name) > 1)
        self.number.setText("" if is_in_the_words else name)
        self.setAccessibleName(name)
        self.printed.show_passage(clue.passage)
        self._show()

    def suspect(self, reason: str) -> None:
        """Say why the clue may be what keeps the puzzle from one solution; with no reason, that it is not."""
        if reason != self._suspicion:
            self._suspicion = reason
            self._show()

    def _show(self) -> None:
        clue, can_mend = self.clue, self._review.model is not None
        is_unread = can_mend and not clue.meaning
        is_doubted = can_mend and bool(clue.meaning and (clue.doubts or self._suspicion))
        tone = "conflict" if is_unread else "rests_on" if is_doubted else ""
        restyle(self, tone=tone)
        has_rivals = bool(clue.doubts) or self._suspicion == MENDED_BY_ANOTHER
        is_asked = can_mend and (is_unread or has_rivals or self._is_opened)
        self._show_answers(answers_for(clue) if is_asked and (is_unread or clue.choices[1:]) else [])
        self._show_words(tone)
        self.confirm.setVisible(is_doubted and clue.name not in self._review.settled)
        self.change.setVisible(can_mend and not is_unread)
        self.change.setText("Close" if self._is_opened else "Change")
        self.change.setAccessibleName(f"{self.change.text()} {self.accessibleName()}")
        self._show_simpler(can_mend and (is_unread or self._is_opened))

    def _show_words(self, tone: str) -> None:
        clue = self.clue
        if clue.meaning:
            question = clue.question if self._offered else ""
            remarks = [*clue.doubts, self._suspicion]
        else:
            question = f"Not read. {clue.question if self._offered else 'Say it more simply:'}" if tone else ""
            remarks = []
        if clue.name in self._review.settled and not tone:
            remarks = ["As you said."]
        texts = {
            self.reading: clue.meaning.words if clue.meaning and not self._offered else "",
            self.question: question,
            self.problem: "" if clue.meaning else clue.problem,
            self.remark: " ".join(filter(None, remarks)),
        }
        for each, text in texts.items():
            each.setText(text)
            each.setVisible(bool(text))
        restyle(self.question, ink="" if clue.meaning else tone)
        restyle(self.remark, ink=tone or "muted")

    def _show_answers(self, offered: list[Meaning]) -> None:
        self._offered = offered
        while (index := len(self.answers)) < len(offered):
            self.answers.append(_Answer(self))
            self.answers[index].radio.clicked.connect(partial(self._pick, index))
            self._answers.addWidget(self.answers[index])
        for index, answer in enumerate(self.answers):
            answer.setVisible(index < len(offered))
        for answer, meaning in zip(self.answers, offered, strict=False):
            answer.words.setText(meaning.words)
            answer.radio.setAccessibleName(meaning.words)
            answer.radio.setChecked(meaning == self.clue.meaning)

    def _show_simpler(self, is_shown: bool) -> None:
        if is_shown and not self.simpler:
            self.simpler = SimplerWords(self, self._worker, self.build_wanted.emit)
            self.simpler.meant.connect(self.settle)
            self.simpler.left.connect(self._close)
            self._mending.addWidget(self.simpler)
        if self.simpler:
            self.simpler.setVisible(is_shown)
            if is_shown:
                self.simpler.show_review(self._review, self.clue.name, self._can_build)

    def _pick(self, index: int, _checked: bool = False) -> None:
        self.settle(self._offered[index])

    def settle(self, meaning: Meaning | None) -> None:
        self._is_opened = False
        self.meant.emit(meaning)

    def _toggle(self) -> None:
        self._is_opened = not self._is_opened
        self.change.setFocus()
        self._show()
        if self._is_opened and self.simpler:
            self.simpler.setFocus()

    def _close(self) -> None:
        if self._is_opened:
            self._toggle()
        elif self.simpler:
            self.simpler.line.clear()

    def take_focus(self) -> None:
        """On whatever the user would use first."""
        ways: list[QWidget] = [answer.radio for answer in self.answers]
        ways += [self.simpler] if self.simpler else []
        if way := next((each for each in (*ways, self.confirm, self.change) if each.isVisible()), None):
            way.setFocus()
