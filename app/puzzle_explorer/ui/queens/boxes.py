"""The small input boxes that several parts of the tab have."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from puzzle_explorer.queens.puzzle import LARGEST_BOARD

USUAL_SIZE = 8
RULE_NAMES = ("Classic", "Regions")


def size_box(parent: QWidget, least: int = 0, most: int = LARGEST_BOARD) -> QSpinBox:
    box = QSpinBox(parent, minimum=least, maximum=most, value=USUAL_SIZE)
    box.setKeyboardTracking(False)
    box.setAccessibleName("Size")
    return box


def check_box(parent: QWidget, option: QAction) -> QCheckBox:
    """A box that follows a checkable action."""
    box = QCheckBox(option.iconText(), parent)
    box.setChecked(option.isChecked())
    box.clicked.connect(option.trigger)
    option.toggled.connect(box.setChecked)
    option.enabledChanged.connect(box.setEnabled)
    return box
