"""The Search page with 100,000 nodes a strategy: the processor's time for a frame of the whole window."""

import statistics
import time

from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.ui.panels.search.tree_view import LEAST_ZOOM
from tests.benchmarks.measure import Figure
from tests.benchmarks.window import at_the_window

FRAMES = 100


def _frames(user, page, positions):
    for position in positions:
        started = time.thread_time()
        page.go_to(position)
        user.wait_until(lambda: user.tab.is_up_to_date)
        yield (time.thread_time() - started) * 1000


def _figure(name, user, page, stride):
    end = page.length() - 1
    times = sorted(_frames(user, page, range(end, 0, -(stride or end // FRAMES))[:FRAMES]))
    return Figure(name, statistics.median(times), "ms", 16, note=f"median of {len(times)}; slowest {times[-1]:.0f} ms")


def figures():
    with at_the_window() as user:
        user.open(Queens(size=12))
        user.press("Search")
        user.settle(300)
        page = user.tab.view.search
        yield _figure("A step in a search of 100,000 nodes", user, page, stride=1)
        user.press("Present")
        user.window.showNormal()
        user.window.resize(1280, 720)
        yield _figure("… scrubbing, in Present", user, page, stride=0)
        page.tree.set_zoom(LEAST_ZOOM)
        yield _figure("… zoomed right out", user, page, stride=0)
        user.press("Side by side")
        yield _figure("… three side by side", user, page, stride=0)
