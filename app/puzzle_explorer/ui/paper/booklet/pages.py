"""The pages of a booklet: a cover with its contents, a puzzle a page, and the solutions at the back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import DIFFICULTIES
from puzzle_explorer.files.exports.printed import printed
from puzzle_explorer.kinds import drawn, kind_of
from puzzle_explorer.language.prose import capital, counted
from puzzle_explorer.ui.paper import boards
from puzzle_explorer.ui.paper.blocks import (
    INK,
    WHITE,
    Block,
    elided,
    font,
    heading,
    paragraph,
    placed,
    rule,
    stacked,
    table,
    width_of,
    wrapped,
    write,
)
from puzzle_explorer.ui.paper.entry import Extras, PaperPuzzle
from puzzle_explorer.ui.paper.flow import GUTTER, Flow, Paper
from puzzle_explorer.ui.paper.magazine import add_handouts, brief_blocks
from puzzle_explorer.ui.paper.worksheet import GAP, add_notes, add_worksheet, open_page

_LEAST_COVER_PICTURE, _LARGEST_COVER_PICTURE = 150, 380
_SMALL_BOARD = 190
_WIDTH_OF_AN_ANSWER = 66
_LINE_OF_CONTENTS = 22
_HAIRLINE = QColor("#b5b5b5")


def booklet_pages(entries: Sequence[PaperPuzzle], name: str, extras: Extras, paper: Paper) -> Task[Flow]:
    flow = Flow(paper)
    _add_cover(flow, entries, name, extras)
    for number, entry in enumerate(entries, 1):
        yield from _make_room_for_a_spread(flow, entry)
        flow.footer = " · ".join(filter(None, (name, entry.model.puzzle.source)))
        flow.refers_to = ("Solution", f"solution {number}") if extras.solution else None
        flow.marks[f"puzzle {number}"] = len(flow.pages) + 1
        yield from add_worksheet(flow, entry, str(number))
    flow.footer, flow.refers_to = name, None
    if extras.solution:
        open_page(flow, "Solutions", "")
        for number, entry in enumerate(entries, 1):
            _add_solution(flow, entry, number)
            yield None
    for number, entry in enumerate(entries, 1):
        yield from add_handouts(flow, entry, extras, str(number))
    return flow


def _make_room_for_a_spread(flow: Flow, entry: PaperPuzzle) -> Task[None]:
    """A puzzle of two pages starts on an even one, so that in a bound booklet its clues face its board."""
    if len(flow.pages) % 2:
        return
    trial = Flow(flow.paper)
    yield from add_worksheet(trial, entry)
    if len(trial.pages) == 2:
        flow.new_page()
        add_notes(flow)


# The cover


def _blurb(entries: Sequence[PaperPuzzle], extras: Extras) -> str:
    """'12 puzzles, from easy to hard, with solutions'."""
    levels = [each for each in DIFFICULTIES if any(entry.difficulty == each for entry in entries)]
    parts = [counted(len(entries), "puzzle")]
    if levels[1:]:
        parts.append(f"from {levels[0]} to {levels[-1]}")
    return ", ".join([*parts, "with solutions"] if extras.solution else parts)


def _masthead(name: str, blurb: str, width: float) -> Block:
    face, padding = font(46 if len(name) < 40 else 30, serif=True, bold=True), 30
    lines, pitch = wrapped(name, face, width - 2 * padding), 1.25 * face.pixelSize()
    height = 2 * padding + pitch * len(lines) + 34

    def paint(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 0, width, height), INK)
        for index, line in enumerate(lines):
            write(painter, padding, padding + pitch * (index + 0.5), line, face, WHITE)
        write(painter, padding, height - padding - 8, blurb, font(15, serif=True, italic=True), WHITE)

    return Block(height + 2 * GAP, paint)


def _add_cover(flow: Flow, entries: Sequence[PaperPuzzle], name: str, extras: Extras) -> None:
    """The contents are on the cover if they leave room for a picture, and else they follow it."""
    flow.new_page(has_footer=False)
    flow.add(_masthead(name, _blurb(entries, extras), flow.width))
    contents = [heading("Contents", flow.width)]
    contents += [_line_of_contents(flow, entry, number) for number, entry in enumerate(entries, 1)]
    spare = flow.left - stacked(*contents).height - 2 * GAP
    has_contents = spare >= _LEAST_COVER_PICTURE
    room = spare if has_contents else flow.left
    if picture := _cover_picture(entries, QSizeF(flow.width, min(room, _LARGEST_COVER_PICTURE))):
        flow.add(placed([(0, (room - picture.height) / 2, picture)]))
    if has_contents:
        flow.skip(flow.left - stacked(*contents).height)
    else:
        flow.footer = name
        flow.new_page()
    flow.add(*contents)


def _cover_picture(entries: Sequence[PaperPuzzle], room: QSizeF) -> Block | None:
    """An empty board: the one with the largest squares, of those that are pictures and not pages of text."""
    drawings = [(boards.drawing_of(entry.model, room, size=10), entry.model) for entry in entries]
    pictures = [(drawing, model) for drawing, model in drawings if not drawing.breaks]
    if not pictures:
        return None
    drawing, model = max(pictures, key=lambda each: boards.cell_height(each[0], room))
    return boards.centred(drawing, boards.paper_scene(model), room)


def _line_of_contents(flow: Flow, entry: PaperPuzzle, number: int) -> Block:
    plain, bold, serif, width = font(12), font(12, bold=True), font(13, serif=True), flow.width
    sort, level = width - 240 if flow.is_wide else width - 100, width - 95

    def paint(painter: QPainter) -> None:
        """The page is known only by the time that this is painted."""
        middle, page = _LINE_OF_CONTENTS / 2, str(flow.marks[f"puzzle {number}"])
        write(painter, 22 - width_of(str(number), bold), middle, str(number), bold)
        write(painter, 32, middle, elided(entry.title, serif, sort - 42), serif)
        if flow.is_wide:
            write(painter, sort, middle, printed(entry.model).genre, plain)
        write(painter, level, middle, capital(entry.difficulty), plain)
        write(painter, width - width_of(page, bold), middle, page, bold)

    return placed([(0, 0, Block(0, paint)), (0, _LINE_OF_CONTENTS - 0.5, rule(width, 0.5, ink=_HAIRLINE))])


# The solutions


def _add_solution(flow: Flow, entry: PaperPuzzle, number: int) -> None:
    """A solution stays in one piece if a page can hold it."""
    size = 13 if flow.paper.is_large_print else 11
    title = paragraph(f"No. {number} · {entry.title}", font(13, serif=True, bold=True), flow.width, after=3)
    title += paragraph(entry.remark, font(size, serif=True, italic=True), flow.width, after=3)
    blocks = [replace(stacked(*title), leads=True), *_answer_and_reasons(flow, entry, size)]
    whole = stacked(*blocks)
    first, *rest = [whole] if whole.height < flow.height / 2 else [stacked(*blocks[:2]), *blocks[2:]]
    flow.add(first)
    flow.marks[f"solution {number}"] = len(flow.pages)
    flow.add(*rest)
    flow.skip(GAP)


def _answer_and_reasons(flow: Flow, entry: PaperPuzzle, size: int) -> list[Block]:
    model, solution = entry.model, entry.solution
    if solution is None:
        return []
    rows = kind_of(model).answers.table(model, solution)
    if printed(model).blank_table:
        return [stacked(*table(rows, flow.width, size - 1), Block(6)), *brief_blocks(entry, size, flow.width)]
    if not drawn(model, solution):
        return [*_answer_strips(rows[1:], flow, size), *brief_blocks(entry, size, flow.width)]
    room = QSizeF(_SMALL_BOARD, _SMALL_BOARD)
    board = boards.centred(boards.drawing_of(model, room, size=9), boards.paper_scene(model, solution), room)
    if not flow.is_wide:
        return [stacked(board, Block(6)), *brief_blocks(entry, size, flow.width)]
    left = _SMALL_BOARD + GUTTER
    return [placed([(0, 0, board), (left, 0, stacked(*brief_blocks(entry, size, flow.width - left)))])]


def _answer_strips(answers: Sequence[Sequence[str]], flow: Flow, size: int) -> Iterator[Block]:
    """Questions over their answers, in as few strips as hold them."""
    strips = ceil(len(answers) / (flow.width // _WIDTH_OF_AN_ANSWER))
    across = ceil(len(answers) / strips)
    for start in range(0, len(answers), across):
        some = answers[start : start + across]
        rows = list(zip(*some, strict=True))
        yield stacked(*table(rows, len(some) * _WIDTH_OF_AN_ANSWER, size, is_even=True), Block(6))
