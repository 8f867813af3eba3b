"""What a generator is asked for, and what it offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import GeneratorRequest, Progress

FromPuzzle: TypeAlias = Callable[[Any, GeneratorRequest, Cancel], Stream[Progress | Puzzle]]
"""Like `Generator.generate`, from a puzzle of the kind. That sets the size and the theme."""


class FormOffer(NamedTuple):
    """A form of clue that a request may ask for."""

    title: str
    example: str


@dataclass(frozen=True)
class Generator:
    """A generator without `categories`, `themes` or `forms` takes no notice of that part of a request."""

    generate: Callable[[GeneratorRequest, Cancel], Stream[Progress | Puzzle]]
    """Progress, then one puzzle. If the difficulty is out of reach, that is the nearest one found."""
    size_label: str
    """What the size counts, with & before its shortcut."""
    sizes: range
    usual_size: int
    categories: range = range(0)
    themes: Sequence[str] = ()
    forms: Mapping[str, FormOffer] = field(default_factory=dict)
    warning: Callable[[GeneratorRequest], str] = lambda request: ""
    """What to tell the user before they make a request that will be slow."""
    generate_like: FromPuzzle | None = None
    """A new answer and new clues, with the puzzle as the theme."""
    rework: FromPuzzle | None = None
    """The same answer at the difficulty ordered, with as many of the same clues as can stay."""


class Change(NamedTuple):
    """Clues by number: those `kept` as the old puzzle has them, and those `added` as the new one does."""

    kept: list[int]
    added: list[int]


def change_between(old: Puzzle, new: Puzzle) -> Change:
    unmatched = dict(enumerate(new.clues, 1))
    kept = []
    for number, clue in enumerate(old.clues, 1):
        if twin := next((place for place, other in unmatched.items() if other == clue), None):
            del unmatched[twin]
            kept.append(number)
    return Change(kept, list(unmatched))
