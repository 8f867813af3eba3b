"""A cue in its surroundings: the amount or adverb before it, and the words that show what it compares."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzle_explorer.grid.english.axes import Amount, Axis, Evidence
from puzzle_explorer.grid.english.cues import Cue
from puzzle_explorer.grid.english.figures import amount_before, axis_picks
from puzzle_explorer.grid.english.lexicon import Lexicon
from puzzle_explorer.grid.english.symbols import Pick, Slot
from puzzle_explorer.grid.english.tokens import Token, stems_of
from puzzle_explorer.grid.english.vocabulary import (
    BOUNDS,
    DIRECT,
    LOOSE,
    PADDING,
    Comparison,
)

SIDES = ("side", "bare_side", "own_side", "side_neighbour")
DIRECTED = ("comparative", *SIDES)


@dataclass(frozen=True)
class Reach:
    """What stands before a comparison and says how far it goes: an amount, "directly" or "somewhere"."""

    start: int
    amount: Amount | None = None
    direct: bool = False
    loose: bool = False


def reach_of(cue: Cue, tokens: Sequence[Token], floor: int, lexicon: Lexicon, amounts: bool) -> Reach:
    """Looks back from a cue, no further than `floor`. Without `amounts`, numbers are left to be items."""
    start = cue.start
    if cue.name not in (*DIRECTED, "between"):
        return Reach(start)
    while start > floor and tokens[start - 1].key in DIRECT | LOOSE | PADDING:
        start -= 1
    adverbs = {token.key for token in tokens[start : cue.start]}
    if amounts and cue.name != "between" and (found := amount_before(tokens, start, floor, lexicon)):
        return Reach(*found)
    direct = bool(adverbs & DIRECT or cue.words("reach")) or cue.name == "side_neighbour"
    return Reach(start if adverbs - PADDING else cue.start, None, direct, bool(adverbs & LOOSE))


def amount_in(cue: Cue, tokens: Sequence[Token]) -> Amount:
    words = cue.words("amount")
    numbers = [token.number for token in cue.parts["amount"] if token.number is not None]
    size = numbers[0] if numbers else Fraction(words != "no")
    bound = next((BOUNDS[phrase] for phrase in sorted(BOUNDS, key=len, reverse=True) if phrase in words), "==")
    unit = stems_of([token for token in tokens[cue.start : cue.end] if token.number is None])
    return Amount(size, unit, bound)


@dataclass(frozen=True)
class Setting:
    """A cue where it stands: the free words that lead up to it, and the mentions on either side."""

    cue: Cue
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
            return not self.right
        before = [token.key for token in self.tokens[: self.cue.start] if token.key not in DIRECT]
        return before[-1:] == ["'s"] and self.cue.name != "comparative" and not self.phrase.endswith((" to", " of"))

    def evidence(self, comparison: Comparison, amount: Amount | None = None) -> Evidence:
        following = self.tokens[self.cue.end : self.right.start if self.right else None]
        named = [*self.cue.parts.get("words", ()), *(following[:2] if self.cue.name not in DIRECTED else ())]
        owned = self.tokens[self.right.end :][:2] if self.right and self.cue.name == "multiple" else ()
        right = self.right.item if self.right else None
        bare = right is not None and not following and self.cue.name == "comparative"
        items = [self.left.item if self.left else None, None if bare else right]
        return Evidence(
            comparison,
            amount,
            stems_of([*named, *owned]) | _axis_named(self.tokens[self.cue.end :], self.lexicon),
            stems_of(self.lead[-5:]),
            frozenset(item.category for item in items if item),
            right.category if right and bare else None,
        )

    def on_axes(self, comparison: Comparison, amount: Amount | None = None) -> list[tuple[float, Axis, Pick]]:
        return axis_picks(self.evidence(comparison, amount), self.phrase, self.lexicon)


def _axis_named(tokens: Sequence[Token], lexicon: Lexicon) -> frozenset[str]:
    """The words of an axis that the rest of the clue names outright: "… in age", "… by price"."""
    rest = " ".join(token.key for token in tokens) + " "
    named = (axis for axis in lexicon.axes for word in ("in", "by") if f"{word} {axis.name.lower()} " in rest)
    return frozenset(word for axis in named for word in axis.words)
