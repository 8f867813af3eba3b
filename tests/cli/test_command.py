import json
import os
import subprocess
import sys

import pytest

from puzzle_explorer.cli.main import main
from tests.files.samples import KINDS, clues_text, example_path, grid_text, queens_text, saved_path, saved_text

FISH = example_path("grid-fish")
ENGLISH = "People: Ann, Bo, Cy\nPets: cat, dog, eel\n\n1. Ann has the cat.\n2. Bo does not have the eel.\n"


@pytest.fixture
def write(tmp_path):
    def write_file(text, name="puzzle.toml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write_file


@pytest.fixture
def ask(capsys):
    """The exit status, and then each JSON object."""

    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        out, run.errors = capsys.readouterr()
        return status, *map(json.loads, out.splitlines())

    return run


def test_solve_answers_each_file_in_order_and_goes_on_after_a_refusal(ask, write):
    files = [write(queens_text(3), "none.toml"), write("format =", "bad.toml"), write(queens_text(4)), FISH]
    status, *answers = ask("solve", *files)
    assert status == 2
    assert [answer["file"] for answer in answers] == list(map(str, files))
    assert [answer.get("status") for answer in answers] == ["none", None, "multiple", "unique"]
    assert answers[1]["error"] in ask.errors


@pytest.mark.parametrize(("limit", "shown"), [(0, 0), (1, 1), (3, 3), (9, 4)])
def test_the_limit_does_not_change_the_status(ask, write, limit, shown):
    status, answer = ask("solve", write(queens_text(6)), "--limit", limit)
    assert (status, answer["status"], len(answer["solutions"])) == (0, "multiple", shown)


def test_count_gives_squares_and_distinct_solutions(ask, write):
    status, answer = ask("count", write(queens_text(8)), "--distinct")
    assert (status, answer["count"], answer["exact"], answer["distinct"]) == (0, 92, True, 12)
    assert answer["squares"][0] == [4, 8, 16, 18, 18, 16, 8, 4]


def test_running_out_of_time_is_status_3_unless_a_file_is_bad(ask, write):
    slow = write(queens_text(24))
    status, answer = ask("count", slow, "--timeout", 0.05)
    assert (status, answer["exact"]) == (3, False)
    assert ask("count", slow, "missing.toml", "--timeout", 0.05)[0] == 2


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("solve", {"status": "unknown", "solutions": []}),
        ("count", {"count": 0, "exact": False}),
        ("explain", {"outcome": "unknown", "steps": []}),
        ("diagnose", {"status": "unknown", "conflict": [], "repair": [], "redundant": []}),
    ],
)
def test_an_answer_has_its_fields_even_if_time_runs_out_while_reading(ask, write, verb, fields):
    status, answer = ask(verb, write(ENGLISH, "puzzle.txt"), "--timeout", 1e-9)
    assert status == 3
    assert {key: answer[key] for key in fields} == fields


@pytest.mark.parametrize("kind", KINDS)
def test_explain_gives_steps_that_add_facts(ask, kind):
    status, answer = ask("explain", saved_path(kind))
    assert (status, answer["outcome"]) == (0, "solved")
    assert all(step["facts"] and {"technique", "text", "clues", "because"} < step.keys() for step in answer["steps"])


@pytest.mark.parametrize("kind", KINDS)
def test_explain_in_brief_adds_paragraphs_that_tell_every_step(ask, kind):
    _, answer = ask("explain", saved_path(kind), "--brief")
    told = [number for paragraph in answer["summary"] if paragraph["text"] for number in paragraph["steps"]]
    assert told == list(range(1, len(answer["steps"]) + 1))


def test_the_other_methods_of_explain_fit_their_own_kinds(ask, write):
    assert ask("explain", FISH, "--method", "templates")[1]["steps"][-1]["templates"] == 1
    assert ask("explain", write(queens_text(3)), "--method", "search")[1]["outcome"] == "contradiction"
    assert ask("explain", FISH, "--method", "search")[1]["outcome"] == "solved"
    assert ask("explain", write(queens_text(4)), "--method", "templates")[0] == 2


def test_diagnose_finds_conflicts_and_spare_clues(ask, write):
    def diagnosed(*rules):
        return ask("diagnose", write(grid_text(clues_text(*rules), A="ab", B="xy")))[1]

    broken = diagnosed('same("a", "x")', "true", 'same("b", "x")')
    assert (broken["status"], broken["conflict"], len(broken["repair"])) == ("none", [1, 3], 1)
    assert diagnosed('same("a", "x")', "true")["redundant"] == [2]


@pytest.mark.parametrize("answer", [["3 7 0 2 5 1 6 4"], ["[3,7,0,2,5,1,6,4]"], list("37025164")])
def test_verify_takes_an_answer_as_typed(ask, write, answer):
    status, verdict = ask("verify", write(queens_text(8)), *answer)
    assert (status, verdict["valid"], verdict["broken"]) == (0, True, [])


def test_verify_names_what_is_broken(ask, write):
    status, verdict = ask("verify", write(queens_text(4)), "0 1 2 3")
    assert (status, verdict["valid"], len(verdict["broken"])) == (1, False, 6)


def test_an_answer_may_start_with_a_minus(ask, write):
    quiz = write('format = 1\nkind = "quiz"\n' + '[[question]]\ntype = "int"\nanswer = "-2"\n' * 2)
    assert ask("verify", quiz, "-2,-2")[1]["valid"]


def test_compare_names_the_file_with_the_extra_solution(ask, write):
    free, pinned = write(queens_text(4), "free.toml"), write(queens_text(4, "queens = [[1, 0]]"), "pinned.toml")
    status, answer = ask("compare", pinned, free)
    assert (status, answer["equivalent"], answer["witness"], answer["only_in"]) == (1, False, [2, 0, 3, 1], str(free))
    assert ask("compare", free, free)[0] == 0
    assert ask("compare", free, "missing.toml")[1]["file"] == "missing.toml"


def test_a_text_file_serves_wherever_a_file_does(ask, write, tmp_path):
    text, copy = write(ENGLISH, "puzzle.TXT"), tmp_path / "copy.toml"
    solution = [["Ann", "cat"], ["Bo", "dog"], ["Cy", "eel"]]
    assert ask("solve", text)[1]["solutions"] == [solution]
    assert ask("verify", text, json.dumps(solution))[1]["valid"]
    assert [ask(verb, text)[0] for verb in ("count", "explain", "diagnose")] == [0, 0, 0]
    assert ask("export", text, "-o", copy)[0] == 0
    assert ask("compare", text, copy)[1]["equivalent"]


@pytest.mark.parametrize("verb", ["solve", "count", "explain", "diagnose"])
def test_every_answer_mentions_an_unread_clue(ask, capsys, verb):
    assert ask(verb, saved_path("grid"))[1]["unread"] == [5]
    main([verb, str(saved_path("grid"))])
    assert "Clue 5 has no rule yet" in capsys.readouterr().out


def test_the_same_seed_generates_the_same_file(ask, tmp_path):
    paths = [tmp_path / "a.toml", tmp_path / "b.toml"]
    for path in paths:
        status, answer = ask("generate", "queens", "--size", 6, "--difficulty", "easy", "--seed", 4, "-o", path)
        assert (status, answer["difficulty"]) == (0, "easy")
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert ask("solve", paths[0])[1]["status"] == "unique"


def test_export_refuses_what_would_lose_or_ignore_something(ask, write, tmp_path):
    text = write(ENGLISH, "puzzle.txt")
    assert "write over" in ask("export", text, "-o", text)[1]["error"]
    assert text.read_text() == ENGLISH
    assert ".smt2" in ask("export", FISH, "-o", tmp_path / "fish.doc")[1]["error"]
    assert ".pdf" in ask("export", FISH, "-o", tmp_path / "fish.png", "--walkthrough")[1]["error"]
    assert "could not be written" in ask("export", FISH, "-o", tmp_path / "nowhere" / "fish.csv")[1]["error"]


def test_an_exported_toml_keeps_its_comments(ask, write, tmp_path):
    ask("export", write("# Mine\n" + saved_text("quiz")), "-o", tmp_path / "copy.toml")
    assert (tmp_path / "copy.toml").read_text("utf-8") == "# Mine\n" + saved_text("quiz")


@pytest.mark.parametrize("arguments", [["slove", "x"], ["solve"], ["solve", "x", "--timeout", "0"], ["export", "x"]])
def test_bad_usage_is_status_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


def test_markup_and_control_characters_reach_the_terminal_as_text(capsys, write):
    path = write(grid_text(A=["[bold]a[/bold]"], B=["b"]).replace("'b'", '"\\u001b[31mb"'))
    main(["solve", str(path)])
    out = capsys.readouterr().out
    assert "[bold]a[/bold]" in out
    assert "\x1b" not in out


def test_only_pictures_load_qt_and_they_need_no_display(tmp_path):
    script = f"""
import sys
from puzzle_explorer.cli.main import main
for verb in ("solve", "count", "explain", "diagnose"):
    assert main([verb, {str(FISH)!r}]) == 0
assert main(["export", {str(FISH)!r}, "-o", "fish.txt"]) == 0
assert "PySide6" not in sys.modules
for suffix in ("png", "svg", "pdf"):
    assert main(["export", {str(FISH)!r}, "-o", "fish." + suffix]) == 0
"""
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and not key.startswith("QT_")}
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=bare, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    starts = [(tmp_path / f"fish.{suffix}").read_bytes()[:4] for suffix in ("png", "svg", "pdf")]
    assert starts == [b"\x89PNG", b"<?xm", b"%PDF"]


def test_generating_from_a_file_keeps_its_answer_or_takes_it_as_a_theme(ask, tmp_path):
    own, out = tmp_path / "own.toml", tmp_path / "out.toml"
    ask("generate", "grid", "--size", 4, "--difficulty", "medium", "--seed", 1, "-o", own)
    status, answer = ask("generate", "grid", "--from", own, "--difficulty", "easy", "--seed", 1, "-o", out)
    assert (status, answer["file"], answer["difficulty"]) == (0, str(out), "easy")
    assert answer["kept"]
    assert ask("solve", out)[1]["solutions"] == ask("solve", own)[1]["solutions"]
    assert ask("generate", "grid", "--theme", own, "--difficulty", "easy", "--seed", 1, "-o", out)[0] == 0
    assert ask("compare", own, out)[1]["equivalent"] is False
    assert "cannot be generated with --from" in ask("generate", "quiz", "--from", own, "-o", out)[1]["error"]
