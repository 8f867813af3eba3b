"""Merges a board's squares into as many regions as it has rows, by colour, by heavy lines or by both.

Each way joins the most alike squares first (single linkage). Its clarity is how much more unlike the squares that it
keeps apart are than those that it joins.
"""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.reading.picture.squares import Side, Squares
from puzzle_explorer.queens.regions import NAMES, Draft

LAB_WEIGHTS = np.array([0.6, 1.0, 1.0])
"""Lightness counts for less, since a square under the pointer is darker than the rest of its region."""
COLOUR_NOISE = 1.5
LINE_NOISE = 12.0
"""Differences of colour and of line weight that compression alone can cause."""
SCATTERED_HANDICAP = 2.0
"""Regions are nearly always in one piece, so a grouping that ignores that must be this much clearer."""


class Grouping(NamedTuple):
    regions: Draft
    clarity: float


def groupings(squares: Squares) -> list[Grouping]:
    """The clearest first."""
    sides = squares.sides()
    shades = {square: colour * LAB_WEIGHTS for square, colour in squares.colours.items()}

    def unlikeness(side: Side) -> float:
        return float(np.linalg.norm(shades[side[0]] - shades[side[1]])) / COLOUR_NOISE

    by_colour = {side: unlikeness(side) for side in sides}
    by_line = {side: squares.line_weight(side) / LINE_NOISE for side in sides}
    thinnest = min(by_line.values())
    by_both = {side: by_colour[side] + by_line[side] - thinnest for side in sides}
    found = [_merged(squares.size, distances) for distances in (by_colour, by_line, by_both)]
    # One square stands for each stretch of one colour, or a large board would have too many pairs.
    alike = {side: distance for side, distance in by_colour.items() if distance < 1}
    leaders = set(_leaders(squares.size, alike, 1).values())
    scattered = _merged(squares.size, alike | {pair: unlikeness(pair) for pair in combinations(sorted(leaders), 2)})
    found.append(scattered._replace(clarity=scattered.clarity / SCATTERED_HANDICAP))
    return sorted(found, key=lambda grouping: -grouping.clarity)


def _merged(size: int, distances: Mapping[Side, float]) -> Grouping:
    """The distances are in units of noise."""
    leader = _leaders(size, distances, size)
    within = [distance for (a, b), distance in distances.items() if leader[a] == leader[b]]
    between = [distance for (a, b), distance in distances.items() if leader[a] != leader[b]]
    names = dict(zip(dict.fromkeys(leader.values()), NAMES, strict=False))
    regions = tuple("".join(names[leader[row, column]] for column in range(size)) for row in range(size))
    return Grouping(regions, min(between) / (max(within) + 1))


def _leaders(size: int, distances: Mapping[Side, float], fewest_groups: int) -> dict[Square, Square]:
    """For each square in reading order, one that stands for its group."""
    leader = {(row, column): (row, column) for row in range(size) for column in range(size)}
    members = {square: [square] for square in leader}
    for a, b in sorted(distances, key=distances.__getitem__):
        kept, joining = leader[a], leader[b]
        if kept != joining and len(members) > fewest_groups:
            leader.update(dict.fromkeys(members[joining], kept))
            members[kept] += members.pop(joining)
    return leader
