import pytest
from hypothesis import given, settings

from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.solving import solving
from tests.grid.random_grids import grids, plain_grid, solutions_by_clue


@pytest.mark.parametrize(("most_nodes", "examples"), [(solving.MOST_NODES, 150), (2, 25)], ids=["search", "then z3"])
def test_solutions_and_forced_facts_match_brute_force(most_nodes, examples, monkeypatch):
    monkeypatch.setattr(solving, "MOST_NODES", most_nodes)

    @settings(max_examples=examples)
    @given(grids())
    def check(model):
        expected = solutions_by_clue(model)[-1]
        if most_nodes > 2 or len(expected) < 60:
            assert sorted(events(model.solutions(Cancel()))) == sorted(expected)
        if expected:
            cells = [*model.cells(), *model.further_cells()]
            truths = {cell: {rows[cell.first] == rows[cell.second] for rows in expected} for cell in cells}
            shared = {Fact(cell, *truth) for cell, truth in truths.items() if len(truth) == 1}
            assert set(finish(last(model.forced(Cancel()))).facts) == shared

    check()


@pytest.mark.parametrize(
    "rules",
    [
        ['same("b0", "b1")'],
        ['same("b0", "c0")', 'differ("c0", "b0")'],
        ['same("b0", "c0")', 'next_to("b0", "c0")'],
        ['same("a0", "b0")', 'same("a1", "b0")'],
        ["false"],
    ],
)
def test_items_that_are_joined_into_one_party_can_still_clash(rules):
    assert list(events(plain_grid(3, 4, rules).solutions(Cancel()))) == []
