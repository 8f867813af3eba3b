"""The pages of a puzzle magazine: worksheets, then the answers, then the walkthroughs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPen

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.phrases import OUTCOMES
from puzzle_explorer.core.results import DIFFICULTIES, Step
from puzzle_explorer.files.printed import clue_texts, printed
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
from puzzle_explorer.ui.paper.entry import Entry, Extras
from puzzle_explorer.ui.paper.flow import GUTTER, Flow

_GAP = 14
_TALLEST_BOARD = 640
_LEAST_BOARD = 300
_FEWEST_CLUES_IN_COLUMNS = 5
_MOST_ANSWERS_SIDE_BY_SIDE = 3


def magazine(entries: Sequence[Entry], extras: Extras, paper: str, name: str = "") -> Task[Flow]:
    """Several entries are numbered, and have `name` at the foot of every page."""
    flow = Flow(paper)
    numbers = [str(number) * (len(entries) > 1) for number in range(1, len(entries) + 1)]
    for entry, number in zip(entries, numbers, strict=True):
        flow.footer = name or entry.model.puzzle.source
        yield from add_worksheet(flow, entry, number)
    if extras.solution:
        yield from add_answers(flow, entries, numbers)
    for entry, number in zip(entries, numbers, strict=True) if extras.walkthrough else ():
        yield from _add_walkthrough(flow, entry, number)
    return flow


def title_of(entry: Entry) -> str:
    return entry.model.puzzle.title.strip() or printed(entry.model).genre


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


def _open_page(flow: Flow, tab: str, title: str, difficulty: str = "") -> None:
    flow.new_page()
    flow.add(_banner(tab, flow.width, difficulty))
    if title:
        flow.add(*paragraph(title, font(30 if len(title) < 40 else 22, serif=True, bold=True), flow.width, after=4))


def add_worksheet(flow: Flow, entry: Entry, number: str = "") -> Task[None]:
    model, words = entry.model, printed(entry.model)
    _open_page(flow, f"{number} · {words.genre}" if number else words.genre, model.puzzle.title, entry.difficulty)
    for text in filter(str.strip, model.puzzle.story.split("\n\n")):
        flow.add(*paragraph(text, font(14, serif=True), flow.width, after=5))
        yield None
    flow.add(*paragraph(words.instructions, font(12, serif=True, italic=True), flow.width))
    flow.skip(_GAP)
    if clues := clue_texts(model):
        yield from _add_clues(flow, clues)
    answers = []
    if words.blank_table:
        room_to_write = [0, *[70] * (len(words.blank_table[0]) - 1)]
        answers = [stacked(*table(words.blank_table, flow.width, 12, room_to_write))]
    _add_board(flow, entry, sum(block.height + _GAP for block in answers))
    flow.skip(_GAP)
    flow.add(*answers)
    yield None


def _add_clues(flow: Flow, clues: Sequence[str]) -> Task[None]:
    in_columns = len(clues) >= _FEWEST_CLUES_IN_COLUMNS
    width, indent = flow.column_width(1 + in_columns), 9 + 8 * len(str(len(clues)))
    blocks = []
    for number, clue in enumerate(clues, 1):
        blocks += paragraph(clue, font(13, serif=True), width, str(number), indent, after=3)
        yield None
    flow.add(heading("Clues", flow.width))
    if in_columns:
        flow.add_in_two_columns(blocks)
    else:
        flow.add(*blocks)
    flow.skip(_GAP)


def _add_board(flow: Flow, entry: Entry, below: float) -> None:
    """The board goes with the clues if it stays large enough to write in, and else has a page of its own."""
    scene = boards.paper_scene(entry.model)
    for height in (flow.left - below, flow.left):
        room = QSizeF(flow.width, max(_LEAST_BOARD, min(height, _TALLEST_BOARD)))
        drawing = boards.drawing_of(entry.model, room)
        if drawing.breaks:
            flow.add(*boards.over_pages(drawing, scene, flow.width, flow.left, flow.height))
            return
        room.setHeight(height)
        if height >= _LEAST_BOARD and boards.has_room_to_write(drawing, room):
            flow.add(boards.centred(drawing, scene, room))
            return
    room = QSizeF(flow.width, min(flow.height, max(flow.height - below, flow.width)))
    flow.add(
        boards.centred(boards.drawing_of(entry.model, room.boundedTo(QSizeF(flow.width, flow.width))), scene, room)
    )


def add_answers(flow: Flow, entries: Sequence[Entry], numbers: Sequence[str]) -> Task[None]:
    if len(entries) == 1:
        _open_page(flow, "Solution", entries[0].model.puzzle.title)
        flow.skip(6)
        flow.add(*_answer(entries[0], flow.width, 14))
        return
    _open_page(flow, "Answers", "")
    flow.skip(6)
    widest = max(len(row) for entry in entries for row in printed(entry.model).blank_table or [()])
    across = 1 if widest > 4 else 2 if widest else _MOST_ANSWERS_SIDE_BY_SIDE
    width, blocks = flow.column_width(across), []
    for entry, number in zip(entries, numbers, strict=True):
        title = paragraph(f"{number}. {title_of(entry)}", font(12, serif=True, bold=True), width, after=4)
        blocks.append(stacked(*title, *_answer(entry, width, 10)))
        yield None
    for start in range(0, len(blocks), across):
        flow.add(placed([(k * (width + GUTTER), 0, block) for k, block in enumerate(blocks[start : start + across])]))
        flow.skip(20)


def _answer(entry: Entry, width: float, size: int) -> Iterator[Block]:
    model, solution = entry.model, entry.solution
    if entry.remark:
        yield from paragraph(entry.remark, font(size, serif=True, italic=True), width, after=8)
    if solution is None:
        return
    rows = model.table(solution) if not model.drawing(solution) else None
    if rows is None:
        room = QSizeF(min(width, 520), min(width, 520))
        drawing = boards.drawing_of(model, room, size=size)
        yield boards.centred(drawing, boards.paper_scene(model, solution), QSizeF(width, room.height()))
    elif printed(model).blank_table:
        yield from table(rows, width, size if len(rows[0]) < 8 else 9, [0] * len(rows[0]))
    else:
        # One answer a question is too little for a row, so the table lies on its side.
        across = int(
            width
            // (size * (1.7 + 0.6 * min(8, max(len(cell) for row in rows for cell in row[1:] * (row is not rows[0])))))
        )
        for start in range(1, len(rows), across):
            part = list(zip(*rows[start : start + across], strict=True))
            yield stacked(*table(part, width * len(part[0]) / across, size, [0] * len(part[0])), Block(size / 2))


def _add_walkthrough(flow: Flow, entry: Entry, number: str) -> Task[None]:
    _open_page(flow, f"{number} · Walkthrough" if number else "Walkthrough", entry.model.puzzle.title)
    flow.skip(6)
    steps = entry.walkthrough.steps if entry.walkthrough else ()
    width, indent = flow.column_width(2), 9 + 7 * len(str(len(steps)))
    blocks: list[Block] = []
    for count, step in enumerate(steps, 1):
        blocks += _step(step, str(count), width, indent)
        yield None
    ending = entry.model.why_no_steps() or OUTCOMES[entry.walkthrough.outcome if entry.walkthrough else "unknown"]
    flow.add_in_two_columns([*blocks, *paragraph(ending, font(12, serif=True, italic=True), width, indent=indent)])


def _step(step: Step, number: str, width: float, indent: float) -> Iterator[Block]:
    face = font(12, serif=True)
    names = paragraph(step.technique, font(12, bold=True), width, number, indent)
    first, *rest = paragraph(step.text, face, width, indent=indent, after=2 if step.chain else 7)
    yield replace(stacked(*names, first), leads=bool(step.chain and not rest))
    yield from rest
    for link in step.chain:
        yield from paragraph(
            link.text, font(11, serif=True), width, "›", indent + 14, 7 if link is step.chain[-1] else 1
        )
