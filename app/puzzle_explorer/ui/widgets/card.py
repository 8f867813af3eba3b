"""A tinted note with a heading: the current step, solution or hint."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from puzzle_explorer.ui.widgets.stock import column, label, restyle

_MARGIN, _SPACING = 10, 4
FIRST_CLAIM = 100
"""The stretch that gives a card all the height that it wants, before a list below it gets any."""


class Card(QFrame):
    """Keeps its height of so many lines, so that the list below stays put. Only a longer text makes it grow."""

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
        self.setLayout(column(self.heading, self._scroller, margin=_MARGIN, spacing=_SPACING, grow=self._scroller))
        self._scroller.setMinimumHeight(1)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() * min(lines, 5) + 24)
        self._usual_height = self.fontMetrics().lineSpacing() * lines + 24
        self._fit()

    def _fit(self) -> None:
        margins = 2 * (_MARGIN + self.frameWidth())
        # A scroll bar that is showing narrows the text, which must fit even so if the bar is to go.
        room = self.width() - margins - self._scroller.verticalScrollBar().sizeHint().width()
        needed = self.heading.heightForWidth(room) + _SPACING + self.body.heightForWidth(room) + margins
        self.setMaximumHeight(max(self._usual_height, needed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            # Not at once, or the layout would go on with the size that it began with.
            QTimer.singleShot(0, self, self._fit)

    def say(self, heading: str, text: str, tone: str = "accent") -> None:
        if (heading, text, tone) == (self.heading.text(), self.body.text(), self.property("tone")):
            return
        if text != self.body.text():
            self._scroller.verticalScrollBar().setValue(0)
        self.heading.setText(heading)
        self.body.setText(text)
        self._fit()
        self.setAccessibleName(f"{heading}. {text}")
        restyle(self, tone=tone)
        restyle(self.heading, ink=tone)
