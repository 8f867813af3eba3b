"""A puzzle's items, indexed by every way in which a clue may write them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.mentions.context import Context
from puzzle_explorer.grid.reading.mentions.figures import Figures, is_figure
from puzzle_explorer.grid.reading.mentions.likeness import Likeness
from puzzle_explorer.grid.reading.mentions.mention import GroupMention, Item, Mention
from puzzle_explorer.grid.reading.mentions.spellings import Spellings, stemmed
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.tokens import Token, tokens_of

_USES_OF_AN_EVERYDAY_WORD = 4
_SHARE_WITH_AN_EVERYDAY_WORD = 0.5


class Lexicon:
    """`sentences` are the puzzle's clues, which show how it speaks of each category.

    `taught` has the user's own words, each with the category and the item that it stands for.
    """

    def __init__(
        self,
        categories: Sequence[Category],
        sentences: Sequence[str] = (),
        taught: Mapping[str, tuple[str, str]] | None = None,
    ) -> None:
        self.categories = categories
        headings = [_content_stems(category.name) for category in categories]
        every_heading = frozenset[str]().union(*headings)
        self._spellings = Spellings(every_heading)
        self._likeness = Likeness(categories, self._spellings, every_heading)
        self._figures = Figures()
        self._context = Context(categories, headings)
        self._groups = {stemmed(tokens_of(group.name)): group.name for each in categories for group in each.groups}
        for index, heading in enumerate(headings):
            self._add_category(index, heading)
        self._teach(taught or {})
        self._learn_from(sentences)

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """Every item that some of the tokens may stand for, from left to right. They may overlap."""
        spelt = self._spellings.mentions(tokens)
        named = sorted([*spelt, *self._likeness.mentions(tokens, spelt)], key=_place)
        taken = {at for mention in spelt if not mention.optional for at in mention.places}
        return sorted([*self._context.weighed(tokens, named), *self._figures.mentions(tokens, taken)], key=_place)

    def groups(self, tokens: Sequence[Token]) -> list[GroupMention]:
        """The groups that the tokens name: the "cold" of "a cold dish"."""
        stretches = [(start, end) for start in range(len(tokens)) for end in range(start + 1, start + 4)]
        return [
            GroupMention(start, end, self._groups[stemmed(tokens[start:end])])
            for start, end in (stretches if self._groups else ())
            if end <= len(tokens) and tokens[start].key[0].isalnum() and tokens[end - 1].is_word
            if stemmed(tokens[start:end]) in self._groups
        ]

    def _add_category(self, index: int, heading: frozenset[str]) -> None:
        texts = self.categories[index].items
        scale = scale_of(texts)
        items = [tokens_of(text) for text in texts]
        uses = Counter(stem for tokens in items for stem in {token.stem for token in tokens})
        shared = {stem for stem, count in uses.items() if count == len(items) > 1}
        for position, tokens in enumerate(items):
            item = Item(index, position)
            if is_figure(tokens, scale):
                self._figures.add(item, tokens, scale, heading)
            elif tokens:
                self._spellings.add(item, tokens, shared)
                self._likeness.add(item, tokens, shared)

    def _teach(self, taught: Mapping[str, tuple[str, str]]) -> None:
        for words, (name, text) in taught.items():
            for index, category in enumerate(self.categories):
                if category.name == name and text in category.items and tokens_of(words):
                    self._spellings.teach(Item(index, category.items.index(text)), tokens_of(words))

    def _learn_from(self, sentences: Sequence[str]) -> None:
        capitals = Counter[int]()
        plain_words = Counter[str]()
        for sentence in sentences:
            tokens = tokens_of(sentence)
            mentions = [mention for mention in self._spellings.mentions(tokens) if not mention.optional]
            named = {at for mention in mentions for at in mention.places}
            plain_words.update({token.stem for at, token in enumerate(tokens) if at not in named and not token.capital})
            rivals = Counter(mention.start for mention in mentions)
            for mention in mentions:
                if rivals[mention.start] == 1:
                    self._context.learn(tokens, mention)
                    capitals[mention.category] += _sign_of_capitals(tokens, mention)
        often = max(_USES_OF_AN_EVERYDAY_WORD, len(sentences) * _SHARE_WITH_AN_EVERYDAY_WORD)
        self._likeness.add_everyday(word for word, uses in plain_words.items() if uses >= often)
        self._spellings.with_capitals = {category for category, lead in capitals.items() if lead > 0}


def _content_stems(text: str) -> frozenset[str]:
    return frozenset(token.stem for token in tokens_of(text) if token.is_content)


def _place(mention: Mention) -> tuple[int, int]:
    return mention.start, mention.end


def _sign_of_capitals(tokens: Sequence[Token], mention: Mention) -> int:
    """A word without its capital tells more than one with it, and the first of a sentence nothing."""
    if not mention.start:
        return 0
    return 1 if tokens[mention.start].capital else -3
