"""A drafted clue as a sentence of its theme. Each sentence says all that its rule says, and no more."""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.grid.forms.catalogue import form_of, mentions, scope_of
from puzzle_explorer.grid.generator.drafts import Draft
from puzzle_explorer.grid.generator.themes import Cast, Trait
from puzzle_explorer.grid.layout import layout_of
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import listed, sentence

T = TypeVar("T", bound=Hashable)


class Phraser:
    """Words the clues of one puzzle."""

    def __init__(self, cast: Cast, random: Random) -> None:
        self._theme, self._traits, self._random = cast.theme, cast.traits, random
        self._layout = layout_of(cast.grid.categories)
        self._used: Counter[Hashable] = Counter()
        self._in_this_sentence: dict[Hashable, Any] = {}

    def words(self, draft: Draft) -> str:
        formula = parse(draft.rule, scope_of(self._layout))
        items = [item for _, item in mentions(formula.expression, self._layout)]
        form = form_of(formula)
        self._in_this_sentence.clear()
        match draft.recipe:
            case "same" | "not":
                return sentence(self._fact(items, draft.recipe == "same", may_stress=True))
            case "neither":
                return sentence(self._neither(items[0], *sorted(items[1:])))
            case "different":
                everyone = listed(map(self._who, sorted(items, key=self._rank)))
                people = self._varied(("people", self._theme.people))
                return sentence(f"{everyone} {self._are} {number_word(len(items))} different {people}")
            case "either":
                return sentence(self._either(items[0], *sorted(items[1:], key=self._rank)))
            case "pairs":
                return sentence(self._pairs(items))
            case "if":
                return sentence(f"if {self._fact(items[:2])}, then {self._fact(items[2:])}")
        return sentence(self._measured(draft.recipe, items, form.amount if form else None))

    def _varied(self, options: tuple[T, ...]) -> T:
        """One of the options that this puzzle has used least. A sentence sticks to one, so that its parts match."""
        if options not in self._in_this_sentence:
            self._in_this_sentence[options] = min(
                self._random.sample(options, len(options)), key=self._used.__getitem__
            )
        choice: T = self._in_this_sentence[options]
        self._used[choice] += 1
        return choice

    @property
    def _are(self) -> str:
        return "are" if self._theme.be == "is" else "were"

    def _trait(self, item: int) -> Trait:
        return self._traits[self._layout.category_of(item)]

    def _is_name(self, item: int) -> bool:
        return self._trait(item).who == ("{}",)

    def _rank(self, item: int) -> tuple[bool, bool, int, int]:
        """The lower, the better a subject: a name, then whatever has the shortest phrase, and the scale last."""
        trait = self._trait(item)
        return not self._is_name(item), trait is self._theme.scale, min(map(len, trait.who)), item

    def _filled(self, phrase: str, item: int) -> str:
        return phrase.format(self._layout.names[item])

    def _who(self, item: int) -> str:
        return self._filled(self._varied(self._trait(item).who), item)

    def _does(self, item: int, holds: bool = True) -> str:
        verb, denial, thing = self._varied(self._trait(item).says)
        return f"{verb if holds else denial} {self._filled(thing, item)}"

    def _does_one(self, either: str, b: int, or_: str, c: int) -> str:
        """'keeps either the cat or the dog', for two items of one category."""
        verb, _, thing = self._varied(self._trait(b).says)
        first, second = (self._filled(thing, item) for item in (b, c))
        return f"{verb} {either} {first} {or_} {second}"

    def _fact(self, items: Sequence[int], holds: bool = True, may_stress: bool = False) -> str:
        a, b = sorted(items, key=self._rank)
        can_stress = may_stress and self._is_name(a) and self._trait(b).says[0][0] != self._theme.be
        if can_stress and self._varied(("plain", "stressed")) == "stressed":
            return f"it {self._theme.be}{'' if holds else ' not'} {self._who(a)} who {self._does(b)}"
        return f"{self._who(a)} {self._does(b, holds)}"

    def _neither(self, a: int, b: int, c: int) -> str:
        if self._rank(a) < self._rank(b):
            return f"{self._who(a)} {self._does_one('neither', b, 'nor', c)}"
        return f"neither {self._who(b)} nor {self._who(c)} {self._does(a)}"

    def _either(self, a: int, b: int, c: int) -> str:
        if self._trait(b) is not self._trait(c):
            if self._is_name(b) or self._theme.be in (self._trait(k).says[0][0] for k in (b, c)):
                return f"{self._who(a)} {self._theme.be} either {self._who(b)} or {self._who(c)}, but not both"
            return f"{self._who(a)} either {self._does(b)} or {self._does(c)}, but not both"
        if self._is_name(b):
            return f"either {self._who(b)} or {self._who(c)} {self._does(a)}"
        return f"{self._who(a)} {self._does_one('either', b, 'or', c)}"

    def _pairs(self, items: Sequence[int]) -> str:
        sides = (sorted(side, key=self._rank) for side in (items[:2], items[2:]))
        (a, b), (c, d) = sorted(sides, key=lambda side: self._rank(side[0]))
        both = f"{self._who(a)} and {self._who(b)}"
        if self._random.random() < 0.25:
            return f"{both} {self._are}, in some order, {self._who(c)} and {self._who(d)}"
        return f"of {both}, one {self._does(c)} and the other {self._does(d)}"

    def _measured(self, shape: str, items: Sequence[int], amount: Fraction | None) -> str:
        scale, gap = self._theme.scale, ""
        if amount:
            steps = int(amount / (scale.values[1] - scale.values[0] if scale.values else 1))
            shape, gap = "step" if steps == 1 and "step" in scale.clues else shape, scale.gaps[steps - 1]
        items = sorted(items, key=self._rank) if shape in ("apart", "next_to") else items
        return self._varied(scale.clues[shape]).format(gap=gap, **dict(zip("abc", map(self._who, items), strict=False)))
