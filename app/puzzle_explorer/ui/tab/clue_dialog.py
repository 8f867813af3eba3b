"""Adding or editing a clue as a formula or, where its kind has a reader, in English."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from puzzle_explorer.core import edits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.importing.reading import ClueReading
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.reviewing.review import worded
from puzzle_explorer.kinds import kind_of, model_of
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.ui.tab.rewording import STALE_WORDS, WordsChecker, ask_which
from puzzle_explorer.ui.tab.words_box import WordsBox
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.formula_field import FormulaField
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, Segments, column, holder, label, message, row


def keep_clue(workspace: Workspace, constraint: Constraint | None, clue: Clue) -> bool:
    """Add a clue, or change the one that `constraint` stands for. False if the document refuses it."""
    puzzle = workspace.document.puzzle
    if constraint is None or not isinstance(constraint.name, int):
        return workspace.document.apply(edits.with_clues(puzzle, [clue]), "add clue")
    clue = replace(puzzle.clues[constraint.name - 1], text=clue.text, rule=clue.rule, doubt=clue.doubt)
    return workspace.document.apply(edits.with_clue_replaced(puzzle, constraint.name, clue), "edit clue")


def _clue_of(text: str, formula: Formula | None) -> Clue:
    return Clue(text, formula.text if formula else None)


def _read(model: AnyModel, text: str) -> Task[ClueReading]:
    yield None
    mending = kind_of(model).mending
    assert mending
    return worded(model, mending.read_clue(model, len(model.puzzle.clues) + 1, text))


class ClueDialog(Dialog):
    """`words` is None for a kind that has no reader."""

    def __init__(
        self,
        workspace: Workspace,
        constraint: Constraint | None,
        parent: QWidget,
        reference: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(parent, "Edit the clue" if constraint else "Add a clue", "Save" if constraint else "Add")
        self._workspace, self._constraint, self._model = workspace, constraint, workspace.model
        self._old = _clue_of(constraint.text, constraint.formula) if constraint else Clue()
        self._accepts_when_ready = False
        self._checker = WordsChecker(self, workspace.host.worker)
        self.field = FormulaField(self, self._model.scope(), reference=reference)
        self.field.line.setText(self._old.rule or "")
        self.wording = QLineEdit(self._old.text, self)
        self.wording.setAccessibleName("Your own wording")
        self.words: WordsBox | None = None
        if kind_of(self._model).mending:
            self.words = WordsBox(self, workspace.host.worker, partial(_read, self._model), self._old.text)
            self.words.edited.connect(self._update)
        self._arrange()
        self._show_page(int(not self.words or bool(self._old.rule and not self._old.text)))
        self.mode.chosen.connect(self._switch)
        self.field.edited.connect(self._update)
        self.wording.textChanged.connect(self._update)
        self._checker.done.connect(self._show)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.ok.click)

    def _arrange(self) -> None:
        self.mode = Segments(self, ["In words", "Formula"])
        self.mode.setVisible(self.words is not None)
        self.reading = label(self, ink="muted", wrap=True)
        self.warning = label(self, ink="rests_on", wrap=True)
        own_words = label(self, "Your own wording, if you like")
        self._pages = QStackedWidget(self)
        self._pages.addWidget(self.words or QWidget(self))
        self._pages.addWidget(holder(self, column(label(self, "Rule"), self.field, own_words, self.wording, STRETCH)))
        self.lay_out(row(self.mode, STRETCH), self._pages, self.reading, self.warning, grow=self._pages)
        em = self.fontMetrics().height()
        self.resize(38 * em, (20 if self.words else 14) * em)

    def _switch(self, page: int) -> None:
        """Each page starts from what the other says."""
        clue = self._clue()
        if page:
            self.field.line.setText(clue.rule or self.field.line.text())
            self.wording.setText(clue.text)
        elif self.words:
            self.words.box.setPlainText(clue.text)
        self._show_page(page)

    def _show_page(self, page: int) -> None:
        self.mode.show_index(page)
        self._pages.setCurrentIndex(page)
        (self._typed or self.field).setFocus()
        self._update()

    @property
    def _typed(self) -> WordsBox | None:
        """The box of words, while it is the page in use."""
        return None if self._pages.currentIndex() else self.words

    def _clue(self) -> Clue:
        """An old rule stays under new words until the user has been asked."""
        words = self._typed
        if not words:
            return _clue_of(self.wording.text().strip(), self.field.formula)
        if self._old.rule or not words.meaning:
            return Clue(one_line(words.text), self._old.rule)
        return Clue(one_line(words.text), str(words.meaning.value), doubt=words.doubt)

    def _update(self) -> None:
        clue, puzzle = self._clue(), self._model.puzzle
        self._checker.stop()
        if clue.rule and clue.text not in ("", self._old.text) and (self._old.rule or not self._typed):
            try:
                self._checker.start(model_of(edits.with_clues(puzzle, [clue])), len(puzzle.clues) + 1, clue.text)
            except PuzzleError as error:
                self._workspace.said.emit(str(error))
        self._show()

    @property
    def _is_busy(self) -> bool:
        return self._checker.is_busy or bool(self._typed and self._typed.is_busy)

    def _said(self, clue: Clue) -> str:
        return self._model.wording.rule(self._model.parse(clue.rule)) if clue.rule else ""

    def _show(self) -> None:
        clue = self._clue()
        if not self._is_busy or not self._typed:
            self.reading.setText(f"This says: {self._said(clue)}" if clue.rule else "")
        is_stale = self._old.rule and clue.rule not in (None, self._old.rule) and clue.text == self._old.text != ""
        self.warning.setText(STALE_WORDS if is_stale else self._checker.disagreement(clue.rule == self._old.rule))
        self.ok.setEnabled(bool(clue.rule or (self._typed and clue.text)))
        if self._accepts_when_ready:
            self.accept()

    def accept(self) -> None:
        self._accepts_when_ready = self._is_busy
        clue, check = self._clue(), self._checker.check
        if self._is_busy or not self.ok.isEnabled():
            return
        keep = partial(self._finish, clue)
        if check and (disagreement := check.disagreement(clue.rule == self._old.rule)):
            as_worded = check.meaning and Clue(clue.text, str(check.meaning.value), doubt=check.doubt)
            follow = partial(self._finish, as_worded) if as_worded else None
            ask_which(self, disagreement, self._said(clue), keep, follow)
        elif clue.doubt:
            confirm = partial(self._finish, replace(clue, doubt=""))
            choices = [("That is right", confirm), ("Keep it, marked as in doubt", keep)]
            message(self, clue.doubt, f"It would say: {self._said(clue)}", choices, is_risky=True)
        else:
            keep()

    def _finish(self, clue: Clue) -> None:
        if keep_clue(self._workspace, self._constraint, clue):
            super().accept()
