"""What the editor asks of every question, however its rule is written."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from puzzle_explorer.quiz.edits.opening import Opening
from puzzle_explorer.quiz.edits.settings import range_text, with_range
from puzzle_explorer.quiz.puzzle import Question


class CommonFields(QWidget):
    edited = Signal()
    """Any field but the name has changed."""

    def __init__(self, parent: QWidget, opening: Opening) -> None:
        super().__init__(parent)
        self._opening = opening
        old, is_all_exclusive = opening.old, opening.model.puzzle.exclusive
        self.wording = QLineEdit(self)
        self.name = QLineEdit(old.id, self, placeholderText="None: it goes by its number", maxLength=60)
        self.allowed = QLineEdit(range_text(old), self, placeholderText="Any. Or “0 to 9”, “1 or more”, “2, 3, 5”")
        self.exclusive = QCheckBox("No other option may hold", self)
        self.exclusive.setChecked(old.exclusive or is_all_exclusive)
        self.exclusive.setEnabled(not is_all_exclusive)
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.addRow("Your wording", self.wording)
        self._form.addRow("Allowed numbers", self.allowed)
        self._form.addRow("", self.exclusive)
        self._form.addRow("Name", self.name)
        self._form.setRowVisible(self.name, opening.inserts)
        self._show_rows(old)
        self.wording.textChanged.connect(self.edited)
        self.allowed.textChanged.connect(self.edited)
        self.exclusive.toggled.connect(self.edited)

    @property
    def id(self) -> str:
        return self.name.text().strip()

    def show_wording(self, is_shown: bool) -> None:
        self._form.setRowVisible(self.wording, is_shown)

    def _show_rows(self, question: Question) -> None:
        self._form.setRowVisible(self.allowed, question.type in ("int", "either"))
        self._form.setRowVisible(self.exclusive, bool(question.options))

    def applied(self, question: Question) -> Question:
        """The question with its name, range and ticks. Raises `PuzzleError` if the range is not understood."""
        self._show_rows(question)
        old = self._opening.old
        if question.type in ("int", "either") and (self.allowed.text() != range_text(old) or question is not old):
            question = with_range(question, self.allowed.text())
        is_exclusive = self.exclusive.isChecked() if self.exclusive.isEnabled() else old.exclusive
        return replace(
            question,
            id=self.id,
            exclusive=bool(question.options) and is_exclusive,
            enabled=old.enabled or not self._opening.has_old_rule(question),
        )
