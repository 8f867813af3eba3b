"""The dialog that adds or edits a question: in words, from a ready one, or as formulas."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QScrollArea, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import Scope
from puzzle_explorer.quiz.catalogue.blanks import Place
from puzzle_explorer.quiz.catalogue.matching import Match, matching
from puzzle_explorer.quiz.catalogue.questions import catalogue
from puzzle_explorer.quiz.edits.opening import Opening
from puzzle_explorer.quiz.edits.questions import Change
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question
from puzzle_explorer.quiz.sheet import LETTERS
from puzzle_explorer.quiz.wording.questions import option_labels, question_text, rule_text, rule_words, voice_of
from puzzle_explorer.ui.quiz.editing.common_fields import CommonFields
from puzzle_explorer.ui.quiz.editing.formula_page import FormulaPage
from puzzle_explorer.ui.quiz.editing.picker import OWN_FORMULA, OWN_WORDS, Picker
from puzzle_explorer.ui.quiz.editing.ready_page import ReadyPage
from puzzle_explorer.ui.quiz.editing.words_page import WordsPage
from puzzle_explorer.ui.tab.rewording import STALE_WORDS, WordsChecker, ask_which
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, column, frame, label, message, restyle, row

_MOST_SHOWN = 400
_MOST_WARNINGS = 3
_HEADINGS = {OWN_WORDS: "In your own words", OWN_FORMULA: "Your own formula"}
_UNREAD = "It will stand on the sheet, and rule nothing out until it has a rule."


class QuestionDialog(Dialog):
    """Edits the question at `index` or, if `inserts`, puts a new one there."""

    went_on = Signal()
    """The question was kept, and the user wants to write the next."""

    def __init__(self, workspace: Workspace, parent: QWidget, index: int, inserts: bool) -> None:
        self._workspace, self._opening = workspace, Opening(cast(QuizModel, workspace.model), index, inserts)
        self.index, self._last = index, self._opening.old
        verb = "Add" if self._opening.is_new else "Edit"
        label_here = self._opening.sheet(self._last).slots[index].label
        super().__init__(parent, f"{verb} {label_here}", "Add" if self._opening.is_new else "Save")
        self._made: Question | None = None
        """The question that the dialog comes to, if it is well-formed."""
        self._checked: Question | None = None
        """The question whose rule the checker holds against its words."""
        self._accepts_when_ready = self._goes_on = False
        self._checker = WordsChecker(self, workspace.host.worker)
        self.fields = CommonFields(self, self._opening)
        match, place = self._match(), self._place()
        types = [place.types[k - 1] for k in place.others]
        self.picker = Picker(self, types, bool(place.tribes), match.entry.key if match else self._first_page())
        self._arrange()
        self._show_page(match)
        self.picker.picked.connect(self._pick)
        self.picker.confirmed.connect(lambda: (self.page.focusProxy() or self.fields.wording).setFocus())
        self.fields.edited.connect(self._update)
        self.fields.name.textChanged.connect(self._rename)
        self._checker.done.connect(self._take_check)
        QShortcut(QKeySequence("Ctrl+Return"), self, (self.go_on if self._opening.is_new else self.ok).click)
        self.page.setFocus()

    def _match(self) -> Match | None:
        """The ready question that the old one is, unless it is in other words."""
        opening, old = self._opening, self._opening.old
        if opening.is_new or old.unread:
            return None
        match = matching(old, option_labels(opening.model.sheet, self.index, old), self._place())
        return match if match and old.text in ("", match.text) else None

    def _first_page(self) -> str:
        return OWN_WORDS if self._opening.is_new or self._opening.old.text else OWN_FORMULA

    def _arrange(self) -> None:
        self.go_on = self.buttons.addButton("Add, and write the next", QDialogButtonBox.ButtonRole.ActionRole)
        self.go_on.setVisible(self._opening.is_new)
        self.go_on.clicked.connect(self._go_on)
        self.heading = label(self, size=1.15, bold=True, wrap=True)
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setProperty("role", "flat")
        self._card = frame(self, "note", "accent")
        self.preview = label(self._card, wrap=True)
        self.warning = label(self._card, ink="rests_on", wrap=True)
        self._card.setLayout(column(self.preview, self.warning, margin=10))
        right = column(self.heading, self._scroller, self.fields, self._card, spacing=10, grow=self._scroller)
        em = self.fontMetrics().height()
        self.picker.setFixedWidth(19 * em)
        self.lay_out(row(self.picker, right, spacing=16, grow=right))
        self.resize(QSize(56 * em, 34 * em).boundedTo(self.screen().availableSize() * 0.92))

    def _place(self) -> Place:
        sheet = self._opening.sheet(replace(self._opening.old, id=self.fields.id))
        voice = voice_of(sheet, self.index)
        return Place(voice.ids, voice.types, voice.here, tribes=sheet.tribes, letters=len(sheet.letters))

    def _scope(self, question: Question) -> Scope:
        return self._opening.sheet(replace(question, id=self.fields.id)).scope_at(self.index)

    def _pick(self) -> None:
        """Words that were typed go along to the page of formulas, where they can be given a rule."""
        if self.picker.key == OWN_FORMULA and isinstance(self.page, WordsPage):
            self.fields.wording.setText(self.page.printed.stem)
        elif self.picker.key != OWN_FORMULA and not self.fields.wording.isModified():
            self.fields.wording.clear()
        self._show_page(None)

    def _new_page(self, holder: QWidget, match: Match | None) -> ReadyPage | FormulaPage | WordsPage:
        """The page of formulas starts from the last question that was well-formed, so any can be adapted."""
        if entry := catalogue().get(self.picker.key):
            return ReadyPage(holder, entry, self._place(), match.blanks if match else {}, match and match.options)
        if self.picker.key == OWN_FORMULA:
            return FormulaPage(holder, self._last, self._scope)
        worker = self._workspace.host.worker
        return WordsPage(holder, worker, self._opening, lambda: self._opening.blank_quiz(self.fields.id))

    def _show_page(self, match: Match | None) -> None:
        holder, key = QWidget(self), self.picker.key
        self.page = self._new_page(holder, match)
        holder.setLayout(column(self.page) if key == OWN_WORDS else column(self.page, STRETCH))
        self._scroller.setWidget(holder)
        self.heading.setText(_HEADINGS.get(key) or catalogue()[key].name)
        self.fields.show_wording(key != OWN_WORDS)
        # The page's fields and those under it start at one edge.
        for name in filter(QLabel.buddy, self.findChildren(QLabel)):
            name.setMinimumWidth(self.fontMetrics().horizontalAdvance("Allowed numbers "))
        self.page.edited.connect(self._update)
        self._update()

    def _rename(self) -> None:
        if not isinstance(self.page, ReadyPage):
            self.page.reshape()
        self._update()

    # What the dialog comes to

    def _question(self) -> Question:
        if isinstance(self.page, WordsPage):
            return self.fields.applied(self.page.question())
        made = self.page.question(self._place()) if isinstance(self.page, ReadyPage) else self.page.question()
        made = self.fields.applied(made)
        sheet = self._opening.sheet(made)
        QuizModel(self._opening.filled(made).puzzle)
        self.fields.wording.setPlaceholderText(question_text(sheet, self.index, made))
        usual = option_labels(sheet, self.index, replace(made, labels=()))
        labels = tuple(own or plain for own, plain in zip(made.labels, usual, strict=False))
        return replace(made, text=self.fields.wording.text().strip() or made.text, labels=labels)

    def _update(self) -> None:
        """Make the edit on a copy, and show what it comes to or what is wrong with it."""
        self._made = None
        self._checker.stop()
        if isinstance(self.page, WordsPage) and self.page.is_busy:
            self._enable(True)
            return
        try:
            made = self._question()
            change = self._opening.filled(made)
            model = QuizModel(change.puzzle)
        except PuzzleError as error:
            is_waiting = isinstance(self.page, WordsPage) and not self.page.text
            self._show("" if is_waiting else "conflict", str(error))
        else:
            self._made = self._last = made
            self._preview(model, made, change)
            self._check_words(made)
        self._enable(self._made is not None)
        self._take_check()

    def _enable(self, is_enabled: bool) -> None:
        self.ok.setEnabled(is_enabled)
        self.go_on.setEnabled(is_enabled)

    def _preview(self, model: QuizModel, made: Question, change: Change) -> None:
        asked = model.sheet, self.index, made
        if isinstance(self.page, WordsPage):
            lines = [_UNREAD if made.unread else f"It is read as: {rule_words(*asked)}"]
        else:
            options = (f"({letter}) {each}" for letter, each in zip(LETTERS, option_labels(*asked), strict=False))
            lines = [question_text(*asked), "     ".join(options)]
            if made.text and self.fields.wording.text().strip():
                lines.append(f"Its rule says: {self.fields.wording.placeholderText()}")
        if self._workspace.show_rules and not isinstance(self.page, FormulaPage):
            lines.append(rule_text(made))
        lines += [f"This takes the rule away from another. {each}" for each in change.broken[:_MOST_WARNINGS]]
        self._show("ruled_out" if change.broken else "accent", *lines, *change.doubts[:_MOST_WARNINGS])

    def _show(self, tone: str, *lines: str) -> None:
        self.preview.setText("\n".join(line[:_MOST_SHOWN] for line in lines if line))
        restyle(self._card, tone=tone)

    # The words against the rule

    def _check_words(self, made: Question) -> None:
        if isinstance(self.page, WordsPage):
            reworded = self.page.with_old_rule()
            self._checked, text = reworded and self.fields.applied(reworded), self.page.text
        else:
            text = self.fields.wording.text().strip()
            self._checked = made if text not in ("", self._opening.old.text) else None
        if self._checked:
            with suppress(PuzzleError):
                model = QuizModel(self._opening.filled(self._checked).puzzle)
                self._checker.start(model, model.sheet.slots[self.index].id, text)

    def _disagreement(self) -> str:
        keeps_its_rule = bool(self._checked and self._opening.has_rule and self._opening.has_old_rule(self._checked))
        return self._checker.disagreement(keeps_its_rule)

    def _take_check(self) -> None:
        made, opening = self._made, self._opening
        has_new_rule = made and opening.has_rule and not opening.has_old_rule(made)
        if isinstance(self.page, WordsPage):
            self.warning.setText("That is not what it said before." if self._disagreement() else "")
        elif has_new_rule and self.fields.wording.text().strip() == opening.old.text != "":
            self.warning.setText(STALE_WORDS)
        else:
            self.warning.setText(self._disagreement())
        self.warning.setVisible(bool(self.warning.text()))
        if self._accepts_when_ready:
            self._finish_or_ask()

    # Keeping it

    def accept(self) -> None:
        self._goes_on = False
        self._finish_or_ask()

    def _go_on(self) -> None:
        self._goes_on = True
        self._finish_or_ask()

    def _finish_or_ask(self) -> None:
        words = self.page if isinstance(self.page, WordsPage) else None
        self._accepts_when_ready = self._checker.is_busy or bool(words and words.is_busy)
        made, checked = self._made, self._checked
        if self._accepts_when_ready or not made:
            return
        if checked and self._disagreement():
            said = rule_words(self._opening.sheet(checked), self.index, checked)
            ask_which(self, self._disagreement(), said, partial(self._finish, checked), self._following(made))
        elif checked and self._checker.check:
            self._finish(checked)
        elif words and words.doubt and words.is_reworded:
            choices = [("That is right", partial(self._finish, made))]
            message(self, words.doubt, self.preview.text(), choices, is_risky=True)
        else:
            self._finish(made)

    def _following(self, made: Question) -> Callable[[], None] | None:
        """What to do if the words are right and the rule is not."""
        if isinstance(self.page, WordsPage):
            return partial(self._finish, made)
        meaning = self._checker.check and self._checker.check.meaning
        if not meaning or not isinstance(meaning.value, Question):
            return None
        return partial(self._finish, self.fields.applied(replace(meaning.value, text=made.text)))

    def _finish(self, question: Question) -> None:
        if self._workspace.document.apply(self._opening.filled(question).puzzle, self.windowTitle().lower()):
            super().accept()
            if self._goes_on:
                self.went_on.emit()
