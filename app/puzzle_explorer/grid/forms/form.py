"""What every form of clue supplies, and what the forms that measure along an order share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import Any, ClassVar, Self

from puzzle_explorer.core.errors import suggestion
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula import values as v
from puzzle_explorer.core.formula.functions import Function
from puzzle_explorer.core.formula.terms import Term
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.core.formula.values import Misfit, Value
from puzzle_explorer.grid.forms.patterns import Blank, Pattern
from puzzle_explorer.grid.forms.recipes import Recipe
from puzzle_explorer.grid.layout import Layout, Members
from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, MAX_ITEMS
from puzzle_explorer.grid.speech.speaker import Speaker

MAX_ARGUMENTS = 2 * max(MAX_ITEMS, MAX_CATEGORIES)


@dataclass(frozen=True)
class Form(ABC):
    """A subclass is a form of clue, and an instance is one use of it, which is the `value` of its term.

    `axis` is the ordered category that it measures on, and `amount` the distance along that.
    """

    name: ClassVar[str]
    usage: ClassVar[str]
    meaning: ClassVar[str]
    arguments: ClassVar[tuple[int, int]] = (2, 2)
    """The fewest and the most."""
    keywords: ClassVar[tuple[str, ...]] = ()

    layout: Layout = field(compare=False, repr=False)
    items: tuple[int, ...]
    axis: int | None = None
    amount: Fraction | None = None
    group: Members | None = None

    @abstractmethod
    def statement(self, holds: bool) -> Term:
        """The form or its opposite as clauses, which is how it propagates."""

    @abstractmethod
    def sentence(self, say: Speaker, holds: bool) -> str:
        """The form or its opposite in words, without a capital or a full stop."""

    @classmethod
    @abstractmethod
    def patterns(cls, say: Speaker) -> Iterable[Pattern]:
        """Its sentences with blanks, for the builder."""

    @classmethod
    @abstractmethod
    def recipes(cls, layout: Layout) -> Iterable[Recipe]:
        """The ways to draw one at random. None, if this grid has no use for the form."""

    @classmethod
    def read(cls, layout: Layout, *arguments: Value, **keywords: Value) -> Self:
        """The use that a call's arguments make. Raises `Misfit`."""
        return cls(layout, items_named(layout, arguments))

    def written(self) -> Expression:
        """The call that `read` reads as this use."""
        return x.call(self.name, *self._references())

    def _references(self) -> list[str]:
        return [self.layout.reference(item) for item in self.items]

    @classmethod
    def function(cls, layout: Layout) -> Function:
        """The form as a function of the rule language."""

        def term(*arguments: Value, **keywords: Value) -> Term:
            return t.named(cls.read(layout, *arguments, **keywords))

        return Function(term, cls.usage, cls.meaning, *cls.arguments, cls.keywords)

    @classmethod
    def pattern(cls, layout: Layout, *parts: str | Blank, axis: int | None = None) -> Pattern:
        """The sentence whose blanks are the form's items, in their order."""
        return Pattern(parts, lambda items, _: cls(layout, items, axis).written(), axis)

    def partners(self, item: int, place: int) -> list[int]:
        """For two items on an axis: the places left to the other one, once this one is at `place`."""
        return []


class Measured(Form):
    """A form that measures along an ordered category."""

    keywords: ClassVar[tuple[str, ...]] = ("on",)
    axis: int

    @classmethod
    def objection(cls, layout: Layout, axis: int) -> str:
        """Why the form has no meaning on the axis, after the category's name. Empty if it has one."""
        return ""

    @classmethod
    def axes(cls, layout: Layout) -> list[int]:
        return [axis for axis in layout.axes if not cls.objection(layout, axis)]

    @classmethod
    def read(cls, layout: Layout, *arguments: Value, **keywords: Value) -> Self:
        axis = axis_named(layout, keywords.get("on"))
        amount = v.as_fixed(keywords["by"]) if "by" in keywords else None
        form = cls(layout, items_named(layout, arguments), axis, amount)
        if objection := form.flaw():
            raise Misfit(f"“{layout.categories[axis].name}” {objection}")
        return form

    def flaw(self) -> str:
        """Like `objection`, for this use."""
        if self.layout.is_circle(self.axis) and self.amount and self.amount.denominator != 1:
            return "is a circle, on which a distance is a whole number of seats."
        return self.objection(self.layout, self.axis)

    def written(self) -> Expression:
        return x.call(self.name, *self._references(), by=self.amount, on=axis_reference(self.layout, self.axis))

    def names(self, say: Speaker) -> list[str]:
        return [say.along(item, self.axis) for item in self.items]

    def measures(self) -> list[tuple[int, Any]]:
        """Each place, lowest first, with its value or, where the form has no amount, its rank."""
        places = self.layout.by_value(self.axis)
        return [(place, rank if self.amount is None else quick(value)) for rank, (place, value) in enumerate(places)]

    def places(self, item: int) -> list[tuple[Term, Any]]:
        """For each place, lowest first: whether the item is there, and its measure."""
        return [(self.layout.together(item, place), measure) for place, measure in self.measures()]


class Comparison(Measured):
    """A form in which the places of each item and the next pass a test."""

    @abstractmethod
    def test(self) -> Callable[[Any, Any], bool]:
        """Of two measures, as `places` gives them."""

    def statement(self, holds: bool) -> Term:
        relations = [t.Relation(self.places(a), self.places(b), self.test()) for a, b in pairwise(self.items)]
        parts = [relation.statement(holds) for relation in relations]
        return t.all_of(parts) if holds else t.any_of(parts)

    def partners(self, item: int, place: int) -> list[int]:
        measure_of = dict(self.measures())
        test, own = self.test(), measure_of[place]
        if item == self.items[0]:
            return sorted(other for other in measure_of if test(own, measure_of[other]))
        return sorted(other for other in measure_of if test(measure_of[other], own))


def quick(number: Fraction) -> int | Fraction:
    """A whole number as an `int`, which compares many times faster."""
    return int(number) if number.denominator == 1 else number


def item_named(layout: Layout, value: Value) -> int:
    if not isinstance(value, str):
        raise Misfit(f'An item in quotes is needed, such as "{layout.names[-1]}", and this has {v.type_words(value)}.')
    return layout.find(value)


def items_named(layout: Layout, values: Iterable[Value]) -> tuple[int, ...]:
    return tuple([item_named(layout, value) for value in values])


def axis_named(layout: Layout, on: Value | None) -> int:
    """The ordered category that `on=` names, by default the first."""
    if on is None:
        if not layout.axes:
            raise Misfit("This needs an ordered category, and the puzzle has none.")
        return layout.anchor
    if not isinstance(on, str):
        raise Misfit("on= takes the name of a category, in quotes.")
    axis = layout.category_named(on)
    if axis is None:
        raise Misfit(f"“{on}” is not a category.{suggestion(on, [category.name for category in layout.categories])}")
    if axis not in layout.axes:
        raise Misfit(f"The category “{layout.categories[axis].name}” has no order.")
    return axis


def axis_reference(layout: Layout, axis: int) -> str | None:
    """What follows `on=`. The first ordered category needs none."""
    return None if axis == layout.anchor else layout.categories[axis].name


def denied(clause: str, holds: bool) -> str:
    """The clause or its opposite, for one that has no verb to negate."""
    if holds:
        return clause
    return f"it is not true that{',' if clause.startswith('of ') else ''} {clause}"
