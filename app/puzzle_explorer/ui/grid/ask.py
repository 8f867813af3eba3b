"""What is said under the board: the answer to one question, and a sentence for each row."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.wording.facts import answer_words, question_words, row_sentences, usual_question
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.boards.board import grid_of
from puzzle_explorer.ui.grid.clues.blanks import Choice, offer_items
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import STRETCH, column, label, row, scaled


class AskPanel(QFrame):
    """Answers from all that the clues force, wherever the transport stands, and follows each edit."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "note")
        self.setProperty("tone", "accent")
        self._workspace = workspace
        self._grid: Layout | None = None
        self.category, self.item = Choice(self, "Category to ask for"), Choice(self, "Item to ask about")
        self.answer = label(self, wrap=True, bold=True)
        self.answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words = [label(self, text) for text in ("Under", "what goes with", "?")]
        question = row(words[0], self.category, words[1], self.item, words[2], STRETCH)
        self.setLayout(column(question, self.answer, margin=8))
        self.category.activated.connect(self._offer_items)
        self.item.activated.connect(self.refresh)

    def _offer_items(self) -> None:
        layout, item = grid_of(self._workspace.model).layout, self.item.value
        self.item.clear()
        offer_items(self.item, layout, but=self.category.value)
        others = (k for k in (item, *layout.items) if layout.category_of(k) != self.category.value)
        self.item.choose(next(others))
        self.refresh()

    def refresh(self) -> None:
        model = grid_of(self._workspace.model)
        if model.layout is not self._grid:
            self._grid = model.layout
            item, category = usual_question(model.say, f"{model.puzzle.title} {model.puzzle.story}")
            self.category.clear()
            self.category.offer((each.name, index) for index, each in enumerate(model.puzzle.categories))
            self.category.choose(category)
            self.item.clear()
            offer_items(self.item, model.layout, but=category)
            self.item.choose(item)
        self.answer.setText(f"{question_words(model.say, self.item.value, self.category.value)} {self._answer()}")

    def _answer(self) -> str:
        analysis, say = self._workspace.analysis, grid_of(self._workspace.model).say
        if analysis.status == "none":
            return "There is no answer, because the clues contradict each other."
        if analysis.forced and analysis.forced.complete:
            forced, is_unique = set(analysis.forced.facts), analysis.status == "unique"
            return answer_words(say, self.item.value, self.category.value, forced, is_unique)
        return "That was not worked out before work stopped." if analysis.stopped else "Working…"


class RowSentences(QPlainTextEdit):
    """Its height does not depend on what it says, so the board above it keeps still."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, readOnly=True)
        self.setAccessibleName("What is known of each row")
        self.setProperty("role", "flat")
        self.setFont(scaled(self.font(), 0.92))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QPlainTextEdit { border: none; padding: 0; }")
        self.document().setDocumentMargin(1)

    def show_scene(self, scene: Scene, most_lines: int) -> None:
        model = grid_of(scene.model)
        facts = {Fact(*entry) for entry in {**scene.known, **scene.own}.items() if entry[1]}
        facts = facts if scene.solution is None else set(model.solution_facts(scene.solution))
        if (text := "\n".join(row_sentences(model.say, facts))) != self.toPlainText():
            position = self.verticalScrollBar().value()
            self.setPlainText(text)
            self.verticalScrollBar().setValue(position)
        self.setFixedHeight(min(model.layout.size, most_lines) * ceil(QFontMetricsF(self.font()).height()) + 4)
