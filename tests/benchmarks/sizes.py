"""Time and peak memory of `solve` at the usual size of each kind, and at ten times that or at its limit."""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from puzzle_explorer.files.saving import to_toml
from tests.benchmarks.grids import Plain, minimal
from tests.benchmarks.measure import Figure

# Linux's own figure for this program. The peak that `wait` gives includes that of the process which started it.
COMMAND = """if True:
    import sys
    from puzzle_explorer.cli.main import main

    main(sys.argv[1:])
    if sys.platform == "linux":
        sys.stderr.write(open("/proc/self/status").read())
"""


def chain_quiz(questions):
    """The first answer counts those over five, and each other one is one more than the one before."""
    rules = ["count(x > 5 for x in ints)", *(f"q{k} + 1" for k in range(1, questions))]
    return 'format = 1\nkind = "quiz"\n' + "".join(f'[[question]]\ntype = "int"\nanswer = "{r}"\n' for r in rules)


def crowded_grid(size, clues):
    chance = random.Random(0)
    houses = [house for _ in range(size) for house in chance.sample(range(size), size)]
    pairs = [chance.sample(range(len(houses)), 2) for _ in range(clues)]
    forms = [
        ("same" if houses[a] == houses[b] else "before", *sorted((a, b), key=houses.__getitem__)) for a, b in pairs
    ]
    return to_toml(Plain(size, tuple(forms)).model())


def measured(name, text):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "puzzle.toml")).write_text(text, "utf-8")
        started = time.perf_counter()
        done = subprocess.run([sys.executable, "-c", COMMAND, "solve", "--json", path], capture_output=True, text=True)
    status, kilobytes = json.loads(done.stdout)["status"], re.search(r"VmHWM:\s*(\d+)", done.stderr)
    peak = f", {int(kilobytes[1]) / 1000:.0f} MB" if kilobytes else ""
    return Figure(f"`solve`, {name}", time.perf_counter() - started, "s", note=f"{status}{peak}")


def figures():
    yield measured("a 5×5 grid", to_toml(minimal(5, 0).model()))
    yield measured("a 10×10 grid", to_toml(minimal(10, 0).model()))
    yield measured("an 11×11 grid with 1,000 clues", crowded_grid(11, 1000))
    for questions in (10, 100):
        yield measured(f"a quiz of {questions} numbers", chain_quiz(questions))
    for size in (8, 80, 100_000):
        yield measured(f"{size:,} queens", f'format = 1\nkind = "queens"\nsize = {size}\n')
