import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from puzzle_explorer.core.edits import with_play
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.files.kept_work import Work
from puzzle_explorer.kinds import model_of
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.state.library.cards import Shelf, grade, summary_of
from puzzle_explorer.state.library.daily import daily_puzzle
from puzzle_explorer.state.library.examples import example_cards
from puzzle_explorer.state.library.shelves import all_cards
from puzzle_explorer.state.library.store import Store

MONDAY = date(2027, 1, 4)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "home" / "library.sqlite")


def put(store, puzzle):
    model = model_of(puzzle)
    return store.put(Work(model, None, "", None), summary_of(model))


def test_a_puzzle_comes_back_whole_and_the_same_work_is_kept_once(store):
    puzzle = with_play(Queens(title="Ada’s <b>", size=5), marks=("queen(0, 0)",), seconds=75, notes="hm")
    put(store, puzzle)
    number = put(store, puzzle)
    (row,) = store.listed()
    assert (row.summary.title, row.summary.progress) == ("Ada’s <b>", "1 mark in 1:15")
    assert store.work(number).model.puzzle == puzzle


def test_two_copies_of_the_app_lose_nothing_of_each_other(store):
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda size: put(Store(store.file), Queens(size=size)), range(4, 16)))
    assert len(store.listed()) == 12


def test_a_spoilt_file_is_named_and_left_alone(store):
    store.file.parent.mkdir()
    store.file.write_bytes(b"not a database, but long enough to be looked at" * 9)
    with pytest.raises(PuzzleError, match=r"library\.sqlite"):
        put(store, Queens())
    assert store.file.read_bytes().startswith(b"not a database")


def test_the_library_as_it_was_first_written_opens_whole(store):
    store.file.parent.mkdir()
    with closing(sqlite3.connect(store.file)) as connection:
        connection.executescript((Path(__file__).parent / "library.sql").read_text("utf-8"))
    (row,) = store.listed()
    assert (row.summary.title, row.summary.difficulty) == ("Five", "Several solutions")
    assert store.work(row.number).model.puzzle.play.marks == ("queen(0, 0)",)


def test_the_puzzle_of_the_day_follows_from_the_date_and_once_begun_is_resumed(store):
    first, again, next_day = (
        finish(daily_puzzle("queens", day, Cancel())).puzzle for day in (MONDAY, MONDAY, date(2027, 1, 5))
    )
    assert next_day.title.endswith(", 5 January")
    assert first == again and first.regions != next_day.regions
    number = put(store, replace(first, title="Begun"))
    cards = all_cards(store, store.listed(), [], MONDAY)
    assert [card.number for card in cards if card.shelf != Shelf.EXAMPLES] == [None, None, number]


@pytest.mark.parametrize("card", example_cards(), ids=lambda card: card.key)
def test_each_example_is_listed_with_its_measured_difficulty(card):
    measured = finish(grade(finish(card.load(Cancel())), Cancel()))
    assert card.summary.difficulty == measured, "Run packaging/rate_examples.py."
