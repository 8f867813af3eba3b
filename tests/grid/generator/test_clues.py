from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.grid.generator.drafts import Drafter, recipe_weights
from puzzle_explorer.grid.generator.making import LARGEST, MOST_CATEGORIES, random_solution
from puzzle_explorer.grid.generator.pencil import Pencil, clauses_for
from puzzle_explorer.grid.generator.phrasing import Phraser
from puzzle_explorer.grid.generator.themes import theme_named, theme_names, themed_grid
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.reading.reader import read_clue
from tests.grid.random_grids import plain_grid, solutions_by_clue


def drafts(model, solution, random, each=1):
    """By every recipe."""
    weights = recipe_weights(model.layout, (), "hard")
    drafter = Drafter(model.layout, solution, weights, random)
    return list(filter(None, (drafter.draw(recipe) for recipe in weights for _ in range(each))))


@given(st.integers(0, 10**6), st.integers(1, 7))
def test_drafts_are_true_and_the_pencil_solves_only_what_is_unique(seed, number):
    random, plain = Random(seed), plain_grid(3, 3)
    solution = random_solution(plain.layout, random)
    model = plain_grid(3, 3, [draft.rule for draft in random.sample(drafts(plain, solution, random), number)])
    every, *_, solutions = solutions_by_clue(model)
    assert solution in solutions
    assert not any(all(model.holds(c.rule, other) for other in every) for c in model.active)
    assert len(solutions) == 1 or not Pencil(model.layout, [clauses_for(c.rule) for c in model.active]).is_solved


def test_the_pencil_carries_facts_over_and_fills_the_last_place():
    model = plain_grid(3, 3, ['before("b0", "b1", by=2)', 'same("b0", "c2")', 'not same("c0", "b1")'])
    clues = [clauses_for(constraint.rule) for constraint in model.active]
    assert [Pencil(model.layout, clues[:number]).is_solved for number in (2, 3)] == [False, True]


@pytest.mark.parametrize("name", theme_names())
def test_a_theme_fills_the_largest_grid(name):
    theme = theme_named(name)
    layout = GridModel(themed_grid(theme, LARGEST, MOST_CATEGORIES, Random(0)).grid).layout
    assert len({item.casefold() for item in layout.names}) == LARGEST * MOST_CATEGORIES
    values = layout.scales[layout.anchor]
    assert values == tuple(values[0] + k * (values[1] - values[0]) for k in range(LARGEST))


@pytest.mark.parametrize("name", theme_names())
def test_the_english_reader_finds_the_rule_in_the_sentence(name):
    random = Random(name)
    setting = themed_grid(theme_named(name), 5, MOST_CATEGORIES, random)
    model, phraser = GridModel(setting.grid), Phraser(setting, random)
    solver = solver_for(model, Cancel())
    for draft in drafts(model, random_solution(model.layout, random), random, each=2):
        text = phraser.words(draft.rule)
        read = read_clue(text, setting.grid).meaning
        assert read, text
        meant, found = model.parse(draft.rule).term, model.parse(read.value).term
        assert not any(finish(solver.decide([a, t.not_(b)])) for a, b in ((meant, found), (found, meant))), (text, read)
