"""The editor's page for a ready question: a box for each blank, and a line for the options."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from puzzle_explorer.quiz.catalogue.blanks import Place, blank_of, choices
from puzzle_explorer.quiz.catalogue.questions import Entry, compose, split_options, starting_options, starting_text
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.ui.widgets.stock import label

_OPTION_EXAMPLES = {
    "number": "“0, 2, 4” or “4 to 8”",
    "place": "“1, 3, 5” or “6 to 10”",
    "answer": "“1, 3, 5” or “6 to 10”",
    "value": "“D, A, E, B, C”",
    "letter": "“B, C, D, E”",
    "pair": "“2 and 3, 4 and 5”",
    "property": "“even, prime, a multiple of 5”",
}


class ReadyPage(QWidget):
    edited = Signal()

    def __init__(
        self, parent: QWidget, entry: Entry, place: Place, blanks: Mapping[str, str], options: Sequence[str] | None
    ) -> None:
        """Blanks that are not given, and `options` if None, start at what suits the quiz."""
        super().__init__(parent)
        self._entry = entry
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        self.blanks = {name: self._box(name, blanks.get(name), place) for name in entry.blanks}
        for name, box in self.blanks.items():
            form.addRow(("And" if name.endswith("2") else blank_of(name).label), box)
        self.options = QLineEdit(", ".join(starting_options(entry, place) if options is None else options), self)
        self.options.textChanged.connect(self.edited)
        self.options.setVisible(bool(entry.option_type))
        if entry.option_type:
            self.options.setPlaceholderText("" if entry.option else "None: the answer is written in")
            advice = f"For multiple choice: {_OPTION_EXAMPLES[entry.option_type]}. One may be “none of the above”."
            form.addRow("Options", self.options)
            form.addRow("", label(self, advice, ink="muted", wrap=True, size=0.9))
        if self.blanks or entry.option_type:
            self.setFocusProxy(next(iter(self.blanks.values()), self.options))

    def _box(self, name: str, text: str | None, place: Place) -> QComboBox:
        box = QComboBox(self, editable=blank_of(name).is_open, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        if box.isEditable():
            # Completion would turn a typed "a" into "answer b".
            box.setCompleter(None)  # type: ignore[arg-type]
        box.addItems(choices(name, place))
        text = starting_text(self._entry, name, place) if text is None else text
        box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchFixedString))
        box.setEditText(text)
        box.currentTextChanged.connect(self.edited)
        return box

    def question(self, place: Place) -> Question:
        """Raises `PuzzleError` while a blank is wrong."""
        blanks = {name: box.currentText() for name, box in self.blanks.items()}
        return compose(self._entry, place, blanks, split_options(self.options.text()))
