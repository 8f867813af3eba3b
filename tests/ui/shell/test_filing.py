"""Opening files, through the real window."""

import errno
import os
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QFileDialog

from puzzle_explorer.files.reading import from_toml
from tests.ui.shell.steps import pick, puzzles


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


def test_a_file_from_finder_opens_once_no_dialog_is_in_the_way(user, file, qapp):
    user.choose("Title and story")
    qapp.sendEvent(qapp, QFileOpenEvent(str(file)))
    user.settle()
    assert user.workspace.document.path is None
    user.press("Cancel")
    user.wait_until(lambda: user.workspace.document.path == file)


def test_a_recent_folder_that_may_no_longer_be_entered_is_passed_over(user, file, tmp_path, monkeypatch):
    def stat(path, **options):
        if "barred" in str(path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_stat(path, **options)

    for path in (file, tmp_path / "barred" / "inner" / "old.toml"):
        user.window.recent.add(path)
    real_stat = os.stat
    monkeypatch.setattr(os, "stat", stat)
    for entry in ("Open", "Save", "Save as", "Compare with a file"):
        user.choose(entry)
        assert Path(user.dialog.directory().path()) == tmp_path
        user.press("Cancel")
    user.window.settings.setValue("export/folder", str(tmp_path / "barred" / "inner"))
    user.choose("Plain text")
    assert isinstance(user.dialog, QFileDialog)
