"""What the Library shows of a puzzle without opening it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.core.tries import tries_removed
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.language.prose import capital, counted, one_line
from puzzle_explorer.state.attempt import Attempt
from puzzle_explorer.state.clock import time_words

LONGEST_TITLE = 120
_UNRATED = {"multiple": "Several solutions", "none": "No solution"}


class Shelf(Enum):
    TODAY = "Today"
    YOURS = "Yours"
    EXAMPLES = "Examples"


@dataclass(frozen=True)
class Summary:
    """An empty `difficulty` is not yet known."""

    kind: str
    title: str
    size: str
    progress: str = ""
    difficulty: str = ""
    source: str = ""


@dataclass(frozen=True)
class LibraryCard:
    """`load` gives its puzzle, and runs off the window's thread."""

    shelf: Shelf
    key: str
    summary: Summary
    caption: str
    load: Callable[[Cancel], Task[AnyModel]]
    about: str = ""
    number: int | None = None
    """Its row in the store, if it was put away."""
    is_in_hand: bool = False

    @property
    def is_begun(self) -> bool:
        return self.is_in_hand or self.number is not None

    def matches(self, words: str) -> bool:
        summary = self.summary
        text = f"{summary.title} {summary.size} {summary.difficulty} {summary.progress} {self.caption}".casefold()
        return all(word in text for word in words.casefold().split())


def summary_of(model: AnyModel, name: str = "", difficulty: str = "") -> Summary:
    title = one_line((name or model.puzzle.title or model.wording.title())[:LONGEST_TITLE]) or "Untitled puzzle"
    _, size = kind_of(model).size(model.puzzle)
    return Summary(model.kind, title, size, _progress(model), difficulty, model.puzzle.source)


def _progress(model: AnyModel) -> str:
    play = model.puzzle.play
    if not play.marks:
        return ""
    if Attempt(model).is_solved:
        return f"Solved in {time_words(play.seconds)}"
    return f"{counted(len(play.marks), 'mark')} in {time_words(play.seconds)}"


def grade(model: AnyModel, cancel: Cancel) -> Task[str]:
    """The measured difficulty, or why there is none."""
    if model.why_no_steps():
        return "Too large to rate"
    plain = tries_removed(model)
    status = (yield from verdict(plain, cancel)).status
    if status in _UNRATED:
        return _UNRATED[status]
    rating = yield from rate(plain, cancel)
    return capital(rating.difficulty) if rating else "Not rated"
