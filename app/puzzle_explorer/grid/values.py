"""The numbers that a category's items stand for: prices, times, dates, months, ranks and measurements."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from fractions import Fraction
from itertools import accumulate, pairwise


def _counted(words: str, start: int = 1, step: int = 1) -> dict[str, int]:
    return {word: start + index * step for index, word in enumerate(words.split())}


MONTHS = _counted("january february march april may june july august september october november december")
WEEKDAYS = _counted("monday tuesday wednesday thursday friday saturday sunday")
CARDINALS = _counted(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    start=0,
) | _counted("twenty thirty forty fifty sixty seventy eighty ninety", start=20, step=10)
ORDINALS = _counted(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
MULTIPLIERS = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SHORT_MULTIPLIERS = {"k": 10**3, "m": 10**6, "bn": 10**9}  # Only on money: 5m may be metres.
CURRENCIES = "$£€¥₹"
NUMBER = (
    rf"(?<=[{CURRENCIES}])\d{{1,4}}(?:\.\d{{1,3}})?(?:{'|'.join(_SHORT_MULTIPLIERS)})\b"
    r"|(?<![\d/])(?:\d{1,4} )?[1-9]\d?/(?:[2348]|16|32)(?![\d/])|(?:\d{1,4} ?)?[¼½¾]"
    r"|\d{1,3}(?:,\d{3}){1,5}(?:\.\d{1,9})?|\d{1,15}(?:\.\d{1,9})?|(?<![\w.])\.\d{1,9}"
)

SPOKEN_TIME = (
    rf"(?:half[ -]past|(?:a[ ])?quarter[ ](?:past|to))[ ](?P<hour>1[0-2]|[1-9]|{'|'.join(list(CARDINALS)[1:13])})"
)

_QUANTITY = re.compile(
    rf"(?P<prefix>[^\d]*?[ #{CURRENCIES}]|)(?P<number>-?(?:{NUMBER}))(?P<ordinal>st\b|nd\b|rd\b|th\b)?"
    rf" ?(?P<multiplier>{'|'.join(MULTIPLIERS)})?[ -]?(?P<unit>[^\d]*)",
    re.IGNORECASE,
)
_CLOCK = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d))? ?(?:([ap])\.? ?m\.?|(o['’]clock))?")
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
    tidy = [" ".join(item.replace("−", "-").split()) for item in items]
    for read in (_months, _weekdays, _dates, _times, _quantities, _mixed_units) if tidy else ():
        scale = read(tidy)
        if scale and len(set(scale.values)) == len(tidy):
            return scale
    return None


def number_of(text: str) -> Fraction:
    """The value of a text that matches `NUMBER`: "1,200", "1 1/4", "2½", or the "54K" of a price."""
    digits = text.lower().rstrip("kmbn")
    plain = digits.replace(",", "").replace("¼", " 1/4").replace("½", " 1/2").replace("¾", " 3/4")
    size = sum(map(Fraction, plain.removeprefix("-").split()), Fraction(0))
    return (-size if plain[0] == "-" else size) * _SHORT_MULTIPLIERS.get(text[len(digits) :].lower(), 1)


def full_name(word: str, names: dict[str, int]) -> str | None:
    """The month or weekday that the word spells out or shortens: "Sept." is "september"."""
    start = word.lower().rstrip(".")
    return next((name for name in names if len(start) >= 3 and name.startswith(start)), None)


def minutes_of(text: str) -> int | None:
    """Minutes since midnight of a time such as "9:30 am", "14:00" or "noon"."""
    text = text.lower()
    if text.endswith(("noon", "midday", "midnight")) and text.split()[:-1] in ([], ["12"], ["12:00"]):
        return 0 if text.endswith("midnight") else 12 * 60
    if spoken := re.fullmatch(SPOKEN_TIME, text):
        hour = int(spoken["hour"]) if spoken["hour"].isdecimal() else CARDINALS[spoken["hour"]]
        return hour * 60 + (30 if text.startswith("half") else -15 if " to " in text else 15)
    match = _CLOCK.fullmatch(text)
    if not match or not (match[3] or match[4] or ":" in text) or int(match[1]) > 24:
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return hour * 60 + int(match[2] or 0)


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
    if all(match["ordinal"] for match in matches):
        return Scale(Measure.RANK, values, prefix, unit)
    if set(prefix + unit) & set(CURRENCIES):
        return Scale(Measure.MONEY, values, prefix, unit)
    are_years = all(item.isdecimal() and int(item) in _YEARS for item in items) and any(value % 50 for value in values)
    return Scale(Measure.YEAR if are_years else Measure.NUMBER, values, prefix, unit)
