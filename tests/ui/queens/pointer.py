"""Squares by row and column, and drags over them."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.queens.vocabulary import Queen


def at(row, column):
    return Queen(row, column)


def drag(widget, points, button=Qt.MouseButton.LeftButton):
    QTest.mousePress(widget, button, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, button, pos=points[-1])


def drag_over(user, *squares):
    drag(user.board, [user.board.centre_of(at(*square)) for square in squares])
    user.settle()


def type_size(user, size):
    box = user.tab.view.settings.size_box
    box.selectAll()
    QTest.keyClicks(box, f"{size}\r")
