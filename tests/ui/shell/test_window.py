"""A dialog that makes a puzzle is still there, as it was, if the user backs out of making way for it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from puzzle_explorer.ui.dialogs.help import CrashDialog
from puzzle_explorer.ui.queens.review_board import Comparison

PASTED = "Names: Ann, Bo\nPets: cat, dog\n\n1. Ann has the cat."


def paste(user):
    user.paste(PASTED)
    user.settle()
    return "Explore"


def new_grid(user):
    user.choose("New")
    for card, name, items in zip(user.dialog.cards, "AB", (["x", "y"], ["u", "v"]), strict=False):
        card.name.setText(name)
        card.items.show_lines(items)
    user.wait_until(user.dialog.ok.isEnabled)
    return "Create"


def new_by_default(user):
    user.choose("New")
    return "Create"


def example(user):
    user.choose("Library")
    user.dialog.search.setText("Nauck")
    user.wait_until(user.dialog.ok.isEnabled)
    user.dialog.jobs.cancel()
    return "Play"


def generated(user):
    user.choose("Generate")
    user.dialog.settings.size_box.setValue(5)
    user.press("Easy")
    user.press("Generate")
    user.wait_until(lambda: user.message)
    user.press("Cancel")
    return "Open the puzzle"


def escape(user):
    QTest.keyClick(user.dialog, Qt.Key.Key_Escape)
    user.turn()


@pytest.mark.parametrize(
    ("kind", "fill"),
    [
        ("grid", paste),
        ("grid", new_grid),
        ("quiz", new_by_default),
        ("queens", new_by_default),
        ("queens", example),
        ("queens", generated),
    ],
)
def test_backing_out_leaves_the_dialog_as_it_was(user, kind, fill):
    # The question comes only where the Library cannot take the puzzle.
    user.window.librarian.store.file.mkdir(parents=True)
    document = user.window.bring_forward(kind).document
    document.apply(replace(document.puzzle, title="Mine"), "title")
    finish = fill(user)
    dialog = user.dialog
    for presses in (["Cancel"], [], ["Save", "Cancel"], ["Save"]):
        user.press(finish)
        user.wait_until(lambda: user.message)
        assert "Save your changes" in user.message
        for text in presses:
            user.press(text)
        if "Cancel" not in presses:
            escape(user)
        assert user.dialogs() == [dialog] and document.puzzle.title == "Mine"
    user.press(finish)
    user.wait_until(lambda: user.message)
    user.press("Don’t save")
    assert not user.dialogs() and document.puzzle.title != "Mine"


def test_escape_asks_before_it_throws_work_away(user):
    user.paste("ABCC\nACCC\nADDC\nDDDC")
    review = user.dialog
    QTest.keyClick(review.findChild(Comparison), Qt.Key.Key_B)
    user.settle()
    escape(user)
    assert "lose" in user.message
    escape(user)
    assert user.dialogs() == [review]
    escape(user)
    user.press("Close and lose it")
    assert not user.dialogs()
    for typed, asks in (("Hm", False), ("It was a dark and stormy night.", True)):
        user.choose("Title and story")
        user.dialog.story.selectAll()
        QTest.keyClicks(user.dialog.story, typed)
        escape(user)
        assert bool(user.dialogs()) == bool(user.message) == asks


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
