"""An option that fails by a count says by which."""

import pytest

from puzzle_explorer.core.jobs import Cancel
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import answer_cell
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.steps.deducer import Deducer
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.probing import by_one_rule

PAIRS = Question(value="count(q[x] == q[x+1] for x in span(1, len(q) - 1))", options=("0", "2", "3"))
COMMONEST = Question(value="max(count(q, x) for x in letters)", options=("count(q, B)", "count(q, C)", "count(q, A)"))
RAREST = Question(value="min(count(q, x) for x in letters)", options=COMMONEST.options)
HOW_OFTEN = Question(value="max(count(q, x) for x in letters)", options=("1", "2", "4"))
AS_OFTEN = Question(value="count(q, A)", options=("count(q, B)", "count(q, C)", "none_above"))
MINE = Question(value="count(q, me)", options=("1", "4", "2"))
FIVES = Question(options=("count(q, A) % 5 == 0", "count(q, A) % 4 == 0", "count(q, A) < 9"))
FREE = Question(value="me", options=("A", "B", "C"))


def told(question, answers):
    """What the first of five questions says, given the answers that are no question marks."""
    model = QuizModel(Quiz(questions=(question, *[FREE] * 4)))
    facts = [Fact(answer_cell(index, letter)) for index, letter in enumerate(answers) if letter != "?"]
    source = Deducer(model, model.sheet, model.rules, model.constraints, Cancel()).rules[0]
    return model.narrator().step(by_one_rule(source, Knowledge.blank(model.sheet).given(facts))).text


def test_a_statement_that_fails_whatever_one_more_answer_is_says_so_for_each():
    free = Question(type="bool")
    model = QuizModel(Quiz(questions=(Question(type="bool", answer="count(q, false) >= 3 or q3"), free, free, free)))
    source = Deducer(model, model.sheet, model.rules, model.constraints, Cancel()).rules[0]
    known = Knowledge.blank(model.sheet).given(Fact(answer_cell(index, False)) for index in (0, 1))
    text = model.narrator().step(by_one_rule(source, known)).text
    assert "If answer 3 is true, the statement is true." in text
    assert "If answer 3 is false, the count is at least 3 and the statement is true." in text


@pytest.mark.parametrize(
    ("question", "answers", "words"),
    [
        (PAIRS, "A??B?", "If answer 3 is B, answers 3 and 4 are both B."),
        (PAIRS, "BAC?B", "as 3 is C and 5 is B. Of the 4 pairs, that breaks three and leaves at most 1."),
        (PAIRS, "CAB??", "answers 1, 2 and 3 run C, A and B"),
        (PAIRS, "BAB??", "just 2 of the 4 pairs, so all of those must match. Answers 3, 4 and 5 must match"),
        (COMMONEST, "A?A?C", "only answers 2 and 4 can be B. To keep up with A, B needs both."),
        (COMMONEST, "AAA??", "only answers 4 and 5 can be B"),
        (RAREST, "AB???", "5 answers are too few for all 3 letters to be chosen twice. So answers 3, 4 and 5"),
        (HOW_OFTEN, "?????", "3 letters would then fill at most 3 of the 5 answers"),
        (HOW_OFTEN, "BCC??", "Answers 2 and 3 are C. One more would be too many."),
        (HOW_OFTEN, "CCA??", "Only C can reach 4, and it needs all four of its places."),
        (HOW_OFTEN, "CAB??", "A can stand only at answers 2, 4 and 5; B only at 3, 4 and 5"),
        (AS_OFTEN, "A?BBC", "Answers 3 and 4 are B, and only answers 1 and 2 can be A."),
        (AS_OFTEN, "CABCC", "A and B are both chosen once: just answer 2 is A and just answer 3 is B"),
        (MINE, "BAC??", "only answers 1, 4 and 5 can be B, which is three at most"),
        (MINE, "CC???", "Answers 1 and 2 are C, which is two already, and there is no room for another."),
        (FIVES, "ABC??", "answer 1 is A and only answers 3, 4 and 5 can be as well"),
        (FIVES, "BCC??", "which is three at most, so the count can only be 0"),
    ],
)
def test_the_count_that_tells_is_given(question, answers, words):
    assert words in told(question, answers)
