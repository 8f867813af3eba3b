"""Where the reading of one pasted or opened source stands. Each stage is made on the worker from the one before."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.importing.reading import Corrections
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.puzzle import Play, Puzzle
from puzzle_explorer.core.reviewing.review import Review
from puzzle_explorer.files.exports.plain_text import as_printed
from puzzle_explorer.files.importing import Route, route_back_to, routes_for


@dataclass(frozen=True)
class Attempt:
    """A source as it was read by one of its routes. If there is no `review`, `error` says why."""

    source: Source
    routes: Sequence[Route] = ()
    route: Route | None = None
    review: Review | None = None
    error: str = ""

    @property
    def is_reply(self) -> bool:
        return bool(self.route and self.route.is_reply)

    def again(self, route: Route, corrections: Corrections, cancel: Cancel) -> Task["Attempt"]:
        return replace(self, route=route, review=(yield from route.review(corrections, cancel)), error="")


def first_attempt(get_source: Callable[[], Source], corrections: Corrections, cancel: Cancel) -> Task[Attempt]:
    attempt = Attempt(Source())
    try:
        attempt = Attempt(get_source())
        routes = routes_for(attempt.source)
        attempt = Attempt(attempt.source, routes, routes[0])
        return (yield from attempt.again(routes[0], corrections, cancel))
    except PuzzleError as error:
        return replace(attempt, error=str(error))


def reopened(model: AnyModel, cancel: Cancel) -> Task[Attempt]:
    return (yield from Attempt(Source(as_printed(model))).again(route_back_to(model), Corrections(), cancel))


def reviewed_puzzle(review: Review) -> Puzzle:
    """The puzzle as the user leaves the review. A clue that is still in doubt keeps the doubt."""
    assert review.model
    puzzle, doubts = review.model.puzzle, {clue.name: " ".join(clue.doubts) for clue in review.reading.clues}
    clues = (replace(clue, doubt=doubts.get(number, clue.doubt)) for number, clue in enumerate(puzzle.clues, 1))
    return replace(puzzle, clues=tuple(clues))


def progress_kept(play: Play, model: AnyModel) -> Play:
    """The play of an earlier reading of the model's puzzle, less the marks whose words the model lacks."""

    def fits(mark: str) -> bool:
        try:
            return model.fact_of(model.parse(mark)) is not None
        except PuzzleError:
            return False

    def kept(marks: Sequence[str]) -> tuple[str, ...]:
        return tuple(filter(fits, marks))

    checkpoint = None if play.checkpoint is None else kept(play.checkpoint)
    return replace(play, marks=kept(play.marks), pencil=kept(play.pencil), checkpoint=checkpoint)
