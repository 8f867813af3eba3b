from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.state.library.cards import Shelf


def open_library(user, words):
    user.choose("Library")
    QTest.keyClicks(user.dialog.search, words)
    user.turn()
    return user.dialog.gallery


def click(user, gallery, choice=None):
    """On that button of the first card, or else on its picture."""
    cell = gallery.visualRect(gallery.model().index(0))
    target = gallery.buttons_of(gallery.cards[0], cell)[choice] if choice else gallery.picture_frame(cell)
    QTest.mouseClick(gallery.viewport(), Qt.MouseButton.LeftButton, pos=target.center())
    user.settle()


def mark(user, facts):
    for fact in facts:
        user.workspace.click([fact])
    user.settle()


@pytest.mark.parametrize(
    ("words", "other"),
    [("Three lunchboxes", "grid-cafe"), ("A first quiz", "quiz-knights"), ("Six gardens", "queens-rules")],
)
def test_a_puzzle_is_played_from_the_library_to_its_finish_over_a_restart(start, words, other):
    user = start()
    click(user, open_library(user, words), "Play")
    model = user.workspace.model
    first, *rest = model.solution_facts(finish(verdict(model, Cancel())).solutions[0])
    mark(user, [first])
    user.open(other)
    assert not user.dialogs()
    user.window.close()
    user = start()
    gallery = open_library(user, f"{words} mark")
    assert [(card.shelf, card.summary.progress[:6]) for card in gallery.cards] == [(Shelf.YOURS, "1 mark")]
    user.wait_until(lambda: gallery.picture_of(gallery.cards[0]) and gallery.cards[0].summary.difficulty)
    click(user, gallery)
    assert user.workspace.playing and user.workspace.model.marks == (first,)
    assert user.window.librarian.store.listed() == []
    mark(user, rest)
    if user.workspace.model.is_judged_on_request:
        user.press("Submit")
        user.settle()
    assert user.verdict == "Solved!"


def test_unsaved_changes_to_a_file_are_put_away_and_come_back_with_their_file(user, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('format = 1\nkind = "queens"\nsize = 5\n')
    user.window.open_file(path)
    user.settle()
    document = user.workspace.document
    document.apply(replace(document.puzzle, title="Changed"), "title")
    user.open("queens-rules")
    open_library(user, "Changed")
    QTest.keyClick(user.dialog.search, Qt.Key.Key_Return)
    user.settle()
    assert (document.puzzle.title, document.path, document.is_modified) == ("Changed", path, True)


def test_an_example_opens_to_explore_and_is_not_put_away_untouched(user):
    click(user, open_library(user, "Nauck"), "Explore")
    assert user.workspace.model.kind == "queens" and not user.workspace.playing
    user.open("queens-rules")
    assert user.window.librarian.store.listed() == []


def test_removing_asks_first(user):
    document = user.workspace.document
    document.apply(replace(document.puzzle, title="Spare"), "title")
    user.open("grid-lunch")
    gallery = open_library(user, "Spare today")
    click(user, gallery, "Remove")
    assert len(user.window.librarian.store.listed()) == 1
    user.press("Remove")
    assert gallery.cards == [] and user.window.librarian.store.listed() == []
