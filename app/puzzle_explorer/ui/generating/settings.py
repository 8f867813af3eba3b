"""The settings of a generator, for the Generate dialog, a booklet and Write clues."""

import random
from collections.abc import Mapping

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QLineEdit, QSpinBox, QWidget

from puzzle_explorer.core.generating import FormOffer
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest
from puzzle_explorer.kinds import KINDS
from puzzle_explorer.language.prose import capital
from puzzle_explorer.ui.widgets.stock import Segments, column, label, tip

SEEDS = 10**6
OWN_THEME = "The open puzzle’s categories"
_MEANINGS = (
    "Each step follows directly.",
    "Needs a simple pattern, or a short “suppose…”.",
    "Needs a harder pattern, or a longer “suppose…”.",
    "Needs a guess to be followed a long way.",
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
    """A box for each form of clue. The last one that is ticked stays so."""

    def __init__(self, parent: QWidget, offered: Mapping[str, FormOffer]) -> None:
        super().__init__(parent)
        self.boxes = {name: QCheckBox(form.title, self) for name, form in offered.items()}
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 4, 0, 4)
        layout.setHorizontalSpacing(18)
        for index, (name, box) in enumerate(self.boxes.items()):
            box.setChecked(True)
            box.setToolTip(tip(offered[name].example))
            box.clicked.connect(self._keep_one)
            layout.addWidget(box, index // 2, index % 2)
        self.setFocusProxy(next(iter(self.boxes.values())))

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
    """It shows only the rows of which the chosen kind's generator takes notice. `own` is offered as a theme."""

    def __init__(self, parent: QWidget, kind: str, own: Puzzle | None = None) -> None:
        super().__init__(parent)
        self._own = own
        self._generators = {name: each.generator() for name, each in KINDS.items() if each.generator}
        self.kinds = Segments(self, [KINDS[name].title for name in self._generators])
        self.categories = QSpinBox(self)
        self.size_box, self._size_label = QSpinBox(self), label(self)
        self._size_label.setBuddy(self.size_box)
        self.warning = label(self, ink="muted")
        self.difficulty = DifficultyChoice(self)
        self.theme = QComboBox(self)
        self._forms = {name: FormChoice(self, each.forms) for name, each in self._generators.items() if each.forms}
        self.seed = SeedField(self)
        self._form = form = form_layout(self)
        form.addRow(self.kinds)
        form.addRow("&Categories", self.categories)
        form.addRow(self._size_label, self.size_box)
        form.addRow("", self.warning)
        form.addRow("&Difficulty", self.difficulty)
        form.addRow("&Theme", self.theme)
        for choice in self._forms.values():
            form.addRow("C&lues", choice)
        form.addRow("S&eed", self.seed)
        # The widest kind sets the width, so that a dialog does not jump about.
        self.setMinimumWidth(self.sizeHint().width())
        self.kinds.show_index(list(self._generators).index(kind) if kind in self._generators else 0)
        self.kinds.chosen.connect(self._show_kind)
        for box in (self.categories, self.size_box):
            box.valueChanged.connect(self._show_size)
        self.theme.currentIndexChanged.connect(self._show_size)
        self._show_kind()

    @property
    def own_theme(self) -> Puzzle | None:
        """The user's puzzle, if that is the theme chosen."""
        return self._own if self.theme.currentText() == OWN_THEME else None

    @property
    def kind(self) -> str:
        return list(self._generators)[self.kinds.index]

    @property
    def forms(self) -> FormChoice | None:
        return self._forms.get(self.kind)

    def _show_kind(self) -> None:
        generator = self._generators[self.kind]
        self._size_label.setText(generator.size_label)
        self.size_box.setRange(generator.sizes[0], generator.sizes[-1])
        self.size_box.setValue(generator.usual_size)
        self.theme.clear()
        for name in ("", *generator.themes):
            self.theme.addItem(capital(name) or "Any", name)
        if self._own and self._own.kind == self.kind and generator.generate_like:
            self.theme.insertItem(1, OWN_THEME, "")
        usual = GeneratorRequest(generator.usual_size).categories
        self.categories.setRange(min(generator.categories, default=usual), max(generator.categories, default=usual))
        self.categories.setValue(usual)
        self._form.setRowVisible(self.theme, bool(generator.themes))
        for choice in self._forms.values():
            self._form.setRowVisible(choice, choice is self.forms)
        self._show_size()

    def _show_size(self) -> None:
        generator = self._generators[self.kind]
        self._form.setRowVisible(self.categories, bool(generator.categories) and not self.own_theme)
        self._form.setRowVisible(self.size_box, not self.own_theme)
        self.warning.setText("" if self.own_theme else generator.warning(self.request()))
        self._form.setRowVisible(self.warning, bool(self.warning.text()))

    def request(self) -> GeneratorRequest:
        """With a fresh seed each time, unless one is typed."""
        return GeneratorRequest(
            self.size_box.value(),
            self.difficulty.difficulty,
            self.seed.seed(),
            self.categories.value(),
            self.theme.currentData() or "",
            self.forms.forms if self.forms else (),
        )

    def show_request(self, request: GeneratorRequest) -> None:
        """Take the request's settings, all but its seed."""
        self.size_box.setValue(request.size)
        self.difficulty.choose(request.difficulty if request.difficulty in DIFFICULTIES else "medium")
        self.categories.setValue(request.categories)
        self.theme.setCurrentIndex(max(0, self.theme.findData(request.theme)))
        if self.forms:
            self.forms.choose(request.forms)
