"""Exploring through the real window: clues, tries, steps, solutions and the setter's tools."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from puzzle_explorer.core.answer_key import key_solution
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.ui.dialogs.compare import CompareDialog
from tests.grid.random_grids import plain_grid

STAIRS = ['before("b0", "b1")', 'before("b1", "b2")']


def fact(user, rule):
    return user.workspace.model.fact_of(user.workspace.model.parse(rule))


def small(user, *rules):
    user.open(plain_grid(2, 3, rules).puzzle)


def test_it_opens_on_three_solved_puzzles_each_at_its_start(user):
    for kind, verdict in (
        ("grid", "Exactly one solution"),
        ("quiz", "Exactly one solution"),
        ("queens", "92 solutions"),
    ):
        user.window.bring_forward(kind)
        user.wait_until(lambda verdict=verdict: user.verdict == verdict)
        assert (user.tab.caption.text(), user.workspace.scene.known) == ("Start", {})
        assert user.window.advice.text()


def test_unticking_a_clue_changes_the_solutions_and_the_steps_and_ticking_brings_them_back(user):
    user.settle()
    steps = user.workspace.analysis.steps
    user.click_row(user.tab.clues.rows, 1, "box")
    assert user.verdict in ("Working…", "More than one solution", "At least one solution", "4 solutions")
    user.settle()
    assert (user.verdict, user.tab.caption.text()) == ("4 solutions", "All that is forced")
    assert user.workspace.analysis.steps != steps and "Nothing more is forced" in user.tab.steps.card.body.text()
    assert user.workspace.scene.known[fact(user, 'same("Norwegian", "1")').cell]
    user.press("Solutions")
    user.choose("Last")
    user.wait_until(lambda: user.tab.transport.place.text() == "Solution 4 of 4")
    assert user.workspace.scene.solution == user.workspace.analysis.solutions[3] and user.workspace.scene.noted
    user.click_row(user.tab.clues.rows, 1, "box")
    user.settle()
    assert (user.verdict, user.workspace.analysis.steps) == ("Exactly one solution", steps)


def test_a_click_is_a_try_and_a_conflict_keeps_the_last_consistent_state(user):
    small(user, *STAIRS)
    wrong = fact(user, 'same("b0", "a2")')
    user.click_cell(wrong.cell)
    user.settle()
    assert (user.verdict, user.tab.caption.text()) == ("No solution", "Before the conflict")
    assert user.workspace.scene.conflict == {wrong} and user.workspace.scene.known[fact(user, 'same("b0", "a0")').cell]
    assert user.tab.diagnosis.words.text() == "Your try conflicts with clue 1."
    user.press("Show me why")
    user.choose("Last")
    user.choose("Back")
    user.wait_until(lambda: user.workspace.analysis.steps[-1].text == user.tab.steps.card.body.text())
    assert user.workspace.analysis.steps[-1].contradiction
    user.press("Switch off your try")
    user.settle()
    assert user.verdict == "Exactly one solution"
    user.choose("Undo")
    user.click_cell(wrong.cell)
    assert len(user.workspace.document.puzzle.clues) == 2


def test_tries_can_be_cleared_or_made_into_clues(user):
    small(user)
    user.click_cell(fact(user, 'same("b0", "a2")').cell, right=True)
    user.settle()
    assert user.verdict == "4 solutions"
    user.press("Clear my tries")
    assert not user.workspace.document.puzzle.clues
    user.choose("Undo")
    user.press("Make them clues")
    assert [clue.trial for clue in user.workspace.document.puzzle.clues] == [False]


def test_the_transport_steps_scrubs_and_plays(user):
    user.settle()
    transport, steps = user.tab.transport, user.workspace.analysis.steps
    for _ in range(3):
        QTest.keyClick(user.window, Qt.Key.Key_PageDown)
    user.wait_until(lambda: transport.place.text() == f"Step 3 of {len(steps)}")
    scene = user.workspace.scene
    assert (scene.cited, scene.rests_on, scene.fresh) == tuple(
        map(set, (steps[2].clues, steps[2].because, steps[2].adds))
    )
    assert user.tab.steps.card.body.text() == steps[2].text
    QTest.keyClick(transport.slider, Qt.Key.Key_End)
    user.wait_until(lambda: user.tab.caption.text() == "All that is forced")
    user.click_row(user.tab.steps.rows, len(steps) - 2)
    transport.speed.setCurrentIndex(transport.speed.count() - 1)
    user.press("Auto")
    user.wait_until(lambda: not transport.auto.isChecked())
    assert user.tab.caption.text() == "All that is forced"


def test_an_edit_in_mid_walkthrough_stops_at_the_first_step_that_changed(user):
    user.settle()
    before = user.workspace.analysis.steps
    user.tab.steps.go_to(20)
    user.click_row(user.tab.clues.rows, 12, "box")
    user.settle()
    first = next(
        k for k, pair in enumerate(zip(before, user.workspace.analysis.steps, strict=False), 1) if pair[0] != pair[1]
    )
    assert user.tab.caption.text() == f"After step {first}"


def test_a_supposition_unfolds_link_by_link_in_ghost_marks(user):
    user.settle()
    user.click_row(user.tab.clues.rows, 1, "box")
    user.settle()
    number, step = next((k, step) for k, step in enumerate(user.workspace.analysis.steps, 1) if step.chain)
    user.tab.steps.go_to(number - 1)
    for link in step.chain:
        user.choose("Forward")
        user.wait_until(lambda link=link: user.tab.steps.card.body.text() == link.text)
        assert all(user.workspace.scene.ghosts[each.cell] == each.holds for each in link.facts)
    assert user.workspace.scene.conflict
    user.choose("Forward")
    user.wait_until(lambda: user.tab.caption.text() == f"After step {number}")
    assert not user.workspace.scene.ghosts


def test_why_shows_only_the_steps_behind_a_cell_or_a_solution_that_has_it(user):
    user.settle()
    user.press("Why?")
    cell = fact(user, 'same("Blue", "2")').cell
    user.click_cell(cell)
    user.settle()
    assert user.tab.steps.card.body.text().startswith("It takes 2 steps") and not user.workspace.document.is_modified
    user.press("Back to all the steps")
    user.choose("Last")
    user.settle()
    assert "since" in user.workspace.reason(fact(user, 'same("Red", "2")').cell)
    small(user, STAIRS[0])
    user.press("Why?")
    user.click_cell((asked := fact(user, 'same("b2", "a1")')).cell)
    user.settle()
    assert asked in user.workspace.model.solution_facts(user.workspace.scene.solution)


def test_clues_are_deleted_and_reordered_by_pointer_and_keyboard(user):
    small(user, *STAIRS, 'differ("b2", "a0")')
    rows, start = user.tab.clues.rows, user.workspace.document.puzzle.clues
    QTest.mousePress(rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.parts_of(0).text.center())
    QTest.mouseMove(rows.viewport(), rows.parts_of(2).text.center())
    QTest.mouseRelease(rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.parts_of(2).text.center())
    assert user.workspace.document.puzzle.clues == (*start[1:], start[0])
    user.choose("Move it up")
    QTest.keyClick(rows, Qt.Key.Key_Delete)
    assert user.workspace.document.puzzle.clues == start[1:]
    user.click_row(rows, 0, "cross")
    assert user.workspace.document.puzzle.clues == start[2:]
    QTest.mouseMove(rows.viewport(), QPoint(60, rows.height() - 2))
    QTest.mouseMove(rows.viewport(), rows.parts_of(0).text.center())
    user.wait_until(lambda: user.workspace.scene.pointed is user.workspace.model.constraints[0])


def test_spare_clues_are_badged_and_trimmed(user):
    small(user, *STAIRS, *STAIRS)
    assert {badge for badge, _ in user.workspace.scene.badges.values()} == {"not needed"}
    assert user.tab.diagnosis.words.text().startswith("Easy.")
    user.press("Trim")
    user.settle()
    assert (len(user.workspace.document.puzzle.clues), user.workspace.scene.badges) == (2, {})


def test_an_offer_leaves_the_solution_on_display(user):
    small(user, STAIRS[0])
    user.press("Show a difference")
    user.choose("Forward")
    user.settle()
    shown = user.workspace.scene.solution
    assert user.workspace.scene.noted
    user.press("Make it unique")
    user.settle()
    user.press("Add")
    user.settle()
    assert user.workspace.analysis.solutions == [shown]


def test_an_entered_answer_key_constrains_nothing_flags_clues_and_steers_the_offers(user):
    small(user, STAIRS[0])
    user.choose("Enter or see the answer key")
    for rule in ('same("b0", "a2")', 'same("b1", "a1")', 'same("b2", "a0")'):
        user.click_cell(fact(user, rule).cell)
    user.press("Done")
    user.settle()
    assert (user.verdict, user.workspace.scene.badges[1][0]) == ("3 solutions", "against the key")
    user.click_row(user.tab.clues.rows, 0, "box")
    user.settle()
    user.press("Make it unique")
    user.settle()
    user.press("Add")
    user.settle()
    assert user.workspace.analysis.solutions == [key_solution(user.workspace.model)]
    user.choose("Forget the answer key")
    user.choose("Keep this solution")
    assert user.workspace.analysis.solutions == [key_solution(user.workspace.model)]


@pytest.mark.parametrize(("row", "words"), [(8, "Proved"), (0, "This solves the open puzzle, but not its saved")])
def test_comparing_with_the_saved_version(user, row, words):
    user.click_row(user.tab.clues.rows, row, "box")
    user.choose("Compare with the saved")
    user.wait_until(lambda: words in user.window.findChild(CompareDialog).result_words.text())
    assert not user.dialog.grab().isNull()


def test_markup_stays_text(user):
    markup = "<b>x</b> & <img src=y>"
    user.open(
        replace(plain_grid(2, 3).puzzle, title=markup, story=markup, clues=(Clue(markup, STAIRS[0]), Clue(markup)))
    )
    user.choose("Forward")
    user.settle()
    showing = [label for label in user.window.findChildren(QLabel) if "<b>" in label.text()]
    assert len(showing) > 1 and all(label.textFormat() == Qt.TextFormat.PlainText for label in showing)
    assert "&lt;b&gt;" in user.tab.title.toolTip()
    assert user.workspace.scene.badges[2][0] == "no rule yet"
