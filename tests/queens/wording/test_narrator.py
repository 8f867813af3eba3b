"""A board's steps and names, word for word."""

import pytest

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.jobs import Cancel, finish, last
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.results import Fact
from puzzle_explorer.queens.board import Board, Line
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.queens.reading.placement import read_placement
from puzzle_explorer.queens.vocabulary import Queen
from puzzle_explorer.queens.wording.causes import shared_effects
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


def said(name):
    return " ".join(each.text for step in solved(f"queens-regions-{name}")[1] for each in (step, *step.chain))


def test_each_square_that_is_out_comes_with_its_cause():
    assert (
        "Look at row 8. Columns 4 and 9 already have their queens. The queen on row 9, column 9 touches its square in "
        "column 8. Step 1 ruled out its square in column 5. The red region (H) has its queen, which rules out its "
        "squares in columns 2, 3, 6 and 7. That leaves one square for the queen of row 8: row 8, column 1."
    ) in said("hard")


def test_a_queen_that_would_wipe_out_a_line_says_in_which_ways():
    assert "A queen on column 5 or 7 of row 4 would rule out all of those, by region or touch" in said("lines")


def test_the_last_queen_needs_no_list_of_causes():
    assert solved("queens-regions-first")[1][-1].text.startswith("Every row but row ")


def test_suppositions_that_share_a_chain_say_why_they_rule_out_the_same_squares():
    effects = shared_effects(Naming(Board(4, regions=REGIONS)), [(0, 2), (1, 2)], [(3, 2), (1, 1)])
    assert effects[0] == "she is the queen of column 3, which rules out row 4, column 3"
    assert effects[1].endswith("region (B), which rules out row 2, column 2")


def test_a_step_goes_if_confined_regions_rule_out_its_squares_before_they_are_needed():
    regions = ("AAABBBCC", "DABBBBCE", "DDBBFBEE", "DDBFFEEE", "DDDFEEEE", "DFFFEEGE", "DHFFFEGG", "HHFFFGGG")
    result = finish(last(walkthrough(QueensModel(Queens(size=8, regions=regions)), Cancel())))
    assert result.every_step[0].technique == "Would wipe out a region"
    assert result.steps[0].technique == "Two regions in two rows"
    assert set(result.every_step[0].facts) < set(result.steps[0].facts)
