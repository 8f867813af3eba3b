"""The clue builder: sentences with drop-downs or a formula, what that says, and how many solutions it would leave."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.printer import quoted
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import count_words
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Count
from puzzle_explorer.grid.forms.building import Blueprint, blueprint_of
from puzzle_explorer.grid.forms.catalogue import patterns_of
from puzzle_explorer.grid.kind import REFERENCE
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.grid.clues.sentences import Sentences
from puzzle_explorer.ui.grid.clues.statement import LINE_CHARACTERS, fitted
from puzzle_explorer.ui.tab.rewording import STALE_WORDS, WordsChecker, ask_which
from puzzle_explorer.ui.tab.worker import Jobs, Priority, Worker
from puzzle_explorer.ui.widgets.formula_field import FormulaField
from puzzle_explorer.ui.widgets.stock import (
    STRETCH,
    Dialog,
    Segments,
    column,
    frame,
    holder,
    label,
    restyle,
    row,
)


class ClueBuilder(Dialog):
    """`model` is the puzzle without the clue. There is no preview without a `worker`, or in Play.

    It starts from `rule`, or else from a sentence about `items`.
    """

    chosen = Signal(object)
    """The clue."""

    def __init__(
        self,
        parent: QWidget,
        model: AnyModel,
        worker: Worker | None,
        text: str = "",
        rule: str | None = None,
        items: tuple[int, ...] = (),
    ) -> None:
        super().__init__(parent, "Edit the clue" if rule else "Build a clue", "Save" if rule else "Add")
        self._model, layout = grid_of(model), grid_of(model).layout
        self._jobs = Jobs(worker, self) if worker and not model.puzzle.play.active else None
        self._counts: dict[str, Count] = {}
        self._first_text, self._first_rule = text.strip(), rule
        self._checker = WordsChecker(self, worker) if worker else None
        self._accepts_when_checked = False
        self.formula: Formula | None = None
        self.mode = Segments(self, ["Sentences", "Formula"])
        self.sentences = Sentences(self, layout)
        axes = [quoted(category.name) for category in layout.categories if category.scale]
        words = [*map(layout.spelling, layout.items), *axes]
        self.field = FormulaField(self, model.scope(), words=words, reference=REFERENCE)
        self.wording = QLineEdit(text, self)
        self.wording.setAccessibleName("Your own wording")
        self.wording.setPlaceholderText("Optional. It is shown in place of the sentence above.")
        self.wording.setCursorPosition(0)
        self._lay_out()
        start = blueprint_of(model.parse(rule), layout) if rule else None
        self.sentences.show_blueprint(start or Blueprint((fitted(layout, patterns_of(layout)[0], items),)))
        self._untouched = self.sentences.rule if start else ""
        self.field.line.setText(rule or "")
        self._show_page(int(bool(rule and not start)))
        self.mode.chosen.connect(self._switch)
        self.sentences.changed.connect(self._read)
        self.field.edited.connect(self._read)
        self.wording.textChanged.connect(self._check_words)
        if self._checker:
            self._checker.done.connect(self._take_check)
        if self._jobs:
            self._jobs.stream("without", model.count, partial(self._take_count, "without"))

    def _lay_out(self) -> None:
        self.reading = label(self, wrap=True, size=1.1, bold=True)
        self.preview = label(self, ink="muted", wrap=True)
        self.preview.setVisible(self._jobs is not None)
        self.warning = label(self, ink="rests_on", wrap=True)
        note = frame(self, "note", "accent")
        note.setLayout(column(self.reading, self.preview, margin=10, spacing=4))
        typing = QWidget(self)
        advice = label(typing, "For anything that the sentences cannot say.", ink="muted")
        typing.setLayout(column(advice, self.field, STRETCH))
        self._pages = QStackedWidget(self)
        self._pages.addWidget(self.sentences)
        self._pages.addWidget(typing)
        self._printed = label(self, wrap=True, size=1.1)
        self._printed.hide()
        self._own_words = holder(self, row(label(self, "In your own words"), self.wording))
        self.lay_out(
            self._printed, row(self.mode, STRETCH), self._pages, note, self._own_words, self.warning, grow=self._pages
        )
        metrics = self.fontMetrics()
        self.resize((LINE_CHARACTERS + 12) * metrics.averageCharWidth(), 28 * metrics.height())

    def show_doubt(self, doubt: str) -> None:
        if doubt:
            self._printed.setText(f"In doubt: {doubt} Saving confirms the sentence below.")
            restyle(self._printed, ink="rests_on")
            self._printed.show()

    def keep_printed_words(self) -> None:
        """The clue's words are not for changing, and stand in full at the top."""
        self._printed.setText(f"The text says: {self.wording.text()}")
        self._printed.show()
        self._own_words.hide()

    def _switch(self, page: int) -> None:
        """Each page starts from what the other says, where it can."""
        if page and self.formula:
            self.field.line.setText(self.formula.text)
        elif self.formula and (blueprint := blueprint_of(self.formula, self._model.layout)):
            self.sentences.show_blueprint(blueprint)
        self._show_page(page)

    def _show_page(self, page: int) -> None:
        self.mode.show_index(page)
        self._pages.setCurrentIndex(page)
        (self.field if page else self.sentences.editors[0].pattern).setFocus()
        self._read()

    def _read(self) -> None:
        rule = self.field.formula and self.field.formula.text if self._pages.currentIndex() else self.sentences.rule
        rule = self._first_rule if rule and rule == self._untouched else rule
        try:
            self.formula = self._model.parse(rule) if rule else None
            self.reading.setText(
                self._model.wording.rule(self.formula) if self.formula else "The clue is not complete yet."
            )
            self._start_preview()
        except PuzzleError as error:
            self.formula = None
            self.reading.setText(str(error))
        self.ok.setEnabled(self.formula is not None)
        self._show_preview()
        self._check_words()

    @property
    def _text(self) -> str:
        return self.wording.text().strip()

    @property
    def _keeps_its_rule(self) -> bool:
        return self.formula is not None and self.formula.text == self._first_rule

    def _check_words(self) -> None:
        self._accepts_when_checked = False
        if self._checker and self.formula and self._text not in ("", self._first_text):
            tried = self._with_the_clue(self.formula)
            self._checker.start(tried, len(tried.puzzle.clues), self._text)
        elif self._checker:
            self._checker.stop()
        self._warn()

    def _take_check(self) -> None:
        self._warn()
        if self._accepts_when_checked:
            self.accept()

    def _disagreement(self) -> str:
        return self._checker.disagreement(self._keeps_its_rule) if self._checker else ""

    def _warn(self) -> None:
        warning = self._disagreement()
        has_new_rule = self._first_rule and self.formula and not self._keeps_its_rule
        if has_new_rule and self._text and self._text == self._first_text:
            warning = STALE_WORDS
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning) and not self._own_words.isHidden())

    def _with_the_clue(self, formula: Formula) -> GridModel:
        puzzle = self._model.puzzle
        return GridModel(replace(puzzle, clues=(*puzzle.clues, Clue(rule=formula.text))))

    def _start_preview(self) -> None:
        self._counts.pop("with", None)
        if self._jobs and self.formula:
            tried = self._with_the_clue(self.formula)
            self._jobs.stream("with", tried.count, partial(self._take_count, "with"), priority=Priority.URGENT)
        elif self._jobs:
            self._jobs.cancel("with")

    def _take_count(self, name: str, counts: list[Count]) -> None:
        self._counts[name] = counts[-1]
        self._show_preview()

    def _show_preview(self) -> None:
        before, after = self._counts.get("without"), self._counts.get("with")
        words = preview_words(before, after) if self.formula else ""
        key = self._model.solution_of(self._model.key_facts)
        breaks_key = bool(key and self.formula and not self._model.holds(self.formula.term, key))
        self.preview.setText(f"{words} It contradicts the answer key." if breaks_key else words)
        restyle(self.preview, ink="conflict" if breaks_key or (after and after.exact and not after.number) else "muted")

    def accept(self) -> None:
        self._accepts_when_checked = bool(self._checker and self._checker.is_busy)
        if not self.formula or self._accepts_when_checked:
            return
        check = self._checker.check if self._checker else None
        keep = partial(self._finish, Clue(self._text, self.formula.text))
        if not check or not self._disagreement():
            keep()
            return
        as_worded = check.meaning and Clue(self._text, str(check.meaning.value), doubt=check.doubt)
        follow = partial(self._finish, as_worded) if as_worded else None
        ask_which(self, self._disagreement(), self.reading.text(), keep, follow)

    def _finish(self, clue: Clue) -> None:
        self.chosen.emit(clue)
        super().accept()


def preview_words(before: Count | None, after: Count | None) -> str:
    """What a clue would do, from the counts without it and with it, as far as they are known."""

    def lower(count: Count) -> str:
        words = count_words(count, short=True)
        return words[0].lower() + words[1:]

    if not after or not (after.exact or after.number):
        return "Counting…"
    if before and before.exact and after.exact and before.number == after.number:
        return f"It rules nothing out: with it or without it, the puzzle has {lower(after)}."
    without = f" Without it: {lower(before)}." if before and (before.exact or before.number) else ""
    return f"It would leave {lower(after)}.{without}"
