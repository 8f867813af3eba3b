"""What an importer makes of a text or a picture, and what the user can tell it in return."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import Name

Arrangement: TypeAlias = Literal["unordered", "ordered", "circular"]


class Span(NamedTuple):
    """The characters `text[start:end]`."""

    start: int
    end: int


@dataclass(frozen=True)
class Passage:
    """Printed words. The review lights up those that were `understood`, and underlines the `unknown` ones."""

    text: str = ""
    understood: tuple[Span, ...] = ()
    unknown: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Meaning:
    """One thing that a clue could say. `value` is its rule as text, or a part of the kind's own, such as a question.

    `words` says it in the app's own words. For a rule they may be left out, and the model's wording gives them.
    A `value` of None stands for what the puzzle has already.
    """

    value: object
    words: str = field(default="", compare=False)


@dataclass(frozen=True)
class ClueReading:
    """One clue, question or statement as it was read. Without a `meaning` it is unread, and `problem` may say why.

    `name` is that of its constraint in the puzzle. `choices` are what it could mean, likeliest first, and include
    `meaning`. Where it has `doubts` or is unread, the review asks `question` and offers them as the answers.
    """

    name: Name
    passage: Passage
    meaning: Meaning | None = None
    choices: tuple[Meaning, ...] = ()
    doubts: tuple[str, ...] = ()
    problem: str = ""
    question: str = "Which is meant?"
    label: str = ""
    """What the sheet calls it, where that is not its name: "3" for the question q3."""
    fault: str = ""
    """The `problem` with its place in the rule, for whoever wrote that rule."""

    @property
    def key(self) -> str:
        """What a correction knows it by. A clue's number may change when the text is read again; its words do not."""
        return self.passage.text if isinstance(self.name, int) else self.name


@dataclass(frozen=True)
class ItemList:
    """One list of a puzzle. An ordered one has its items in that order, and a circular one clockwise."""

    name: str
    items: tuple[str, ...]
    arrangement: Arrangement = "unordered"
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The items of each group, such as "woman". A group may be empty, and an item in none."""
    guessed: frozenset[str] = frozenset()
    """The items whose group is only a guess."""
    unnamed: frozenset[str] = frozenset()
    """The items that stand in for ones which the text never names."""


@dataclass(frozen=True)
class Reading:
    """An importer's best guess. `notes` are doubts about the whole of it.

    While that is not yet a puzzle, `problem` says what is missing, and the rest holds whatever was found.
    """

    puzzle: Puzzle | None
    clues: tuple[ClueReading, ...] = ()
    story: Passage = Passage()
    lists: tuple[ItemList, ...] | None = None
    """None for a puzzle that has no lists to mend."""
    notes: tuple[str, ...] = ()
    problem: str = ""
    board: object = None
    """For the kind's own part of the review, such as a picture with the regions that were seen in it."""

    @property
    def doubts(self) -> tuple[str, ...]:
        """The notes, then each doubt with the clue that it is about."""
        doubts = list(self.notes)
        for clue in self.clues:
            noun = "Clue" if isinstance(clue.name, int) else "Question"
            doubts += [f"{noun} {clue.label or clue.name}: {doubt}" for doubt in clue.doubts]
        return tuple(doubts)


@dataclass(frozen=True)
class Corrections:
    """What the user has put right. The source is read again with each one."""

    settled: Mapping[str, Meaning] = field(default_factory=dict)
    """By a clue's `key`, the meaning that the user chose, built or said in simpler words. The review puts these in
    itself, so an importer need heed them only where they help it to read the other clues."""
    lists: tuple[ItemList, ...] | None = None
    """The lists as the user left them, which take the place of the importer's own. They may be of any lengths."""
    taught: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """Words of the text, each with the list and the item that it stands for."""
    board: object = None
    """What the kind's own part of the review has changed, such as repainted regions."""
