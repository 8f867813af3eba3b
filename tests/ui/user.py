"""Someone at the real window, for tests and benchmarks."""

import time
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMessageBox
from shiboken6 import isValid

from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.ui.shell.window import Window
from puzzle_explorer.ui.tab.board import Board
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.widgets.theme import data_path


def plain(text):
    return text.replace("&", "").removesuffix("…")


def _is_at_work(jobs):
    return isValid(jobs) and not jobs.hidden and jobs.is_busy()


class User:
    def __init__(self, home, size=(1280, 720)):
        self.window = Window(home)
        self.window.preferences.actions[Preference.MOVING_STEPS].setChecked(False)
        self.crashes = []
        for thread in (self.window.worker, self.window.writer):
            thread.crashed.connect(self.crashes.append)
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        QApplication.processEvents()

    def leave(self):
        for dialog in self.dialogs():
            dialog.reject()
        self.window.close()
        self.window.stop_threads()
        self.window.deleteLater()
        QApplication.clipboard().clear()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def tab(self):
        return self.window.tab

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def verdict(self):
        return self.tab.verdict.words.text()

    def turn(self):
        """One turn of the event loop. With no window manager, nothing else hands the focus back after a dialog."""
        if not QApplication.activeWindow() and not self.dialogs():
            self.window.activateWindow()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while True:
            self.turn()
            if condition():
                QApplication.processEvents()
                return
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.002)

    def settle(self, seconds=30):
        """Wait for all work but that which is out of sight."""
        hidden = [tab for tab in self.window.tabs.values() if tab is not self.tab]
        busy = []

        def is_quiet():
            # A search of the whole window is slow, so it is made only when the work last found is done.
            if not self.tab.is_up_to_date or any(map(_is_at_work, busy)):
                return False
            at_work = filter(_is_at_work, self.window.findChildren(Jobs))
            busy[:] = [jobs for jobs in at_work if not any(jobs in tab.findChildren(Jobs) for tab in hidden)]
            return not busy

        self.wait_until(is_quiet, seconds)
        self.wait_until(is_quiet, seconds)

    def go_to(self, kind):
        self.window.bring_forward(kind)
        self.settle()

    def open(self, puzzle, play=False, settle=True):
        """Show a puzzle, some TOML or the example of that name, putting away the one in hand."""
        if isinstance(puzzle, str):
            text = puzzle if "\n" in puzzle else Path(data_path("examples", f"{puzzle}.toml")).read_text("utf-8")
            puzzle = from_toml(text).puzzle
        self.window.show_puzzle(puzzle, play=play, is_new=False)
        if self.window.librarian.writing.is_busy():
            self.wait_until(lambda: not self.window.librarian.writing.is_busy())
        if settle:
            self.settle()

    def paste(self, what):
        """Ctrl+V, with a text or a QImage on the clipboard."""
        clipboard = QApplication.clipboard()
        (clipboard.setText if isinstance(what, str) else clipboard.setImage)(what)
        self.turn()
        QTest.keyClick(QApplication.focusWidget() or self.window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        self.settle()

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    @property
    def dialog(self):
        """The topmost one."""
        return QApplication.activeModalWidget() or self.dialogs()[-1]

    @property
    def message(self):
        return next((box.text() for box in self.dialogs() if isinstance(box, QMessageBox)), "")

    def buttons(self):
        where = self.dialog if self.dialogs() else self.window
        return [each for each in where.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()]

    def press(self, text):
        """Click the button whose text starts so, in the topmost dialog or else in the window."""
        found = sorted((b for b in self.buttons() if plain(b.text()).startswith(text)), key=lambda b: len(b.text()))
        assert found, f"no button “{text}” among {[b.text() for b in self.buttons()]}"
        QTest.mouseClick(found[0], Qt.MouseButton.LeftButton, pos=found[0].rect().center() * 0.5)
        QApplication.processEvents()

    def choose(self, text):
        """Pick the menu entry whose text starts so."""
        self.wait_until(lambda: self.tab.is_up_to_date)
        found = [each for each in self.window.menus.every_action() if plain(each.text()).startswith(text)]
        assert found and found[0].isEnabled(), f"no enabled menu entry “{text}”"
        found[0].trigger()
        QApplication.processEvents()

    @property
    def board(self):
        return next(board for board in self.tab.findChildren(Board) if board.isVisible())

    def click_cell(self, cell, right=False):
        button = Qt.MouseButton.RightButton if right else Qt.MouseButton.LeftButton
        QTest.mouseClick(self.board, button, pos=self.board.centre_of(cell))

    def click_row(self, rows, index, part="text"):
        """Click a list's row on its "box", its "text" or its "cross"."""
        rows.reveal(index)
        QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=getattr(rows.parts_of(index), part).center())
