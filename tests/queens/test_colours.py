from random import Random

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.queens.colours import PALETTE, are_alike, colour_name, region_colours
from puzzle_explorer.queens.regions import borders
from tests.queens.reading.drawing import random_regions

REGIONS = ("AABB", "AABB", "CCDD", "CCDD")


@pytest.mark.parametrize("size", [4, 6, 8, 9, 10, 12, 20, 30])
def test_neighbours_never_have_like_colours(size):
    for seed in range(60 // size):
        regions = random_regions(Random(seed), size)
        colours = region_colours(regions)
        for side in borders(regions):
            assert not are_alike(*(colour_name(colours[regions[row][column]].hex) for row, column in side))
        assert size > 8 or all(colour.name for colour in colours.values())


def test_each_colour_of_the_palette_is_called_by_its_name():
    assert [colour_name(colour) for colour in PALETTE.values()] == list(PALETTE)


def test_a_name_that_two_regions_would_share_is_not_used():
    given = (("A", "#a0c0ff"), ("B", "#ffc080"), ("C", "#e0e0e0"), ("D", "#4070d0"))
    assert [colour.name for colour in region_colours(REGIONS, given).values()] == ["", "orange", "grey", ""]


@pytest.mark.parametrize(("colours", "cause"), [('A = "orange"', "written like"), ('Z = "#ffffff"', "not one of")])
def test_a_bad_colour_is_refused(colours, cause):
    with pytest.raises(PuzzleError, match=cause):
        from_toml(f'format = 2\nkind = "queens"\nsize = 4\nregions = {list(REGIONS)}\ncolours = {{ {colours} }}')
