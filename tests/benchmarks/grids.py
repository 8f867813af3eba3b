"""Logic grids in a plain form that the product and each peer can be given: the zebra, and seeded minimal ones."""

import random
from functools import cache
from typing import NamedTuple

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver.solving import other_than, solver_for
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid

RULES = {
    "same": "same({}, {})",
    "left": "before({}, {}, by=1)",
    "next": "next_to({}, {})",
    "before": "before({}, {})",
    "differ": "differ({}, {})",
}
HOLDS = {
    "same": lambda x, y: x == y,
    "left": lambda x, y: x + 1 == y,
    "next": lambda x, y: abs(x - y) == 1,
    "before": lambda x, y: x < y,
    "differ": lambda x, y: x != y,
}
WEIGHTS = {"same": 8, "left": 3, "next": 4, "before": 2, "differ": 2, "at": 1}


class Plain(NamedTuple):
    """`size` houses, and as many other categories. Item k is in category k // size.

    A clue is (form, item, item), or ("at", item, house).
    """

    size: int
    clues: tuple

    def rule(self, clue):
        form, a, b = clue
        return f'same("i{a}", "{b + 1}")' if form == "at" else RULES[form].format(f'"i{a}"', f'"i{b}"')

    def puzzle(self):
        places = range(self.size)
        houses = Category("House", tuple(str(place + 1) for place in places), ordered=True)
        others = (Category(f"C{c}", tuple(f"i{c * self.size + k}" for k in places)) for c in places)
        return Grid(categories=(houses, *others), clues=tuple(Clue(rule=self.rule(clue)) for clue in self.clues))

    def model(self):
        return GridModel(self.puzzle())


# Who keeps the fish: nationalities, colours, pets, drinks and smokes, five of each.
ZEBRA = Plain(5, (
    ("at", 0, 0), ("same", 1, 5), ("left", 6, 7), ("same", 2, 15), ("next", 20, 10), ("same", 21, 8), ("same", 3, 22),
    ("at", 16, 2), ("next", 20, 17), ("same", 23, 11), ("same", 4, 12), ("next", 0, 9), ("same", 13, 9),
    ("same", 24, 18), ("same", 6, 19),
))  # fmt: skip


@cache
def minimal(size, seed):
    """Random true clues until one solution is left, less each that can be spared."""
    chance, bare = random.Random(seed), Plain(size, ())
    model = bare.model()
    houses = [house for _ in range(size) for house in chance.sample(range(size), size)]
    solver = solver_for(model, Cancel())
    solver.require(other_than(model, (*range(size), *houses)))
    terms = {}
    while len(terms) < size * size or finish(solver.decide(list(terms.values()))):
        (form,) = chance.choices(list(WEIGHTS), WEIGHTS.values())
        a, b = chance.sample(range(len(houses)), 2)
        while form != "at" and not HOLDS[form](houses[a], houses[b]):
            a, b = chance.sample(range(len(houses)), 2)
        clue = (form, a, houses[a] if form == "at" else b)
        terms[clue] = model.parse(bare.rule(clue)).term
    for clue in chance.sample(list(terms), len(terms)):
        if not finish(solver.decide([term for other, term in terms.items() if other != clue])):
            del terms[clue]
    return Plain(size, tuple(terms))
