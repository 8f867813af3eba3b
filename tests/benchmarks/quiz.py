"""Verdicts and steps for the quiz examples, with the verdict of a plain z3py model beside each."""

import statistics
import time

import z3

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, events, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.quiz import sheet
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from tests.benchmarks.measure import Figure, example, median_milliseconds

REPEATS = 5


def ten_in_z3py():
    a, b, d, f, h, j = numbers = z3.Ints("a b d f h j")
    c, e, g, i, j_truth, j_is_number = truths = z3.Bools("c e g i j_truth j_is_number")
    ints = [(number, j_is_number if number is j else z3.BoolVal(True)) for number in numbers]
    total = z3.Sum([z3.If(there, number, 0) for number, there in ints])
    rules = [
        a == total,
        b == z3.Sum([z3.If(truth, 1, 0) for truth in (c, e, g, i, j_truth)]),
        c == z3.And([z3.Implies(there, number <= a) for number, there in ints]),
        d == z3.Sum([z3.If(z3.And(there, number == d), 1, 0) for number, there in ints]),
        e == z3.And([z3.Implies(there, number > 0) for number, there in ints]),
        z3.If(j_is_number, 6 * f, 5 * f) == total,
        g == (d > b),
        z3.And(h != 0, h * h == a),
        i == (f == d - b - h * d),
        z3.If(j_is_number, z3.Not(j_truth), j == 0),
    ]
    return [*numbers, *truths], rules


def propp_in_z3py():
    A, B, C, D, E = range(5)
    q = dict(enumerate(z3.IntVector("q", 20), 1))

    def count(*letters, among=range(1, 21)):
        return z3.Sum([z3.If(q[k] == letter, 1, 0) for k in among for letter in letters])

    def first(letter, start, k):
        return z3.And(q[k] == letter, *(q[n] != letter for n in range(start, k)))

    def copies(k):
        return [q[k] == C, q[k] == D, q[k] == E, q[k] < C, False]

    consonants, alike = count(B, C, D), [count(letter) == count(A) for letter in (B, C, D, E)]
    kinds = [range(0, 21, 2), range(1, 21, 2), (0, 1, 4, 9, 16), (2, 3, 5, 7, 11, 13, 17, 19), range(0, 21, 5)]
    options = [
        [first(B, 1, k) for k in range(1, 6)],
        [z3.And([(q[n] == q[n + 1]) == (n == k) for n in range(1, 20)]) for k in range(6, 11)],
        [count(E) == k for k in range(5)],
        [count(A) == k for k in range(4, 9)],
        [q[5] == q[k] for k in range(1, 6)],
        copies(17),
        [z3.Abs(q[7] - q[8]) == k for k in range(4, -1, -1)],
        [count(A, E) == k for k in range(4, 9)],
        [first(q[9], 10, k) for k in range(10, 15)],
        [q[16] == letter for letter in (D, A, E, B, C)],
        [count(B, among=range(1, 11)) == k for k in range(5)],
        [z3.Or([consonants == k for k in kind]) for kind in kinds],
        [z3.And([(q[n] == A) == (n == k) for n in range(1, 20, 2)]) for k in range(9, 18, 2)],
        [count(D) == k for k in range(6, 11)],
        [q[12] == letter for letter in range(5)],
        [q[10] == letter for letter in (D, C, B, A, E)],
        copies(6),
        [*alike, z3.Not(z3.Or(alike))],
        [True] * 5,
        [False] * 4 + [True],
    ]
    rules = [z3.Or([z3.And(q[k] == n, holds) for n, holds in enumerate(five)]) for k, five in enumerate(options, 1)]
    return list(q.values()), rules


def prove_unique(build):
    variables, rules = build()
    solver = z3.Solver()
    solver.set("timeout", 20_000)
    solver.add(rules)
    assert solver.check() == z3.sat
    found = solver.model()
    solver.add(z3.Or([variable != found.eval(variable, True) for variable in variables]))
    assert solver.check() != z3.sat


def cold(name):
    """The example, with its sheet and formulas read afresh."""
    sheet._sheet.cache_clear()
    return example(name)


def counting_sheet(formula, most=None):
    """Ten questions that ask the same, each of the digit that is one less than its number."""
    sheet._sheet.cache_clear()
    question = Question(type="int", answer=formula, min=None if most is None else 0, max=most)
    return QuizModel(Quiz(questions=(question,) * 10))


def self_describing_number():
    return counting_sheet("count(q, here - 1)")


def digit_sentence():
    units, tens = "count(x % 10 == here - 1 for x in ints)", "count(x // 10 == here - 1 for x in ints if x >= 10)"
    return counting_sheet(f"1 + {units} + {tens}", most=99)


def walk(build):
    """The seconds to the first step and to the end, from reading the file, and the walkthrough."""
    started = time.perf_counter()
    timed = [(time.perf_counter() - started, event) for event in events(walkthrough(build(), Cancel()))]
    return timed[0][0], *timed[-1]


def quiz_figures(name, title, peer, target):
    seconds = median_milliseconds(lambda: finish(verdict(cold(name), Cancel()))) / 1000
    note = f"plain z3py {median_milliseconds(lambda: prove_unique(peer)) / 1000:.2f} s"
    yield Figure(f"{title}: verdict", seconds, "s", 0.3, note=note)
    firsts, wholes, results = zip(*(walk(lambda: cold(name)) for _ in range(REPEATS)), strict=True)
    steps = results[0].steps
    yield Figure(f"{title}: first step", statistics.median(firsts), "s", 0.3)
    yield Figure(f"{title}: whole walkthrough", statistics.median(wholes), "s", target, note=f"{len(steps)} steps")
    yield supposition_figure(title, steps)


def supposition_figure(title, steps):
    share = 100 * sum(bool(step.chain) for step in steps) / len(steps)
    note = f"at most {max(len(step.clues) for step in steps)} questions in a step"
    return Figure(f"{title}: steps that are suppositions", share, "%", at_most=20, note=note)


def counting_figure(title, build, target):
    _, wholes, results = zip(*(walk(build) for _ in range(REPEATS)), strict=True)
    note = f"{len(results[0].steps)} steps"
    return Figure(f"{title}: whole walkthrough", statistics.median(wholes), "s", target, note=note)


def figures():
    yield from quiz_figures("quiz-ten", "The ten-question quiz", ten_in_z3py, 0.4)
    yield from quiz_figures("quiz-propp", "Propp's test", propp_in_z3py, 3)
    yield counting_figure("The self-describing number", self_describing_number, 0.5)
    yield counting_figure("The digit sentence", digit_sentence, 1.85)
