"""Counting queens beside plain C and z3, a click's way to its heat map, a huge board, and how soon a job stops."""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import combinations
from pathlib import Path

import z3
from PySide6.QtWidgets import QApplication

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, finish, last, take
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.core.search.space import Strategy
from puzzle_explorer.core.search.watching import recorded
from puzzle_explorer.kinds import generator_of
from puzzle_explorer.queens.board import Board
from puzzle_explorer.queens.cover import open_among
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.queens.search.space import space_of
from puzzle_explorer.queens.vocabulary import Queen
from puzzle_explorer.ui.shell.start import prepare
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from tests.benchmarks.measure import Figure, median_milliseconds, milliseconds
from tests.ui.user import User

PIN = (3, 1)
BOARDS = {"empty": {}, "two squares blocked": {"blocked": ((0, 1), (5, 4))}, "a pin": {"queens": (PIN,)}}
PEAK_MEMORY = """
import resource, sys
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.queens.model import Queens, QueensModel
finish(last(QueensModel(Queens(size=16)).count(Cancel())))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
"""


def model(size, **keys):
    return QueensModel(Queens(size=size, **keys))


def count(size, **keys):
    result = finish(last(model(size, **keys).count(Cancel())))
    assert result.exact and result.extra["squares"]
    return result.number


def timed(work, repeats):
    """The result, and the least of some timings in milliseconds."""
    results = []
    return min(milliseconds(lambda: results.append(work())) for _ in range(repeats)), results[0]


def count_in_c(program, size, queens=(), blocked=()):
    """Squares that a pin attacks are closed beforehand, as they are for the product."""
    board = Board(size, frozenset(queens), frozenset(blocked))
    usable = [*open_among(board, board.squares()), *queens]
    masks = [sum(1 << column for row, column in usable if row == line) for line in range(size)]
    return int(subprocess.check_output([program, *map(str, masks)]))


def count_in_z3(size):
    """One Boolean a square, and a blocking clause for each solution found."""
    board, context = Board(size), z3.Context()
    queen = {square: z3.Bool(str(square), context) for square in board.squares()}
    solver = z3.SimpleSolver(context)
    solver.add(queen[PIN], *(z3.Or([queen[square] for square in line]) for line in board.members().values()))
    solver.add(*(z3.Or(~queen[a], ~queen[b]) for a, b in combinations(queen, 2) if board.shared(a, b)))
    found = 0
    while solver.check() == z3.sat:
        values, found = solver.model(), found + 1
        solver.add(z3.Or([~each for each in queen.values() if z3.is_true(values[each])]))
    return found


def beside_c(folder):
    if not (compiler := shutil.which("cc")):
        print("There is no C compiler, so counting is not compared with C.", file=sys.stderr)
        return
    program = folder / "queens"
    subprocess.run([compiler, "-O3", "-march=native", Path(__file__).with_suffix(".c"), "-o", program], check=True)
    for size in 15, 16:
        for name, keys in BOARDS.items():
            ours, number = timed(partial(count, size, **keys), 18 - size)
            theirs, expected = timed(partial(count_in_c, program, size, **keys), 18 - size)
            assert number == expected
            note = f"{ours:,.0f} ms; C without a heat map {theirs:,.0f} ms"
            yield Figure(f"Count with heat map, n = {size}, {name}", ours / theirs, "× C", at_most=0.8, note=note)


def beside_z3():
    (ours, number), (theirs, expected) = timed(partial(count, 12, queens=(PIN,)), 5), timed(partial(count_in_z3, 12), 1)
    assert number == expected
    note = f"{ours:.1f} ms; z3 with blocking clauses {theirs:,.0f} ms"
    return Figure("Count with heat map, n = 12, a pin", theirs / ours, "× as fast as z3", at_least=300, note=note)


def click_to_heat_map(user, size):
    """Pins and blocks, each made and taken back, until the exact map is painted."""

    def click(square, right):
        user.click_cell(Queen(*square), right)
        user.wait_until(lambda: user.board.overlay.heat and user.board.overlay.heat.exact)

    user.open(Queens(size=size))
    times = []
    for square in (3, 1), (0, 2), (5, 5):
        for right in False, False, True, True:
            times.append(milliseconds(partial(click, square, right)))
            user.settle()
    name, note = f"Click to exact heat map, n = {size}", f"slowest {max(times):.0f} ms"
    return Figure(name, statistics.median(times), "ms", at_most=50, note=note)


def long_jobs():
    squares = random.Random(1).sample(list(Board(50).squares()), 2100)
    return {
        "counting n = 17": model(17).count,
        "estimating n = 64": model(64).count,
        "solving n = 100,000": model(100_000).solutions,
        "z3 on a crowded n = 50": model(50, blocked=tuple(squares)).solutions,
        "steps on n = 100": lambda cancel: walkthrough(model(100, queens=(PIN,)), cancel),
        "recording a search": lambda cancel: recorded(finish(space_of(model(14).problem)), Strategy.FEWEST),
        "generating": partial(generator_of("queens").generate, GeneratorRequest(14, "expert")),
    }


def cancelling(user):
    """From cancelling a job to the answer of the next one, at several moments of each kind of job."""
    jobs, slowest = Jobs(user.window.worker, user.window), {}

    def cancel():
        answers = []
        jobs.cancel()
        jobs.task("next", lambda _: at_once(int), answers.append)
        user.wait_until(lambda: answers)

    for name, job in long_jobs().items():
        for delay in 0.02, 0.05, 0.1, 0.3, 1:
            jobs.stream("long", job, len)
            time.sleep(delay)
            slowest[name] = max(slowest.get(name, 0), milliseconds(cancel))
    worst = max(slowest, key=slowest.get)
    return Figure("Cancel a queens job, slowest of 35", slowest[worst], "ms", at_most=50, note=worst)


def figures():
    count(8)
    with tempfile.TemporaryDirectory() as folder:
        yield from beside_c(Path(folder))
        if sys.platform != "win32":
            megabytes = float(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY]))
            yield Figure("Count with heat map, n = 16, peak memory", megabytes, "MB", at_most=300)
        yield beside_z3()
        seconds = median_milliseconds(lambda: finish(take(model(100_000).solutions(Cancel()), 1))) / 1000
        yield Figure("First solution, n = 100,000", seconds, "s", at_most=2)
        prepare(QApplication.instance() or QApplication([]))
        user = User(Path(folder))
        try:
            yield from (click_to_heat_map(user, size) for size in (8, 10, 12))
            yield cancelling(user)
        finally:
            user.leave()
