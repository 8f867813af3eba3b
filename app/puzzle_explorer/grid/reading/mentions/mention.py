"""Some words of a sentence, and the item or group that they may stand for."""

from dataclasses import dataclass
from typing import NamedTuple


class Item(NamedTuple):
    """An item by its place in the lists."""

    category: int
    position: int


@dataclass(frozen=True)
class Mention:
    """The tokens `start:end` as an item. A `cost` of 0 is sure, 1 is worth a thought, and 2 or more is unlikely.

    It is `optional` if the words may as well be plain English or a plain number, and has a `doubt` if it is a guess.
    """

    start: int
    end: int
    category: int
    index: int
    cost: float = 0.0
    doubt: str = ""
    optional: bool = False

    @property
    def item(self) -> Item:
        return Item(self.category, self.index)

    @property
    def places(self) -> range:
        return range(self.start, self.end)


@dataclass(frozen=True)
class GroupMention:
    """The tokens `start:end` as the name of a group."""

    start: int
    end: int
    group: str
