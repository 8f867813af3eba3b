"""Reading the corpus: how much of it rightly, how fast beside solving it with z3, and the clue box's work for a key."""

import statistics
from collections import Counter
from functools import partial

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.reading.reader import read_clue
from tests.benchmarks.measure import Figure, example, median_milliseconds, milliseconds
from tests.grid.reading.puzzles import CORPUS, read, score


def solve(puzzle):
    return finish(verdict(GridModel(puzzle), Cancel()))


def figures():
    silently_wrong = 0
    for batch in sorted(CORPUS, key=lambda name: (len(name), name)):
        puzzles = CORPUS[batch]
        scores = Counter(map(score, puzzles.values()))
        silently_wrong += scores["silently wrong"]
        share, note = 100 * scores["right"] / len(puzzles), f"{scores['flagged']} of {len(puzzles)} flagged"
        yield Figure(f"Model-written puzzles, {batch}: read rightly", share, "%", at_least=75, note=note)
    yield Figure("… silently wrong, in all of them", silently_wrong, "puzzles", 0)
    texts = [each.text for puzzles in CORPUS.values() for each in puzzles.values()]
    times = sorted(milliseconds(partial(read, text)) for text in texts)
    grids = filter(None, (read(text).puzzle for text in texts[::5]))
    solving = statistics.median(milliseconds(partial(solve, grid)) for grid in grids)
    yield Figure("Read a puzzle, median", statistics.median(times), "ms", 300, note=f"solving it: {solving:.0f} ms")
    slow = times[len(times) * 95 // 100]
    yield Figure("Read a puzzle, 95th percentile", slow, "ms", 300, note=f"slowest of {len(times)}: {times[-1]:.0f} ms")
    zebra = example("grid-zebra")
    clues = "\n".join(clue.text or zebra.wording.rule(zebra.parse(clue.rule)) for clue in zebra.puzzle.clues)
    yield Figure("Read the zebra puzzle without its lists", median_milliseconds(partial(read, clues)), "ms", 300)
    sentence = max(clues.splitlines(), key=len)
    read_clue(sentence, zebra.puzzle)
    keys = [milliseconds(partial(read_clue, sentence[:end], zebra.puzzle)) for end in range(1, len(sentence) + 1)]
    yield Figure("Clue box, slowest key", max(keys), "ms", 30)
    tangle = " and ".join(["the Spaniard has no dog or the Ukrainian drinks tea"] * 4)
    yield Figure("Clue box, 43 tangled words", median_milliseconds(partial(read_clue, tangle, zebra.puzzle)), "ms", 100)
