"""The pages of one puzzle: its worksheet, its solution, and then the handouts."""

from puzzle_explorer.core.deduction.brief import brief
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.files.exports.printed import printed
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.ui.paper import boards
from puzzle_explorer.ui.paper.blocks import Block, font, heading, paragraph, table
from puzzle_explorer.ui.paper.entry import Extras, PaperPuzzle
from puzzle_explorer.ui.paper.flow import Flow, Paper
from puzzle_explorer.ui.paper.handouts.search import add_search
from puzzle_explorer.ui.paper.handouts.stages import add_counts, add_templates
from puzzle_explorer.ui.paper.handouts.steps import add_walkthrough
from puzzle_explorer.ui.paper.worksheet import GAP, add_board, add_worksheet, board_is_of_use, open_page


def magazine(entry: PaperPuzzle, extras: Extras, paper: Paper) -> Task[Flow]:
    flow = Flow(paper)
    flow.footer = entry.model.puzzle.source
    yield from add_worksheet(flow, entry)
    if extras.solution:
        add_solution(flow, entry, in_brief=True)
    yield from add_handouts(flow, entry, extras)
    return flow


def add_handouts(flow: Flow, entry: PaperPuzzle, extras: Extras, number: str = "") -> Task[None]:
    if extras.walkthrough:
        yield from add_walkthrough(flow, entry, number)
    if entry.counts:
        add_counts(flow, entry)
    if entry.templates:
        yield from add_templates(flow, entry)
    if entry.searches:
        yield from add_search(flow, entry)


def brief_blocks(entry: PaperPuzzle, size: int, width: float) -> list[Block]:
    """How the puzzle is solved, in a few paragraphs. There are none unless reasoning solves it."""
    if not entry.walkthrough or entry.walkthrough.outcome != "solved":
        return []
    told = brief(entry.model, entry.walkthrough.steps)
    return [block for each in told for block in paragraph(each.text, font(size, serif=True), width, after=4)]


def add_solution(flow: Flow, entry: PaperPuzzle, in_brief: bool = False) -> None:
    model, solution = entry.model, entry.solution
    open_page(flow, "Solution", model.puzzle.title)
    flow.add(*paragraph(entry.remark, font(13, serif=True, italic=True), flow.width))
    flow.skip(8)
    if solution is None:
        return
    if printed(model).blank_table:
        flow.add(*table(kind_of(model).answers.table(model, solution), flow.width, 13))
        flow.skip(GAP)
    if in_brief and (told := brief_blocks(entry, 13, flow.width)):
        flow.add(heading("In brief", flow.width), *told)
        flow.skip(GAP)
    if board_is_of_use(model, flow):
        add_board(flow, boards.paper_scene(model, solution))
