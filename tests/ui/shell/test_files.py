"""Opening, saving and getting work back, through the real window."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.ui.dialogs.help import CrashDialog
from puzzle_explorer.ui.widgets.theme import data_path


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "fish.toml"
    path.write_text("# Mine.\n" + Path(data_path("examples", "grid-fish.toml")).read_text("utf-8"), "utf-8")
    return path


def open_and_edit(user, path):
    user.window.open_file(path)
    user.wait_until(lambda: user.workspace.document.path == path)
    user.click_row(user.tab.clues.rows, 8, "box")


def pick(user, path, button):
    user.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    user.press(button)
    user.settle()


def leave_work_on_each_tab(user):
    for kind in user.window.tabs:
        workspace = user.window.bring_forward(kind)
        workspace.document.set_playing(True)
        rule = {"grid": 'same("Dane", "2")', "quiz": "b == 2", "queens": "queen(0, 0)"}[kind]
        workspace.click([workspace.model.fact_of(workspace.model.parse(rule))])


def puzzles(user):
    return [tab.workspace.document.puzzle for tab in user.window.tabs.values()]


def test_open_to_solve_save_and_reopen(user, file, tmp_path):
    user.press("Open")
    user.press("I want to solve it myself")
    pick(user, file, "Open")
    assert user.workspace.playing and not user.window.isWindowModified()
    user.click_cell(user.workspace.model.cells()[0])
    assert user.window.isWindowModified()
    user.choose("Save as")
    pick(user, tmp_path / "copy", "Save")
    text = (tmp_path / "copy.toml").read_text("utf-8")
    assert text.startswith("# Mine.") and from_toml(text).puzzle == user.workspace.document.puzzle
    assert not user.window.isWindowModified()
    assert user.window.recent.paths() == [tmp_path / "copy.toml", file]


def test_a_bad_file_gets_its_place_and_cause_and_the_open_puzzle_stays(user, file):
    file.write_text(file.read_text("utf-8").replace('same("Dane"', 'same("Dame"'), "utf-8")
    before = puzzles(user)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(file))])
    drop = QDropEvent(
        QPoint(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    )
    user.window.dropEvent(drop)
    user.settle()
    assert "Clue 4" in user.message and "Dame" in user.message and puzzles(user) == before


def test_unsaved_work_is_not_replaced_without_asking(user, file):
    open_and_edit(user, file)
    edited, other = user.workspace.document.puzzle, from_toml(file.read_text("utf-8")).puzzle
    user.window.show_puzzle(other, play=False)
    user.press("Cancel")
    assert user.workspace.document.puzzle == edited
    user.window.show_puzzle(other, play=False)
    user.press("Save")
    user.settle()
    assert from_toml(file.read_text("utf-8")).puzzle == edited and user.workspace.document.puzzle == other


def test_a_file_changed_by_another_program_is_not_overwritten_unasked(user, file):
    open_and_edit(user, file)
    file.write_text(theirs := file.read_text("utf-8") + "# Theirs.\n", "utf-8")
    user.press("Save")
    user.settle()
    assert "another program" in user.message and file.read_text("utf-8") == theirs
    user.press("Replace it")
    user.settle()
    assert from_toml(file.read_text("utf-8")).puzzle == user.workspace.document.puzzle


def test_saving_twice_in_a_row_is_no_change_by_another_program(user, file):
    open_and_edit(user, file)
    user.window.saving.save(user.workspace.document)
    user.workspace.document.apply(user.workspace.model.removed({9}), "delete")
    user.window.saving.save(user.workspace.document)
    user.settle()
    assert not user.message and len(from_toml(file.read_text("utf-8")).puzzle.clues) == 14


def test_a_full_disk_spoils_nothing_and_quitting_then_asks(user, file, monkeypatch):
    def no_space(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = file.read_bytes()
    open_and_edit(user, file)
    monkeypatch.setattr(os, "fsync", no_space)
    user.wait_until(lambda: "cannot be kept" in user.message)
    user.press("OK")
    user.press("Save")
    user.settle()
    assert "No space left" in user.message and file.read_bytes() == before and user.workspace.document.is_modified
    user.press("OK")
    assert not user.window.close()
    user.press("Quit and lose it")
    user.wait_until(lambda: not user.window.isVisible())


def test_work_and_layout_come_back_after_quitting(start, file):
    first = start()
    open_and_edit(first, file)
    leave_work_on_each_tab(first)
    assert first.window.close()
    second = start()
    assert puzzles(second) == puzzles(first) and second.tab.view.kind == "queens"
    document = second.window.tabs["grid"].workspace.document
    assert (document.path, document.is_modified) == (file, True)
    assert document.saved == from_toml(file.read_text("utf-8")).puzzle


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
def test_work_comes_back_after_being_killed(start, tmp_path):
    script = """if True:
        import os, pathlib, signal, sys
        from PySide6.QtWidgets import QApplication
        from tests.ui.shell.test_files import leave_work_on_each_tab
        from tests.ui.user import User
        application, home = QApplication([]), pathlib.Path(sys.argv[1])
        user = User(home)
        leave_work_on_each_tab(user)
        user.wait_until(lambda: len(list(home.glob("unsaved/1/*.json"))) == 3)
        os.kill(os.getpid(), signal.SIGKILL)
    """
    killed = subprocess.run([sys.executable, "-c", script, tmp_path / "home"], cwd=Path(__file__).parents[3])
    assert killed.returncode == -signal.SIGKILL
    assert [(puzzle.play.active, len(puzzle.play.marks)) for puzzle in puzzles(start())] == [(True, 1)] * 3


def test_two_running_copies_each_keep_their_own_work(start):
    first, second = start(), start()
    first.click_row(first.tab.clues.rows, 8, "box")
    leave_work_on_each_tab(second)
    assert first.window.close() and second.window.close()
    third = start()
    assert "A second window left unsaved work" in third.message
    third.press("OK")
    assert [puzzles(third), puzzles(start())] == [puzzles(first), puzzles(second)]


def test_kept_work_that_cannot_be_read_is_set_aside(start, tmp_path):
    folder = tmp_path / "home" / "unsaved" / "1"
    folder.mkdir(parents=True)
    (folder / "grid.json").write_text("{")
    assert "could not be read" in start().message and (folder / "grid.unreadable").read_text() == "{"


def test_an_unexpected_error_shows_details_to_copy_and_keeps_the_work(user):
    def broken(_cancel):
        yield 1 / 0

    user.click_row(user.tab.clues.rows, 8, "box")
    user.workspace.analysis.jobs.stream("broken", broken, print)
    user.wait_until(lambda: user.window.findChild(CrashDialog))
    user.press("Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text() and user.crashes.pop()
    user.settle()
    assert user.verdict == "Exactly one solution" and user.workspace.document.is_modified
