"""Questions in many wordings are read as their rules, and what is not understood is never passed over."""

from dataclasses import replace
from pathlib import Path

import pytest

from puzzle_explorer.core.jobs import finish
from puzzle_explorer.quiz.edits.settings import blank_question
from puzzle_explorer.quiz.puzzle import KNIGHTS_AND_KNAVES, Question, Quiz
from puzzle_explorer.quiz.reading.mending import read_words, with_meaning
from tests.quiz.reading.meaning import same_rule

QUIZZES = {
    "letters": Quiz(questions=(blank_question("", 5),) * 8),
    "truths": Quiz(questions=(blank_question("bool"),) * 8),
    "numbers": Quiz(questions=(Question(type="int", min=-6, max=6),) * 8),
    "knights": Quiz(
        questions=tuple(blank_question("bool", name=name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")),
        tribes=KNIGHTS_AND_KNAVES,
    ),
}


def sentences():
    for line in Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            sort = line.strip("[]")
        elif " => " in line:
            yield sort, *line.split(" => ")


def read(sort, text):
    quiz = QUIZZES[sort]
    return finish(read_words(quiz, quiz.questions[3].id or "q4", text))


@pytest.mark.parametrize(("sort", "text", "rule"), list(sentences()), ids=lambda each: each[:60])
def test_a_sentence_is_read_as_its_rule(sort, text, rule):
    reading = read(sort, text)
    assert reading.meaning and not reading.passage.unknown, (text, reading.problem, reading.doubts)
    assert same_rule(with_meaning(QUIZZES[sort], reading.name, reading.meaning), 3, rule), (text, reading.meaning)


def test_a_slash_between_named_answers_divides():
    quiz = Quiz(questions=tuple(Question(id=name, type="int") for name in "abch"))
    assert finish(read_words(quiz, "b", "What is a / h?")).meaning.value.answer == "a / h"


@pytest.mark.parametrize(
    ("sort", "text", "unused"),
    [
        ("letters", "How many blue questions have the answer A? (A) 1 (B) 2", ["blue"]),
        ("numbers", "What is the sum of the weighted answers?", ["weighted"]),
        ("knights", "Ann is probably a knight.", ["probably"]),
    ],
)
def test_a_word_that_is_not_used_is_shown(sort, text, unused):
    reading = read(sort, text)
    assert [reading.passage.text[start:end] for start, end in reading.passage.unknown] == unused
    assert unused[0] in reading.doubts[0]


@pytest.mark.parametrize(
    ("sort", "text"),
    [
        ("letters", "Which city lies on the Seine? (A) Rome (B) Paris"),
        ("letters", "The answer to question 9 is (A) A (B) B"),
        ("letters", "How many answers are 3? (A) 1 (B) 2"),
        ("numbers", "What is answer 1 @ 2?"),
        ("knights", "We are both knaves."),
        ("knights", "Both of them are lying."),
        ("knights", "It is me."),
        ("knights", "He is a knight."),
        ("truths", "Statement 1 is true and " * 40 + "so on."),
    ],
)
def test_what_makes_no_sense_here_is_not_read_in_silence(sort, text):
    reading = read(sort, text)
    assert reading.problem if not reading.meaning else reading.doubts


def test_a_question_about_the_world_can_be_answered():
    reading = read("letters", "Which city lies on the Seine? (A) Rome (B) Paris")
    assert [choice.words for choice in reading.choices] == ["(A) Rome", "(B) Paris"]
    answered = with_meaning(QUIZZES["letters"], "q4", reading.choices[1])
    assert same_rule(answered, 3, "| false; true") and answered.questions[3].labels == ("Rome", "Paris")


def test_a_stem_alone_keeps_the_options():
    counting = Question(text="How many answers are A?", value="count(q, A)", options=("0", "2", "4"))
    quiz = replace(QUIZZES["letters"], questions=(counting, *QUIZZES["letters"].questions))
    question = finish(read_words(quiz, "q1", "How many answers are not A?")).meaning.value
    assert (question.value, question.options) == ("count(q, B, C, D, E)", ("0", "2", "4"))
