import csv
import io
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.core.solver.comparison import compare
from puzzle_explorer.files.exports.by_suffix import exported
from puzzle_explorer.files.exports.printed import as_set
from puzzle_explorer.files.exports.spreadsheet import to_csv
from puzzle_explorer.files.importing import from_source
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.kinds import model_of
from tests.files.samples import KINDS, clues_text, example, grid_text, queens_text, saved


def export(model, suffix):
    data, note = finish(exported(model, suffix, Cancel()))
    return data.decode("utf-8-sig"), note


def z3_says(model):
    program = Path(sys.executable).with_name("z3")
    done = subprocess.run([program, "-in"], input=export(model, ".smt2")[0], capture_output=True, encoding="utf-8")
    assert "error" not in done.stdout + done.stderr
    return done.stdout.split()[0], dict(re.findall(r"define-fun (\w+) \(\) \w+\s+(.+)\)", done.stdout))


def test_cells_that_start_like_formulas_stay_text():
    text, _ = export(
        from_toml(grid_text(A=["=1+1"], B=["@SUM(A1)"], C=["+x"], D=["-2+3"], E=["-12"], F=["a,b"])), ".csv"
    )
    assert list(csv.reader(io.StringIO(text)))[1] == ["1", "'=1+1", "'@SUM(A1)", "'+x", "'-2+3", "-12", "a,b"]


@pytest.mark.parametrize(
    ("size", "limit", "rows", "words"), [(6, 4, 25, "all 4"), (6, 3, 19, "first 3 .* more"), (3, 9, 0, "no solution")]
)
def test_a_spreadsheet_says_whether_it_has_every_solution(size, limit, rows, words):
    text, note = finish(to_csv(from_toml(queens_text(size)), Cancel(), limit))
    assert len(text.splitlines()) == rows
    assert re.search(words, note)


def test_z3_finds_the_solution_from_the_script():
    status, values = z3_says(saved("queens"))
    queens = {name for name, value in values.items() if value == "true"}
    assert (status, queens) == ("sat", {"queen_1_0", "queen_3_1", "queen_0_2", "queen_2_3"})
    assert z3_says(example("quiz-ten"))[1]["number_0"] == "144"
    assert z3_says(from_toml(queens_text(3)))[0] == "unsat"


@pytest.mark.parametrize("kind", KINDS)
def test_no_text_escapes_from_a_comment(kind):
    text = 'a\n(assert false)\r(assert false)\u2028|\0"(exit)'
    puzzle = saved(kind).puzzle
    clues = tuple(replace(clue, text=text) for clue in puzzle.clues)
    assert z3_says(model_of(replace(puzzle, title=text, story=text, clues=clues)))[0] == "sat"


def test_a_huge_board_is_not_written_out_for_z3():
    with pytest.raises(PuzzleError, match="too large"):
        export(from_toml(queens_text(5000)), ".smt2")


def pastes_back(model):
    text, note = export(model, ".txt")
    again = finish(from_source(Source(text), Cancel())).model
    return finish(compare(as_set(model), again, Cancel())) is None, note


@pytest.mark.parametrize("model", [example("grid-fish"), saved("grid")])
def test_a_grid_s_text_pastes_back_in(model):
    assert pastes_back(model) == (True, "")


def test_a_clue_that_would_be_misread_gets_its_rule():
    puzzle = example("grid-fish").puzzle
    riddle = Clue("A leafy brew warms the man from Aarhus.", 'same("Dane", "Tea")')
    same, note = pastes_back(model_of(replace(puzzle, clues=(*puzzle.clues[:3], riddle, *puzzle.clues[4:]))))
    assert same
    assert "the rule after clue 4" in note


def test_a_rule_beyond_english_pastes_back_in():
    odd = Clue(rule='prime(value("Dane") * value("Cat") + value("Red") ** 2) or pairs(["Tea", "1"], ["Dog", "Red"])')
    assert pastes_back(model_of(replace(example("grid-fish").puzzle, clues=(odd,))))[0]


def test_a_text_that_cannot_paste_back_says_so():
    sizes = '[[category]]\nname = "Size"\nitems = ["Wee", "Fair", "Vast"]\nvalues = [1, 5, 9]\n'
    model = from_toml(grid_text(sizes + clues_text('before("Ann", "Bo", by=4)'), Name=["Ann", "Bo", "Cy"]))
    assert "not be read as quite this puzzle" in export(model, ".txt")[1]


def test_text_leaves_out_tries_and_unticked_clues():
    assert export(saved("grid"), ".txt")[0].endswith("than the owner of the fish.\n4. Nobody likes the lift.\n")


def test_the_text_of_a_quiz_and_of_a_board_can_be_solved_from():
    assert "   (C) none of the above\n" in export(saved("quiz"), ".txt")[0]
    assert "at least 0, at most 4" in export(saved("quiz"), ".txt")[0]
    assert "A A B B\nA♛A B B\nC C D D\nC C D D×\n" in export(saved("queens"), ".txt")[0]
