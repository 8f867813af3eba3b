"""Getting work back at the next start, through the real window."""

import os
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.ui.paper.booklet.keeper import BookletKeeper
from puzzle_explorer.ui.shell import recovery
from puzzle_explorer.ui.shell.window import Window
from puzzle_explorer.ui.shell.work_folder import WorkFolder
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.views import VIEWS
from tests.files.samples import saved, saved_text
from tests.ui.shell.steps import leave_work_on_each_tab, open_and_edit, puzzles


def test_work_and_layout_come_back_after_quitting(start, file):
    first = start()
    open_and_edit(first, file)
    leave_work_on_each_tab(first)
    assert first.window.close()
    second = start()
    assert puzzles(second) == puzzles(first) and second.tab.view.kind == "queens"
    document = second.window.tab_of("grid").workspace.document
    assert (document.path, document.is_modified) == (file, True)
    assert document.saved == from_toml(file.read_text("utf-8")).puzzle


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
def test_work_comes_back_after_being_killed(start, tmp_path):
    script = """if True:
        import os, pathlib, signal, sys
        from PySide6.QtWidgets import QApplication
        from tests.ui.shell.steps import leave_work_on_each_tab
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


def test_a_kill_just_after_a_save_brings_back_what_was_saved(start, file, tmp_path, monkeypatch):
    first = start()
    open_and_edit(first, file)
    kept, document = tmp_path / "home" / "unsaved" / "1" / "grid.json", first.workspace.document
    first.wait_until(kept.exists)
    at_the_kill = []
    document.mark_saved = lambda *_: at_the_kill.append(kept.read_bytes())
    document.apply(replace(document.puzzle, title="Newer"), "title")
    first.window.saving.save(document)
    first.settle()
    assert first.window.close()
    kept.write_bytes(at_the_kill[0])
    again = start().workspace.document
    assert (again.puzzle.title, again.path, again.is_modified) == ("Newer", file, False)


def test_older_work_does_not_come_back_when_only_the_save_found_room(start, file, tmp_path, monkeypatch):
    def no_room(work, file):
        raise PuzzleError("No space left on device.")

    first = start()
    open_and_edit(first, file)
    kept = tmp_path / "home" / "unsaved" / "1" / "grid.json"
    first.wait_until(kept.exists)
    monkeypatch.setattr(recovery, "keep", no_room)
    first.workspace.document.apply(replace(first.workspace.document.puzzle, title="Newer"), "title")
    first.window.saving.save(first.workspace.document)
    first.wait_until(lambda: not kept.exists())


@pytest.mark.skipif(sys.platform != "linux", reason="Only here may a name be any bytes.")
def test_a_file_whose_name_is_not_utf8_is_kept_and_remembered(start, file):
    odd = file.rename(file.with_name(os.fsdecode(b"caf\xe9.toml")))
    first = start()
    open_and_edit(first, odd)
    assert first.window.close()
    second = start()
    assert puzzles(second) == puzzles(first) and second.workspace.document.path == odd
    assert second.window.recent.paths() == [odd]


@pytest.fixture
def first_release(tmp_path):
    """The settings and kept work as version 1.0 left them. Every later one must read them: never regenerate them."""
    return shutil.copytree(Path(__file__).with_name("release1"), tmp_path / "home")


def test_the_first_release_s_work_and_settings_come_back_whole(start, first_release):
    user = start()
    grid, quiz, queens = (user.window.tab_of(kind).workspace.document for kind in ("grid", "quiz", "queens"))
    assert not user.message
    assert grid.puzzle == replace(saved("grid").puzzle, title="Not yet saved")
    assert (grid.saved, grid.text, grid.path.name) == (saved("grid").puzzle, saved_text("grid"), "fête.toml")
    assert (quiz.puzzle, quiz.path.name) == (saved("quiz").puzzle, "Café quiz.toml")
    assert (queens.puzzle.play.active, queens.puzzle.play.marks, queens.is_modified) == (True, ("queen(0, 0)",), True)
    assert user.window.is_dark and user.workspace.document is queens
    assert user.window.recent.paths() == [grid.path, quiz.path]
    user.choose("Generate")
    request = user.dialog.settings.request()
    assert (request.size, request.difficulty) == (6, "hard")
    user.press("Cancel")
    user.choose("Print")
    assert user.dialog.paper.currentText() == "Letter"
    user.press("Close")
    user.go_to("grid")
    assert user.tab.splitter.sizes()[0] == 330
    user.window.set_dark(False)


def test_the_first_release_s_window_keeps_its_height(prepared, first_release):
    window = Window(first_release)
    height = window.height()
    window.set_dark(False)
    window.close()
    window.deleteLater()
    assert height == 600


@pytest.mark.parametrize("lock", [b"", b"\0\xff junk", b"4242\npuzzle-explorer\nanother-computer\n", None])
def test_a_lock_that_nobody_holds_hides_no_work(prepared, first_release, lock):
    name = first_release / "unsaved" / "1.lock"
    if lock is None:
        name.mkdir()
    else:
        name.write_bytes(lock)
    folder = WorkFolder(first_release / "unsaved" / "1")
    assert folder.has_unsaved_work and folder.claim()
    folder.release()


def test_work_comes_back_though_the_disk_has_no_room_for_a_lock(start, first_release, monkeypatch):
    monkeypatch.setattr(QLockFile, "tryLock", lambda *_: False)
    monkeypatch.setattr(QLockFile, "error", lambda _: QLockFile.LockError.UnknownError)
    user = start()
    assert puzzles(user)[0].title == "Not yet saved"
    user.window.set_dark(False)


def test_the_second_release_s_work_habits_and_booklet_come_back_whole(start, tmp_path):
    """Like the first release's, these are never regenerated."""
    shutil.copytree(Path(__file__).with_name("release2"), tmp_path / "home")
    files = Path(__file__).parents[2] / "files" / "format2"
    grid, quiz, queens = (from_toml((files / f"{kind}.toml").read_text("utf-8")).puzzle for kind in VIEWS)
    user = start()
    assert puzzles(user) == [grid, quiz, queens] and not user.message
    habits = user.window.preferences
    assert [each for each in Preference if habits.is_on(each)] == [Preference.CLICK_CROSSES, Preference.JUDGE_AT_ONCE]
    booklet = BookletKeeper(user.window, user.window).booklet
    assert (booklet.name, booklet.keeps_order, booklet.members[1].request.seed) == ("Fête", True, 7)
    assert [member.model.puzzle for member in booklet.members] == [grid, queens]
