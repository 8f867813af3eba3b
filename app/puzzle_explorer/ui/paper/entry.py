"""One puzzle with all that its pages need. It is worked out on the worker, and has nothing of Qt in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import rating_of
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import unread_words
from puzzle_explorer.core.results import Solution, Status, Walkthrough
from puzzle_explorer.core.search.log import SearchLog
from puzzle_explorer.core.search.space import Strategy
from puzzle_explorer.core.search.watching import recorded
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.core.stages import CountStage, TemplateStage
from puzzle_explorer.files.exports.printed import as_set, printed
from puzzle_explorer.kinds import kind_of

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
    counts: bool = False
    templates: bool = False
    search: bool = False


@dataclass(frozen=True)
class PaperPuzzle:
    """`remark` says so if the solution is not the only one. Only what was asked for is filled in."""

    model: AnyModel
    status: Status = "unknown"
    solution: Solution | None = None
    remark: str = ""
    walkthrough: Walkthrough | None = None
    difficulty: str = ""
    counts: Sequence[CountStage] = ()
    templates: Sequence[TemplateStage] = ()
    searches: Sequence[SearchLog] = ()

    @property
    def title(self) -> str:
        return self.model.puzzle.title.strip() or printed(self.model).genre


def extras_for(model: AnyModel) -> Extras:
    """All that the kind can print."""
    kind = kind_of(model)
    return Extras(True, True, bool(kind.printing.counts), bool(kind.printing.templates), bool(kind.search))


def entry_of(model: AnyModel, extras: Extras, cancel: Cancel) -> Task[PaperPuzzle]:
    model = as_set(model)
    entry = PaperPuzzle(model)
    if extras.solution:
        found = yield from verdict(model, cancel)
        key = model.solution_of(model.key_facts) if model.key_facts else None
        solution = key if key is not None and not model.breaches(key) else next(iter(found.solutions), None)
        remark = f"{_REMARKS[found.status]} {unread_words(model)}".strip()
        entry = replace(entry, status=found.status, solution=solution, remark=remark)
    # The solution is told in brief, and a search is set against the steps.
    needs_steps = extras.walkthrough or extras.search or entry.status == "unique"
    if needs_steps and isinstance(steps := (yield from last(walkthrough(model, cancel))), Walkthrough):
        difficulty = rating_of(steps.steps).difficulty if steps.outcome == "solved" else ""
        entry = replace(entry, walkthrough=steps, difficulty=difficulty)
    return (yield from _with_methods(entry, extras, cancel))


def _with_methods(entry: PaperPuzzle, extras: Extras, cancel: Cancel) -> Task[PaperPuzzle]:
    model, kind = entry.model, kind_of(entry.model)
    if extras.counts and kind.printing.counts:
        entry = replace(entry, counts=(yield from kind.printing.counts(model, cancel)))
    if extras.templates and kind.printing.templates:
        entry = replace(entry, templates=(yield from kind.printing.templates(model)))
    if extras.search and kind.search:
        space = yield from kind.search(model)
        for strategy in Strategy:
            entry = replace(entry, searches=(*entry.searches, (yield from recorded(space, strategy))))
    return entry


def answer_key_of(model: AnyModel, cancel: Cancel) -> Task[PaperPuzzle]:
    """The entry with its solution. Raises `PuzzleError` if it has none."""
    entry = yield from entry_of(model, Extras(solution=True), cancel)
    if entry.solution is None:
        raise PuzzleError(f"There is no answer key to draw. {entry.remark}")
    return entry
