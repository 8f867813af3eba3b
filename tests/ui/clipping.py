"""Finds cut text, and anything that lies off the screen or outside what holds it."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSizeGrip,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from puzzle_explorer.ui.widgets.card import Card
from puzzle_explorer.ui.widgets.stock import ElidedLabel

SLACK = 2
"""Pixels, for rounding."""
FIELD_MARGINS = 18


def _label_is_cut(label):
    if not label.text():
        return False
    if isinstance(label, ElidedLabel):
        return label.fontMetrics().horizontalAdvance(label.text()) > label.width() + SLACK
    if label.wordWrap():
        return label.heightForWidth(label.width()) > label.height() + SLACK
    return _is_smaller(label, label.sizeHint())


def _is_smaller(widget, needed):
    return needed.width() > widget.width() + SLACK or widget.fontMetrics().height() > widget.height()


def _choice_is_cut(box):
    option = QStyleOptionComboBox()
    box.initStyleOption(option)
    field = QStyle.SubControl.SC_ComboBoxEditField
    room = box.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, box).width()
    return box.fontMetrics().horizontalAdvance(box.currentText()) > room + SLACK


def _cut_text(widget):
    """The text that the widget cannot show whole, if any."""
    if isinstance(widget, QLabel) and _label_is_cut(widget):
        return widget.text()
    if isinstance(widget, QAbstractButton) and widget.text() and _is_smaller(widget, widget.sizeHint()):
        return widget.text()
    if isinstance(widget, QLineEdit) and not widget.text():
        needed = widget.fontMetrics().horizontalAdvance(widget.placeholderText()) + FIELD_MARGINS
        return widget.placeholderText() if widget.placeholderText() and needed > widget.width() else ""
    if isinstance(widget, QComboBox) and _choice_is_cut(widget):
        return widget.currentText()
    if isinstance(widget, Card) and widget.findChild(QScrollArea).verticalScrollBar().maximum():
        return widget.body.text()
    return ""


def _sticks_out(widget):
    parent = widget.parentWidget()
    if widget.isWindow() or isinstance(widget, QSizeGrip):
        return False
    area = parent.parentWidget()
    if isinstance(area, QAbstractScrollArea) and parent is area.viewport():
        cannot_scroll = not area.horizontalScrollBar().isVisible()
        return cannot_scroll and widget.width() > parent.width() + SLACK
    return not parent.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(widget.geometry())


def faults_in(window):
    screen = QRect(QPoint(), window.screen().size())
    if not screen.contains(window.rect()):
        yield f"is {window.width()}×{window.height()}"
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and widget.window() is window and widget.width() and widget.height():
            if text := _cut_text(widget):
                yield f"cuts “{text[:60]}”"
            if _sticks_out(widget):
                yield f"has a {type(widget).__name__} outside its {type(widget.parentWidget()).__name__}"
