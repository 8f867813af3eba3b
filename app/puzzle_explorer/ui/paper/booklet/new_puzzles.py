"""The dialog that asks which new puzzles a booklet should get."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from puzzle_explorer.ui.generating.settings import GeneratorSettings, form_layout
from puzzle_explorer.ui.paper.booklet.contents import rising
from puzzle_explorer.ui.widgets.stock import Dialog, row

USUAL_NUMBER = 4


class NewPuzzlesDialog(Dialog):
    """With `most` of 1, it asks for a puzzle to take another's place."""

    asked = Signal(object, object)
    """The kind, and a request for each puzzle."""

    def __init__(self, parent: QWidget, kind: str, most: int) -> None:
        super().__init__(
            parent, "New puzzles" if most > 1 else "A new puzzle", ok="Make them" if most > 1 else "Make it"
        )
        self.settings = GeneratorSettings(self, kind)
        self.number = QSpinBox(self, minimum=1, maximum=most, value=USUAL_NUMBER)
        self.rising = QCheckBox("&Rising from easy to this difficulty", self)
        self.rising.setChecked(True)
        form = form_layout()
        form.addRow("&How many", self.number)
        form.setRowVisible(self.number, most > 1)
        self.rising.setVisible(most > 1)
        self.lay_out(self.settings, row(form, self.rising, spacing=14))

    def accept(self) -> None:
        request, number = self.settings.request(), self.number.value()
        self.asked.emit(self.settings.kind, rising(request, number) if self.rising.isChecked() else [request] * number)
        super().accept()
