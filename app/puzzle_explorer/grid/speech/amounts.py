"""A difference of two values in words: "2 years", "$1.50", "1 hour"."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.phrase_book import Entry
from puzzle_explorer.grid.values import Measure, Scale, scale_of
from puzzle_explorer.language.inflection import plural, singular
from puzzle_explorer.language.numbers import CURRENCIES
from puzzle_explorer.language.prose import number_text

_UNITS = {
    Measure.YEAR: "year",
    Measure.MONTH: "month",
    Measure.DATE: "day",
    Measure.WEEKDAY: "day",
    Measure.TIME: "minute",
}
_LONGEST_ABBREVIATION = 3
_NEVER_PLURAL = ("dozen", "hundred", "thousand", "million", "percent", "stone", "crore", "lakh")
_SHORT_WORDS = ("day", "lap", "ton", "hut", "bay", "pen", "row", "win", "run")
_MINUTES_IN_AN_HOUR = 60


@dataclass(frozen=True)
class Amounts:
    """A difference of 1 in a category's values is `factor` times `prefix`…`unit`."""

    factor: Fraction = Fraction(1)
    prefix: str = ""
    unit: str = ""
    has_decimals: bool = False

    def words(self, difference: Fraction) -> str:
        size, unit = difference * self.factor, self.unit
        if singular(unit) == "minute" and size and not size % _MINUTES_IN_AN_HOUR:
            size, unit = size / _MINUTES_IN_AN_HOUR, "hour"
        unit = _agreeing(unit, size)
        return f"{self.prefix}{self._figure(size)}{' ' if unit[:1].isalpha() else ''}{unit}"

    def _figure(self, size: Fraction) -> str:
        cents = 100 * size
        if self.prefix and (self.has_decimals or size.denominator > 1) and cents.denominator == 1:
            return f"{int(size):,}.{int(cents) % 100:02}"
        return f"{int(size):,}" if size.denominator == 1 else number_text(size)


def _agreeing(unit: str, size: Fraction) -> str:
    if unit in ("foot", "feet"):
        return "foot" if size == 1 else "feet"
    if unit in _NEVER_PLURAL or not unit.isalpha() or (len(unit) <= _LONGEST_ABBREVIATION and unit not in _SHORT_WORDS):
        return unit
    return singular(unit) if size == 1 else plural(singular(unit))


def even_step(values: tuple[Fraction, ...]) -> Fraction | None:
    """The difference between neighbours, if it is the same throughout."""
    steps = {high - low for low, high in pairwise(sorted(values))}
    return steps.pop() if len(steps) == 1 else None


def amounts_of(category: Category, usual: Entry) -> Amounts:
    amounts = _usual_amounts(category, usual)
    if category.words.unit in tuple(CURRENCIES):
        return replace(amounts, unit="", prefix=category.words.unit)
    if category.words.unit:
        return replace(amounts, unit=category.words.unit, prefix="")
    in_the_fact = re.search(r"\{\} ([a-z]+s|feet)\b", category.words.fact)
    return replace(amounts, unit=in_the_fact[1]) if in_the_fact and not (amounts.unit or amounts.prefix) else amounts


def _usual_amounts(category: Category, usual: Entry) -> Amounts:
    values, scale = category.scale or (), scale_of(category.items)
    if usual.loose:
        step = even_step(values)
        return Amounts(1 / step, unit=usual.unit or usual.quantity) if step else Amounts(unit=usual.unit)
    factor = _factor(values, scale) if scale and scale.measure is not Measure.RANK else None
    if scale and factor:
        prefix = scale.prefix if set(scale.prefix) & set(CURRENCIES) else ""
        unit = _UNITS.get(scale.measure) or scale.unit.removesuffix(" old").rstrip(".") or usual.unit
        return Amounts(factor, prefix, unit, "." in category.items[0])
    return Amounts() if category.values else Amounts(unit=usual.step)


def _factor(values: tuple[Fraction, ...], scale: Scale) -> Fraction | None:
    """How many of the items' own units one unit of value is, if that is the same throughout."""
    ratios = {(b - a) / (y - x) for (x, a), (y, b) in pairwise(zip(values, scale.values, strict=True))}
    return ratios.pop() if len(ratios) == 1 and min(ratios) > 0 else None
