"""Solutions of any kind, as people and programs write them."""

from puzzle_explorer.kinds import kind_of


def solution_json(model, solution):
    return kind_of(model).answers.as_json(model, solution)


def read_answer(model, text):
    return kind_of(model).answers.read(model, text)
