"""Counting the solutions of random subsets of a grid's clues, beside listing them one by one."""

import statistics
from functools import partial
from random import Random

from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.core.solver.solving import count_one_by_one
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.kinds import generator_of
from tests.benchmarks.measure import Figure, example, median_milliseconds, milliseconds

SUBSETS = 200


def count(model):
    assert finish(last(model.count(Cancel()))).exact


def subset_times(models):
    """Subsets of every size are equally likely, since the slow ones are not the commonest."""
    random = Random(1)
    for index in range(SUBSETS):
        model = models[index % len(models)]
        names = [constraint.name for constraint in model.active]
        subset = GridModel(model.removed(random.sample(names, random.randint(0, len(names)))))
        yield median_milliseconds(partial(count, subset), repeats=3)


def slowest(name, models, at_most=None):
    times = list(subset_times(models))
    return Figure(f"Count the slowest of {SUBSETS} subsets: {name}", max(times), "ms", at_most, note=spread(times))


def spread(times):
    return f"median {statistics.median(times):.1f} ms, 95% within {statistics.quantiles(times, n=20)[-1]:.1f} ms"


def generated(categories):
    return [
        GridModel(finish(last(generator_of("grid").generate(GeneratorRequest(5, "hard", s, categories), Cancel()))))
        for s in range(10)
    ]


def figures():
    yield slowest("the fish and zebra puzzles", [example("grid-fish"), example("grid-zebra")], at_most=20)
    yield slowest("generated, 4 categories of 5", generated(4), at_most=20)
    yield slowest("generated, 5 categories of 5", generated(5), at_most=20)
    yield slowest("the night train, 6 categories of 6", [example("grid-train")])
    fish = example("grid-fish")
    loose = GridModel(fish.removed({13, 14, 15}))
    number = finish(last(loose.count(Cancel()))).number
    peer = milliseconds(lambda: finish(last(count_one_by_one(loose.solutions(Cancel())))))
    name = f"Count the {number} solutions of the fish puzzle's first 12 clues"
    yield Figure(name, median_milliseconds(partial(count, loose)), "ms", 20, note=f"listed one by one: {peer:.0f} ms")
