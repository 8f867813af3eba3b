"""The sentences with blanks from which clues are built, each in the words of its category."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from puzzle_explorer.core.formula.parser import quoted
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.speech.scales import Ruler
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.language.prose import capital, number_text


class Blank(Enum):
    ITEM = auto()
    MORE = auto()  # any number of further items
    AMOUNT = auto()  # a difference of two values
    NUMBER = auto()


_A, _MORE, _AMOUNT, _NUMBER = Blank


@dataclass(frozen=True)
class Pattern:
    """In `shape`, {0} is the sentence's first item, {all} all its items, {n} its number and {on} its `axis`."""

    parts: tuple[str | Blank, ...]
    shape: str
    axis: int | None = None

    @property
    def least(self) -> int:
        return self.parts.count(Blank.ITEM)

    @property
    def title(self) -> str:
        """The sentence with letters for its items: "A is directly left of B"."""
        return self.filled("ABCD")

    def filled(self, names: Iterable[str]) -> str:
        rest, marks = iter(names), {Blank.MORE: "", Blank.AMOUNT: "…", Blank.NUMBER: "…"}
        words = (
            next(rest) if part is Blank.ITEM else part if isinstance(part, str) else marks[part] for part in self.parts
        )
        return capital(" ".join(" ".join(words).split()).replace(" ,", ","))

    def rule(self, layout: Layout, items: Sequence[int], number: Fraction = Fraction(1)) -> str:
        names, on = list(map(layout.spelling, items)), on_keyword(layout, self.axis)
        figure = number_text(number)
        return self.shape.format(*names, all=", ".join(names), n=f"({figure})" if "/" in figure else figure, on=on)


def on_keyword(layout: Layout, axis: int | None) -> str:
    """What ends a call's arguments so that it measures on the axis."""
    return "" if axis in (None, layout.anchor) else f", on={quoted(layout.categories[axis or 0].name)}"


def differences(layout: Layout, axis: int) -> list[Fraction]:
    """The amounts by which two values on the axis can differ."""
    return sorted({abs(a - b) for a, b in combinations(layout.scales[axis] or (), 2)})


_UNORDERED = (
    Pattern((_A, "goes with", _A, _MORE), "same({all})"),
    Pattern((_A, "does not go with", _A), "differ({all})"),
    Pattern((_A, ",", _A, "and", _A, _MORE, "are all different"), "differ({all})"),
    Pattern((_A, "goes with either", _A, "or", _A, _MORE), "either({all})"),
    Pattern(("of", _A, "and", _A, ", one goes with", _A, "and the other with", _A), "pairs([{0}, {1}], [{2}, {3}])"),
)


def _ordered(ruler: Ruler, axis: int) -> Iterator[Pattern]:
    for more, pair in ((False, "{0}, {1}"), (True, "{1}, {0}")):
        yield Pattern((_A, ruler.compared("", more).said(), _A), f"before({pair}{{on}})", axis)
        if ruler.counts_places and ruler.step:
            shape = f"before({pair}, by={number_text(ruler.step)}{{on}})"
            yield Pattern((_A, ruler.compared("", more, ruler.step).said(), _A), shape, axis)
        start, end = ruler.around_amount(more)
        yield Pattern((_A, start, _AMOUNT, end, _A), f"before({pair}, by={{n}}{{on}})", axis)
    yield Pattern((_A, "and", _A, f"are {ruler.beside}"), "next_to({all}{on})", axis)
    yield Pattern((_A, "and", _A, "are exactly", _AMOUNT, f"apart{ruler.within}"), "apart({all}, {n}{on})", axis)
    above, below = ruler.between("", "")
    yield Pattern((_A, above, _A, f"and {below}", _A), "between({1}, {0}, {2}{on})", axis)
    either_way = "between({1}, {0}, {2}{on}) or between({2}, {0}, {1}{on})"
    yield Pattern((_A, "is somewhere between", _A, "and", _A, f"{ruler.within}, in either order"), either_way, axis)
    yield Pattern((_A, ruler.at_end.said()), "at_end({0}{on})", axis)
    if ruler.is_time:
        return
    quantity = f"the {ruler.quantity} of"
    yield Pattern((quantity, _A, "is", _NUMBER, "times that of", _A), "value({0}{on}) == {n} * value({1}{on})", axis)
    yield Pattern((quantity, _A, "plus that of", _A, "is", _NUMBER), "value({0}{on}) + value({1}{on}) == {n}", axis)
    if all(value.denominator == 1 for value in ruler.values):
        yield from (Pattern((quantity, _A, f"is {test}"), test + "(value({0}{on}))", axis) for test in ("odd", "even"))


@lru_cache(maxsize=16)
def patterns_of(layout: Layout) -> tuple[Pattern, ...]:
    rulers = speaker_of(layout).rulers.items() if layout.size > 1 else ()
    return (*_UNORDERED, *(pattern for axis, ruler in rulers for pattern in _ordered(ruler, axis)))


def relations(layout: Layout, a: int, b: int) -> Iterator[tuple[Pattern, list[str]]]:
    """What can be said of two items: each fitting pattern, with its rule, or its rule for each amount."""
    categories = {layout.category_of(a), layout.category_of(b)}
    for pattern in (each for each in patterns_of(layout) if each.least == 2 and Blank.NUMBER not in each.parts):
        if pattern.axis is None and len(categories) == 2:
            yield pattern, [pattern.rule(layout, (a, b))]
        elif pattern.axis is not None and categories != {pattern.axis}:
            amounts = differences(layout, pattern.axis) if Blank.AMOUNT in pattern.parts else [Fraction(1)]
            yield pattern, [pattern.rule(layout, (a, b), amount) for amount in amounts]
