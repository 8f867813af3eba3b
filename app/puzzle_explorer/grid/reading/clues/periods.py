"""The stretches of a day, a week or a year that have names, each with its measure and a test of a value."""

from collections.abc import Callable
from fractions import Fraction

from puzzle_explorer.grid.values import Measure

_NOON, _EVENING, _FRIDAY, _JUNE = 12 * 60, 17 * 60, 5, 6
PERIODS: dict[str, tuple[Measure, Callable[[Fraction], bool]]] = {
    "morning": (Measure.TIME, lambda minutes: minutes < _NOON),
    "afternoon": (Measure.TIME, lambda minutes: _NOON <= minutes <= _EVENING),
    "evening": (Measure.TIME, lambda minutes: minutes > _EVENING),
    "hour": (Measure.TIME, lambda minutes: minutes % 60 == 0),
    "half hour": (Measure.TIME, lambda minutes: minutes % 60 == 30),
    "spring": (Measure.MONTH, lambda month: month % 12 in (3, 4, 5)),
    "summer": (Measure.MONTH, lambda month: month % 12 in (6, 7, 8)),
    "autumn": (Measure.MONTH, lambda month: month % 12 in (9, 10, 11)),
    "winter": (Measure.MONTH, lambda month: month % 12 in (0, 1, 2)),
    "weekday": (Measure.WEEKDAY, lambda day: (day - 1) % 7 < _FRIDAY),
    "weekend": (Measure.WEEKDAY, lambda day: (day - 1) % 7 >= _FRIDAY),
    "early year": (Measure.MONTH, lambda month: (month - 1) % 12 < _JUNE),
    "late year": (Measure.MONTH, lambda month: (month - 1) % 12 >= _JUNE),
}
