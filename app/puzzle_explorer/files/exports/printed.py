"""A puzzle as it is handed to a solver, in the words that paper and plain text share."""

from dataclasses import replace

from puzzle_explorer.core.kind import Printed
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Play
from puzzle_explorer.kinds import kind_of, model_of
from puzzle_explorer.language.prose import one_line


def as_set(model: AnyModel) -> AnyModel:
    """The puzzle without tries, unticked clues and marks, so that its clues are numbered without a gap."""
    for_paper = kind_of(model).printing.for_paper
    puzzle = for_paper(model) if for_paper else model.puzzle
    clues = tuple(clue for clue in puzzle.clues if clue.enabled and not clue.trial)
    return model_of(replace(puzzle, clues=clues, play=Play()))


def clue_texts(model: AnyModel) -> list[str]:
    return [one_line(model.wording.constraint(each)) for each in model.constraints if isinstance(each.name, int)]


def printed(model: AnyModel) -> Printed:
    """For a model that `as_set` gave."""
    return kind_of(model).printing.printed(model)
