from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.puzzle import Clue, Play
from puzzle_explorer.quiz.edits.questions import changed, deleted, inserted, moved, renamed, with_blanks
from puzzle_explorer.quiz.edits.settings import blank_question, bounded, range_text, with_range
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz

LETTERS = ("A", "B", "C")
FREE = blank_question("", 3)


def quiz(*questions, **keys):
    return QuizModel(Quiz(questions=questions, **keys))


def number(name, answer=None, text=""):
    return Question(id=name, type="int", answer=answer, text=text)


@pytest.fixture
def choice():
    return quiz(
        Question(text="What is answer 3?", value="q3", options=LETTERS),
        Question(text="How many of answers 2 to 4 are A?", value="count(q[2:4], A)", options=("0", "1", "2")),
        Question(text="Which is the first B?", value="first(q, B)", options=("2", "4", "none_above")),
        Question(options=("q[1] == q2", "q2 == q[3]", "me == q5"), labels=("1 and 2", "2 and 3", "4 and 5")),
        FREE,
        clues=(Clue("Question 5 is not A.", "q5 != A"), Clue(rule="q3 == B", trial=True)),
        key=("q1 == B", "q3 == B"),
        play=Play(marks=("q3 != A", "q5 == C")),
    )


def test_inserting_renumbers_rules_texts_options_labels_clues_marks_and_key(choice):
    change = inserted(choice, 0, [FREE])
    _, first, second, third, fourth, _ = change.puzzle.questions
    assert (first.text, first.value) == ("What is answer 4?", "q4")
    assert (second.text, second.value, second.options) == (
        "How many of answers 3 to 5 are A?",
        "count(q[3:5], A)",
        ("0", "1", "2"),
    )
    assert third.options == ("3", "5", "none_above")
    assert fourth.options == ("q[2] == q3", "q3 == q[4]", "me == q6")
    assert fourth.labels == ("2 and 3", "3 and 4", "5 and 6")
    assert change.puzzle.clues == (Clue("Question 6 is not A.", "q6 != A"), Clue(rule="q4 == B", trial=True))
    assert (change.puzzle.key, change.puzzle.play.marks) == (("q2 == B", "q4 == B"), ("q4 != A", "q6 == C"))
    assert not change.broken and not change.doubts
    assert deleted(QuizModel(change.puzzle), 0).puzzle == choice.puzzle


def test_a_range_grows_with_a_question_inside_it_and_says_so(choice):
    change = inserted(choice, 2, [FREE])
    assert change.puzzle.questions[1].value == "count(q[2:5], A)"
    assert change.doubts == ("Question 2: its range, 2 to 4, takes in the new question.",)


def test_a_range_that_is_moved_apart_keeps_its_questions(choice):
    change = moved(choice, 3, 4)
    assert change.puzzle.questions[1].value == "count([q2, q3, q5], A)"
    assert "no longer in one piece" in change.doubts[0]


def test_deleting_says_what_breaks_and_keeps_its_wording(choice):
    change = deleted(choice, 4)
    assert change.broken == ("Question 4: it refers to question 5.", "Clue 1: it refers to question 5.")
    model = QuizModel(change.puzzle)
    assert model.puzzle.questions[3].labels == ("1 and 2", "2 and 3", "4 and 5")
    assert "q4" not in [constraint.name for constraint in model.active]
    assert model.unread == (1,)
    assert model.puzzle.play.marks == ("q3 != A",)


def test_a_neighbour_that_is_gone_breaks_the_rule():
    change = deleted(quiz(Question(value="q[here+1]", options=LETTERS), FREE), 1)
    assert change.broken == ("Question 1: there is no question 2: they run from 1 to 1.",)


def test_worked_out_numbers_are_flagged_and_left():
    pairs = number("", "count(q[k] == q[k+1] for k in span(1, 2))")
    change = moved(quiz(pairs, number(""), number("")), 0, 2)
    assert change.puzzle.questions[2] == pairs
    assert change.doubts == ("Question 3: it works out the numbers of the questions that it is about, so check them.",)


def test_renaming_follows_into_texts_but_not_into_english_or_a_for():
    model = quiz(number("a"), number("b", "a + sum(a for a in [1, 2])", "Is answer a, or a third of it, b?"))
    change = renamed(model, 0, "total")
    assert change.puzzle.questions[1].answer == "total + sum(a for a in [1, 2])"
    assert change.puzzle.questions[1].text == "Is answer total, or a third of it, b?"
    assert change.doubts == ("Question b: its wording may still call question total “a”.",)
    assert renamed(model, 1, "Zoë").puzzle.questions[1].text == "Is answer a, or a third of it, Zoë?"


def test_a_name_that_a_for_would_capture_is_reported():
    change = renamed(quiz(number("a"), number("b", "count(x > a for x in ints)")), 0, "x")
    assert change.broken == ("Question b: it already uses the name “x” after a “for”.",)


@pytest.mark.parametrize("name", ["b", "sum", "two words"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(PuzzleError, match=name):
        renamed(quiz(number("a"), number("b")), 0, name)


def test_another_type_of_answer_breaks_the_rules_and_marks_that_need_the_old_one():
    model = quiz(number("a"), number("b", "a + 1"), play=Play(marks=("a == 3", "b == 4")))
    change = changed(model, 0, Question(id="a", type="bool"))
    assert change.broken == ("Question b: this is true or false, where a number is needed.",)
    assert QuizModel(change.puzzle).puzzle.play.marks == ("b == 4",)


def test_blank_questions_take_after_the_others():
    assert with_blanks(quiz(FREE), 1, 2).puzzle.questions == (FREE,) * 3
    assert [q.id for q in with_blanks(quiz(number("a"), number("c")), 2, 2).puzzle.questions] == ["a", "c", "b", "d"]


REFERENCES = st.integers(1, 5).flatmap(lambda k: st.sampled_from([f"q{k}", f"q[{k}]", "me"]))
ENDS = st.sampled_from(["", *"12345"])
RANGES = st.builds("q[{}:{}{}]".format, ENDS, ENDS, st.sampled_from(["", ":2"]))
RULES = st.one_of(st.builds("{} - 2 * {}".format, REFERENCES, REFERENCES), st.builds("sum({})".format, RANGES))


@given(st.lists(RULES, min_size=5, max_size=5), st.integers(0, 4), st.integers(0, 4))
def test_after_a_move_each_rule_is_about_the_same_questions_unless_it_takes_every_other_one(rules, index, new_index):
    before = quiz(*(number("", rule) for rule in rules))
    change = moved(before, index, new_index)
    after, order = QuizModel(change.puzzle), [k for k in range(5) if k != index]
    order.insert(new_index, index)

    def value(model, k, numbers):
        return evaluate(model.rules[k].formula.value.top, lambda key: numbers[key.slot])

    assert not change.broken
    for new, old in enumerate(order):
        is_same = value(before, old, [10**k for k in range(5)]) == value(after, new, [10**k for k in order])
        assert is_same or rules[old].endswith("::2])")


def test_bounding_keeps_closer_limits_and_refuses_an_empty_range():
    model = quiz(replace(number("a"), min=3), Question(type="either"), Question(type="bool"))
    assert [(q.min, q.max) for q in bounded(model, -9, 9).questions] == [(3, 9), (-9, 9), (None, None)]
    with pytest.raises(PuzzleError, match="question a"):
        bounded(model, -9, 2)


@pytest.mark.parametrize("text", ["", "0 to 9", "-3 or more", "9 or less", "2, 3, 5"])
def test_allowed_numbers_read_back(text):
    assert range_text(with_range(replace(number("a"), min=1, among=(4,)), text)) == text
