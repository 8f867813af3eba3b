"""Counting and estimating with the NumPy frontier.

The frontier goes depth first in chunks, so memory stays small. On the way back each board learns how many solutions
grow from it, and adds them to the square of its last queen: that is the heat map.
"""

from collections.abc import Callable, Iterator
from math import ceil
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.board import Square
from puzzle_explorer.queens.counting.frontier import Boards, Children, Frontier, Indices
from puzzle_explorer.queens.counting.tally import NEARLY, Tally
from puzzle_explorer.queens.cover import Cover
from puzzle_explorer.queens.symmetry import MIRROR, keeps

CHUNK_BITS = 2**18
SAMPLE_BITS = 2**15
WORDS_OF_A_SMALL_BOARD = 3
"""Chunks and samples of larger boards hold fewer of them, so that a pause comes as often."""

Weights: TypeAlias = NDArray[np.float64]
"""Whole numbers, exact as floats up to 9 × 10¹⁵: years of counting."""

Sieve: TypeAlias = Callable[[Indices], Task[NDArray[np.bool_]]]
"""Given the row of each free column's queen, a solution a line, says which solutions count."""


class FrontierCount:
    """An exact count in progress."""

    def __init__(self, cover: Cover, sieve: Sieve | None = None) -> None:
        self._board, self._sieve = cover.board, sieve
        self._frontier = Frontier(cover)
        self._tallies = np.zeros((len(self._frontier.rows), self._frontier.width))
        self._path: list[tuple[int, Children]] = []
        self._mirrored = not sieve and keeps(self._board, MIRROR) and not self._board.pins
        self._found = 0
        self._done = 0.0

    def so_far(self) -> Tally:
        return Tally(self._found, done=min(self._done, NEARLY))

    def run(self) -> Task[Tally]:
        frontier, last = self._frontier, len(self._frontier.columns) - 1
        if not self._mirrored:
            yield from self._solutions_from(frontier.start, len(frontier.rows), 1.0, 1)
            return _tally(frontier, self._tallies, self._board.pins)
        # The first queen stays in the left half, and each solution also stands for its mirror image. One in the
        # middle column meets both images, so it counts half.
        first = frontier.grow(frontier.start, len(frontier.rows))
        worth = np.where(first.column * 2 < last, 2, first.column * 2 == last)
        tallies = np.zeros_like(self._tallies)
        for images in 2, 1:
            chosen = worth == images
            share = float(chosen.sum() / max(1, np.count_nonzero(worth)))
            self._tallies[:] = 0
            below = yield from self._solutions_from(first.boards[:, chosen], last, share, images)
            self._tallies[last, first.column[chosen]] = below
            tallies += self._tallies * images / 2
        return _tally(frontier, tallies[:, : last + 1] + tallies[:, last::-1], self._board.pins)

    def _solutions_from(self, boards: Boards, empty_rows: int, share: float, images: int) -> Task[Weights]:
        """How many solutions grow from each board. Together they are `share` of the whole work."""
        total = boards.shape[1]
        weights = np.ones(total)
        if not empty_rows or not total:
            if self._sieve and total:
                weights *= yield from self._sieve(_finished(self._frontier, self._path))
            self._found += int(weights.sum()) * images
            self._done += share
            return weights
        chunks = ceil(total * self._frontier.width * max(1, len(boards) // WORDS_OF_A_SMALL_BOARD) / CHUNK_BITS)
        for chunk in range(chunks):
            start, end = total * chunk // chunks, total * (chunk + 1) // chunks
            children = self._frontier.grow(boards[:, start:end], empty_rows)
            yield None
            self._path.append((start, children))
            below = yield from self._solutions_from(children.boards, empty_rows - 1, share / chunks, images)
            self._path.pop()
            weights[start:end] = _pass_up(children, below, end - start, self._tallies[empty_rows - 1])
        return weights


def _finished(frontier: Frontier, path: list[tuple[int, Children]]) -> Indices:
    """The solutions at the end of a path, each level of which says where its chunk of parents starts."""
    which = np.arange(len(path[-1][1].parent))
    solutions, each = np.empty((len(which), len(path)), np.intp), which
    for row, (start, children) in zip(frontier.rows, reversed(path), strict=True):
        solutions[each, children.column[which]] = row
        which = children.parent[which] + start
    return solutions


def estimates(cover: Cover, most_rounds: int, sieve: Sieve | None = None) -> Iterator[Tally | None]:
    """Ever better estimates. Each round thins the frontier at random and scales up what is left."""
    frontier, random = Frontier(cover), np.random.default_rng(0)
    sample = SAMPLE_BITS // max(frontier.width, WORDS_OF_A_SMALL_BOARD * len(frontier.start))
    tallies = np.zeros((len(frontier.rows), frontier.width))
    for rounds in range(1, most_rounds + 1):
        boards, scale, levels = frontier.start, 1.0, []
        for empty_rows in range(len(frontier.rows), 0, -1):
            children = frontier.grow(boards, empty_rows)
            if (grown := len(children.parent)) > sample:
                kept = random.choice(grown, sample, replace=False, shuffle=False)
                children = Children(children.boards[:, kept], children.parent[kept], children.column[kept])
                scale *= grown / sample
            levels.append((boards.shape[1], children))
            boards = children.boards
            yield None
        weights = np.full(boards.shape[1], scale)
        if sieve:
            weights *= yield from sieve(_finished(frontier, [(0, children) for _, children in levels]))
        for row_tallies, (parents, children) in zip(tallies, reversed(levels), strict=True):
            weights = _pass_up(children, weights, parents, row_tallies)
        mean = _tally(frontier, tallies / rounds, cover.board.pins)
        yield Tally(mean.count, mean.squares, done=0.0, estimated=True)


def _pass_up(children: Children, below: Weights, parents: int, row_tallies: Weights) -> Weights:
    """The solutions below each parent. Those below each child are added to the tally of its last queen."""
    row_tallies += np.bincount(children.column, below, len(row_tallies))
    return np.bincount(children.parent, below, parents).astype(np.float64, copy=False)


def _tally(frontier: Frontier, tallies: Weights, pins: frozenset[Square]) -> Tally:
    total = round(tallies[0].sum())
    squares = {
        (row, column): round(amount)
        for row, amounts in zip(frontier.rows, tallies.tolist(), strict=True)
        for column, amount in zip(frontier.columns, amounts, strict=False)
        if amount
    }
    return Tally(total, squares | dict.fromkeys(pins if total else (), total))
