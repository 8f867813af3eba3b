"""A puzzle as an immutable value: what every kind has. An edit is a function from puzzle to puzzle."""

from dataclasses import dataclass, field
from typing import ClassVar


@dataclass(frozen=True)
class Clue:
    """Without a `rule` the clue is unread: it is kept and shown, and constrains nothing."""

    text: str = ""
    rule: str | None = None
    enabled: bool = True
    trial: bool = False


@dataclass(frozen=True)
class Play:
    """A player's progress. `marks` are facts as formulas, oldest first; they never constrain the puzzle."""

    active: bool = False
    marks: tuple[str, ...] = ()
    cross_out: bool = True


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """`key` is the setter's answer key, as the formulas of its facts. It constrains nothing."""

    kind: ClassVar[str]

    title: str = ""
    story: str = ""
    source: str = ""
    clues: tuple[Clue, ...] = ()
    key: tuple[str, ...] = ()
    play: Play = field(default_factory=Play)
