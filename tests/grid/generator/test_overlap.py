from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.grid.generator.making import random_solution
from puzzle_explorer.grid.overlap import Overlaps, parts_of
from tests.grid.generator.test_clues import drafts
from tests.grid.random_grids import plain_grid, solutions_by_clue


def overlap_naively(model, every, one, other):
    def truths(part, solutions):
        return {model.holds(part, solution) for solution in solutions}

    for rule, rest in ((one, other), (other, one)):
        left = [solution for solution in every if model.holds(rule, solution)]
        if any(len(truths(part, left)) < 2 and len(truths(part, every)) == 2 for part in parts_of(rest)):
            return True
    return False


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from([(3, 3), (2, 4)]))
def test_overlaps_are_those_that_listing_every_solution_finds(seed, shape):
    random, model = Random(seed), plain_grid(*shape)
    every, overlaps = solutions_by_clue(model)[0], Overlaps(model.layout)
    drawn = drafts(model, random_solution(model.layout, random), random, each=2)
    for a, b in combinations([model.parse(draft.rule).term for draft in random.sample(drawn, 5)], 2):
        assert overlaps.between(a, b) == overlap_naively(model, every, a, b)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ('same("b0", "c0")', 'pairs(["b0", "b1"], ["c0", "c1"])', True),
        ('before("b0", "c0")', 'either("b0", "c0", "d0")', True),
        ('before("b0", "c0")', 'differ("b0", "c0", "d0")', True),
        ('before("b0", "c0")', 'next_to("c0", "b0")', True),
        ('before("b0", "c0")', 'at_end("b0")', True),
        ('before("b0", "c0", by=2)', 'between("b0", "c0", "d0")', True),
        ('either("b0", "c0", "c1")', 'either("b0", "c0", "c2")', True),
        ('same("b0", "c1")', 'not same("b0", "c0") or same("b1", "d0")', True),
        ('same("b0", "c0", "d0", "a0")', 'not same("b1", "c0")', True),
        ('same("b0", "c0", "d0", "a0")', 'not same("b1", "c1")', False),
        ('same("b0", "a0")', 'before("b0", "c0", by=2)', False),
        ('same("b0", "c0")', 'either("b0", "d0", "d1")', False),
        ('before("b0", "c0")', 'pairs(["b0", "c0"], ["d0", "d1"])', False),
    ],
)
def test_what_counts_as_an_overlap(one, other, expected):
    model = plain_grid(4, 10)
    assert Overlaps(model.layout).between(model.parse(one).term, model.parse(other).term) == expected
