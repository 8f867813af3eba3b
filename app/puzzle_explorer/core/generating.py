"""What a generator is asked for, and what it offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzle_explorer.core.jobs import Cancel, Stream
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import GeneratorRequest, Progress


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
