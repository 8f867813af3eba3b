"""The quiz's part of its tab: the form, and the actions that edit its questions.

Dialogs and the catalogue are imported when first used, which keeps them out of the time to start.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QPoint, QSizeF
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QMenu, QWidget

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.language.prose import with_article
from puzzle_explorer.quiz.cells import ANSWERS
from puzzle_explorer.quiz.edits.settings import number_slots
from puzzle_explorer.quiz.kind import REFERENCE
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import MAX_QUESTIONS
from puzzle_explorer.quiz.wording.questions import is_blank
from puzzle_explorer.state import jottings, pens
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.quiz.drawing import FormDrawing
from puzzle_explorer.ui.quiz.form import Form
from puzzle_explorer.ui.quiz.layout import TEXT, part_cell
from puzzle_explorer.ui.quiz.scroller import FormScroller
from puzzle_explorer.ui.tab.clue_dialog import ClueDialog
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.view import View
from puzzle_explorer.ui.tab.workspace import Host, Workspace
from puzzle_explorer.ui.widgets.stock import action, action_button


class QuizView(View):
    kind = "quiz"
    first_example = "quiz-ten"
    clues_heading = "Extra clues"
    board_shows_constraints = True
    board_share = 70
    play_preferences = (Preference.JUDGE_AT_ONCE,)

    def __init__(self, workspace: Workspace, tab: QWidget) -> None:
        super().__init__(workspace, tab)
        self.form = Form(workspace, tab)
        self.board = FormScroller(self.form, tab)
        self.add = action(self, "Add a question…", self._add, "Ctrl+Shift+A")
        self.add_blanks = action(self, "Add blank questions…", self._add_blanks)
        self.edit = self._on_current("Edit the question…", self._edit)
        self.insert = self._on_current("Insert a question before it…", lambda index: self._edit(index, inserts=True))
        self.rename = self._on_current("Rename the question…", self._rename)
        self.move_up = self._on_current("Move the question up", lambda index: self._move(index, -1), "Ctrl+Shift+Up")
        self.move_down = self._on_current("Move the question down", lambda k: self._move(k, 1), "Ctrl+Shift+Down")
        self.delete = self._on_current("Delete the question", self._delete)
        self.strike = self._on_current("Strike the question out, or back in", self._strike, "Ctrl+Shift+X")
        self.exclusive = action(self, "Only the chosen option may hold", self._toggle_exclusive, checkable=True)
        self.bound = action(self, "Bound the answers…", self._bound)
        self.menu = QMenu(tab)
        self.menu.addActions(
            [self.strike, self.edit, self.insert, self.rename, self.move_up, self.move_down, self.delete]
        )
        self.actions = [self.add, self.add_blanks, *self.menu.actions(), self.exclusive, self.bound]
        add_clue = action(self, "Add a clue…", lambda: self.edit_clue(None))
        for each in (self.add, add_clue):
            each.setIconText(each.text())
        self.explore_tools = [action_button(tab, each) for each in (self.add, add_clue)]
        self.when_undecided = [self.bound]
        self.form.edit_wanted.connect(self._edit)
        self.form.menu_wanted.connect(self._show_menu)
        workspace.rules_toggled.connect(self.form.invalidate)

    @property
    def model(self) -> QuizModel:
        return cast(QuizModel, self.workspace.model)

    def show_scene(self, scene: Scene) -> None:
        self.form.show_scene(scene)
        model = self.model
        has_room = len(model.rules) < MAX_QUESTIONS
        self.add.setEnabled(has_room or any(map(is_blank, model.puzzle.questions)))
        for adding in (self.add_blanks, self.insert):
            adding.setEnabled(has_room)
        self.strike.setEnabled(not self.workspace.analysis.is_on)
        self.bound.setEnabled(bool(number_slots(model)))
        self.exclusive.setEnabled(bool(model.sheet.letters))
        self.exclusive.setChecked(model.puzzle.exclusive)

    def advice(self) -> str:
        questions = self.model.puzzle.questions
        if not questions or any(map(is_blank, questions)):
            return "“Add a question…” has ready questions with blanks to fill in. Double-click a question to edit it."
        how = "Type or click an answer" if number_slots(self.model) else "Click an answer"
        if self.workspace.pen is not pens.TRY:
            return f"{how} to mark it, and right-click to cross one out. The same again takes it back."
        return f"{how} to try it, and right-click to rule one out. Untick a question to see what the rest allow."

    def progress(self, scene: Scene) -> str:
        answered = {cell.slot for cell, holds in scene.own.items() if holds and cell.sort in ANSWERS}
        return f"{len(answered)} of {len(self.model.rules)} answered"

    def edit_clue(self, constraint: Constraint | None) -> None:
        if constraint and (slot := self.model.sheet.by_id.get(str(constraint.name))):
            self._edit(slot.index)
        else:
            dialog = ClueDialog(self.workspace, constraint, self.tab, REFERENCE)
            dialog.field.line.setPlaceholderText("A formula that must be true, such as q[1] != q[2]")
            if dialog.words:
                dialog.words.box.setPlaceholderText(f"Something that must be true, such as: {self._example_clue()}")
            dialog.open()

    def _example_clue(self) -> str:
        sheet = self.model.sheet
        if sheet.tribes:
            return f"Exactly one of them is {with_article(sheet.tribes[0])}."
        return "No two consecutive questions have the same answer."

    @classmethod
    def new_puzzle(cls, host: Host) -> None:
        from puzzle_explorer.ui.quiz.dialogs import NewQuizDialog

        NewQuizDialog(host).open()

    @classmethod
    def drawing(cls, model: AnyModel, room: QSizeF, font: QFont, view_name: str = "") -> FormDrawing:
        return FormDrawing(cast(QuizModel, model), room, font)

    def _on_current(self, text: str, does: Callable[[int], object], shortcut: str = "") -> QAction:
        """An action on the question at the cursor."""

        def act() -> None:
            if self.form.current is None:
                self.workspace.said.emit("Click a question first.")
                return
            try:
                does(self.form.current)
            except PuzzleError as error:
                self.workspace.document.refused.emit(str(error))

        return action(self, text, act, shortcut)

    def _show_menu(self, point: QPoint) -> None:
        self.menu.popup(point)

    def _go_to(self, index: int) -> None:
        self.workspace.cursor = part_cell(index, TEXT)
        self.form.reveal(index)
        self.form.update()

    def _add(self) -> None:
        """Write the first blank question, or else a new last one."""
        questions = self.model.puzzle.questions
        index = next((k for k, question in enumerate(questions) if is_blank(question)), len(questions))
        if index < MAX_QUESTIONS:
            self._edit(index, inserts=index == len(questions))

    def _edit(self, index: int, inserts: bool = False) -> None:
        from puzzle_explorer.ui.quiz.editing.editor import QuestionDialog

        dialog = QuestionDialog(self.workspace, self.tab, index, inserts)
        dialog.accepted.connect(lambda: self._go_to(index))
        dialog.went_on.connect(self._add)
        dialog.open()

    def _add_blanks(self) -> None:
        from puzzle_explorer.ui.quiz.dialogs import BlanksDialog

        BlanksDialog(self.workspace, self.tab).open()

    def _strike(self, index: int) -> None:
        question = self.model.named.get(self.model.sheet.slots[index].id)
        if question is None:
            self.workspace.said.emit("This question says nothing, so there is nothing to strike out.")
            return
        self.workspace.document.apply(jottings.with_strike_toggled(self.model, question), f"strike {question.label}")

    def _rename(self, index: int) -> None:
        from puzzle_explorer.ui.quiz.dialogs import RenameDialog

        RenameDialog(self.workspace, self.tab, index).open()

    def _bound(self) -> None:
        from puzzle_explorer.ui.quiz.dialogs import BoundDialog

        BoundDialog(self.workspace, self.tab).open()

    def _move(self, index: int, by: int) -> None:
        from puzzle_explorer.quiz.edits.questions import moved
        from puzzle_explorer.ui.quiz.dialogs import make_change

        if 0 <= index + by < len(self.model.rules):
            change = moved(self.model, index, index + by)
            make_change(self.workspace, self.tab, change, "move question", lambda: self._go_to(index + by))

    def _delete(self, index: int) -> None:
        from puzzle_explorer.quiz.edits.questions import deleted
        from puzzle_explorer.ui.quiz.dialogs import make_change

        make_change(self.workspace, self.tab, deleted(self.model, index), "delete question")

    def _toggle_exclusive(self) -> None:
        self.workspace.document.apply(
            replace(self.model.puzzle, exclusive=self.exclusive.isChecked()), "change the options"
        )
