"""Whatever is typed, the parser gives a rule or a clear message."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.errors import MAX_FORMULA_CHARACTERS, FormulaError, PuzzleError
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver import smt
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from tests.core.random_formulas import Writer

TYPES = ["int", "either", "bool", "letter"]
QUESTIONS = (*(Question(type=kind) for kind in TYPES[:3]), Question(options=("true",) * 3))
MODEL = QuizModel(Quiz(questions=QUESTIONS))
NAMES = "q1 q2 q3 q4 q A B ints bools letters true x é count sum min max first only span len abs prime all"
MARKS = "+ - * / // % ** == != < in not and or if else for is lambda := ( ) [ ] { } , : . = ~ @"
WORDS = [*NAMES.split(), *MARKS.split(), "0", "1", "-1", "17", "2.5", "1e99", "1j", "'a'", "b'a'", "None", "..."]


def reads_or_says_why(text):
    try:
        formula = MODEL.parse(text)
    except FormulaError as error:
        assert error.cause.endswith((".", "?")) and 0 <= error.start <= error.end <= len(text)
    else:
        assert formula.text == text.strip().replace("\r", " ").replace("\n", " ")
        assert not isinstance(formula.value, Term) or smt.written(formula.term).text


@settings(max_examples=300)
@given(st.text(max_size=20) | st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
@example("\0")
@example("\ud800")
@example("'\ud800' == 1")
@example("é +")
@example("1" * 1990)
@example("1e-999")
@example("1_0.0_1 > 0")
@example("count(*q)")
@example("count(q, **q)")
@example("-" * 1990 + "1")
@example("q1" + " * 1" * 490 + " > 0")
@example("q1" + " + 1" * 490 + " > 0")
@example("max([[1], [2]])")
@example("first([1, 2], 1)")
def test_any_text_gives_a_rule_or_a_message(text):
    reads_or_says_why(text)


@settings(max_examples=400)
@given(st.integers(0, 10**9))
def test_a_good_formula_with_a_word_changed_gives_a_rule_or_a_message(seed):
    random = Random(seed)
    words = Writer(random, TYPES).truth(3).replace("(", " ( ").replace(")", " ) ").replace(",", " , ").split()
    operands = [k for k, word in enumerate(words) if word[-1].isalnum()]
    words[random.choice(operands)] = random.choice(WORDS)
    reads_or_says_why(" ".join(words))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("q1 + " * 400 + "1", "limit of 2,000 characters"),
        ("(" * 300 + "1" + ")" * 300, "nested too deeply"),
        ("not " * 70 + "q3", "nested too deeply"),
        ("1" * 61, "60 digits"),
        ("1e400", "60 digits"),
        ("(10 ** 16) ** 16", "60 digits"),
        ("((q1 ** 16) ** 16) ** 16", "unknowns multiplied"),
        ("2 ** 17", "0 to 16"),
        ("2 ** -1", "0 to 16"),
        ("2 ** q1", "0 to 16"),
        ("prime(q1)", "at most 10,000"),
        ("square(10001)", "at most 10,000"),
        ("span(1, 10 ** 9)", "too large"),
        ("sum(sum(x * y for x in span(1, 999)) for y in span(1, 999))", "too large"),
        ("span(1, q1)", "fixed number"),
        ("span(1, 5, 0)", "step"),
        ("q[q1]", "fixed number"),
        ("q[0]", "no question 0"),
        ("q[2:5]", "no question 5"),
        ("q3 + 1", "where a number is needed"),
        ("q4 == 1", "compares a letter with a number"),
        ("q4 + 1", "where a number is needed"),
        ("not q1", "true or false is needed"),
        ("[x for x in q for y in q]", "only one “for”"),
        ("cuont(q, A)", "Did you mean “count”"),
        ("D", "not a known name"),
        ("q1 = 2", "Write =="),
        ("q1.real", "not allowed"),
        ("__import__('os')", "not a known function"),
    ],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(FormulaError, match=words):
        MODEL.parse(text)


@pytest.mark.parametrize("text", ["2 ** 16 > 0", "prime(10000)", "9" * 60 + " > 0", "q3".ljust(MAX_FORMULA_CHARACTERS)])
def test_a_formula_at_a_limit_is_read(text):
    assert isinstance(MODEL.parse(text).value, Term)


def test_an_error_marks_its_place_in_characters():
    with pytest.raises(FormulaError) as caught:
        MODEL.parse("any(é > zed for é in ints)")
    assert (caught.value.start, caught.value.end) == (8, 11)


def test_many_large_rules_together_pass_the_limit_of_a_puzzle():
    clues = tuple(Clue(rule="len(span(1, 19000)) > 0") for _ in range(20))
    with pytest.raises(PuzzleError, match=r"Clue 16: .* limit of 300,000 parts"):
        QuizModel(Quiz(questions=QUESTIONS, clues=clues))
