"""The CPU time to generate a puzzle of each kind at each difficulty, and how often that difficulty is reached."""

import statistics
import time

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest
from puzzle_explorer.kinds import generator_of, model_of
from tests.benchmarks.measure import Figure

SEEDS = 20
MOST_SECONDS = 3
TARGETS = [
    ("grid", "a grid of 4 categories of 5", 5),
    ("queens", "an 8×8 region puzzle", 8),
    ("quiz", "an 8-question quiz", 8),
]


def measured(kind, what, size, difficulty):
    seconds, reached = [], 0
    for seed in range(SEEDS):
        started = time.process_time()
        puzzle = finish(last(generator_of(kind).generate(GeneratorRequest(size, difficulty, seed), Cancel())))
        seconds.append(time.process_time() - started)
        reached += finish(rate(model_of(puzzle), Cancel())).difficulty == difficulty
    note = f"median {statistics.median(seconds):.2f} s; {reached} of {SEEDS} seeds reached it"
    return Figure(f"Generate {what}, {difficulty}: the slowest seed", max(seconds), "s", MOST_SECONDS, note=note)


def figures():
    for target in TARGETS:
        for difficulty in DIFFICULTIES:
            yield measured(*target, difficulty)
