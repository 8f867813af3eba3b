"""What a kind supplies so that its puzzles can be pasted, dropped and mended."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Generic, TypeVar

from puzzle_explorer.core.importing.reading import ClueReading, Corrections, ItemList, Meaning, Reading
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import Model
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Name

M = TypeVar("M", bound=Model[Any])

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
MAX_CHARACTERS = 100_000
"""No importer is given a longer text."""


@dataclass(frozen=True)
class Source:
    """What was pasted, dropped or opened: a text, or else the bytes of a picture file."""

    text: str = ""
    picture: bytes = b""


class Recognition(IntEnum):
    """How well an importer knows a source. The one that knows it best reads it."""

    NO = 0
    FALLBACK = 1
    """It will make a guess if no other importer will."""
    PERHAPS = 2
    PROBABLY = 3
    SURELY = 4


@dataclass(frozen=True)
class Importer:
    """Both functions run off the window's thread, and import what is slow to load only when they are called."""

    title: str
    """What it reads, to follow "Read it as": "a logic grid"."""
    recognise: Callable[[Source], Recognition]
    """A glance, of a few milliseconds."""
    read: Callable[[Source, Corrections, Cancel], Task[Reading]]
    """The best guess, however poor. It raises `PuzzleError` only for a source that is damaged or past a limit."""


def with_rule(puzzle: Puzzle, name: Name, meaning: Meaning) -> Puzzle:
    """The puzzle in which that clue has that rule, and keeps its printed wording."""
    assert isinstance(name, int) and isinstance(meaning.value, str)
    clues = list(puzzle.clues)
    clues[name - 1] = replace(clues[name - 1], rule=meaning.value, doubt="")
    return replace(puzzle, clues=tuple(clues))


@dataclass(frozen=True)
class Mending(Generic[M]):
    """What the review needs to mend a puzzle, whether that came from an importer, an assistant or a file."""

    read_clue: Callable[[M, Name, str], ClueReading]
    """Some words, read as if the puzzle's clue or question of that name said them. It runs as the user types."""
    with_meaning: Callable[[Any, Name, Meaning], Puzzle] = with_rule
    """The puzzle in which that clue or question means this, and keeps its printed wording."""
    passage: Callable[[M, Name], str] | None = None
    """The printed words of a question, options and all, as `read_clue` takes them. By default, its own text."""
    said: Callable[[M, Name], str] | None = None
    """What a question's rule says, in the app's own words alone. By default, the wording of its formula."""
    lists: Callable[[M], tuple[ItemList, ...]] | None = None
    with_lists: Callable[[M, Sequence[ItemList]], Puzzle] | None = None
    """The puzzle with these lists for its own. A clue that no longer fits them becomes unread."""
    finished: Callable[[Any], Puzzle] | None = None
    """An assistant's puzzle, with whatever the kind's own importer would have added, such as the words to use."""
