"""The real window: the time to start it, and from a click to its result on screen."""

import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from puzzle_explorer.ui.shell.start import load_the_rest, prepare
from puzzle_explorer.ui.views import VIEWS
from tests.benchmarks.grids import minimal
from tests.benchmarks.measure import Figure, milliseconds
from tests.ui.user import User

SECONDS_BETWEEN_CLICKS, SECONDS_BETWEEN_QUICK_CLICKS = 0.3, 0.05
START = """if True:
    import os, sys, time
    from pathlib import Path
    from puzzle_explorer.cli.main import main
    from PySide6.QtCore import QStandardPaths
    from PySide6.QtWidgets import QApplication

    def until_painted(application):
        application.processEvents()
        print(time.time(), flush=True)
        os._exit(0)

    QStandardPaths.writableLocation = lambda place: sys.argv[1]
    QApplication.exec = until_painted
    main([])
"""


@contextmanager
def at_the_window(complain=warnings.warn):
    """`complain` gets Qt's warnings, other than those about what the offscreen platform lacks."""
    qInstallMessageHandler(lambda _level, _place, text: "plugin does not support" in text or complain(text))
    prepare(QApplication.instance() or QApplication([]))
    with tempfile.TemporaryDirectory() as home:
        user = User(Path(home))
        load_the_rest(user.window)
        user.settle()
        try:
            yield user
        finally:
            user.leave()


def start_seconds():
    with tempfile.TemporaryDirectory() as home:
        started = time.time()
        return float(subprocess.run([sys.executable, "-c", START, home], capture_output=True).stdout) - started


class _Onlooker(QObject):
    """Sees when the window is painted while `is_shown`."""

    def __init__(self, window, is_shown):
        super().__init__(window)
        self._is_shown, self.has_seen = is_shown, False
        window.installEventFilter(self)

    def eventFilter(self, _window, event):
        self.has_seen = self.has_seen or (event.type() == QEvent.Type.UpdateRequest and self._is_shown())
        return False


def _timed_clicks(user, clicks, is_shown, pause=SECONDS_BETWEEN_CLICKS):
    """From each click to the end of the turn of the event loop that paints its result."""

    def click_and_wait(click):
        onlooker, loop = _Onlooker(user.window, is_shown), QEventLoop()
        click()
        while not onlooker.has_seen:
            loop.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        onlooker.deleteLater()

    for click in clicks:
        # The second click takes the first back.
        for _ in range(2):
            yield milliseconds(partial(click_and_wait, click))
            next_click = time.monotonic() + pause
            user.wait_until(lambda until=next_click: time.monotonic() > until)


def _figure(name, times, target):
    times = list(times)
    return Figure(
        name, statistics.median(times), "ms", target, note=f"median of {len(times)}; slowest {max(times):.0f} ms"
    )


def figures():
    yield Figure("From the command to a painted window", statistics.median(start_seconds() for _ in range(5)), "s", 1)
    with at_the_window() as user:
        for kind in reversed(list(VIEWS)):
            user.go_to(kind)
        analysis, rows, board = user.workspace.analysis, user.tab.clues.rows, user.board

        def has_candidates():
            scene, forced = user.workspace.scene, analysis.forced
            if user.tab.awaits_board or not board.shows_already(scene):
                return False
            return not forced or (forced.complete and dict(forced.facts).items() <= scene.known.items())

        clicks = [partial(user.click_row, rows, index, "box") for index in range(len(rows))]
        clicks += [partial(user.click_cell, cell) for cell in user.workspace.model.cells()[::9]]
        times = _timed_clicks(user, clicks, has_candidates)
        yield _figure("A click on the zebra, to verdict and candidates", times, 16)
        times = _timed_clicks(user, clicks, has_candidates, SECONDS_BETWEEN_QUICK_CLICKS)
        yield _figure("… when clicks come quickly", times, 16)
        user.open(minimal(10, 0).puzzle(), settle=False)
        user.wait_until(lambda: analysis.status != "unknown")
        clicks = [partial(user.click_row, rows, index, "box") for index in range(0, len(rows), 15)]
        clicks += [partial(user.click_cell, cell) for cell in user.workspace.model.cells()[:40:9]]
        times = _timed_clicks(user, clicks, lambda: user.verdict not in ("Working…", "At least one solution"))
        yield _figure("A click on a minimal 10×10 grid, to its verdict", times, 62)
        times = _timed_clicks(user, clicks, has_candidates)
        yield _figure("… and to all its candidates", times, None)
