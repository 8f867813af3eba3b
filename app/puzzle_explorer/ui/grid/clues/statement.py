"""One statement of the clue builder: a choice of sentence, and that sentence with drop-downs in its blanks."""

from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QWidget

from puzzle_explorer.grid.forms.building import Statement
from puzzle_explorer.grid.forms.catalogue import patterns_of
from puzzle_explorer.grid.forms.form import MAX_ARGUMENTS
from puzzle_explorer.grid.forms.patterns import Blank, Pattern, differences
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.language.prose import capital, number_text
from puzzle_explorer.ui.grid.clues.blanks import Choice, offer_items
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, label, row

LINE_CHARACTERS = 100


def fresh_item(layout: Layout, taken: tuple[int, ...]) -> int:
    """An item to start a blank with: from the next category, and in no blank yet."""
    first_is_ordered = 0 in layout.axes
    start = layout.category_of(taken[-1]) + 1 if taken else int(first_is_ordered)
    in_turn = sorted(layout.items, key=lambda item: (layout.category_of(item) - start) % len(layout.categories))
    avoids_rows = len(layout.categories) > 2 and bool(taken)
    return min(in_turn, key=lambda item: (item in taken, avoids_rows and item in layout.rows))


def fitted(layout: Layout, pattern: Pattern, items: tuple[int, ...] = (), holds: bool = True) -> Statement:
    """The pattern filled with these items, as far as they go."""
    items = items[: pattern.least]
    while len(items) < pattern.least:
        items += (fresh_item(layout, items),)
    return Statement(pattern, items, pattern.number, holds)


class StatementEditor(QFrame):
    changed = Signal()

    def __init__(self, parent: QWidget, layout: Layout, statement: Statement) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self._grid, self.statement = layout, statement
        self.lead = label(self, bold=True)
        self.pattern = Choice(self, "Kind of sentence", widest=60)
        for axis, patterns in groupby(patterns_of(layout), lambda pattern: pattern.axis):
            heading = "Who goes with what" if axis is None else f"By {layout.categories[axis].name}"
            self.pattern.offer(((pattern.title, pattern) for pattern in patterns), heading)
        self.pattern.choose(statement.pattern)
        self.pattern.currentIndexChanged.connect(self._choose_pattern)
        self.negated = QCheckBox("Not", self)
        self.negated.setChecked(not statement.holds)
        self.negated.setToolTip("The clue says that this is false")
        self.negated.toggled.connect(self._read)
        self.remove = button(self, "Remove", lambda: None)
        self._sentence = QWidget(self)
        self._column = column(row(self.lead, self.pattern, self.negated, STRETCH, self.remove, spacing=10), margin=10)
        self.setLayout(self._column)
        self._show(statement)

    def _choose_pattern(self) -> None:
        self._show(fitted(self._grid, self.pattern.value, self.statement.items, self.statement.holds))

    def _show(self, statement: Statement) -> None:
        self.statement = statement
        self._sentence.hide()
        self._sentence.deleteLater()
        self._sentence = QWidget(self)
        self.items: list[Choice] = []
        self.number: Choice | QLineEdit | None = None
        parts = list(statement.pattern.parts)
        parts[0] = capital(parts[0]) if isinstance(parts[0], str) else parts[0]
        lines: list[list[QWidget]] = [[]]
        for widget in (widget for part in parts for widget in self._widgets(part)):
            width = sum(min(each.sizeHint().width(), each.maximumWidth()) + 6 for each in (*lines[-1], widget))
            if width > LINE_CHARACTERS * self.fontMetrics().averageCharWidth():
                lines.append([])
            lines[-1].append(widget)
        self._sentence.setLayout(column(*(row(*line, STRETCH) for line in lines)))
        self._column.addWidget(self._sentence)
        self.changed.emit()

    def _widgets(self, part: str | Blank) -> list[QWidget]:
        parent, statement = self._sentence, self.statement
        if isinstance(part, str):
            return [label(parent, part[:80])]
        if part is Blank.ITEM:
            return [self._item()]
        if part is Blank.MORE:
            joint = "or" if "or" in statement.pattern.parts else "and"
            further: list[QWidget] = []
            while len(self.items) < len(statement.items):
                further += [label(parent, joint), self._item()]
            self.more = button(parent, "+", lambda: self._resize(1))
            self.fewer = button(parent, "−", lambda: self._resize(-1))
            for each, name in ((self.more, "One more item"), (self.fewer, "One item fewer")):
                each.setToolTip(name)
                each.setAccessibleName(name)
            self.more.setEnabled(len(statement.items) < min(MAX_ARGUMENTS, len(self._grid.items)))
            self.fewer.setEnabled(bool(further))
            return [*further, self.more, self.fewer]
        self.number = self._amount() if part is Blank.AMOUNT else self._figure()
        return [self.number]

    def _item(self) -> Choice:
        choice = Choice(self._sentence, f"Item {len(self.items) + 1}")
        offer_items(choice, self._grid)
        choice.choose(self.statement.items[len(self.items)])
        choice.currentIndexChanged.connect(self._read)
        self.items.append(choice)
        return choice

    def _amount(self) -> Choice:
        axis, choice = self.statement.pattern.axis or 0, Choice(self._sentence, "Amount")
        amounts = sorted({*differences(self._grid, axis), self.statement.number})
        choice.offer((speaker_of(self._grid).rulers[axis].amount(amount), amount) for amount in amounts)
        choice.choose(self.statement.number)
        choice.currentIndexChanged.connect(self._read)
        return choice

    def _figure(self) -> QLineEdit:
        field = QLineEdit(number_text(self.statement.number), self._sentence)
        field.setAccessibleName("Number")
        field.setValidator(QRegularExpressionValidator(r"-?[0-9]{1,12}(\.[0-9]{1,9})?", field))
        field.setMaximumWidth(12 * self.fontMetrics().averageCharWidth())
        field.textChanged.connect(self._read)
        return field

    def _resize(self, by: int) -> None:
        items = self.statement.items
        self._show(replace(self.statement, items=(*items, fresh_item(self._grid, items))[: len(items) + by]))
        (self.items[-1] if by > 0 else self.more).setFocus()

    @property
    def is_complete(self) -> bool:
        return not isinstance(self.number, QLineEdit) or self.number.hasAcceptableInput()

    def _read(self) -> None:
        number = self.statement.number
        if self.number and self.is_complete:
            number = self.number.value if isinstance(self.number, Choice) else Fraction(self.number.text())
        items = tuple(choice.value for choice in self.items)
        self.statement = Statement(self.statement.pattern, items, number, not self.negated.isChecked())
        self.changed.emit()
