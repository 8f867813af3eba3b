"""One puzzle with all that its pages need. It is worked out on the worker, and has nothing of Qt in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import rating_of
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stream, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import unread_words
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import GeneratorRequest, Progress, Solution, Status, Walkthrough
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.exports.printed import as_set
from puzzle_explorer.kinds import generator_of, model_of
from puzzle_explorer.language.prose import counted

_MOST_REPEATS = 20
_REMARKS: dict[Status, str] = {
    "none": "This puzzle has no solution.",
    "unique": "",
    "multiple": "This puzzle has more than one solution. Here is one of them.",
    "unknown": "It was not decided whether this puzzle has exactly one solution.",
}


@dataclass(frozen=True)
class Extras:
    """The pages that follow the worksheets."""

    solution: bool = False
    walkthrough: bool = False


@dataclass(frozen=True)
class PaperPuzzle:
    """`remark` says so if the solution is not the only one. Only what was asked for is filled in."""

    model: AnyModel
    solution: Solution | None = None
    remark: str = ""
    walkthrough: Walkthrough | None = None
    difficulty: str = ""


def entry_of(model: AnyModel, extras: Extras, cancel: Cancel) -> Task[PaperPuzzle]:
    model = as_set(model)
    entry = PaperPuzzle(model)
    if extras.solution:
        found = yield from verdict(model, cancel)
        key = model.solution_of(model.key_facts) if model.key_facts else None
        solution = key if key is not None and not model.breaches(key) else next(iter(found.solutions), None)
        entry = replace(entry, solution=solution, remark=f"{_REMARKS[found.status]} {unread_words(model)}".strip())
    if extras.walkthrough and isinstance(steps := (yield from last(walkthrough(model, cancel))), Walkthrough):
        difficulty = rating_of(steps.steps).difficulty if steps.outcome == "solved" else ""
        entry = replace(entry, walkthrough=steps, difficulty=difficulty)
    return entry


def answer_key_of(model: AnyModel, cancel: Cancel) -> Task[PaperPuzzle]:
    """The entry with its solution. Raises `PuzzleError` if it has none."""
    entry = yield from entry_of(model, Extras(solution=True), cancel)
    if entry.solution is None:
        raise PuzzleError(f"There is no answer key to draw. {entry.remark}")
    return entry


def booklet_entries(kind: str, request: GeneratorRequest, number: int, cancel: Cancel) -> Stream[PaperPuzzle]:
    """That many different puzzles, from consecutive seeds."""
    seeds: Iterator[int] = count(request.seed)
    made: list[Puzzle] = []
    repeats = 0
    while len(made) < number:
        puzzle = yield from last(generator_of(kind).generate(replace(request, seed=next(seeds)), cancel))
        assert not isinstance(puzzle, Progress)
        if (bare := replace(puzzle, title="", story="", source="")) not in made:
            made.append(bare)
            repeats = 0
            yield (yield from entry_of(model_of(puzzle), Extras(solution=True, walkthrough=True), cancel))
        elif (repeats := repeats + 1) > _MOST_REPEATS:
            raise PuzzleError(f"These settings gave only {counted(len(made), 'different puzzle')}. Try a larger size.")
