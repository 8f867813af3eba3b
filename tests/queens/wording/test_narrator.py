"""A board's steps and names, word for word."""

import pytest

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.board import Board, Line
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.queens.reading.placement import read_placement
from puzzle_explorer.queens.vocabulary import Queen
from puzzle_explorer.queens.wording.naming import Naming
from tests.core.deduction.test_brief import solved

REGIONS = ("AABB", "ABBB", "CCDD", "CCDD")


@pytest.mark.parametrize(
    ("regions", "square", "pin", "clue"),
    [
        ((), "row 0, column 1", "Queen on row 0, column 1", "The queen of column 2 is in an even row."),
        (REGIONS, "row 1, column 2", "Queen on row 1, column 2", "The queen of column 3 is in an odd row."),
    ],
)
def test_a_region_board_counts_from_1_in_words_and_from_0_in_formulas(regions, square, pin, clue):
    model = QueensModel(Queens(size=4, regions=regions, queens=((0, 1),), clues=(Clue(rule="even(row(2))"),)))
    assert model.wording.cell(Queen(0, 1)) == square
    assert [model.wording.constraint(constraint) for constraint in model.constraints] == [pin, clue]
    assert model.fact_formula(Fact(Queen(0, 1))) == "queen(0, 1)"


def test_a_placement_may_be_typed_from_1():
    assert read_placement("2 4 1 3", 4, first=1) == (1, 3, 0, 2)
    assert read_placement("2 4 0 3", 4, first=1) == [
        "Column 3 has row 0, which is off the board: rows run from 1 to 4."
    ]


def test_regions_are_named_by_colour_and_letter_unless_two_share_a_colour():
    colours = (("A", "#ffb870"), ("B", "#8fb8f5"), ("C", "#9bd88f"), ("D", "#9bd890"))
    name = Naming(Board(4, regions=REGIONS, colours=colours))
    said = [name.lines([Line("region", letter) for letter in letters]) for letters in ("A", "AB", "CD", "AC")]
    assert said == [
        "the orange region (A)",
        "the orange and blue regions (A and B)",
        "regions C and D",
        "the orange region (A) and region C",
    ]


def test_suppositions_that_share_a_chain_are_one_step():
    model = QueensModel(Queens(size=5, regions=("AAABB", "CAABB", "CCDBB", "CDDDE", "CDEEE")))
    reasoner = model.reasoner(model.active, Cancel())
    open_squares = {(0, 0), (0, 1), (0, 2), (0, 4), (1, 3), (2, 2), (2, 4)}
    reasoner.learn([Fact(Queen(*square), False) for square in [(1, 4), (2, 3), (0, 3)] if square not in open_squares])
    shared = []
    while finding := finish(reasoner.suppose(among=lambda fact: fact.holds)):
        reasoner.learn(finding.facts)
        shared += [model.narrator().step(finding)] if finding.facts[1:] else []
    step = shared[0]
    assert set(step.chain[0].focus) == {fact.cell for fact in step.facts} and step.chain[-1].contradiction
    for fact in step.facts:
        assert set(step.chain[0].facts) <= set(model.routine(fact.opposite()))
    assert step.text.startswith("Suppose a queen stands on ") and " or " in step.text


@pytest.mark.parametrize("name", ["first", "lines", "hard"])
def test_a_region_walkthrough_leaves_nothing_to_replay(name):
    steps = solved(f"queens-regions-{name}")[1]
    assert not any("fter step" in each.text or "steps up to" in each.text for s in steps for each in (s, *s.chain))


def test_each_square_that_is_out_comes_with_its_cause():
    steps = solved("queens-regions-lines")[1]
    assert steps[8].text.startswith(
        "In column 7, step 5 ruled out row 7. Step 7 ruled out rows 1 and 2. Step 8 ruled out row 3. "
        "So its queen can only stand on row 4, 5, 6 or 8."
    )
    assert "The queen on row 4, column 6 attacks row 5, column 7. That leaves one square" in steps[15].text


def test_sharing_a_region_is_not_passed_off_as_an_attack():
    assert "would share a region with rows 7 and 8 of column 6, and attack the rest" in (
        solved("queens-regions-lines")[1][9].text
    )
    link = solved("queens-regions-hard")[1][6].chain[1]
    assert "The queen on row 9, column 9 attacks rows 8 and 9, and shares a region with rows 6 and 7." in link.text
