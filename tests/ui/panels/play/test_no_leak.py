"""Until help is asked for, what Play shows depends only on the clues as written and the marks.

Each pair of twins reads the same and has another solution, so a mark that is right for one is wrong for the other.
"""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QPlainTextEdit

from puzzle_explorer.core import edits
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.worker import at_once
from tests.ui.queens.pointer import drag
from tests.ui.tab.test_explore import fact

GRID = """format = 1
kind = "grid"
story = "Who has c0?"
category = [
  { name = "A", items = ["a0", "a1", "a2"], ordered = true },
  { name = "B", items = ["b0", "b1", "b2"] },
  { name = "C", items = ["c0", "c1", "c2"] },
]
clue = [
  { rule = 'same("b0", "a0")' },
  { rule = 'same("c0", "a0")' },
  { rule = 'same("b1", "c1")' },
  { text = "A secret.", rule = 'same("c2", "%s")' },
]
"""
QUIZ = """format = 1
kind = "quiz"
question = [{ type = "bool", answer = "q2 > 0" }, { type = "int", text = "A secret?", answer = "%s" }]
"""
QUEENS = """format = 1
kind = "queens"
size = 4
clue = [{ text = "A secret.", rule = "row(2) %s row(3)" }, { rule = "row(0) + row(1) > 0" }]
"""
REGIONS = QUEENS + 'regions = ["AABB", "AABB", "CCDD", "CCDD"]'
GRID_MARKS = ['same("b0", "a0")', 'same("c0", "a0")', 'same("b1", "a1")', 'same("c1", "a1")', 'same("b2", "c1")']
TWINS = {
    "houses": (GRID, ("a1", "a2"), GRID_MARKS[:4], 'same("b2", "a2")'),
    "pairs": (GRID, ("a1", "a2"), GRID_MARKS, 'same("b2", "a2")'),
    "quiz": (QUIZ, ("1", "2"), ["q1 == true", "q2 == 1"], "q1 == false"),
    "queens": (QUEENS, ("<", ">"), ["queen(1, 0)", "queen(3, 1)", "not queen(2, 2)"], "queen(0, 2)"),
}


def all_that_shows(user):
    user.settle()
    # The focus and the pointer show too, and neither is the puzzle's doing.
    user.board.setFocus()
    QTest.mouseMove(user.board, QPoint(0, 0))
    user.settle()
    window, board = user.window, user.board
    # Putting the first twin away in the Library is remarked on.
    window.statusBar().clearMessage()
    # A tooltip comes in its own time, so its text is asked for below.
    worded = [each for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind) if not each.isWindow()]
    texts = [each.text() for each in worded if each.isVisible()]
    texts += [each.toPlainText() for each in window.findChildren(QPlainTextEdit) if each.isVisible()]
    texts += [(each.text(), each.isEnabled()) for each in window.menus.every_action()]
    cell = board.keyboard_cell()
    return texts, board.describe(cell), board.tooltip(cell), user.tab.grab().toImage()


def use_the_aids(user, view, cells):
    """What shows after a note, and after each thing done by hand that the view offers."""
    user.tab.play_panel.pad.notes.setPlainText("Is it this one?")
    yield all_that_shows(user)
    if view in ("pairs", "queens"):
        drag(user.board, [user.board.centre_of(cell) for cell in cells])
        yield all_that_shows(user)
    if view in ("houses", "pairs"):
        user.click_row(user.tab.clues.rows, 3)
        assert user.workspace.document.puzzle.play.struck
        yield all_that_shows(user)


def play_through(user, text, marks, guess, view):
    user.open(text, play=True)
    if view == "pairs":
        user.press("Pair grid")
    seen = [all_that_shows(user)]
    user.choose("Set a checkpoint")
    for mark in marks:
        user.workspace.click([fact(user, mark)])
        seen.append(all_that_shows(user))
    user.choose("Go back to the checkpoint")
    user.choose("Write in pencil")
    user.workspace.click([fact(user, rule) for rule in (*marks[1:], guess)])
    seen.append(all_that_shows(user))
    seen += use_the_aids(user, view, [fact(user, rule).cell for rule in (guess, marks[0])])
    user.tab.present(True)
    seen.append(all_that_shows(user))
    user.tab.present(False)
    return seen


@pytest.mark.parametrize("view", TWINS)
def test_twins_look_the_same_and_nothing_is_solved(user, monkeypatch, view):
    text, secrets, marks, guess = TWINS[view]
    user.window.preferences.actions[Preference.CLOCK].trigger()
    user.open(text % secrets[0], play=True)
    # The Library rates a puzzle once it is put away, which is no part of playing it.
    monkeypatch.setattr("puzzle_explorer.ui.library.librarian.grade", lambda model, cancel: at_once(str))
    solvers, make_solver = [], Solver.__init__
    monkeypatch.setattr(Solver, "__init__", lambda *given, **named: solvers.append(make_solver(*given, **named)))
    one, other = (play_through(user, text % secret, marks, guess, view) for secret in secrets)
    for first, second in zip(one, other, strict=True):
        assert first == second
    assert not solvers and len({repr(texts) for texts, *_ in one}) > len(marks)


def test_a_cross_and_then_a_crown_look_the_same_on_twins(user):
    user.window.preferences.actions[Preference.CLOCK].trigger()
    user.open(REGIONS % "<", play=True)
    user.choose("One click crosses")
    seen = []
    for secret in "<>":
        user.open(REGIONS % secret, play=True)
        cell = fact(user, "queen(1, 0)").cell
        for is_crowned in False, True:
            user.click_cell(cell)
            seen.append(all_that_shows(user))
            assert user.workspace.scene.own[cell] == is_crowned
    assert seen[:2] == seen[2:]


def test_late_in_a_game_a_wrong_tick_leaves_the_strokes_as_the_right_one_does(user):
    user.open("grid-fish")
    placed = user.workspace.model.solution_facts(user.workspace.analysis.solutions[0])
    user.press("Play")
    late = [each for each in placed if "Fish" not in user.workspace.model.fact_formula(each)]
    strokes = []
    for house in "12345":
        marks = [*late, fact(user, f'same("Fish", "{house}")')]
        user.workspace.document.apply(edits.with_marks(user.workspace.model, marks), "mark")
        user.settle()
        strokes.append(user.workspace.scene.used_up)
    assert strokes == [frozenset(range(1, 16))] * 5
