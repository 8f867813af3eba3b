"""Answers that build on each other are refused before they grow too long."""

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz

FREE = Question(type="int")


def chain(first, step, length):
    return (first, *(Question(type="int", answer=step.replace("#", f"q{k}")) for k in range(1, length)))


@pytest.mark.parametrize(
    "quiz",
    [
        Quiz(questions=chain(Question(type="int", answer="2"), "# * #", 40)),
        Quiz(questions=chain(Question(type="int", answer="q40 - q40 + 2"), "# * #", 40)),
        Quiz(questions=chain(FREE, "# ** 16", 6)),
        Quiz(questions=chain(Question(type="either", answer="1"), "# * 10 ** 16", 100)),
        Quiz(questions=(FREE,) * 20, clues=tuple(Clue(rule=f"q{k + 1} > q{k} * q{k}") for k in range(1, 20))),
    ],
)
def test_a_chain_that_outgrows_the_limit_is_refused(quiz):
    with pytest.raises(PuzzleError, match="limit of 300 digits"):
        QuizModel(quiz)


@pytest.mark.parametrize(
    ("first", "length", "last"),
    [("2", 10, 2**512), ("1", 40, 1), ("q12 - q12 + 1", 12, 1)],
    ids=["long", "ones", "circle"],
)
def test_a_chain_within_the_limit_is_solved(first, length, last):
    found = finish(
        verdict(QuizModel(Quiz(questions=chain(Question(type="int", answer=first), "# * #", length))), Cancel())
    )
    assert (found.status, found.solutions[0][-1].which) == ("unique", last)


def test_a_huge_answer_that_only_solving_finds_gives_no_verdict():
    circle = chain(Question(type="int", answer="q12 - q12 + 2"), "# * #", 12)
    assert finish(verdict(QuizModel(Quiz(questions=circle)), Cancel())).status == "unknown"
