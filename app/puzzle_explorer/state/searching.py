"""What a board shows of a search, and what is said of a race between its strategies."""

from collections.abc import Sequence
from dataclasses import replace

from puzzle_explorer.core.search.backtracking import Action
from puzzle_explorer.core.search.log import Effort, SearchLog
from puzzle_explorer.core.search.moment import Moment
from puzzle_explorer.language.prose import counted, listed
from puzzle_explorer.state.scene import Scene


def scene_at(base: Scene, log: SearchLog, position: int) -> Scene:
    """The pieces are only supposed, until they make a solution. Once the search is over, its last solution stays."""
    if not position:
        return base
    if log.move_at(position).action is Action.END:
        position = log.last_of(Action.SOLVE) or position
    moment = Moment(log, position)
    pieces = moment.facts(moment.options, holds=True)
    if moment.move.action is Action.SOLVE:
        return base.knowing([*moment.cross_outs(moment.closed if log.space.shows_rivals else 0), *pieces])
    left_out = log.space.left_out() if log.strategy.looks_ahead else ()
    return replace(
        base.knowing([*left_out, *moment.cross_outs(moment.crossed_out())]),
        ghosts=dict(pieces),
        fresh=frozenset(moment.cross_outs(moment.fresh if moment.crosses_out else 0)),
        conflict=frozenset(moment.cross_outs(moment.stuck)),
        cited=frozenset(clue.name for clue in moment.clues()),
    )


def effort_at(log: SearchLog, position: int) -> Effort:
    """What the search had cost by that position."""
    position = min(position, log.end)
    move, has_solved = log.move_at(position), log.count_of(Action.SOLVE, position) > 0
    return Effort(log.effort().to_first if has_solved else None, move.nodes, move.action is Action.END)


def standing_words(log: SearchLog, position: int) -> str:
    """'12 dead ends, 1 solution'."""
    dead_ends, solutions = log.count_of(Action.FAIL, position), log.count_of(Action.SOLVE, position)
    return f"{counted(dead_ends, 'dead end')}, {counted(solutions, 'solution')}"


def race_words(logs: Sequence[SearchLog], nodes: int) -> str:
    """Who is ahead, once each strategy has placed so many pieces."""
    piece = logs[0].space.piece
    if not nodes:
        return f"At each turn, every strategy places one {piece}. Which will finish first?"
    moves = {log.strategy.value: log.move_at(log.after_nodes(nodes)) for log in logs}
    ended = sorted((move.nodes, name) for name, move in moves.items() if move.action is Action.END)
    if [number for number, _ in ended] == [nodes] * len(logs):
        return f"It is a tie: each has tried everything, after placing {counted(nodes, piece)}."
    if ended:
        (fewest, winner), *others = ended
        later = "".join(f" {name} took {number:,}." for number, name in others)
        return f"{winner} has tried everything, after placing {counted(fewest, piece)}.{later}"
    most = max(move.solutions for move in moves.values())
    ahead = [name for name, move in moves.items() if move.solutions == most]
    placed = f"Each has placed {counted(nodes, piece)}"
    if not most:
        return f"{placed}, and none has a solution yet."
    if len(ahead) == len(logs):
        return f"{placed}, and found {counted(most, 'solution')}."
    return f"{placed}. {listed(ahead)} {'are' if ahead[1:] else 'is'} ahead, with {counted(most, 'solution')}."
