import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.ui.grid.clues.builder import ClueBuilder
from puzzle_explorer.ui.grid.clues.clue_box import ClueBox
from tests.grid.reading.puzzles import read


def type_in(user, line, text):
    QTest.keyClicks(line, text)
    user.settle()


@pytest.fixture
def box(user):
    user.open(read("Names: Ann, Bo, Cy\nPets: cat, dog, fish\nHouses: 1, 2, 3\nCy keeps the dog.").puzzle)
    return user.tab.findChild(ClueBox)


def test_reading_follows_the_typing_and_enter_adds_it(user, box):
    assert not box.note.isVisible()
    type_in(user, box.line, "Ann has no")
    assert box.reading.text() == "It names only one item from the lists."
    type_in(user, box.line, " cats")
    assert box.reading.text() == "Ann does not keep the cat."
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    clue = user.workspace.model.puzzle.clues[-1]
    assert (clue.text, clue.rule, box.line.text()) == ("Ann has no cats", 'not same("Ann", "cat")', "")


def test_a_doubtful_sentence_can_be_read_another_way(user, box):
    type_in(user, box.line, "Ann is left of Bo")
    assert "could mean directly" in box.advice.text()
    user.press("Read it another way")
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    clue = user.workspace.model.puzzle.clues[-1]
    assert (clue.rule, clue.doubt) == ('before("Ann", "Bo", by=1)', "")


def test_an_unread_sentence_goes_to_the_builder(user, box):
    type_in(user, box.line, "Ann is lucky")
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    assert isinstance(user.dialog, ClueBuilder) and user.dialog.wording.text() == "Ann is lucky"


def test_enter_waits_for_the_reading_of_what_was_typed_last(user, box):
    type_in(user, box.line, "Ann has the cat")
    box.line.setText("Ann has the fish")
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    user.settle()
    assert user.workspace.model.puzzle.clues[-1].rule == 'same("Ann", "fish")'


def test_a_doubt_stays_on_the_clue_and_in_its_file_until_it_is_confirmed(user, box):
    type_in(user, box.line, "Ann is left of Bo")
    QTest.keyClick(box.line, Qt.Key.Key_Return)
    user.settle()
    text = to_toml(user.workspace.model)
    assert text.startswith("format = 2") and "directly" in from_toml(text).puzzle.clues[-1].doubt
    user.tab.view.edit_clue(user.workspace.model.named[2])
    user.press("Save")
    assert not user.workspace.model.puzzle.clues[-1].doubt


@pytest.mark.parametrize(
    ("text", "asked", "answer", "rule"),
    [
        ("The dog belongs to Cy.", "", "", 'same("Cy", "dog")'),
        ("Cy does not have the dog.", "Cy does not keep the dog.", "Follow my words", 'not same("Cy", "dog")'),
        ("Cy does not have the dog.", "The rule says: Cy keeps the dog.", "Keep the rule", 'same("Cy", "dog")'),
        ("Woof!", "could not be read", "Keep the rule", 'same("Cy", "dog")'),
    ],
)
def test_new_words_keep_the_old_rule_only_if_they_agree_or_the_user_says_so(user, box, text, asked, answer, rule):
    user.tab.view.edit_clue(user.workspace.model.named[1])
    user.dialog.wording.setText(text)
    user.press("Save")
    user.settle()
    assert asked in user.message and bool(user.message) == bool(asked)
    if answer:
        assert user.workspace.model.puzzle.clues[0].text == "Cy keeps the dog."
        user.press(answer)
    clue = user.workspace.model.puzzle.clues[0]
    assert (clue.text, clue.rule, user.dialogs()) == (text, rule, [])
