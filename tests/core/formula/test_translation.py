"""Terms, their estimates and their SMT-LIB text all agree with a plain evaluator."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.evaluation import estimate, evaluate
from puzzle_explorer.core.formula.values import as_number
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.quiz.cells import answer_cell
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from tests.core.plain import names_of, number, plainly, truth
from tests.core.random_formulas import Writer

TYPES = ["int", "either", "int", "bool", "letter", "letter", "either"]
MODEL = QuizModel(
    Quiz(
        questions=(
            Question(type="int"),
            Question(type="either"),
            Question(type="int", min=-2, max=5),
            Question(type="bool"),
            *[Question(options=("true",) * 3)] * 2,
            Question(type="either", min=1, max=4),
        )
    )
)
LETTER, ANY = st.sampled_from("ABC"), st.integers(-4, 6)
SHEETS = st.tuples(
    ANY, ANY | st.booleans(), st.integers(-2, 5), st.booleans(), LETTER, LETTER, st.integers(1, 4) | st.booleans()
)
SEEDS = st.integers(0, 10**9)


def solution_of(answers):
    return tuple(map(answer_cell, range(len(answers)), answers))


def z3_allows(term, answers):
    """Whether it allows the term, and whether its opposite."""
    solver = solver_for(MODEL, Cancel())
    for answer in solution_of(answers):
        solver.require(MODEL.fact_term(Fact(answer)))
    return finish(solver.decide([term])), finish(solver.decide([t.not_(term)]))


@settings(max_examples=250)
@given(SEEDS, SHEETS)
def test_a_condition_means_the_same_to_z3_the_evaluator_and_a_plain_reading(seed, answers):
    text = Writer(Random(seed), TYPES).truth(3)
    term, holds = MODEL.parse(text).term, truth(plainly(text, names_of(TYPES, answers)))
    assert MODEL.holds(term, solution_of(answers)) == holds, text
    assert z3_allows(term, answers) == (holds, not holds), text


@settings(max_examples=300)
@given(SEEDS, SHEETS)
def test_a_number_has_its_plain_value_within_its_span_and_its_estimate(seed, answers):
    text = Writer(Random(seed), TYPES).number(3)
    value, wanted = as_number(MODEL.parse(text).value), number(plainly(text, names_of(TYPES, answers)))
    valuation = MODEL.valuation(solution_of(answers))
    top, bottom, defined = (evaluate(part, valuation) for part in (value.top, value.bottom, value.defined))
    assert bool(defined) == (wanted is not None), text
    if defined:
        assert bottom and top == wanted * bottom, text

        def partly_known(variable):
            return variable.span if (variable.value[1] + seed) % 3 else (int(valuation(variable.value)),) * 2

        for low, high in (value.top.span, estimate(value.top, partly_known)):
            assert low <= top <= high, text


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("7 / 2 == 3.5", True),
        ("q1 / 0 == q1 / 0", False),
        ("q1 / 0 != 1", True),
        ("1 / 0 not in [1]", True),
        ("-7 // 2 == -4 and -7 % 2 == 1", True),
        ("7 % -2 < 9 or 3.5 // 1 < 9", False),
        ("sum([]) == 0 and all([]) and not any([])", True),
        ("mean([]) >= 0 or mean([]) < 0 or even(max([]))", False),
        ("square(0) and square(1) and not prime(1)", True),
        ("q2 == 1 or q2 < 9 or q2 in ints", False),
        ("q2 == true and q2 in bools and not q7", True),
        ("only(q, A) == 5 or first(q, C) > 0", False),
        ("last(q, A) == 6 and q5 - C == -2", True),
    ],
)
def test_the_corners_of_the_language(text, holds):
    answers = (3, True, 0, False, "A", "A", 2)
    assert truth(plainly(text, names_of(TYPES, answers))) == holds
    assert z3_allows(MODEL.parse(text).term, answers) == (holds, not holds)
