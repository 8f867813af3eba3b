"""The named arguments, each against trying every sheet, on random quizzes of the sort that calls for it."""

from random import Random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.quiz.cells import answer_cell, is_met
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from puzzle_explorer.quiz.steps.algebra import relations
from puzzle_explorer.quiz.steps.knowledge import Knowledge
from tests.quiz.random_quizzes import CASES
from tests.quiz.steps.test_steps import check

MOST_STEPS = 16
SEEDS = st.integers(0, 10**9)


class Sheets:
    """Every sheet, as one array for each answer. `rules` says by each constraint's name on which of them it holds."""

    def __init__(self, domains):
        self.domains, self.rules = domains, {}
        self.places = np.meshgrid(*(range(len(domain)) for domain in domains), indexing="ij", sparse=True)
        self.columns = [np.array(domain)[places] for domain, places in zip(domains, self.places, strict=True)]

    def meeting(self, fact):
        if fact.cell.sort == "relation":
            return eval(fact.cell.formula, {f"q{k + 1}": column for k, column in enumerate(self.columns)})
        index = fact.cell.slot
        return np.array([is_met(fact, answer_cell(index, answer)) for answer in self.domains[index]])[
            self.places[index]
        ]

    def follows(self, step):
        premises = conclusion = np.True_
        for holds in (*(self.rules[name] for name in step.clues), *map(self.meeting, step.because)):
            premises = premises & holds
        for fact in step.facts:
            conclusion = conclusion & self.meeting(fact)
        return not (premises & ~conclusion if step.facts else premises).any()


def plain_steps(model):
    """The steps up to the first that would take a search or a supposition."""
    reasoner, narrator, steps = model.reasoner(model.active, Cancel()), model.narrator(), []
    while not (steps and steps[-1].contradiction) and len(steps) < MOST_STEPS:
        finding = next(filter(None, (finish(technique()) for technique in reasoner.techniques()[:-1])), None)
        if not finding:
            break
        reasoner.learn(finding.facts)
        steps.append(narrator.step(finding))
    return steps


def techniques_checked(quiz, sheets):
    steps = plain_steps(QuizModel(quiz))
    check(steps, sheets.follows)
    return {step.technique for step in steps}


def counting_quiz(seed):
    """Five questions that each count a number, a letter, or two letters."""
    random = Random(seed)
    has_options = seed % 2
    domain = list("ABCD") if has_options else list(range(6))
    sheets, questions, first = Sheets([domain] * 5), [], random.choice([1, 1, 2])
    for index, column in enumerate(sheets.columns):
        wanted = (
            random.sample(domain, random.choice([1, 2])) if random.random() < 0.3 else [domain[index % len(domain)]]
        )
        formula = f"count(q[{first}:], {', '.join(map(str, wanted))})"
        count = sum(np.isin(other, wanted).astype(int) for other in sheets.columns[first - 1 :])
        numbers = sorted(random.sample(range(5), 4), reverse=random.random() < 0.3)
        if has_options:
            questions.append(Question(value=formula, options=tuple(map(str, numbers))))
        else:
            questions.append(Question(type="int", answer=formula, min=0, max=5))
        sheets.rules[f"q{index + 1}"] = count == (np.array(numbers)[sheets.places[index]] if has_options else column)
    return Quiz(questions=tuple(questions)), sheets


def quadratic_quiz(seed):
    """A square, a share of it, a sum of both with a small number, and a claim about the largest."""
    random = Random(seed)
    spans = [(-13, 13), (-2, 70), (-2, 30), (random.randint(-2, 1), random.randint(2, 3))]
    sheets = Sheets([*(list(range(low, high + 1)) for low, high in spans), [False, True]])
    term = random.choice(["q1", "2 * q1", "q1 * q4", "-3 * q1"])
    rules = [
        random.choice(["q2 == q1 * q1", "q2 == q1 * q1", "q2 == q1 * q1 + q1", "q2 + 2 == q1 * q1"]),
        f"q2 == {random.randint(1, 6)} * q3",
        f"q3 + {term} {random.choice('+-')} q4 == {random.randint(-3, 3)}",
    ]
    names = {f"q{k + 1}": column for k, column in enumerate(sheets.columns)}
    sheets.rules = {number: eval(rule, names) for number, rule in enumerate(rules, 1)}
    q1, q2, q3, q4, q5 = sheets.columns
    sheets.rules["q5"] = q5 == ((q2 >= q1) & (q2 >= q3) & (q2 >= q4))
    numbers = (Question(type="int", min=low, max=high) for low, high in spans)
    questions = (*numbers, Question(type="bool", answer="q2 == max(ints)"))
    return Quiz(questions=questions, clues=tuple(Clue(rule=rule) for rule in rules)), sheets


@settings(max_examples=20)
@given(SEEDS)
def test_counts_that_add_up_hold_on_every_sheet(seed):
    techniques_checked(*counting_quiz(seed))


@settings(max_examples=12)
@given(SEEDS)
def test_bounds_tables_and_comparisons_hold_on_every_sheet(seed):
    techniques_checked(*quadratic_quiz(seed))


def test_the_random_quizzes_call_for_every_argument():
    used = techniques_checked(*counting_quiz(67)) | techniques_checked(*quadratic_quiz(12))
    assert used >= {"Add up", "Two questions", "Cases that agree", "Arithmetic", "Try some numbers", "Compare"}


@settings(max_examples=15)
@given(CASES)
def test_a_rule_split_from_memory_is_the_rule_split_afresh(case):
    known = Knowledge.blank(case.model.sheet)
    for step in plain_steps(case.model):
        for constraint in case.model.active:
            afresh = relations._split(relations.put_in(constraint.rule, known, numbers=False))
            assert relations.split_rule(constraint.rule, known, numbers=False).equations == afresh.equations
        known = known.given(step.facts if not step.contradiction else ())
