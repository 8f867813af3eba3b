"""Tells apart items that are spelt alike, by the words around them: "has red hair", "loves red"."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.mentions.mention import Mention
from puzzle_explorer.language.times import MONTHS, full_name
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import FUNCTION_WORDS, stem

# How much each sign speaks for a category.
_WORD_OF_ITS_NAME = 3.0
_WORD_OF_ITS_NAME_MISSING = -0.1
_FAMILIAR_FRAME = 0.8
_SAME_CAPITAL = 0.5
_SAME_SMALL_LETTER = 1.5
_LISTED_WITH_ITS_LIKE = 3.0
_A_MONTH_AFTER_IN = 2.5

_USES_OF_A_FAMILIAR_FRAME = 1 / 6
_MOST_COST = 3.0
_BREAKS = (",", "and", "or", "than", "before", "after", "prior")


class Context:
    """`headings` has the stems in each category's name."""

    def __init__(self, categories: Sequence[Category], headings: Sequence[frozenset[str]]) -> None:
        self._categories = categories
        self._headings = headings
        self._frames = [Counter[str]() for _ in categories]

    def learn(self, tokens: Sequence[Token], mention: Mention) -> None:
        """Note the words around a mention that has no rival."""
        self._frames[mention.category].update(_frame(tokens, mention))

    def weighed(self, tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[Mention]:
        """The mentions, where each of several on the same words costs more the worse it fits."""
        weighed: list[Mention] = []
        for _, alike in groupby(mentions, lambda mention: mention.places):
            rivals = list(alike)
            if len(rivals) == 1:
                weighed += rivals
            elif tagged := self._tagged(tokens, rivals):
                weighed += tagged
            else:
                fits = [self._fit(tokens, rival, mentions) for rival in rivals]
                costs = [min(_MOST_COST, max(fits) - fit) for fit in fits]
                weighed += [replace(rival, cost=rival.cost + cost) for rival, cost in zip(rivals, costs, strict=True)]
        return weighed

    def _tagged(self, tokens: Sequence[Token], rivals: Sequence[Mention]) -> list[Mention]:
        """The one whose category follows it in brackets: "red (hair)"."""
        rest = tokens[rivals[0].end :]
        keys = [token.key for token in rest]
        if keys[:1] != ["("] or ")" not in keys:
            return []
        tag = {token.stem for token in rest[1 : keys.index(")")] if token.is_content}
        end = rivals[0].end + keys.index(")") + 1
        return [replace(rival, end=end) for rival in rivals if tag == self._headings[rival.category]]

    def _fit(self, tokens: Sequence[Token], mention: Mention, others: Sequence[Mention]) -> float:
        heading, seen = self._headings[mention.category], self._frames[mention.category]
        near = {token.stem for token in _own_phrase(tokens, mention, others)}
        fit = _WORD_OF_ITS_NAME * len((heading - {stem("name")}) & near) + _WORD_OF_ITS_NAME_MISSING * len(
            heading - near
        )
        familiar = max(1.0, seen.total() * _USES_OF_A_FAMILIAR_FRAME)
        fit += _FAMILIAR_FRAME * sum(min(1.0, seen[part] / familiar) for part in _frame(tokens, mention))
        has_capital = tokens[mention.start].capital
        if self._categories[mention.category].items[mention.index][0].isupper() == has_capital:
            fit += _SAME_CAPITAL if has_capital else _SAME_SMALL_LETTER
        is_dated = full_name(tokens[mention.start].key, MONTHS) and self._categories[mention.category].ordered
        if is_dated:
            fit += _A_MONTH_AFTER_IN * (1 if mention.start and tokens[mention.start - 1].key in ("in", "of") else -1)
        followers = [each for each in others if each.start == mention.end + 1 and tokens[mention.end].key == "or"]
        return fit + _LISTED_WITH_ITS_LIKE * ([each.category for each in followers] == [mention.category])


def _frame(tokens: Sequence[Token], mention: Mention) -> list[str]:
    before = [token.stem for token in tokens[max(0, mention.start - 2) : mention.start]]
    after = [token.stem for token in tokens[mention.end : mention.end + 1] if token.is_content]
    return [f"{' '.join(before[-1:])} _", f"{' '.join(before)} _ ", f"_ {' '.join(after)}"]


def _own_phrase(tokens: Sequence[Token], mention: Mention, others: Sequence[Mention]) -> list[Token]:
    """The few words on either side that belong with the mention, and with no other."""
    taken = {at for other in others for at in other.places}
    phrase = []
    for at in range(mention.start - 1, max(-1, mention.start - 5), -1):
        if at in taken or tokens[at].key in _BREAKS:
            break
        phrase.append(tokens[at])
    for at in range(mention.end, min(len(tokens), mention.end + 2)):
        if at in taken or tokens[at].key in FUNCTION_WORDS or tokens[at].key == "'s":
            break
        phrase.append(tokens[at])
    return phrase
