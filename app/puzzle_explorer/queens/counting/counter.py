"""Counting any board: at once if that is quick, and else an estimate, then progress, then the exact figure."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Protocol

from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.results import Count
from puzzle_explorer.queens.board import Board, Square, queens_of
from puzzle_explorer.queens.counting.cover_count import CoverCount
from puzzle_explorer.queens.counting.distinct import count_distinct
from puzzle_explorer.queens.counting.tally import Tally
from puzzle_explorer.queens.cover import Cover, open_cover
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.search.copies import symmetries_of_solutions
from puzzle_explorer.queens.search.solutions import FEWEST_ROWS_FOR_LOCAL_SEARCH, solutions
from puzzle_explorer.queens.symmetry import Symmetry, symmetries_of

MOST_FREE_ROWS = 64
MOST_ROWS_MAPPED = 24
"""With more queens to place, a sample still estimates the count well, but its heat map is noise."""
LARGEST_TALLIED = 200
QUICK_PAUSES = 100
PAUSES_BETWEEN_REPORTS = 700
ESTIMATE_ROUNDS = 12
MOST_LISTED = 300
MOST_QUEENS_LISTED = 20_000
OUT_OF_REACH = 10**10
OUT_OF_REACH_WITH_MEMORY = 10**16


def counts(problem: Problem, cancel: Cancel, distinct: bool = False) -> Stream[Count]:
    """Ever better counts. `extra["squares"]` is the heat map of the exact count, or else of the estimate."""
    size, latest = problem.board.size, Count(0, exact=False)
    for tally in tallies(problem, cancel):
        if tally is None:
            yield None
            continue
        heat = {"squares": tally.table(size)} if size <= LARGEST_TALLIED and (tally.exact or tally.squares) else {}
        if tally.exact:
            extra = {"distinct": (yield from _distinct(problem, tally.count, cancel))} if distinct else {}
            latest = Count(tally.count, exact=True, extra=heat | extra)
        elif tally.estimated:
            latest = replace(latest, estimate=tally.count, extra=heat)
        else:
            latest = replace(latest, number=max(latest.number, tally.count), progress=tally.done or None)
        yield latest


def _distinct(problem: Problem, total: int, cancel: Cancel) -> Task[int]:
    if total < 2 or not (cover := (yield from open_cover(problem.board))):
        return total
    symmetries = yield from symmetries_of_solutions(problem, cancel)
    return (yield from count_distinct(cover, total, symmetries, problem.allows))


def tallies(problem: Problem, cancel: Cancel) -> Stream[Tally]:
    """Estimates and lower bounds, then the exact tally unless it is out of reach."""
    board = problem.board
    free_rows = board.queens_to_place
    if 0 < free_rows <= MOST_FREE_ROWS and board.pins_can_stand() and (cover := (yield from open_cover(board))):
        yield from _counted(problem, cover, cancel)
    else:
        yield from _listed(problem, cancel, max(2, min(MOST_LISTED, MOST_QUEENS_LISTED // max(1, free_rows))))


class _Counter(Protocol):
    def run(self) -> Task[Tally]: ...

    def so_far(self) -> Tally: ...


def _counter_for(problem: Problem, cover: Cover) -> _Counter:
    if problem.board.regions and not problem.rules:
        return CoverCount(cover)
    # NumPy takes a tenth of a second to import, which the window's start does not wait for.
    from puzzle_explorer.queens.counting.frontier_count import FrontierCount
    from puzzle_explorer.queens.counting.halves_count import HalvesCount, suits_halves
    from puzzle_explorer.queens.counting.sieve import RuleSieve

    if problem.rules:
        return FrontierCount(cover, RuleSieve(problem))
    return HalvesCount(cover) if suits_halves(cover) else FrontierCount(cover)


def _counted(problem: Problem, cover: Cover, cancel: Cancel) -> Stream[Tally]:
    counter = _counter_for(problem, cover)
    run = counter.run()
    if exact := (yield from _for_a_while(run, QUICK_PAUSES)):
        yield exact
        return
    yield replace(counter.so_far(), done=0.0)
    guess = yield from _estimated(problem, cover)
    remembers = isinstance(counter, CoverCount)
    out_of_reach = guess > (OUT_OF_REACH_WITH_MEMORY if remembers else OUT_OF_REACH)
    # Where rules or blocked squares leave few solutions, a search that looks everywhere ends long before the frontier.
    is_wide = problem.board.queens_to_place >= FEWEST_ROWS_FOR_LOCAL_SEARCH
    may_be_few = guess < MOST_LISTED and not remembers and (problem.rules or is_wide)
    if may_be_few or out_of_reach:
        met_them_all = yield from _listed(problem, cancel, MOST_LISTED)
        if met_them_all or out_of_reach:
            return
    while not (exact := (yield from _for_a_while(run, PAUSES_BETWEEN_REPORTS))):
        yield counter.so_far()
    yield exact


def _estimated(problem: Problem, cover: Cover) -> Generator[Tally | None, None, int]:
    """Ever better estimates. Returns the last one's count."""
    from puzzle_explorer.queens.counting.frontier_count import estimates
    from puzzle_explorer.queens.counting.sieve import RuleSieve

    sieve = RuleSieve(problem) if problem.rules else None
    guess, symmetries = 0, [] if sieve else symmetries_of(problem.board)
    for estimate in estimates(cover, ESTIMATE_ROUNDS, sieve):
        guess = estimate.count if estimate else guess
        yield _evened(estimate, symmetries, problem.board) if estimate and guess else None
    return guess


def _evened(estimate: Tally, symmetries: Sequence[Symmetry], board: Board) -> Tally:
    """Squares that a symmetry exchanges have the same tally, so their estimates are pooled."""
    if board.queens_to_place > MOST_ROWS_MAPPED:
        return replace(estimate, squares={})
    pooled = Counter(estimate.squares)
    for symmetry in symmetries:
        pooled.update({symmetry.square(square, board.size): tally for square, tally in estimate.squares.items()})
    return replace(estimate, squares={square: tally // (len(symmetries) + 1) for square, tally in pooled.items()})


def _for_a_while(run: Task[Tally], pauses: int) -> Task[Tally | None]:
    """The result, if it comes within so many pauses."""
    try:
        for _ in range(pauses):
            yield next(run)
    except StopIteration as finished:
        tally: Tally = finished.value
        return tally
    return None


def _listed(problem: Problem, cancel: Cancel, most: int) -> Generator[Tally | None, None, bool]:
    """Counts solutions one by one, and returns whether that met them all."""
    squares: Counter[Square] = Counter()
    found = 0
    for rows in solutions(problem, cancel):
        if rows is None:
            yield None
            continue
        found += 1
        if len(rows) <= LARGEST_TALLIED:
            squares.update(queens_of(rows))
        yield Tally(found, done=0.0)
        if found == most:
            return False
    yield Tally(found, dict(squares))
    return True
