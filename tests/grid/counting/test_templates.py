from hypothesis import given

from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.grid.counting import templates
from puzzle_explorer.grid.counting.templates import UNPLACED, generations
from tests.benchmarks.measure import example
from tests.grid.random_grids import grids, plain_grid, solutions_by_clue


def report(model):
    return finish(last(templates.explain(model, model.layout, Cancel())))


@given(grids())
def test_templates_are_the_solutions_seen_through_the_items_placed(model):
    placed, stages = set(model.layout.rows), solutions_by_clue(model)
    for generation, solutions in zip(events(generations(model.layout, model.active)), stages, strict=False):
        placed.update(generation.items)
        seen = {bytes(row if item in placed else UNPLACED for item, row in enumerate(s)) for s in solutions}
        assert sorted(generation.shown) == sorted(seen)
        assert set(generation.settled) == {item for item in placed if len({each[item] for each in seen}) == 1}
    assert report(model).outcome == {0: "contradiction", 1: "solved"}.get(len(stages[-1]), "open")


def test_the_fish_puzzle_swells_and_shrinks():
    found = report(example("grid-fish"))
    assert [step["templates"] for step in found.steps] == [1, 4, 9, 27, 216, 354, 404, 298, 272, 422, 256, 39, 10, 4, 1]
    assert found.outcome == "solved"


def test_the_cap_is_said(monkeypatch):
    monkeypatch.setattr(templates, "MAX_TEMPLATES", 50)
    found = report(plain_grid(5, 5, ['differ("b0", "c0")', 'differ("d0", "e0")', 'same("b1", "a1")']))
    assert [(step["templates"], step["exact"]) for step in found.steps] == [(20, True), (51, False)]
    assert "cap of 50 templates" in found.steps[-1]["text"]
    assert found.outcome == "unknown"
