"""The pencil, strokes, the answer table, the notes, the clock and the finish, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.core import edits
from puzzle_explorer.state.clock import Clock
from tests.grid.random_grids import plain_grid
from tests.ui.queens.pointer import at, drag
from tests.ui.tab.test_explore import STAIRS, fact


def card(user):
    user.settle()
    return user.tab.play_panel.card.heading.text(), user.tab.play_panel.card.body.text()


@pytest.mark.parametrize("example", ["grid-fish", "quiz-gentle", "queens-regions-first"])
def test_a_game_survives_a_restart_and_is_played_to_its_finish(start, example):
    user = start()
    user.open(example)
    first, second, *rest = user.workspace.model.solution_facts(user.workspace.analysis.solutions[0])
    user.press("Play")
    user.workspace.document.clock = Clock(3600)
    user.workspace.click([first])
    user.press("Checkpoint")
    user.press("Pencil")
    user.workspace.click([second.opposite()])
    user.press("Check my marks")
    assert card(user)[0] == "No wrong mark"
    user.press("Give me a hint")
    user.press("Notes")
    QTest.keyClicks(user.tab.play_panel.pad.notes, "hmm, check")
    assert card(user)[0] != "Your turn"
    user.window.close()
    before = user.workspace.document.puzzle
    assert (before.play.notes, before.play.hints, before.play.checks) == ("hmm, check", 1, 1)

    user = start()
    user.settle()
    assert edits.with_play(user.workspace.document.puzzle, seconds=before.play.seconds) == before
    assert user.tab.play_panel.pad.notes.toPlainText() == "hmm, check" and second.cell in user.workspace.scene.ghosts
    user.workspace.click([second, *rest])
    if example.startswith("quiz"):
        assert card(user)[0] == "All answered"
        user.press("Submit")
    heading, text = card(user)
    assert heading == "Solved!" and "It took you 1:0" in text and text.endswith("with 1 hint and 1 check.")
    assert ("The German keeps the fish." in text) == (example == "grid-fish")
    assert not user.tab.play_panel.clock.is_running
    user.press("Brief solution")
    user.wait_until(user.dialog.text.toPlainText)


def test_the_next_puzzle_is_like_the_last(user):
    user.open(plain_grid(3, 3, [*STAIRS, 'same("c0", "b0")', 'same("c1", "b1")']).puzzle, play=True)
    user.choose("Next puzzle")
    user.wait_until(lambda: not user.dialogs())
    layout = user.workspace.model.layout
    assert (layout.size, len(layout.categories), user.workspace.playing) == (3, 3, True) and "b0" not in layout.names


def test_a_drag_crosses_a_run_and_ticks_fill_in_the_answer_table(user):
    user.open(plain_grid(3, 3, STAIRS).puzzle, play=True)
    user.press("Pair grid")
    run = [fact(user, f'not same("b{k}", "a0")') for k in range(3)]
    ends = [user.board.centre_of(each.cell) for each in (run[0], run[2])]
    drag(user.board, ends)
    assert user.workspace.model.marks == tuple(run)
    drag(user.board, ends)
    user.click_cell(run[0].cell, right=True)
    QTest.keyClick(user.board, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert user.workspace.model.marks == tuple(run[:2])
    for rule in ('same("b1", "c2")', 'same("b1", "a2")'):
        user.click_cell(fact(user, rule).cell)
    table = user.tab.view.answer_table
    assert table.isVisible() and table.table == [["A", "B", "C"], ["a0", "", ""], ["a1", "", ""], ["a2", "b1", "c2"]]


def test_a_click_strikes_a_clue_and_a_hint_that_needs_it_shows_it_again(user):
    user.open("grid-fish", play=True)
    rows = user.tab.clues.rows
    user.click_row(rows, 0)
    assert rows.row_at(0).struck
    user.press("Give me a hint")
    assert card(user)[0] == "Look at clue 1" and not rows.row_at(0).struck
    assert user.tab.play_panel.pad.story.isVisible()
    QTest.keyClick(rows, Qt.Key.Key_Space)
    assert user.workspace.document.puzzle.play.struck == () and user.workspace.model.named[1].enabled


def test_one_click_crosses_and_a_second_crowns_where_the_player_wants_that(user):
    user.open("queens-regions-first", play=True)
    user.choose("One click crosses")
    states = []
    for _ in range(3):
        user.click_cell(at(1, 1))
        states.append(user.workspace.scene.own.get(at(1, 1)))
    assert states == [False, True, None]


def test_the_clock_pauses_out_of_sight_and_is_no_edit(user):
    user.open(plain_grid(2, 3, STAIRS).puzzle, play=True)
    clock, document = user.tab.play_panel.clock, user.workspace.document
    assert clock.is_running and clock.button.text().startswith("0:0")
    clock.button.click()
    user.settle()
    assert clock.is_running and clock.button.text() == "Clock"
    document.clock = Clock(90)
    user.go_to("queens")
    assert not clock.is_running and document.puzzle.play.seconds == 90
    assert not document.is_modified and not document.history.canUndo()
    user.go_to("grid")
    user.press("Explore")
    assert not clock.is_running


def test_undo_leaves_the_notes_and_the_help_taken(user):
    user.open("grid-fish", play=True)
    user.press("Give me a hint")
    user.settle()
    user.press("Mark it")
    user.tab.play_panel.pad.notes.setPlainText("mine")
    user.choose("Undo")
    progress = user.workspace.document.puzzle.play
    assert (progress.marks, progress.notes, progress.hints) == ((), "mine", 1)


def test_the_clock_stands_still_behind_a_dialog(user, monkeypatch):
    user.open("grid-cafe", play=True)
    user.choose("Title and story")
    ticks = []
    monkeypatch.setattr("puzzle_explorer.ui.panels.play.clock.monotonic", lambda: ticks.append(0) or 4.0 * len(ticks))
    clock = user.workspace.document.clock = Clock(90)
    user.wait_until(lambda: len(ticks) > 1)
    assert clock.seconds == 90
    user.press("Cancel")
    user.wait_until(lambda: clock.seconds > 90)


def test_a_question_that_says_nothing_cannot_be_struck_out(user):
    user.open('format = 1\nkind = "quiz"\nquestion = [{ type = "int" }]', play=True)
    user.workspace.cursor = user.board.keyboard_cell()
    user.tab.view.strike.trigger()
    assert "nothing to strike" in user.window.statusBar().currentMessage()
    assert not user.workspace.document.puzzle.play.struck
