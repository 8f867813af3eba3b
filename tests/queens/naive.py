"""Random boards, and their solutions by trying every permutation."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations

from hypothesis import strategies as st

from puzzle_explorer.queens.board import Board


@cache
def _peaceful(size, touching_only):
    def attack(rows):
        pairs = combinations(range(size), 2)
        return any(abs(rows[a] - rows[b]) == b - a and (b - a == 1 or not touching_only) for a, b in pairs)

    return [rows for rows in permutations(range(size)) if not attack(rows)]


def solutions(board):
    def fits(rows):
        queens = {(row, column) for column, row in enumerate(rows)}
        apart = not board.regions or len({board.regions[row][column] for row, column in queens}) == board.size
        return apart and board.pins <= queens and not queens & board.blocked

    return [rows for rows in _peaceful(board.size, bool(board.regions)) if fits(rows)]


def tallies(found):
    return dict(Counter((row, column) for rows in found for column, row in enumerate(rows)))


@st.composite
def boards(draw, regions=None, smallest=1, largest=7):
    size, random = draw(st.integers(smallest, largest)), draw(st.randoms(use_true_random=True))
    squares = [(row, column) for row in range(size) for column in range(size)]
    pins = random.sample(squares, min(size, random.choice([0, 0, 0, 1, 1, 2])))
    blocked = set(random.sample(squares, random.choice([0, 1, size])))
    if random.random() < 0.3:
        blocked |= {(row, size - 1 - column) for row, column in blocked}
    letters = []
    if draw(st.booleans()) if regions is None else regions:
        letters = [chr(65 + number % size) for number in range(size * size)]
        random.shuffle(letters)
    rows = tuple("".join(letters[start : start + size]) for start in range(0, len(letters), size))
    return Board(size, frozenset(pins), frozenset(blocked), rows)
