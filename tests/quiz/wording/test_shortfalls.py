"""An option that fails by a count says by which."""

import pytest

from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import answer_cell
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.steps.finding import Source
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.probing import by_one_rule

PAIRS = Question(value="count(q[x] == q[x+1] for x in span(1, len(q) - 1))", options=("0", "2", "3"))
COMMONEST = Question(value="max(count(q, x) for x in letters)", options=("count(q, B)", "count(q, C)", "count(q, A)"))
MINE = Question(value="count(q, me)", options=("1", "4", "2"))
FREE = Question(value="me", options=("A", "B", "C"))


def told(question, answers):
    """What the first of five questions says, given the answers that are no question marks."""
    model = QuizModel(Quiz(questions=(question, *[FREE] * 4)))
    facts = [Fact(answer_cell(index, letter)) for index, letter in enumerate(answers) if letter != "?"]
    source = Source(model.constraints[0].rule, tuple(range(5)), model.constraints[0], own=0)
    return model.narrator().step(by_one_rule(source, Knowledge.blank(model.sheet).given(facts))).text


@pytest.mark.parametrize(
    ("question", "answers", "words"),
    [
        (PAIRS, "A??B?", "If answer 3 is B, answers 3 and 4 are both B."),
        (PAIRS, "BAC?B", "and answers 3, 4 and 5 cannot all match, which leaves at most 1 of the 4 pairs"),
        (COMMONEST, "AAA??", "A is chosen at least 3 times (answers 1, 2 and 3), and B is chosen at most twice"),
        (MINE, "BAC??", "only answers 1, 4 and 5 can be B, which makes a count of at most 3"),
        (PAIRS, "CAB??", "no neighbours match among answers 1, 2 and 3"),
        (PAIRS, "BAB??", "All the other pairs must then match. Answers 3, 4 and 5 match"),
    ],
)
def test_the_count_that_tells_is_given(question, answers, words):
    assert words in told(question, answers)
