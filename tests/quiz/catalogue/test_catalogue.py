from dataclasses import replace

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.quiz.catalogue.blanks import Place, choices
from puzzle_explorer.quiz.catalogue.matching import matching
from puzzle_explorer.quiz.catalogue.questions import (
    catalogue,
    compose,
    split_options,
    starting_options,
)
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.wording.questions import option_labels
from tests.core.answers import solution_json

ABOVE = "C, D, E, none of the above, all of the above"
# The logic of Jim Propp's aptitude test, but for its last question, which is an opinion.
PROPP = [
    ("first", {"values": "B"}, "1 to 5"),
    ("only-neighbours", {}, "6 to 10"),
    ("count", {"values": "E"}, "0 to 4"),
    ("count", {"values": "a"}, "4 to 8"),
    ("same-as", {}, "1 2 3 4 5"),
    ("answer-of", {"answer": "17"}, ABOVE),
    ("distance", {}, "4, 3, 2, 1, 0"),
    ("count", {"values": "a vowel"}, "4 to 8"),
    ("next", {"values": "the same as this one"}, "10 to 14"),
    ("answer-of", {"answer": "question 16"}, "D A E B C"),
    ("count", {"among": "the earlier answers", "values": "B"}, "0 to 4"),
    ("count-kind", {"values": "a consonant"}, "even, odd, a square, prime, divisible by 5"),
    ("only", {"questions": "the odd-numbered questions", "values": "A"}, "9, 11, 13, 15, 17"),
    ("count", {"values": "D"}, "6 to 10"),
    ("answer-of", {"answer": "12"}, "A B C D E"),
    ("answer-of", {"answer": "10"}, "d, c, b, a, e"),
    ("answer-of", {"answer": "6"}, ABOVE),
    ("as-often", {"letter": "A"}, "B, C, D, E, none of these"),
    ("free-letter", {}, "A B C D E"),
]


def place_in(count, kind="choice", here=2):
    return Place([f"q{k + 1}" for k in range(count)], [kind] * count, here, letters=5 if kind == "choice" else 0)


def answers(questions):
    model = QuizModel(Quiz(questions=tuple(questions)))
    found = finish(verdict(model, Cancel()))
    return found.status, [solution_json(model, solution) for solution in found.solutions]


def test_propps_test_can_be_entered_and_has_its_known_answer():
    questions = [
        compose(catalogue()[key], place_in(20, here=here), blanks, split_options(options))
        for here, (key, blanks, options) in enumerate(PROPP, 1)
    ]
    opinion = Question(options=("false",) * 4 + ("true",))
    assert answers([*questions, opinion]) == ("unique", [list("DADBEDDEDABADBADBABE")])
    assert questions[12].text == "Which is the only odd-numbered question whose answer is A?"
    assert questions[17].labels == ("B", "C", "D", "E", "none of the above")


def test_knights_and_knaves_speak_by_name():
    names = ["Ann", "Bo", "Cy"]
    said = [
        ("knight-count", {"amount": "exactly", "number": "3", "roles": "lying"}),
        ("knight-count", {"number": "1", "roles": "telling the truth"}),
        ("knight-says", {"person": "bo", "role": "a knave"}),
    ]
    questions = [
        replace(compose(catalogue()[key], Place(names, ["bool"] * 3, here), blanks), id=names[here - 1])
        for here, (key, blanks) in enumerate(said, 1)
    ]
    assert [question.text for question in questions[1:]] == [
        "Bo says: “Exactly 1 of us is telling the truth.”",
        "Cy says: “Bo is a knave.”",
    ]
    assert answers(questions) == ("unique", [[False, True, False]])


@pytest.mark.parametrize("entry", catalogue().values(), ids=catalogue())
def test_every_offered_choice_makes_a_sound_question_that_is_recognised_again(entry):
    kind = {"numbers": "int", "truths": "bool"}.get(entry.needs, "choice")
    blank = (
        replace(blank_question("int"), min=0, max=9) if kind == "int" else blank_question(kind, 5 * (kind == "choice"))
    )
    place = place_in(6, kind)
    for blanks in [{}, *({name: text} for name in entry.blanks for text in choices(name, place))]:
        question = compose(entry, place, blanks, starting_options(entry, place))
        if question.type == "int":
            question = replace(question, min=0, max=9)
        try:
            model = QuizModel(Quiz(questions=(blank, question, *[blank] * 4)))
        except PuzzleError:
            assert "me" in question.answer.replace("(", " ").replace(")", " ").split(), "only its own type may misfit"
            continue
        match = matching(question, option_labels(model.sheet, 1, question), place)
        assert compose(match.entry, place, match.blanks, match.options).text == question.text
        assert not set("{}#@") & set(question.text)


def test_a_question_in_the_users_own_words_is_recognised_by_its_rule():
    question = Question(text="Tally the Es.", value="count( q , E )", options=("0", "1", "none_above"))
    match = matching(question, ["0", "1", "none of the above"], place_in(6))
    assert (match.entry.key, match.blanks) == ("count", {"among": "the answers", "values": "E"})
    assert matching(Question(type="int", answer="sum(ints) * max(ints)"), [], place_in(6, "int")) is None


@pytest.mark.parametrize("typed", ["DAB", "D A B", "(A) D (B) A (C) B", "a) D, b) A, c) B", "A. D B. A C. B"])
def test_options_may_be_typed_as_they_are_printed(typed):
    assert split_options(typed) == ["D", "A", "B"]


@pytest.mark.parametrize(
    ("key", "blanks", "options", "complaint"),
    [
        ("answer-of", {"answer": "9"}, "A B", "no question “9”"),
        ("count", {"values": "G"}, "1 2", "“G” is not a letter"),
        ("count", {"values": " "}, "", "Fill in"),
        ("count", {}, "1, two", "“two” is not a whole number"),
        ("count", {}, "1 to 999999999", "at most 26"),
        ("commonest", {}, "", "needs options"),
        ("calculate", {"calculation": "__import__('os')"}, "", "Write a calculation"),
        ("calculate", {"calculation": "q1 + z"}, "", "no question “z”"),
        ("same-pair", {}, "1 and 2, 3", "not a pair"),
    ],
)
def test_a_wrong_blank_says_what_is_wrong(key, blanks, options, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        compose(catalogue()[key], place_in(6), blanks, split_options(options))


def test_a_rules_variable_never_hides_a_question():
    question = compose(catalogue()["if"], Place(["x", "k", "n"], ["bool"] * 3, 3), {"answer": "x", "among": "x and k"})
    assert question.answer == "implies(x, all(x0 == true for x0 in [x, k]))"
