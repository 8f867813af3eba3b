"""The worker: order, cancelling, errors, and z3 checks that would never end."""

import threading
from itertools import combinations, count

import pytest
from PySide6.QtCore import QObject

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.solver.gateway import Solver
from puzzle_explorer.ui.tab.worker import Jobs, Priority, Worker, at_once

UNDECIDABLE = """format = 1
kind = "quiz"
[[question]]
type = "int"
[[question]]
type = "int"
[[question]]
type = "int"
[[clue]]
rule = "q1 * q1 * q1 + q2 * q2 * q2 + q3 * q3 * q3 == 33"
"""


@pytest.fixture
def jobs(qapp):
    owner = QObject(qapp)
    worker = Worker(owner)
    yield Jobs(worker, owner)
    worker.close()
    owner.deleteLater()


def pigeons(cancel):
    """Thirty pigeons in 29 holes, clause by clause, which z3 will not refute in our time."""
    at = [[t.boolean(("at", bird, hole)) for hole in range(29)] for bird in range(30)]
    apart = (t.any_of([t.not_(a[k]), t.not_(b[k])]) for k in range(29) for a, b in combinations(at, 2))
    return Solver([t.all_of([*map(t.any_of, at), *apart])], lambda key: t.TRUE, cancel).check()


def test_events_come_whole_and_in_order_on_the_windows_thread(jobs, qtbot):
    got, threads = [], set()
    jobs.stream(
        "x",
        lambda cancel: (2**40 + k for k in range(5000)),
        lambda new: (got.extend(new), threads.add(threading.get_ident())),
    )
    qtbot.waitUntil(lambda: not jobs.is_busy())
    assert got == [2**40 + k for k in range(5000)] and threads == {threading.get_ident()}


def test_an_endless_stream_rests_until_more_is_wanted(jobs, qtbot):
    got = []
    jobs.stream("x", lambda cancel: count(), got.extend, wanted=10)
    qtbot.waitUntil(lambda: not jobs.is_busy())
    jobs.want("x", 25)
    qtbot.waitUntil(lambda: not jobs.is_busy())
    assert got == list(range(25))


def test_only_urgent_work_runs_while_the_worker_is_held_back(jobs, qtbot):
    got = []
    jobs.worker.hold_back(1000)
    jobs.task("later", lambda cancel: at_once(lambda: "later"), got.append, priority=Priority.NORMAL)
    for name in ("first", "second"):
        jobs.task(name, lambda cancel, name=name: at_once(lambda: name), got.append)
        qtbot.waitUntil(lambda name=name: name in got)
    assert got == ["first", "second"]
    jobs.worker.hold_back(0)
    qtbot.waitUntil(lambda: got == ["first", "second", "later"])


def test_a_result_that_is_on_its_way_never_arrives_once_cancelled(jobs, qtbot):
    got, done = [], threading.Event()
    jobs.task("x", lambda cancel: at_once(lambda: done.set() or "stale"), got.append)
    done.wait()
    jobs.task("x", lambda cancel: at_once(lambda: "fresh"), got.append)
    qtbot.waitUntil(lambda: not jobs.is_busy())
    assert got == ["fresh"]


def test_an_error_becomes_a_message_and_the_next_job_runs(jobs, qtbot):
    def refuse():
        raise PuzzleError("Too large.")

    with qtbot.waitSignal(jobs.refused) as refusal, qtbot.waitSignal(jobs.worker.crashed) as crash:
        jobs.task("x", lambda cancel: at_once(refuse), print)
        jobs.task("y", lambda cancel: at_once(lambda: 1 / 0), print)
    got = []
    jobs.task("z", lambda cancel: at_once(lambda: 7), got.append)
    qtbot.waitUntil(lambda: got == [7])
    assert refusal.args == ["Too large."] and "ZeroDivisionError" in crash.args[0]


def test_a_long_check_gives_way_to_urgent_work_and_to_quitting(jobs, qtbot):
    got = []
    jobs.task("long", pigeons, got.append, priority=Priority.BACKGROUND)
    qtbot.waitUntil(
        lambda: (job := jobs.worker._running) is not None and job.cancel.interrupter is not None, timeout=60_000
    )
    jobs.task("short", lambda cancel: at_once(lambda: 7), got.append)
    qtbot.waitUntil(lambda: got == [7])
    assert jobs.is_busy("long")
    jobs.worker.close()
    assert jobs.worker.isFinished() and got == [7]


def test_stop_leaves_an_honest_verdict_and_an_offer_to_go_on(user):
    user.open(UNDECIDABLE, settle=False)
    user.wait_until(lambda: "Stop" in [button.text() for button in user.buttons()])
    assert user.verdict == "Working…"
    user.press("Stop")
    user.settle()
    assert user.verdict == "Undecided"
    user.press("Go on")
    user.wait_until(lambda: user.verdict == "Working…")
    assert user.window.close()


def test_an_owner_that_waits_gets_its_own_result_and_nobody_else_is_called(jobs, qtbot):
    got, other = [], Jobs(jobs.worker, jobs)
    other.task("x", lambda cancel: at_once(lambda: "theirs"), got.append)
    jobs.task("x", lambda cancel: at_once(lambda: "ours"), got.append, priority=Priority.BACKGROUND)
    for _ in range(100):
        if jobs.is_busy():
            jobs.deliver(0.1)
    assert got == ["ours"]
    qtbot.waitUntil(lambda: got == ["ours", "theirs"])
