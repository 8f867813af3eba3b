"""What a player writes beside their marks: pencil marks, a checkpoint, and strokes through clues.

Hints and checks ignore all of it. Each edit gives a new puzzle.
"""

from collections.abc import Sequence

from puzzle_explorer.core import edits
from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Fact, Name


def with_pencil_toggled(model: AnyModel, facts: Sequence[Fact]) -> Puzzle:
    """A pencil does not write over ink."""
    inked = dict([*model.givens(), *model.marks])
    free = [fact for fact in facts if fact.cell not in inked]
    pencil = edits.toggled(model, model.pencil, free)
    return edits.with_play(model.puzzle, pencil=tuple(map(model.fact_formula, pencil)))


def with_pencil_inked(model: AnyModel) -> Puzzle:
    return edits.with_marks_added(model, model.pencil)


def without_pencil(puzzle: Puzzle) -> Puzzle:
    return edits.with_play(puzzle, pencil=())


def with_checkpoint(puzzle: Puzzle) -> Puzzle:
    return edits.with_play(puzzle, checkpoint=puzzle.play.marks)


def without_checkpoint(puzzle: Puzzle) -> Puzzle:
    return edits.with_play(puzzle, checkpoint=None)


def back_at_checkpoint(puzzle: Puzzle) -> Puzzle:
    """The checkpoint stays, for the next guess."""
    marks = puzzle.play.checkpoint
    return puzzle if marks is None else edits.with_play(puzzle, marks=marks, submitted=False)


def changes_since_checkpoint(puzzle: Puzzle) -> int:
    """How many marks were made or rubbed out."""
    return len(set(puzzle.play.marks) ^ set(puzzle.play.checkpoint or ()))


def rubbed_clean(puzzle: Puzzle) -> Puzzle:
    return edits.with_play(puzzle, marks=(), pencil=(), checkpoint=None, struck=(), submitted=False)


def _lasting_name(constraint: Constraint) -> str:
    """A clue goes by its words and not its number, so that a stroke follows it when clues are moved or deleted."""
    if isinstance(constraint.name, str):
        return constraint.name
    return constraint.text or (constraint.formula.text if constraint.formula else "")


def struck_by_hand(model: AnyModel) -> frozenset[Name]:
    struck = set(model.puzzle.play.struck)
    return frozenset(constraint.name for constraint in model.constraints if _lasting_name(constraint) in struck)


def with_strike_toggled(model: AnyModel, constraint: Constraint) -> Puzzle:
    struck = {_lasting_name(model.named[name]) for name in struck_by_hand(model)}
    return edits.with_play(model.puzzle, struck=tuple(sorted(struck ^ {_lasting_name(constraint)})))
