from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.benchmarks.measure import example
from tests.core.answers import solution_json


def open_dialog(user):
    user.choose("Write clues")
    dialog = user.dialog
    user.wait_until(dialog.ok.isEnabled)
    user.press("Easy")
    QTest.keyClicks(dialog.seed, "1")
    return dialog


def write(user):
    user.press("Write the clues")
    user.wait_until(lambda: not user.dialogs())
    user.settle()


def test_clues_are_written_for_the_answer_as_edited_and_can_be_undone(user):
    user.open("grid-cafe")
    before, known = user.workspace.document.puzzle, user.workspace.analysis.solutions[0]
    dialog = open_dialog(user)
    assert dialog.answer.solution == known
    box = dialog.answer.boxes[0, 2]
    QTest.keyClick(box, Qt.Key.Key_Up if box.currentIndex() else Qt.Key.Key_Down)
    lines = [[dialog.answer.boxes[row, category].currentText() for category in (1, 2, 3)] for row in range(4)]
    assert dialog.answer.solution != known
    user.press("Start afresh")
    write(user)
    model, analysis = user.workspace.model, user.workspace.analysis
    assert (analysis.status, analysis.spare, analysis.rating.difficulty) == ("unique", [], "easy")
    assert [line[1:] for line in solution_json(model, analysis.solutions[0])] == lines
    assert model.solution_of(model.key_facts) == analysis.solutions[0]
    user.choose("Undo")
    assert user.workspace.document.puzzle == before
    user.press("Play")
    assert not user.tab.view.write.isEnabled()


def test_a_draft_keeps_its_clues_and_its_answer_key(user):
    draft = replace(example("grid-draft").puzzle, key=('same("Gil", "3rd")',))
    user.open(draft)
    open_dialog(user)
    write(user)
    model = user.workspace.model
    assert model.puzzle.clues[: len(draft.clues)] == draft.clues
    assert user.workspace.analysis.status == "unique"
    assert solution_json(model, user.workspace.analysis.solutions[0])[2][1] == "Gil"


def test_an_answer_that_breaks_a_kept_clue_is_refused(user):
    user.open("grid-lunch")
    dialog = open_dialog(user)
    assert list(dialog.forms.boxes) == ["same", "not", "either", "pairs", "if"]
    user.press("Keep them all")
    QTest.keyClick(dialog.answer.boxes[0, 1], Qt.Key.Key_Up)
    user.press("Write the clues")
    user.wait_until(dialog.ok.isEnabled)
    assert dialog.status.text().startswith("Clue 1 does not hold in this answer")
