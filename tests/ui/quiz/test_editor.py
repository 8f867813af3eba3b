from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextBrowser

from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.ui.quiz.layout import MENU, TEXT, part_cell
from tests.core.answers import solution_json

TEN = [
    ("sum", {}),
    ("how many true", {}),
    ("is the largest", {"answer": "a"}),
    ("equal this one", {}),
    ("every positive", {}),
    ("average", {}),
    ("greater than another", {"answer1": "d", "answer2": "b"}),
    ("divided", {"calculation": "a / h"}),
    ("equation", {"answer": "f", "calculation": "d - b - h * d"}),
    ("anything", {}),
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


def edit(user, index):
    QTest.mouseDClick(user.board, Qt.MouseButton.LeftButton, pos=user.board.centre_of(part_cell(index, TEXT)))
    return user.dialog


def test_the_ten_question_quiz_is_entered_from_the_catalogue_and_solved(user):
    user.window.bring_forward("quiz")
    user.choose("New")
    user.dialog.sort.setCurrentText("Numbers and truths")
    user.dialog.naming.setCurrentIndex(1)
    user.press("I want to solve it myself")
    user.press("Create")
    assert user.workspace.playing and user.verdict == "0 of 10 answered"
    user.press("Add a question")
    for number, (query, blanks) in enumerate(TEN, 1):
        QTest.keyClicks(user.dialog.picker.search, query)
        for name, text in blanks.items():
            retype(user.dialog.page.blanks[name].lineEdit(), text)
        user.press("Add, and write the next" if number < 10 else "Add")
    assert [question.id for question in questions(user)] == list("abcdefghij")
    assert questions(user)[8].text == "Is answer f equal to d − b − h × d?"
    user.press("Explore")
    user.wait_until(lambda: user.workspace.analysis.status == "unique")
    solution = solution_json(user.workspace.model, user.workspace.analysis.solutions[0])
    assert repr(solution) == "[144, 2, True, 2, False, 24, False, -12, True, -16]"


def test_opening_a_question_and_saving_it_changes_nothing(user):
    user.open(SMALL)
    before = questions(user)
    for index, key in enumerate(["answer-of", "count", "own formula"]):
        assert edit(user, index).picker.key == key
        user.press("Save")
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
    QTest.keyClicks(dialog.picker.search, "xyzzy")
    dialog.page.sort.setCurrentIndex(0)
    field = dialog.page.formula
    retype(field.line, "cuont(q, A)")
    assert "Did you mean “count”?" in field.error.text() and not dialog.ok.isEnabled()
    retype(field.line, "cou")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Down)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    QTest.keyClicks(field.line, "q, A) + 1")
    retype(dialog.allowed, "0 to 9")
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
    QTest.keyClicks(user.dialog.field.line, "count(q, A) > 3")
    assert user.dialog.reading.text() == "This says: More than 3 of the answers are A."
    user.press("Add")
    user.settle()
    assert user.verdict == "No solution"


def test_a_new_quiz_takes_a_printed_question_from_the_keyboard(user):
    user.window.bring_forward("quiz")
    user.choose("New")
    user.press("Create")
    QTest.keyClick(user.board, Qt.Key.Key_Return)
    QTest.keyClicks(user.dialog.picker.search, "How many answers are C? (A) 4 (B) 2 (C) 0")
    user.press("Add")
    assert (questions(user)[0].value, questions(user)[0].options) == ("count(q, C)", ("4", "2", "0"))
    QTest.keyClicks(user.board, "a")
    QTest.keyClick(user.board, Qt.Key.Key_Down)
    QTest.keyClicks(user.board, "b")
    user.wait_until(lambda: len(user.workspace.scene.own) == 2)
    assert user.board.form.reading(user.workspace.scene).note(1)[0] == ""
