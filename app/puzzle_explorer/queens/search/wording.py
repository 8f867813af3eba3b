"""A search in words: its strategies, and each of its moves."""

from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.search.backtracking import Action, Move, Strategy
from puzzle_explorer.queens.wording.naming import Naming

STRATEGY_WORDS = {
    Strategy.PLAIN: "Fill the columns from left to right, and back up only when the next one has no safe square.",
    Strategy.FORWARD: "Fill the columns from left to right, and back up as soon as any later one has no safe square.",
    Strategy.FEWEST: "Always fill the row, column or region that has the fewest safe squares left.",
}


def move_words(move: Move, strategy: Strategy, name: Naming) -> str:
    node = move.node
    match move.action:
        case Action.PLACE if node.line:
            choice = f"option {node.option} of {node.options}" if node.options > 1 else "its only option"
            pruned = len(node.pruned()) if strategy is not Strategy.PLAIN else 0
            closes = f" She rules out {counted(pruned, 'square')}." if pruned else ""
            return f"For {name.line(node.line)}, try {choice}: a queen on {name.square(node.queen)}.{closes}"
        case Action.FAIL if move.line:
            return f"Dead end: {name.line(move.line)} has no safe square left."
        case Action.FAIL:
            return "Dead end: the queens are all placed, but they break a clue."
        case Action.SOLVE:
            return f"Every queen is placed. This is solution {move.solutions:,}."
        case Action.BACK if move.line:
            return f"Back up to {name.line(move.line)}, which has another option to try."
    found = counted(move.solutions, "solution") if move.solutions else "no solution"
    return f"Every option has been tried: {found}, after {counted(move.nodes, 'node')}."
