"""The numbers that a category's items stand for: prices, times, dates, months, ranks and measurements."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise

from puzzle_explorer.language.numbers import CARDINALS, CURRENCIES, MULTIPLIERS, NUMBER, ORDINALS, number_of
from puzzle_explorer.language.times import MONTHS, WEEKDAYS, full_name, minutes_of

_QUANTITY = re.compile(
    rf"(?P<prefix>[^\d]*?[ #{CURRENCIES}]|)(?P<number>-?(?:{NUMBER}))(?P<ordinal>st\b|nd\b|rd\b|th\b)?"
    rf" ?(?P<multiplier>{'|'.join(MULTIPLIERS)})?[ -]?(?P<unit>[^\d]*)",
    re.IGNORECASE,
)
_TWO_UNITS = (
    ("inches", r"""(\d{1,3}) ?(?:['’′]|ft|feet|foot) ?(?:(\d\d?) ?(?:["”″]|''|in|inch|inches)?)?""", 12),
    ("minutes", r"(?:(\d{1,3}(?:\.\d\d?)?) ?(?:h|hrs?|hours?))? ?(?:(\d{1,3}) ?(?:mins?|minutes?))?", 60),
    ("days", r"(?:(\d{1,3}) ?weeks?)? ?(?:(\d{1,3}) ?(?:days?|nights?))?", 7),
    ("months", r"(?:(\d{1,3}) ?(?:years?|yrs?))? ?(?:(\d{1,3}) ?months?)?", 12),
    ("oz", r"(?:(\d{1,3}) ?(?:lbs?|pounds?))? ?(?:(\d{1,3}) ?(?:oz|ounces?))?", 16),
    ("g", r"(?:(\d{1,3}(?:\.\d{1,3})?) ?kg)? ?(?:(\d{1,4}) ?g)?", 1000),
    ("p", r"(?:£(\d{1,4}(?:\.\d\d)?))?(?:(\d\d?)p)?", 100),
    ("cents", r"(?:[$€](\d{1,4}(?:\.\d\d)?))?(?:(\d\d?) ?(?:c|¢|cents?))?", 100),
)
_YEARS = range(1000, 2200)
_ROUND_STEP = 50


class Measure(Enum):
    """What a scale's values count."""

    NUMBER = auto()  # a plain count or a measurement in `Scale.unit`
    MONEY = auto()
    RANK = auto()  # 1 is first
    YEAR = auto()  # negative before the common era
    MONTH = auto()  # months
    DATE = auto()  # days
    WEEKDAY = auto()  # days
    TIME = auto()  # minutes since midnight


@dataclass(frozen=True)
class Scale:
    """Items read as numbers. `prefix` and `unit` are what stands before and after each: "$", "Room", "ft", "%"."""

    measure: Measure
    values: tuple[Fraction, ...]
    prefix: str = ""
    unit: str = ""


def offer_values(items: Sequence[str]) -> tuple[Fraction, ...] | None:
    """A distinct number for each item, or None if the items are not all on one scale."""
    scale = scale_of(items)
    return scale.values if scale else None


def scale_of(items: Sequence[str]) -> Scale | None:
    """The scale that all the items are on, if there is one and it tells them apart."""
    return _scale_of(tuple(items))


@lru_cache(maxsize=500)
def _scale_of(items: tuple[str, ...]) -> Scale | None:
    tidy = [" ".join(item.replace("−", "-").split()) for item in items]
    if not tidy:
        return None
    for read in (_months, _weekdays, _dates, _times, _quantities, _mixed_units):
        scale = read(tidy)
        if scale and len(set(scale.values)) == len(tidy):
            return scale
    return None


def _each(read: Callable[[str], int | None], items: Sequence[str]) -> list[int]:
    """Every item's number, or none at all."""
    numbers = [number for item in items if (number := read(item)) is not None]
    return numbers if len(numbers) == len(items) else []


def _on_cycle(measure: Measure, numbers: Sequence[int], cycle: int) -> Scale | None:
    """Numbers on a clock or calendar. A list that runs on past its end (December, January) keeps rising."""
    if not numbers:
        return None
    rising = list(accumulate(((b - a) % cycle for a, b in pairwise(numbers)), initial=numbers[0]))
    runs_on = rising[-1] - rising[0] <= max(numbers) - min(numbers) < cycle
    return Scale(measure, tuple(map(Fraction, rising if runs_on else numbers)))


def _named(names: dict[str, int]) -> Callable[[str], int | None]:
    return lambda word: names.get(full_name(word, names) or "")


def _months(items: Sequence[str]) -> Scale | None:
    return _on_cycle(Measure.MONTH, _each(_named(MONTHS), items), 12)


def _weekdays(items: Sequence[str]) -> Scale | None:
    return _on_cycle(Measure.WEEKDAY, _each(_named(WEEKDAYS), items), 7)


def _times(items: Sequence[str]) -> Scale | None:
    says_half_of_day = any("m" in item.lower() for item in items)
    minutes = _each(minutes_of, items)
    hours = 24 if says_half_of_day or max(minutes, default=0) >= 13 * 60 else 12
    return _on_cycle(Measure.TIME, minutes, hours * 60)


def _day(item: str) -> int | None:
    """The ordinal of a date such as "March 3", "3rd of March 2020" or "2020-03-03". Year 1 stands for no year."""
    month = r"(?P<month>[a-z]+)\.?"
    day = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
    year = r"(?:,? (?P<year>\d{4}))?"
    for form in (f"{month} {day}{year}", f"{day} (?:of )?{month}{year}", rf"(?P<year>\d{{4}})-(?P<month>\d\d)-{day}"):
        if match := re.fullmatch(form, item.lower()):
            number = int(match["month"]) if match["month"].isdigit() else _named(MONTHS)(match["month"])
            try:
                return date(int(match["year"] or 1), number or 0, int(match["day"])).toordinal()
            except ValueError:
                return None
    return None


def _dates(items: Sequence[str]) -> Scale | None:
    """Dates count days, unless each has a month to itself, as birthdays do: then clues compare the months."""
    days = _each(_day, items)
    months = [12 * (day.year - 1) + day.month for day in map(date.fromordinal, days)]
    if len(set(months)) == len(items) > 2:
        return _on_cycle(Measure.MONTH, months, 12)
    return _on_cycle(Measure.DATE, days, 365)


def _mixed_units(items: Sequence[str]) -> Scale | None:
    """Measurements such as 5'6" or "1 hour 30 minutes", counted in their smaller unit."""
    for unit, form, size in _TWO_UNITS:
        matches = [match for item in items if (match := re.fullmatch(form, item, re.IGNORECASE)) and item]
        if len(matches) == len(items):
            values = (Fraction(match[1] or 0) * size + Fraction(match[2] or 0) for match in matches)
            return Scale(Measure.NUMBER, tuple(values), unit=unit)
    return None


def _in_digits(item: str) -> str:
    """The item with a leading number word as digits: "third floor" is "3th floor"."""
    first, space, rest = item.partition(" ")
    if first.lower() in ORDINALS:
        return f"{ORDINALS[first.lower()]}th{space}{rest}"
    return f"{CARDINALS.get(first.lower(), first)}{space}{rest}"


def _quantities(items: Sequence[str]) -> Scale | None:
    """Numbers that all have the same words around them."""
    matches = [match for item in items if (match := _QUANTITY.fullmatch(_in_digits(item)))]
    frames = {(match["prefix"].lower(), match["unit"].lower().rstrip(".es")) for match in matches}
    if len(matches) != len(items) or len({(prefix, unit.replace("foot", "feet")) for prefix, unit in frames}) != 1:
        return None
    values = tuple(
        number_of(match["number"]) * MULTIPLIERS.get((match["multiplier"] or "").lower(), 1) for match in matches
    )
    prefix, unit = matches[0]["prefix"].strip(), max((match["unit"].strip() for match in matches), key=len)
    if unit.replace(".", "").upper() in ("BC", "BCE"):
        return Scale(Measure.YEAR, tuple(-value for value in values), prefix, unit)
    return Scale(_measure_of(matches, values), values, prefix, unit)


def _measure_of(matches: Sequence[re.Match[str]], values: Sequence[Fraction]) -> Measure:
    if all(match["ordinal"] for match in matches):
        return Measure.RANK
    if any(sign in matches[0]["prefix"] + matches[0]["unit"] for sign in CURRENCIES):
        return Measure.MONEY
    could_be_years = all(match[0].isdecimal() and int(match[0]) in _YEARS for match in matches)
    are_round_amounts = not any(value % _ROUND_STEP for value in values)
    return Measure.YEAR if could_be_years and not are_round_amounts else Measure.NUMBER
