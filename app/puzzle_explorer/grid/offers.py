"""Candidate clues that tell a wanted solution from another, varied in form and in what they speak of."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import zip_longest
from random import Random

from puzzle_explorer.core.results import Solution
from puzzle_explorer.grid.forms.patterns import on_keyword
from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.language.prose import number_text

Pairs = list[tuple[int, int]]


def candidates(layout: Layout, wanted: Solution, other: Solution) -> Iterator[str]:
    """Rules that hold in `wanted` and fail in `other`, one of each form in turn."""
    moved = {item for item in layout.items if wanted[item] != other[item]}
    pairs = [(a, b) for a in layout.items for b in layout.items if a != b and (a in moved or b in moved)]
    Random(0).shuffle(pairs)
    axes = [axis for axis, scale in enumerate(layout.scales) if scale]
    forms = [form for axis in axes for form in _ordered(layout, axis, pairs, wanted, other)]
    for turn in zip_longest(*forms, *_unordered(layout, pairs, wanted, other)):
        yield from filter(None, turn)


def _unordered(layout: Layout, pairs: Pairs, wanted: Solution, other: Solution) -> list[Iterator[str]]:
    name = layout.spelling
    gained = [(a, b) for a, b in pairs if a < b and wanted[a] == wanted[b] and other[a] != other[b]]
    lost = [(a, b) for a, b in pairs if a < b and wanted[a] != wanted[b] and other[a] == other[b]]
    choices = (
        (b, sorted((a, c)))
        for a, b in gained
        for c in [k for k in layout.items_of(layout.category_of(a)) if k != a and other[k] != other[b]][:1]
    )
    return [
        (f"differ({name(b)}, {name(a)})" for a, b in lost),
        (f"either({name(subject)}, {name(x)}, {name(y)})" for subject, (x, y) in choices),
        (f"same({name(b)}, {name(a)})" for a, b in gained),
    ]


def _ordered(layout: Layout, axis: int, pairs: Pairs, wanted: Solution, other: Solution) -> list[Iterator[str]]:
    places, on, name = layout.by_value(axis), on_keyword(layout, axis), layout.spelling

    def ranks(solution: Solution) -> list[int]:
        by_row = {solution[place]: rank for rank, (place, _) in enumerate(places)}
        return [by_row[row] for row in solution]

    def gap(rank: list[int], a: int, b: int) -> Fraction:
        return places[rank[b]][1] - places[rank[a]][1]

    now, then = ranks(wanted), ranks(other)
    pairs = [(a, b) for a, b in pairs if now[a] < now[b] and axis not in map(layout.category_of, (a, b))]

    def unless(shape: str, also_held: Callable[[int, int], bool]) -> Iterator[str]:
        for a, b in (pair for pair in pairs if not also_held(*pair)):
            yield shape.format(name(a), name(b), number_text(gap(now, a, b)), on)

    ends = (0, layout.size - 1)
    return [
        unless("before({0}, {1}{3})", lambda a, b: then[a] < then[b]),
        unless("next_to({0}, {1}{3})", lambda a, b: now[b] - now[a] != 1 or abs(then[b] - then[a]) == 1),
        unless("before({0}, {1}, by={2}{3})", lambda a, b: gap(then, a, b) == gap(now, a, b)),
        (f"at_end({name(a)}{on})" for a in layout.items if now[a] in ends and then[a] not in ends),
    ]
