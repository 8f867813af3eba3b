import os
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest
from puzzle_explorer.core.solver import diagnosis
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.grid.generator import setter
from puzzle_explorer.grid.generator.making import random_solution, write_clues
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import Category, Grid
from puzzle_explorer.grid.wording.story import answered_questions
from puzzle_explorer.kinds import generator_of
from tests.grid.generator.test_overlap import overlap_naively
from tests.grid.random_grids import plain_grid, solutions_by_clue


def generated(*settings, **more):
    return GridModel(finish(last(generator_of("grid").generate(GeneratorRequest(*settings, **more), Cancel()))))


def written(grid, key, difficulty="easy", forms=()):
    return GridModel(
        finish(last(write_clues(grid, key, GeneratorRequest(0, difficulty, forms=forms), GridModel, Cancel())))
    )


def spare(model):
    return list(events(diagnosis.spare(model, Cancel())))


def only_solution(model):
    (solution,) = finish(verdict(model, Cancel())).solutions
    return solution


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_grid_has_the_size_and_the_measured_difficulty_ordered(difficulty):
    model = generated(5, difficulty, 1)
    assert [len(category.items) for category in model.puzzle.categories] == [5] * 4
    rating = finish(rate(model, Cancel()))
    assert (rating.difficulty, rating.fair, spare(model)) == (difficulty, True, [])


@pytest.mark.parametrize("seed", range(4))
def test_by_brute_force_there_is_one_solution_and_every_clue_is_needed(seed):
    model = generated(4, DIFFICULTIES[seed % 2], seed, categories=3)
    every, *_, solutions = solutions_by_clue(model)
    assert len(solutions) == 1
    broken = {tuple(c.name for c in model.active if not model.holds(c.rule, solution)) for solution in every}
    assert {(constraint.name,) for constraint in model.active} <= broken
    assert not any(overlap_naively(model, every, a.rule, b.rule) for a, b in combinations(model.active, 2))


def test_a_whodunnit_ends_in_a_question_that_no_clue_answers_and_the_solution_does():
    model = generated(4, "easy", 2, theme="whodunnit")
    layout, solution = model.layout, only_solution(model)
    (time,) = (item for item in layout.rows if layout.names[item] in model.puzzle.story)
    (thief,) = (item for item in layout.items_of(0) if solution[item] == solution[time])
    (answered,) = answered_questions(model.say, model.puzzle.story, solution)
    assert answered.endswith(f"took the sapphire? {layout.names[thief]} left at {layout.names[time]}.")
    assert all(model.fact_of(each.formula) != ((thief, time), True) for each in model.active)


def test_a_clue_overlaps_one_of_the_users_only_where_nothing_else_would_do():
    grid = plain_grid(2, 3, ['pairs(["a0", "a1"], ["b0", "b1"])'], ordered=()).puzzle
    assert only_solution(written(grid, (0, 1, 2, 1, 0, 2))) == (0, 1, 2, 1, 0, 2)


def test_a_seed_gives_the_same_puzzle_in_another_process(tmp_path):
    command = ["generate", "grid", "--size", "4", "--seed", "7", "-o", tmp_path / "new.toml"]
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    subprocess.run([sys.executable, "-m", "puzzle_explorer", *command], env=environment, check=True)
    here = generated(4, "medium", 7).puzzle
    assert from_toml((tmp_path / "new.toml").read_text("utf-8")).puzzle == here
    assert generated(4, "medium", 15).puzzle.clues != here.clues


@pytest.mark.parametrize(
    ("forms", "starts"), [(("same",), "same("), (("order",), ("before(", "between(")), (("not",), ("not ", "differ("))]
)
def test_only_the_chosen_forms_are_used(forms, starts):
    model = generated(4, "easy", categories=3, forms=forms)
    assert all(clue.rule.startswith(starts) for clue in model.puzzle.clues)
    assert finish(rate(model, Cancel())).fair


def test_out_of_reach_the_nearest_difficulty_is_given(monkeypatch):
    monkeypatch.setattr(setter, "MOST_MOVES", 8)
    model = generated(3, "expert", categories=2, forms=("same",))
    assert (finish(rate(model, Cancel())).difficulty, spare(model)) == ("easy", [])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"size": 11}, "3 to 10 items"),
        ({"categories": 8}, "2 to 7 categories"),
        ({"theme": "pirates"}, "The themes are baking, "),
        ({"forms": ("eithre",)}, "Did you mean “either”"),
        ({"forms": ("neighbours",)}, "cannot single out one solution"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(settings, words):
    with pytest.raises(PuzzleError, match=words):
        generated(**{"size": 4, "categories": 3, **settings})


def test_clues_are_written_for_awkward_categories():
    values = tuple(map(Fraction, ("9.5", "-1", "2.25", "4")))
    grid = Grid(
        categories=(
            Category("Hair", ("red", 'say "hi"', "a\\b", "{0}")),
            Category("Hat", ("red", "blue", "green", "grey"), True),
            Category('Net "worth"', ("w", "x", "y", "z"), True, values),
        )
    )
    for seed in range(4):
        key = random_solution(GridModel(grid).layout, Random(seed))
        model = written(grid, key, forms=("distance", "same"))
        assert (only_solution(model), spare(model)) == (key, [])


@pytest.mark.parametrize(("categories", "size"), [(2, 1), (2, 2), (3, 2), (3, 4)])
def test_clues_are_written_for_any_size_with_no_order(categories, size):
    plain = plain_grid(categories, size, ordered=())
    key = random_solution(plain.layout, Random(1))
    assert only_solution(written(plain.puzzle, key)) == key
    with pytest.raises(PuzzleError, match="need an ordered category"):
        written(plain.puzzle, key, forms=("order",))


def test_the_users_clues_stay_first_and_must_fit_the_answer():
    grid = plain_grid(3, 4, ['value("b0") + value("c1") == 3']).puzzle
    grid = replace(grid, clues=(*grid.clues, Clue("Unread.")))
    key = (0, 1, 2, 3) * 3
    model = written(grid, key)
    assert model.puzzle.clues[:2] == grid.clues
    assert only_solution(model) == key
    assert set(spare(model)) <= {1}
    assert written(model.puzzle, key, "expert").puzzle == model.puzzle
    with pytest.raises(PuzzleError, match="Clue 1 does not hold in this answer"):
        written(grid, (0, 1, 2, 3, 3, 2, 1, 0, 0, 1, 2, 3))
