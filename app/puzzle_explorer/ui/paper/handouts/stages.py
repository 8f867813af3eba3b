"""The falling count and the templates on paper."""

from dataclasses import replace

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.stages import SCALE_WORDS, CountStage, Table
from puzzle_explorer.language.prose import capital, sentence
from puzzle_explorer.ui.paper.blocks import Block, font, paragraph, placed, stacked, table, text_line, width_of
from puzzle_explorer.ui.paper.entry import PaperPuzzle
from puzzle_explorer.ui.paper.flow import GUTTER, Flow
from puzzle_explorer.ui.paper.handouts.parts import bar, note
from puzzle_explorer.ui.paper.worksheet import open_page

_TEMPLATE_WORDS = (
    "A template is a part-filled table that breaks none of the clues so far. Each clue is fitted into each template in "
    "every possible way, and a template that has no room for it is dropped."
)
_MOST_COLUMNS_ABREAST = 6


def add_counts(flow: Flow, entry: PaperPuzzle) -> None:
    open_page(flow, "The falling count", entry.model.puzzle.title)
    note(flow, f"How many ways are left as each rule comes in. {SCALE_WORDS}")
    bold = font(12, bold=True)
    room = flow.width - max(width_of(stage.figure, bold) for stage in entry.counts) - 8
    longest = entry.counts[0].length or 1
    for stage in entry.counts:
        length = room * stage.length / longest
        figure = text_line(stage.figure if stage.count else "not counted", bold, length + 8)
        words = paragraph(_count_words(entry, stage), font(12, serif=True), flow.width)
        flow.add(stacked(*words, placed([(0, 0, bar(length, figure.height)), (0, 0, figure)]), Block(8)))


def _count_words(entry: PaperPuzzle, stage: CountStage) -> str:
    if stage.cited is None:
        return stage.lead_in
    return f"{stage.name}: {sentence(entry.model.wording.constraint(entry.model.named[stage.cited]))}"


def add_templates(flow: Flow, entry: PaperPuzzle) -> Task[None]:
    open_page(flow, "Templates", entry.model.puzzle.title)
    note(flow, _TEMPLATE_WORDS)
    for stage in entry.templates:
        clue = entry.model.named[stage.clue]
        words = f"{capital(clue.label)}: {sentence(entry.model.wording.constraint(clue))}"
        some = f" Here are the first {len(stage.tables)}." if stage.number > len(stage.tables) else ""
        heading = paragraph(words, font(12, bold=True), flow.width)
        heading += paragraph(stage.words + some, font(12, serif=True), flow.width, after=4)
        flow.add(*(replace(block, leads=bool(stage.tables)) for block in heading))
        _add_tables(flow, stage.tables)
        flow.skip(6)
        yield None


def _add_tables(flow: Flow, tables: tuple[Table, ...]) -> None:
    across = 2 if flow.is_wide and all(len(rows[0]) <= _MOST_COLUMNS_ABREAST for rows in tables) else 1
    width = flow.column_width(across)
    blocks = [stacked(*table(rows, width, 9, is_even=True), Block(7)) for rows in tables]
    for start in range(0, len(blocks), across):
        flow.add(placed([(k * (width + GUTTER), 0, block) for k, block in enumerate(blocks[start : start + across])]))
