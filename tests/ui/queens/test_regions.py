from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest

from tests.ui.queens.pointer import at, drag, drag_over


def test_pasted_letters_become_regions_and_classic_rules_drop_them(user, view):
    user.press("Regions")
    user.press("Cancel")
    assert view.settings.rules.index == 0 and not user.workspace.document.is_modified
    user.press("Regions")
    assert not user.dialog.ok.isEnabled()
    QGuiApplication.clipboard().setText("A A B B\nA A B B\nC C D D\nC C D D\n")
    QTest.keySequence(user.dialog.editor.letters, QKeySequence.StandardKey.Paste)
    user.press("Use these regions")
    user.settle()
    assert (user.verdict, view.settings.size_box.value(), view.settings.rules.index) == ("2 solutions", 4, 1)
    user.press("Classic")
    user.press("Cancel")
    assert user.workspace.document.puzzle.regions and view.settings.rules.index == 1
    user.press("Classic")
    user.press("Take them off")
    assert user.workspace.document.puzzle.regions == () and user.workspace.document.name == "Four queens"


def test_a_new_puzzle_is_painted_from_nothing_and_opens_in_play(user, view):
    view.new_puzzle(user.window)
    user.press("Regions")
    editor = user.dialog.editor
    editor.size_box.setValue(4)

    def point(row, column):
        return QPoint(2 * column + 1, 2 * row + 1) * (editor.canvas.unit / 2)

    for row in range(4):
        drag(editor.canvas, [point(row, 0), point(row, 3)])
    drag(editor.canvas, [point(0, 3)], Qt.MouseButton.RightButton)
    assert "1 square to paint" in editor.status.text() and not user.dialog.ok.isEnabled()
    drag(editor.canvas, [point(1, 3), point(0, 3)])
    user.press("I want to solve it myself")
    user.press("Create")
    user.settle()
    assert user.workspace.playing and user.workspace.document.puzzle.regions == ("AAAB", "BBBB", "CCCC", "DDDD")


def test_painting_on_the_board_extends_a_region_and_spares_a_last_square(user, view):
    user.open("queens-regions-first")
    user.press("Paint regions")
    drag_over(user, (1, 0), (1, 3))
    assert user.workspace.document.puzzle.regions[1] == "AADABC" and not user.workspace.scene.own
    user.click_cell(at(5, 5))
    QTest.keyClick(user.board, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert user.workspace.document.puzzle.regions[5] == "AAAACC"
    user.choose("Undo")
    user.choose("Undo")
    assert not user.workspace.document.is_modified
