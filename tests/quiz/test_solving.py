"""Solutions, counts, forced facts and typed answers."""

import pytest
from hypothesis import given

from puzzle_explorer.core.jobs import Cancel, Stopped, events, finish, last, take
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Count, Fact
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.kinds import faults_of
from puzzle_explorer.quiz.claim import Claim, relation_cell
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.possible import possibilities
from puzzle_explorer.quiz.puzzle import Question, Quiz
from tests.core.answers import solution_json
from tests.quiz.random_quizzes import CASES


def numbers(*rules, count=2):
    return QuizModel(Quiz(questions=(Question(type="int"),) * count, clues=tuple(Clue(rule=rule) for rule in rules)))


@given(CASES)
def test_solutions_count_and_forced_facts_agree_with_trying_every_sheet(case):
    model, wanted = case.model, case.solutions()
    found = list(events(model.solutions(Cancel())))
    assert (len(found), set(found)) == (len(wanted), wanted)
    count = finish(last(model.count(Cancel())))
    assert (count.number, count.exact) == (len(wanted), True)
    if wanted:
        left = possibilities(model.sheet, finish(last(model.forced(Cancel()))).facts)
        assert [set(possible.answers()) for possible in left] == [set(column) for column in zip(*wanted, strict=True)]


def test_endless_solutions_come_small_numbers_first():
    model = numbers("q1 == 3 * q2 + 1")
    found = [solution_json(model, solution) for solution in finish(take(model.solutions(Cancel()), 11))]
    assert found[:2] == [[1, 0], [-2, -1]]
    assert sorted(second for _, second in found) == list(range(-5, 6))


def test_bounds_are_forced_where_solutions_are_endless():
    model = numbers("q1 == q2 * q2 + 5", "q2 != 0")
    left = possibilities(model.sheet, finish(last(model.forced(Cancel()))).facts)
    assert [possible.words() for possible in left] == ["6 or more", "any number but not 0"]


def test_what_z3_cannot_decide_is_never_called_unsolvable():
    model = numbers("q1 ** 3 + q2 ** 3 == q3 ** 3", "q1 > 0", "q2 > 0", count=3)
    with pytest.raises(Stopped):
        finish(verdict(model, Cancel(0.2)))
    assert model.found.verdict is None


def test_bounds_on_the_answers_settle_high_powers():
    questions, clues = (Question(type="int", min=1, max=40),) * 3, (Clue(rule="q1 ** 3 + q2 ** 3 == q3 ** 3"),)
    assert finish(verdict(QuizModel(Quiz(questions=questions, clues=clues)), Cancel())).status == "none"


def test_a_hundred_statements_about_one_count_are_settled():
    model = QuizModel(Quiz(questions=(Question(type="bool", answer="count(q, false) == here"),) * 100))
    (solution,) = finish(verdict(model, Cancel())).solutions
    assert solution_json(model, solution) == [number == 99 for number in range(1, 101)]


MIXED = QuizModel(
    Quiz(
        questions=(
            Question(id="a", type="int", answer="sum(ints) - 1"),
            Question(type="bool"),
            Question(id="j", type="either"),
            Question(value="count(q, A)", options=("0", "1", "2")),
        )
    )
)
CELLS = [
    *(
        Claim(kind, index, number)
        for kind in ("value", "at_least", "at_most")
        for index in (0, 2)
        for number in (-3, 0)
    ),
    *(Claim("truth", index, b) for index in (1, 2) for b in (0, 1)),
    Claim("is_number", 2),
    Claim("letter", 3, 1),
    relation_cell("a == j * j"),
    relation_cell("(j in ints and a == 6 * j) or (j not in ints and a + 1 == 0)"),
]


@pytest.mark.parametrize("cell", CELLS, ids=str)
@pytest.mark.parametrize("holds", [True, False])
def test_every_fact_is_read_back_from_its_formula(cell, holds):
    fact = Fact(cell, holds)
    assert MIXED.fact_of(MIXED.parse(MIXED.fact_formula(fact))) == fact


@pytest.mark.parametrize(
    ("typed", "complaints"),
    [
        ('[7, true, 1, "C"]', ["Question 4 is broken"]),
        ("7 no 2 b", ["Question a is broken", "Question 4 is broken"]),
        ("7, maybe, 1, D", ["takes true or false", "takes A, B or C"]),
        ("7 true", ["4 questions, but this is 2 answers"]),
    ],
)
def test_a_typed_answer_is_told_what_is_wrong(typed, complaints):
    found = faults_of(MIXED, typed)
    assert len(found) == len(complaints) and all(map(str.__contains__, found, complaints))


def test_answers_that_no_rule_mentions_multiply_the_count():
    free = (Question(type="int", min=1, max=5),) * 9
    model = QuizModel(Quiz(questions=(*free, Question(type="bool", answer="q1 > 3"))))
    assert finish(last(model.count(Cancel()))) == Count(5**9, exact=True)
