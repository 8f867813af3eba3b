from random import Random

import numpy as np
import pytest
from hypothesis import assume, given, settings

from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.queens.board import Board, Clash, queens_of
from puzzle_explorer.queens.counting import cover_count, frontier_count
from puzzle_explorer.queens.counting.cover_count import CoverCount
from puzzle_explorer.queens.counting.distinct import count_distinct
from puzzle_explorer.queens.counting.frontier_count import FrontierCount, estimates
from puzzle_explorer.queens.counting.halves_count import HalvesCount
from puzzle_explorer.queens.cover import completions, open_cover
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.search.copies import symmetries_of_solutions
from puzzle_explorer.queens.search.local_search import local_search
from puzzle_explorer.queens.symmetry import SYMMETRIES, is_first_of_its_copies, symmetries_of
from tests.queens import naive


def cover_of(board):
    assume(board.pins_can_stand() and board.free_rows())
    return finish(open_cover(board))


def empty(size):
    return finish(open_cover(Board(size)))


@pytest.mark.parametrize("counter", [FrontierCount, CoverCount])
@pytest.mark.parametrize("cramped", [False, True])
@settings(max_examples=100)
@given(board=naive.boards())
def test_counts_and_tallies_match_brute_force(counter, cramped, board):
    with pytest.MonkeyPatch.context() as patch:
        if cramped:
            patch.setattr(frontier_count, "CHUNK_BITS", 48)
            patch.setattr(cover_count, "MOST_REMEMBERED", 3)
        tally = finish(counter(cover_of(board)).run())
    expected = naive.solutions(board)
    assert (tally.count, tally.squares, tally.exact) == (len(expected), naive.tallies(expected), True)


@settings(max_examples=60)
@given(naive.boards(regions=False, smallest=4, largest=8))
def test_joined_halves_match_brute_force(board):
    tally, expected = finish(HalvesCount(cover_of(board)).run()), naive.solutions(board)
    assert (tally.count, tally.squares, tally.exact) == (len(expected), naive.tallies(expected), True)


@pytest.mark.parametrize(
    "board",
    [
        Board(14, frozenset({(3, 1)}), frozenset({(0, 0), (9, 4)})),
        Board(12),
        Board(11),
        Board(11, frozenset({(5, 5)})),
        Board(11, blocked=frozenset({(2, 1), (8, 1)})),
        Board(10, blocked=frozenset({(2, 1), (7, 1)})),
        Board(10, blocked=frozenset({(2, 1), (2, 8)})),
    ],
)
def test_joined_halves_match_the_frontier_over_many_batches_and_with_each_symmetry(board):
    cover = finish(open_cover(board))
    assert finish(HalvesCount(cover).run()) == finish(FrontierCount(cover).run())


@pytest.mark.parametrize("size", [17, 33])
def test_the_counters_agree_on_wide_lanes(size):
    random = Random(size)
    planted = {queen for _ in range(3) for queen in queens_of(next(filter(None, _tries(Board(size), random))))}
    cover = finish(open_cover(Board(size, blocked=frozenset(Board(size).squares()) - planted)))
    tally = finish(FrontierCount(cover).run())
    assert tally.count >= 3 and tally == finish(CoverCount(cover).run())


def _tries(board, random):
    while True:
        yield finish(local_search(board, random))


def test_a_sieve_sees_whole_solutions(monkeypatch):
    def rising_ends(solutions):
        yield None
        return np.less(solutions[:, 0], solutions[:, -1])

    monkeypatch.setattr(frontier_count, "CHUNK_BITS", 64)
    expected = [rows for rows in naive.solutions(Board(7)) if rows[0] < rows[-1]]
    assert finish(FrontierCount(empty(7), rising_ends).run()).squares == naive.tallies(expected)


def test_an_unfinished_count_is_a_growing_lower_bound():
    counter = FrontierCount(empty(13))
    reports = [counter.so_far() for _ in counter.run()]
    assert not any(report.exact for report in reports)
    assert [report.count for report in reports] == sorted(report.count for report in reports)
    assert 0 < reports[-1].count <= 73_712 and reports[-1].done > 0.5


def test_an_estimate_is_labelled_and_close():
    estimate = finish(last(estimates(empty(13), 5)))
    assert estimate.estimated and not estimate.exact
    assert estimate.count == pytest.approx(73_712, rel=0.1)


@given(naive.boards())
def test_complete_search_lists_each_solution_once(board):
    found = [board.completed_by(queens) for queens in events(completions(cover_of(board)))]
    assert sorted(found) == naive.solutions(board)


@settings(max_examples=100)
@given(naive.boards(smallest=4))
def test_distinct_counts_match_the_copies_left_out(board):
    found, symmetries = naive.solutions(board), finish(symmetries_of_solutions(Problem(board), Cancel()))
    if not found:
        return
    assert symmetries == [each for each in SYMMETRIES if sorted(map(each.solution, found)) == found]
    firsts = sum(is_first_of_its_copies(rows, symmetries) for rows in found)
    assert finish(count_distinct(cover_of(board), len(found), symmetries)) == firsts


def test_twelve_of_the_ninety_two_are_distinct():
    assert finish(count_distinct(empty(8), 92, symmetries_of(Board(8)))) == 12


@given(naive.boards(regions=False))
def test_local_search_never_returns_a_wrong_placement(board):
    assume(board.pins_can_stand())
    assert finish(local_search(board, Random(0))) in [None, *naive.solutions(board)]


def test_local_search_honours_pins_and_blocks_on_a_big_board():
    board = Board(2000, frozenset({(0, 1), (7, 3)}), frozenset((row, 5) for row in range(1990)))
    queens = queens_of(finish(local_search(board, Random(0))))
    assert board.pins <= set(queens) and not board.blocked & set(queens) and not any(board.clashes(queens))


def test_every_clashing_pair_is_named():
    assert set(Board(4).clashes([(0, 0), (0, 2), (2, 2), (3, 3)])) == {
        Clash((0, 0), (0, 2), "row"),
        Clash((0, 2), (2, 2), "column"),
        Clash((0, 0), (2, 2), "diagonal"),
        Clash((0, 0), (3, 3), "diagonal"),
        Clash((2, 2), (3, 3), "diagonal"),
    }
