"""A walkthrough on paper, with small boards beside its key steps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import OUTCOMES
from puzzle_explorer.core.results import Level, Step
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.paper.blocks import Block, font, paragraph, stacked, table
from puzzle_explorer.ui.paper.entry import PaperPuzzle
from puzzle_explorer.ui.paper.flow import Flow
from puzzle_explorer.ui.paper.handouts.parts import Passage, SmallBoards, note
from puzzle_explorer.ui.paper.worksheet import open_page

MOST_KEY_STEPS = 8
MOST_TABLE_ROWS = 30
_BOARD_WORDS = "On a small board, what the step rests on is shaded, and what it concludes is bold."
_TABLE_WORDS = "In a small table, » points at what the step has narrowed."


def add_walkthrough(flow: Flow, entry: PaperPuzzle, number: str = "") -> Task[None]:
    model, steps = entry.model, entry.walkthrough.steps if entry.walkthrough else ()
    open_page(flow, f"{number} · Walkthrough" if number else "Walkthrough", model.puzzle.title)
    has_tables = kind_of(model).printing.standing is not None
    margin, keys = SmallBoards(flow, model, has_tables), _key_steps(steps)
    if steps and margin.has_pictures:
        note(flow, _TABLE_WORDS if has_tables else _BOARD_WORDS)
    in_columns = flow.is_wide and not margin.has_pictures
    width, indent = flow.column_width(2) if in_columns else margin.text_width, 9 + 7 * len(str(len(steps)))
    passages = []
    for index, step in enumerate(steps):
        blocks = list(_step(step, str(index + 1), width, indent))
        passages.append(Passage(index + 1, blocks, partial(_picture, model, steps, index, margin), index in keys))
        yield None
    ending = model.why_no_steps() or OUTCOMES[entry.walkthrough.outcome if entry.walkthrough else "unknown"]
    if not passages:
        note(flow, ending)
        return
    passages[-1] = passages[-1].followed_by(ending, width)
    if in_columns:
        flow.add_in_two_columns([block for passage in passages for block in passage.blocks])
    else:
        yield from margin.add(passages, "After step {}")


def _key_steps(steps: Sequence[Step]) -> set[int]:
    """The hardest steps, or the first if all are routine."""
    ideas = [index for index, step in enumerate(steps) if step.level > Level.BASIC]
    ideas.sort(key=lambda index: (-steps[index].level, -len(steps[index].chain)))
    return set(ideas[:MOST_KEY_STEPS]) or {0}


def _picture(model: AnyModel, steps: Sequence[Step], index: int, margin: SmallBoards) -> Block | None:
    before = [*model.givens(), *(fact for step in steps[:index] for fact in step.adds)]
    if standing := kind_of(model).printing.standing:
        rows = standing(model, before, steps[index].adds)
        return stacked(*table(rows, margin.width, 10)) if 1 < len(rows) <= MOST_TABLE_ROWS else None
    return margin.board(Scene(model).knowing(before).at_step(steps[index]))


def _step(step: Step, number: str, width: float, indent: float) -> Iterator[Block]:
    face = font(12, serif=True)
    names = paragraph(step.technique, font(12, bold=True), width, number, indent)
    first, *rest = paragraph(step.text, face, width, indent=indent, after=2 if step.chain[1:] else 7)
    yield replace(stacked(*names, first), leads=bool(step.chain[1:] and not rest))
    yield from rest
    # The step's own text has already said what is supposed.
    for link in step.chain[1:]:
        after = 7 if link is step.chain[-1] else 1
        yield from paragraph(link.text, font(11, serif=True), width, "›", indent + 14, after)
