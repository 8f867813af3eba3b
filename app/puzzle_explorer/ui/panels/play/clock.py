"""The clock, which runs while an unsolved puzzle is in sight."""

from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from puzzle_explorer.state.clock import time_words
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import action_button, row

TICK_MILLISECONDS = 250


class ClockButton(QWidget):
    """A click hides the time, which goes on counting. Qt hides this widget with its tab, and when minimised."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._preferences = workspace.document, workspace.host.preferences
        self._is_wanted = self._is_in_sight = False
        self.button = action_button(self, self._preferences.actions[Preference.CLOCK])
        self.button.setProperty("role", "quiet")
        self.button.setMinimumWidth(self.fontMetrics().horizontalAdvance("0:00:00") + 16)
        self.setLayout(row(self.button))
        self._timer = QTimer(self, interval=TICK_MILLISECONDS)
        self._timer.timeout.connect(self._tick)
        self._preferences.changed.connect(self._show)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def let_run(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        self._start_or_pause()
        self._show()

    def _start_or_pause(self) -> None:
        should_run = self._is_wanted and self._is_in_sight
        if should_run and not self.is_running:
            self._timer.start()
            self._tick()
        elif self.is_running and not should_run:
            self._timer.stop()
            self._document.clock.pause(monotonic())
            QTimer.singleShot(0, self._document, self._document.note)

    def _tick(self) -> None:
        if QApplication.activeModalWidget():
            self._document.clock.pause(monotonic())
        else:
            self._document.clock.tick(monotonic())
        self._show()

    def _show(self) -> None:
        is_shown = self._preferences.is_on(Preference.CLOCK)
        self.button.setText(time_words(self._document.clock.seconds) if is_shown else "Clock")
        self.button.setToolTip("Hide the clock" if is_shown else "Show the clock")

    def showEvent(self, event: QShowEvent) -> None:
        self._is_in_sight = True
        self._start_or_pause()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_in_sight = False
        self._start_or_pause()
