import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QTextBrowser

from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.ui.quiz.layout import MENU, TEXT, part_cell
from puzzle_explorer.ui.tab.words_box import WordsBox
from tests.core.answers import solution_json

TEN = [
    "What do all the integer answers add up to?",
    "How many of the true-or-false answers are true?",
    "Is a the greatest integer?",
    "How many integers equal this one?",
    "Is every integer positive?",
    "What is the mean of the integers?",
    "Is d greater than b?",
    "What is a / h?",
    "Is f = d - b - h * d?",
    "What is my answer?",
]
SMALL = """format = 1
kind = "quiz"
question = [
    { text = "What is answer 3?", value = "q3", options = ["B", "C", "A"] },
    { text = "Tally the As.", value = "count(q, A)", options = [3, 0, 2], enabled = false },
    { options = ["q1 == q2", "q1 < q2", "none_above"], exclusive = true },
]
"""


def retype(line, text):
    line.selectAll()
    QTest.keyClicks(line, text)


def questions(user):
    return user.workspace.document.puzzle.questions


def write(user, text):
    words = user.dialog.findChild(WordsBox)
    words.box.setPlainText(text)
    user.wait_until(lambda: not words.is_busy)
    return words


def save(user):
    """Presses Save, and waits for the words to be checked."""
    dialog = user.dialog
    user.press("Save")
    user.wait_until(lambda: dialog not in user.dialogs() or user.window.findChild(QMessageBox))


def edit(user, index):
    QTest.mouseDClick(user.board, Qt.MouseButton.LeftButton, pos=user.board.centre_of(part_cell(index, TEXT)))
    return user.dialog


def test_the_ten_question_quiz_is_typed_in_and_solved(user):
    user.window.bring_forward("quiz")
    user.choose("New")
    user.dialog.sort.setCurrentText("Numbers and truths")
    user.dialog.naming.setCurrentIndex(1)
    user.press("I want to solve it myself")
    user.press("Create")
    assert user.workspace.playing and user.verdict == "0 of 10 answered"
    user.choose("Add a question")
    for number, text in enumerate(TEN, 1):
        write(user, text)
        user.press("Add, and write the next" if number < 10 else "Add")
    assert [question.text for question in questions(user)] == TEN
    assert [question.id for question in questions(user)] == list("abcdefghij")
    assert questions(user)[7].answer == "a / h"
    user.press("Explore")
    user.wait_until(lambda: user.workspace.analysis.status == "unique")
    solution = solution_json(user.workspace.model, user.workspace.analysis.solutions[0])
    assert repr(solution) == "[144, 2, True, 2, False, 24, False, -12, True, -16]"


def test_opening_a_question_and_saving_it_changes_nothing(user):
    user.open(SMALL)
    before = questions(user)
    for index, key in enumerate(["answer-of", "own words", "own formula"]):
        assert edit(user, index).picker.key == key
        save(user)
    assert questions(user) == before and not user.dialogs()


def test_a_ready_question_shows_its_blanks_again_and_its_text_follows_them(user):
    user.open(SMALL)
    dialog = edit(user, 0)
    assert dialog.page.blanks["answer"].currentText() == "answer 3"
    retype(dialog.page.blanks["answer"].lineEdit(), "7")
    assert "There is no question “7”" in dialog.preview.text() and not dialog.ok.isEnabled()
    retype(dialog.page.blanks["answer"].lineEdit(), "2")
    user.press("Save")
    assert (questions(user)[0].text, questions(user)[0].value) == ("What is answer 2?", "q2")


def test_a_formula_has_its_error_in_place_completion_and_a_reference(user):
    user.open(SMALL)
    user.press("Add a question")
    dialog = user.dialog
    dialog.picker.pick("own formula")
    dialog.page.sort.setCurrentIndex(0)
    field = dialog.page.formula
    retype(field.line, "cuont(q, A)")
    assert "Did you mean “count”?" in field.error.text() and not dialog.ok.isEnabled()
    retype(field.line, "cou")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Down)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    QTest.keyClicks(field.line, "q, A) + 1")
    retype(dialog.fields.allowed, "0 to 9")
    assert dialog.preview.text() == "What is the number of answers that are A + 1?"
    user.press("Reference")
    reference = dialog.findChild(QTextBrowser)
    assert "q[:here-1]" in reference.toPlainText()
    reference.window().reject()
    user.press("Add")
    assert questions(user)[3] == Question(type="int", answer="count(q, A) + 1", min=0, max=9)


def test_moving_and_renaming_keep_references_and_deleting_asks_first(user):
    user.open(SMALL)
    user.click_cell(part_cell(2, MENU))
    assert user.tab.view.menu.isVisible()
    user.tab.view.menu.close()
    user.choose("Move the question up")
    assert (questions(user)[0].text, questions(user)[1].options[0]) == ("What is answer 2?", "q1 == q3")
    user.choose("Rename the question")
    retype(user.dialog.name, "sum")
    user.press("Rename")
    assert "a name of the rule language" in user.dialog.error.text()
    retype(user.dialog.name, "z")
    user.press("Rename")
    assert questions(user)[0].value == "z"
    user.choose("Delete the question")
    assert "Question 1: it refers to question z." in user.message and len(questions(user)) == 3
    user.press("Delete anyway")
    assert len(questions(user)) == 2
    user.choose("Undo")
    assert questions(user)[0].value == "z"


def test_bounding_the_answers_turns_endless_solutions_into_a_count(user):
    user.window.show_puzzle(Quiz(questions=(Question(type="int"),)), play=False, is_new=False)
    user.wait_until(lambda: user.verdict.startswith("At least"))
    assert user.tab.view.bound in user.tab.view.when_undecided
    user.choose("Bound the answers")
    user.dialog.low.setValue(-2)
    user.dialog.high.setValue(4)
    user.press("Bound")
    user.settle()
    assert user.verdict == "7 solutions"


def test_an_extra_clue_constrains_the_quiz(user):
    user.open(SMALL)
    user.press("Add a clue")
    write(user, "There are more than three As.")
    assert user.dialog.reading.text() == "This says: More than 3 of the answers are A."
    user.press("Add")
    user.settle()
    assert user.verdict == "No solution"
    assert user.workspace.document.puzzle.clues[0].text == "There are more than three As."


def test_a_new_quiz_takes_a_printed_question_from_the_keyboard(user):
    user.window.bring_forward("quiz")
    user.choose("New")
    user.press("Create")
    QTest.keyClick(user.board, Qt.Key.Key_Return)
    QTest.keyClicks(user.dialog.page.box, "How many answers are C? (A) 4 (B) 2 (C) 0")
    user.press("Add")
    user.wait_until(lambda: not user.dialogs())
    assert (questions(user)[0].value, questions(user)[0].options) == ("count(q, C)", ("4", "2", "0"))
    QTest.keyClicks(user.board, "a")
    QTest.keyClick(user.board, Qt.Key.Key_Down)
    QTest.keyClicks(user.board, "b")
    user.wait_until(lambda: len(user.workspace.scene.own) == 2)
    assert user.board.form.looks(user.workspace.scene).note(1)[0] == ""


def test_qualifiers_are_kept_and_so_is_the_wording(user):
    user.open(SMALL)
    user.press("Add a question")
    write(user, "How many even-numbered questions do not have answer B?\na) none\nb) one\nc) two")
    user.press("Add")
    added = questions(user)[3]
    assert (added.value, added.labels) == ("count(q[2::2], A, C)", ("none", "one", "two"))
    assert added.text == "How many even-numbered questions do not have answer B?"


def test_a_word_that_is_not_used_is_shown_and_asked_about(user):
    user.open(SMALL)
    user.press("Add a question")
    words = write(user, "How many tricky questions have answer B? (A) 0 (B) 1")
    assert [each.cursor.selectedText() for each in words.box.extraSelections()] == ["tricky"]
    user.press("Add")
    assert "without “tricky”" in user.message and len(questions(user)) == 3
    user.press("That is right")
    assert questions(user)[3].value == "count(q, B)"


def test_a_question_about_the_world_stays_unread_until_it_is_answered(user):
    user.open(SMALL)
    user.press("Add a question")
    write(user, "Which is a fish? (A) a pike (B) a wren")
    user.press("Add")
    assert user.workspace.model.unread == ("q4",)
    user.settle()
    words = edit(user, 3).page
    user.wait_until(lambda: not words.is_busy)
    QTest.keyClick(words.choices, Qt.Key.Key_Down)
    user.press("Save")
    assert not user.workspace.model.unread and questions(user)[3].options == ("true", "false")


@pytest.mark.parametrize(("answer", "value"), [("Follow my words", "count(q, B)"), ("Keep the rule", "count(q, A)")])
def test_rewording_a_question_asks_if_the_words_say_something_else(user, answer, value):
    user.open(SMALL)
    edit(user, 1)
    write(user, "How many Bs are there? (A) 3 (B) 0 (C) 2")
    save(user)
    assert "Your words say something else: How many answers are B?" in user.message
    user.press(answer)
    assert (questions(user)[1].text, questions(user)[1].value) == ("How many Bs are there?", value)


def test_rewording_to_the_same_effect_asks_nothing(user):
    user.open(SMALL)
    retype(edit(user, 0).fields.wording, "The last question has the answer")
    save(user)
    assert not user.dialogs() and questions(user)[0].value == "q3"


def test_the_wording_of_a_ready_question_is_held_against_its_rule(user):
    user.open(SMALL)
    retype(edit(user, 0).fields.wording, "The answer to question 2 is")
    save(user)
    user.press("Follow my words")
    assert questions(user)[0].value == "q2"


def test_rewording_a_clue_that_cannot_be_read_asks(user):
    user.open(
        'format = 1\nkind = "queens"\nsize = 6\nclue = [{ text = "Top left is empty.", rule = "not queen(0, 0)" }]'
    )
    user.tab.view.edit_clue(user.workspace.model.named[1])
    retype(user.dialog.wording, "Top right is empty.")
    save(user)
    assert "check that the rule still fits" in user.message


def test_new_offers_knights_and_knaves_by_name(user):
    user.window.bring_forward("quiz")
    user.choose("New")
    user.dialog.sort.setCurrentText("Knights and knaves")
    for line, text in ((user.dialog.names, "A, B and C"), (user.dialog.honest, "elf"), (user.dialog.lying, "imp")):
        retype(line, text)
    user.press("Create")
    user.press("Add a question")
    write(user, "B and I are both imps.")
    assert user.dialog.preview.text() == "It is read as: A says: “A and B are both imps.”"
    user.press("Add")
    model = user.workspace.model
    assert (questions(user)[0].id, questions(user)[0].text) == ("A", "A says: “B and I are both imps.”")
    assert model.wording.fact(model.fact_of(model.parse("A != true"))) == "A is an imp"
    assert [chip.label for chip in user.board.form.layout.rows[0].chips] == ["elf", "imp"]
