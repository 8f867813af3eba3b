"""A puzzle that already has its rules, as a reading: an assistant's reply, or the puzzle on a tab."""

from collections.abc import Mapping
from dataclasses import replace

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.errors import FormulaError, PuzzleError
from puzzle_explorer.core.importing.reading import ClueReading, Corrections, Meaning, Passage, Reading
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.kind import AnyKind
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Name

MOST_READ_AGAIN = 150


def reading_of(
    kind: AnyKind, model: AnyModel, corrections: Corrections, problems: Mapping[Name, PuzzleError] | None = None
) -> Task[Reading]:
    """Each clue keeps its rule, and the kind's reader offers others. `problems` says why some clues have none."""
    mending, story, lists = kind.mending, Passage(model.puzzle.story), None
    if mending and mending.with_lists and corrections.lists is not None:
        try:
            model = kind.model(mending.with_lists(model, corrections.lists))
        except PuzzleError as error:
            unread = tuple(ClueReading(each.name, Passage(each.text)) for each in _reviewed(model))
            return Reading(None, unread, story, corrections.lists, problem=str(error))
    if mending and mending.lists:
        lists = mending.lists(model)
    clues: list[ClueReading] = []
    for constraint in _reviewed(model):
        clue = _read_again(kind, model, constraint, is_read=len(clues) < MOST_READ_AGAIN)
        clues.append(_at_fault(clue, problems[clue.name]) if problems and clue.name in problems else clue)
        yield None
    return Reading(model.puzzle, tuple(clues), story, lists)


def _at_fault(clue: ClueReading, error: PuzzleError) -> ClueReading:
    cause = error.cause if isinstance(error, FormulaError) else error
    problem = f"The reply has a mistake in clue {clue.label or clue.name}. {cause}"
    return replace(clue, problem=problem, fault=f"Its rule does not fit. {error}")


def _reviewed(model: AnyModel) -> list[Constraint]:
    """Neither tries, nor pins and blocks, which the board shows."""
    givens = set(map(model.fact_formula, model.givens()))
    return [each for each in model.constraints if not each.trial and each.name not in givens]


def _read_again(kind: AnyKind, model: AnyModel, constraint: Constraint, is_read: bool) -> ClueReading:
    mending, name = kind.mending, constraint.name
    text = constraint.text or model.wording.constraint(constraint)
    if mending and mending.passage and not isinstance(name, int):
        text = mending.passage(model, name)
    label = "" if isinstance(name, int) else constraint.label.rpartition(" ")[2]
    found = mending.read_clue(model, name, text) if mending and is_read else ClueReading(name, Passage(text))
    if not constraint.term:
        return replace(found, meaning=None, doubts=(), problem="", label=label)
    meaning = _meaning(kind, model, constraint)
    doubt = model.puzzle.clues[name - 1].doubt if isinstance(name, int) else ""
    passage = found.passage if doubt else replace(found.passage, unknown=())
    return ClueReading(name, passage, meaning, (meaning, *found.choices), (doubt,) if doubt else (), label=label)


def _meaning(kind: AnyKind, model: AnyModel, constraint: Constraint) -> Meaning:
    if isinstance(constraint.name, int) and constraint.formula:
        return Meaning(constraint.formula.text)
    if kind.mending and kind.mending.said:
        return Meaning(None, kind.mending.said(model, constraint.name))
    return Meaning(None, model.wording.rule(constraint.formula) if constraint.formula else "One option is true.")
