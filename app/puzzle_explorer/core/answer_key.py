"""The setter's answer key, and the constraints that go against it."""

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.formula.evaluation import evaluate
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Solution


def key_solution(model: AnyModel) -> Solution | None:
    """The answer key, once it is full."""
    return model.solution_of([*model.givens(), *model.key_facts]) if model.key_facts else None


def against_key(model: AnyModel) -> list[Constraint]:
    if (key := key_solution(model)) is None:
        return []
    valuation = model.valuation(key)
    return [each for each in model.active if not each.trial and not evaluate(each.rule, valuation)]
