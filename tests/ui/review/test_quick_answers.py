from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.review.test_repairs import RIDDLE, SOUND, review, tones


def test_a_second_answer_before_the_first_is_read_loses_neither(user):
    page = review(user, *SOUND, RIDDLE, "Zzz.")
    for row in page.rows[4:]:
        QTest.mouseClick(row.simpler.nothing, Qt.MouseButton.LeftButton)
    user.settle()
    assert not any(tones(page))
