import pytest

from puzzle_explorer.quiz.wording.formulas import Voice
from puzzle_explorer.quiz.wording.tribes import TribalVoice

NUMBERED = Voice([f"q{k}" for k in range(1, 7)], ["choice"] * 6, here=3)
LETTERED = Voice(list("abcde"), ["int", "int", "bool", "bool", "either"], here=2)


@pytest.mark.parametrize(
    ("voice", "rule", "words"),
    [
        (NUMBERED, "count(q, B)", "How many answers are B?"),
        (NUMBERED, "count(q[:here-1], A, E)", "How many of the earlier answers are A or E?"),
        (NUMBERED, "first(q[here+1:], B)", "Which is the next question whose answer is B?"),
        (NUMBERED, "only(q[1::2], A)", "Which is the only odd-numbered question whose answer is A?"),
        (NUMBERED, "abs(me - q[here+1])", "What is the distance between this answer and answer 4?"),
        (NUMBERED, "q1 == q2 == q5", "Answers 1, 2 and 5 are all the same."),
        (NUMBERED, "q1 < q2", "Answer 1 is before answer 2."),
        (NUMBERED, "count(q[2:4], C) == 0", "None of answers 2 to 4 is C."),
        (LETTERED, "sum(ints)", "What is the sum of the numbers?"),
        (LETTERED, "a - (b - 1) * a", "What is a − (b − 1) × a?"),
        (LETTERED, "all(x > 0 for x in ints)", "Every number is greater than 0."),
        (LETTERED, "not any(even(x) for x in ints)", "No number is even."),
        (LETTERED, "a**3 + (a + b)**2 - (-b)**4", "What is a³ + (a + b)² − (−b) to the power 4?"),
        (LETTERED, "e in bools", "Answer e is true or false."),
        (LETTERED, "not e", "Answer e is not true."),
        (LETTERED, "implies(c, a % 3 == 0)", "If answer c is true, then answer a is a multiple of 3."),
        (LETTERED, "not (c and d)", "It is not so that answers c and d are both true."),
    ],
)
def test_a_formula_in_words(voice, rule, words):
    assert voice.question(rule) == words


def test_a_long_sum_is_worded_without_recursion():
    assert LETTERED.phrase(" + ".join(["a"] * 400)).count("+") == 399


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("not A", "A is an imp."),
        ("not (A or B)", "A and B are both imps."),
        ("A != C", "A and C are of different kinds."),
        ("count(bools) >= 2", "At least 2 of them are elves."),
        ("implies(A, odd(count(q, false)))", "If A is an elf, then the number of imps is odd."),
    ],
)
def test_people_are_spoken_of_by_their_tribes(rule, words):
    assert TribalVoice(list("ABC"), ["bool"] * 3, tribes=("elf", "imp")).sentence(rule) == words


def test_a_count_of_a_property_is_asked_plainly():
    voice = Voice(["q1", "q2"], ["int", "int"], 1)
    assert voice.question("count(x > 1 for x in q)") == "How many of the answers are greater than 1?"
