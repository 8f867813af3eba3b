"""Whole quizzes and puzzles of knights and knaves, as they are pasted."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.importing.reading import Corrections
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.files.importing import routes_for
from puzzle_explorer.quiz.reading.importers import IMPORTERS, MAX_CHARACTERS
from tests.quiz.reading.meaning import are_equivalent, same_rule

CASES = [
    case.split("\n---\n") for case in Path(__file__).with_name("texts.txt").read_text("utf-8").split("\n===\n")[1:]
]
SAMPLE = [case for number, case in enumerate(CASES) if number % 3]
"""The benchmark checks them all."""


def review(text):
    return finish(routes_for(Source(text))[0].review(Corrections(), Cancel()))


@pytest.mark.parametrize(("text", "rules"), SAMPLE, ids=[text[:40] for text, _ in SAMPLE])
def test_a_text_is_read_as_its_rules(text, rules):
    read = review(text)
    model, meant = read.model, dict(line.split(": ", 1) for line in rules.strip().splitlines())
    assert model and model.kind == "quiz", read.reading.problem
    tribes, clue = meant.pop("tribes", None), meant.pop("clue", "true")
    assert not model.unread, [(each.passage.text, each.problem) for each in read.reading.clues if not each.meaning]
    assert [slot.id for slot in model.sheet.slots] == list(meant)
    assert not tribes or ", ".join(model.puzzle.tribes) == tribes
    for index, rule in enumerate(meant.values()):
        assert same_rule(model.puzzle, index, rule), model.puzzle.questions[index]
    clues = t.all_of(each.rule for each in model.active if isinstance(each.name, int))
    meant_clue = model.parse(clue).term
    assert clues == meant_clue or are_equivalent(model, clues, meant_clue), model.puzzle.clues
    assert not any(each.passage.unknown for each in read.reading.clues), read.reading.doubts


def test_line_ends_and_odd_spaces_change_nothing():
    for text, _ in CASES[::30]:
        untidy = "\ufeff" + text.replace(" ", "\u00a0").replace("\n", " \r\n")
        assert review(untidy).model.puzzle.questions == review(text).model.puzzle.questions


@pytest.mark.parametrize(
    ("story", "bounds"),
    [
        ("Fill in each blank with a digit.", (0, 9)),
        ("Answers range 1-4.", (1, 4)),
        ("Use only the numbers 0, 1, 2 and 3.", (0, 3)),
        ("Answer all the questions from 1 to 2.", (None, None)),
        ("Each answer is a non-negative integer.", (0, None)),
        ("Answers may be positive or negative.", (None, None)),
    ],
)
def test_the_story_gives_the_range_of_the_answers(story, bounds):
    questions = review(f"{story}\n1. How many answers are 2?\n2. What is the largest answer?").model.puzzle.questions
    assert {(question.min, question.max) for question in questions} == {bounds}


def test_the_puzzle_chooses_the_sense_that_leaves_one_solution_and_says_so():
    read = review("Knights and knaves.\nAl: Either I am a knight or Bo is.\nBo: Al and I are the same.")
    assert read.model.puzzle.questions[0].answer == "Al != Bo"
    assert "and not both" in read.reading.notes[0]


def test_answers_are_not_negative_if_only_that_leaves_one_solution():
    read = review("Use whole numbers.\n1. What is answer 2 squared?\n2. What is 6 minus answer 1?")
    assert {question.min for question in read.model.puzzle.questions} == {0}
    assert "no answer is negative" in read.reading.notes[0]


def test_two_senses_that_each_leave_one_solution_are_a_question():
    honest = "I am a knight or I am a knave."
    al = review(f"Al: Either Bo is a knight or Cy is.\nBo: {honest}\nCy: {honest}").reading.clues[0]
    assert [choice.value.answer for choice in al.choices] == ["Bo or Cy", "Bo != Cy"]
    assert "depends on which" in al.doubts[0]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("1. Statement 2 is true.\n2. Statement 1 is true.\n\n4. All are true.", "out of turn"),
        ("A knight, a knave and a spy.\nAl: Bo is a knave.\nBo: Al is a knight.", "Only two tribes"),
        ("You meet three people, knights or knaves.\nAl: Bo is a knave.\nBo: Al is a knave.", "speaks of 3 people"),
        ("1. Statement 2 is true.\n2. Statement 1 is false.", "has no solution"),
        ("1. Statement 2 is true.\n2. Statement 1 is true.", "more than one solution"),
        ("Knights and knaves.\nAl: Bo is a knave.\nBo: Cy is a knave.\nCy: You are a knight.", "taken to be about Bo"),
    ],
)
def test_what_may_be_missing_is_said(text, doubt):
    assert any(doubt in each for each in review(text).reading.doubts)


def test_a_narrators_clue_that_is_not_understood_is_kept_unread():
    model = review("Exactly one knight wears a hat.\nAl: Bo is a knave.\nBo: Al is a knave.").model
    assert [(clue.text, clue.rule) for clue in model.puzzle.clues] == [("Exactly one knight wears a hat.", None)]


def test_a_narrators_clue_that_is_not_needed_is_left_out_with_a_note():
    read = review("Exactly one knight wears a hat.\nAl: We are both knaves.\nBo: Al is a knave.")
    assert not read.model.puzzle.clues
    assert "wears a hat.” was not understood" in read.reading.notes[0]


@pytest.mark.parametrize(
    "chatter",
    ["It took me more than an hour to find the answers.", "This list has two different consistent readings."],
)
def test_chatter_about_the_answers_is_no_clue(chatter):
    assert not review(f"{chatter}\n1. Statement 2 is true.\n2. Statement 1 is true.").model.puzzle.clues


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("".join(f"{k}. Statement 1 is true.\n" for k in range(1, 102)), "limit is 100"),
        ("1. Statement 2 is true.\n2. Statement 1 is true.\n" + " " * MAX_CHARACTERS, "limit for a quiz is 30,000"),
        ("Al: Bo is a knave.\nBo: Al is a liar.\n" * 101, "limit is 200"),
    ],
    ids=["questions", "characters", "statements"],
)
def test_a_text_past_a_limit_is_refused(text, limit):
    with pytest.raises(PuzzleError, match=limit):
        review(text)


@settings(max_examples=5)
@given(st.sampled_from(CASES), st.randoms(use_true_random=False))
def test_a_damaged_text_gives_a_reading_or_a_message(case, random):
    words = case[0].split(" ")
    for _ in range(3):
        words[random.randrange(len(words))] = random.choice([*words, "", "\n", '"', "0", "99", "not"])
    for importer in IMPORTERS:
        reading = finish(importer.read(Source(" ".join(words)), Corrections(), Cancel()))
        assert reading.puzzle or reading.problem
