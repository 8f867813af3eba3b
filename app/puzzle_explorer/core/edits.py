"""Edits that are the same for every kind. Each gives a new puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Clue, Play, Puzzle
from puzzle_explorer.core.results import Fact, Name, Solution

P = TypeVar("P", bound=Puzzle)


def with_clues(puzzle: P, clues: Sequence[Clue]) -> P:
    """The clues added after the last one that is not a try, so that numbers run without a gap."""
    end = max((number for number, clue in enumerate(puzzle.clues, 1) if not clue.trial), default=0)
    return replace(puzzle, clues=(*puzzle.clues[:end], *clues, *puzzle.clues[end:]))


def with_clue_replaced(puzzle: P, number: int, clue: Clue) -> P:
    return replace(puzzle, clues=(*puzzle.clues[: number - 1], clue, *puzzle.clues[number:]))


def with_clue_moved(puzzle: P, number: int, new_number: int) -> P:
    clues = list(puzzle.clues)
    clues.insert(max(new_number, 1) - 1, clues.pop(number - 1))
    return replace(puzzle, clues=tuple(clues))


def tries(model: AnyModel) -> dict[Name, Fact]:
    """The tries that state a single fact, ticked or not."""
    stated = {c.name: model.fact_of(c.formula) for c in model.constraints if c.trial and c.formula}
    return {name: fact for name, fact in stated.items() if fact}


def with_tries_toggled(model: AnyModel, facts: Sequence[Fact]) -> Puzzle:
    """The facts tried or, if all of them are tried already, taken back."""
    old = tries(model)
    ticked = {fact for name, fact in old.items() if model.named[name].enabled}
    if ticked.issuperset(facts):
        return model.removed({name for name, fact in old.items() if fact in facts})
    new = [fact for fact in facts if fact not in ticked]
    puzzle = model.removed({name for name, fact in old.items() if any(model.displaces(n, fact) for n in new)})
    return replace(puzzle, clues=(*puzzle.clues, *(Clue(rule=model.fact_formula(f), trial=True) for f in new)))


def without_tries(puzzle: P) -> P:
    return replace(puzzle, clues=tuple(clue for clue in puzzle.clues if not clue.trial))


def with_tries_as_clues(puzzle: P) -> P:
    return replace(puzzle, clues=tuple(replace(clue, trial=False) for clue in puzzle.clues))


def with_play(puzzle: P, **changes: Any) -> P:
    """The puzzle with these fields of its `Play` changed."""
    return replace(puzzle, play=replace(puzzle.play, **changes))


def with_marks(model: AnyModel, marks: Sequence[Fact]) -> Puzzle:
    """A new mark covers the pencil marks that it displaces, and is yet to be judged."""
    new = set(marks).difference(model.marks)
    pencil = [guess for guess in model.pencil if not any(model.displaces(mark, guess) for mark in new)]
    return with_play(
        model.puzzle,
        marks=tuple(map(model.fact_formula, marks)),
        pencil=tuple(map(model.fact_formula, pencil)),
        submitted=model.puzzle.play.submitted and tuple(marks) == model.marks,
    )


def _added(model: AnyModel, written: Sequence[Fact], facts: Sequence[Fact]) -> list[Fact]:
    new = [fact for fact in facts if fact not in written]
    return [*(old for old in written if not any(model.displaces(each, old) for each in new)), *new]


def toggled(model: AnyModel, written: Sequence[Fact], facts: Sequence[Fact]) -> list[Fact]:
    """The facts added or, if all of them are written already, rubbed out."""
    if set(written).issuperset(facts):
        return [fact for fact in written if fact not in facts]
    return _added(model, written, facts)


def with_marks_added(model: AnyModel, facts: Sequence[Fact]) -> Puzzle:
    return with_marks(model, _added(model, model.marks, facts))


def with_marks_toggled(model: AnyModel, facts: Sequence[Fact]) -> Puzzle:
    return with_marks(model, toggled(model, model.marks, facts))


def with_key_toggled(model: AnyModel, facts: Sequence[Fact]) -> Puzzle:
    return replace(model.puzzle, key=tuple(map(model.fact_formula, toggled(model, model.key_facts, facts))))


def with_key(model: AnyModel, solution: Solution | None) -> Puzzle:
    facts = () if solution is None else model.solution_facts(solution)
    return replace(model.puzzle, key=tuple(map(model.fact_formula, facts)))


def playing(puzzle: P, active: bool) -> P:
    return with_play(puzzle, active=active)


def with_effort_of(puzzle: P, progress: Play) -> P:
    """The puzzle with the mode, the time and the help taken from `progress`. They are neither undone nor an edit."""
    return with_play(
        puzzle, active=progress.active, seconds=progress.seconds, hints=progress.hints, checks=progress.checks
    )


def with_formulas_changed(puzzle: P, change: Callable[[str], str | None]) -> P:
    """Each mark and each fact of the answer key rewritten, or dropped where `change` gives None."""

    def changed(formulas: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, map(change, formulas)))

    progress = puzzle.play
    return with_play(
        replace(puzzle, key=changed(puzzle.key)),
        marks=changed(progress.marks),
        pencil=changed(progress.pencil),
        checkpoint=None if progress.checkpoint is None else changed(progress.checkpoint),
    )


def problem_of(puzzle: P) -> P:
    """The puzzle without what has no bearing on its solutions and steps."""
    return replace(puzzle, title="", story="", source="", key=(), play=Play())
