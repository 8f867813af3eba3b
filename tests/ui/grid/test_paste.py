import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from puzzle_explorer.ui.grid.clues.builder import ClueBuilder

TEXT = """Three doors
Names: Ann, Bo, Cy
Pets: cat, dog
Houses: 1, 2, 3

1. Ann is in house 1.
2. Ann is left of Bo.
3. Tabby belongs to Bo <b> & all.
4. Tabby is not in house 3.
5. Cy has the dog."""


@pytest.fixture
def review(user):
    QApplication.clipboard().setText(TEXT)
    QTest.keyClick(user.window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    assert user.dialog.is_reviewing
    return user.dialog.page


def tones(review):
    return [row.property("tone") for row in review.rows]


def finish(user, mode):
    user.press(mode)
    user.settle()
    return user.workspace.model.puzzle


def test_review_sets_each_sentence_beside_its_reading(review):
    assert review.title.text() == "Three doors"
    assert tones(review) == ["", "rests_on", "conflict", "conflict", ""]
    assert review.rows[4].reading.text() == "Cy keeps the dog."
    assert review.rows[4].sentence.text().count("<span") == 2
    assert "&lt;" in review.rows[2].sentence.text() and "<b>" not in review.rows[2].sentence.text()
    assert "1 doubtful reading" in review.summary.text() and "2 could not be read" in review.summary.text()


def test_unread_clues_are_kept(user, review):
    puzzle = finish(user, "Explore")
    assert [clue.rule is None for clue in puzzle.clues] == [False, False, True, True, False]
    assert not puzzle.play.active


def test_teaching_a_clicked_word_reads_every_clue_that_has_it(user, review):
    sentence = review.rows[3].sentence
    QTest.mouseClick(sentence, Qt.MouseButton.LeftButton, pos=QPoint(8, sentence.height() // 2))
    assert review.word.text() == "Tabby"
    review.item.setCurrentText("cat")
    user.press("Teach")
    user.settle()
    assert review.rows[3].reading.text() == "The cat owner is not in house 3."
    user.press("Forget")
    user.settle()
    assert review.rows[3].reading.text() == "Not read"


def test_a_doubtful_reading_is_settled_by_picking_another(user, review):
    QTest.mouseClick(review.rows[1].choices[1].words, Qt.MouseButton.LeftButton)
    user.settle()
    assert tones(review)[1] == ""
    assert [choice.radio.isChecked() for choice in review.rows[1].choices] == [False, True]
    assert finish(user, "Play").clues[1].rule == 'before("Ann", "Bo", by=1)'


def test_a_doubtful_reading_can_be_confirmed(user, review):
    user.press("It’s right")
    user.settle()
    assert "doubtful" not in review.summary.text()
    assert finish(user, "Play").clues[1].rule == 'before("Ann", "Bo")'


def test_an_unread_clue_opens_in_the_builder(user, review):
    user.press("Build")
    builder = user.dialog
    assert isinstance(builder, ClueBuilder) and not builder.preview.isVisible()
    rule = builder.formula.text
    user.press("Add")
    user.settle()
    clue = finish(user, "Explore").clues[2]
    assert (clue.text, clue.rule) == ("Tabby belongs to Bo <b> & all.", rule) and '"Bo"' in rule


def rename(user, review, name):
    field = review.lists.fields["Unnamed pet"]
    field.selectAll()
    QTest.keyClicks(field, name)
    QTest.keyClick(field, Qt.Key.Key_Return)
    user.settle()


def test_a_placeholder_is_renamed_unless_the_name_is_taken(user, review):
    rename(user, review, "dog")
    assert user.dialog.problem.isVisible() and "“dog” twice" in user.dialog.problem.text()
    rename(user, review, "newt")
    assert not user.dialog.problem.isVisible()
    assert finish(user, "Explore").categories[1].items == ("cat", "dog", "newt")


def test_review_gives_nothing_away_and_ends_in_play(user, review):
    user.press("Edit the text")
    user.dialog.text.setPlainText(TEXT.replace("Tabby", "The cat").replace(" <b> & all", ""))
    user.press("Read it")
    user.settle()
    assert review.verdict.text() == "Exactly one solution"
    shown = [each.text() for each in review.findChildren(QLabel) if each.isVisible()]
    assert not any("Cy" in text and "3" in text for text in shown if "<a" not in text)
    assert finish(user, "Play").play.active


def test_text_that_is_no_puzzle_stays_with_a_message(user):
    user.window.filing.paste("Dear Jo, see you in spring.")
    user.settle()
    assert not user.dialog.is_reviewing and user.dialog.text.toPlainText() == "Dear Jo, see you in spring."
    assert "No lists of items were found" in user.dialog.problem.text()


def test_an_opened_text_file_is_reviewed(user, tmp_path):
    path = tmp_path / "doors.txt"
    path.write_text(TEXT, "utf-8")
    user.window.open_file(path)
    user.settle()
    assert len(user.dialog.page.rows) == 5
