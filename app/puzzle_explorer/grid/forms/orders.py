"""The forms that compare rows along an order, or round a circle."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import Any, Self

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.formula.values import Value
from puzzle_explorer.grid.forms.form import Comparison, Measured, axis_reference, denied, quick
from puzzle_explorer.grid.forms.patterns import AMOUNT, ITEM, Pattern, differences
from puzzle_explorer.grid.forms.recipes import Dice, Miss, Recipe
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.speech.nouns import several
from puzzle_explorer.grid.speech.predicate import Predicate
from puzzle_explorer.grid.speech.speaker import Speaker

MOST_PLACES_APART = 4
"""In a clue that is drawn at random."""


def _at_a_gap(dice: Dice, axis: int, fewest_places: int) -> tuple[tuple[int, ...], Fraction]:
    """Two items a few places apart, the lower first, and the gap between them. Round a circle it is the short way."""
    low, high = dice.ranks(2)
    most_places = (dice.layout.size - 1) // 2 if dice.layout.is_circle(axis) else MOST_PLACES_APART
    if not fewest_places <= high - low <= most_places:
        raise Miss
    return dice.items_at(axis, [low, high]), dice.gap(axis, low, high)


def _line(dice: Dice, fewest_places: int) -> int:
    """An axis that has two ends."""
    axis = dice.axis(fewest_places)
    if dice.layout.is_circle(axis):
        raise Miss
    return axis


class Before(Comparison):
    name, usage = "before", "before(a, b, by=k)"
    meaning = "a is less than b, by k if given. On a circle, b is k seats clockwise from a."
    keywords = ("on", "by")

    def flaw(self) -> str:
        if self.layout.is_circle(self.axis) and self.amount is None:
            return "is a circle, on which nothing comes first. Say how many seats clockwise, with by=."
        return super().flaw()

    def test(self) -> Callable[[Any, Any], bool]:
        if self.amount is None:
            return operator.lt
        amount, seats = quick(self.amount), self.layout.size
        if self.layout.is_circle(self.axis):
            return lambda a, b: (b - a) % seats == amount % seats
        return lambda a, b: b - a == amount

    def sentence(self, say: Speaker, holds: bool) -> str:
        return say.less_than(self.items[0], self.items[1], self.axis, self.amount, holds=holds)

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        for axis in say.layout.axes:
            yield from cls._patterns_on(say, axis, more=False)
            yield from cls._patterns_on(say, axis, more=True)

    @classmethod
    def _patterns_on(cls, say: Speaker, axis: int, more: bool) -> Iterator[Pattern]:
        layout, ruler = say.layout, say.rulers[axis]

        def build(items: tuple[int, ...], by: Fraction | None) -> Expression:
            return cls(layout, items[::-1] if more else items, axis, by).written()

        if not layout.is_circle(axis):
            yield Pattern((ITEM, ruler.compared("", more).said(), ITEM), lambda items, _: build(items, None), axis)
        if ruler.counts_places and ruler.step:
            directly = ruler.compared("", more, ruler.step).said()
            yield Pattern((ITEM, directly, ITEM), lambda items, _: build(items, ruler.step), axis)
        start, end = ruler.around_amount(more)
        yield Pattern((ITEM, start, AMOUNT, end, ITEM), build, axis, differences(layout, axis)[0])

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def somewhere(dice: Dice) -> Expression:
            axis = _line(dice, 2)
            return cls(layout, dice.items_at(axis, dice.ranks(2)), axis).written()

        def exactly(dice: Dice) -> Expression:
            axis = dice.axis(2)
            items, gap = _at_a_gap(dice, axis, 1)
            return cls(layout, items, axis, gap).written()

        if not all(map(layout.is_circle, layout.axes)):
            yield Recipe("before", "order", (6, 6, 7, 7), somewhere)
        if layout.axes:
            yield Recipe("by", "distance", (8, 7, 6, 5), exactly)


class NextTo(Comparison):
    name, usage, meaning = "next_to", "next_to(a, b)", "They are neighbours in the order, or round the circle."

    def test(self) -> Callable[[Any, Any], bool]:
        gaps = {1, self.layout.size - 1} - {0} if self.layout.is_circle(self.axis) else {1}
        return lambda a, b: abs(b - a) in gaps

    def sentence(self, say: Speaker, holds: bool) -> str:
        ruler, (first, second) = say.rulers[self.axis], self.names(say)
        if ruler.is_row:
            return f"{first} {Predicate(f'{ruler.verb} next to', second).said(holds)}"
        beside = ruler.apart(ruler.step) if ruler.step and not ruler.usual.beside else ruler.beside
        return say.both_are(self.items[0], self.items[1], self.axis, beside, holds)

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        for axis in cls.axes(say.layout):
            yield cls.pattern(say.layout, ITEM, "and", ITEM, f"are {say.rulers[axis].beside}", axis=axis)

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def draw(dice: Dice) -> Expression:
            axis = dice.axis(3)
            low = dice.random.randrange(layout.size - 1)
            return cls(layout, dice.shuffled(dice.items_at(axis, [low, low + 1])), axis).written()

        if cls.axes(layout):
            yield Recipe("next_to", "neighbours", (2, 3, 4, 4), draw)


class Apart(Comparison):
    name, usage, meaning = "apart", "apart(a, b, k)", "They differ by exactly k, either way."
    arguments = (3, 3)
    amount: Fraction

    @classmethod
    def read(cls, layout: Layout, *arguments: Value, **keywords: Value) -> Self:
        *items, distance = arguments
        return super().read(layout, *items, by=distance, **keywords)

    def written(self) -> Expression:
        return x.call(self.name, *self._references(), self.amount, on=axis_reference(self.layout, self.axis))

    def test(self) -> Callable[[Any, Any], bool]:
        amount, seats = quick(self.amount), self.layout.size
        gaps = {amount % seats, -amount % seats} if self.layout.is_circle(self.axis) else {amount}
        return lambda a, b: abs(b - a) in gaps

    def sentence(self, say: Speaker, holds: bool) -> str:
        ruler = say.rulers[self.axis]
        if ruler.counts_places and self.amount == ruler.step:
            return NextTo(self.layout, self.items, self.axis).sentence(say, holds)
        return say.both_are(self.items[0], self.items[1], self.axis, ruler.apart(self.amount), holds)

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        def build(axis: int, items: tuple[int, ...], distance: Fraction) -> Expression:
            return cls(say.layout, items, axis, distance).written()

        for axis in cls.axes(say.layout):
            parts = (ITEM, "and", ITEM, "are exactly", AMOUNT, f"apart{say.rulers[axis].within}")
            yield Pattern(parts, partial(build, axis), axis, differences(say.layout, axis)[0])

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def draw(dice: Dice) -> Expression:
            axis = dice.axis(3)
            items, gap = _at_a_gap(dice, axis, 2)
            return cls(layout, dice.shuffled(items), axis, gap).written()

        if cls.axes(layout):
            yield Recipe("apart", "distance", (1, 2, 3, 3), draw)


class Opposite(Comparison):
    name, usage, meaning = "opposite", "opposite(a, b)", "They are half a circle apart."

    @classmethod
    def objection(cls, layout: Layout, axis: int) -> str:
        if not layout.is_circle(axis):
            return "is not circular, and opposite needs a circle."
        return f"is a circle of {layout.size}, and opposite needs an even number of seats." if layout.size % 2 else ""

    def test(self) -> Callable[[Any, Any], bool]:
        half = self.layout.size // 2
        return lambda a, b: abs(b - a) == half

    def sentence(self, say: Speaker, holds: bool) -> str:
        ruler, (first, second) = say.rulers[self.axis], self.names(say)
        if ruler.is_row:
            return f"{first} {Predicate(f'{ruler.verb} opposite', second).said(holds)}"
        return say.both_are(self.items[0], self.items[1], self.axis, f"in opposite {several(ruler.noun)}", holds)

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        for axis in cls.axes(say.layout):
            yield cls.pattern(say.layout, ITEM, "is opposite", ITEM, axis=axis)

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def draw(dice: Dice) -> Expression:
            axis = dice.random.choice(cls.axes(layout))
            return cls(layout, dice.items_at(axis, [0, layout.size // 2]), axis).written()

        if cls.axes(layout) and layout.size > 2:
            yield Recipe("opposite", "neighbours", (6, 6, 6, 6), draw)


class Between(Comparison):
    name, usage, meaning = "between", "between(a, b, c)", "The values rise from a to b to c. Not on a circle."
    arguments = (3, 3)

    @classmethod
    def objection(cls, layout: Layout, axis: int) -> str:
        if layout.is_circle(axis):
            return "is a circle, on which each seat is between any two others. Use next_to twice."
        return ""

    def test(self) -> Callable[[Any, Any], bool]:
        return operator.lt

    def sentence(self, say: Speaker, holds: bool) -> str:
        low, middle, high = self.items
        sides = say.rulers[self.axis].between(say.against(low, self.axis), say.against(high, self.axis))
        return denied(f"{say.measured(middle, self.axis)} {' and '.join(sides)}", holds)

    def mirrored(self) -> "Between":
        return Between(self.layout, self.items[::-1], self.axis)

    def sentence_either_way(self, say: Speaker, holds: bool) -> str:
        """That this or its mirror image holds."""
        low, middle, high = self.names(say)
        where = say.be(f"{'somewhere' if holds else 'anywhere'} between {low} and {high}").said(holds)
        return f"{middle} {where}{say.rulers[self.axis].within}, in either order"

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        def rising(axis: int, items: tuple[int, ...], _: object) -> Expression:
            middle, low, high = items
            return cls(say.layout, (low, middle, high), axis).written()

        def either_way(axis: int, items: tuple[int, ...], _: object) -> Expression:
            middle, one, other = items
            return x.any_of([rising(axis, items, None), rising(axis, (middle, other, one), None)])

        for axis in cls.axes(say.layout):
            ruler = say.rulers[axis]
            above, below = ruler.between("", "")
            yield Pattern((ITEM, above, ITEM, f"and {below}", ITEM), partial(rising, axis), axis)
            parts = (ITEM, "is somewhere between", ITEM, "and", ITEM, f"{ruler.within}, in either order")
            yield Pattern(parts, partial(either_way, axis), axis)

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def draw(dice: Dice) -> Expression:
            axis = _line(dice, 3)
            return cls(layout, dice.items_at(axis, dice.ranks(3)), axis).written()

        if cls.axes(layout):
            yield Recipe("between", "order", (1, 2, 3, 3), draw)


class AtEnd(Measured):
    name, usage, meaning = "at_end", "at_end(a)", "a has the least or the greatest value. Not on a circle."
    arguments = (1, 1)

    @classmethod
    def objection(cls, layout: Layout, axis: int) -> str:
        return "is a circle, which has no ends." if layout.is_circle(axis) else ""

    def statement(self, holds: bool) -> Term:
        is_at = [guard for guard, _ in self.places(self.items[0])]
        return t.not_(t.any_of(is_at[1:-1] if holds else [is_at[0], is_at[-1]]))

    def sentence(self, say: Speaker, holds: bool) -> str:
        said = say.of_the_row(self.axis, say.rulers[self.axis].at_end).said(holds)
        return f"{self.names(say)[0]} {said if holds else said.replace('one of the two ends', 'either end')}"

    @classmethod
    def patterns(cls, say: Speaker) -> Iterator[Pattern]:
        for axis in cls.axes(say.layout):
            yield cls.pattern(say.layout, ITEM, say.rulers[axis].at_end.said(), axis=axis)

    @classmethod
    def recipes(cls, layout: Layout) -> Iterator[Recipe]:
        def draw(dice: Dice) -> Expression:
            axis = _line(dice, 3)
            end = dice.random.choice([0, layout.size - 1])
            return cls(layout, dice.items_at(axis, [end]), axis).written()

        if cls.axes(layout):
            yield Recipe("at_end", "neighbours", (2, 2, 2, 2), draw)
