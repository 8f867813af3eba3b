"""Quizzes, and knights and knaves, from the clipboard to a first hint."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.review.test_repairs import enter, finish, tones

QUIZ = """1. The first question whose answer is B is
(A) 3 (B) 2 (C) 4
2. What is the capital of France?
(A) Paris (B) Rome (C) Oslo
3. The answer to the previous question is
(A) C (B) A (C) B
4. Tot up the Cs, if you would be so kind
(A) 0 (B) 2 (C) 3"""
KNIGHTS = "Knights always tell the truth and knaves always lie. You meet Ann and Bo. Ann says: “We are both knaves.”"
REPLY = """```toml
kind = "quiz"
tribes = ["knight", "knave"]
[[question]]
id = "Ann"
text = "Ann says that neither can be trusted."
type = "bool"
answer = "not Ann and not Bo"
[[question]]
id = "Bo"
text = "Bo hums."
type = "bool"
```"""


def first_hint(user):
    assert user.dialog.page.verdict.text() == "Exactly one solution"
    puzzle = finish(user, "Play")
    user.choose("Give me a hint")
    user.settle()
    assert user.workspace.scene.asked or user.workspace.scene.cited
    return puzzle


def test_a_quiz_is_mended_by_an_answer_and_by_simpler_words(user):
    user.paste(QUIZ)
    page = user.dialog.page
    assert tones(page) == ["", "conflict", "", "conflict"] and page.rows[1].printed.passage.unknown
    QTest.mouseClick(page.rows[1].answers[0].words, Qt.MouseButton.LeftButton)
    user.settle()
    page.rows[3].simpler.setFocus()
    enter(user, "How many answers are C?")
    assert first_hint(user).questions[3].text.startswith("Tot up the Cs")


def test_knights_and_knaves_are_known_as_such_but_can_be_read_another_way(user):
    user.paste(KNIGHTS)
    dialog = user.dialog
    for key, kind in ((Qt.Key.Key_End, "grid"), (Qt.Key.Key_Home, "quiz")):
        QTest.keyClick(dialog.routes, key)
        user.settle()
        assert dialog.page.review.kind.name == kind
    assert first_hint(user).tribes == ("knight", "knave")


def test_an_assistant_may_translate_a_quiz(user):
    user.paste(REPLY)
    assert "Bo" in user.dialog.page.rows[0].reading.text()
    assert first_hint(user).tribes == ("knight", "knave")
