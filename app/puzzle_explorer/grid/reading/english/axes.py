"""The ordered categories, as things to compare along, and which of them a comparison is about."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, pairwise

from puzzle_explorer.core.formula.parser import quoted
from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.english import rules
from puzzle_explorer.grid.reading.english.rules import Item, Rule
from puzzle_explorer.grid.reading.english.tokens import tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import FUNCTION_WORDS, LADDERS, PLACES, TOPICS, UNITS, Comparison
from puzzle_explorer.grid.values import Measure, scale_of

ALONG_THE_ROW = Comparison(True, ("row", "floor", "rank"))
IN_SEQUENCE = Comparison(True, ("rank", "row", "when", "floor", "duration"), frozenset(["score"]))
UPWARDS = Comparison(True, ("floor", "row", "rank", "score"), frozenset(["rank"]))

_TESTS = {"==": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_MEASURES = {
    Measure.MONEY: ({"money"}, UNITS["$"]),
    Measure.RANK: ({"rank"}, None),
    Measure.YEAR: ({"when", "calendar"}, UNITS["year"]),
    Measure.MONTH: ({"when", "calendar"}, UNITS["month"]),
    Measure.DATE: ({"when", "calendar"}, UNITS["day"]),
    Measure.WEEKDAY: ({"when", "calendar"}, UNITS["day"]),
    Measure.TIME: ({"when"}, UNITS["min"]),
}


@dataclass(frozen=True)
class Amount:
    """How far apart two rows are: "at least 2 years". `words` are the stems of its unit."""

    size: Fraction
    words: frozenset[str] = frozenset()
    bound: str = "=="
    otherwise: Fraction | None = None  # The 5 of "5 or 10 years".

    def across(self) -> "Amount":
        """The distance of two rows that have this many between them."""
        return Amount(self.size + 1, self.words | {"place"}, self.bound)


@dataclass(frozen=True)
class Axis:
    """An ordered category. `items` and `values` rise together. `on` is the argument that names it in a formula."""

    name: str
    items: tuple[Item, ...]
    values: tuple[Fraction, ...]
    words: frozenset[str]
    topics: frozenset[str]
    unit: tuple[str, int] | None
    on: str
    measure: Measure | None = None

    @property
    def is_clock(self) -> bool:
        return self.measure is Measure.TIME

    @property
    def category(self) -> int:
        return self.items[0].category

    @property
    def step(self) -> Fraction | None:
        """The distance between neighbours, where it is always the same."""
        steps = {high - low for low, high in pairwise(self.values)}
        return steps.pop() if len(steps) == 1 else None

    def value(self, item: Item) -> Rule:
        return rules.call("value", item, self.on)

    def value_meant(self, number: Fraction) -> Fraction:
        """A bare number as a value. On a clock, "11" is an hour, in whichever half of the day is nearer."""
        minutes = number * 60 if number <= 24 else number
        times = (minutes, minutes + 12 * 60) if self.is_clock else (number,)
        return min(times, key=lambda time: abs(2 * time - self.values[0] - self.values[-1]))

    def size_of(self, amount: Amount) -> Fraction:
        """The amount in this axis's own unit: two weeks are 14 on dates, two places are two steps."""
        if sizes := self._unit_sizes(amount.words):
            # Where a clue counts seconds, 2:30 is minutes and seconds.
            return amount.size * (1 if self.is_clock and sizes[0] < 1 else sizes[0])
        counts_places = amount.words & PLACES and not amount.words & self.words
        numbered = "rank" in self.topics and amount.size in self._gaps
        return amount.size * (self.step or 1) if counts_places and not numbered else amount.size

    @property
    def _gaps(self) -> set[Fraction]:
        return {high - low for low, high in combinations(self.values, 2)}

    def allows(self, amount: Amount) -> bool:
        return amount.bound != "==" or self.size_of(amount) in self._gaps

    def measures_in(self, words: frozenset[str]) -> bool:
        return bool(self._unit_sizes(words))

    def is_about(self, words: frozenset[str]) -> bool:
        return any(words & TOPICS[topic] for topic in self.topics)

    def rises_with(self, comparison: Comparison) -> bool:
        """Whether the subject of the comparison has the greater value."""
        floors = "floor" in self.topics
        return comparison.greater != bool(comparison.reversed_on & self.topics and not floors)

    def _unit_sizes(self, words: frozenset[str]) -> list[Fraction]:
        kind, own = self.unit or ("", 1)
        return [Fraction(UNITS[word][1], own) for word in sorted(words) if word in UNITS and UNITS[word][0] == kind]


def naming_words(text: str) -> frozenset[str]:
    """The stems in a label that could tell its category from another."""
    words = (token for token in tokens_of(text) if token.number is None and token.key not in FUNCTION_WORDS)
    return frozenset(token.stem for token in words if token.key not in (",", ".", "'s"))


def ladder_of(items: Sequence[str], name: str) -> tuple[str, tuple[Fraction, ...]] | None:
    """The topic and the ranks of words with an order of their own, such as small, medium and large.

    Letters are grades only where the category's name says so."""
    words = [item.lower() for item in items]
    for topic, rungs in LADDERS.items():
        if set(words) <= set(rungs) and (len(rungs[0]) > 1 or naming_words(name) & TOPICS[topic]):
            return topic, tuple(Fraction(sorted(words, key=rungs.index).index(word) + 1) for word in words)
    return None


def axis_of(category: Category, items: Sequence[Item], is_default: bool) -> Axis:
    counting = tuple(map(Fraction, range(1, len(items) + 1)))
    values, rising = zip(*sorted(zip(category.values or counting, items, strict=True)), strict=True)
    scale = scale_of(category.items)
    label, around = naming_words(category.name), naming_words(f"{scale.prefix} {scale.unit}" if scale else "")
    topics = {topic for topic, words in TOPICS.items() if words & (label | around)}
    own_topics, unit = _MEASURES.get(scale.measure if scale else Measure.NUMBER, (set[str](), None))
    if "calendar" in topics:
        own_topics = {"when"}
    if "when" in own_topics:
        topics -= {"duration", "length", "age"}
    elif topics & {"duration", "age"}:
        topics.discard("when")
    if not scale and (ladder := ladder_of(category.items, category.name)):
        topics.add(ladder[0])
    if (label | around) & PLACES or (values == counting and not (topics | own_topics) - {"rank"}):
        topics.add("row")
    units = [UNITS[word] for word in (*sorted(around), *sorted(label)) if word in UNITS]
    unit = unit or next(iter(units), UNITS["year"] if "age" in topics else None)
    on = "" if is_default else f"on={quoted(category.name)}"
    measure = scale.measure if scale else None
    return Axis(category.name, rising, values, label | around, frozenset(topics | own_topics), unit, on, measure)


@dataclass(frozen=True)
class Evidence:
    """What a clue shows of the axis it compares along.

    `named` are the stems inside the comparison ("more *gold medals* than") and `nearby` those just before it.
    `compared` are the categories of the things compared, and `threshold` that of a bare value ("before *March*").
    `outright` is one that the clue says it compares in.
    """

    comparison: Comparison
    amount: Amount | None = None
    named: frozenset[str] = frozenset()
    nearby: frozenset[str] = frozenset()
    compared: frozenset[int] = frozenset()
    threshold: int | None = None
    outright: int | None = None

    def suits(self, axis: Axis) -> bool:
        """Whether anything speaks for the axis, or at least nothing against it."""
        named = self.named | self.nearby | (self.amount.words if self.amount else frozenset())
        topics = set(self.comparison.topics)
        fitting = axis.category == self.outright or not axis.topics or not topics or topics & (axis.topics | {"money"})
        return bool(fitting or named & axis.words or axis.measures_in(named) or axis.is_about(named))

    def weight_for(self, axis: Axis) -> float:
        named = self.named | (self.amount.words if self.amount else frozenset())
        ranks = [rank for rank, topic in enumerate(self.comparison.topics) if topic in axis.topics]
        spatial = self.comparison.topics[:1] == ("row",)
        is_its_own = ranks[:1] == [0] and not self.comparison.is_vague
        return (
            4 * min(2, len(named & axis.words))
            + 3 * (axis.measures_in(named) or axis.is_about(named))
            + (2.5 if self.nearby & axis.words else 1.5 * axis.is_about(self.nearby)) * (not spatial)
            + (max(1.3, 3 - 0.8 * ranks[0]) + 3 * spatial + 0.8 * is_its_own if ranks else 0)
            + 20 * (axis.category == self.outright)
            + 5 * (axis.category == self.threshold)
            - (0.5 if is_its_own else 3) * (axis.category in self.compared and not (spatial or named >= axis.words))
            - 8 * bool(self.amount and not axis.allows(self.amount))
            - 1.0 * (not self.suits(axis))
            + 0.7 * bool(axis.step)
            + 0.4 * (not axis.on)
        )


@dataclass(frozen=True)
class Relation:
    """How one row lies to another on an axis. `sense` is 1 for greater, -1 for less and 0 for either way."""

    axis: Axis
    sense: int = 0
    amount: Amount | None = None
    adjacent: bool = False
    factor: Fraction | None = None
    inclusive: bool = False

    def of(self, a: Item, b: Item) -> Rule:
        if self.amount and self.amount.otherwise:
            amounts = (Amount(size, self.amount.words) for size in (self.amount.otherwise, self.amount.size))
            return rules.any_of(replace(self, amount=amount).of(a, b) for amount in amounts)
        if self.inclusive:
            return rules.negated(replace(self, inclusive=False).of(b, a))._replace(absurd=a == b)
        return self._of(*((b, a) if self.sense > 0 else (a, b)))._replace(absurd=a == b)

    @property
    def extreme(self) -> Item | None:
        """The item that lies this way from all others, for a plain comparison."""
        return self.axis.items[-1 if self.sense > 0 else 0] if self.sense and not self.amount else None

    def ranks_past(self, others: Amount) -> list[Item]:
        """The items that lie this way from so many others. There are none unless the comparison is a plain one."""
        plain = self.sense and not (self.amount or self.adjacent or self.inclusive)
        items = self.axis.items[:: self.sense] if plain else ()
        return [item for passed, item in enumerate(items) if _TESTS[others.bound](passed, others.size)]

    def total(self, items: Sequence[Item]) -> Rule:
        """That the rows' values add up to the amount."""
        amount = self.amount or Amount(Fraction(0))
        values = " + ".join(str(self.axis.value(item)) for item in items)
        return Rule(f"{values} {amount.bound} {rules.number(self.axis.size_of(amount))}", "==")

    def to_number(self, a: Item, value: Fraction) -> Rule:
        value = self.axis.value_meant(value)
        if self.amount and self.amount.bound == "==":
            value += self.sense * self.axis.size_of(self.amount)
        operator = "==" if self.amount else ">" if self.sense > 0 else "<"
        inside = self.axis.values[0] <= value <= self.axis.values[-1]
        unreadable = not self.sense or not inside or bool(self.amount and self.amount.bound != "==")
        return Rule(f"{self.axis.value(a)} {operator} {rules.number(value)}", "==", unreadable)

    def _of(self, low: Item, high: Item) -> Rule:
        axis = self.axis
        if self.factor:
            return Rule(f"{axis.value(low)} == {rules.number(self.factor)} * {axis.value(high)}", "==")
        if self.amount:
            return self._by_amount(low, high, self.amount)
        if not self.sense:
            return rules.call("next_to", low, high, axis.on)
        if self.adjacent and axis.step:
            return rules.call("before", low, high, f"by={rules.number(axis.step)}", axis.on)
        before = rules.call("before", low, high, axis.on)
        return rules.all_of([before, rules.call("next_to", low, high, axis.on)]) if self.adjacent else before

    def _by_amount(self, low: Item, high: Item, amount: Amount) -> Rule:
        axis, size = self.axis, rules.number(self.axis.size_of(amount))
        if amount.bound == "==" and self.sense:
            return rules.call("before", low, high, f"by={size}", axis.on)
        if amount.bound == "==":
            return rules.call("apart", low, high, size, axis.on)
        gap = f"{axis.value(high)} - {axis.value(low)}"
        bounded = Rule(f"{gap if self.sense else f'abs({gap})'} {amount.bound} {size}", "==")
        if amount.bound.startswith("<"):
            distinct = rules.call("before", low, high, axis.on) if self.sense else rules.differ([low, high])
            return rules.all_of([distinct, bounded])
        return bounded
