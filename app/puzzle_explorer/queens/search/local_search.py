"""A first solution of a big classic board, by Sosič and Gu's swaps. It is fast, can stall, and proves nothing."""

from random import Random

from puzzle_explorer.core.jobs import Task
from puzzle_explorer.queens.board import Board, Rows

TRIES_BETWEEN_PAUSES = 2_000
TRIES_FOR_A_COLUMN = 60
PATIENCE = 3_000
PATIENCE_PER_QUEEN = 20
SWAPS_BETWEEN_PAUSES = 500


def local_search(board: Board, random: Random) -> Task[Rows | None]:
    """A solution of a board whose pins can stand, or None if the swaps stall."""
    placement = _Placement(board)
    yield None
    troubled = yield from placement.deal(random)
    if not (yield from placement.repair(troubled, random)):
        return None
    return board.completed_by(zip(placement.rows, placement.columns, strict=True))


class _Placement:
    """Each free column has a different free row, so only diagonals and blocked squares can go wrong."""

    def __init__(self, board: Board) -> None:
        self.rows, self.columns, self.blocked = board.free_rows(), board.free_columns(), board.blocked
        self.rising, self.falling = [0] * 2 * board.size, [0] * 2 * board.size
        for pin in board.pins:
            self.put(*pin)

    def put(self, row: int, column: int) -> int:
        """Add a queen, and return how many faults she brings."""
        faults = self.rising[row + column] + self.falling[row - column] + ((row, column) in self.blocked)
        self.rising[row + column] += 1
        self.falling[row - column] += 1
        return faults

    def lift(self, row: int, column: int) -> int:
        """Take a queen away, and return how many faults go with her."""
        self.rising[row + column] -= 1
        self.falling[row - column] -= 1
        return self.rising[row + column] + self.falling[row - column] + ((row, column) in self.blocked)

    def is_troubled(self, queen: int) -> bool:
        row, column = self.rows[queen], self.columns[queen]
        return self.rising[row + column] + self.falling[row - column] > 2 or (row, column) in self.blocked

    def deal(self, random: Random) -> Task[list[int]]:
        """Give each column a random unused row, a safe one if a few tries find it. Returns the unsafe queens."""
        rows, rising, falling, blocked, draw = self.rows, self.rising, self.falling, self.blocked, random.random
        troubled, tries = [], 0
        for queen, column in enumerate(self.columns):
            unused = len(rows) - queen
            for _ in range(TRIES_FOR_A_COLUMN):
                tries += 1
                other = queen + int(draw() * unused)
                row = rows[other]
                if not (rising[row + column] or falling[row - column] or (row, column) in blocked):
                    break
            rows[queen], rows[other] = row, rows[queen]
            if self.put(row, column):
                troubled.append(queen)
            if tries > TRIES_BETWEEN_PAUSES:
                tries = 0
                yield None
        return troubled

    def repair(self, troubled: list[int], random: Random) -> Task[bool]:
        """Swap troubled queens' rows with random others until none is left. Any clash has a queen in the list."""
        idle = 0
        while troubled and idle < PATIENCE + PATIENCE_PER_QUEEN * len(self.rows):
            idle += 1
            if not idle % SWAPS_BETWEEN_PAUSES:
                yield None
            place = random.randrange(len(troubled))
            queen, other = troubled[place], random.randrange(len(self.rows))
            if not self.is_troubled(queen):
                troubled[place] = troubled[-1]
                troubled.pop()
            elif queen != other:
                new_faults = self.swap(queen, other)
                if new_faults > 0:
                    self.swap(queen, other)
                elif self.is_troubled(other):
                    troubled.append(other)
                if new_faults < 0:
                    idle = 0
                    yield None
        return not troubled

    def swap(self, queen: int, other: int) -> int:
        """Exchange two queens' rows, and return the change in the number of faults."""
        rows, columns = self.rows, self.columns
        gone = self.lift(rows[queen], columns[queen]) + self.lift(rows[other], columns[other])
        rows[queen], rows[other] = rows[other], rows[queen]
        return self.put(rows[queen], columns[queen]) + self.put(rows[other], columns[other]) - gone
