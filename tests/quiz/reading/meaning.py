"""Whether a question was read as a given rule, whatever its spelling."""

from dataclasses import replace

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.quiz.model import QuizModel


def ruled(question, rule):
    """The question with the rule, which with options is "value | option; option"."""
    if not question.options:
        return replace(question, answer=None if rule == "free" else rule)
    value, options = rule.split("|")
    return replace(question, value=value.strip() or None, options=tuple(map(str.strip, options.split(";"))), labels=())


def same_rule(quiz, index, rule):
    questions = list(quiz.questions)
    questions[index] = ruled(questions[index], rule)
    if questions[index] == replace(quiz.questions[index], labels=()):
        return True
    read, meant = (
        QuizModel(replace(quiz, exclusive=False)),
        QuizModel(replace(quiz, questions=tuple(questions), exclusive=False)),
    )
    return are_equivalent(read, read.rules[index].term, meant.rules[index].term)


def are_equivalent(model, first, second):
    return not finish(solver_for(model, Cancel()).decide([t.not_(t.iff(first, second))]))
