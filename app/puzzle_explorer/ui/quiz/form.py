"""The form on screen: what clicks and keys do on it."""

from typing import cast

from PySide6.QtCore import QEvent, QPoint, QRect, QSizeF, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.prose import capital, listed, sentence
from puzzle_explorer.quiz.cells import index_of
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.typed.answers import typed_answer
from puzzle_explorer.quiz.wording.questions import is_blank
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.quiz.answer_line import AnswerLine
from puzzle_explorer.ui.quiz.drawing import FormDrawing
from puzzle_explorer.ui.quiz.layout import BOX, MENU, TEXT, TICK, Chip, part_cell
from puzzle_explorer.ui.tab.board import Board
from puzzle_explorer.ui.tab.workspace import WHY, Workspace
from puzzle_explorer.ui.widgets.stock import scaled

_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Form(Board):
    """Beyond a board's keys: typing answers the question at the cursor, and Backspace rubs its answer out."""

    edit_wanted = Signal(object)
    """The index of a question to open in the editor."""
    menu_wanted = Signal(object)
    """Where on the screen to show the menu of the question at the cursor."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.setAccessibleName("Questions")
        self.line = AnswerLine(self)
        self.line.entered.connect(self._write)
        self.line.refused.connect(workspace.said)

    @property
    def model(self) -> QuizModel:
        return cast(QuizModel, self.scene.model)

    @property
    def form(self) -> FormDrawing:
        return cast(FormDrawing, self.drawing)

    @property
    def current(self) -> int | None:
        """The index of the question at the cursor."""
        index = index_of(self.workspace.cursor) if self.workspace.cursor else None
        return index if index is not None and index < len(self.model.rules) else None

    def lay_out(self, room: QSizeF, font: QFont) -> FormDrawing:
        return FormDrawing(self.model, room, scaled(font, 1.08), on_screen=True, show_rules=self.workspace.show_rules)

    def show_scene(self, scene: Scene) -> None:
        if self.shows_already(scene) and self.form.current == self.current:
            return
        previous = self.scene
        if scene.model is not previous.model:
            self.line.drop()
        super().show_scene(scene)
        if (scene.fresh, scene.asked) != (previous.fresh, previous.asked):
            self.reveal_step()

    def reveal_step(self) -> None:
        """Scroll to the question that a step or hint is about and, if both fit, to the one that it cites."""
        scene, by_id = self.scene, self.model.sheet.by_id
        if rows := self.form.looks(scene).rows_of([*scene.asked, *(fact.cell for fact in scene.fresh)]):
            cited = sorted(by_id[name].index for name in map(str, scene.cited) if name in by_id)
            for index in (*cited[:1], min(rows)):
                self.reveal(index)

    def reveal(self, index: int) -> None:
        if centre := self.centre_of(part_cell(index, TEXT)):
            self.revealed.emit(centre)

    def _write(self, index: int, facts: list[Fact]) -> None:
        """Put these tries or marks in place of those on the question, as one edit."""
        cursor = self.workspace.cursor
        own = [Fact(cell, holds) for cell, holds in self.workspace.written().items() if index_of(cell) == index]
        gone, new = [fact for fact in own if fact not in facts], [fact for fact in facts if fact not in own]
        if gone or new:
            self.workspace.rewrite(gone, new, f"answer to {self.model.sheet.slots[index].label}")
            self._at(cursor or part_cell(index, TEXT), lambda cell: None)

    def _chip(self, cell: Claim) -> Chip | None:
        return next((chip for chip in self.form.layout.rows[cell.slot].chips if chip.cell == cell), None)

    def act(self, cell: Claim, places: bool) -> None:
        index, chip = cell.slot, self._chip(cell)
        slot, question = self.model.sheet.slots[index], self.model.puzzle.questions[index]
        self.update()
        if cell == part_cell(index, TICK):
            puzzle = self.model.switched({slot.id}, not question.enabled)
            self.workspace.document.apply(puzzle, f"{'untick' if question.enabled else 'tick'} {slot.label}")
        elif chip:
            self.workspace.click([chip.fact if places else chip.fact.opposite()])
        elif cell == part_cell(index, MENU) or (cell == part_cell(index, TEXT) and not places):
            self._show_menu(index)
        elif self.workspace.tool == WHY:
            self.workspace.asked.emit(cell)
        elif cell != part_cell(index, TEXT):
            self._type(index, None if places else "not ")
        elif is_blank(question):
            self.edit_wanted.emit(index)

    def _show_menu(self, index: int) -> None:
        self.menu_wanted.emit(self.mapToGlobal(self.centre_of(part_cell(index, MENU)) or QPoint()))

    def _box_of(self, index: int) -> QRect:
        """Where the question's answer box is in the widget."""
        place = QRect(QPoint(), (self.form.layout.rows[index].parts[BOX].size() * self.zoom).toSize())
        place.moveCenter(self.centre_of(part_cell(index, BOX)) or QPoint())
        return place

    def _type(self, index: int, start: str | None) -> None:
        """Open the answer's line, with `start` in it or else what is written there, selected."""
        self.workspace.cursor = part_cell(index, BOX)
        self.reveal(index)
        text = start or self.form.looks(self.scene).written(index)
        self.line.start(self.model.sheet.slots[index], text, self._box_of(index))
        if not start:
            self.line.selectAll()

    def describe(self, cell: Claim) -> str:
        index, looks, chip = cell.slot, self.form.looks(self.scene), self._chip(cell)
        row = self.form.layout.rows[index]
        if chip:
            look = looks.chip(index, chip.fact)
            states = ("chosen", "crossed out") if look.is_own else ("settled", "ruled out")
            parts = [f"{chip.letter} {chip.label}: {'open' if look.holds is None else states[not look.holds]}"]
        elif cell == part_cell(index, TICK):
            parts = ["ticked" if self.model.puzzle.questions[index].enabled else "unticked"]
        elif cell == part_cell(index, MENU):
            parts = ["menu"]
        else:
            parts = [f"your answer: {looks.written(index) or 'none'}"]
            parts += [] if self.scene.playing else [f"still possible: {looks.possible(index)[0]}"]
        parts += [row.text, looks.note(index)[0].lstrip("✓✗"), self.scene.badges.get(row.slot.id, ("",))[0]]
        return " ".join(sentence(part) for part in (row.slot.label, *parts) if part)

    def tooltip(self, cell: Claim) -> str:
        index, looks, chip = cell.slot, self.form.looks(self.scene), self._chip(cell)
        if chip:
            return self.workspace.reason(chip.fact.cell)
        if cell == part_cell(index, TICK):
            return "Unticked, the question loses its rule. Its answer stays on the sheet."
        if cell == part_cell(index, MENU):
            return "Edit, move or delete this question"
        if cell == part_cell(index, BOX):
            return "Type an answer, or something like “not 3”, “2 to 5” or “> 0”."
        others = [s.title for s in self.model.sheet.mentioned(self.model.rules[index].term) if s.index != index]
        every = len(others) > 2 and len(others) == len(self.model.rules) - 1
        lines = [looks.note(index)[0], f"Depends on {'every answer' if every else listed(others)}." if others else ""]
        if not self.scene.playing:
            lines.append(f"Still possible: {looks.possible(index)[0]}.")
        return "\n".join(capital(line) for line in lines if line)

    def _spelt(self, event: QKeyEvent) -> Claim | None:
        """The option or truth of the question at the cursor that this key stands for."""
        slots = self.model.sheet.slots
        is_plain = slots and not event.modifiers() & _COMMAND
        return typed_answer(slots[self.current or 0], event.text()) if is_plain else None

    def _enter_edits(self, index: int) -> bool:
        """On a question's text, and on a new quiz before the cursor is anywhere."""
        cursor = self.workspace.cursor
        return cursor == part_cell(index, TEXT) if cursor else is_blank(self.model.puzzle.questions[index])

    def paintEvent(self, event: QPaintEvent) -> None:
        self.form.current = self.current
        super().paintEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and self._spelt(event):
            # C is an option before it is Play's shortcut for checking.
            event.accept()
            return True
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize and self.line.slot:
            self.line.setGeometry(self._box_of(self.line.slot.index))
        return handled

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position())
        if cell and cell == part_cell(cell.slot, TEXT) and event.button() == Qt.MouseButton.LeftButton:
            self.edit_wanted.emit(cell.slot)
        else:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key, typed = self.current or 0, event.key(), event.text().strip()
        is_command = event.modifiers() & _COMMAND
        if (
            not self.model.rules
            or is_command
            or self.workspace.tool == WHY
            or key in (Qt.Key.Key_X, Qt.Key.Key_Question)
        ):
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._write(index, [])
        elif key == Qt.Key.Key_Menu:
            self._show_menu(index)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._enter_edits(index):
            self.edit_wanted.emit(index)
        elif typed and typed.isprintable() and self.form.rect_of(part_cell(index, BOX)):
            self._type(index, typed)
        elif answer := self._spelt(event):
            self._at(answer, lambda cell: self.workspace.click([Fact(cell)]))
        else:
            super().keyPressEvent(event)
