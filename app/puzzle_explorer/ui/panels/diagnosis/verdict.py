"""The pill at the top right: the verdict, or "Working…" with progress and Stop."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from puzzle_explorer.core.phrases import STATUSES, count_words
from puzzle_explorer.core.results import Status
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.tab.workspace import Workspace
from puzzle_explorer.ui.widgets.stock import action, action_button, frame, label, restyle, row, tip

SLOW_MILLISECONDS = 500

_TONES = {"none": "conflict", "unique": "settled", "multiple": "accent", "unknown": "rests_on"}


class VerdictPill(QWidget):
    """`hints` has the jobs of Play, which Stop ends too."""

    def __init__(self, workspace: Workspace, hints: Jobs, parent: QWidget) -> None:
        super().__init__(parent)
        self._analysis, self._hints = workspace.analysis, hints
        self._pill = frame(self, "pill")
        self.words = label(self._pill, bold=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.words.setContentsMargins(10, 0, 10, 0)
        self.words.setText(STATUSES["multiple"])
        self.words.setMinimumWidth(self.words.sizeHint().width())
        self.words.clear()
        self._pill.setLayout(row(self.words, margin=5))
        self.stop = action(self, "&Stop working", self._stop, "Ctrl+.")
        self.stop.setIconText("Stop")
        self._button = action_button(self, self.stop)
        self._bar = QProgressBar(self, textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedWidth(70)
        self._is_slow = False
        self._timer = QTimer(self, singleShot=True, interval=SLOW_MILLISECONDS)
        self._timer.timeout.connect(self._turn_slow)
        self.setLayout(row(self._bar, self._button, self._pill))
        for jobs in (self._analysis.jobs, hints):
            jobs.activity.connect(self._show_activity)
        self._show_progress()
        self._show_activity()

    def _stop(self) -> None:
        self._analysis.stop()
        self._hints.cancel()

    def _turn_slow(self) -> None:
        self._is_slow = True
        self._show_activity()

    def _show_activity(self) -> None:
        busy = self.isVisible() and (self._analysis.jobs.is_busy() or self._hints.is_busy())
        if not busy:
            self._is_slow = False
            self._timer.stop()
        elif not self._is_slow and not self._timer.isActive():
            self._timer.start()
        self.stop.setEnabled(busy)
        if self._is_slow or not self._bar.isHidden():
            self._show_progress()

    def _show_progress(self) -> None:
        progress = self._progress()
        self._bar.setMaximum(0 if progress is None and self._is_slow else 100)
        self._bar.setValue(round(100 * (progress or 0)))
        for widget in (self._bar, self._button):
            widget.setVisible(self._is_slow)

    def _progress(self) -> float | None:
        count = self._analysis.count
        return count.progress if count and not count.exact and self._analysis.jobs.is_busy("count") else None

    def showEvent(self, event: QShowEvent) -> None:
        self._show_activity()

    def say(self, words: str, tone: str, tooltip: str = "") -> None:
        self.words.setText(words)
        self.words.setToolTip(tip(tooltip))
        restyle(self._pill, tone=tone)
        restyle(self.words, ink=tone)

    def show_verdict(self) -> None:
        analysis, status = self._analysis, self._status()
        count = analysis.count
        if status == "multiple" and count and (count.number > 1 or count.estimate):
            self.say(count_words(count, short=True), "accent", count_words(count))
        elif status == "unknown" and analysis.solutions:
            self.say("At least one solution", _TONES[status] if analysis.stopped else "accent")
        elif status == "unknown" and not analysis.stopped:
            self.say("Working…", "accent")
        else:
            self.say(STATUSES[status], _TONES[status])

    def _status(self) -> Status:
        """An exact count can come before the verdict."""
        status, count = self._analysis.status, self._analysis.count
        if status != "unknown" or not count or not count.exact:
            return status
        if count.number > 1:
            return "multiple"
        return "unique" if count.number else "none"
