"""Finding solutions on any board: local search, then backtracking, then z3. Only the last two can say "no more"."""

from collections import Counter
from dataclasses import replace
from random import Random

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.jobs import Cancel, Stream, Task, take
from puzzle_explorer.queens.board import Board, Line, Rows, Square, queens_of
from puzzle_explorer.queens.cover import Cover, completions, has_closed_line, open_among, open_cover
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.search.local_search import local_search
from puzzle_explorer.queens.vocabulary import cell, queen

FEWEST_ROWS_FOR_LOCAL_SEARCH = 25
STALLS_ALLOWED = 8
PAUSES_BEFORE_Z3 = 300
MOST_EXCLUDED_IN_Z3 = 500
SOLUTIONS_BEFORE_PROBING = 30


class _Seen:
    """The solutions given so far, by their hashes, so that a huge one costs no more than a small one."""

    def __init__(self) -> None:
        self.hashes: set[int] = set()

    def is_new(self, rows: Rows, remember: bool = True) -> bool:
        is_new = hash(rows) not in self.hashes
        if remember:
            self.hashes.add(hash(rows))
        return is_new


def solutions(problem: Problem, cancel: Cancel) -> Stream[Rows]:
    """Each solution once. It ends only when there is proved to be no other."""
    board, seen = problem.board, _Seen()
    if not board.pins_can_stand():
        return
    if not board.regions and board.queens_to_place >= FEWEST_ROWS_FOR_LOCAL_SEARCH:
        if (yield from has_closed_line(board)):
            return
        start = yield from _meeting_the_rules(problem, cancel)
        if not start:
            return
        random = Random(0)
        yield from _by_local_search(start, random, seen)
        while not (cover := (yield from open_cover(board))):
            yield from _by_local_search(start, random, seen)
    else:
        cover = yield from open_cover(board)
    if cover:
        yield from _by_complete_search(problem, cover, seen, cancel)


def _meeting_the_rules(problem: Problem, cancel: Cancel) -> Task[Board | None]:
    """The board with the squares that the rules mention settled so that they hold; None if they never can."""
    board = problem.board
    if not problem.rules:
        return board
    mentioned = list(t.variables(t.all_of(problem.rules)))
    usable = open_among(board, mentioned)
    per_line = Counter(Line(sort, square[axis]) for square in mentioned for axis, sort in enumerate(("row", "column")))
    served = {line for pin in board.pins for line in board.lines_through(pin)}
    whole = [line for line, squares in per_line.items() if squares == board.size and line not in served]
    solver = yield from problem.solver(usable, whole, cancel)
    if not (yield from solver.decide()):
        return None
    valuation = solver.valuation()
    pins = board.pins | {square for square in usable if valuation(cell(square))}
    return replace(board, pins=pins, blocked=board.blocked | set(mentioned) - pins)


def _by_local_search(board: Board, random: Random, seen: _Seen) -> Stream[Rows]:
    stalls = 0
    while stalls < STALLS_ALLOWED:
        rows = yield from local_search(board, random)
        stalls += 1
        if rows and seen.is_new(rows):
            stalls = 0
            yield rows


def _by_complete_search(problem: Problem, cover: Cover, seen: _Seen, cancel: Cancel) -> Stream[Rows]:
    """Backtracking, for as long as it keeps finding solutions; z3 takes over unless it would have many to pass by."""
    idle = 0
    for queens in completions(cover):
        rows = None if queens is None else cover.board.completed_by(queens)
        worth_z3 = len(seen.hashes) < MOST_EXCLUDED_IN_Z3
        if rows is not None and problem.allows(rows) and seen.is_new(rows, remember=worth_z3):
            idle = 0
            yield rows
        elif worth_z3 and idle >= PAUSES_BEFORE_Z3:
            yield from _by_z3(problem, cover, seen, cancel)
            return
        else:
            idle += 1
            yield None


def _by_z3(problem: Problem, cover: Cover, seen: _Seen, cancel: Cancel) -> Stream[Rows]:
    solver = yield from problem.complete_solver(cover, cancel)
    while (yield from solver.decide()):
        valuation = solver.valuation()
        queens = [square for square in cover.squares if valuation(cell(square))]
        rows = cover.board.completed_by(queens)
        yield rows if seen.is_new(rows, remember=False) else None
        solver.require(t.not_(t.all_of(map(queen, queens))))


def possible_squares(problem: Problem, cancel: Cancel) -> Task[set[Square]]:
    """The squares that hold a queen in some solution. Each solution found vouches for all of its squares."""
    found = yield from take(solutions(problem, cancel), SOLUTIONS_BEFORE_PROBING)
    possible = {square for rows in found for square in queens_of(rows)}
    if len(found) == SOLUTIONS_BEFORE_PROBING:
        for square in open_among(problem.board, problem.board.squares()):
            if square not in possible:
                for rows in (yield from take(solutions(problem.pinned(square), cancel), 1)):
                    possible.update(queens_of(rows))
    return possible
