import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.hints import hint
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, events, finish, last, take
from puzzle_explorer.core.play import is_solved
from puzzle_explorer.core.puzzle import Clue, Play
from puzzle_explorer.core.results import Fact, Level
from puzzle_explorer.kinds import drawn, faults_of
from puzzle_explorer.queens.board import Board, queens_of
from puzzle_explorer.queens.edits import with_board
from puzzle_explorer.queens.kind import QUEENS
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.queens.search import solutions as finding
from puzzle_explorer.queens.search.gallery import exhibits
from puzzle_explorer.queens.vocabulary import cell, refutation
from tests.queens import naive

RULES = {
    "row(0) < row(n - 1)": lambda rows: rows[0] < rows[-1],
    "even(row(1))": lambda rows: rows[1] % 2 == 0,
    "queen(0, 1) or queen(1, 0) or queen(2, 0)": lambda rows: rows[1] == 0 or rows[0] in (1, 2),
    "row(0) + row(1) * row(2) > 4": lambda rows: rows[0] + rows[1] * rows[2] > 4,
    "abs(row(0) - row(n - 1)) != 1": lambda rows: abs(rows[0] - rows[-1]) != 1,
    "not queen(row(0) // 2, 2)": lambda rows: rows[2] != rows[0] // 2,
}
GARDENS = ("AABBCC", "ADDBBC", "AEEECC", "AAEECC", "AAAFFC", "AAAAAC")
some_rules = st.lists(st.sampled_from(list(RULES)), max_size=2, unique=True)


def model(size, *rules, **keys):
    return QueensModel(Queens(size=size, clues=tuple(Clue(rule=rule) for rule in rules), **keys))


def model_on(board, rules):
    squares = {"queens": tuple(sorted(board.pins)), "blocked": tuple(sorted(board.blocked))}
    return model(board.size, *rules, regions=board.regions, **squares)


def brute_force(board, rules):
    return [rows for rows in naive.solutions(board) if all(RULES[rule](rows) for rule in rules)]


def is_true(fact, rows):
    return (rows[fact.cell.column] == fact.cell.row) == fact.holds


@settings(max_examples=120)
@given(naive.boards(smallest=3), some_rules)
def test_solutions_counts_tallies_and_forced_squares_match_brute_force(board, rules):
    puzzle, expected = model_on(board, rules), brute_force(board, rules)
    tallies = naive.tallies(expected)
    count = finish(last(puzzle.count(Cancel(), distinct=True)))
    assert sorted(events(puzzle.solutions(Cancel()))) == expected
    assert (count.number, count.exact) == (len(expected), True)
    assert count.extra["squares"] == [[tallies.get((r, c), 0) for c in range(board.size)] for r in range(board.size)]
    assert count.extra["distinct"] == len(list(events(exhibits(puzzle.problem, (), 0, True, Cancel()))))
    if expected:
        every = [Fact(cell(square), holds) for square in board.squares() for holds in (True, False)]
        forced = {fact for fact in every if all(is_true(fact, rows) for rows in expected)}
        for counted_or_not in puzzle, model_on(board, rules):
            assert set(finish(last(counted_or_not.forced(Cancel()))).facts) == forced


@given(naive.boards(smallest=3), some_rules)
def test_each_stage_of_the_hunt_for_solutions_is_sound_and_complete(board, rules):
    with pytest.MonkeyPatch.context() as patch:
        for name in "FEWEST_ROWS_FOR_LOCAL_SEARCH", "STALLS_ALLOWED", "PAUSES_BEFORE_Z3":
            patch.setattr(finding, name, 1)
        assert sorted(events(model_on(board, rules).solutions(Cancel()))) == brute_force(board, rules)


@given(naive.boards(smallest=4, largest=6), some_rules)
def test_every_step_follows_from_what_it_cites(board, rules):
    puzzle, known = model_on(board, rules), set()
    result = finish(last(walkthrough(puzzle, Cancel())))
    legal = naive.solutions(Board(board.size, regions=board.regions))
    for step in result.steps:
        cited = [rows for rows in legal if all(puzzle.holds(puzzle.named[name].rule, rows) for name in step.clues)]
        cases = [rows for rows in cited if all(is_true(fact, rows) for fact in step.because)]
        assert known.issuperset(step.because)
        assert not cases if step.contradiction else all(is_true(fact, rows) for fact in step.adds for rows in cases)
        known.update(step.adds)
    assert result.outcome == {0: "contradiction", 1: "solved"}.get(len(brute_force(board, rules)), "open")


def test_a_clue_on_one_queen_rules_its_squares_out_in_one_step():
    step = finish(last(walkthrough(model(8, "even(row(3))"), Cancel()))).steps[0]
    assert step.level == Level.BASIC and step.text.endswith("So rows 1, 3, 5 and 7 of column 3 are ruled out.")


def test_a_first_hint_names_the_region_and_no_square():
    first = finish(hint(model(6, regions=GARDENS), (), Cancel()))
    assert first.heading == "Look at the pink region (D)" and first.look_at is None
    assert set(first.lit) == {(row, column) for row in range(6) for column in range(6) if GARDENS[row][column] == "D"}


def test_a_player_need_not_mark_the_pinned_queens():
    puzzle = model(4, "queen(3, 1)", queens=((1, 0),))
    assert is_solved(puzzle, [Fact(cell((0, 2))), Fact(cell((2, 3)))])


def test_a_symmetry_that_a_clue_breaks_does_not_count():
    def distinct(*rules):
        return finish(last(model(8, *rules).count(Cancel(), distinct=True))).extra["distinct"]

    assert distinct() == distinct("row(0) != row(1)") == 12
    assert distinct(refutation((3, 7, 0, 2, 5, 1, 6, 4))) == 91


def test_a_block_that_no_solution_uses_breaks_no_symmetry():
    for puzzle in model(6), model(6, blocked=((0, 0),)):
        assert finish(last(puzzle.count(Cancel(), distinct=True))).extra["distinct"] == 1


def test_a_long_count_gives_a_labelled_estimate_before_its_exact_figure():
    counts = list(events(model(13).count(Cancel())))
    estimate = next(count for count in counts if count.estimate)
    assert not estimate.exact and estimate.extra["squares"][0] == estimate.extra["squares"][-1]
    assert counts[-1].exact and counts[-1].number == 73_712 and counts[-1].estimate is None


def test_a_huge_board_honours_pins_blocks_and_clues():
    puzzle = model(1500, "row(7) > 1490", queens=((3, 1),), blocked=tuple((row, 0) for row in range(1400)))
    first, second = finish(take(puzzle.solutions(Cancel()), 2))
    assert first != second and first[1] == 3 and first[0] >= 1400 and first[7] > 1490
    assert not any(Board(1500).clashes(queens_of(first)))


@pytest.mark.parametrize("keys", [{"queens": ((0, 0), (9, 9))}, {"blocked": tuple((row, 4) for row in range(3000))}])
def test_a_huge_board_with_a_plain_obstacle_has_no_solution(keys):
    assert not list(events(model(3000, **keys).solutions(Cancel(20))))


@pytest.mark.parametrize(
    ("typed", "faults"),
    [
        ("3 7 0 2 5 1 6 4", []),
        ("[3, 7, 0, 2, 5, 1, 6, 4]", []),
        ("37025164", []),
        ("3 7 0 2 5 1 6", ["7 numbers, and the board has 8 columns"]),
        ("3 7 0 2 5 1 6 8", ["Column 7 has row 8, which is off the board"]),
        ("3 7 0 2 5 1 4 6", ["row 0, column 2 and row 4, column 6", "row 2, column 3 and row 6, column 7"]),
        ("3 seven", ["“seven” is not a row number"]),
    ],
)
def test_a_typed_placement_is_checked(typed, faults):
    found = faults_of(model(8), typed)
    assert len(found) == len(faults) and all(fault in said for fault, said in zip(faults, found, strict=True))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"size": -1}, "0 or more"),
        ({"size": 100_001}, "limit is 100,000"),
        ({"size": 4, "queens": ((4, 0),)}, "off the board"),
        ({"size": 2, "regions": ("AB",)}, "1 row"),
        ({"size": 2, "regions": ("AB", "A")}, "Row 1"),
        ({"size": 2, "regions": ("AB", "AC")}, "3 regions"),
        ({"size": 31, "regions": ("A",)}, "limit is 30"),
    ],
)
def test_an_ill_formed_board_is_refused_with_the_cause(keys, cause):
    with pytest.raises(PuzzleError, match=cause):
        QueensModel(Queens(**keys))


def test_a_smaller_board_drops_what_falls_off_and_keeps_other_clues_unread():
    keys = {"title": "Eight queens", "queens": ((0, 1), (7, 2)), "play": Play(marks=("queen(6, 6)", "queen(1, 3)"))}
    smaller = with_board(model(8, "not queen(7, 7)", "row(7) < row(0)", "even(row(1))", **keys), 5)
    assert (smaller.title, smaller.queens, smaller.play.marks) == ("Five queens", ((0, 1),), ("queen(1, 3)",))
    assert smaller.clues == (
        Clue("The queen of column 7 is higher than the queen of column 0."),
        Clue("", "even(row(1))"),
    )


@pytest.mark.parametrize(("size", "outcome"), [(8, "solved"), (3, "contradiction"), (0, "solved")])
def test_the_search_method_ends_as_the_board_does(size, outcome):
    assert finish(last(QUEENS.methods["search"](model(size), Cancel()))).outcome == outcome


def test_the_search_method_stops_at_its_cap_and_claims_nothing():
    report = finish(last(QUEENS.methods["search"](model(10, "row(0) * row(1) == 77"), Cancel())))
    assert (report.outcome, len(report.steps)) == ("unknown", 1001)


def test_a_solution_is_drawn_in_plain_characters():
    assert drawn(model(4, blocked=((0, 0),)), (1, 3, 0, 2)) == "# . Q .\nQ . . .\n. . . Q\n. Q . .\n1 3 0 2"
