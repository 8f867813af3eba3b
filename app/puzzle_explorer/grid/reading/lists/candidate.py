"""A list that the puzzle may have."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache

from puzzle_explorer.grid.reading.knowledge import shared_key
from puzzle_explorer.language.times import MONTHS, WEEKDAYS, full_name
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import TITLES, stem


class Origin(Enum):
    PRINTED = auto()  # apart from the prose
    RUN = auto()  # "Ann, Bo and Cy"
    RANGE = auto()  # "Monday to Friday"
    GATHERED = auto()  # from names that are scattered over the clues


@dataclass(frozen=True)
class Candidate:
    """`name` is empty where the text gives none. Candidates with the same `place` are rival cuts of the same words.

    A `place` is a sentence and a position in it. A list is `set_off` by a colon, dashes or brackets, and `trimmed`
    if a word beside it could have been an item too.
    """

    origin: Origin
    name: str
    items: tuple[str, ...]
    place: tuple[int, int] = (-1, 0)
    ordered: bool = False
    set_off: bool = False
    trimmed: bool = False
    loose: bool = False
    """Whether only its punctuation makes it a run."""
    start: int | None = None
    """Where a run starts in its sentence. It ends at its `place`."""
    worth: float = 0.0
    """The log-odds of a gathered list."""
    seed: "Candidate | None" = None
    """The run that a gathered list grew from."""

    @cached_property
    def tokens(self) -> list[list[Token]]:
        return [tokens_of(item) for item in self.items]

    @cached_property
    def keys(self) -> list[frozenset[str]]:
        """For each item, the words and numbers that tell it from the others."""
        keys = [keys_in(tokens) or frozenset(token.key for token in tokens) for tokens in self.tokens]
        shared = frozenset.intersection(*keys) if len(keys) > 1 else frozenset()
        return [each - shared or each for each in keys]

    def items_shared_with(self, other: "Candidate") -> int:
        theirs = frozenset[str]().union(*other.keys)
        return sum(bool(keys & theirs) for keys in self.keys)


def keys_in(tokens: list[Token]) -> frozenset[str]:
    """What the words are compared by: their stems, their values if they are numbers, and a nation for its people."""
    keys = set()
    for token in tokens:
        if token.number is not None:
            keys.add(str(token.number))
        elif (token.is_content and token.key not in TITLES) or (token.capital and token.start and len(token.key) < 5):
            keys.add(_key_of_word(token.key))
    return frozenset(keys - TITLES)


@lru_cache(maxsize=5_000)
def _key_of_word(word: str) -> str:
    return full_name(word, MONTHS | WEEKDAYS) or shared_key(stem(word))


def shape_of(tokens: list[Token]) -> str:
    """How an item looks. Those of one list tend to look alike."""
    if len(tokens) > 1 and tokens[0].number is None and all(token.capital for token in tokens):
        return "name"  # "Cloud Nine"
    if any(token.number is not None for token in tokens[:2]):
        return "number"
    if len(tokens) == 1 and len(tokens[0].key) == 1:
        return "letter"
    return "name" if tokens and tokens[0].capital else "word"
