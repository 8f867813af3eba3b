"""The dialog for a puzzle's title, story and source."""

from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import Dialog


class StoryDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Title and story", "Save")
        self._document = workspace.document
        puzzle = workspace.document.puzzle
        self.title, self.source = QLineEdit(puzzle.title, self), QLineEdit(puzzle.source, self)
        self.story = QPlainTextEdit(self, tabChangesFocus=True)
        self.story.setPlainText(puzzle.story)
        form = QFormLayout()
        for name, field in (("&Title", self.title), ("&Story", self.story), ("S&ource", self.source)):
            form.addRow(name, field)
        self.lay_out(form, grow=form)
        self.resize(600, 340)

    def accept(self) -> None:
        title, story, source = self.title.text().strip(), self.story.toPlainText(), self.source.text().strip()
        self._document.apply(replace(self._document.puzzle, title=title, story=story, source=source), "title and story")
        super().accept()
