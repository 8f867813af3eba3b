"""A line for typing a formula, with completion, its error in place, and a reference."""

import re
from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QFontDatabase, QInputMethodEvent, QTextCharFormat
from PySide6.QtWidgets import QApplication, QCompleter, QLineEdit, QTextBrowser, QWidget

from puzzle_explorer.core.errors import FormulaError, PuzzleError
from puzzle_explorer.core.formula.functions import COMMON
from puzzle_explorer.core.formula.parser import Formula, Scope, parse
from puzzle_explorer.core.formula.reference import common_entries, own_entries
from puzzle_explorer.core.formula.syntax import CONSTANTS
from puzzle_explorer.ui.widgets.stock import Dialog, button, column, label, restyle, row
from puzzle_explorer.ui.widgets.theme import colours_of


class FormulaField(QWidget):
    """`formula` is None while the text is empty or wrong. `check` may refuse a formula with a `PuzzleError`."""

    edited = Signal()

    def __init__(
        self,
        parent: QWidget,
        scope: Scope,
        *,
        words: Sequence[str] = (),
        check: Callable[[Formula], object] = lambda formula: formula.term,
        reference: Sequence[tuple[str, str]] = (),
    ) -> None:
        """`words` are further completions, such as quoted items. `reference` has further rows for the reference."""
        super().__init__(parent)
        self.formula: Formula | None = None
        self._check, self._reference = check, reference
        self.line = QLineEdit(self)
        self.line.setAccessibleName("Formula")
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF())
        self.line.setFont(font)
        self.error = label(self, ink="conflict", wrap=True)
        self._choices = QStringListModel(self)
        self._completer = QCompleter(self._choices, self, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        self._completer.setWidget(self.line)
        self._completer.activated[str].connect(self._complete)  # type: ignore[index]
        self.line.textChanged.connect(self._read)
        self.line.textEdited.connect(self._suggest)
        self.setFocusProxy(self.line)
        self.reference_button = button(self, "Reference", self._show_reference)
        self.setLayout(column(row(self.line, self.reference_button), self.error, spacing=3))
        self.set_scope(scope, words)

    def set_scope(self, scope: Scope, words: Sequence[str] = ()) -> None:
        self._scope = scope
        calls = [f"{name}(" for name in (*scope.functions, *COMMON)]
        self._choices.setStringList(sorted({*words, *scope.names, *CONSTANTS, *calls}, key=str.casefold))
        self._read()

    def _read(self) -> None:
        text, problem, underlined = self.line.text(), "", []
        self.formula = None
        try:
            if text.strip():
                formula = parse(text, self._scope)
                self._check(formula)
                self.formula = formula
        except FormulaError as error:
            problem, indent = error.cause, len(text) - len(text.lstrip())
            wave = QTextCharFormat()
            wave.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            wave.setUnderlineColor(QColor(colours_of(self).conflict))
            start = indent + error.start - self.line.cursorPosition()
            kind = QInputMethodEvent.AttributeType.TextFormat
            underlined = [QInputMethodEvent.Attribute(kind, start, error.end - error.start, wave)]
        except PuzzleError as error:
            problem = str(error)
        if not self.line.hasSelectedText():
            # An input method's formats are the one way to underline part of a QLineEdit.
            QApplication.sendEvent(self.line, QInputMethodEvent("", underlined))
        self.error.setText(problem)
        restyle(self.line, wrong=bool(problem))
        self.edited.emit()

    def _started_word(self) -> str:
        before = self.line.text()[: self.line.cursorPosition()]
        started = re.search(r'"[^"]*$' if before.count('"') % 2 else r"[^\W\d]\w*$", before)
        return started[0] if started else ""

    def _suggest(self) -> None:
        word = self._started_word()
        self._completer.setCompletionPrefix(word)
        if word and self._completer.completionCount() and self._completer.currentCompletion() != word:
            self._completer.complete()
        elif popup := self._completer.popup():
            popup.hide()

    def _complete(self, choice: str) -> None:
        length = len(self._started_word())
        self.line.setSelection(self.line.cursorPosition() - length, length)
        self.line.insert(choice)

    def _show_reference(self) -> None:
        rows = "".join(
            f"<tr><td><nobr><code>{escape(usage)}</code></nobr></td><td>{escape(meaning)}</td></tr>"
            for usage, meaning in (*own_entries(self._scope, self._reference), *common_entries())
        )
        dialog = Dialog(self, "Formula reference", ok="")
        page = QTextBrowser(dialog)
        page.setHtml(f'<table cellpadding="4">{rows}</table>')
        dialog.lay_out(page)
        dialog.resize(680, 520)
        dialog.show()
