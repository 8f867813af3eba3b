"""Reading typed puzzles, beside solving them with z3, and the clue box's work for one key."""

import statistics
from functools import partial

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.reading.english.reader import read_clue
from tests.benchmarks.measure import Figure, example, median_milliseconds, milliseconds
from tests.grid.reading.english.puzzles import PUZZLES, read


def solve(puzzle):
    return finish(verdict(GridModel(puzzle), Cancel()))


def figures():
    texts = [each.text for each in PUZZLES.values()]
    times = [median_milliseconds(partial(read, text), 3) for text in texts]
    solving = statistics.median(milliseconds(partial(solve, read(text).puzzle)) for text in texts)
    yield Figure(
        "Read a typed puzzle, median", statistics.median(times), "ms", 200, note=f"solving it: {solving:.0f} ms"
    )
    yield Figure(f"Read a typed puzzle, slowest of {len(texts)}", max(times), "ms", 200)
    zebra = example("grid-zebra")
    clues = "\n".join(clue.text or zebra.wording.rule(zebra.parse(clue.rule)) for clue in zebra.puzzle.clues)
    yield Figure("Read the zebra puzzle without its lists", median_milliseconds(partial(read, clues)), "ms", 200)
    sentence = max(clues.splitlines(), key=len)
    keys = [milliseconds(partial(read_clue, sentence[:end], zebra.puzzle)) for end in range(1, len(sentence) + 1)]
    yield Figure("Clue box, slowest key", max(keys), "ms", 50)
