"""The settings of a generator, for the Generate dialog, a booklet and Write clues."""

import random
from typing import NamedTuple

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QLineEdit, QSpinBox, QWidget

from puzzle_explorer.core.results import DIFFICULTIES, Order
from puzzle_explorer.grid.generator import making as grids
from puzzle_explorer.grid.generator.drafts import FORMS
from puzzle_explorer.grid.generator.themes import theme_names
from puzzle_explorer.language.prose import capital
from puzzle_explorer.queens.generator import making as queens
from puzzle_explorer.quiz import generator as quizzes
from puzzle_explorer.ui.widgets.stock import Segments, column, label, tip

SEEDS = 10**6
MOST_ITEMS_MADE_QUICKLY = 42


class _Kind(NamedTuple):
    title: str
    size_label: str
    smallest: int
    usual: int
    largest: int


_KINDS = {
    "grid": _Kind("Logic grid", "&Items in each", grids.SMALLEST, 5, grids.LARGEST),
    "quiz": _Kind("Quiz", "&Questions", quizzes.SMALLEST, 8, quizzes.LARGEST),
    "queens": _Kind("Queens", "&Rows", queens.SMALLEST, 8, queens.LARGEST),
}
_MEANINGS = (
    "Each step follows directly.",
    "Needs a pattern, or a short “suppose…”.",
    "Needs a “suppose…” of several links.",
    "Needs a long “suppose…”.",
)


class DifficultyChoice(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.segments = Segments(self, [capital(name) for name in DIFFICULTIES])
        self._meaning = label(self, ink="muted")
        self.setLayout(column(self.segments, self._meaning, spacing=3))
        self.setFocusProxy(self.segments.buttons[0])
        self.segments.chosen.connect(lambda index: self.choose(DIFFICULTIES[index]))
        self.choose("medium")

    @property
    def difficulty(self) -> str:
        return DIFFICULTIES[self.segments.index]

    def choose(self, difficulty: str) -> None:
        self.segments.show_index(DIFFICULTIES.index(difficulty))
        self._meaning.setText(_MEANINGS[self.segments.index])


class FormChoice(QWidget):
    """A box for each form of grid clue. The last one that is ticked stays so."""

    def __init__(self, parent: QWidget, has_order: bool = True) -> None:
        super().__init__(parent)
        offered = {name: form for name, form in FORMS.items() if has_order or not form.needs_order}
        self.boxes = {name: QCheckBox(form.title, self) for name, form in offered.items()}
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 4, 0, 4)
        layout.setHorizontalSpacing(18)
        for index, (name, box) in enumerate(self.boxes.items()):
            box.setChecked(True)
            box.setToolTip(tip(FORMS[name].example))
            box.clicked.connect(self._keep_one)
            layout.addWidget(box, index // 2, index % 2)
        self.setFocusProxy(self.boxes["same"])

    def _keep_one(self) -> None:
        if isinstance(box := self.sender(), QCheckBox) and not any(each.isChecked() for each in self.boxes.values()):
            box.setChecked(True)

    @property
    def forms(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.boxes.items() if box.isChecked())

    def choose(self, forms: tuple[str, ...]) -> None:
        for name, box in self.boxes.items():
            box.setChecked(name in forms or self.boxes.keys().isdisjoint(forms))


class SeedField(QLineEdit):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, placeholderText="Any: a new puzzle each time")
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), self))
        self.setToolTip("The same number and settings always give the same puzzle")

    def seed(self) -> int:
        return int(self.text()) if self.text() else random.randrange(SEEDS)


def form_layout(parent: QWidget | None = None) -> QFormLayout:
    layout = QFormLayout(parent, verticalSpacing=8, horizontalSpacing=14)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


class GeneratorSettings(QWidget):
    def __init__(self, parent: QWidget, kind: str = "grid") -> None:
        super().__init__(parent)
        self.kinds = Segments(self, [each.title for each in _KINDS.values()])
        self.categories = QSpinBox(self, minimum=grids.FEWEST_CATEGORIES, maximum=grids.MOST_CATEGORIES, value=4)
        self.size_box, self._size_label = QSpinBox(self), label(self)
        self._size_label.setBuddy(self.size_box)
        self.warning = label(self, "A grid this large can take minutes.", ink="muted")
        self.difficulty = DifficultyChoice(self)
        self.theme = QComboBox(self)
        for name in ("", *theme_names()):
            self.theme.addItem(capital(name) or "Any", name)
        self.forms = FormChoice(self)
        self.seed = SeedField(self)
        self._form = form = form_layout(self)
        form.addRow(self.kinds)
        form.addRow("&Categories", self.categories)
        form.addRow(self._size_label, self.size_box)
        form.addRow("", self.warning)
        form.addRow("&Difficulty", self.difficulty)
        form.addRow("&Theme", self.theme)
        form.addRow("C&lues", self.forms)
        form.addRow("S&eed", self.seed)
        # The widest kind sets the width, so that a dialog does not jump about.
        self.setMinimumWidth(self.sizeHint().width())
        self.kinds.show_index(list(_KINDS).index(kind))
        self.kinds.chosen.connect(self._show_kind)
        for box in (self.categories, self.size_box):
            box.valueChanged.connect(self._show_warning)
        self._show_kind()

    @property
    def kind(self) -> str:
        return list(_KINDS)[self.kinds.index]

    def _show_kind(self) -> None:
        kind = _KINDS[self.kind]
        self._size_label.setText(kind.size_label)
        self.size_box.setRange(kind.smallest, kind.largest)
        self.size_box.setValue(kind.usual)
        for field in (self.categories, self.theme, self.forms):
            self._form.setRowVisible(field, self.kind == "grid")
        self._show_warning()

    def _show_warning(self) -> None:
        is_large = self.kind == "grid" and self.categories.value() * self.size_box.value() > MOST_ITEMS_MADE_QUICKLY
        self._form.setRowVisible(self.warning, is_large)

    def order(self) -> Order:
        """With a fresh seed each time, unless one is typed."""
        basics = (self.size_box.value(), self.difficulty.difficulty, self.seed.seed())
        if self.kind != "grid":
            return Order(*basics)
        return Order(*basics, self.categories.value(), self.theme.currentData(), self.forms.forms)

    def show_order(self, order: Order) -> None:
        """Take the order's settings, all but its seed."""
        self.size_box.setValue(order.size)
        self.difficulty.choose(order.difficulty if order.difficulty in DIFFICULTIES else "medium")
        if self.kind == "grid":
            self.categories.setValue(order.categories)
            self.theme.setCurrentIndex(max(0, self.theme.findData(order.theme)))
            self.forms.choose(order.forms)
