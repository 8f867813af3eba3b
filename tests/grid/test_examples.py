import pytest

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.jobs import Cancel, events, finish
from puzzle_explorer.core.solver import diagnosis
from puzzle_explorer.core.solver.solving import verdict
from tests.benchmarks.measure import example
from tests.core.answers import solution_json


def spare(model):
    return list(events(diagnosis.spare(model, Cancel())))


@pytest.mark.parametrize("name", ["ball", "cafe", "feast", "huts", "lunch", "ponds", "supper", "train", "zebra"])
def test_an_example_is_fair_and_has_no_spare_clue(name):
    model = example(f"grid-{name}")
    assert finish(rate(model, Cancel())).fair
    assert spare(model) == []


def test_the_zebra_has_its_known_answer():
    model = example("grid-zebra")
    rows = solution_json(model, finish(verdict(model, Cancel())).solutions[0])
    assert rows[0] == ["1", "Norwegian", "Yellow", "Fox", "Water", "Kools"]
    assert rows[4] == ["5", "Japanese", "Green", "Zebra", "Coffee", "Parliaments"]


def test_the_examples_show_what_they_say():
    assert finish(rate(example("grid-lunch"), Cancel())).difficulty == "easy"
    assert finish(rate(example("grid-huts"), Cancel())).difficulty in ("hard", "expert")
    draft = example("grid-draft")
    assert (finish(verdict(draft, Cancel())).status, spare(draft)) == ("multiple", [4])
