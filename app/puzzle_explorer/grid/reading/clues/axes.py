"""The ordered categories, as things to compare along, and which of them a comparison is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.clues.trees import Amount, Cue, Item, Words
from puzzle_explorer.grid.reading.clues.vocabulary import PLACES, TOPICS, UNITS, Comparison, Unit
from puzzle_explorer.grid.values import Measure, Scale, scale_of
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.tokens import tokens_of
from puzzle_explorer.language.words import stem, stems

_IS_ONE = r"\b(?:{0})\b[^,.;\d]{{0,40}}\b(?:1|one)\b(?! to)|\b(?:1|one) \(?(?:\w+ ){{0,3}}(?:{0})\b"
_BOTTOM_IS_ONE = re.compile(
    _IS_ONE.format("bottom|bottommost|lowermost|lowest|ground") + "|bottom to top", re.IGNORECASE
)
_TOP_IS_ONE = re.compile(_IS_ONE.format("top|topmost|uppermost|highest") + "|top to bottom", re.IGNORECASE)
_RANKED = re.compile(r"\b(?:ranked|ranks|rankings?|seeded)\b|\b(?:first|1) \((?:the )?(?:best|most)\b", re.IGNORECASE)
_HOURS = 24
_LONGEST_TENURE = 100
_NOON = 12 * 60
_MEASURES: dict[Measure, tuple[set[str], Unit | None]] = {
    Measure.MONEY: ({"money"}, UNITS["$"]),
    Measure.RANK: ({"rank"}, None),
    Measure.YEAR: ({"when", "calendar"}, UNITS["year"]),
    Measure.MONTH: ({"when", "calendar"}, UNITS["month"]),
    Measure.DATE: ({"when", "calendar"}, UNITS["day"]),
    Measure.WEEKDAY: ({"when", "calendar", "weekday"}, UNITS["day"]),
    Measure.TIME: ({"when", "clock"}, UNITS["min"]),
}
_WORDS_OF_ITEMS = {
    "row": "left middle right",
    "floor": "ground top basement attic",
    "size": "small large",
    "rank": "bronze",
}


@dataclass(frozen=True, eq=False)
class Axis:
    """An ordered category. `items` and `values` rise together. The puzzle uses `verbs` with its items.

    One without a `name` orders items by their spelling, which no rule can name."""

    name: str
    items: tuple[Item, ...]
    values: tuple[Fraction, ...]
    words: Words = frozenset()
    topics: frozenset[str] = frozenset()
    unit: Unit | None = None
    measure: Measure | None = None
    is_circle: bool = False
    verbs: Words = frozenset()
    is_added: bool = False

    @property
    def category(self) -> int:
        return self.items[0].category

    @cached_property
    def step(self) -> Fraction | None:
        """The distance between neighbours, where it is always the same."""
        steps = {high - low for low, high in pairwise(self.values)}
        return steps.pop() if len(steps) == 1 else None

    @cached_property
    def gaps(self) -> set[Fraction]:
        return {high - low for low, high in combinations(self.values, 2)}

    def value_meant(self, number: Fraction, unit: Words) -> Fraction:
        """A figure as a value. On a clock, "11" is an hour, in whichever half of the day is nearer."""
        if self.measure is not Measure.TIME and "o'clock" in unit:
            hour = number / 60
            return hour - 12 if hour > 12 >= self.values[-1] else hour
        if self.measure is not Measure.TIME:
            return number * (self._unit_size(unit) or 1)
        minutes = number * 60 if number <= _HOURS else number
        return min(minutes, minutes + _NOON, key=lambda time: abs(2 * time - self.values[0] - self.values[-1]))

    def size_of(self, amount: Amount) -> Fraction:
        """The amount in this axis's own unit: two weeks are 14 on dates, two places are two steps."""
        if size := self._unit_size(amount.unit):
            # Where a clue counts seconds, 2:30 is minutes and seconds.
            return amount.size * (1 if self.measure is Measure.TIME and size < 1 else size)
        return amount.size * (self.step or 1) if self.counts_places(amount) else amount.size

    def counts_places(self, amount: Amount) -> bool:
        """Whether the amount counts rows, and not the values: "two doors" among houses 2, 4 and 6."""
        if amount.size in self.gaps and self.topics & {"rank", "floor"}:
            return False
        return bool(amount.unit & (PLACES | stems("people person")))

    def allows(self, amount: Amount) -> bool:
        if self.counts_places(amount):
            return amount.size < len(self.items)
        return self.size_of(amount) in self.gaps if amount.bound == "==" else self.size_of(amount) <= max(self.gaps)

    def measures_in(self, words: Words) -> bool:
        return bool(self._unit_size(words))

    def is_about(self, words: Words) -> bool:
        return any(words & TOPICS[topic] for topic in self.topics)

    def rises_with(self, comparison: Comparison) -> bool:
        """Whether the subject of the comparison has the greater value."""
        return comparison.greater != bool(comparison.reversed_on & self.topics and "floor" not in self.topics)

    def _unit_size(self, words: Words) -> Fraction | None:
        units = (UNITS[word] for word in sorted(words) if word in UNITS)
        own = self.unit
        return next((Fraction(unit.size, own.size) for unit in units if own and unit.quantity == own.quantity), None)


class Usage(NamedTuple):
    """The words that the clues have beside a list's items."""

    verbs: Words
    units: Words


def naming_words(text: str) -> Words:
    """The stems in a heading that could tell its category from another."""
    return frozenset(token.stem for token in tokens_of(text) if token.is_content or token.key in CURRENCIES)


def axis_of(category: Category, index: int, usage: Usage, is_added: bool, story: str) -> Axis:
    items = [Item(index, position) for position in range(len(category.items))]
    values, rising = zip(*sorted(zip(category.scale or (), items, strict=True)), strict=True)
    scale, label = scale_of(category.items), naming_words(category.name)
    written = _words_with_numbers(scale, label, usage.units)
    measure = scale.measure if scale else None
    topics = _facing(_topics_of(category, measure, label, written), story)
    unit = _unit(measure, [*sorted(written), *sorted(label)], topics)
    verbs = usage.verbs | _words_beside(label, story)
    return Axis(
        category.name,
        rising,
        values,
        label | written,
        frozenset(topics),
        unit,
        measure,
        category.circular,
        verbs,
        is_added,
    )


def _words_with_numbers(scale: Scale | None, label: Words, units_used: Words) -> Words:
    """Those that the list writes with its numbers, or else the one unit that the clues give them."""
    if not scale:
        return frozenset()
    written = naming_words(f"{scale.prefix} {scale.unit}")
    is_bare = scale.measure is Measure.NUMBER and not written and not label & PLACES
    return units_used if is_bare and len(units_used) == 1 else written


def _words_beside(label: Words, story: str) -> Words:
    """What the story says next to a list's name: the "candy" of "pieces of candy"."""
    tokens, found = tokens_of(story), set[str]()
    for at, token in enumerate(tokens):
        if token.stem in label and [each.key for each in tokens[at + 1 : at + 2]] == ["of"]:
            found.update(each.stem for each in tokens[at + 2 : at + 3] if each.is_content)
    return frozenset(found)


def _unit(measure: Measure | None, words: Sequence[str], topics: set[str]) -> Unit | None:
    own = _MEASURES[measure][1] if measure in _MEASURES else None
    named = (UNITS[word] for word in words if word in UNITS)
    return own or next(named, UNITS["year"] if "age" in topics else None)


def _topics_of(category: Category, measure: Measure | None, label: Words, written: Words) -> set[str]:
    values, words = sorted(category.scale or ()), label | written
    measured, unit = _MEASURES.get(measure or Measure.NUMBER, (set[str](), None))
    topics = _topics(words, measured)
    if label == stems("time") and not written and not unit and values[-1] <= _HOURS:
        topics = {"when", "clock"}
    if not measure:
        topics |= _topics_of_words(category.items)
    just_counts = values == list(range(1, len(values) + 1)) and topics <= {"rank"}
    if words & PLACES or just_counts or category.circular:
        topics.add("row")
    if measure is Measure.NUMBER and values[-1] < _LONGEST_TENURE and _is_tenure(category.name, words, topics):
        topics = topics - {"when"} | {"duration", "tenure"}
    return topics


def _topics_of_words(items: Sequence[str]) -> set[str]:
    spelt = {stem(item.lower()) for item in items}
    return {topic for topic, words in _WORDS_OF_ITEMS.items() if spelt & stems(words)}


def _is_tenure(heading: str, words: Words, topics: set[str]) -> bool:
    """Whether the numbers are years or months that have gone by, so that the most began first."""
    is_one_of_a_series = heading.lower() in ("year", "month")  # As pupils are in year 3.
    return bool(words & stems("year month")) and "age" not in topics and not is_one_of_a_series


def _facing(topics: set[str], story: str) -> set[str]:
    """A row may stand upright, and the story then says which end is 1."""
    if "row" in topics and _BOTTOM_IS_ONE.search(story):
        return topics | {"floor"}
    is_ranking = "floor" not in topics and _RANKED.search(story)
    if "row" in topics and (is_ranking or _TOP_IS_ONE.search(story)):
        return topics - {"floor"} | {"rank"}
    return topics


def _topics(words: Words, measured: set[str]) -> set[str]:
    topics = {topic for topic, telling in TOPICS.items() if words & telling} - {"clock", "weekday"}
    if "calendar" in topics:
        measured = {"when"}
    if "when" in measured:
        topics -= {"duration", "length", "age"}
    elif topics & {"duration", "age"}:
        topics.discard("when")
    return topics | measured


class Weights(NamedTuple):
    """What speaks for an axis. A difference of 1 between two axes settles the matter."""

    named_inside: float = 4
    unit_or_topic_inside: float = 3
    finer_topic: float = 2
    named_nearby: float = 3.2
    topic_nearby: float = 1.5
    verb_nearby: float = 1.2
    named_around: float = 0.6
    best_topic: float = 3
    each_further_topic: float = -0.8
    any_topic: float = 1.3
    own_word: float = 0.8
    spatial: float = 3
    threshold: float = 5
    names_the_rows: float = -3
    impossible_amount: float = -8
    other_unit: float = -2
    unsuited: float = -1
    mere_label: float = -2
    has_its_own_words: float = -1.2
    evenly_spaced: float = 0.7
    needlessly_added: float = -1.8
    not_listed: float = -3.5
    first: float = 0.4
    just_used: float = 2.2


WEIGHTS = Weights()


@dataclass(frozen=True)
class Evidence:
    """What a clue shows of the axis that it compares along.

    `inside` are the words within the phrase. `compared` are the categories that name the rows, and `threshold` that of
    a bare value ("before *March*"). `previous` is the axis of the clue's last comparison."""

    comparison: Comparison
    inside: Words
    cue: Cue
    amount: Amount | None = None
    compared: frozenset[int] = frozenset()
    threshold: int | None = None
    previous: Axis | None = None

    def suits(self, axis: Axis) -> bool:
        """Whether anything speaks for the axis, or at least nothing against it."""
        words, topics = self.inside | self.cue.before, set(self.comparison.topics)
        if self.comparison.is_vague or not axis.topics or topics & axis.topics:
            return True
        return bool(
            words & axis.words or self.inside & axis.verbs or axis.measures_in(words) or axis.is_about(self.inside)
        )

    def weight_for(self, axis: Axis) -> float:
        w = WEIGHTS
        is_spatial = self.comparison.topics[:1] == ("row",) and not self.comparison.is_vague
        has_own_word = not self.comparison.is_vague and bool(set(self.comparison.topics[:1]) & axis.topics)
        names_the_rows = axis.category in self.compared and not (
            is_spatial or has_own_word or self.inside >= axis.words
        )
        return (
            self._weight_of_inside(axis)
            + (0 if is_spatial else self._weight_of_context(axis))
            + self._weight_of_topic(axis, is_spatial)
            + w.own_word * has_own_word
            + w.threshold * (axis.category == self.threshold)
            + w.names_the_rows * names_the_rows
            + w.impossible_amount * bool(self.amount and not axis.allows(self.amount))
            + w.other_unit
            * bool(
                self.amount
                and axis.topics
                and self.amount.unit & UNITS.keys() - axis.words
                and not axis.measures_in(self.amount.unit)
            )
            + w.has_its_own_words * self._is_more_of_a_time(axis)
            + w.unsuited * (not self.suits(axis))
            + w.not_listed * axis.is_added
            + w.evenly_spaced * bool(axis.step)
            + w.just_used * (axis is self.previous and not self.cue.before)
        )

    def _is_more_of_a_time(self, axis: Axis) -> bool:
        """People are older or later than one another, and seldom "more"."""
        is_more = self.comparison.is_vague and self.comparison.topics[:1] == ("money",)
        return is_more and not self.amount and bool(axis.topics & {"age", "when"})

    def _weight_of_inside(self, axis: Axis) -> float:
        is_finer = any(self.inside & TOPICS[topic] for topic in axis.topics & {"clock", "weekday"})
        return (
            WEIGHTS.named_inside * min(2, len(self.inside & axis.words))
            + WEIGHTS.unit_or_topic_inside * (axis.measures_in(self.inside) or axis.is_about(self.inside))
            + WEIGHTS.finer_topic * is_finer
            + WEIGHTS.verb_nearby * bool(self.inside & axis.verbs)
        )

    def _weight_of_context(self, axis: Axis) -> float:
        nearby = self.cue.before
        if nearby & axis.words:
            return WEIGHTS.named_nearby + WEIGHTS.topic_nearby * axis.is_about(nearby)
        return (
            WEIGHTS.topic_nearby * axis.is_about(nearby)
            + WEIGHTS.verb_nearby * bool(nearby & axis.verbs)
            + WEIGHTS.named_around * bool(self.cue.around & axis.words)
        )

    def _weight_of_topic(self, axis: Axis, is_spatial: bool) -> float:
        rank = next((rank for rank, topic in enumerate(self.comparison.topics) if topic in axis.topics), None)
        if rank is None:
            return 0
        weight = max(WEIGHTS.any_topic, WEIGHTS.best_topic + WEIGHTS.each_further_topic * rank)
        return weight + WEIGHTS.spatial * is_spatial

    def _weight_among(self, axis: Axis, axes: Sequence[Axis]) -> float:
        """Where rows have times, the first is the earliest, and not the one on track 1."""
        is_label = axis.topics == {"row"} and not axis.words & PLACES and not axis.is_added
        is_of_time = "when" in self.comparison.topics and any("when" in each.topics for each in axes)
        return self.weight_for(axis) + WEIGHTS.mere_label * (is_label and is_of_time)

    def ranked(self, axes: Sequence[Axis]) -> list[tuple[float, Axis]]:
        """The axes, likeliest first, each with how much less likely it is than the first."""
        # A list of plain numbers may be the very order that another was added for.
        unneeded = WEIGHTS.needlessly_added * any(not axis.topics for axis in axes)
        weights = [
            (self._weight_among(axis, axes) + WEIGHTS.first * (not at) + unneeded * axis.is_added, axis)
            for at, axis in enumerate(axes)
        ]
        weights.sort(key=lambda each: -each[0])
        return [(weights[0][0] - weight, axis) for weight, axis in weights]
