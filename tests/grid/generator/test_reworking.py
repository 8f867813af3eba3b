from dataclasses import replace

import pytest

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.edits import with_key
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.generating import change_between
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.grid.generator.reworking import rework
from puzzle_explorer.grid.model import GridModel
from tests.benchmarks.measure import example
from tests.grid.generator.test_making import only_solution, spare


def reworked(grid, difficulty):
    return GridModel(finish(last(rework(grid, GeneratorRequest(0, difficulty, 1), GridModel, Cancel()))))


@pytest.mark.parametrize(("name", "difficulty"), [("grid-zebra", "easy"), ("grid-lunch", "medium")])
def test_the_answer_the_story_and_all_but_one_clue_stay(name, difficulty):
    old = example(name)
    new = reworked(old.puzzle, difficulty)
    assert (only_solution(new), spare(new)) == (only_solution(old), [])
    assert finish(rate(new, Cancel())).difficulty == difficulty
    assert replace(new.puzzle, clues=()) == replace(old.puzzle, clues=())
    kept = change_between(old.puzzle, new.puzzle).kept
    assert len(kept) == len(old.puzzle.clues) - 1
    assert new.puzzle.clues[: len(kept)] == tuple(old.puzzle.clues[number - 1] for number in kept)


def test_the_key_decides_among_clues_that_conflict_and_idle_clues_are_left_alone():
    model = example("grid-lunch")
    first = model.puzzle.clues[0]
    idle, wrong = (Clue("Unread."), replace(first, enabled=False)), Clue(rule=f"not ({first.rule})")
    with pytest.raises(PuzzleError, match="no solution, and it has no answer key"):
        reworked(replace(model.puzzle, clues=(*model.puzzle.clues, wrong)), "easy")
    keyed = with_key(model, only_solution(model))
    new = reworked(replace(keyed, clues=(wrong, *idle, *keyed.clues)), "easy")
    assert new.puzzle.clues == (*idle, *keyed.clues)
