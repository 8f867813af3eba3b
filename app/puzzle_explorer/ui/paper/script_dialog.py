"""Shows a puzzle's z3 model, for people who are learning SMT."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor, QFontDatabase, QGuiApplication, QSyntaxHighlighter, QTextDocument
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit

from puzzle_explorer.files.exports.smt_script import to_smt
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import Dialog, label
from puzzle_explorer.ui.widgets.theme import colours_of

_MOST_SHOWN = 150_000


class _Comments(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument, colour: str) -> None:
        super().__init__(document)
        self._colour = QColor(colour)

    def highlightBlock(self, text: str) -> None:
        if (start := text.find(";")) >= 0:
            self.setFormat(start, 2 * len(text), self._colour)


class ScriptDialog(Dialog):
    def __init__(self, host: Host, save: Callable[[], object]) -> None:
        super().__init__(host.widget, "The z3 model", ok="")
        self._script = ""
        self.text = QPlainTextEdit(self, readOnly=True, placeholderText="Writing it out…")
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setAccessibleName("SMT-LIB script")
        _Comments(self.text.document(), colours_of(self).settled)
        self.copy_button = self.buttons.addButton("&Copy", QDialogButtonBox.ButtonRole.ActionRole)
        self.copy_button.clicked.connect(lambda: QGuiApplication.clipboard().setText(self._script))
        self.save_button = self.buttons.addButton("&Save…", QDialogButtonBox.ButtonRole.ActionRole)
        self.save_button.clicked.connect(self.accept)
        self.save_button.clicked.connect(lambda: save())
        about = "This is the puzzle in SMT-LIB, the language of the z3 solver. A semicolon starts a comment."
        self.lay_out(label(self, about, ink="muted", wrap=True), self.text, grow=self.text)
        self.resize(860, 600)
        self._show(("", ""))
        jobs = Jobs(host.worker, self)
        jobs.refused.connect(self.text.setPlaceholderText)
        jobs.task("script", partial(to_smt, host.workspace.model), self._show)

    def _show(self, export: tuple[str, str]) -> None:
        self._script = script = export[0]
        rest = "\n\n; The rest is too long to show. Copy and Save have all of it."
        self.text.setPlainText(script[:_MOST_SHOWN] + rest * (len(script) > _MOST_SHOWN))
        for each in (self.copy_button, self.save_button):
            each.setEnabled(bool(script))
