"""A search as the Search page, a handout and `explain --method search` get it."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from puzzle_explorer.core.jobs import Stream, Task
from puzzle_explorer.core.results import Outcome, Report
from puzzle_explorer.core.search.backtracking import Action, Move, search
from puzzle_explorer.core.search.log import Effort, SearchLog
from puzzle_explorer.core.search.moment import Moment
from puzzle_explorer.core.search.space import NothingToSearch, Space, Strategy

MOST_NODES = 100_000
MOST_MOVES_PRINTED = 1_000
MOVES_BETWEEN_PAUSES = 50
TECHNIQUES = {
    Action.PLACE: "Place",
    Action.FAIL: "Dead end",
    Action.SOLVE: "Solution",
    Action.BACK: "Back up",
    Action.END: "Finished",
}


def moves(space: Space, strategy: Strategy) -> Iterator[Move]:
    """The search's moves, up to the cap on nodes."""
    for move in search(space, strategy):
        if move.nodes > MOST_NODES:
            return
        yield move


def recorded(space: Space, strategy: Strategy) -> Task[SearchLog]:
    log, to_come = SearchLog(space, strategy), moves(space, strategy)
    while batch := list(islice(to_come, MOVES_BETWEEN_PAUSES)):
        log.extend(batch)
        yield None
    return log


def effort_words(effort: Effort) -> tuple[str, str]:
    """The nodes to the first solution and in all. A + means "at least"."""
    in_all = f"{effort.nodes:,}{'' if effort.is_finished else '+'}"
    if effort.to_first is None:
        return "none" if effort.is_finished else in_all, in_all
    return f"{effort.to_first:,}", in_all


def search_report(making_space: Task[Space]) -> Stream[Report]:
    """Fewest options first, up to its first solution, its end or the cap on steps."""
    try:
        space = yield from making_space
    except NothingToSearch as reason:
        yield Report(({"technique": TECHNIQUES[Action.FAIL], "text": str(reason)},), "contradiction")
        return
    log = SearchLog(space, Strategy.FEWEST)
    steps: list[Mapping[str, Any]] = []
    outcome: Outcome = "contradiction"
    for move in search(space, log.strategy):
        log.extend([move])
        moment = Moment(log, log.end)
        placed = space.as_json(moment.options)
        steps.append({"technique": TECHNIQUES[move.action], "text": moment.words(), **placed, "nodes": move.nodes})
        if move.action is Action.SOLVE:
            outcome = "solved"
            break
        if len(steps) == MOST_MOVES_PRINTED and move.action is not Action.END:
            steps.append({"technique": "Stopped", "text": f"The cap is {MOST_MOVES_PRINTED:,} steps."})
            outcome = "unknown"
            break
        yield None
    yield Report(tuple(steps), outcome)
