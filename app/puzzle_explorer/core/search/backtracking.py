"""Backtracking told move by move. A node of its tree is one piece placed; the root, node 0, has none."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from puzzle_explorer.core.bits import bits, first_bits
from puzzle_explorer.core.search.space import Space, Strategy

NO_CHOICE = -1


class Action(IntEnum):
    PLACE = 0
    FAIL = 1
    SOLVE = 2
    BACK = 3
    END = 4


class Move(NamedTuple):
    """What happens, the `node` at which the search then stands, and the `nodes` and `solutions` that it has met.

    `choice` is the one at hand, or at a dead end the one with no option left. To place is to take `option`, which is
    number `turn` of the `turns` that were open.
    """

    action: Action
    node: int
    nodes: int
    solutions: int
    choice: int = NO_CHOICE
    option: int = 0
    turn: int = 0
    turns: int = 0


def search(space: Space, strategy: Strategy) -> Iterator[Move]:
    """Every move of a complete search. Nodes are numbered in the order in which they are placed."""
    masks = [choice.options for choice in space.choices]
    nodes = solutions = 0

    def visit(node: int, waiting: list[int], taken: int, still_open: int) -> Iterator[Move]:
        nonlocal nodes, solutions
        if not waiting:
            is_solved = space.accepts(taken)
            solutions += is_solved
            yield Move(Action.SOLVE if is_solved else Action.FAIL, node, nodes, solutions)
            return
        choice = _next_choice(strategy, waiting, masks, still_open)
        options = masks[choice] & still_open
        if not options:
            yield Move(Action.FAIL, node, nodes, solutions, choice)
        for turn, option in enumerate(bits(options), 1):
            if turn > 1:
                yield Move(Action.BACK, node, nodes, solutions, choice)
            nodes += 1
            yield Move(Action.PLACE, nodes, nodes, solutions, choice, option, turn, options.bit_count())
            piece = 1 << option
            unmade = [other for other in waiting if not masks[other] & piece]
            yield from visit(nodes, unmade, taken | piece, still_open & ~space.closed_by(option, taken | piece))

    watched = len(masks) if strategy is Strategy.FEWEST else space.depth
    yield from visit(0, list(range(watched)), 0, first_bits(len(space.cells)) & ~space.closed_by(None, 0))
    yield Move(Action.END, 0, nodes, solutions)


def _next_choice(strategy: Strategy, waiting: list[int], masks: list[int], still_open: int) -> int:
    """Looking ahead means picking a choice at once when it has no option left."""
    if strategy is Strategy.FEWEST:
        return min(waiting, key=lambda choice: (masks[choice] & still_open).bit_count())
    if strategy is Strategy.FORWARD:
        return next((choice for choice in waiting if not masks[choice] & still_open), waiting[0])
    return waiting[0]
