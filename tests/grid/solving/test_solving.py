from itertools import pairwise
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from puzzle_explorer.core.jobs import Cancel, events
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.solving import probing, solving
from tests.grid.random_grids import grids, plain_grid, solutions_by_clue


@settings(max_examples=120)
@given(grids())
def test_solutions_and_forced_facts_match_brute_force(model):
    expected = solutions_by_clue(model)[-1]
    assert sorted(events(model.solutions(Cancel()))) == sorted(expected)
    if expected:
        check_forced(model, expected)
        with patch.multiple(probing, SPARE_BARREN_BRANCHES=0, NODES_BEFORE_A_FIRST_REPORT=1):
            check_forced(model, expected)


@given(grids())
def test_z3_takes_over_from_a_search_that_is_too_hard(model):
    expected = solutions_by_clue(model)[-1]
    with patch.object(solving, "MOST_NODES", 2), patch.multiple(probing, MOST_NODES=2, NODES_BEFORE_A_FIRST_REPORT=1):
        if len(expected) < 60:
            assert sorted(events(model.solutions(Cancel()))) == sorted(expected)
        if expected:
            check_forced(model, expected)


def check_forced(model, solutions):
    """Each report has the facts of the one before, and the last has just those that all the solutions share."""
    cells = [*model.cells(), *model.further_cells()]
    truths = {cell: {rows[cell.first] == rows[cell.second] for rows in solutions} for cell in cells}
    reports = list(events(GridModel(model.puzzle).forced(Cancel())))
    assert set(reports[-1].facts) == {Fact(cell, *truth) for cell, truth in truths.items() if len(truth) == 1}
    assert [report.complete for report in reports] == [False] * (len(reports) - 1) + [True]
    assert all(set(earlier.facts) <= set(later.facts) for earlier, later in pairwise(reports))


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
