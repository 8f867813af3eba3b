from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from puzzle_explorer.queens.regions import painted
from puzzle_explorer.ui.queens.review_board import Comparison
from tests.queens.reading.drawing import drawn

REGIONS = ("ABCC", "ACCC", "ADDC", "DDDC")


def paste_picture(user, regions, crowns=(), crosses=()):
    user.paste(QImage.fromData(drawn(Random(3), "colours and lines", regions, set(crowns), set(crosses)).data))
    return user.dialog.findChild(Comparison)


def click(user, comparison, square, button=Qt.MouseButton.LeftButton):
    frame = comparison.frames()[-1]
    point = frame.topLeft() + QPointF(square[1] + 0.5, square[0] + 0.5) * frame.width() / len(REGIONS)
    QTest.mouseClick(comparison, button, pos=point.toPoint())
    user.settle()


def test_a_screenshot_leads_to_a_hint_from_where_the_player_is(user):
    paste_picture(user, REGIONS, crowns=[(0, 1)], crosses=[(3, 3)])
    user.press("Play")
    model = user.workspace.model
    assert model.puzzle.regions == REGIONS and len(model.puzzle.colours) == 4
    assert set(model.puzzle.play.marks) == {"queen(0, 1)", "not queen(3, 3)"}
    user.press("Give me a hint")
    assert user.workspace.model.puzzle.play.hints == 1


def test_a_wrong_square_is_repainted_with_a_click_and_a_mark_with_a_right_click(user):
    comparison = paste_picture(user, painted(REGIONS, [(0, 2)], "B"))
    assert len(comparison.frames()) == 2
    click(user, comparison, (0, 2))
    click(user, comparison, (2, 2), Qt.MouseButton.RightButton)
    user.press("Play")
    assert user.workspace.model.puzzle.regions == REGIONS
    assert user.workspace.model.puzzle.play.marks == ("not queen(2, 2)",)


def test_rows_of_letters_with_one_missing_are_mended_from_the_keyboard(user):
    user.paste("ABCC\nACC\nADDC\nDDDC")
    comparison = user.dialog.findChild(Comparison)
    for key in Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_C:
        QTest.keyClick(comparison, key)
    user.settle()
    user.press("Explore")
    assert user.workspace.model.puzzle.regions == REGIONS
