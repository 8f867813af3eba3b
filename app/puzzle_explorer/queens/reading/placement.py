"""A placement as people type it and as the terminal draws it."""

import re
from collections.abc import Sequence
from itertools import islice

from puzzle_explorer.language.prose import counted
from puzzle_explorer.queens.board import Board, Rows, queens_of
from puzzle_explorer.queens.wording.sentences import clash_words

MOST_FAULTS_NAMED = 1_000
LARGEST_DRAWN = 40


def sequence(rows: Sequence[int], first: int = 0) -> str:
    return " ".join(str(row + first) for row in rows)


def read_placement(text: str, size: int, first: int = 0) -> Rows | list[str]:
    """The row of each column, from numbers with any brackets and commas, or else what is wrong with them."""
    words = re.findall(r"[^\s,;\[\](){}]+", text.replace("−", "-"))
    if len(words) == 1 and 1 < size <= 10 and len(words[0]) == size and words[0].isdecimal():
        words = list(words[0])
    example = sequence((1, 3, 0, 2), first)
    if odd := next((word for word in words if not re.fullmatch(r"[-+]?\d{1,18}", word)), None):
        return [f"“{odd[:20]}” is not a row number. Give the row of each column's queen, such as {example}."]
    rows = tuple(int(word) - first for word in words)
    last = size - 1 + first
    faults = [
        f"Column {column + first} has row {row + first}, which is off the board: rows run from {first} to {last}."
        for column, row in enumerate(rows[:size])
        if not 0 <= row < size
    ]
    if len(rows) != size:
        faults.insert(0, f"This has {counted(len(rows), 'number')}, and the board has {counted(size, 'column')}.")
    return faults[:MOST_FAULTS_NAMED] or rows


def clash_sentences(board: Board, rows: Rows) -> list[str]:
    clashes = islice(board.clashes(queens_of(rows)), MOST_FAULTS_NAMED + 1)
    sentences = [clash_words(clash, board.first_number) for clash in clashes]
    if len(sentences) > MOST_FAULTS_NAMED:
        sentences[-1] = "More pairs clash, and are not listed."
    return sentences


def drawn(board: Board, rows: Rows) -> str:
    """The sequence, under the board if that fits a terminal. It is plain ASCII, which any terminal can print."""
    if board.size > LARGEST_DRAWN:
        return sequence(rows)

    def mark(row: int, column: int) -> str:
        if rows[column] == row:
            return "*" if board.regions else "Q"
        return "#" if (row, column) in board.blocked else board.regions[row][column] if board.regions else "."

    lines = [" ".join(mark(row, column) for column in range(board.size)) for row in range(board.size)]
    return "\n".join([*lines, sequence(rows) or "(the empty board)"])
