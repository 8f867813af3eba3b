from itertools import pairwise
from math import factorial

from hypothesis import given, settings

from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.core.results import Count
from puzzle_explorer.grid.counting import conditions, counter, search
from puzzle_explorer.grid.counting.sweep import Allowance
from tests.benchmarks.measure import example
from tests.grid.random_grids import grids, plain_grid, solutions_by_clue


def final(model, *methods):
    return finish(last(counter.tallies(model.layout, [c.rule for c in model.active], methods or counter.THOROUGH)))


@settings(max_examples=120)
@given(grids())
def test_every_method_agrees_with_brute_force(model):
    expected = [len(stage) for stage in solutions_by_clue(model)]
    stages = finish(last(counter.counts_by_clue(model, model.layout, Cancel())))
    assert [stage.count for stage in stages] == [Count(number, exact=True) for number in expected]
    few, search.FEW_VARIABLES = search.FEW_VARIABLES, 0
    try:
        assert final(model, counter.searching(10**6)) == Count(expected[-1], exact=True)
        for starved in (counter.searching(2), counter.sweeping(Allowance(2, thins=True))):
            bound = final(model, starved)
            assert bound.number == expected[-1] if bound.exact else bound.number <= expected[-1]
    finally:
        search.FEW_VARIABLES = few


def test_the_fish_puzzle_shrinks_from_all_grids_to_one():
    model = example("grid-fish")
    counts = [stage.count for stage in finish(last(counter.counts_by_clue(model, model.layout, Cancel())))]
    assert (counts[0], counts[1].number, counts[-1]) == (Count(120**5, True), 120**5 // 5, Count(1, True))
    assert all(a.number >= b.number for a, b in pairwise(counts))


def test_the_largest_grid_is_counted_exactly():
    model = plain_grid(12, 15, ['same("b0", "c0")', 'before("d0", "d1")', 'next_to("e0", "e1")'])
    assert final(model) == Count(factorial(15) ** 11 // 15 // 2 * 2 // 15, exact=True)


def test_a_rule_too_wide_for_a_table_is_counted():
    model = plain_grid(3, 4, ["sum([" + ", ".join(f'value("{c}{k}")' for c in "bc" for k in range(3)) + "]) == 15"])
    largest, conditions.LARGEST_TABLE = conditions.LARGEST_TABLE, 100
    try:
        assert final(model) == Count(len(solutions_by_clue(model)[-1]), exact=True)
    finally:
        conditions.LARGEST_TABLE = largest


def test_rows_that_cannot_be_shared_out_give_no_solution():
    low = ['value("b0") in [1, 2]', 'value("b1") in [2, 3]', 'value("b2") in [1, 3]', 'value("b3") <= 3']
    assert final(plain_grid(2, 7, [*low, *(f'value("b{k}") > 3' for k in (4, 5, 6))])) == Count(0, exact=True)


def test_past_the_caps_the_count_is_a_lower_bound():
    model = plain_grid(4, 5, [f'before("b{k}", "c{k}") and differ("c{k}", "d{k}")' for k in range(3)])
    bound, exact = final(model, counter.sweeping(Allowance(5, thins=True))), final(model)
    assert not bound.exact
    assert 0 < bound.number < exact.number
    assert list(events(counter.count(model, model.layout, Cancel())))[-1] == exact
