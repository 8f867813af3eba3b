"""Every step follows from what it cites, cites only what is known, and reads well."""

import re
from functools import cache
from importlib.resources import files

import pytest
from hypothesis import given, settings

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.hints import hint
from puzzle_explorer.core.deduction.rating import rating_of
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.possible import possibilities
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from puzzle_explorer.quiz.steps.probing import denied, narrowed
from tests.core.answers import read_answer
from tests.quiz.random_quizzes import CASES


def walked(model):
    return finish(last(walkthrough(model, Cancel())))


@cache
def example(name):
    model = from_toml((files("puzzle_explorer_data") / "examples" / f"quiz-{name}.toml").read_text("utf-8"))
    return model, walked(model)


def check(steps, follows, known=()):
    """Each step and link cites only earlier facts, and `follows` from them."""
    known = set(known)
    for step in steps:
        assert step.text and step.technique and bool(step.facts) != step.contradiction
        assert set(step.because) <= known, step.text
        assert follows(step), step.text
        if step.chain:
            assert step.chain[-1].contradiction
            check(step.chain[1:], follows, {*known, *step.chain[0].facts})
        known.update(step.adds)


def by_z3(model):
    def follows(step):
        denial = t.not_(t.all_of(map(model.fact_term, step.facts))) if step.facts else t.TRUE
        premises = [*(model.named[name].rule for name in step.clues), *map(model.fact_term, step.because)]
        return not finish(solver_for(model, Cancel()).decide([*premises, denial]))

    return follows


def links_of(finding):
    return [link for part in finding.parts for link in links_of(part)] or [finding]


def check_nothing_is_spare(model, steps):
    """A link by one rule needs each other answer that it cites."""
    blank = Knowledge.blank(model.sheet)
    for link in (link for step in steps if step.finding for link in links_of(step.finding) if link.facts):
        source = link.sources[0] if link.how == "rule" else None
        for spare in (fact for fact in link.because if source and fact.cell.slot != source.own):
            known = blank.given(fact for fact in link.because if fact != spare)
            left = narrowed(source, known)
            goal = denied(known, link.facts)
            assert any(mask & left.get(index, known.standings[index].open) for index, mask in goal.items())


@settings(max_examples=50)
@given(CASES)
def test_steps_of_random_quizzes_hold_on_every_sheet_cite_nothing_spare_and_reach_all_that_is_forced(case):
    model, solutions = case.model, case.solutions()

    @cache
    def is_entailed(facts, clues, because):
        denial = f"not ({' and '.join(map(model.fact_formula, facts)) or 'false'})"
        return not case.meeting(clues, [*map(model.fact_formula, because), denial])

    def follows(step):
        return is_entailed(tuple(step.adds), step.clues, step.because)

    result = walked(model)
    check(result.steps, follows)
    check(result.every_step, follows)
    check_nothing_is_spare(model, result.steps)
    assert result.outcome == {0: "contradiction", 1: "solved"}.get(len(solutions), "open")
    if solutions:
        left = possibilities(model.sheet, [fact for step in result.steps for fact in step.facts])
        assert [set(p.answers()) for p in left] == [set(column) for column in zip(*solutions, strict=True)]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("ten", "144 2 true 2 false 24 false -12 true -16"),
        ("propp", "DADBEDDEDABADBADBABE"),
        ("twelve", "TFTTFTTFFFTF"),
        ("digits", "3211000"),
        ("knights", "FTFTF"),
        ("gentle", "CABBA"),
    ],
)
def test_each_example_is_solved_by_sound_steps_without_a_leap(name, answer):
    model, result = example(name)
    facts = [fact for step in result.steps for fact in step.facts]
    assert result.outcome == "solved" and rating_of(result.steps).fair
    assert model.solution_of(facts) == read_answer(model, answer)
    assert all(model.fact_of(model.parse(model.fact_formula(fact))) == fact for fact in facts)
    check(result.steps, by_z3(model))


def test_rules_rearrange_into_plain_relations():
    _, result = example("ten")
    told = {step.clues: step.summary for step in result.steps if step.technique == "Rearrange"}
    assert told["h",] == "a = h × h and h is not 0"
    assert told["f",] == "a = 6 × f if j is a number, and a = 5 × f if not"


def test_a_count_names_the_answers_that_it_counts():
    text = " ".join(step.text for step in example("propp")[1].steps)
    assert "Only answers 2, 10, 12, 15 and 18 can be A, which is five at most" in text


def test_the_beginners_examples_need_no_supposition():
    assert {rating_of(example(name)[1].steps).difficulty for name in ("gentle", "knights")} == {"easy"}


@pytest.mark.parametrize(
    ("rules", "outcome", "last_words"),
    [
        (["q1 == q2 + 2", "q2 == 2 * q1"], "solved", "−4"),
        (["q1 > q2", "q2 > q1", "q1 > 0"], "contradiction", "impossible"),
        (["q1 * q2 == 35", "1 < q1 < q2"], "solved", "7"),
        (["q1 == q2 * q2", "q2 > 6"], "open", "at least 49"),
    ],
)
def test_numbers_without_bounds(rules, outcome, last_words):
    model = QuizModel(Quiz(questions=(Question(type="int"),) * 2, clues=tuple(Clue(rule=rule) for rule in rules)))
    result = walked(model)
    assert result.outcome == outcome and len(result.steps) < 9
    assert last_words in " ".join(step.text for step in result.steps[-2:])
    check(result.steps, by_z3(model))


@pytest.mark.parametrize("name", ["twelve", "digits"])
def test_hints_alone_solve_a_quiz(name):
    model, marks = example(name)[0], []
    while (found := finish(hint(model, marks, Cancel()))).step:
        assert not set(found.step.facts) & set(marks)
        marks += found.step.facts
    assert found.heading == "Solved"


def said(name):
    return " ".join(each.text for step in example(name)[1].steps for each in (step, *step.chain))


def test_the_ten_questions_need_no_supposition_and_no_search():
    steps = example("ten")[1].steps
    assert not {step.technique for step in steps} & {"Suppose", "Algebra", "Every way", "Case by case"}
    assert "2 × h + f = h × (h + 12) ÷ 6. That is 0 only if h or h + 12 is 0." in said("ten")


def test_a_table_says_why_it_may_skip_values_and_stop():
    assert "Then so is h, because 2 and 3 are primes, and a prime that divides h × h must divide h." in said("ten")
    assert "only if h and h + 6 have opposite signs, with h between −6 and 0" in said("ten")


def test_a_table_does_not_try_a_value_that_is_ruled_out():
    rules = ["q1 == q2 * q2", "q1 + 3 * q2 == 4", "q2 != 0"]
    model = QuizModel(Quiz(questions=(Question(type="int"),) * 2, clues=tuple(Clue(rule=rule) for rule in rules)))
    text = " ".join(step.text for step in walked(model).every_step)
    tried = re.findall(r"= (\S+) gives", text)
    assert tried and "0" not in tried and "Further out" in text


def test_a_comparison_uses_the_tightest_bounds():
    (step,) = (step for step in example("ten")[1].steps if step.technique == "Compare")
    assert "b and d are at most 3" in step.text


def test_a_count_does_not_try_an_answer_that_is_ruled_out():
    assert "So far, d is 1 to 5 (step 3). If d were 4 or 5, only d and h could be that number" in said("ten")
    assert said("ten").count("If d were 6") == 1


def test_a_step_speaks_of_an_answer_as_it_stands_and_says_where_that_was_shown():
    assert "We know that d is 1 or 2 (steps 3 and 19)" in said("ten")
    assert "a is at least 5" not in said("ten").partition("and a is at least 6")[2]


def test_a_step_quotes_a_statement_only_once():
    model, result = example("twelve")
    for question in model.puzzle.questions:
        counts = [sum(each.text.count(question.text) for each in (step, *step.chain)) for step in result.steps]
        assert max(counts) <= 1
    assert "Take statement 2 again." in said("twelve")


def test_a_step_says_what_an_option_means_and_does_not_quote_its_question():
    model, result = example("propp")
    assert not any(question.text in said("propp") for question in model.puzzle.questions)
    assert "Answer 1 is D, which means that the first B is answer 4. So answer 4 is B." in said("propp")
    assert {"First, last or only", "Two questions"} <= {step.technique for step in result.steps}


def test_counts_that_cover_the_sheet_add_up():
    vowels = Question(value="count(q, A, B)", options=("0", "1", "2"))
    others = Question(value="count(q, C)", options=("4", "3", "2"))
    free = Question(value="me", options=("A", "B", "C"))
    steps = walked(QuizModel(Quiz(questions=(vowels, others, *[free] * 3)))).every_step
    sums = [step.text for step in steps if step.technique == "Add up"]
    assert "questions 1 and 2 count each answer once" in sums[0] and "their numbers add up to 5" in sums[0]


def test_people_are_called_by_their_tribes():
    ann = Question(id="Ann", type="bool", answer="not Ann and not Bo", text="Ann says: “We are both knaves.”")
    model = QuizModel(Quiz(questions=(ann, Question(id="Bo", type="bool")), tribes=("knight", "knave")))
    assert [step.text for step in walked(model).steps] == [
        "Ann says: “We are both knaves.” If Ann were a knight, that would be a lie, which a knight never tells. "
        "So Ann is a knave.",
        "Ann is a knave, so this is a lie: “We are both knaves.” The part about Ann holds, so the rest cannot. "
        "So Bo is a knight.",
    ]
