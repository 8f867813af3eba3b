"""Present, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.panels.play.test_no_leak import TWINS
from tests.ui.tab.test_explore import fact

Key = Qt.Key


def press(user, *keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget() or user.window, key)
        user.settle()


def present(user, puzzle, play=False):
    user.open(puzzle, play=play)
    user.press("Present")
    user.settle()
    return user.tab.lesson


@pytest.mark.parametrize("example", ["grid-fish", "quiz-gentle", "queens-regions-first"])
def test_a_clickers_keys_turn_the_slides_and_never_edit(user, example):
    lesson = present(user, example)
    places = []
    forward, back = (Key.Key_Space, Key.Key_Right, Key.Key_Down, Key.Key_PageDown), (Key.Key_Left, Key.Key_Up)
    for key in (*forward, *back, Key.Key_PageUp, Key.Key_F5):
        user.board.setFocus()
        press(user, key)
        places.append(user.tab.page.position)
    assert places == [1, 2, 3, 4, 3, 2, 1, 1] and not user.workspace.document.history.count()
    assert lesson.sentence.text() == user.workspace.analysis.steps[0].text
    press(user, Key.Key_Period)
    assert not user.tab.view.board.isVisible()
    press(user, Key.Key_PageDown, Key.Key_Escape)
    assert user.tab.verdict.isVisible() and user.tab.steps.isVisible() and user.board and user.tab.page.position == 1


def test_a_click_is_chalk_and_an_edit_goes_back_to_the_start(user):
    present(user, "grid-fish")
    press(user, *[Key.Key_PageDown] * 3)
    known, guess = user.workspace.scene.known, fact(user, 'same("Red", "5")')
    user.click_cell(guess.cell)
    user.settle()
    scene = user.workspace.scene
    assert (scene.known, scene.own, scene.conflict) == (known, dict([guess]), frozenset())
    assert not user.workspace.document.is_modified
    press(user, Key.Key_Right)
    assert not user.workspace.scene.own
    user.workspace.document.apply(user.workspace.model.switched({15}, False), "untick")
    user.settle()
    assert not user.workspace.scene.known


@pytest.mark.parametrize("view", ["houses", "quiz", "queens"])
def test_twins_look_the_same_until_a_slide_is_turned(user, view):
    text, secrets, marks, _ = TWINS[view]
    pictures = []
    for secret in secrets:
        user.open(text % secret)
        user.choose("Last")
        user.tab.present(True)
        user.tab.setFocus()
        user.workspace.click([fact(user, marks[-1])])
        user.settle()
        pictures.append(user.tab.grab().toImage())
        user.tab.present(False)
    assert pictures[0] == pictures[1]


def test_a_lesson_goes_from_the_count_to_three_strategies_without_leaving(user):
    lesson = present(user, "grid-fish")
    user.press("Counts")
    press(user, Key.Key_Space)
    assert [bar.figure for bar in user.tab.page.bars.bars] == ["24,883,200,000", "4,976,640,000"]
    assert lesson.in_use.isVisible() and lesson.in_use.text().startswith("Clue 1: ")
    press(user, Key.Key_Tab, Key.Key_Space)
    assert user.tab.page.title == "Templates" and user.tab.page.isVisible() and user.tab.page.position == 1
    QTest.keyClick(lesson, Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    user.press("Counts")
    press(user, Key.Key_Space, Key.Key_Space)
    assert user.board.overlay.heat is None
    press(user, Key.Key_Space)
    assert user.board.overlay.heat and "92 ways" in user.tab.lesson.sentence.text()
    user.press("Search")
    lengths = set()
    for _ in user.tab.page.variants:
        press(user, Key.Key_S)
        lengths.add(user.tab.page.length())
    assert len(lengths) == 4 and user.workspace.presenting


def test_a_why_ends_where_the_lesson_stood_and_tab_comes_to_the_solutions_last(user):
    present(user, "grid-fish")
    press(user, Key.Key_Space, Key.Key_Space)
    user.workspace.asked.emit(fact(user, 'same("Blue", "2")').cell)
    user.settle()
    assert user.tab.steps.leave_detour.isEnabled()
    press(user, *[Key.Key_Space] * user.tab.steps.length())
    assert not user.tab.steps.leave_detour.isEnabled() and user.tab.page.position == 2
    titles = []
    while not user.workspace.scene.solution:
        press(user, Key.Key_Tab)
        titles.append(user.tab.page.title)
    QTest.keyClick(user.tab.lesson, Key.Key_Tab, Qt.KeyboardModifier.ShiftModifier)
    assert user.tab.page.title == titles[-2]
    assert titles[-1] == "Solutions" and len(titles) == len(user.tab.pager.pages) - 1


def test_in_play_the_slides_are_the_stages_of_a_hint(user):
    lesson = present(user, "grid-fish", play=True)
    press(user, Key.Key_Space)
    assert lesson.sentence.text().startswith("Look at clue 1.") and not user.workspace.scene.known
    press(user, Key.Key_Space, Key.Key_Space, Key.Key_Return)
    assert user.workspace.scene.fresh and not user.workspace.model.marks
    user.press("Mark it for me")
    assert user.workspace.model.marks


def test_a_race_keeps_its_totals_back_until_they_are_asked_for(user):
    lesson = present(user, "grid-fish")
    place = lesson.methods.pos()
    user.press("Search")
    user.press("Side by side")
    user.settle()
    assert lesson.methods.pos() == place

    def totals():
        return [in_all.text() for _, in_all in user.tab.page.figures.costs.values()]

    assert totals() == ["", "", ""]
    press(user, Key.Key_Space, Key.Key_Space)
    assert totals() == ["2+", "2+", "2+"]
    press(user, Key.Key_T)
    assert totals() == ["1,455", "869", "133"]


def test_a_method_ends_with_the_answer_and_leads_on_to_the_next(user):
    lesson = present(user, "grid-fish")
    user.press("Counts")
    press(user, Key.Key_Space)
    assert user.workspace.scene.known[fact(user, 'same("Norwegian", "1")').cell]
    assert fact(user, 'same("Fish", "4")').cell not in user.workspace.scene.known
    for following in ("Templates", "Search"):
        press(user, Key.Key_End)
        assert user.workspace.scene.known[fact(user, 'same("Fish", "4")').cell]
        assert "German" in lesson.sentence.text() and "drag" not in lesson.sentence.text()
        assert lesson.footer.advice.text().endswith(f"goes on to {following}.")
        press(user, Key.Key_PageDown)
        assert user.tab.page.title == following and not user.workspace.scene.known


def test_the_focus_ring_stays_on_the_chosen_method(user):
    lesson = present(user, "grid-fish")
    lesson.methods.buttons[0].setFocus()
    press(user, Key.Key_Tab)
    assert lesson.methods.index == 1 and not lesson.methods.buttons[0].hasFocus()


def test_a_game_goes_back_to_play_when_the_lesson_ends_even_on_another_tab(user):
    present(user, "grid-cafe", play=True)
    user.press("Solutions")
    user.go_to("queens")
    assert not any(button.hasFocus() for button in user.tab.lesson.methods.buttons)
    user.press("Leave")
    assert user.window.tab_of("grid").workspace.playing
    user.go_to("grid")
    assert user.workspace.playing and not user.workspace.presenting and not user.workspace.scene.solution
