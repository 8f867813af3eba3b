"""Play through the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from puzzle_explorer.ui.quiz.layout import TICK
from tests.grid.random_grids import plain_grid
from tests.ui.tab.test_explore import STAIRS, fact

KNIGHTS = """format = 1
kind = "quiz"
[[question]]
type = "bool"
answer = "count(bools) == 0"
[[question]]
type = "bool"
answer = "q3 > 1"
[[question]]
type = "int"
answer = "count(bools) + 1"
"""
ISLANDERS = """format = 2
kind = "quiz"
tribes = ["knight", "knave"]
[[question]]
id = "Tom"
type = "bool"
answer = "not Tom and not Una"
[[question]]
id = "Una"
type = "bool"
answer = "not Tom"
"""


def heading(user):
    user.settle()
    return user.tab.play_panel.card.heading.text()


def play(user, *rules):
    user.open(plain_grid(2, 3, rules).puzzle, play=True)


@pytest.mark.parametrize("puzzle", ["grid-lunch", KNIGHTS, "queens-regions-first"], ids=["grid", "quiz", "queens"])
def test_hints_alone_play_it_to_the_end_and_nothing_leaks_on_the_way(user, puzzle):
    user.open(puzzle, play=True)
    while user.verdict != "Solved!":
        marks, known = user.workspace.model.marks, user.workspace.scene.known
        user.press("Give me a hint")
        user.settle()
        scene, analysis = user.workspace.scene, user.workspace.analysis
        assert scene.known == known and not (scene.fresh or scene.rests_on or scene.ghosts or scene.solution)
        assert (analysis.verdict, analysis.count, analysis.forced, analysis.steps) == (None, None, None, [])
        user.press("Tell me why")
        user.settle()
        assert user.workspace.scene.fresh and user.workspace.scene.known == known
        user.press("Mark it for me")
        assert user.workspace.model.marks != marks
        if user.tab.play_panel.hints.submit.isEnabled():
            user.press("Submit")
    user.settle()
    assert user.workspace.scene.used_up == {constraint.name for constraint in user.workspace.model.active}


def test_a_fault_of_the_puzzle_comes_before_a_wrong_mark(user):
    play(user, STAIRS[0], 'before("b1", "b0")')
    user.click_cell(fact(user, 'same("b0", "a2")').cell)
    user.press("Check my marks")
    assert heading(user) == "The puzzle has no solution" and not user.workspace.scene.conflict
    play(user, STAIRS[0])
    user.click_cell(fact(user, 'same("b0", "a2")').cell)
    QTest.keyClick(user.board, Qt.Key.Key_H)
    assert heading(user) == "The puzzle has several solutions"
    user.press("Give me a hint")
    assert heading(user) == "Something is wrong" and not user.workspace.scene.conflict
    user.choose("Check my marks")
    assert heading(user) == "One of your marks cannot be right"
    assert user.tab.play_panel.card.body.text().startswith("The puzzle has several solutions.")
    user.press("Give me a hint")
    user.settle()
    user.press("Rub it out")
    assert not user.workspace.model.marks


def test_checking_and_going_back_to_before_the_first_mistake(user):
    play(user, *STAIRS)
    right, wrong, later = (fact(user, f'same("b{k}", "a{row}")') for k, row in ((0, 0), (1, 2), (2, 0)))
    user.click_cell(right.cell)
    user.press("Check my marks")
    assert heading(user) == "No wrong mark"
    user.click_cell(wrong.cell)
    user.click_cell(later.cell, right=True)
    user.press("Check my marks")
    assert heading(user) == "One of your marks cannot be right" and user.workspace.scene.conflict == {wrong}
    user.press("Back to before")
    assert heading(user) == "Back on track" and user.workspace.model.marks == (right,)


def test_a_checked_mistake_stays_red_and_its_hint_gives_the_reason(user):
    user.open("grid-fish", play=True)
    wrong = fact(user, 'same("Blue", "4")')
    user.click_cell(wrong.cell)
    user.press("Check my marks")
    user.settle()
    user.press("Give me a hint")
    card = user.tab.play_panel.card
    assert heading(user) == "A wrong mark" and "given clues" in card.body.text()
    assert user.workspace.scene.conflict == {wrong} and 12 in user.workspace.scene.cited
    while user.tab.play_panel.hints.tell.isEnabled():
        user.press("And then?")
    assert "That is why it is wrong" in card.body.text()


def test_knights_are_spoken_of_as_people_and_cannot_be_unticked(user):
    user.open(ISLANDERS, play=True)
    user.press("Give me a hint")
    assert heading(user) == "Look at Tom’s statement" and user.tab.title.text() == "Tom and Una"
    assert user.tab.play_panel.card.body.text().startswith("What does it tell you about Tom?")
    user.press("Tell me why")
    assert heading(user) == "One statement"
    assert not any(TICK in row.parts for row in user.board.form.layout.rows)
    user.open(KNIGHTS)
    assert user.tab.title.text() == "A quiz of 3 questions"
    assert all(TICK in row.parts for row in user.board.form.layout.rows)


def test_marks_on_paper(user):
    user.open("grid-fish", play=True)
    user.press("Give me a hint")
    first = heading(user)
    user.press("I knew that")
    assert heading(user) != first and len(user.workspace.model.marks) == 1
    user.press("Hint here")
    user.click_cell(fact(user, 'same("Blue", "2")').cell)
    assert heading(user) == "Look at clue 12" and len(user.workspace.model.marks) == 1
    play(user, *STAIRS)
    user.press("Give me a hint")
    while heading(user) != "Solved!":
        user.press("I knew that")


def test_crossing_out_the_obvious_is_optional(user):
    play(user, *STAIRS)
    user.click_cell(fact(user, 'same("b0", "a0")').cell)
    assert len(user.workspace.scene.known) == 5
    user.choose("Cross out the obvious")
    assert len(user.workspace.scene.known) == 1


def test_play_leaves_tries_out_and_progress_stays_with_its_puzzle(user):
    user.open(plain_grid(2, 3, STAIRS).puzzle)
    user.click_cell(fact(user, 'same("b0", "a2")').cell)
    user.press("Play")
    user.press("Give me a hint")
    assert heading(user).startswith("Look at clue") and not user.workspace.scene.own
    user.press("I knew that")
    play(user, *STAIRS)
    assert heading(user) == "Your turn" and not user.workspace.scene.known
    user.press("Explore")
    user.settle()
    assert user.tab.caption.text() == "Start"


def test_a_hint_moves_no_answer_and_a_second_click_marks_nothing(user):
    user.open("quiz-gentle", play=True)
    width, asking = user.board.width(), next(each for each in user.buttons() if each.text() == "Give me a hint")
    pointer = asking.mapTo(user.window, asking.rect().topRight() + QPoint(-5, 5))
    user.press("Give me a hint")
    user.settle()
    assert user.board.width() == width and user.window.childAt(pointer).text() == "Tell me why"


def test_a_lone_wrong_queen_is_not_blamed_on_other_marks(user):
    user.open("queens-regions-first", play=True)
    model, reasons = user.workspace.model, []
    for column in range(model.size):
        user.workspace.click([model.fact_of(model.parse(f"queen(2, {column})"))])
        user.settle()
        user.press("Give me a hint")
        if heading(user) == "Something is wrong":
            user.choose("Tell me why")
            reasons.append(user.tab.play_panel.card.body.text())
        user.choose("Rub out everything")
    assert any("given the rules" in reason for reason in reasons)
    assert not any("other marks" in reason for reason in reasons)
