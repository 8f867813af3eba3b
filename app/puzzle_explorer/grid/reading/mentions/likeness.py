"""Items that are not written out: named by a part, a related word, initials or a misspelling."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.knowledge import JOURNEYS, PLACE_NOUNS, ROW_NOUNS, UNIT_NOUNS, hints_at, other_names
from puzzle_explorer.grid.reading.mentions.mention import Item, Mention
from puzzle_explorer.grid.reading.mentions.spellings import Spellings, spelling
from puzzle_explorer.language.dictionary import can_be, is_known, is_past
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import ABBREVIATIONS, DETERMINERS, TITLES, deeds_of, stems

# What it costs to read words as an item when they are…
_PART_OF_A_NAME = 0.1
_THE_NOUN_OF_A_PHRASE = 0.3
_ANOTHER_PART = 0.6
_A_WAY_TO_TRAVEL = 0.4
_A_RELATED_WORD = 0.6
_A_MISSPELLING = 0.8
_PART_OF_SEVERAL = 1.2

_LEAST_SHARED_START = 4
_LEAST_LIKENESS = 0.72  # difflib's ratio. "Laura" and "Lauren" have 0.73.
_LEAST_ROOT = 5
_MOST_RIVALS = 2
_NATIVE = re.compile(r"(\w{3,}?)\w?(?:ian|ean|an|ese|ite|ish)s?")
_LIGHT_VERBS = stems("get go take make give come put play use keep buy")


class Likeness:
    """`headings` are the stems in the categories' names."""

    def __init__(self, categories: Sequence[Category], spellings: Spellings, headings: frozenset[str]) -> None:
        self._categories = categories
        self._spellings = spellings
        self._everyday = headings | ROW_NOUNS | PLACE_NOUNS | UNIT_NOUNS
        self._words: dict[Item, list[Token]] = {}
        self._by_part: dict[str, list[Item]] = defaultdict(list)
        self._by_word: dict[str, list[Item]] = defaultdict(list)
        self._by_hint: dict[str, list[Item]] = defaultdict(list)
        self._by_initials: dict[str, list[Item]] = defaultdict(list)

    def add(self, item: Item, tokens: Sequence[Token], shared: set[str]) -> None:
        if tokens[0].key == "unnamed":
            return
        words = [token for token in tokens if _is_telling(token) and token.stem not in shared]
        self._words[item] = words
        for word in words:
            self._by_word[word.key].append(item)
        parts = {word.stem for word in words} | {name[0].stem for word in words for name in _one_word_names(word)}
        if len(tokens) > 1 and tokens[0].key != "no":
            for part in parts:
                self._by_part[part].append(item)
        for hint in hints_at(words):
            self._by_hint[hint[0].stem].append(item)
        if len(words) > 1:
            self._by_initials["".join(word.key[0] for word in words)].append(item)

    def add_everyday(self, stems: Iterable[str]) -> None:
        """Take these words for plain English from now on, as "squad" is in a puzzle about squads."""
        self._everyday |= frozenset(stems)

    def mentions(self, tokens: Sequence[Token], spelt: Sequence[Mention]) -> Iterator[Mention]:
        """The items that the words outside the `spelt` mentions may stand for."""
        sure = [mention for mention in spelt if not mention.optional]
        taken = {at for mention in sure for at in mention.places}
        named = {mention.item for mention in sure}
        for at, token in enumerate(tokens):
            if at in taken or not _is_telling(token) or _ends_another_name(tokens, at, taken):
                continue
            for mention in self._starting_at(tokens, at, taken, spelt):
                if mention.item not in named or token.capital:
                    taken.update(mention.places)
                    yield mention

    def _starting_at(
        self, tokens: Sequence[Token], at: int, taken: set[int], spelt: Sequence[Mention]
    ) -> list[Mention]:
        spelt_here = {mention.category for mention in spelt if at in mention.places}
        parts = [mention for mention in self._parts(tokens, at, taken) if mention.category not in spelt_here]
        if parts or spelt_here:
            return parts
        return self._journeys(tokens, at) or self._guesses(tokens, at)

    def _parts(self, tokens: Sequence[Token], start: int, taken: set[int]) -> Iterator[Mention]:
        """The longest stretch from here whose words are all in one item: "teddy", "degree in law"."""
        items, end = self._having(tokens[start]), start + 1
        while end < len(tokens) and end not in taken:
            having = self._having(tokens[end]) or self._related(tokens[end], is_strange=False)
            narrower = [item for item in items if item in having]
            if not narrower:
                break
            items, end = narrower, end + 1
        rivals = list(items) if len(items) <= _MOST_RIVALS else []
        for item in rivals:
            cost = self._cost_of_part(tokens, start, end, item)
            if sum(other.category == item.category for other in items) > 1:
                yield Mention(start, end, *item, _PART_OF_SEVERAL, self._taken_for(tokens[start:end], item), True)
            elif cost is not None:
                yield Mention(start, end, *item, cost, optional=cost > _PART_OF_A_NAME)

    def _having(self, token: Token) -> list[Item]:
        if token.stem in self._by_part or token.stem in self._everyday:
            return self._by_part.get(token.stem, [])
        return next((self._by_part[deed] for deed in deeds_of(token.key) if deed in self._by_part), [])

    def _cost_of_part(self, tokens: Sequence[Token], start: int, end: int, item: Item) -> float | None:
        first, words = tokens[start], self._words[item]
        is_name = all(word.capital for word in words)
        if end > start + 1:
            return _PART_OF_A_NAME
        if first.capital and is_name and (start or not is_known(first.key) or is_first_name(first.key)):
            return _THE_NOUN_OF_A_PHRASE if first.stem in self._everyday else _PART_OF_A_NAME
        if first.stem in self._everyday and len(words) > 1:
            return None
        if not first.capital and item.category in self._spellings.with_capitals and is_known(first.key):
            return None
        if first.stem in _LIGHT_VERBS:
            return None
        return _THE_NOUN_OF_A_PHRASE if first.stem == words[-1].stem and not is_past(first.key) else _ANOTHER_PART

    def _journeys(self, tokens: Sequence[Token], at: int) -> list[Mention]:
        """The one means of travel that a verb fits: "Ann flew to Rome"."""
        token = tokens[at]
        has_object = any(each.is_content or each.key in DETERMINERS for each in tokens[at + 1 : at + 2])
        means = {each for verb in (token.stem, *deeds_of(token.key)) for each in JOURNEYS.get(verb, ())}
        items = {item for each in means for item in self._spellings.items_stemmed(each)}
        if len(items) != 1 or (has_object and not deeds_of(token.key)):
            return []
        return [Mention(at, at + 1, *items.pop(), _A_WAY_TO_TRAVEL, optional=True)]

    def _guesses(self, tokens: Sequence[Token], at: int) -> list[Mention]:
        token = tokens[at]
        if token.text.isupper() and len(self._by_initials.get(token.key, ())) == 1:
            return [Mention(at, at + 1, *self._by_initials[token.key][0], _PART_OF_A_NAME)]
        if token.stem in self._everyday:
            return []
        is_strange = not is_known(token.key) or (token.capital and at > 0)
        items, cost = self._by_hint.get(token.stem) or self._related(token, is_strange), _A_RELATED_WORD
        if not items and is_strange:
            close = get_close_matches(token.key, self._by_word, n=1, cutoff=_LEAST_LIKENESS)
            items, cost = (
                [item for word in close if word[0] == token.key[0] for item in self._by_word[word]],
                _A_MISSPELLING,
            )
        if not items and is_strange and token.capital:
            items, cost = self._homes_of(token.key), _A_RELATED_WORD
        if len(items) > _MOST_RIVALS:
            return []
        return [Mention(at, at + 1, *item, cost, self._taken_for([token], item), optional=True) for item in items]

    def _homes_of(self, word: str) -> list[Item]:
        """The places whose people may be so called: "Martian" for Mars."""
        native = _NATIVE.fullmatch(word)
        places = (place for place in self._by_word if native and place.startswith(native[1]))
        return [item for place in places for item in self._by_word[place]]

    def _related(self, token: Token, is_strange: bool) -> list[Item]:
        """The items with a word that this one shortens, or is made from: "Steph", "midfield", "presents"."""
        items: list[Item] = []
        for word, having in self._by_word.items():
            shared = _shared_start(word, token.key)
            shortened = shared >= _LEAST_SHARED_START - is_strange
            derived = token.stem in deeds_of(word) and can_be(token.key, "verb")
            may_be_name = is_strange and (token.capital or shared > _LEAST_SHARED_START)
            if (derived or shortened) and (may_be_name or not self._is_name(having[0], token)):
                items += having
        return list(dict.fromkeys(items))

    def _is_name(self, item: Item, token: Token) -> bool:
        """Whether the item is a name, from which an everyday word such as this one is not made."""
        has_strange_word = any(each.capital and not is_known(each.key) for each in self._words[item])
        return has_strange_word or (item.category in self._spellings.with_capitals and not token.capital)

    def _taken_for(self, words: Sequence[Token], item: Item) -> str:
        category = self._categories[item.category]
        return f"“{written(words)}” is taken to mean {category.items[item.position]} ({category.name})."


def _is_telling(token: Token) -> bool:
    """Whether the word could tell one item from another."""
    is_short = len(token.key) < (2 if token.capital else 3)
    return token.is_content and not is_short and token.key not in ABBREVIATIONS and token.key not in TITLES - {"doctor"}


def _ends_another_name(tokens: Sequence[Token], at: int, taken: set[int]) -> bool:
    """As does the second word of "Topsail Island"."""
    return at - 1 in taken and tokens[at - 1].capital and tokens[at].capital and is_known(tokens[at].key)


def _one_word_names(word: Token) -> list[list[Token]]:
    return [name for name in other_names([word]) if len(name) == 1 and spelling(name) != word.key]


def _shared_start(first: str, second: str) -> int:
    """The length of the word that the other begins with, or nearly does, as "librarian" with "library". Else 0."""
    shorter, longer = sorted((first, second), key=len)
    root = shorter[:-1] if len(shorter) > _LEAST_ROOT and shorter[-1] in "ey" else shorter
    return len(root) if longer.startswith(root) else 0
