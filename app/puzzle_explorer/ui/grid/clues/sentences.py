"""The builder's page of sentences: one statement, or several under "or", "if", "exactly two" and the like."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QSpinBox, QWidget

from puzzle_explorer.grid.forms.building import FIXED_LENGTHS, TALLIES, Blueprint, Join, Statement
from puzzle_explorer.grid.forms.catalogue import patterns_of
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.ui.grid.clues.blanks import Choice
from puzzle_explorer.ui.grid.clues.statement import StatementEditor, fitted, fresh_item
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, label, row

MOST_STATEMENTS = 12

_LEADS = {Join.IF: ("If", "then"), Join.IFF: ("", "if and only if"), Join.ALL: ("", "and"), Join.ANY: ("", "or")}


class Sentences(QWidget):
    changed = Signal()

    def __init__(self, parent: QWidget, layout: Layout) -> None:
        super().__init__(parent)
        self._grid = layout
        self.editors: list[StatementEditor] = []
        self.join = Choice(self, "What the clue says", widest=40)
        self.join.offer((join.value, join) for join in Join)
        self.how_many = QSpinBox(self, value=1)
        self.how_many.setAccessibleName("How many")
        self.add = button(self, "Add a statement", self._add)
        self._list = QWidget(self)
        self._column = column(STRETCH)
        self._list.setLayout(self._column)
        self._scroller = scroller = QScrollArea(self, widgetResizable=True)
        scroller.setProperty("role", "flat")
        scroller.setWidget(self._list)
        top = row(label(self, "The clue says"), self.join, self.how_many, STRETCH, self.add)
        self.setLayout(column(top, scroller, spacing=8, grow=scroller))
        self.join.currentIndexChanged.connect(self._arrange)
        self.how_many.valueChanged.connect(self.changed)
        self._arrange()

    @property
    def rule(self) -> str:
        """Empty while a blank is not filled."""
        blueprint = Blueprint(tuple(each.statement for each in self.editors), self.join.value, self.how_many.value())
        return blueprint.rule if all(each.is_complete for each in self.editors) else ""

    def show_blueprint(self, blueprint: Blueprint) -> None:
        self.join.choose(blueprint.join)
        while self.editors:
            self._drop(self.editors[-1])
        for statement in blueprint.statements:
            self._append(statement)
        self._arrange()
        self.how_many.setValue(blueprint.how_many)

    def _append(self, statement: Statement | None = None) -> None:
        taken = tuple(item for each in self.editors for item in each.statement.items)
        first = (fresh_item(self._grid, taken),)
        editor = StatementEditor(
            self._list, self._grid, statement or fitted(self._grid, patterns_of(self._grid)[0], first)
        )
        editor.changed.connect(self.changed)
        editor.remove.clicked.connect(lambda: self._remove(editor))
        self._column.insertWidget(len(self.editors), editor)
        self.editors.append(editor)

    def _drop(self, editor: StatementEditor) -> None:
        self.editors.remove(editor)
        self._column.removeWidget(editor)
        editor.hide()
        editor.deleteLater()

    def _add(self) -> None:
        self._append()
        if self.join.value is Join.ONE:
            self.join.choose(Join.ALL)
        self._arrange()
        newest = self.editors[-1]
        newest.pattern.setFocus()
        QTimer.singleShot(0, newest, lambda: self._scroller.ensureWidgetVisible(newest))

    def _remove(self, editor: StatementEditor) -> None:
        self._drop(editor)
        if len(self.editors) == 1:
            self.join.choose(Join.ONE)
        self._arrange()

    def _arrange(self) -> None:
        """Have as many statements as the join takes, each with the word that leads into it."""
        join = self.join.value
        while len(self.editors) < FIXED_LENGTHS.get(join, 2):
            self._append()
        for editor in self.editors[FIXED_LENGTHS.get(join, len(self.editors)) :]:
            self._drop(editor)
        for index, editor in enumerate(self.editors):
            editor.lead.setText(_LEADS.get(join, ("", ""))[min(index, 1)])
            editor.lead.setVisible(bool(editor.lead.text()))
            editor.remove.setVisible(len(self.editors) > 1)
        self.how_many.setVisible(join in TALLIES)
        self.how_many.setMaximum(len(self.editors))
        self.add.setVisible(join not in (Join.IF, Join.IFF) and len(self.editors) < MOST_STATEMENTS)
        self.changed.emit()
