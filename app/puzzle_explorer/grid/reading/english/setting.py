"""A cue in its surroundings: the amount or adverb before it, and the words that show what it compares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import dropwhile, pairwise

from puzzle_explorer.grid.reading.english.axes import Amount, Axis, Evidence
from puzzle_explorer.grid.reading.english.cues import Cue
from puzzle_explorer.grid.reading.english.figures import FRACTIONS, amount_before, axis_picks
from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.symbols import Pick, Slot
from puzzle_explorer.grid.reading.english.tokens import Token, stems_of, tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import (
    BOUNDS,
    DIRECT,
    LOOSE,
    PADDING,
    Comparison,
)
from puzzle_explorer.grid.values import Measure

SIDES = ("side", "bare_side", "own_side", "side_neighbour")
_PERIODS = {"day": Measure.TIME, "morn": Measure.TIME, "week": Measure.WEEKDAY, "year": Measure.MONTH}
DIRECTED = ("comparative", *SIDES)


@dataclass(frozen=True)
class Reach:
    """What stands before a comparison and says how far it goes: an amount, "directly" or "somewhere"."""

    start: int
    amount: Amount | None = None
    direct: bool = False
    loose: bool = False

    def amended(self, cue: Cue, tokens: Sequence[Token]) -> "Reach":
        """With what the clue adds afterwards: "by two years", "but not directly", "with one house between"."""
        if cue.name == "loosely":
            return replace(self, loose=True)
        if cue.name == "remotely":
            return replace(self, amount=Amount(Fraction(1), frozenset(["place"]), ">"))
        amount = amount_in(cue, tokens)
        return replace(self, amount=amount.across() if cue.name == "spaced" else amount)


def reach_of(cue: Cue, tokens: Sequence[Token], floor: int, lexicon: Lexicon, amounts: bool) -> Reach:
    """Looks back from a cue, no further than `floor`. Without `amounts`, numbers are left to be items."""
    start = cue.start
    if cue.name not in (*DIRECTED, "either_way", "between"):
        return Reach(start)
    while start > floor and tokens[start - 1].key in DIRECT | LOOSE | PADDING:
        start -= 1
    adverbs = {token.key for token in tokens[start : cue.start]}
    if cue.name == "side" and tokens[cue.start - 1].key == "'s":  # "directly to Ann's left"
        back = [token.key for token in reversed(tokens[: cue.start])]
        adverbs |= {adverb for word, adverb in pairwise(back[:9]) if word in ("to", "on", "at")}
    if amounts and cue.name != "between" and (found := amount_before(tokens, start, floor, lexicon)):
        return Reach(*found)
    direct = bool(adverbs & DIRECT or cue.words("reach")) or cue.name == "side_neighbour"
    return Reach(
        start if adverbs - PADDING else cue.start,
        None,
        direct,
        bool(adverbs & LOOSE) or tokens[cue.end - 1].key == "than",
    )


def amount_in(cue: Cue, tokens: Sequence[Token]) -> Amount:
    words = cue.words("amount")
    numbers = [token.number for token in cue.parts["amount"] if token.number is not None]
    size = numbers[0] if numbers else FRACTIONS.get(words.rpartition(" ")[2], Fraction(words not in ("no", "nobody")))
    bound = next((BOUNDS[phrase] for phrase in sorted(BOUNDS, key=len, reverse=True) if phrase in words), "==")
    unit = stems_of([token for token in tokens[cue.start : cue.end] if token.number is None and token.key != "apart"])
    return Amount(size, unit, bound)


@dataclass(frozen=True)
class Setting:
    """A cue where it stands: the free words that lead up to it, and the mentions on either side."""

    cue: Cue
    cues: Sequence[Cue]
    reach: Reach
    tokens: Sequence[Token]
    lead: Sequence[Token]
    left: Slot | None
    right: Slot | None
    lexicon: Lexicon

    @property
    def phrase(self) -> str:
        return " ".join(token.key for token in self.tokens[self.cue.start : self.cue.end])

    @property
    def owned(self) -> bool:
        """Whether it follows its object, as in "Ann's neighbour" and "has Bo on her left"."""
        if self.cue.name == "own_side":
            follows_item = bool(self.left and len(self.lead) < 2 and self.left.start > 1)
            return not self.right or (follows_item and self.tokens[self.cue.end].key in ("and", ","))
        if self.cue.name == "flanking":
            return True
        before = [token.key for token in self.tokens[: self.cue.start] if token.key not in DIRECT]
        return before[-1:] == ["'s"] and self.cue.name != "comparative" and not self.phrase.endswith((" to", " of"))

    @property
    def following(self) -> Sequence[Token]:
        """The words between the cue and the next item."""
        return self.tokens[self.cue.end : self.right.start if self.right else None]

    def evidence(self, comparison: Comparison, amount: Amount | None = None) -> Evidence:
        following = self.following
        named = [*self.cue.parts.get("words", ()), *(following[:2] if self.cue.name not in DIRECTED else ())]
        lead = self.lead
        if self.left and self.left.item:  # The "door" of "the one with the blue door" is not what is compared.
            label = self.lexicon.labels[self.left.item.category]
            lead = list(dropwhile(lambda token: token.stem in label, lead))
        owned = self.tokens[self.right.end :][:2] if self.right and self.cue.name == "multiple" else ()
        right = self.right.item if self.right else None
        bare = right is not None and not following and self.cue.name == "comparative"
        items = [self.left.item if self.left else None, None if bare else right]
        return Evidence(
            comparison,
            amount,
            stems_of([*named, *owned]),
            stems_of(lead[-5:]),
            frozenset(item.category for item in items if item),
            right.category if right and bare else None,
            _axis_named(self.tokens[self.cue.start :], self.lexicon),
        )

    def on_axes(self, comparison: Comparison, amount: Amount | None = None) -> list[tuple[float, Axis, Pick]]:
        return axis_picks(self.evidence(comparison, amount), self.phrase, self.lexicon)


def _axis_named(tokens: Sequence[Token], lexicon: Lexicon) -> int | None:
    """The category of an axis that the clue goes on to name outright: "… in age", "… in order of price".

    "Later in the day" names the clock, and not the days."""
    rest = " ".join("#" if token.number is not None else token.stem for token in tokens)
    if period := re.match(rf"(?:\w+ ){{1,4}}(?:in|of) the ({'|'.join(_PERIODS)})\b", rest):
        return next((axis.category for axis in lexicon.axes if axis.measure is _PERIODS[period[1]]), None)
    names = {" ".join(token.stem for token in tokens_of(axis.name)): axis.category for axis in lexicon.axes}
    found = re.search(rf"\b(?:in order of|in|by) ({'|'.join(map(re.escape, names))})(?= than| [.,;]| and| but|$)", rest)
    return names.get(found[1]) if found else None
