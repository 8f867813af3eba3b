"""Adding or editing a clue as a formula, for a kind that has no builder of its own."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.formula_field import FormulaField
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, label


def keep_clue(workspace: Workspace, constraint: Constraint | None, clue: Clue) -> bool:
    """Add a clue, or change the one that `constraint` stands for. False if the document refuses it."""
    puzzle = workspace.document.puzzle
    if constraint is None or not isinstance(constraint.name, int):
        return workspace.document.apply(edits.with_clues(puzzle, [clue]), "add clue")
    clue = replace(puzzle.clues[constraint.name - 1], text=clue.text, rule=clue.rule, doubt=clue.doubt)
    return workspace.document.apply(edits.with_clue_replaced(puzzle, constraint.name, clue), "edit clue")


class ClueDialog(Dialog):
    def __init__(
        self,
        workspace: Workspace,
        constraint: Constraint | None,
        parent: QWidget,
        reference: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(parent, "Edit the clue" if constraint else "Add a clue", "Save" if constraint else "Add")
        self._workspace, self._constraint = workspace, constraint
        self.field = FormulaField(self, workspace.model.scope(), reference=reference)
        self.reading = label(self, ink="muted", wrap=True)
        self.wording = QLineEdit(constraint.text if constraint else "", self)
        self.wording.setAccessibleName("Your own wording")
        self.field.edited.connect(self._show_reading)
        self.field.line.setText(constraint.formula.text if constraint and constraint.formula else "")
        self._show_reading()
        own_words = label(self, "Your own wording, if you like")
        self.lay_out(label(self, "Rule"), self.field, self.reading, own_words, self.wording, STRETCH)
        self.resize(620, 0)
        self.field.setFocus()

    def _show_reading(self) -> None:
        formula = self.field.formula
        self.reading.setText(f"This says: {self._workspace.model.wording.rule(formula)}" if formula else "")
        self.ok.setEnabled(formula is not None)

    def accept(self) -> None:
        formula = self.field.formula
        if formula and keep_clue(self._workspace, self._constraint, Clue(self.wording.text().strip(), formula.text)):
            super().accept()
