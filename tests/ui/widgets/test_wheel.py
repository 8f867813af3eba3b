import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QScrollArea, QSpinBox, QWidget


@pytest.mark.parametrize("has_focus", [False, True])
def test_the_wheel_scrolls_past_boxes(prepared, qtbot, has_focus):
    scroller, page = QScrollArea(), QWidget()
    qtbot.addWidget(scroller)
    choice, number = QComboBox(page), QSpinBox(page, value=5)
    choice.addItems(["a", "b"])
    number.move(0, 100)
    page.resize(200, 3000)
    scroller.setWidget(page)
    scroller.show()
    for box in (choice, number):
        scroller.verticalScrollBar().setValue(0)
        (box if has_focus else scroller).setFocus()
        QTest.wheelEvent(scroller.windowHandle(), box.mapTo(scroller, QPoint(9, 9)), QPoint(0, -120))
        assert scroller.verticalScrollBar().value() > 0
    assert (choice.currentText(), number.value()) == ("a", 5)
