from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.live import Live
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.possible import possibilities
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.typed.answer_box import typed_facts, typed_text

NUMBERS = QuizModel(
    Quiz(
        questions=(
            Question(id="a", type="int", answer="sum([b, c])"),
            Question(id="b", type="int", answer="a / c"),
            Question(id="c", type="int", min=-3, max=50),
            Question(id="d", type="bool", answer="a > b"),
            Question(id="e", type="either"),
        )
    )
)
MIXED = QuizModel(
    Quiz(
        questions=(
            Question(value="count(q, A)", options=("0", "2", "none_above")),
            Question(options=("q1 == A", "q1 != C", "q4 in ints"), exclusive=True),
            Question(type="int", min=-1, max=2, answer="mean(ints) / q4"),
            Question(type="either", min=0, max=2, answer="first(q, B)"),
        )
    )
)


def checked(model, index, **written):
    facts = [fact for name, text in written.items() for fact in typed_facts(model.sheet.by_id[name], text)]
    return Live(model.sheet, model.rules, facts).check(index).words()


@pytest.mark.parametrize(
    ("index", "written", "words"),
    [
        (0, {"a": "144", "b": "140", "c": "3"}, "Fails: the sum is 143, but you wrote 144"),
        (0, {"a": "143", "b": "140", "c": "3"}, "Holds: the sum is 143"),
        (0, {"b": "140", "c": "3"}, "Still open: the sum is 143"),
        (0, {"a": "5", "b": "> 9"}, "Fails: the sum is at least 7, but you wrote 5"),
        (0, {"a": "5", "b": "1"}, "Still open: the sum is from −2 to 51"),
        (0, {"a": "5"}, "Still open: it depends on answers that you have not given"),
        (1, {"a": "7", "b": "2", "c": "-3"}, "Fails: the result is −7/3, but you wrote 2"),
        (1, {"b": "2", "c": "0"}, "Fails: the result is undefined, but you wrote 2"),
        (2, {"c": "51"}, "Fails: it takes −3 to 50, and you left none of that"),
        (3, {"a": "1", "b": "2", "d": "true"}, "Fails: the statement is false, but you wrote true"),
    ],
)
def test_numbers_and_truths(index, written, words):
    assert checked(NUMBERS, index, **written) == words


@pytest.mark.parametrize(
    ("index", "written", "words"),
    [
        (0, {"q1": "B", "q2": "A"}, "Fails: the count is 1, but you chose B"),
        (0, {"q1": "C", "q2": "A"}, "Holds: the count is 1"),
        (0, {"q1": "not A, not C", "q2": "C"}, "Fails: the count is 0, but you chose B"),
        (1, {"q1": "A", "q2": "A"}, "Fails: only the chosen option may hold, but A and B do"),
        (1, {"q1": "B", "q2": "A"}, "Fails: option A does not hold"),
    ],
)
def test_multiple_choice(index, written, words):
    assert checked(MIXED, index, **written) == words


SHEETS = list(product(*(left.answers() for left in possibilities(MIXED.sheet))))


@given(st.sampled_from(SHEETS), st.lists(st.sampled_from(sorted({c for s in SHEETS for c in s})), unique=True))
def test_a_check_agrees_with_every_way_of_filling_in_the_rest(sheet, cells):
    facts = [Fact(cell, cell in sheet) for cell in cells]
    fitting = [other for other in SHEETS if all((cell in other) == holds for cell, holds in facts)]
    for index, rule in enumerate(MIXED.rules):
        outcomes = {"holds" if MIXED.holds(rule.term, other) else "fails" for other in fitting}
        state = Live(MIXED.sheet, MIXED.rules, facts).check(index).state
        assert state == "open" or outcomes == {state}
        assert (
            Live(MIXED.sheet, MIXED.rules, map(Fact, sheet)).check(index).state
            == ("fails", "holds")[MIXED.holds(rule.term, sheet)]
        )


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" −12 ", "−12"),
        ("1,000", "1000"),
        ("T", "true"),
        ("!=3, not 4", "not 3, not 4"),
        ("5..2", "2 to 5"),
        ("> 0", "≥ 1"),
        ("9 or less", "≤ 9"),
        ("not number", "true or false"),
        ("", ""),
    ],
)
def test_what_is_typed_is_shown_in_a_form_that_reads_back(typed, shown):
    slot = NUMBERS.sheet.by_id["e"]
    assert typed_text(typed_facts(slot, typed)) == shown
    assert typed_facts(slot, shown) == typed_facts(slot, typed)


@pytest.mark.parametrize("typed", ["true", "1.5", "1, 2", "not", "not 2 to 5", "9" * 61, "number", "<b>"])
def test_what_a_number_cannot_be_is_refused(typed):
    with pytest.raises(PuzzleError, match="Type"):
        typed_facts(NUMBERS.sheet.by_id["a"], typed)
