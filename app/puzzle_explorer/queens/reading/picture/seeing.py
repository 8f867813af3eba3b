"""The region board in a picture, with the player's marks on it."""

from typing import NamedTuple

import cv2
import numpy as np

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.board import Board
from puzzle_explorer.queens.reading.picture.decoding import Image, decoded
from puzzle_explorer.queens.reading.picture.grouping import Grouping, groupings
from puzzle_explorer.queens.reading.picture.lattice import (
    EYES,
    contrasts,
    goes_on,
    lattices,
    patches_seen,
    straightened,
)
from puzzle_explorer.queens.reading.picture.squares import Sign, Squares
from puzzle_explorer.queens.reading.seen import SeenBoard

LEAST_CLARITY = 1.1
SURE_CLARITY = 1.5
MOST_LATTICES_TRIED = 4
LEAST_COLOUR_DIFFERENCE = 12
"""In one of red, green and blue. Regions that differ by less are shades of one paper."""


class _Candidate(NamedTuple):
    board: Image
    squares: Squares
    groupings: list[Grouping]
    is_whole: bool

    @property
    def clarity(self) -> float:
        return self.groupings[0].clarity

    @property
    def is_sure(self) -> bool:
        return self.is_whole and self.clarity >= SURE_CLARITY


def board_in(data: bytes) -> Task[SeenBoard | None]:
    """None if the picture shows no board of regions. Raises `PuzzleError` if it is damaged or too large."""
    image = decoded(data)
    yield None
    changes = contrasts(image)
    sights = []
    for eye in EYES:
        yield None
        sights.append(patches_seen(changes, eye))
    # An eye that misses faint lines sees a corner of the board as a small board. The other eyes see it go on.
    every_patch = np.concatenate(sights)
    candidates: list[_Candidate] = []
    for patches in sights:
        yield None
        found = sorted(lattices(patches), key=lambda lattice: -lattice.size)
        for lattice in found[:MOST_LATTICES_TRIED]:
            board = straightened(image, lattice)
            squares = Squares(board)
            yield None
            candidates.append(_Candidate(board, squares, groupings(squares), not goes_on(lattice, every_patch)))
        if any(candidate.is_sure for candidate in candidates):
            break
    boards = [candidate for candidate in candidates if candidate.clarity > LEAST_CLARITY]
    best = max(boards, key=lambda candidate: (candidate.is_whole, candidate.clarity), default=None)
    return _described(best) if best else None


def _described(candidate: _Candidate) -> SeenBoard:
    squares, regions = candidate.squares, candidate.groupings[0].regions
    rivals = [other for other in candidate.groupings if other.regions != regions and other.clarity >= SURE_CLARITY]
    signs = {square: squares.sign(square) for square in squares.colours}
    members = Board(squares.size, regions=regions).members()
    colours = {str(line.label): squares.hex_colour(own) for line, own in members.items() if line.sort == "region"}
    return SeenBoard(
        regions=regions,
        colours=tuple(colours.items()) if _are_telling(list(colours.values())) else (),
        crowns=tuple(square for square, sign in signs.items() if sign is Sign.CROWN),
        crosses=tuple(square for square, sign in signs.items() if sign is Sign.CROSS),
        has_other_signs=Sign.OTHER in signs.values(),
        is_clear=candidate.is_sure and not rivals,
        picture=cv2.imencode(".png", candidate.board)[1].tobytes(),
    )


def _are_telling(colours: list[str]) -> bool:
    """Whether most regions have a colour of their own, as a board with only heavy lines does not."""
    distinct: list[bytes] = []
    for colour in (bytes.fromhex(colour[1:]) for colour in colours):
        gaps = (max(abs(a - b) for a, b in zip(colour, other, strict=True)) for other in distinct)
        if all(gap >= LEAST_COLOUR_DIFFERENCE for gap in gaps):
            distinct.append(colour)
    return 2 * len(distinct) > len(colours)
