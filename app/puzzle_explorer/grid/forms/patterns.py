"""A sentence with blanks, from which a clue is built."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from itertools import combinations

from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.language.prose import capital


class Blank(Enum):
    ITEM = auto()
    MORE = auto()  # any number of further items
    AMOUNT = auto()  # a difference of two values
    NUMBER = auto()


ITEM, MORE, AMOUNT, NUMBER = Blank
_MARKS = {MORE: "", AMOUNT: "…", NUMBER: "…"}


@dataclass(frozen=True)
class Pattern:
    """`build` makes the rule from the items in the blanks, and the number. That starts as `number`."""

    parts: tuple[str | Blank, ...]
    build: Callable[[tuple[int, ...], Fraction], Expression] = field(compare=False)
    axis: int | None = None
    number: Fraction = Fraction(1)

    @property
    def least(self) -> int:
        """How many items it needs."""
        return self.parts.count(ITEM)

    @property
    def title(self) -> str:
        """The sentence with letters for its items: "A is directly left of B"."""
        return self.filled("ABCD")

    def filled(self, names: Iterable[str]) -> str:
        unused = iter(names)
        words = []
        for part in self.parts:
            if isinstance(part, str):
                words.append(part)
            else:
                words.append(next(unused) if part is ITEM else _MARKS[part])
        return capital(" ".join(" ".join(words).split()).replace(" ,", ","))


def differences(layout: Layout, axis: int) -> list[Fraction]:
    """The amounts by which two values on the axis can differ."""
    return sorted({abs(a - b) for a, b in combinations(layout.scales[axis] or (), 2)})
