"""A tinted note with a heading: the current step, solution or hint."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from puzzle_explorer.ui.widgets.stock import column, label, restyle


class Card(QFrame):
    """Keeps its height whatever it says, so that the list below stays put. A long text scrolls."""

    def __init__(self, parent: QWidget, lines: int) -> None:
        super().__init__(parent)
        self.setProperty("role", "note")
        self.heading = label(self, size=0.92, bold=True, wrap=True)
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setProperty("role", "flat")
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body = label(self._scroller, wrap=True, size=1.1)
        self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._scroller.setWidget(self.body)
        self.setLayout(column(self.heading, self._scroller, margin=10, spacing=4, grow=self._scroller))
        self.setMinimumHeight(self.fontMetrics().lineSpacing() * min(lines, 5) + 24)
        self.setMaximumHeight(self.fontMetrics().lineSpacing() * lines + 24)

    def say(self, heading: str, text: str, tone: str = "accent") -> None:
        if text != self.body.text():
            self._scroller.verticalScrollBar().setValue(0)
        self.heading.setText(heading)
        self.body.setText(text)
        self.setAccessibleName(f"{heading}. {text}")
        restyle(self, tone=tone)
        restyle(self.heading, ink=tone)
