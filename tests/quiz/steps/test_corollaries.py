"""What the steps add to a question's rule holds on every sheet that meets the rule."""

from itertools import pairwise, product

import pytest

from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.quiz.cells import answer_cell
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.steps.corollaries import corollaries

FREE = Question(value="me", options=("A", "B", "C"))
PAIRS = "count(q[x] == q[x+1] for x in span(1, len(q) - 1))"


def sheets_allowed(value, options):
    """Each sheet of five answers, and whether the corollaries of its first question hold."""
    model = QuizModel(Quiz(questions=(Question(value=value, options=options), *[FREE] * 4)))
    implied = corollaries(model.sheet, model.rules[0])
    for letters in product("ABC", repeat=5):
        valuation = model.valuation(tuple(answer_cell(index, letter) for index, letter in enumerate(letters)))
        yield letters, all(evaluate(term, valuation) for term in implied)


def test_so_many_matching_pairs_need_runs_that_long():
    for letters, holds in sheets_allowed(PAIRS, ("2", "3", "4")):
        assert holds == (sum(a == b for a, b in pairwise(letters)) >= 2 + "ABC".index(letters[0]))


@pytest.mark.parametrize(("extreme", "fits"), [("max", lambda times: times >= 2), ("min", lambda times: times <= 1)])
def test_the_commonest_and_the_rarest_letter_lie_on_either_side_of_an_even_share(extreme, fits):
    for letters, holds in sheets_allowed(f"{extreme}(count(q, x) for x in letters)", ("1", "2", "count(q, B)")):
        assert holds == fits({"A": 1, "B": 2, "C": letters.count("B")}[letters[0]])
