"""Small random puzzles of all three kinds, each with every sheet that its own rules allow, by brute force."""

from itertools import combinations, permutations, product
from typing import NamedTuple

from hypothesis import strategies as st

from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.quiz.cells import answer_cell
from tests.grid.random_grids import grids, meeting, plain_grid, solutions_by_clue


class Case(NamedTuple):
    model: object
    sheets: list

    def fitting(self, names=None, facts=()):
        """The sheets that meet the named constraints, or all of them, and have the facts."""
        model = self.model
        constraints = model.active if names is None else [model.named[name] for name in names]
        sheets = self.sheets
        for term in (*map(model.fact_term, facts), *(constraint.rule for constraint in constraints)):
            sheets = (meeting if model.kind == "grid" else _meeting_one_by_one)(model, term, sheets)
        return sheets

    def __repr__(self):
        return repr(self.model.puzzle)


def _meeting_one_by_one(model, term, sheets):
    return [sheet for sheet in sheets if model.holds(term, sheet)]


def _grid_case(model):
    return Case(model, solutions_by_clue(model)[0])


@st.composite
def tight_grids(draw):
    """Weak clues that one solution meets, added until about that one is left: these need suppositions."""
    chance = draw(st.randoms(use_true_random=True))
    bare = _grid_case(plain_grid(3, 4))
    items = [f'"{name}{k}"' for name in "bc" for k in range(4)]
    wanted, left, rules = chance.choice(bare.sheets), bare.sheets, []
    while len(left) > 1 and len(rules) < 12:
        form = chance.choice(["next_to({}, {})", "apart({}, {}, 2)", "before({}, {})", "either({}, {}, {})"])
        rule = form.format(*chance.sample(items, 3))
        term = bare.model.parse(rule).term
        if bare.model.holds(term, wanted):
            rules.append(rule)
            left = meeting(bare.model, term, left)
    return Case(plain_grid(3, 4, rules), bare.sheets)


@st.composite
def queens(draw):
    chance, size = draw(st.randoms(use_true_random=True)), draw(st.integers(3, 6))
    squares = list(product(range(size), repeat=2))
    regions = ()
    if draw(st.booleans()):
        seeds = chance.sample(squares, size)
        nearest = {
            s: min(range(size), key=lambda k: abs(seeds[k][0] - s[0]) + abs(seeds[k][1] - s[1])) for s in squares
        }
        regions = tuple("".join("ABCDEF"[nearest[row, column]] for column in range(size)) for row in range(size))

    def is_legal(rows):
        if not regions:
            return all(abs(rows[a] - rows[b]) != b - a for a, b in combinations(range(size), 2))
        spread = len({regions[row][column] for column, row in enumerate(rows)}) == size
        return spread and all(abs(rows[k] - rows[k + 1]) > 1 for k in range(size - 1))

    rules = chance.sample(["row(0) < row(1)", "row(1) + row(2) > 3", "not queen(0, 1)"], chance.randint(0, 1))
    puzzle = Queens(
        size=size,
        queens=tuple(chance.sample(squares, chance.choice([0, 0, 1]))),
        blocked=tuple(chance.sample(squares, chance.randint(0, 3))),
        regions=regions,
        clues=tuple(Clue(rule=rule) for rule in rules),
    )
    return Case(QueensModel(puzzle), list(filter(is_legal, permutations(range(size)))))


_NUMBERS = ["count(bools)", "{n} + {n}", "{n} * {n} - 1", "max(ints) - {n}", "count(ints, {n})", "3 - {n}"]
_TRUTHS = ["{n} > {n}", "sum(ints) == 4", "not {b}", "{b} == ({n} == 1)", "count(bools) == 1"]
_LETTER_VALUES = ["count(q, A)", "count(q, B)", "first(q, C)", "count(q, q1)"]


@st.composite
def quizzes(draw):
    chance, questions = draw(st.randoms(use_true_random=True)), []
    if draw(st.booleans()):
        for _ in range(4):
            questions.append(f'value = "{chance.choice(_LETTER_VALUES)}"\noptions = {chance.sample(range(4), 3)}')
        answers = ["ABC"] * 4
    else:
        for kind, shapes in (("int", _NUMBERS),) * 3 + (("bool", _TRUTHS),) * 2:
            rule = chance.choice(shapes)
            while "{" in rule:
                rule = rule.replace("{n}", f"q{chance.randint(1, 3)}", 1).replace("{b}", f"q{chance.randint(4, 5)}", 1)
            questions.append(f'type = "{kind}"\nanswer = "{rule}"' + "\nmin = 0\nmax = 3" * (kind == "int"))
        answers = [range(4)] * 3 + [(False, True)] * 2
    model = from_toml('format = 1\nkind = "quiz"\n' + "".join(f"[[question]]\n{each}\n" for each in questions))
    cells = [[answer_cell(index, answer) for answer in possible] for index, possible in enumerate(answers)]
    return Case(model, list(product(*cells)))


CASES = {"grid": grids().map(_grid_case), "tight grid": tight_grids(), "quiz": quizzes(), "queens": queens()}
