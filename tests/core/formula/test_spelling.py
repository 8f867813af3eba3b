"""Quizzes of numbers that count things, solved with their numbers spelt out and by trying every sheet."""

from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.formula.spelling import NO_SPELLING
from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver.diagnosis import spare
from puzzle_explorer.core.solver.solving import spelling_of
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.possible import possibilities
from puzzle_explorer.quiz.puzzle import Question, Quiz

VALUES = range(-1, 5)
ANSWERS = {
    "count(q, {0})": lambda q, k: q.count(k),
    "1 + count(x % 2 == {0} for x in ints)": lambda q, k: 1 + sum(x % 2 == k for x in q),
    "count(x > {0} for x in ints) - 1": lambda q, k: sum(x > k for x in q) - 1,
    "count(x < q1 for x in ints) + {0}": lambda q, k: sum(x < q[0] for x in q) + k,
    "max(ints) - count(q, {0})": lambda q, k: max(q) - q.count(k),
}
CLUES = {"q1 <= q2": lambda q: q[0] <= q[1], "q3 >= 1": lambda q: q[2] >= 1, "sum(ints) != 3": lambda q: sum(q) != 3}


def counting_quiz(*answers, clues=(), **span):
    questions = tuple(Question(type="int", answer=answer, **span) for answer in answers)
    return QuizModel(Quiz(questions=questions, clues=tuple(Clue(rule=rule) for rule in clues)))


@given(st.integers(0, 10**9).map(Random))
def test_solutions_and_spare_rules_agree_with_trying_every_sheet(chance):
    asked = [(chance.choice(list(ANSWERS)), chance.randrange(3)) for _ in range(3)]
    clues = chance.sample(list(CLUES), chance.randrange(2))
    model = counting_quiz(*(answer.format(k) for answer, k in asked), clues=clues, min=VALUES[0], max=VALUES[-1])

    def broken_by(sheet):
        wrong = [f"q{n + 1}" for n, (answer, k) in enumerate(asked) if sheet[n] != ANSWERS[answer](sheet, k)]
        return wrong + [number for number, clue in enumerate(clues, 1) if not CLUES[clue](sheet)]

    broken = {sheet: broken_by(sheet) for sheet in product(VALUES, repeat=3)}
    found = [tuple(cell.which for cell in solution) for solution in events(model.solutions(Cancel()))]
    assert sorted(found) == [sheet for sheet, names in broken.items() if not names]
    assert list(events(spare(model, Cancel()))) == [c.name for c in model.active if [c.name] not in broken.values()]
    assert finish(spelling_of(model, all_hold=False)) is not NO_SPELLING


def test_what_is_forced_in_the_sentence_that_counts_its_own_digits():
    answer = "1 + count(x % 10 == here - 1 for x in ints) + count(x // 10 == here - 1 for x in ints if x >= 10)"
    model = counting_quiz(*[answer] * 10, min=0, max=99)
    left = possibilities(model.sheet, finish(last(model.forced(Cancel()))).facts)
    assert [possible.words() for possible in left[:4]] == ["1", "7 or 11", "2 or 3", "1 or 2"]


@pytest.mark.parametrize(
    ("answers", "is_spelt"),
    [
        (["count(q, 0)", "count(q, 1)"], True),
        (["count(q, 0)", None], False),
        (["count(q, 0)", "q1 * q1"], False),
        (["count(q, 0) - 3", "count(q, 1) * 1000"], False),
        (["1", "q1 + 1"], False),
    ],
)
def test_only_numbers_that_are_counted_and_keep_to_short_spans_are_spelt(answers, is_spelt):
    assert (finish(spelling_of(counting_quiz(*answers), all_hold=True)) is not NO_SPELLING) == is_spelt
