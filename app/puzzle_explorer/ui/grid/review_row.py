"""One clue of the review: its sentence with the items lit up, beside what it was read as."""

import re
from collections.abc import Mapping
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QRadioButton, QSizePolicy, QWidget

from puzzle_explorer.grid.reading.english.reading import ClueReading
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, label, restyle, row
from puzzle_explorer.ui.widgets.theme import Colours, colours_of

_WORD = re.compile(r"(\w+(?:-\w+)*)")
_NUMBER_WIDTH, _BUTTON_WIDTH = 4, 13  # In characters.
_TOP = Qt.AlignmentFlag.AlignTop


def _in_columns(number: QWidget, written: QWidget, read: QWidget, last: QWidget) -> QHBoxLayout:
    """The two middle columns share the room evenly, whatever they hold, so that all rows line up."""
    layout, character = row(spacing=12), number.fontMetrics().averageCharWidth()
    layout.setContentsMargins(4, 3, 6, 3)
    number.setFixedWidth(_NUMBER_WIDTH * character)
    last.setFixedWidth(_BUTTON_WIDTH * character)
    for widget in (number, written, read, last):
        is_wide = widget in (written, read)
        if is_wide:
            policy = widget.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            widget.setSizePolicy(policy)
        layout.addWidget(widget, int(is_wide))
    return layout


def heading_row(parent: QWidget) -> QHBoxLayout:
    return _in_columns(*(label(parent, text, ink="muted", bold=True) for text in ("", "The text says", "Read as", "")))


def lit_up(clue: ClueReading, colours: Colours) -> str:
    """The sentence as markup: items are tinted, and every other word is a link that teaches it."""

    def linked(text: str) -> str:
        link = f'<a href="{{0}}" style="color: {colours.text}; text-decoration: none">{{0}}</a>'
        pieces = _WORD.split(text)
        return "".join(link.format(piece) if at % 2 else escape(piece) for at, piece in enumerate(pieces))

    style = f"background: {colours.accent_tint}; color: {colours.accent}; font-weight: 600"
    parts, done = [], 0
    for span in clue.spans:
        item = escape(clue.text[span.start : span.end])
        parts += [linked(clue.text[done : span.start]), f'<span style="{style}">{item}</span>']
        done = span.end
    return "".join([*parts, linked(clue.text[done:])])


class _Choice(QWidget):
    """A radio button whose text wraps."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.radio, self.words = QRadioButton(self), label(self, wrap=True)
        self.radio.setAutoExclusive(False)
        layout = row(self.radio, self.words, spacing=6, grow=self.words)
        layout.setAlignment(self.radio, _TOP)
        self.setLayout(layout)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.radio.click()


class ClueRow(QFrame):
    settled = Signal(object)
    """The rule that the user has picked or confirmed."""
    build_wanted = Signal()

    def __init__(self, parent: QWidget, number: int) -> None:
        super().__init__(parent)
        self.setProperty("role", "note")
        self._rules: list[str] = []
        self._rule: str | None = None
        self.choices: list[_Choice] = []
        self.sentence = QLabel(self, textFormat=Qt.TextFormat.RichText, wordWrap=True)

        self.reading = label(self, wrap=True)
        self.remark = label(self, wrap=True, size=0.92)
        self.build = button(self, "", self.build_wanted.emit)
        self.confirm = button(self, "It’s right", lambda: self.settled.emit(self._rule))
        counter = label(self, str(number), ink="muted")
        counter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        read, buttons = QWidget(self), QWidget(self)
        self._read = column(self.reading, self.remark, spacing=3)
        read.setLayout(self._read)
        buttons.setLayout(column(STRETCH, self.confirm, self.build, STRETCH, spacing=3))
        self.setLayout(_in_columns(counter, self.sentence, read, buttons))

    def show_clue(self, clue: ClueReading, words: Mapping[str, str]) -> None:
        self._rule = clue.rule
        tone = "rests_on" if clue.doubts else "" if clue.rule else "conflict"
        restyle(self, tone=tone)
        self.sentence.setText(lit_up(clue, colours_of(self)))
        self.reading.setText(words[clue.rule] if clue.rule else "Not read")
        restyle(self.reading, ink="" if clue.rule else tone)
        self.remark.setText("As you chose." if clue.settled else " ".join(clue.doubts) or clue.problem)
        restyle(self.remark, ink=tone or "muted")
        self.remark.setVisible(bool(self.remark.text()))
        self.build.setText("Change…" if clue.rule else "Build…")
        self.confirm.setVisible(bool(clue.doubts))
        self._show_choices(clue, words)

    def _show_choices(self, clue: ClueReading, words: Mapping[str, str]) -> None:
        """Rules that read alike are offered once."""
        offered = {words[rule]: rule for rule in clue.choices if clue.doubts or clue.settled}
        self._rules = list(offered.values()) if len(offered) > 1 else []
        self.reading.setVisible(not self._rules)
        while (index := len(self.choices)) < len(self._rules):
            self.choices.append(_Choice(self))
            self.choices[index].radio.clicked.connect(lambda _, at=index: self.settled.emit(self._rules[at]))
            self._read.insertWidget(index, self.choices[index])
        for index, choice in enumerate(self.choices):
            choice.setVisible(index < len(self._rules))
        for choice, rule in zip(self.choices, self._rules, strict=False):
            choice.words.setText(words[rule])
            choice.radio.setAccessibleName(words[rule])
            choice.radio.setChecked(words[rule] == self.reading.text())
