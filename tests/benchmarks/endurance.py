"""A long run of the monkey. The environment variable MONKEY_ACTIONS sets its length."""

import os
import sys
from collections import Counter

from tests.benchmarks.measure import Figure
from tests.benchmarks.window import at_the_window
from tests.ui.monkey import Monkey

STRETCHES = 10


def resident_megabytes():
    with open("/proc/self/statm") as figures:
        return int(figures.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def figures():
    actions, complaints, memory = int(os.environ.get("MONKEY_ACTIONS", "2000")), [], []
    sys.excepthook = lambda _kind, error, _trace: complaints.append(repr(error))
    with at_the_window(complaints.append) as user:
        monkey = Monkey(user, seed=2)
        for _ in range(STRETCHES):
            monkey.run(actions // STRETCHES)
            # The list of stalls is the benchmark's own, and must not count as the app's growth.
            monkey.stalls = [max(monkey.stalls), *(each for each in sorted(monkey.stalls)[:-1] if each[0] > 0.1)]
            memory += [resident_megabytes()] if sys.platform == "linux" else []
    checks = f"{monkey.verdicts_checked} verdicts and {monkey.undos_checked} full undos checked"
    yield Figure(
        f"{actions:,} random actions: errors and Qt warnings",
        len(complaints),
        "",
        0,
        note="; ".join([checks, *complaints[:1]]),
    )
    slow, (seconds, doing) = Counter(doing for seconds, doing in monkey.stalls if seconds > 0.1), max(monkey.stalls)
    commonest = "".join(f"; {times} of them {what}" for what, times in slow.most_common(3))
    note = f"{doing}; {slow.total()} over 100 ms{commonest}"
    yield Figure("… the longest stall", seconds * 1000, "ms", 100, note=note)
    if memory:
        note = f"after each tenth: {', '.join(f'{each:.0f}' for each in memory)}"
        yield Figure("… memory at the end", memory[-1], "MB", note=note)
