"""The page that a solver writes on: masthead, story, clues and an empty board."""

from collections.abc import Sequence
from math import isfinite

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import DIFFICULTIES
from puzzle_explorer.files.exports.printed import clue_texts, printed
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.paper import boards
from puzzle_explorer.ui.paper.blocks import (
    INK,
    WHITE,
    Block,
    font,
    heading,
    paragraph,
    placed,
    rule,
    stacked,
    table,
    width_of,
    write,
)
from puzzle_explorer.ui.paper.entry import PaperPuzzle
from puzzle_explorer.ui.paper.flow import Flow
from puzzle_explorer.ui.widgets.theme import PAPER

GAP = 14

_TALLEST_BOARD = 640
_LEAST_BOARD = 300
_FEWEST_CLUES_IN_COLUMNS = 5
_LONGEST_ON_A_BOARD = 18
_LEAST_NOTES = 200
_LEAST_BLANK = 70
_RULING = 28


def _banner(words: str, width: float, difficulty: str = "") -> Block:
    """A black tab on a heavy rule, with the difficulty as dots at its other end."""
    face, height = font(12, bold=True, spaced=True), 25.0

    def paint(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 0, width_of(words.upper(), face) + 23, height), INK)
        write(painter, 12, height / 2 + 1, words.upper(), face, WHITE)
        if difficulty:
            dots = width - 14 * len(DIFFICULTIES)
            write(painter, dots - 5 - width_of(difficulty.upper(), face), height / 2, difficulty.upper(), face)
            painter.setPen(QPen(INK, 1.2))
            for index in range(len(DIFFICULTIES)):
                painter.setBrush(INK if index <= DIFFICULTIES.index(difficulty) else WHITE)
                painter.drawEllipse(QPointF(dots + 14 * index + 9, height / 2), 4.4, 4.4)

    return placed([(0, 0, Block(height, paint)), (0, height - 1, rule(width, 3, after=8))])


def open_page(flow: Flow, tab: str, title: str, difficulty: str = "") -> None:
    flow.new_page()
    flow.add(_banner(tab, flow.width, difficulty))
    if title:
        flow.add(*paragraph(title, font(30 if len(title) < 40 else 22, serif=True, bold=True), flow.width, after=4))


def add_worksheet(flow: Flow, entry: PaperPuzzle, number: str = "") -> Task[None]:
    model, words = entry.model, printed(entry.model)
    open_page(flow, f"{number} · {words.genre}" if number else words.genre, model.puzzle.title, entry.difficulty)
    for text in filter(str.strip, model.puzzle.story.split("\n\n")):
        flow.add(*paragraph(text, font(14, serif=True), flow.width, after=5))
        yield None
    flow.add(*paragraph(words.instructions, font(12, serif=True, italic=True), flow.width))
    flow.skip(GAP)
    has_board = board_is_of_use(model, flow)
    if not has_board or any(len(name) > _LONGEST_ON_A_BOARD for name in words.names):
        # A board may shorten long names, so they are given once in full.
        flow.add(heading("Items", flow.width))
        for line in words.board:
            flow.add(*paragraph(line, font(12, serif=True), flow.width, after=2))
        flow.skip(GAP)
    if clues := clue_texts(model):
        yield from _add_clues(flow, clues)
        if words.board_heading:
            flow.add(heading(words.board_heading, flow.width))
    _add_answer_sheet(flow, model, has_board)
    add_notes(flow)
    yield None


def _add_answer_sheet(flow: Flow, model: AnyModel, has_board: bool) -> None:
    blank = printed(model).blank_table
    rows = list(table(blank, flow.width, 12, _LEAST_BLANK)) if blank else []
    if not has_board:
        flow.add(*rows)
        return
    answers = stacked(Block(GAP), *rows) if rows else Block(0)
    add_board(flow, boards.paper_scene(model), answers.height)
    # Beside a board the table is a convenience, which is not worth a sheet of its own.
    if answers.height <= flow.left:
        flow.add(answers)


def add_notes(flow: Flow) -> None:
    """Ruled lines in what is left of the page, if that is enough to be of use."""
    if isfinite(flow.left) and flow.left > _LEAST_NOTES:
        flow.skip(2 * GAP)
        flow.add(heading("Notes", flow.width))
        line = rule(flow.width, 0.5, before=_RULING - 0.5, ink=QColor(PAPER.faint))
        lines = int((flow.left - GAP) // _RULING)
        flow.add(*[line] * lines)


def board_is_of_use(model: AnyModel, flow: Flow) -> bool:
    """A board that is too fine for a pencil even on a page of its own gives way to a table, if there is one."""
    room = QSizeF(flow.width, flow.width)
    return not printed(model).blank_table or boards.has_room_to_write(boards.drawing_of(model, room), room, flow.paper)


def _add_clues(flow: Flow, clues: Sequence[str]) -> Task[None]:
    in_columns = flow.is_wide and len(clues) >= _FEWEST_CLUES_IN_COLUMNS
    width, indent = flow.column_width(2 if in_columns else 1), 9 + 8 * len(str(len(clues)))
    blocks = []
    for number, clue in enumerate(clues, 1):
        blocks += paragraph(clue, font(13, serif=True), width, str(number), indent, after=3)
        yield None
    flow.add(heading("Clues", flow.width))
    if in_columns:
        flow.add_in_two_columns(blocks)
    else:
        flow.add(*blocks)
    flow.skip(GAP)


def add_board(flow: Flow, scene: Scene, below: float = 0) -> None:
    """The board goes on this page if it stays large enough to write in, with room `below` it if that can be had."""
    for height in (flow.left - below, flow.left):
        room = QSizeF(flow.width, max(_LEAST_BOARD, min(height, _TALLEST_BOARD)))
        drawing = boards.drawing_of(scene.model, room)
        if drawing.breaks:
            flow.add(*boards.over_pages(drawing, scene, flow.width, flow.left, flow.height))
            return
        if height >= _TALLEST_BOARD or (height >= _LEAST_BOARD and boards.has_room_to_write(drawing, room, flow.paper)):
            flow.add(boards.centred(drawing, scene, room))
            return
    room = QSizeF(flow.width, flow.width)
    flow.add(boards.centred(boards.drawing_of(scene.model, room), scene, room))
