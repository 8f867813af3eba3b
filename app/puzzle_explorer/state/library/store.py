"""The puzzles that were put away, in an SQLite file, which a kill or a second copy of the app cannot spoil.

Every later release must read this table. A puzzle is either here or in hand on a tab, so no two versions compete.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.kept_work import Work, as_json, from_json
from puzzle_explorer.state.library.cards import Summary

SECONDS_TO_WAIT = 5
"""For another copy of the app that is writing."""
_TABLE = """
CREATE TABLE IF NOT EXISTS puzzles (
    number INTEGER PRIMARY KEY AUTOINCREMENT, put_away TEXT,
    kind TEXT, title TEXT, size TEXT, progress TEXT, difficulty TEXT, source TEXT, work TEXT
)
"""
_SUMMARY = "kind, title, size, progress, difficulty, source"


class PutAway(NamedTuple):
    number: int
    when: datetime
    summary: Summary


class Store:
    """Any thread may use it. Each method raises `PuzzleError` if the file cannot be read or written."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.file, SECONDS_TO_WAIT)) as connection, connection:
                connection.execute(_TABLE)
                yield connection
        except (OSError, sqlite3.Error) as error:
            raise PuzzleError(f"The Library’s file, {self.file}, cannot be used: {error}.") from None

    def put(self, work: Work, summary: Summary) -> int:
        """Returns the puzzle's number. The very same work is kept once."""
        text, now = as_json(work), datetime.now().isoformat(timespec="seconds")
        with self._transaction() as connection:
            connection.execute("DELETE FROM puzzles WHERE title = ? AND work = ?", (summary.title, text))
            insert = f"INSERT INTO puzzles (put_away, {_SUMMARY}, work) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            return connection.execute(insert, (now, *astuple(summary), text)).lastrowid or 0

    def listed(self) -> list[PutAway]:
        """The latest first."""
        with self._transaction() as connection:
            rows = connection.execute(f"SELECT number, put_away, {_SUMMARY} FROM puzzles ORDER BY number DESC")
            return [PutAway(number, datetime.fromisoformat(when), Summary(*rest)) for number, when, *rest in rows]

    def work(self, number: int) -> Work:
        with self._transaction() as connection:
            row = connection.execute("SELECT work FROM puzzles WHERE number = ?", (number,)).fetchone()
        if row is None:
            raise PuzzleError("That puzzle has left the Library. Another window may have it open.")
        return from_json(row[0])

    def note_difficulty(self, number: int, difficulty: str) -> None:
        with self._transaction() as connection:
            connection.execute("UPDATE puzzles SET difficulty = ? WHERE number = ?", (difficulty, number))

    def remove(self, number: int) -> None:
        with self._transaction() as connection:
            connection.execute("DELETE FROM puzzles WHERE number = ?", (number,))
