"""The search of a whole problem, as the Search view and `explain --method search` get it."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task
from puzzle_explorer.core.results import Outcome, Report
from puzzle_explorer.queens.cover import Cover, open_cover
from puzzle_explorer.queens.problem import Problem
from puzzle_explorer.queens.search.backtracking import Action, Effort, Move, Strategy, efforts, search
from puzzle_explorer.queens.search.wording import move_words
from puzzle_explorer.queens.wording.naming import Naming

LARGEST_WATCHED = 60
MOST_MOVES_WATCHED = 50_000
MOST_MOVES_PRINTED = 1_000
MOST_NODES_COMPARED = 200_000
PINS_CLASH = "The pinned queens clash, or one is on a blocked square, so there is nothing to search."


def why_no_search(problem: Problem) -> str:
    if problem.board.size > LARGEST_WATCHED:
        return f"The search can be watched on boards up to size {LARGEST_WATCHED}."
    return "" if problem.board.pins_can_stand() else PINS_CLASH


def _cover(problem: Problem) -> Task[Cover | None]:
    if (notice := why_no_search(problem)) not in ("", PINS_CLASH):
        raise PuzzleError(notice)
    return None if notice else (yield from open_cover(problem.board))


def moves(problem: Problem, strategy: Strategy) -> Stream[Move]:
    """The search's moves up to the cap; none if the pins already clash."""
    if cover := (yield from _cover(problem)):
        yield from islice(search(cover, strategy, problem.allows), MOST_MOVES_WATCHED)


def compared(problem: Problem) -> Stream[Effort]:
    if cover := (yield from _cover(problem)):
        yield from efforts(cover, problem.allows, MOST_NODES_COMPARED)


def search_report(problem: Problem, cancel: Cancel) -> Stream[Report]:
    """Fewest-options-first, up to its first solution, its end or the cap on steps."""
    steps: list[Mapping[str, Any]] = []
    outcome: Outcome = "contradiction"
    name = Naming(problem.board)
    for move in moves(problem, Strategy.FEWEST):
        yield None
        if move:
            text, queens = move_words(move, Strategy.FEWEST, name), [list(queen) for queen in move.node.queens()]
            steps.append({"technique": move.action.value, "text": text, "queens": queens, "nodes": move.nodes})
            if move.action is Action.SOLVE:
                outcome = "solved"
                break
            if len(steps) == MOST_MOVES_PRINTED and move.action is not Action.END:
                steps.append({"technique": "Stopped", "text": f"The cap is {MOST_MOVES_PRINTED:,} steps."})
                outcome = "unknown"
                break
    clash = {"technique": Action.FAIL.value, "text": PINS_CLASH}
    yield Report(tuple(steps) or (clash,), outcome)
