"""A puzzle as an immutable value: what every kind has. An edit is a function from puzzle to puzzle."""

from dataclasses import dataclass, field
from typing import ClassVar


@dataclass(frozen=True)
class Clue:
    """Without a `rule` the clue is unread: it is kept and shown, and constrains nothing.

    `doubt` says why the rule may not be what the text means, until someone confirms it.
    """

    text: str = ""
    rule: str | None = None
    enabled: bool = True
    trial: bool = False
    doubt: str = ""


@dataclass(frozen=True)
class Play:
    """A player's progress. `marks` are facts as formulas, oldest first; they never constrain the puzzle."""

    active: bool = False
    marks: tuple[str, ...] = ()
    cross_out: bool = True
    submitted: bool = False
    """Whether the player has asked for these very marks to be judged."""
    pencil: tuple[str, ...] = ()
    """Guesses, written like marks."""
    checkpoint: tuple[str, ...] | None = None
    """The marks to go back to."""
    struck: tuple[str, ...] = ()
    """The clues that the player has struck out, by their words."""
    notes: str = ""
    seconds: int = 0
    hints: int = 0
    checks: int = 0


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
