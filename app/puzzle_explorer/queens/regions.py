"""Regions as people paste and paint them. A draft is rows of letters that need not make a puzzle yet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import isqrt
from string import ascii_uppercase, digits

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.board import SIDES, Square
from puzzle_explorer.queens.puzzle import check_regions

UNPAINTED = "."
NAMES = ascii_uppercase + digits

Draft = tuple[str, ...]


def read_draft(text: str) -> Draft:
    """Rows of characters, whatever spaces, commas, quotes and brackets are around them. One line may hold them all."""
    text = re.sub(r"^\s*regions\s*=", "", text).replace("\ufe0f", "")
    lines = [words for line in text.splitlines() if (words := re.findall(r"[^\s,;|/\"'“”‘’\[\](){}]+", line))]
    if any(len(word) > 1 and word.isdecimal() for words in lines if len(words) == len(lines) > 2 for word in words):
        return _lettered(lines)
    if len(lines) != 1:
        return tuple("".join(words) for words in lines)
    run = "".join(lines[0])
    side = isqrt(len(run))
    if side > 2 and side**2 == len(run):
        return tuple(run[start : start + side] for start in range(0, len(run), side))
    return tuple(lines[0]) if len(lines[0]) == len(lines[0][0]) else (run,)


def _lettered(lines: Sequence[Sequence[str]]) -> Draft:
    """A table of region numbers, some of two digits, with a letter for each."""
    names = dict(zip(dict.fromkeys(word for words in lines for word in words), NAMES, strict=False))
    return tuple("".join(names.get(word, UNPAINTED) for word in words) for words in lines)


def fault_of(draft: Draft) -> str:
    """Why the draft is not yet the regions of a puzzle; empty if it is."""
    size, text = len(draft), "".join(draft)
    if not draft:
        return "Paste a row of letters for each row of the board."
    if UNPAINTED in text and all(len(row) == size for row in draft):
        painted = len(set(text)) - 1
        return f"{painted} of {size} regions so far, and {counted(text.count(UNPAINTED), 'square')} to paint."
    try:
        check_regions(draft, size)
    except PuzzleError as error:
        return str(error)
    return ""


def squared(draft: Draft, size: int) -> Draft:
    """The draft cut or padded to a size."""
    return tuple(row[:size].ljust(size, UNPAINTED) for row in (*draft, *[""] * size)[:size])


def painted(draft: Draft, squares: Iterable[Square], name: str) -> Draft:
    rows = [list(row) for row in draft]
    for row, column in squares:
        rows[row][column] = name
    return tuple(map("".join, rows))


def unused_name(draft: Draft) -> str:
    used = "".join(draft)
    return next((name for name in NAMES if name not in used), NAMES[-1])


def borders(draft: Draft) -> Iterator[tuple[Square, Square]]:
    """Each pair of squares that share a side and not a region, the upper or left one first."""
    for row, names in enumerate(draft):
        for column, name in enumerate(names):
            if column and names[column - 1] != name:
                yield (row, column - 1), (row, column)
            if row and draft[row - 1][column] != name:
                yield (row - 1, column), (row, column)


def pieces(draft: Draft) -> list[list[Square]]:
    """The connected parts of the regions, each starting with its first square in reading order."""
    left = {(row, column): name for row, names in enumerate(draft) for column, name in enumerate(names)}
    found = []
    while left:
        piece = [next(iter(left))]
        name = left.pop(piece[0])
        for row, column in piece:
            for square in ((row + down, column + across) for down, across in SIDES):
                if left.get(square) == name:
                    del left[square]
                    piece.append(square)
        found.append(piece)
    return found
