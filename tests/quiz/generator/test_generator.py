from random import Random

import pytest

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.core.results import DIFFICULTIES, GeneratorRequest
from puzzle_explorer.kinds import generator_of
from puzzle_explorer.quiz.generator.questions import KINDS, Drafter, varied_answers
from puzzle_explorer.quiz.model import QuizModel


def made(size, difficulty, seed=0):
    return finish(last(generator_of("quiz").generate(GeneratorRequest(size, difficulty, seed), Cancel())))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_quiz_has_one_solution_and_the_difficulty_ordered(difficulty):
    model = QuizModel(made(6, difficulty))
    rating = finish(rate(model, Cancel()))
    assert len(model.puzzle.questions) == 6 and len(list(events(model.solutions(Cancel())))) == 1
    assert (rating.difficulty, rating.fair) == (difficulty, True)


def test_a_seed_gives_the_same_quiz_and_another_seed_another():
    assert made(5, "easy").questions == made(5, "easy").questions != made(5, "easy", seed=2).questions


def test_every_kind_of_question_turns_up_and_numbers_stay_in_order():
    random = Random(0)
    drafts = [draft for _ in range(25) for draft in Drafter(8, 4, random).first_drafts()]
    assert {draft.kind for draft in drafts} == set(KINDS)
    for options in (draft.question.options for draft in drafts if draft.question.options[0].isdigit()):
        assert list(options) == sorted(options, key=int)


def test_a_planted_solution_has_three_letters_or_more():
    assert {len(set(varied_answers(4, 4, Random(seed)))) for seed in range(100)} == {3, 4}


def test_a_size_out_of_range_is_refused():
    with pytest.raises(PuzzleError, match="4 to 12 questions"):
        made(3, "easy")
