"""Finds a board: square patches of even colour that link up into rows and columns."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from puzzle_explorer.queens.board import SIDES, Square
from puzzle_explorer.queens.puzzle import LARGEST_WITH_REGIONS
from puzzle_explorer.queens.reading.picture.decoding import Image

SMALLEST_BOARD = 4
SQUARE_PIXELS = 48
"""The side of a square, once the board is straightened."""

SMALLEST_PATCH = 9
MOST_PATCHES = 1_500
LEAST_SQUARENESS = 0.68
LEAST_FULLNESS = 0.72
MOST_SIZE_RATIO = 1.35
PITCHES = (0.9, 1.8)
"""How far apart the centres of two neighbours may be, in sides of a patch."""
MOST_SLANT = 0.3
LEAST_SHARE_FOUND = 0.55
MOST_OFF_CENTRE = 0.15
LEAST_SHARE_OF_A_PITCH = 0.55
"""A patch is a square of a lattice if it is this near the middle of one and this large, in pitches."""


class Eye(NamedTuple):
    """One way to look for lines: how sharp a change counts, and how wide a gap in a dashed line is bridged."""

    contrast: int
    bridged: int = 0


EYES = (Eye(14), Eye(32), Eye(6), Eye(70), Eye(10), Eye(20, bridged=7), Eye(20, bridged=13))


class Lattice(NamedTuple):
    """`centres` has the point in the picture of each square that was found."""

    size: int
    centres: dict[Square, tuple[float, float]]


def contrasts(image: Image) -> Image:
    """How much the colour changes at each pixel."""
    changes = cv2.morphologyEx(cv2.GaussianBlur(image, (3, 3), 0), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    blue, green, red = cv2.split(changes)
    return cv2.max(cv2.max(blue, green), red)


def lattices(patches: Image) -> Iterator[Lattice]:
    """Each square lattice among the patches that one eye sees."""
    unvisited = set(range(len(patches)))
    while unvisited:
        placed = _linked(patches, min(unvisited), unvisited)
        lattice = _as_lattice(patches, _trimmed(placed)) or _as_lattice(patches, placed)
        if lattice:
            yield lattice


def _as_lattice(patches: Image, placed: dict[Square, int]) -> Lattice | None:
    rows, columns = {row for row, _ in placed}, {column for _, column in placed}
    size = max(rows) - min(rows) + 1
    if max(columns) - min(columns) + 1 != size or not SMALLEST_BOARD <= size <= LARGEST_WITH_REGIONS:
        return None
    if len(placed) < LEAST_SHARE_FOUND * size**2:
        return None
    top, left = min(rows), min(columns)
    return Lattice(size, {(row - top, column - left): tuple(patches[k, :2]) for (row, column), k in placed.items()})


def goes_on(lattice: Lattice, patches: Image) -> bool:
    """Whether more squares lie along half a side or more, so that the lattice is only a part of its board."""
    places = np.array([(column, row) for row, column in lattice.centres], float)
    found = np.array(list(lattice.centres.values()))
    mapping, _ = cv2.findHomography(found, places)
    pitch = np.ptp(found[:, 0]) / np.ptp(places[:, 0])
    alike = patches[(patches[:, 2] > LEAST_SHARE_OF_A_PITCH * pitch) & (patches[:, 2] < pitch)]
    if not len(alike):
        return False
    placed = cv2.perspectiveTransform(alike[None, :, :2], mapping)[0]
    nearest = placed.round()
    squares = {(row, column) for column, row in nearest[abs(placed - nearest).max(axis=1) < MOST_OFF_CENTRE]}
    beside = [square for square in squares if min(square) >= -1 and max(square) <= lattice.size]
    outside = [square for square in beside if -1 in square or lattice.size in square]
    return 2 * len(outside) >= lattice.size


def straightened(image: Image, lattice: Lattice) -> Image:
    """Just the board, seen from straight above."""
    wanted = (np.array([(column, row) for row, column in lattice.centres]) + 0.5) * SQUARE_PIXELS - 0.5
    found = np.array(list(lattice.centres.values()))
    mapping, _ = cv2.findHomography(found, wanted)
    shrinking = float(np.ptp(found[:, 0]) / np.ptp(wanted[:, 0]))
    if shrinking > 1:
        # Or thin lines would fall between the pixels that are sampled.
        image = cv2.GaussianBlur(image, (0, 0), shrinking / 2.5)
    side = lattice.size * SQUARE_PIXELS
    return cv2.warpPerspective(image, mapping, (side, side), borderMode=cv2.BORDER_REPLICATE)


def patches_seen(changes: Image, eye: Eye) -> Image:
    """The x, y and side of each square patch between lines, the largest first."""
    lines = (changes > eye.contrast).astype(np.uint8)
    if eye.bridged:
        bridges = np.ones((1, eye.bridged), np.uint8), np.ones((eye.bridged, 1), np.uint8)
        lines = np.maximum(*(cv2.morphologyEx(lines, cv2.MORPH_CLOSE, bridge) for bridge in bridges))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(1 - lines, connectivity=4)
    shorter, longer = boxes[:, 2:4].min(axis=1), boxes[:, 2:4].max(axis=1)
    may_be_square = (shorter >= SMALLEST_PATCH) & (shorter >= LEAST_SQUARENESS * longer)
    patches = []
    for label in sorted(np.flatnonzero(may_be_square[1:]) + 1, key=lambda label: -shorter[label])[:MOST_PATCHES]:
        left, top, width, height, _ = boxes[label]
        if longer[label] * (SMALLEST_BOARD - 1) > max(changes.shape):
            continue
        inside = (labels[top : top + height, left : left + width] == label).astype(np.uint8)
        outlines, _ = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        # The hull spans any bite that a crown takes out of the patch.
        hull = cv2.convexHull(outlines[0])
        (x, y), (across, upright), _ = cv2.minAreaRect(hull)
        if cv2.contourArea(hull) >= LEAST_FULLNESS * across * upright:
            patches.append((left + x, top + y, (across + upright) / 2 + 1))
    return np.array(patches).reshape(-1, 3)


def _linked(patches: Image, start: int, unvisited: set[int]) -> dict[Square, int]:
    """The patches that can be walked to from the start, each by its row and column."""
    unvisited.remove(start)
    placed, waiting = {(0, 0): start}, [(0, 0)]
    for row, column in waiting:
        for down, across in SIDES:
            square = row + down, column + across
            other = _neighbour(patches, placed[row, column], down, across)
            if square not in placed and other in unvisited:
                unvisited.remove(other)
                placed[square] = other
                waiting.append(square)
    return placed


def _neighbour(patches: Image, patch: int, down: int, across: int) -> int:
    """The nearest patch of like size in that direction, or -1."""
    x, y, side = patches[patch]
    rightward, downward, sides = patches[:, 0] - x, patches[:, 1] - y, patches[:, 2]
    ahead, aside = rightward * across + downward * down, abs(rightward * down + downward * across)
    is_alike = (sides < side * MOST_SIZE_RATIO) & (side < sides * MOST_SIZE_RATIO)
    is_near = (ahead > PITCHES[0] * side) & (ahead < PITCHES[1] * side) & (aside < MOST_SLANT * side)
    fitting = np.flatnonzero(is_alike & is_near)
    return int(fitting[ahead[fitting].argmin()]) if len(fitting) else -1


def _trimmed(placed: dict[Square, int]) -> dict[Square, int]:
    """Without stray patches beside the board, such as buttons: the outer lines that are mostly empty."""
    for axis in (0, 1):
        counts = Counter(square[axis] for square in placed)
        full = [line for line, count in counts.items() if 2 * count > max(counts.values())]
        placed = {square: patch for square, patch in placed.items() if min(full) <= square[axis] <= max(full)}
    return placed
