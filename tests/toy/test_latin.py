import json
from dataclasses import replace

import pytest

from puzzle_explorer.cli.main import main
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import save
from tests.toy.latin import Entry, LatinModel, LatinView, registered
from tests.ui.conftest import prepared, start  # noqa: F401

ROWS = [list(row) for row in ("1234", "2143", "3421", "4312")]


@pytest.fixture(autouse=True)
def latin():
    with registered():
        yield


@pytest.fixture
def path(tmp_path):
    save(LatinView.first_model(), tmp_path / "latin.toml")
    return tmp_path / "latin.toml"


def answer(capsys, *arguments):
    main([*map(str, arguments), "--json"])
    return json.loads(capsys.readouterr().out)


def test_it_is_solved_explained_and_checked_on_the_command_line(capsys, path):
    assert answer(capsys, "solve", path)["solutions"] == [ROWS]
    assert answer(capsys, "count", path)["count"] == 1
    explained = answer(capsys, "explain", path)
    assert explained["outcome"] == "solved" and any(
        "Only one place is left" in step["text"] for step in explained["steps"]
    )
    assert answer(capsys, "diagnose", path)["redundant"]
    assert answer(capsys, "verify", path, json.dumps(ROWS))["valid"]
    assert not answer(capsys, "verify", path, json.dumps([ROWS[0]] * 4))["valid"]


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".smt2"])
def test_it_is_exported(capsys, path, suffix):
    answer(capsys, "export", path, "-o", path.with_suffix(suffix))
    assert ("1,2,1,4,3" if suffix == ".csv" else "Square 1, 2 is 2.") in path.with_suffix(suffix).read_text("utf-8")


def test_its_own_keys_are_saved(tmp_path):
    model = LatinModel(replace(LatinView.first_model().puzzle, symbols="WXYZ"))
    assert from_toml(save(model, tmp_path / "letters.toml")).puzzle == model.puzzle


def test_it_has_a_tab_with_tries_steps_and_hints(start):  # noqa: F811
    user = start()
    user.go_to("latin")
    assert user.verdict == "Exactly one solution"
    user.click_cell(Entry(4, 4, 3))
    user.settle()
    assert user.verdict == "No solution"
    user.choose("Undo")
    user.settle()
    user.choose("First")
    user.choose("Forward")
    user.settle()
    assert user.workspace.scene.fresh and not user.board.grab().isNull()
    user.press("Play")
    user.settle()
    user.choose("Give me a hint")
    user.settle()
    assert user.workspace.scene.asked or user.workspace.scene.cited
