"""The squares that the pins leave open, as an exact cover over bitmasks, and a complete search of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import product

from puzzle_explorer.core.bits import bits, first_bits
from puzzle_explorer.core.jobs import Stream, Task
from puzzle_explorer.queens.board import DIRECTIONS, Board, Line, Square

MOST_OPEN_SQUARES = 40_000
SQUARES_BETWEEN_PAUSES = 2_000
WORK_BETWEEN_PAUSES = 8_000
WORK_OF_A_NODE = 10
"""Work is counted in groups looked at, and a node costs this many besides."""
SQUARES_THAT_DOUBLE_THE_WORK = 1_000


class Cover:
    """Bit i of a mask stands for `squares[i]`. Each of `groups` still needs its queen."""

    def __init__(self, board: Board, squares: list[Square]) -> None:
        self.board = board
        self.squares = squares
        self.index = {square: position for position, square in enumerate(squares)}
        self.everything = first_bits(len(squares))
        self.lines: dict[Line, int] = defaultdict(int)
        for position, square in enumerate(squares):
            for line in board.lines_through(square):
                self.lines[line] |= 1 << position
        self.groups = {line: self.lines[line] for line in board.groups()}
        self.attacked = cache(self._attacked)

    def _attacked(self, position: int) -> int:
        """The squares that a queen closes, her own among them."""
        square = self.squares[position]
        mask = self.mask_of(self.board.corners_of(square))
        for line in self.board.lines_through(square):
            mask |= self.lines[line]
        return mask

    def mask_of(self, squares: Iterable[Square]) -> int:
        return sum(1 << self.index[square] for square in set(squares) if square in self.index)

    def squares_of(self, mask: int) -> list[Square]:
        return [self.squares[position] for position in bits(mask)]


def _openness(board: Board) -> Callable[[Square], bool]:
    """The test of whether a square is neither blocked, nor pinned, nor attacked by a pin."""
    if board.regions:
        closed = board.blocked.union(board.pins, *map(board.attacked_from, board.pins))
        return lambda square: square not in closed
    rows, columns, rising, falling = ({row * a + column * b for row, column in board.pins} for a, b in DIRECTIONS)

    def is_open(square: Square) -> bool:
        row, column = square
        is_attacked = row + column in rising or row - column in falling or row in rows or column in columns
        return not is_attacked and square not in board.blocked

    return is_open


def open_among(board: Board, squares: Iterable[Square]) -> list[Square]:
    return list(filter(_openness(board), squares))


def open_cover(board: Board) -> Task[Cover | None]:
    """The cover of a board whose pins can stand, or None if it has too many open squares to list."""
    is_open, rows = _openness(board), board.free_rows()
    squares: list[Square] = []
    for column in board.free_columns():
        for start in range(0, len(rows), SQUARES_BETWEEN_PAUSES):
            squares += filter(is_open, product(rows[start : start + SQUARES_BETWEEN_PAUSES], [column]))
            if len(squares) > MOST_OPEN_SQUARES:
                return None
            yield None
    return Cover(board, squares)


def has_closed_line(board: Board) -> Task[bool]:
    """Whether some row or column has no square left for its queen. This works at any size."""
    rows, columns = board.free_rows(), board.free_columns()
    # A pin closes at most two squares of another line.
    if len(board.blocked) + 2 * len(board.pins) < len(rows):
        return False
    is_open = _openness(board)
    for row, column in zip(rows, columns, strict=True):
        if not any(is_open((row, other)) for other in columns) or not any(is_open((other, column)) for other in rows):
            return True
        yield None
    return False


def fewest_options(groups: list[int], still_open: int) -> int:
    """The open squares of the group that has fewest."""
    return min([group & still_open for group in groups], key=int.bit_count)


def after(cover: Cover, groups: list[int], still_open: int, position: int) -> tuple[list[int], int]:
    """The groups without a queen, and the open squares, once a queen is placed."""
    queen = 1 << position
    return [group for group in groups if not group & queen], still_open & ~cover.attacked(position)


def completions(cover: Cover) -> Stream[list[Square]]:
    """Every way to place the missing queens, by backtracking on the group with the fewest options."""
    groups = list(cover.groups.values())
    if not groups:
        yield []
        return
    stack = [(groups, cover.everything, bits(fewest_options(groups, cover.everything)))]
    placed: list[int] = []
    work, weight = 0, 1 + len(cover.squares) // SQUARES_THAT_DOUBLE_THE_WORK
    while stack:
        groups, still_open, options = stack[-1]
        if (position := next(options, None)) is None:
            stack.pop()
            continue
        placed[len(stack) - 1 :] = [position]
        groups, still_open = after(cover, groups, still_open, position)
        if groups:
            stack.append((groups, still_open, bits(fewest_options(groups, still_open))))
        else:
            yield [cover.squares[queen] for queen in placed]
        work += (len(groups) + WORK_OF_A_NODE) * weight
        if work > WORK_BETWEEN_PAUSES:
            work = 0
            yield None
