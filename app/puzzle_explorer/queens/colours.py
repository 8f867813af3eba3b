"""The colours of regions, and their names: those of the picture that a board came from, or else chosen here."""

import colorsys
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from puzzle_explorer.queens.regions import UNPAINTED, Draft, borders

GivenColours: TypeAlias = tuple[tuple[str, str], ...]
"""Regions' names, each with its colour as "#rrggbb"."""

PALETTE = {
    "blue": "#8fb8f5",
    "orange": "#ffb870",
    "green": "#9bd88f",
    "pink": "#f9b4d8",
    "yellow": "#f5ec7e",
    "purple": "#b99ae8",
    "grey": "#dadada",
    "red": "#f5837a",
    "teal": "#62c9c3",
    "brown": "#bfa285",
}
ALIKE = frozenset(
    frozenset(pair.split())
    for pair in ("blue purple", "blue teal", "green teal", "orange red", "orange brown", "pink red", "pink purple")
)
"""Colours of the palette that do not lie side by side."""
COST_OF_LIKE_NEIGHBOURS = 10
"""In regions that share their colour with another."""

HUES = {"red": 18, "orange": 46, "yellow": 76, "green": 160, "teal": 195, "blue": 245, "purple": 300, "pink": 345}
"""The degree at which each ends. After pink, red starts again."""
MOST_SATURATION_OF_GREY = 0.07
MOST_BRIGHTNESS_OF_BROWN = 0.8


class RegionColour(NamedTuple):
    name: str
    """Empty where another region of the board would have the same."""
    hex: str


@lru_cache(maxsize=16)
def region_colours(regions: Draft, given: GivenColours = ()) -> Mapping[str, RegionColour]:
    """The given colours count only while every region has one."""
    names = sorted(set("".join(regions)) - {UNPAINTED})
    fills = dict(given)
    if not fills.keys() >= set(names):
        fills = {name: PALETTE[colour] for name, colour in _chosen(regions, names).items()}
    words = {name: colour_name(fills[name]) for name in names}
    uses = Counter(words.values())
    return {name: RegionColour(word if uses[word] == 1 else "", fills[name]) for name, word in words.items()}


def colour_name(colour: str) -> str:
    hue, saturation, brightness = colorsys.rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    if saturation <= MOST_SATURATION_OF_GREY:
        return "grey"
    name = next((name for name, end in HUES.items() if hue * 360 < end), "red")
    return "brown" if name == "orange" and brightness <= MOST_BRIGHTNESS_OF_BROWN else name


def are_alike(first: str, second: str) -> bool:
    return first == second or frozenset((first, second)) in ALIKE


def _chosen(regions: Draft, names: list[str]) -> dict[str, str]:
    """The palette in the order of the letters, then changed for as long as that parts like neighbours."""
    pairs = {frozenset(regions[row][column] for row, column in side) for side in borders(regions)}
    neighbours = [tuple(pair) for pair in pairs if UNPAINTED not in pair]
    palette = list(PALETTE)

    def cost(colours: Mapping[str, str]) -> int:
        like_neighbours = sum(are_alike(colours[a], colours[b]) for a, b in neighbours)
        return COST_OF_LIKE_NEIGHBOURS * like_neighbours + len(colours) - len(set(colours.values()))

    colours = {name: palette[place % len(palette)] for place, name in enumerate(names)}
    while True:
        troubled = sorted({name for a, b in neighbours if are_alike(colours[a], colours[b]) for name in (a, b)})
        swapped = [colours | {a: colours[b], b: colours[a]} for a, b in product(troubled, names)]
        recoloured = [colours | {name: colour} for name, colour in product(troubled, palette)]
        best = min([colours, *swapped, *recoloured], key=cost)
        if best is colours:
            return colours
        colours = best
