"""Edits of a queens puzzle's size and regions. Each gives a new puzzle."""

from dataclasses import replace

from puzzle_explorer.core.edits import with_formulas_changed
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.queens.board import Board
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.puzzle import Queens, plain_title
from puzzle_explorer.queens.vocabulary import fact_stated, scope_of
from puzzle_explorer.queens.wording.sentences import RULES


def with_board(model: QueensModel, size: int, regions: tuple[str, ...] = ()) -> Queens:
    """The puzzle on another board. Pins, blocks and marks that fall off it go, and other such clues become unread."""

    def fitting(rule: str) -> str | None:
        try:
            return parse(rule, scope_of(size)).text
        except PuzzleError:
            return None

    old, board, clues = model.puzzle, Board(size), []
    for number, clue in enumerate(old.clues, 1):
        if clue.rule is None or fitting(clue.rule):
            clues.append(clue)
        elif not fact_stated(model.named[number].rule):
            clues.append(replace(clue, text=model.wording.constraint(model.named[number]), rule=None))
    is_plain = old.title == plain_title(old.size, bool(old.regions))
    return replace(
        with_formulas_changed(old, fitting),
        title=plain_title(size, bool(regions)) if is_plain else old.title,
        story=RULES[bool(regions)] if old.story in RULES.values() else old.story,
        size=size,
        regions=regions,
        colours=tuple((name, colour) for name, colour in old.colours if name in "".join(regions)),
        queens=tuple(filter(board.has, old.queens)),
        blocked=tuple(filter(board.has, old.blocked)),
        clues=tuple(clues),
        key=old.key if size == old.size else (),
    )
