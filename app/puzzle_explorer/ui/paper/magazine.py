"""The pages of a puzzle magazine: worksheets, then the answers, then the walkthroughs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QSizeF

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.phrases import OUTCOMES
from puzzle_explorer.core.results import Step
from puzzle_explorer.files.exports.printed import printed
from puzzle_explorer.kinds import drawn, kind_of
from puzzle_explorer.ui.paper import boards
from puzzle_explorer.ui.paper.blocks import (
    Block,
    font,
    paragraph,
    placed,
    stacked,
    table,
)
from puzzle_explorer.ui.paper.entry import Extras, PaperPuzzle
from puzzle_explorer.ui.paper.flow import GUTTER, Flow
from puzzle_explorer.ui.paper.worksheet import GAP, add_board, add_worksheet, board_is_of_use, open_page

_MOST_CATEGORIES_SIDE_BY_SIDE = 4


def magazine(entries: Sequence[PaperPuzzle], extras: Extras, paper: str, name: str = "") -> Task[Flow]:
    """Several entries are numbered, and have `name` at the foot of every page."""
    flow = Flow(paper)
    numbers = [""] if len(entries) == 1 else [str(number) for number in range(1, len(entries) + 1)]
    for entry, number in zip(entries, numbers, strict=True):
        flow.footer = name or entry.model.puzzle.source
        yield from add_worksheet(flow, entry, number)
    if extras.solution and len(entries) == 1:
        add_solution(flow, entries[0])
    elif extras.solution:
        yield from _add_answers(flow, entries)
    if extras.walkthrough:
        for entry, number in zip(entries, numbers, strict=True):
            yield from _add_walkthrough(flow, entry, number)
    return flow


def title_of(entry: PaperPuzzle) -> str:
    return entry.model.puzzle.title.strip() or printed(entry.model).genre


def add_solution(flow: Flow, entry: PaperPuzzle) -> None:
    model, solution = entry.model, entry.solution
    open_page(flow, "Solution", model.puzzle.title)
    flow.add(*paragraph(entry.remark, font(13, serif=True, italic=True), flow.width))
    flow.skip(8)
    if solution is not None:
        if printed(model).blank_table:
            flow.add(*table(kind_of(model).answers.table(model, solution), flow.width, 13))
            flow.skip(2 * GAP)
        if board_is_of_use(model, flow.width):
            add_board(flow, boards.paper_scene(model, solution))


def _add_answers(flow: Flow, entries: Sequence[PaperPuzzle]) -> Task[None]:
    """Every solution in small, several to a line."""
    open_page(flow, "Answers", "")
    flow.skip(8)
    across = _answers_across(entries[0])
    width, blocks = flow.column_width(across), []
    for number, entry in enumerate(entries, 1):
        title = paragraph(f"No. {number}: {title_of(entry)}", font(12, serif=True, bold=True), width, after=4)
        blocks.append(stacked(*title, *_small_answer(entry, width)))
        yield None
    for start in range(0, len(blocks), across):
        flow.add(placed([(k * (width + GUTTER), 0, block) for k, block in enumerate(blocks[start : start + across])]))
        flow.skip(20)


def _answers_across(entry: PaperPuzzle) -> int:
    """How many such answers fit side by side: small boards, narrow tables or wide ones."""
    rows = printed(entry.model).blank_table
    if not rows:
        return 3
    return 2 if len(rows[0]) <= _MOST_CATEGORIES_SIDE_BY_SIDE else 1


def _small_answer(entry: PaperPuzzle, width: float) -> Iterator[Block]:
    model, solution = entry.model, entry.solution
    yield from paragraph(entry.remark, font(10, serif=True, italic=True), width)
    if solution is None:
        return
    if printed(model).blank_table:
        yield from table(kind_of(model).answers.table(model, solution), width, 10)
    elif drawn(model, solution):
        room = QSizeF(width, width)
        yield boards.centred(boards.drawing_of(model, room, size=9), boards.paper_scene(model, solution), room)
    else:
        yield from paragraph(
            ", ".join("".join(row) for row in kind_of(model).answers.table(model, solution)[1:]), font(12), width
        )


def _add_walkthrough(flow: Flow, entry: PaperPuzzle, number: str) -> Task[None]:
    open_page(flow, f"{number} · Walkthrough" if number else "Walkthrough", entry.model.puzzle.title)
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
    first, *rest = paragraph(step.text, face, width, indent=indent, after=2 if step.chain[1:] else 7)
    yield replace(stacked(*names, first), leads=bool(step.chain[1:] and not rest))
    yield from rest
    # The step's own text has already said what is supposed.
    for link in step.chain[1:]:
        yield from paragraph(
            link.text, font(11, serif=True), width, "›", indent + 14, 7 if link is step.chain[-1] else 1
        )
