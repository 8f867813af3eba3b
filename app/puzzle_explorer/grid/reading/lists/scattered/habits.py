"""What a whole text shows about its phrases: which nouns only carry an item, and how it names people."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from puzzle_explorer.grid.reading.knowledge import (
    ABSTRACT_NOUNS,
    HEADINGS,
    KINDS_OF_HEADING,
    PLACE_NOUNS,
    ROW_NOUNS,
    UNIT_NOUNS,
    in_the_singular,
    kinds_of,
)
from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.grid.reading.lists.scattered.signs import deed_of
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import TITLES, stem, stems

_GENERAL = ROW_NOUNS | PLACE_NOUNS | UNIT_NOUNS | HEADINGS


def is_general(noun: Token) -> bool:
    """Whether the noun says what sort of thing is meant, and not which."""
    singular = in_the_singular(noun.key)
    return noun.stem in _GENERAL or singular in ABSTRACT_NOUNS or singular in KINDS_OF_HEADING


def is_colour(word: Token) -> bool:
    return "Colour" in kinds_of([word])


class Habits:
    """`story_nouns` are the stems of the nouns that the story uses outside its examples."""

    def __init__(self, phrases: Sequence[Sequence[Word]], story_nouns: Collection[str]) -> None:
        before: dict[str, dict[str, Token]] = defaultdict(dict)
        after: dict[str, set[str]] = defaultdict(set)
        for phrase in phrases:
            if len(phrase) > 1:
                before[phrase[-1].token.stem][phrase[-2].key] = phrase[-2].token
            if len(phrase) > 1 and phrase[-1].role is Role.NAME:
                after[phrase[0].key].add(phrase[-1].key)
        self._story_nouns = story_nouns
        self.shared_nouns = {noun for noun, words in before.items() if len(words) > 1}
        self.coloured_nouns = {noun for noun, words in before.items() if sum(map(is_colour, words.values())) > 1}
        self.titles = TITLES | {word for word, names in after.items() if len(names) > 1 and not is_first_name(word)}
        self.alone = {phrase[0].token.stem for phrase in phrases if len(phrase) == 1}
        self.has_colours = sum(is_colour(phrase[0].token) for phrase in phrases if phrase[0].role is Role.NOUN) > 1
        has_titles = any(len(phrase) > 1 and phrase[0].key in TITLES for phrase in phrases)
        asks_for_surnames = stem("name") in story_nouns or stem("surname") in story_nouns
        self.has_families = not stems("couple family household").isdisjoint(story_nouns)
        self._has_half_names = has_titles or asks_for_surnames

    def only_carries(self, noun: Token) -> bool:
        """Whether the item is the word before this noun: "the lemon pie", "the rhubarb grower"."""
        is_usual = noun.stem in self.shared_nouns or noun.stem in self._story_nouns
        is_a_place = noun.stem in PLACE_NOUNS and noun.key != "house"  # "log cabin"
        is_a_thing = is_a_place or bool(kinds_of([noun]))  # "goat cheese"
        return is_usual or (is_general(noun) and not is_a_thing) or (bool(deed_of(noun)) and not kinds_of([noun]))

    def parts(self, first: Token, last: Token) -> bool:
        """Whether the text uses first names and surnames apart, so that these are two items."""
        if first.stem in self.alone and last.stem in self.alone:
            return True
        is_apart = self._has_half_names or first.stem in self.alone or last.stem in self.alone
        return is_first_name(first.key) and is_apart
