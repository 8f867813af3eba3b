"""The ordered categories, as things to compare along."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.clues.ends import NO_ENDS, Ends, ends_of
from puzzle_explorer.grid.reading.clues.trees import Amount, Item, Words
from puzzle_explorer.grid.reading.clues.vocabulary import DOZEN, PLACES, TOPICS, UNITS, Comparison, Unit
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
    ends: Ends = NO_ENDS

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
        return bool(amount.unit & (PLACES | stems("people person"))) or self._counts_events(amount)

    def _counts_events(self, amount: Amount) -> bool:
        """As in "two appointments after", where no two times are 2 minutes apart."""
        is_strange = bool(amount.unit) and amount.unit.isdisjoint({*UNITS, *self.words})
        return is_strange and "when" in self.topics and amount.size not in self.gaps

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
        far, near = comparison.ends
        if far in self.ends.low or near in self.ends.high:
            return not comparison.greater
        if self.knows_ends_of(comparison):
            return comparison.greater
        return comparison.greater != bool(comparison.reversed_on & self.topics and "floor" not in self.topics)

    def knows_ends_of(self, comparison: Comparison) -> bool:
        return not (self.ends.low | self.ends.high).isdisjoint(comparison.ends)

    def _unit_size(self, words: Words) -> Fraction | None:
        if words >= DOZEN and self.measure is Measure.NUMBER and not self.unit:
            return Fraction(1 if self.words >= DOZEN else 12)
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
        ends_of(topics, str(values[0]), str(values[-1]), story) if measure else NO_ENDS,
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


def _is_a_row(category: Category, words: Words, topics: set[str]) -> bool:
    values = sorted(category.scale or ())
    just_counts = values == list(range(1, len(values) + 1)) and topics <= {"rank"}
    return bool(words & PLACES) or just_counts or category.circular


def _topics_of(category: Category, measure: Measure | None, label: Words, written: Words) -> set[str]:
    values, words = sorted(category.scale or ()), label | written
    measured, unit = _MEASURES.get(measure or Measure.NUMBER, (set[str](), None))
    topics = _topics(words, measured)
    if label == stems("time") and not written and not unit and values[-1] <= _HOURS:
        topics = {"when", "clock"}
    if not measure:
        topics |= _topics_of_words(category.items)
    if _is_a_row(category, words, topics):
        topics.add("row")
    if not topics and len(label) > 1 and stem("number") in label and "number of" not in category.name.lower():
        topics.add("label")  # A shirt number measures nothing.
    if any(word in UNITS and UNITS[word].quantity == "time" for word in written):
        topics.discard("length")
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
    topics = {topic for topic, telling in TOPICS.items() if words & telling} - {"clock", "weekday", "label"}
    if "calendar" in topics:
        measured = {"when"}
    if "when" in measured:
        topics -= {"duration", "length", "age"}
    elif topics & {"duration", "age"}:
        topics.discard("when")
    return topics | measured
