"""The editor's page for a question that is written as formulas."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.core.formula.terms import TRUE
from puzzle_explorer.quiz.catalogue.questions import USUAL_OPTIONS
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.kind import REFERENCE
from puzzle_explorer.quiz.puzzle import ALL_ABOVE, MAX_OPTIONS, NONE_ABOVE, Question
from puzzle_explorer.quiz.sheet import LETTERS
from puzzle_explorer.ui.widgets.formula_field import FormulaField
from puzzle_explorer.ui.widgets.stock import column, row

_SORTS = {
    "int": "A whole number",
    "bool": "True or false",
    "either": "A number, true or false",
    "value": "Multiple choice: the option that equals the formula",
    "statement": "Multiple choice: an option that is true",
}


class FormulaPage(QWidget):
    edited = Signal()

    def __init__(self, parent: QWidget, question: Question, scope_for: Callable[[Question], Scope]) -> None:
        """`scope_for` gives the vocabulary that a question of some type would have in this place."""
        super().__init__(parent)
        self._scope_for = scope_for
        self.sort = QComboBox(self)
        for key, name in _SORTS.items():
            self.sort.addItem(name, key)
        self.sort.setCurrentIndex(self.sort.findData(question.type or ("value" if question.value else "statement")))
        self.formula = self._field(question.answer or question.value or "", "Formula")
        self.formula.line.setPlaceholderText("such as sum(ints)")
        self.count = QSpinBox(self, minimum=1, maximum=MAX_OPTIONS, value=len(question.options) or USUAL_OPTIONS)
        self.options: list[tuple[FormulaField, QLineEdit]] = []
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        for name, widget in (("Answer", self.sort), ("Formula", self.formula), ("Options", self.count)):
            self._form.addRow(name, widget)
        for k, option in enumerate(question.options):
            self._add_option(option, question.labels[k] if question.labels else "")
        self.sort.currentIndexChanged.connect(self.reshape)
        self.count.valueChanged.connect(self.reshape)
        self.setFocusProxy(self.options[0][0] if question.options and not question.value else self.formula)
        self.reshape()

    def _field(self, text: str, name: str) -> FormulaField:
        field = FormulaField(self, Scope(), check=lambda formula: None, reference=REFERENCE)
        field.line.setAccessibleName(name)
        field.line.setText(text)
        field.edited.connect(lambda: field.error.setVisible(bool(field.error.text())))
        field.edited.connect(self.edited)
        return field

    def _add_option(self, text: str, shown_as: str) -> None:
        letter = LETTERS[len(self.options)]
        field = self._field(text, f"Option {letter}")
        label = QLineEdit(shown_as, self, placeholderText="Shown as…")
        label.setAccessibleName(f"Label of option {letter}")
        label.setMaximumWidth(self.fontMetrics().averageCharWidth() * 20)
        label.textChanged.connect(self.edited)
        self._form.addRow(letter, row(field, column(label, None), grow=field))
        self.options.append((field, label))

    @property
    def _letters(self) -> int:
        return self.count.value() if self.sort.currentData() in ("value", "statement") else 0

    def reshape(self) -> None:
        """Show the fields that this sort of answer has, each with the vocabulary that goes with it."""
        letters, has_formula = self._letters, self.sort.currentData() != "statement"
        self.blockSignals(True)
        while len(self.options) < letters:
            self._add_option("", "")
        scope = self._scope_for(blank_question(self.sort.currentData(), letters))
        self.formula.set_scope(scope)
        self._form.setRowVisible(self.formula, has_formula)
        self._form.setRowVisible(self.count, bool(letters))
        of_options = replace(scope, names={**scope.names, NONE_ABOVE: TRUE, ALL_ABOVE: TRUE})
        for k, (field, _) in enumerate(self.options):
            field.set_scope(of_options)
            self._form.setRowVisible(3 + k, k < letters)
            field.reference_button.setVisible(not (k or has_formula))
        self.blockSignals(False)
        self.edited.emit()

    def question(self) -> Question:
        """Raises `PuzzleError` while a field is wrong. Without a formula, any answer of the type fits."""
        sort, options = self.sort.currentData(), self.options[: self._letters]
        fields = {f"option {letter}": field for letter, (field, _) in zip(LETTERS, options, strict=False)}
        if sort == "value" or (not options and self.formula.line.text().strip()):
            fields = {"the formula": self.formula, **fields}
        for name, field in fields.items():
            if not field.formula:
                raise PuzzleError(f"There is an error in {name}." if field.line.text().strip() else f"Fill in {name}.")
        formula = self.formula.line.text().strip() if "the formula" in fields else None
        if not options:
            return Question(type=sort, answer=formula)
        labels = tuple(label.text().strip() for _, label in options)
        rules = tuple(field.line.text().strip() for field, _ in options)
        return Question(value=formula, options=rules, labels=labels if any(labels) else ())
