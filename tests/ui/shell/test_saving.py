"""Save and Save As, through the real window."""

import errno
import os
import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

from puzzle_explorer.files.reading import from_toml
from tests.ui.shell.steps import open_and_edit, pick


def test_unsaved_work_is_not_replaced_without_asking_where_the_library_cannot_take_it(user, file):
    user.window.librarian.store.file.mkdir(parents=True)
    open_and_edit(user, file)
    edited, other = user.workspace.document.puzzle, from_toml(file.read_text("utf-8")).puzzle
    user.window.show_puzzle(other, play=False)
    user.wait_until(lambda: user.message)
    user.press("Cancel")
    assert user.workspace.document.puzzle == edited
    user.window.show_puzzle(other, play=False)
    user.wait_until(lambda: user.message)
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
    user.press("Save somewhere else")
    assert isinstance(user.dialog, QFileDialog)
    user.press("Cancel")
    assert not user.window.close()
    user.press("Quit and lose it")
    user.wait_until(lambda: not user.window.isVisible())


@pytest.mark.parametrize(
    ("typed", "name"),
    [("mine.txt", "mine.txt.toml"), ("Puzzle no. 3", "Puzzle no. 3.toml"), ("a.", "a.toml"), ("B.TOML", "B.TOML")],
)
def test_a_saved_file_always_has_the_suffix_that_opens_it(user, tmp_path, typed, name):
    user.choose("Save as")
    pick(user, tmp_path / typed, "Save")
    assert from_toml((tmp_path / name).read_text("utf-8")).puzzle == user.workspace.document.puzzle


def test_adding_the_suffix_replaces_no_file_unasked(user, tmp_path):
    (theirs := tmp_path / "no. 3.toml").write_text("theirs")
    user.choose("Save as")
    pick(user, tmp_path / "no. 3", "Save")
    assert "already exists" in user.message and theirs.read_text() == "theirs"
    user.press("Replace it")
    user.wait_until(lambda: user.workspace.document.path == theirs)


def test_saving_and_keeping_do_not_wait_for_an_engine(user, file, tmp_path):
    started, freed = threading.Event(), threading.Event()

    def stuck(_cancel):
        started.set()
        yield freed.wait()

    open_and_edit(user, file)
    document = user.workspace.document
    user.window.filing.jobs.stream("stuck", stuck, list)
    try:
        user.wait_until(started.is_set)
        document.apply(replace(document.puzzle, title="Stuck"), "title")
        kept = tmp_path / "home" / "unsaved" / "1" / "grid.json"
        user.wait_until(lambda: kept.exists() and b"Stuck" in kept.read_bytes())
        user.window.saving.save(document)
        user.wait_until(lambda: not document.is_modified)
    finally:
        freed.set()


def test_quitting_waits_for_a_save(user, file):
    open_and_edit(user, file)
    user.window.saving.save(user.workspace.document)
    user.window.close()
    user.wait_until(lambda: not user.window.isVisible())
    assert from_toml(file.read_text("utf-8")).puzzle == user.workspace.document.puzzle
