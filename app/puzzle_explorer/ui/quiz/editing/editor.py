"""The dialog that adds or edits a question, from a ready one or from formulas."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QFormLayout, QLabel, QLineEdit, QScrollArea, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.quiz.catalogue.blanks import Place
from puzzle_explorer.quiz.catalogue.matching import Match, matching
from puzzle_explorer.quiz.catalogue.printed import blanks_in
from puzzle_explorer.quiz.catalogue.questions import catalogue, lettered_options
from puzzle_explorer.quiz.edits.questions import Change, changed, inserted, next_ids
from puzzle_explorer.quiz.edits.settings import range_text, with_range
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.quiz.sheet import LETTERS, Sheet, sheet_of
from puzzle_explorer.quiz.wording.questions import is_blank, option_labels, question_text, rule_text, voice_of
from puzzle_explorer.ui.quiz.editing.formula_page import FormulaPage
from puzzle_explorer.ui.quiz.editing.picker import OWN_FORMULA, Picker
from puzzle_explorer.ui.quiz.editing.ready_page import ReadyPage
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, column, frame, label, restyle, row

_MOST_SHOWN = 400


class QuestionDialog(Dialog):
    """Edits the question at `index` or, if `inserts`, puts a new one there."""

    went_on = Signal()
    """The question was kept, and the user wants to write the next."""

    def __init__(self, workspace: Workspace, parent: QWidget, index: int, inserts: bool) -> None:
        self._workspace, self._model, self.index, self._inserts = (
            workspace,
            cast(QuizModel, workspace.model),
            index,
            inserts,
        )
        questions = self._model.puzzle.questions
        self._old = Question(id=next_ids(questions, 1)[0], type="int") if inserts else questions[index]
        self._others = (questions[:index], questions[index + (not inserts) :])
        is_new = inserts or is_blank(self._old)
        title = f"question {self._old.id or index + 1}"
        super().__init__(parent, f"Add {title}" if is_new else f"Edit {title}", "Add" if is_new else "Save")
        self._change: Change | None = None
        self._last = self._old
        self._build_common_fields()
        match = (
            None if is_new else matching(self._old, option_labels(self._model.sheet, index, self._old), self._place())
        )
        place = self._place()
        key = "" if is_new else match.entry.key if match else OWN_FORMULA
        self.picker = Picker(self, [place.types[k - 1] for k in place.others] if questions else [], key)
        self.go_on = self.buttons.addButton("Add, and write the next", QDialogButtonBox.ButtonRole.ActionRole)
        self.go_on.setVisible(is_new)
        self._arrange()
        self._show_page(match)
        if self._old.text != self.wording.placeholderText():
            self.wording.setText(self._old.text)
        self.picker.picked.connect(self._pick)
        self.picker.confirmed.connect(lambda: (self.page.focusProxy() or self.wording).setFocus())
        self.go_on.clicked.connect(self._go_on)
        for line in (self.wording, self.allowed):
            line.textChanged.connect(self._check)
        self.name.textChanged.connect(self._rename)
        self.exclusive.toggled.connect(self._check)
        self._check()
        (self.picker if is_new else self.page).setFocus()

    def _build_common_fields(self) -> None:
        self.wording = QLineEdit(self)
        self.name = QLineEdit(self._old.id, self, placeholderText="None: it goes by its number", maxLength=60)
        self.allowed = QLineEdit(range_text(self._old), self)
        self.allowed.setPlaceholderText("Any. Or “0 to 9”, “1 or more”, “2, 3, 5”")
        self.exclusive = QCheckBox("No other option may hold", self)
        self.exclusive.setChecked(self._old.exclusive or self._model.puzzle.exclusive)
        self.exclusive.setEnabled(not self._model.puzzle.exclusive)
        self._common = QFormLayout()
        self._common.addRow("Your wording", self.wording)
        self._common.addRow("Allowed numbers", self.allowed)
        self._common.addRow("", self.exclusive)
        self._common.addRow("Name", self.name)
        self._common.setRowVisible(self.name, self._inserts)

    def _arrange(self) -> None:
        self.heading = label(self, size=1.15, bold=True, wrap=True)
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setProperty("role", "flat")
        self._card = frame(self, "note", "accent")
        self.preview = label(self._card, wrap=True)
        self._card.setLayout(column(self.preview, margin=10))
        right = column(self.heading, self._scroller, self._common, self._card, spacing=10, grow=self._scroller)
        em = self.fontMetrics().height()
        self.picker.setFixedWidth(19 * em)
        self.lay_out(row(self.picker, right, spacing=16, grow=right))
        self.resize(QSize(56 * em, 34 * em).boundedTo(self.screen().availableSize() * 0.92))

    def _sheet(self, question: Question) -> Sheet:
        """The sheet with this question on it. While its name does not fit, it has none."""
        before, after = self._others
        with suppress(PuzzleError):
            return sheet_of([*before, replace(question, id=self.name.text().strip()), *after])
        return sheet_of([replace(each, id="") for each in (*before, question, *after)])

    def _place(self) -> Place:
        sheet = self._sheet(self._old)
        voice = voice_of(sheet, self.index)
        return Place(voice.ids, voice.types, voice.here, letters=len(sheet.letters))

    def _scope(self, question: Question) -> Scope:
        return self._sheet(question).scope_at(self.index)

    def _pick(self) -> None:
        if not self.wording.isModified() and self.picker.key != OWN_FORMULA:
            self.wording.clear()
        self._show_page(None)

    def _show_page(self, match: Match | None) -> None:
        """The page of formulas starts from the last question that was well-formed, so a ready one can be adapted."""
        holder, entry = QWidget(self), catalogue().get(self.picker.key)
        self.page: ReadyPage | FormulaPage
        if entry:
            place, (printed, options) = self._place(), lettered_options(self.picker.search.text())
            if match:
                self.page = ReadyPage(holder, entry, place, match.blanks, match.options)
            else:
                self.page = ReadyPage(holder, entry, place, blanks_in(entry, printed, place), options or None)
        else:
            self.page = FormulaPage(holder, self._last, self._scope)
        holder.setLayout(column(self.page, STRETCH))
        self._scroller.setWidget(holder)
        self.heading.setText(entry.name if entry else "Your own formula")
        self._align_labels()
        self.page.edited.connect(self._check)
        self._check()

    def _align_labels(self) -> None:
        """The page's fields and those under it start at one edge."""
        for name in self.findChildren(QLabel):
            if name.buddy():
                name.setMinimumWidth(self.fontMetrics().horizontalAdvance("Allowed numbers "))

    def _rename(self) -> None:
        if isinstance(self.page, FormulaPage):
            self.page.reshape()
        self._check()

    def _question(self) -> Question:
        made = self.page.question(self._place()) if isinstance(self.page, ReadyPage) else self.page.question()
        is_number = made.type in ("int", "either")
        self._common.setRowVisible(self.allowed, is_number)
        self._common.setRowVisible(self.exclusive, bool(made.options))
        old = self._old
        is_same_rule = (made.answer, made.value, made.options) == (old.answer, old.value, old.options)
        return replace(
            with_range(made, self.allowed.text()) if is_number else made,
            id=self.name.text().strip(),
            exclusive=bool(made.options)
            and (self.exclusive.isChecked() if self.exclusive.isEnabled() else old.exclusive),
            enabled=old.enabled or not is_same_rule,
        )

    def _changed(self, question: Question) -> Change:
        if self._inserts:
            return inserted(self._model, self.index, [question])
        return changed(self._model, self.index, question)

    def _check(self) -> None:
        """Make the edit on a copy, and show what it comes to or what is wrong with it."""
        self._change = None
        try:
            made = self._question()
            change = self._changed(made)
            sheet = QuizModel(change.puzzle).sheet
        except PuzzleError as error:
            self._show("conflict", str(error))
        else:
            self._last = made
            reading = question_text(sheet, self.index, made)
            usual = option_labels(sheet, self.index, replace(made, labels=()))
            labels = [own or plain for own, plain in zip(made.labels or usual, usual, strict=True)]
            text = self.wording.text().strip() or made.text
            questions = list(change.puzzle.questions)
            questions[self.index] = replace(
                questions[self.index], text=text, labels=tuple(labels) if made.labels else ()
            )
            self._change = replace(change, puzzle=replace(change.puzzle, questions=tuple(questions)))
            self.wording.setPlaceholderText(reading)
            lines = [text or reading, "     ".join(f"({k}) {each}" for k, each in zip(LETTERS, labels, strict=False))]
            lines.append(f"Its rule says: {reading}" if text not in ("", reading) else "")
            lines.append(rule_text(made) if self._workspace.show_rules and isinstance(self.page, ReadyPage) else "")
            lines += [f"This takes the rule away from another. {each}" for each in self._change.broken[:3]]
            self._show("ruled_out" if self._change.broken else "accent", *lines, *self._change.doubts[:3])
        for button in (self.ok, self.go_on):
            button.setEnabled(self._change is not None)

    def _show(self, tone: str, *lines: str) -> None:
        self.preview.setText("\n".join(line[:_MOST_SHOWN] for line in lines if line))
        restyle(self._card, tone=tone)

    def accept(self) -> None:
        if self._change and self._workspace.document.apply(self._change.puzzle, self.windowTitle().lower()):
            super().accept()

    def _go_on(self) -> None:
        self.accept()
        if self.result() == self.DialogCode.Accepted:
            self.went_on.emit()
