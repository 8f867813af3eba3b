"""Random use of the real window, which checks itself as it goes."""

import random
import time

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QLineEdit

from puzzle_explorer.core.edits import with_effort_of, with_play
from puzzle_explorer.core.jobs import Cancel, Stopped, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.kinds import model_of
from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.rows import RowList
from tests.ui.user import plain

EXAMPLES = (
    *("grid-fish", "grid-lunch", "grid-ball", "grid-supper", "quiz-ten", "quiz-gentle", "quiz-knights"),
    *("queens-eight", "queens-nauck", "queens-regions-first"),
)
PASTED = (
    "Ann, Bo and Cy each keep a pet (cat, dog, eel).\n1. Ann loathes the cat.\n2. The girl with the dog isn't Bo.",
    "1. Statement 2 is false.\n2. Exactly one of these statements is true.",
    'A says "B is a knave." B says "We are both knights."',
    "ABCC\nACCC\nADDC\nDDDC",
    "Not a puzzle at all.",
)
LEFT_ALONE = ("Quit", "Print", "Dark")
"""Quitting ends the run, printing reaches a printer, and restyling the window is no part of a puzzle's work."""
KEYS = (
    Qt.Key.Key_Left,
    Qt.Key.Key_Down,
    Qt.Key.Key_Space,
    Qt.Key.Key_X,
    Qt.Key.Key_Question,
    Qt.Key.Key_2,
    Qt.Key.Key_Return,
    Qt.Key.Key_PageDown,
)


class Monkey:
    def __init__(self, user, seed):
        self.user, self.chance = user, random.Random(seed)
        self.verdicts_checked = self.undos_checked = 0
        self.stalls = []
        """The seconds for which each action, and each turn of the event loop, kept the window busy."""
        self._starts, self._doing = {}, ""
        for tab in map(user.window.tab_of, VIEWS):
            document = tab.workspace.document
            self._starts[document] = document.puzzle
            document.opened.connect(lambda document=document: self._starts.update({document: document.puzzle}))

    def run(self, actions):
        deeds = {
            self.click_the_board: 30, self.click_a_list: 14, self.press_a_button: 14, self.pick_a_menu_entry: 14,
            self.press_a_key: 6, self.undo_or_redo: 8, self.switch_tab: 4, self.switch_mode: 2, self.stop: 1,
            self.open_an_example: 2, self.check_the_verdict: 4, self.check_undoing_everything: 1,
            self.drag_on_the_board: 3, self.paste: 1, self.present_or_leave: 1,
        }  # fmt: skip
        for _ in range(actions):
            deed = self.answer_the_dialog if self.user.dialogs() else self.chance.choices([*deeds], deeds.values())[0]
            self._doing = deed.__name__
            deed()
            self._timed(self.user.turn)
            assert not self.user.crashes, self.user.crashes[0]

    def _timed(self, work, what=""):
        started = time.perf_counter()
        work()
        self.stalls.append((time.perf_counter() - started, f"{self._doing} {what}".strip()))
        self._doing = f"after {self._doing.removeprefix('after ')} {what}".strip()[:60]

    def _somewhere_in(self, widget):
        return QPoint(self.chance.randrange(max(widget.width(), 1)), self.chance.randrange(max(widget.height(), 1)))

    def click_the_board(self):
        board, button = self.user.board, self.chance.choice([Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton])
        self._timed(lambda: QTest.mouseClick(board, button, pos=self._somewhere_in(board)))

    def drag_on_the_board(self):
        def drag(board):
            QTest.mousePress(board, button, pos=self._somewhere_in(board))
            QTest.mouseMove(board, end)
            QTest.mouseRelease(board, button, pos=end)

        button = self.chance.choice([Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton])
        end = self._somewhere_in(self.user.board)
        self._timed(lambda: drag(self.user.board))

    def paste(self):
        data = QMimeData()
        if self.chance.random() < 0.2:
            data.setImageData(self.user.board.grab().toImage())
        else:
            data.setText(self.chance.choice(PASTED))
        self._timed(lambda: self.user.window.filing.take(data))

    def present_or_leave(self):
        wants_to_present = not self.user.workspace.presenting and self.chance.random() < 0.3
        self._timed(lambda: self.user.window.present(wants_to_present))

    def click_a_list(self):
        if lists := [rows for rows in self.user.tab.findChildren(RowList) if rows.isVisible() and len(rows)]:
            rows = self.chance.choice(lists)
            part = self.chance.choice(["box", "box", "box", "text", "cross"])
            self._timed(lambda: self.user.click_row(rows, self.chance.randrange(len(rows)), part))

    def _press_one_of(self, buttons):
        if buttons := [button for button in buttons if not plain(button.text()).startswith(LEFT_ALONE)]:
            button = self.chance.choice(buttons)
            self._timed(button.click, button.text())

    def press_a_button(self):
        self._press_one_of([button for button in self.user.buttons() if self.user.tab.isAncestorOf(button)])

    def pick_a_menu_entry(self):
        entries = [each for each in self.user.window.menus.every_action() if each.isEnabled() and not each.menu()]
        entry = self.chance.choice([each for each in entries if not plain(each.text()).startswith(LEFT_ALONE)])
        self._timed(entry.trigger, entry.text())

    def answer_the_dialog(self):
        dialog, luck = self.user.dialog, self.chance.random()
        boxes = [box for box in dialog.findChildren(QComboBox) if box.isVisible() and box.count()]
        lines = [line for line in dialog.findChildren(QLineEdit) if line.isVisible()]
        if isinstance(dialog, QFileDialog) or luck < 0.3:
            self._timed(dialog.reject)
        elif boxes and luck < 0.5:
            box = self.chance.choice(boxes)
            entries = (box.model().index(row, 0) for row in range(box.count()))
            entry = self.chance.choice([each for each in entries if each.flags() & Qt.ItemFlag.ItemIsEnabled])
            self._timed(lambda: box.setCurrentIndex(entry.row()), dialog.windowTitle())
        elif lines and luck < 0.6:
            self._timed(lambda: QTest.keyClick(self.chance.choice(lines), self.chance.choice("a1 (<")))
        elif luck < 0.75:
            self._click_in(dialog)
        else:
            self._press_one_of(self.user.buttons())

    def _click_in(self, dialog):
        """On a painted part, such as a card of the Library or a board in the review."""
        target = dialog.childAt(self._somewhere_in(dialog))
        if target and not isinstance(target, QAbstractButton | QComboBox):
            self._timed(lambda: QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=self._somewhere_in(target)))
        if popup := QApplication.activePopupWidget():
            popup.close()

    def press_a_key(self):
        self._timed(lambda: QTest.keyClick(self.user.board, self.chance.choice(KEYS)))

    def undo_or_redo(self):
        self._timed(self.chance.choice([self.user.window.menus.undo, self.user.window.menus.redo]).trigger)

    def switch_tab(self):
        self._timed(lambda: self.user.window.bring_forward(self.chance.choice([*VIEWS])))

    def switch_mode(self):
        self._timed(self.user.window.menus.play.trigger)

    def stop(self):
        self._timed(self.user.tab.verdict.stop.trigger)

    def open_an_example(self):
        self.user.open(self.chance.choice(EXAMPLES), play=self.chance.random() < 0.2, settle=False)

    def check_the_verdict(self):
        analysis, deadline = self.user.workspace.analysis, time.monotonic() + 2
        while analysis.jobs.is_busy("verdict") and time.monotonic() < deadline:
            self._timed(QApplication.processEvents)
            time.sleep(0.001)
        if analysis.status != "unknown":
            try:
                fresh = finish(verdict(model_of(self.user.workspace.document.puzzle), cancel := Cancel(5)), cancel)
            except Stopped:
                return
            assert analysis.status == fresh.status, self.user.workspace.document.puzzle
            assert not any(map(self.user.workspace.model.breaches, analysis.solutions[:3]))
            self.verdicts_checked += 1

    def check_undoing_everything(self):
        document = self.user.workspace.document
        while document.history.canUndo():
            self._timed(document.history.undo)
        now = document.puzzle.play
        assert document.puzzle == with_play(with_effort_of(self._starts[document], now), notes=now.notes)
        self.undos_checked += 1
