"""A search on paper: what each strategy costs, its tree, and the moves of one of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QColor

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.phrases import deduction_words
from puzzle_explorer.core.search.backtracking import Action
from puzzle_explorer.core.search.log import SearchLog
from puzzle_explorer.core.search.moment import Moment
from puzzle_explorer.core.search.watching import effort_words
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.state.searching import scene_at, standing_words
from puzzle_explorer.ui.panels.search.drawing import TreeDrawing, zoom_to_fit
from puzzle_explorer.ui.paper.blocks import Block, font, heading, paragraph, placed, shrunk, stacked, table, text_line
from puzzle_explorer.ui.paper.entry import PaperPuzzle
from puzzle_explorer.ui.paper.flow import Flow
from puzzle_explorer.ui.paper.handouts.parts import GREY, GREYS, Passage, SmallBoards, bar, note
from puzzle_explorer.ui.paper.worksheet import GAP, open_page

MOST_MOVES = 30
_LEVEL, _LOWEST_LEVEL, _TALLEST_TREE = 24, 15, 400
_ROOM_FOR_WORDS = 110
_TREE_WORDS = (
    "In a tree, each circle is one {piece} placed, and the thick line leads to the first solution. A cross is a dead "
    "end. A triangle is a finished branch, folded, with the number of {pieces} that were placed in it."
)


def add_search(flow: Flow, entry: PaperPuzzle) -> Task[None]:
    piece = entry.searches[0].space.piece
    open_page(flow, "Search", entry.model.puzzle.title)
    note(flow, f"Backtracking places one {piece} after another, and takes back the last guess at each dead end.")
    _add_figures(flow, entry.searches)
    flow.add(*paragraph(deduction_words(entry.walkthrough), font(12, serif=True), flow.width, after=6))
    note(flow, _TREE_WORDS.format(piece=piece, pieces=plural(piece)))
    for log in entry.searches:
        _add_tree(flow, log)
        yield None
    yield from _add_moves(flow, Scene(entry.model), min(entry.searches, key=_first_stop))


def _first_stop(log: SearchLog) -> int:
    """The position of the first solution, or else the end."""
    return log.next_of(Action.SOLVE, 0) or log.end


def _add_figures(flow: Flow, logs: Sequence[SearchLog]) -> None:
    efforts = {log.strategy.value: log.effort() for log in logs}
    headings = [f"{capital(plural(logs[0].space.piece))} placed", "To the first solution", "To try everything"]
    flow.add(*table([headings, *([name, *effort_words(effort)] for name, effort in efforts.items())], flow.width, 12))
    flow.skip(8)
    left = 0.28 * flow.width
    scale = (flow.width - left) / max(1, *(effort.nodes for effort in efforts.values()))
    for name, effort in efforts.items():
        parts = [(0.0, 0.0, text_line(name, font(12))), (left, 0.0, bar(scale * effort.nodes, 17, QColor(GREY)))]
        if effort.to_first is not None:
            parts.append((left, 0.0, bar(scale * effort.to_first, 17)))
        flow.add(placed(parts))
    capped = "" if all(effort.is_finished for effort in efforts.values()) else " A + means “at least”."
    note(flow, f"The black part of a bar is the way to the first solution.{capped}")


def _add_tree(flow: Flow, log: SearchLog) -> None:
    position, levels, face = _first_stop(log), log.space.depth + 2, font(11)
    height = min(max(min(_LEVEL * levels, _TALLEST_TREE), _LOWEST_LEVEL * levels), flow.height - _ROOM_FOR_WORDS)
    move, zoom = log.move_at(position), min(1, zoom_to_fit(log, height, face))
    drawing = TreeDrawing(log, position, move.node, QSizeF(flow.width, height), face, zoom)
    tree = Block(drawing.size.height(), partial(drawing.paint, colours=GREYS))
    so_far = f"{counted(move.nodes, log.space.piece)} placed, {standing_words(log, position)}"
    words = paragraph(f"{log.space.strategy_words(log.strategy)} Here: {so_far}.", font(12, serif=True), flow.width)
    tree = shrunk(tree, min(1, flow.width / drawing.size.width()))
    flow.add(stacked(heading(log.strategy.value, flow.width), *words, Block(6), tree))
    flow.skip(GAP)


def _add_moves(flow: Flow, base: Scene, log: SearchLog) -> Task[None]:
    """The quickest strategy, with a board at its first dead end and at its last move."""
    margin, last = SmallBoards(flow, base.model), min(_first_stop(log), MOST_MOVES)
    flow.add(heading(f"{log.strategy.value}, move by move", flow.width))
    keys, passages = (1, log.next_of(Action.FAIL, 0), last), []

    def board_at(position: int) -> Block | None:
        return margin.board(replace(scene_at(base, log, position), cited=frozenset()))

    for position in range(1, last + 1):
        blocks = paragraph(Moment(log, position).words(), font(12, serif=True), margin.text_width, str(position), 30, 3)
        passages.append(Passage(position, blocks, partial(board_at, position), position in keys))
        yield None
    if last < _first_stop(log):
        ending = f"It goes on like this up to move {_first_stop(log):,}, as its tree shows."
        passages[-1] = passages[-1].followed_by(ending, margin.text_width)
    yield from margin.add(passages, "After move {}")
