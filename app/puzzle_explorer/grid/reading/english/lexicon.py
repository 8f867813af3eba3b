"""A puzzle's items, indexed by every way in which a clue may write them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import NamedTuple

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.english.axes import axis_of, naming_words
from puzzle_explorer.grid.reading.english.rules import Item
from puzzle_explorer.grid.reading.english.tokens import Token, spelling, stemmed, tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import ABBREVIATIONS, DETERMINERS, SYNONYMS
from puzzle_explorer.grid.values import MONTHS, WEEKDAYS, Measure, Scale, full_name, scale_of


class Figure(NamedTuple):
    """An item that is written as a number. `words` are the stems that go with the number: "$", "ft", "march"."""

    item: Item
    measure: Measure
    words: frozenset[str]


class Lexicon:
    """`taught` maps a user's own words to items, as (category, position). `labels` are the lists' full headings."""

    def __init__(
        self,
        categories: Sequence[Category],
        taught: Mapping[str, tuple[int, int]] | None = None,
        labels: Sequence[str] = (),
    ) -> None:
        self.categories = categories
        self.items = _items(categories)
        ordered = [index for index, category in enumerate(categories) if category.ordered or category.values]
        self.axes = [axis_of(categories[index], self.items[index], index == ordered[0]) for index in ordered]
        self.labels = [naming_words(label) for label in labels or [category.name for category in categories]]
        self.bracketed = [part for category in categories for part in re.findall(r"\(.*?\)", category.name)]
        self.spelt: dict[str, list[Item]] = defaultdict(list)
        self.stemmed: dict[str, list[Item]] = defaultdict(list)
        self.parts: dict[str, list[Item]] = defaultdict(list)
        self.figures: dict[Fraction, list[Figure]] = defaultdict(list)
        self.frames = [Counter[str]() for _ in categories]
        self.proper: set[int] = set()  # The categories whose items the clues write with capitals.
        self.longest = 3
        for category, items in zip(categories, self.items, strict=True):
            self._add_category(category, items)
        for word, (index, position) in (taught or {}).items():
            self.spelt[spelling(tokens := tokens_of(word))] = [self.items[index][position]]
            self.stemmed[stemmed(tokens)] = [self.items[index][position]]
            self.longest = max(self.longest, len(tokens))

    @property
    def size(self) -> int:
        return len(self.items[0]) if self.items else 0

    def text(self, item: Item) -> str:
        return self.categories[item.category].items[item.position]

    def describe(self, item: Item) -> str:
        return f"{self.text(item)} ({self.categories[item.category].name})"

    def is_label(self, token: Token) -> bool:
        """Whether the word is in the heading of a list."""
        return any(token.stem in label for label in self.labels)

    def resembling(self, word: str) -> list[Item]:
        """The items that the word may misspell or shorten."""
        close = get_close_matches(word, self.spelt, n=1, cutoff=0.75)
        close += [known for known in self.spelt if len(word) > 2 and len(known) > 2 and _begin_alike(word, known)]
        return self.spelt[close[0]] if close else []

    def _add_category(self, category: Category, items: Sequence[Item]) -> None:
        scale = scale_of(category.items)
        written = [tokens_of(text) for text in category.items]
        shared = set.intersection(*({token.stem for token in tokens} for tokens in written)) if written[1:] else set()
        for item, tokens in zip(items, written, strict=True):
            self.longest = max(self.longest, len(tokens) + 2)
            single = sum(token.number is not None for token in tokens) == 1
            if scale and (single or scale.measure in (Measure.DATE, Measure.MONTH)):
                self._add_figure(item, tokens, scale)
            if tokens and not (scale and single and _starts_with_number(tokens)):
                for form in _forms(tokens, shared):
                    _enter(self.spelt[spelling(form)], item)
                    _enter(self.stemmed[stemmed(form)], item)
            for token in tokens if len(tokens) > 1 else ():
                if token.is_content and len(token.key) > 2 - token.text.istitle() and token.key not in ABBREVIATIONS:
                    _enter(self.parts[token.stem], item)

    def _add_figure(self, item: Item, tokens: Sequence[Token], scale: Scale) -> None:
        numbers = [token.number for token in tokens if token.number is not None]
        words = frozenset(full_name(token.key, MONTHS) or token.stem for token in tokens if token.number is None)
        for number in numbers[:1]:
            self.figures[number].append(Figure(item, scale.measure, words))


def _items(categories: Sequence[Category]) -> list[list[Item]]:
    """Each category's items. One whose text is in two lists is named with its category."""
    uses = Counter(text.strip().casefold() for category in categories for text in category.items)
    return [
        [
            Item(index, position, text if uses[text.strip().casefold()] == 1 else f"{category.name}: {text}")
            for position, text in enumerate(category.items)
        ]
        for index, category in enumerate(categories)
    ]


def _enter(items: list[Item], item: Item) -> None:
    if item not in items:
        items.append(item)


def _begin_alike(a: str, b: str) -> bool:
    return a.startswith(b) or b.startswith(a)


def _starts_with_number(tokens: Sequence[Token]) -> bool:
    return next((token.number is not None for token in tokens if token.is_word or token.number is not None), False)


def _forms(tokens: Sequence[Token], shared: set[str]) -> Iterator[Sequence[Token]]:
    """The item as listed, without the words that all its list shares, and under its other names."""
    yield tokens
    core = [token for token in tokens if token.stem not in shared]
    core = core[1:] if len(core) > 1 and core[0].key in DETERMINERS | {"by", "on"} else core
    if not core or _starts_with_number(core) or core[0].key.isdecimal():
        return
    yield core
    word = " ".join(token.key for token in core)
    yield from map(tokens_of, SYNONYMS.get(word, ()))
    if name := full_name(word, MONTHS | WEEKDAYS):
        yield tokens_of(name)
        if name == word:
            yield from (tokens_of(name[:length]) for length in (3, 4) if name[:length] not in ("sat", "sun", "wed"))
