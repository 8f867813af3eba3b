from dataclasses import replace

import pytest
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from puzzle_explorer.core.results import Fact
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.quiz.layout import BOX, TEXT, TICK, TRUTHS, part_cell
from puzzle_explorer.ui.quiz.view import QuizView
from puzzle_explorer.ui.tab.workspace import KEY
from puzzle_explorer.ui.widgets.theme import PAPER
from tests.core.answers import read_answer

NUMBERS = """format = 1
kind = "quiz"
question = [
    { id = "a", type = "int", answer = "sum([b, 140])" },
    { id = "b", type = "int", answer = "count(bools) + 2" },
    { id = "c", type = "bool", answer = "a > 100" },
]
"""
CHOICE = """format = 1
kind = "quiz"
question = [
    { value = "q2", options = ["B", "C", "A"] },
    { value = "count(q, A)", options = [1, 0, 2] },
    { value = "first(q, C)", options = [2, 1, 3] },
]
"""


def looks(user):
    return user.board.form.looks(user.workspace.scene)


def write(user, index, text):
    user.click_cell(part_cell(index, BOX))
    QTest.keyClicks(user.board.line, text + "\r")


def picture(user):
    user.settle()
    return user.board.grab().toImage()


def test_trying_a_type_for_the_last_of_the_ten_questions_leaves_no_solution(user):
    user.window.bring_forward("quiz")
    user.wait_until(lambda: user.verdict == "Exactly one solution" and user.workspace.analysis.steps)
    user.click_cell(part_cell(9, TRUTHS))
    assert [clue.rule for clue in user.workspace.document.puzzle.clues] == ["j in bools"]
    user.wait_until(lambda: user.verdict == "No solution")
    assert user.workspace.analysis.solutions == []
    user.click_cell(part_cell(9, TRUTHS))
    user.wait_until(lambda: user.verdict == "Exactly one solution" and looks(user).possible(9)[0] == "−16")
    assert not user.workspace.document.puzzle.clues


def test_unticking_a_question_changes_solutions_and_steps_and_ticking_brings_them_back(user):
    user.open(NUMBERS)
    steps = list(user.workspace.analysis.steps)
    user.click_cell(part_cell(2, TICK))
    user.settle()
    assert user.verdict == "2 solutions"
    assert user.workspace.analysis.steps != steps
    assert looks(user).possible(0)[0] == "142 or 143"
    user.click_cell(part_cell(2, TICK))
    user.settle()
    assert (user.verdict, user.workspace.analysis.steps) == ("Exactly one solution", steps)


def test_a_typed_answer_is_checked_live_and_a_new_one_replaces_it_in_one_edit(user):
    user.open(NUMBERS)
    write(user, 1, "3")
    write(user, 0, "144")
    assert looks(user).note(0) == ("✗ Fails: the sum is 143, but you wrote 144", "conflict")
    write(user, 0, "143")
    assert looks(user).note(0) == ("✓ Holds: the sum is 143", "settled")
    user.choose("Undo")
    assert looks(user).written(0) == "144"


def test_text_that_is_no_answer_stays_in_its_box_until_escape(user):
    user.open(NUMBERS)
    write(user, 0, "lots")
    assert user.board.line.isVisible() and user.board.line.property("wrong")
    QTest.keyClick(user.board.line, Qt.Key.Key_Escape)
    assert not user.board.line.isVisible() and not user.workspace.document.puzzle.clues


def test_options_are_chosen_and_ruled_out_without_moving(user):
    user.open(CHOICE)
    where = user.board.centre_of(Claim("letter", 2, 2))
    user.click_cell(Claim("letter", 0, 0))
    user.click_cell(Claim("letter", 0, 1))
    user.click_cell(Claim("letter", 1, 2), right=True)
    user.settle()
    assert [clue.rule for clue in user.workspace.document.puzzle.clues] == ["q1 == B", "q2 != C"]
    assert user.board.centre_of(Claim("letter", 2, 2)) == where


def test_the_keyboard_does_it_all_and_the_form_says_where_it_is(user):
    user.open(NUMBERS, play=True)
    user.choose("Judge each answer")
    form = user.board
    form.setFocus()
    QTest.keyClicks(form, "1")
    QTest.keyClicks(form.line, "43")
    QTest.keyClick(form.line, Qt.Key.Key_Down)
    QTest.keyClicks(form, "4")
    QTest.keyClick(form.line, Qt.Key.Key_Down)
    assert form.accessibleDescription().startswith("Question c. True: open. Answer a is greater than 100.")
    QTest.keyClicks(form, "t")
    assert user.workspace.document.puzzle.play.marks == ("a == 143", "b == 4", "c == true")
    QTest.keyClick(form, Qt.Key.Key_Up)
    assert "Fails: the result is 3, but you wrote 4" in form.accessibleDescription()
    QTest.keyClick(form, Qt.Key.Key_Backspace)
    assert user.verdict == "2 of 3 answered"
    user.workspace.document.set_playing(False)
    user.settle()
    for key in (*[Qt.Key.Key_Left] * 3, Qt.Key.Key_Space):
        QTest.keyClick(form, key)
    assert not user.workspace.document.puzzle.questions[1].enabled


def test_pointing_at_a_question_lights_up_those_that_it_depends_on(user):
    user.open(NUMBERS)
    plain, rows = picture(user), user.board.form.layout.rows
    QTest.mouseMove(user.board, user.board.centre_of(part_cell(0, TEXT)))
    lit = picture(user)
    assert [lit.copy(r.badge.toRect()) != plain.copy(r.badge.toRect()) for r in rows] == [True, True, False]
    assert "Depends on b." in user.board.tooltip(part_cell(0, TEXT))


def test_a_step_lights_up_what_it_rules_out_and_a_supposition_is_a_ghost(user):
    user.open(CHOICE)
    step = user.workspace.analysis.steps[0]
    user.tab.steps.go_to(1)
    user.settle()
    fact = step.facts[0]
    assert user.workspace.scene.cited == set(step.clues)
    assert looks(user).chip(fact.cell.slot, Fact(fact.cell)).tone == ("settled" if fact.holds else "ruled_out")
    supposing = user.board.form.looks(Scene(user.workspace.model, ghosts={Claim("letter", 0, 1): True}))
    assert [supposing.chip(0, Fact(Claim("letter", 0, k)))[:2] for k in (0, 1)] == [(False, "ghost"), (True, "ghost")]


def test_why_on_a_number_leads_to_its_value(user):
    user.open(NUMBERS)
    user.press("Why?")
    user.click_cell(part_cell(0, BOX))
    user.settle()
    assert "a is 143" in user.tab.steps.sentence()
    assert not user.board.line.isVisible()


def test_play_looks_the_same_whether_or_not_a_mark_is_right(user):
    pictures = []
    for rule in ("count(bools) + 2", "count(bools) + 1"):
        user.open(NUMBERS.replace('answer = "count(bools) + 2"', f'text = "?", answer = "{rule}"'), play=True)
        write(user, 0, "143")
        QTest.mouseMove(user.board, user.board.centre_of(part_cell(2, TEXT)))
        QTest.mouseMove(user.board, user.board.centre_of(part_cell(1, TEXT)))
        pictures.append((picture(user), user.board.describe(part_cell(1, BOX)), user.board.tooltip(part_cell(1, TEXT))))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("text", [NUMBERS, CHOICE])
def test_a_quiz_is_played_to_the_end_on_hints_alone(user, text):
    user.open(text, play=True)
    for _ in range(40):
        if user.verdict == "Solved!":
            break
        user.press("Give me a hint")
        user.settle()
        if user.tab.play_panel.hints.mark.isEnabled():
            user.press("Mark it for me")
        if user.tab.play_panel.hints.submit.isEnabled():
            user.press("Submit")
    assert user.verdict == "Solved!"


def test_show_rules_adds_the_formulas(user):
    user.open(NUMBERS)
    assert user.board.form.layout.rows[0].rule is None
    plain = picture(user)
    user.choose("Show rules")
    assert user.board.form.layout.rows[0].rule and picture(user) != plain


def test_markup_stays_text(user):
    markup = "<b>Bold</b> & <img src=x>"
    user.open(CHOICE.replace('value = "q2"', f'text = "{markup}", labels = ["<i>", "&b", "c"], value = "q2"'))
    row = user.board.form.layout.rows[0]
    assert (row.text, [chip.label for chip in row.chips]) == (markup, ["<i>", "&b", "c"])
    QTest.mouseDClick(user.board, Qt.MouseButton.LeftButton, pos=user.board.centre_of(part_cell(0, TEXT)))
    assert markup in user.dialog.page.box.toPlainText()
    user.dialog.picker.pick("own formula")
    showing = [each for each in user.dialog.findChildren(QLabel) if markup in each.text()]
    assert showing and all(each.textFormat() == Qt.TextFormat.PlainText for each in showing)


@pytest.mark.parametrize("width", [320, 700])
def test_on_paper_nothing_overlaps_or_leaves_the_page_and_the_solution_shows(prepared, width):
    long = "a very long option that has to wrap " * 4
    model = from_toml(CHOICE.replace('value = "q2"', f'text = "{long}", labels = ["{long}", "é", "c"], value = "q2"'))
    font = QFont()
    font.setPixelSize(12)
    drawing = QuizView.drawing(model, QSizeF(width, 100), font)
    rects = [rect for row in drawing.layout.rows for rect in (row.words, *(chip.rect for chip in row.chips))]
    assert not any(a.intersects(b) for k, a in enumerate(rects) for b in rects[:k])
    assert max(rect.right() for rect in rects) <= width + 1 and drawing.breaks[-1] == drawing.size.height()

    def printed(scene):
        image = QImage(drawing.size.toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            drawing.paint(painter, scene, PAPER)
        return image

    assert printed(Scene(model)) != printed(Scene(model, solution=read_answer(model, "CAB")))


def test_in_play_the_key_c_chooses_an_option(user):
    user.open(CHOICE, play=True)
    user.click_cell(Claim("letter", 1, 0))
    QTest.keyClick(user.board, Qt.Key.Key_C)
    assert user.workspace.document.puzzle.play.marks == ("q2 == C",)


def test_numbers_can_be_typed_into_the_answer_key(user):
    user.open(NUMBERS)
    user.workspace.pick_tool(KEY)
    write(user, 0, "7")
    write(user, 0, "143")
    assert (user.workspace.document.puzzle.key, user.workspace.document.puzzle.clues) == (("a == 143",), ())


def test_present_keeps_all_ten_questions_in_sight(user):
    user.open("quiz-ten", play=True)
    usual = user.board.form.layout.em
    user.choose("Present")
    user.settle()
    assert user.board.form.layout.em > usual and user.board.height() <= user.tab.view.board.height()
    user.choose("Present")
    user.settle()
    assert user.board.form.layout.em == usual


def test_a_player_is_told_a_questions_own_limits_and_no_more(user):
    user.open(NUMBERS.replace('id = "b",', 'id = "b", min = 0, max = 9,'), play=True)
    assert [looks(user).possible(index)[0] for index in range(3)] == ["", "0 to 9", ""]


def test_a_step_and_the_question_that_it_cites_stay_in_sight(user):
    user.open(CHOICE.removesuffix("]\n") + '{ value = "q1", options = ["A", "B"] },\n' * 30 + "]\n")
    board = user.board

    def in_sight(*rows):
        return all(board.visibleRegion().contains(board.centre_of(part_cell(row, TEXT))) for row in rows)

    board.reveal(32)
    fact = board.form.layout.rows[9].chips[0].fact
    board.show_scene(replace(board.scene, fresh=frozenset([fact]), cited=frozenset(["q6"])))
    assert in_sight(5, 9)
    board.reveal(32)
    user.tab.view.board.resize(user.tab.view.board.size() * 0.9)
    assert in_sight(5, 9)
