from importlib.resources import files
from itertools import pairwise, permutations

import pytest

from puzzle_explorer.core.deduction.rating import rate
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, events, finish, last
from puzzle_explorer.core.results import GeneratorRequest
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.kinds import generator_of
from puzzle_explorer.queens.generator import making as generator
from puzzle_explorer.queens.generator.thinning import placements_by_square
from puzzle_explorer.queens.model import QueensModel
from puzzle_explorer.queens.regions import fault_of, pieces, read_draft
from tests.queens import naive

FOUR = ("AABB", "AABB", "CCDD", "CCDD")


def generated(size, difficulty, seed):
    return finish(last(generator_of("queens").generate(GeneratorRequest(size, difficulty, seed), Cancel())))


@pytest.mark.parametrize(
    ("size", "difficulty", "seed"), [(7, "easy", 1), (7, "medium", 1), (6, "hard", 0), (8, "expert", 1)]
)
def test_a_generated_puzzle_is_unique_connected_fair_and_as_hard_as_ordered(size, difficulty, seed):
    model = QueensModel(generated(size, difficulty, seed))
    rating = finish(rate(model, Cancel()))
    assert (rating.difficulty, rating.fair) == (difficulty, True)
    assert len(naive.solutions(model.bare_board)) == 1 and len(pieces(model.puzzle.regions)) == size


def test_the_table_of_placements_has_every_way_to_put_queens_that_do_not_touch():
    plain = [way for way in permutations(range(6)) if all(abs(a - b) > 1 for a, b in pairwise(way))]
    table = placements_by_square(6)
    listed = [[square % 6 for square in range(36) if table[square] >> number & 1] for number in range(len(plain) + 1)]
    assert listed == [*map(list, plain), []]


def test_the_seed_decides_the_puzzle():
    assert generated(6, "medium", 3) == generated(6, "medium", 3)
    assert generated(6, "medium", 3).regions != generated(6, "medium", 4).regions


def test_a_difficulty_out_of_reach_gives_the_nearest_puzzle(monkeypatch):
    monkeypatch.setattr(generator, "MOST_SKETCHES", 2)
    assert finish(rate(QueensModel(generated(4, "expert", 0)), Cancel())).difficulty != "expert"


def test_a_size_out_of_range_is_refused():
    with pytest.raises(PuzzleError, match="sizes 4 to"):
        generated(3, "easy", 0)


@pytest.mark.parametrize(
    "text",
    [
        "AABB\nAABB\nCCDD\nCCDD",
        "\r\n A A B B \r\n A A B B\r\n\r\nC\tC\tD\tD\r\nC,C,D,D\r\n",
        'regions = ["AABB", "AABB", "CCDD", "CCDD"]',
        'regions = [\n  "AABB",\n  "AABB",\n  "CCDD",\n  "CCDD",\n]',
        "AABBAABBCCDDCCDD",
        "AABB/AABB/CCDD/CCDD",
        "10 10 11 11\n10 10 11 11\n2 2 3 3\n2 2 3 3",
    ],
)
def test_rows_of_letters_are_read_however_they_are_pasted(text):
    assert read_draft(text) == FOUR and not fault_of(FOUR)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "Paste"), ("AA.\nBB.\n...", "2 of 3 regions so far, and 5 squares"), ("AAB\nAB\nCCC", "Row 1 ")],
)
def test_a_draft_says_what_it_lacks(text, cause):
    assert cause in fault_of(read_draft(text))


@pytest.mark.parametrize(
    ("name", "solutions", "difficulty"),
    [
        ("eight", 92, None),
        ("nauck", 2, None),
        ("impossible", 0, None),
        ("rules", 1, None),
        ("regions-first", 1, "easy"),
        ("regions-lines", 1, "medium"),
        ("regions-hard", 1, "hard"),
    ],
)
def test_an_example_is_what_it_says(name, solutions, difficulty):
    model = from_toml((files("puzzle_explorer_data") / "examples" / f"queens-{name}.toml").read_text("utf-8"))
    assert len(list(events(model.solutions(Cancel())))) == solutions
    assert not difficulty or finish(rate(model, Cancel())).difficulty == difficulty
