"""The app reads its own ready questions back as their rules."""

from dataclasses import replace

import pytest

from puzzle_explorer.core.jobs import finish
from puzzle_explorer.quiz.catalogue.blanks import Place
from puzzle_explorer.quiz.catalogue.questions import catalogue, compose, starting_options
from puzzle_explorer.quiz.kind import QUIZ
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.reading.mending import read_words, with_meaning
from tests.quiz.reading.meaning import are_equivalent
from tests.quiz.reading.test_sentences import QUIZZES

SORTS = {"numbers": ("numbers", "int"), "truths": ("truths", "bool"), "": ("letters", "choice")}
ENTRIES = {key: entry for key, entry in catalogue().items() if entry.rule or entry.option}


@pytest.mark.parametrize("entry", ENTRIES.values(), ids=ENTRIES)
def test_a_ready_question_is_read_as_its_rule(entry):
    sort, answers = SORTS.get(entry.needs, SORTS[""])
    blank = QUIZZES["knights" if entry.group == "Knights and knaves" else sort]
    ids = [slot.id for slot in QuizModel(blank).sheet.slots]
    place = Place(ids, [answers] * len(ids), 4, letters=len(blank.questions[0].options))
    question = replace(compose(entry, place, {}, starting_options(entry, place)), id=blank.questions[3].id)
    quiz = replace(blank, questions=(*blank.questions[:3], question, *blank.questions[4:]))
    model = QuizModel(quiz)
    reading = finish(read_words(quiz, ids[3], QUIZ.mending.passage(model, ids[3])))
    assert reading.meaning and not reading.passage.unknown, (reading.passage.text, reading.problem, reading.doubts)
    read = QuizModel(with_meaning(quiz, ids[3], reading.meaning))
    assert are_equivalent(model, model.rules[3].term, read.rules[3].term), (reading.passage.text, reading.meaning.words)
