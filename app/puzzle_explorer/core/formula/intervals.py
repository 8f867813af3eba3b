"""Interval arithmetic on whole numbers. A truth is an interval too: (0, 0), (1, 1) or, while open, (0, 1)."""

from collections.abc import Iterable
from math import inf
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]
"""Both ends are included. Each is an exact `int`, or infinite."""

EVERYTHING: Interval = (-inf, inf)
NO: Interval = (0, 0)
YES: Interval = (1, 1)
EITHER: Interval = (0, 1)

# Beyond this a bound becomes infinite, as Python cannot mix larger integers with infinity.
_HUGE = 10**150


def _tamed(low: float, high: float) -> Interval:
    return (-inf if low < -_HUGE else min(low, _HUGE), inf if high > _HUGE else max(high, -_HUGE))


def hull(spans: Iterable[Interval]) -> Interval:
    lows, highs = zip(*spans, strict=True)
    return min(lows), max(highs)


def add(spans: Iterable[Interval]) -> Interval:
    lows, highs = zip(*spans, strict=True)
    return _tamed(sum(lows), sum(highs))


def multiply(left: Interval, right: Interval) -> Interval:
    corners = [a * b if a and b else 0 for a in left for b in right]
    return _tamed(min(corners), max(corners))


def divide(top: Interval, bottom: Interval) -> Interval:
    if bottom[0] == bottom[1] > 0:
        low, high = (end if abs(end) == inf else end // bottom[0] for end in top)
        return low, high
    largest = max(map(abs, top))
    return (0 if top[0] >= 0 and bottom[0] >= 0 else -largest), largest


def modulo(top: Interval, bottom: Interval) -> Interval:
    if top[0] == top[1] and bottom[0] == bottom[1] != 0:
        return top[0] % abs(bottom[0]), top[0] % abs(bottom[0])
    largest = max(max(map(abs, bottom)) - 1, 0)
    return 0, min(largest, top[1]) if top[0] >= 0 else largest


def equal(left: Interval, right: Interval) -> Interval:
    if left[1] < right[0] or right[1] < left[0]:
        return NO
    return YES if left[0] == left[1] == right[0] == right[1] else EITHER


def at_most(left: Interval, right: Interval) -> Interval:
    return YES if left[1] <= right[0] else NO if left[0] > right[1] else EITHER
