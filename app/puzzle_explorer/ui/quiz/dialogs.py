"""The quiz's small dialogs: a new quiz, a question's name, blank questions, and bounds on the numbers."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.quiz.catalogue.questions import USUAL_OPTIONS
from puzzle_explorer.quiz.edits.questions import Change, next_ids, renamed, with_blanks
from puzzle_explorer.quiz.edits.settings import blank_question, bounded
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import (
    KNIGHTS_AND_KNAVES,
    MAX_OPTIONS,
    MAX_QUESTIONS,
    MAX_TRIBE_CHARACTERS,
    Question,
    Quiz,
)
from puzzle_explorer.ui.tab.workspace import Host, Workspace
from puzzle_explorer.ui.widgets.stock import Dialog, label, message

_LARGEST_BOUND = 10**9
_MOST_LISTED = 12
_PEOPLE = "people"
_SORTS = {"Multiple choice": "", "Numbers and truths": "either", "True or false": "bool", "Knights and knaves": _PEOPLE}


def make_change(
    workspace: Workspace, parent: QWidget, change: Change, text: str, then: Callable[[], object] = bool
) -> None:
    """Make the edit, asking first if it breaks a rule, and saying afterwards what may need a look."""

    def go_ahead() -> None:
        if workspace.document.apply(change.puzzle, text):
            then()
            if change.doubts:
                message(parent, "Please check these:", _lines(change.doubts))

    if change.broken:
        warning = "These will keep their wording, but lose their rules until you write new ones:"
        message(parent, warning, _lines(change.broken), [(f"{text.split()[0].capitalize()} anyway", go_ahead)])
    else:
        go_ahead()


def _lines(sentences: tuple[str, ...]) -> str:
    more = len(sentences) - _MOST_LISTED
    return "\n".join([*sentences[:_MOST_LISTED], *([f"And {more} more."] if more > 0 else [])])


class _Asking(Dialog):
    """A few fields under a sentence. If `act` raises `PuzzleError`, the dialog stays and shows it."""

    def ask(self, advice: str, *rows: tuple[str, QWidget]) -> None:
        self.form = QFormLayout()
        for name, widget in rows:
            self.form.addRow(name, widget)
        self.error = label(self, ink="conflict", wrap=True)
        self.lay_out(label(self, advice, wrap=True), self.form, self.error, None)
        self.setMinimumWidth(28 * self.fontMetrics().height())
        rows[0][1].setFocus()

    def act(self) -> None:
        raise NotImplementedError

    def close_after_act(self) -> None:
        super().accept()

    def accept(self) -> None:
        try:
            self.act()
        except PuzzleError as error:
            self.error.setText(str(error))
        else:
            self.close_after_act()


class NewQuizDialog(_Asking):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget, "New quiz", "Create")
        self._host = host
        self.title = QLineEdit(self, placeholderText="Untitled puzzle")
        self.sort = QComboBox(self)
        for name, key in _SORTS.items():
            self.sort.addItem(name, key)
        self.options = QSpinBox(self, minimum=2, maximum=MAX_OPTIONS, value=USUAL_OPTIONS)
        self.naming = QComboBox(self)
        self.naming.addItems(["1, 2, 3, …", "a, b, c, …"])
        self.count = QSpinBox(self, minimum=1, maximum=MAX_QUESTIONS, value=10)
        self.names = QLineEdit("Ann, Bo, Cy", self)
        self.honest, self.lying = (QLineEdit(name, self, maxLength=MAX_TRIBE_CHARACTERS) for name in KNIGHTS_AND_KNAVES)
        self.play = QCheckBox("I want to solve it myself", self)
        self.ask(
            "The quiz starts with blank questions, so that an early one can refer to a later one. "
            "If you have its text, paste that instead.",
            ("Title", self.title),
            ("Kind of quiz", self.sort),
            ("Options each", self.options),
            ("Questions go by", self.naming),
            ("Questions", self.count),
            ("People", self.names),
            ("A truth-teller is a", self.honest),
            ("A liar is a", self.lying),
            ("", self.play),
        )
        self.sort.currentIndexChanged.connect(self._show_rows)
        self._show_rows()

    def _show_rows(self) -> None:
        sort = self.sort.currentData()
        self.form.setRowVisible(self.options, not sort)
        for field in (self.naming, self.count):
            self.form.setRowVisible(field, sort != _PEOPLE)
        for line in (self.names, self.honest, self.lying):
            self.form.setRowVisible(line, sort == _PEOPLE)

    def act(self) -> None:
        quiz = self._people() if self.sort.currentData() == _PEOPLE else self._questions()
        model = QuizModel(replace(quiz, title=self.title.text().strip()))
        self._host.show_puzzle(model.puzzle, play=self.play.isChecked())

    def _questions(self) -> Quiz:
        count, sort = self.count.value(), self.sort.currentData()
        ids = ["a", *next_ids([Question(id="a")], count - 1)] if self.naming.currentIndex() else [""] * count
        return Quiz(questions=tuple(blank_question(sort, 0 if sort else self.options.value(), name) for name in ids))

    def _people(self) -> Quiz:
        text, tribes = self.names.text(), (self.honest.text().strip(), self.lying.text().strip())
        names = re.split(r"[,;]|\band\b", text) if re.search(r"[,;]|\band\b", text) else text.split()
        ids = ["_".join(name.replace(".", "").split()) for name in names if name.strip()]
        if not ids:
            raise PuzzleError("Name the people, with commas between them.")
        if not all(tribes) or len(set(map(str.casefold, tribes))) < 2:
            raise PuzzleError("Give truth-tellers and liars each a name of their own.")
        return Quiz(questions=tuple(blank_question("bool", name=name) for name in ids), tribes=tribes)

    def close_after_act(self) -> None:
        """The window closes this dialog, once the quiz is in place."""


class RenameDialog(_Asking):
    def __init__(self, workspace: Workspace, parent: QWidget, index: int) -> None:
        self._workspace, self._tab, self._index, self._model = (
            workspace,
            parent,
            index,
            cast(QuizModel, workspace.model),
        )
        super().__init__(parent, f"Rename {self._model.sheet.slots[index].label}", "Rename")
        self.name = QLineEdit(self._model.puzzle.questions[index].id, self, maxLength=60)
        self.name.setPlaceholderText("None: it goes by its number")
        self.name.selectAll()
        self.ask("One word, such as “k” or “Ann”. Whatever refers to the question follows.", ("Name", self.name))

    def act(self) -> None:
        change = renamed(self._model, self._index, self.name.text().strip())
        make_change(self._workspace, self._tab, change, "rename question")


class BlanksDialog(_Asking):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Add blank questions", "Add")
        self._workspace, self._tab, self._model = workspace, parent, cast(QuizModel, workspace.model)
        self.count = QSpinBox(self, minimum=1, maximum=MAX_QUESTIONS)
        self.ask("Other questions can refer to a blank one before it is written.", ("How many", self.count))

    def act(self) -> None:
        change = with_blanks(self._model, len(self._model.rules), self.count.value())
        make_change(self._workspace, self._tab, change, "add blank questions")


class BoundDialog(_Asking):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Bound the answers", "Bound")
        self._workspace = workspace
        self.low, self.high = (
            QSpinBox(self, minimum=-_LARGEST_BOUND, maximum=_LARGEST_BOUND, value=value) for value in (-200, 200)
        )
        self.ask(
            "The closer the limits on the numbers, the fewer cases the solver has to try. This changes the puzzle: "
            "a solution with a number beyond the limits no longer counts.",
            *(("No number below", self.low), ("No number above", self.high)),
        )

    def act(self) -> None:
        puzzle = bounded(cast(QuizModel, self._workspace.model), self.low.value(), self.high.value())
        self._workspace.document.apply(puzzle, "bound the answers")
