import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.ui.grid.clues.builder import ClueBuilder
from puzzle_explorer.ui.grid.clues.clue_box import ClueBox
from tests.grid.reading.english.puzzles import read


@pytest.fixture
def box(user):
    user.open(read("Names: Ann, Bo, Cy\nPets: cat, dog, fish\nHouses: 1, 2, 3\nCy has the dog.").puzzle)
    return user.tab.findChild(ClueBox)


def test_reading_follows_the_typing_and_enter_adds_it(user, box):
    assert not box.note.isVisible()
    QTest.keyClicks(box.line, "Ann has no")
    assert box.reading.text() == "It names only one item from the lists."
    QTest.keyClicks(box.line, " cats")
    assert box.reading.text() == "Ann does not keep the cat."
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    clue = user.workspace.model.puzzle.clues[-1]
    assert (clue.text, clue.rule, box.line.text()) == ("Ann has no cats", 'not same("Ann", "cat")', "")


def test_a_doubtful_sentence_can_be_read_another_way(user, box):
    QTest.keyClicks(box.line, "Ann is left of Bo")
    assert "could mean directly" in box.advice.text()
    user.press("Read it another way")
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    assert user.workspace.model.puzzle.clues[-1].rule == 'before("Ann", "Bo", by=1)'


def test_an_unread_sentence_goes_to_the_builder(user, box):
    QTest.keyClicks(box.line, "Ann is lucky")
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    assert isinstance(user.dialog, ClueBuilder) and user.dialog.wording.text() == "Ann is lucky"
