"""The form on screen: what clicks and keys do on it, and the line in which an answer is typed."""

from typing import cast

from PySide6.QtCore import QEvent, QPoint, QRect, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.prose import capital, listed, sentence
from puzzle_explorer.core.results import Cell, Fact
from puzzle_explorer.quiz.answers import typed_answer
from puzzle_explorer.quiz.cells import index_of
from puzzle_explorer.quiz.live_typing import typed_facts
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.wording_questions import is_blank
from puzzle_explorer.ui.board import Board, BoardScroller
from puzzle_explorer.ui.desk import WHY, Desk
from puzzle_explorer.ui.quiz.drawing import FormDrawing
from puzzle_explorer.ui.quiz.layout import BOX, MENU, TEXT, TICK, Chip, part_cell
from puzzle_explorer.ui.scene import Scene
from puzzle_explorer.ui.widgets import restyle, scaled, tip

_ONWARD: dict[int, int] = {Qt.Key.Key_Return: 0, Qt.Key.Key_Enter: 0, Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class AnswerLine(QLineEdit):
    """Lies over one answer's box while it is typed in. Enter, Up and Down keep the text, and Escape drops it."""

    def __init__(self, form: "Form") -> None:
        super().__init__(form, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=200)
        self._form = form
        self.index: int | None = None
        self.textEdited.connect(lambda: restyle(self, wrong=False))
        self.hide()

    def start(self, index: int, text: str) -> None:
        self.index = index
        self.setAccessibleName(f"Answer to {self._form.model.sheet.slots[index].label}")
        restyle(self, wrong=False)
        self.setGeometry(self._form.box_of(index))
        self.setText(text)
        self.show()
        self.setFocus()

    def drop(self) -> None:
        self.index = None
        if self.hasFocus():
            self._form.setFocus()
        self.hide()

    def keep(self) -> bool:
        """False, and says why, if the text is not understood."""
        if (index := self.index) is not None:
            try:
                facts = typed_facts(self._form.model.sheet.slots[index], self.text())
            except PuzzleError as error:
                restyle(self, wrong=True)
                self._form.desk.said.emit(str(error))
                QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() // 2)), tip(str(error)), self)
                return False
            self.drop()
            self._form.write(index, facts)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.drop()
        elif event.key() not in _ONWARD:
            super().keyPressEvent(event)
        elif self.keep() and _ONWARD[event.key()]:
            self._form.keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        is_away = event.reason() in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if not is_away and not self.keep():
            self.drop()


class Form(Board):
    """Beyond a board's keys: typing answers the question at the cursor, and Backspace rubs its answer out."""

    edit_wanted = Signal(object)
    """The index of a question to open in the editor."""
    menu_wanted = Signal(object)
    """Where on the screen to show the menu of the question at the cursor."""

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(desk, parent)
        self.setAccessibleName("Questions")
        self.line = AnswerLine(self)

    @property
    def model(self) -> QuizModel:
        return cast(QuizModel, self.scene.model)

    @property
    def form(self) -> FormDrawing:
        return cast(FormDrawing, self.drawing)

    @property
    def current(self) -> int | None:
        """The index of the question at the cursor."""
        index = index_of(self.desk.cursor) if self.desk.cursor else None
        return index if index is not None and index < len(self.model.rules) else None

    def lay_out(self, room: QSizeF, font: QFont) -> FormDrawing:
        return FormDrawing(self.model, room, scaled(font, 1.08), on_screen=True, show_rules=self.desk.show_rules)

    def show_scene(self, scene: Scene) -> None:
        previous = self.scene
        if scene.model is not previous.model:
            self.line.drop()
        super().show_scene(scene)
        if (scene.fresh, scene.asked) != (previous.fresh, previous.asked):
            for index in sorted(self.form.reading(scene).rows_of([*scene.asked, *(f.cell for f in scene.fresh)]))[:1]:
                self.reveal(index)

    def reveal(self, index: int) -> None:
        if centre := self.centre_of(part_cell(index, TEXT)):
            self.revealed.emit(centre)

    def write(self, index: int, facts: list[Fact]) -> None:
        """Put these tries or marks in place of those on the question, as one edit."""
        desk, cursor, own = self.desk, self.desk.cursor, self.form.reading(self.scene).own(index)
        gone, new = [fact for fact in own if fact not in facts], [fact for fact in facts if fact not in own]
        if gone or new:
            desk.document.history.beginMacro(f"answer to {self.model.sheet.slots[index].label}")
            desk.click(gone)
            desk.click(new)
            desk.document.history.endMacro()
            desk.cursor = cursor

    def _chip(self, cell: Cell) -> Chip | None:
        return next((chip for chip in self.form.layout.rows[cell[1]].chips if chip.cell == cell), None)

    def act(self, cell: Cell, places: bool) -> None:
        index, chip = cell[1], self._chip(cell)
        slot, question = self.model.sheet.slots[index], self.model.puzzle.questions[index]
        if cell == part_cell(index, TICK):
            puzzle = self.model.switched({slot.id}, not question.enabled)
            self.desk.document.apply(puzzle, f"{'untick' if question.enabled else 'tick'} {slot.label}")
        elif chip:
            self.desk.click([chip.fact if places else chip.fact.opposite()])
        elif cell == part_cell(index, MENU) or (cell == part_cell(index, TEXT) and not places):
            self._show_menu(index)
        elif self.desk.tool == WHY:
            self.desk.asked.emit(cell)
        elif cell != part_cell(index, TEXT):
            self._type(index, None if places else "not ")
        elif is_blank(question):
            self.edit_wanted.emit(index)

    def _show_menu(self, index: int) -> None:
        self.menu_wanted.emit(self.mapToGlobal(self.centre_of(part_cell(index, MENU)) or QPoint()))

    def box_of(self, index: int) -> QRect:
        """Where the question's answer box is in the widget."""
        place = QRect(QPoint(), (self.form.layout.rows[index].parts[BOX].size() * self.zoom).toSize())
        place.moveCenter(self.centre_of(part_cell(index, BOX)) or QPoint())
        return place

    def _type(self, index: int, start: str | None) -> None:
        """Open the answer's line, with `start` in it or else what is written there, selected."""
        self.desk.cursor = part_cell(index, BOX)
        self.reveal(index)
        self.line.start(index, start or self.form.reading(self.scene).written(index))
        if not start:
            self.line.selectAll()

    def describe(self, cell: Cell) -> str:
        index, reading, chip = cell[1], self.form.reading(self.scene), self._chip(cell)
        row = self.form.layout.rows[index]
        if chip:
            look = reading.chip(index, chip.fact)
            states = ("chosen", "crossed out") if look.is_own else ("settled", "ruled out")
            parts = [f"{chip.letter} {chip.label}: {'open' if look.holds is None else states[not look.holds]}"]
        elif cell == part_cell(index, TICK):
            parts = ["ticked" if self.model.puzzle.questions[index].enabled else "unticked"]
        elif cell == part_cell(index, MENU):
            parts = ["menu"]
        else:
            parts = [f"your answer: {reading.written(index) or 'none'}"]
            parts += [] if self.scene.playing else [f"still possible: {reading.possible(index)[0]}"]
        parts += [row.text, reading.note(index)[0].lstrip("✓✗"), self.scene.badges.get(row.slot.id, ("",))[0]]
        return " ".join(sentence(part) for part in (row.slot.label, *parts) if part)

    def tooltip(self, cell: Cell) -> str:
        index, reading, chip = cell[1], self.form.reading(self.scene), self._chip(cell)
        if chip:
            return self.desk.reason(chip.fact.cell)
        if cell == part_cell(index, TICK):
            return "Unticked, the question loses its rule. Its answer stays on the sheet."
        if cell == part_cell(index, MENU):
            return "Edit, move or delete this question"
        if cell == part_cell(index, BOX):
            return "Type an answer, or something like “not 3”, “2 to 5” or “> 0”."
        others = [s.title for s in self.model.sheet.mentioned(self.model.rules[index].term) if s.index != index]
        every = len(others) > 2 and len(others) == len(self.model.rules) - 1
        lines = [reading.note(index)[0], f"Depends on {'every answer' if every else listed(others)}." if others else ""]
        if not self.scene.playing:
            lines.append(f"Still possible: {reading.possible(index)[0]}.")
        return "\n".join(capital(line) for line in lines if line)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize and self.line.index is not None:
            self.line.setGeometry(self.box_of(self.line.index))
        return handled

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position())
        if cell and cell == part_cell(cell[1], TEXT) and event.button() == Qt.MouseButton.LeftButton:
            self.edit_wanted.emit(cell[1])
        else:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key, typed = self.current or 0, event.key(), event.text().strip()
        is_command = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if not self.model.rules or is_command or self.desk.tool == WHY or key in (Qt.Key.Key_X, Qt.Key.Key_Question):
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.write(index, [])
        elif key == Qt.Key.Key_Menu:
            self._show_menu(index)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.desk.cursor == part_cell(index, TEXT):
            self.edit_wanted.emit(index)
        elif typed and typed.isprintable() and self.form.rect_of(part_cell(index, BOX)):
            self._type(index, typed)
        elif answer := typed_answer(self.model.sheet.slots[index], typed):
            self.desk.click([Fact(answer)])
        else:
            super().keyPressEvent(event)


class FormScroller(BoardScroller):
    """Zooming makes the text wrap sooner. The scroll bar's room is always kept, so its coming moves nothing."""

    def fit(self) -> None:
        room = QSizeF(self.maximumViewportSize()) - QSizeF(self.verticalScrollBar().sizeHint().width(), 0)
        font = QFont(self.board.font())
        font.setPixelSize(self.board.fontInfo().pixelSize())
        self.board.resize((self.board.lay_out(room / self.board.zoom, font).size * self.board.zoom).toSize())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.fit()
