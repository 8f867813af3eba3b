"""Small random grids that use every clue form, and their solutions by brute force."""

from fractions import Fraction
from itertools import permutations, product
from operator import itemgetter

from hypothesis import strategies as st

from puzzle_explorer.core.formula.terms import variables
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid, Group

FORMS = [
    "same({}, {})",
    "differ({}, {})",
    "differ({}, {}, {})",
    "either({}, {}, {})",
    "either({}, {}, {}, {})",
    "pairs([{}, {}], [{}, {}])",
]
ORDERED_FORMS = [
    "before({}, {}, ON)",
    "before({}, {}, by=1, ON)",
    "apart({}, {}, 2, ON)",
    "next_to({}, {}, ON)",
    "between({}, {}, {}, ON)",
    "at_end({}, ON)",
    "value({}, ON) + value({}, ON) >= 2 * value({}, ON)",
    "even(sum([value({}, ON), value({}, ON), value({}, ON)]))",
    "max([value({}, ON), value({}, ON)]) % 3 < value({}, ON) / value({}, ON)",
]
CIRCLE_FORMS = ["before({}, {}, by=1, ON)", "apart({}, {}, 2, ON)", "next_to({}, {}, ON)"]
WRAPPERS = ["{}", "{}", "{}", "not ({})", "({}) or ({})", "implies({}, {})", "count([{}, {}, {}]) == 1", "({}) == ({})"]


def plain_grid(categories, size, rules=(), ordered=(0,)):
    """Categories A, B, … with the items a0, a1, …"""
    lists = [
        Category(name.upper(), tuple(f"{name}{k}" for k in range(size)), index in ordered)
        for index, name in enumerate("abcdefghijkl"[:categories])
    ]
    return GridModel(Grid(categories=tuple(lists), clues=tuple(Clue(rule=rule) for rule in rules)))


@st.composite
def grids(draw):
    count, size = draw(st.sampled_from([(2, 1), (3, 2), (2, 5), (3, 3), (4, 3), (3, 4)]))
    chance = draw(st.randoms(use_true_random=True))
    categories = []
    for plain in plain_grid(count, size).puzzle.categories:
        values = tuple(map(Fraction, chance.sample(range(7), size))) if chance.random() < 0.5 else None
        circular = not values and chance.random() < 0.3
        groups = (Group(f"some {plain.name}", tuple(chance.sample(plain.items, chance.randint(0, size)))),)
        categories.append(Category(plain.name, plain.items, bool(values) or circular, values, circular, groups))
    items = [f'"{item}"' for category in categories for item in category.items]
    shapes = FORMS + [f'is_a({{}}, "some {category.name}")' for category in categories[:2]]
    for axis in (category for category in categories if category.ordered):
        on_circle = CIRCLE_FORMS if size % 2 else [*CIRCLE_FORMS, "opposite({}, {}, ON)"]
        shapes += [
            shape.replace("ON", f'on="{axis.name}"') for shape in (on_circle if axis.circular else ORDERED_FORMS)
        ]

    def form():
        return chance.choice(shapes).format(*chance.choices(items, k=4))

    rules = [chance.choice(WRAPPERS).format(form(), form(), form()) for _ in range(draw(st.integers(0, 4)))]
    return GridModel(Grid(categories=tuple(categories), clues=tuple(Clue(rule=rule) for rule in rules)))


def solutions_by_clue(model):
    """The solutions before any clue, and after each."""
    layout, rows = model.layout, tuple(range(model.layout.size))
    choices = [[rows] if index == layout.anchor else permutations(rows) for index in range(len(layout.categories))]
    stages = [[sum(choice, ()) for choice in product(*choices)]]
    for constraint in model.active:
        stages.append(meeting(model, constraint.rule, stages[-1]))
    return stages


def meeting(model, term, solutions):
    """Those in which the term holds. It is worked out once for each way to place the items that it is about."""
    rows_of = itemgetter(0, *{item for pair in variables(term) for item in pair})
    samples = {rows_of(solution): solution for solution in solutions}
    holds = {rows: model.holds(term, solution) for rows, solution in samples.items()}
    return [solution for solution in solutions if holds[rows_of(solution)]]
