import random
import re

import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.importing import load
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from tests.core.answers import solution_json
from tests.files.samples import KINDS, clues_text, grid_text, queens_text, saved, saved_text

SOLUTIONS = {
    "grid": [["Zoë", "$400", "Dog"], ["Björn", "$450", "Fish"], ["Inés", "$525", "Cat"]],
    "quiz": ["B", "A", 2, True],
    "queens": [1, 3, 0, 2],
}


@pytest.fixture
def opened(tmp_path):
    def open_bytes(data, name="puzzle.toml"):
        (tmp_path / name).write_bytes(data)
        return finish(load(tmp_path / name, Cancel())).model

    return open_bytes


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_of_format_1_keeps_its_meaning(kind):
    model = saved(kind)
    (solution,) = finish(verdict(model, Cancel())).solutions
    assert solution_json(model, solution) == SOLUTIONS[kind]
    assert model.solution_of(model.key_facts) == solution
    assert [mark.holds for mark in model.marks] == [True, False]
    assert model.puzzle.play.active
    assert [clue.trial for clue in model.puzzle.clues].count(True) == 1
    assert from_toml(to_toml(model)).puzzle == model.puzzle


UNTIDY = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "indented, with trailing spaces": lambda text: text.replace("\n", "  \n\t"),
    "kind with a capital": lambda text: re.sub(r'kind = "(\w+)"', lambda m: f'kind = "{m[1].title()}"', text),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("habit", UNTIDY)
def test_an_untidy_file_is_the_same_puzzle(opened, kind, habit):
    assert opened(UNTIDY[habit](saved_text(kind)).encode()).puzzle == saved(kind).puzzle


def test_an_accent_matches_however_it_is_composed():
    assert from_toml(grid_text(clues_text('same("Zoe\u0308", "x")'), A=["Zoë", "Bo"], B="xy")).active


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(opened, encoding):
    with pytest.raises(PuzzleError, match="not UTF-8"):
        opened(saved_text("grid").encode(encoding))


QUIZ = 'format = 1\nkind = "quiz"\n'
REFUSALS = {
    "4 MB": queens_text(4, "#" * 4_000_000),
    "13 categories, and the limit is 12": grid_text(**{f"C{k}": [f"a{k}", f"b{k}"] for k in range(13)}),
    "16 items, and the limit is 15": grid_text(A=range(16), B=range(16, 32)),
    "101 questions, and the limit is 100": QUIZ + '[[question]]\ntype = "int"\n' * 101,
    "1,001 clues, and the limit is 1,000": queens_text(4, clues_text(*["true"] * 1001)),
    "limit is 100,000": queens_text(100_001),
    "with regions the limit is 30": queens_text(31, f"regions = {['A' * 31] * 31}"),
    "Clue 1: .*2,000": queens_text(4, clues_text("true" + " or true" * 250)),
    "Clue 1: .*limit": queens_text(4, clues_text("all(k > 0 for k in span(1, 1000000000))")),
    "Clue 1: .*60 digits": queens_text(4, clues_text("(99 ** 16) ** 16 > 0")),
    "number that is past the limit": queens_text("0x" + "f" * 5000),
    r"3,000 \[\[clue\]\] tables, and the limit is 1,000": queens_text(4, "[[clue]]\n" * 3000),
    "key that is nested too deeply": queens_text(4, "a." * 100_000 + "a = 1"),
    "^“k{80}…” is not a known key": queens_text(4, "k" * 100_000 + " = 1"),
    "no-break space": "format =\xa01",
    "```": "```toml\n" + queens_text(4) + "```",
    "newer version": "format = 3\nnovelty = true",
    "Did you mean “title”": queens_text(4, 'titel = "x"'),
    "Clue 1: “rul” .*Did you mean “rule”": queens_text(4, '[[clue]]\nrul = "true"'),
    "Did you mean “queens”": 'format = 1\nkind = "queen"',
    "“format” is missing": 'kind = "queens"',
    "line 4": queens_text(4, "title = Queens"),
    "straight quotes": queens_text(4, "title = “Queens”"),
    "nested too deeply": queens_text(4, "queens = " + "[" * 100_000),
    "empty": "# Nothing yet\n",
    "belongs at the top": queens_text(4, '[[clue]]\nrule = "true"\ntitle = "Late"'),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_names_its_cause(opened, words):
    with pytest.raises(PuzzleError, match=words):
        opened(REFUSALS[words].encode())


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "missing.toml", tmp_path):
        with pytest.raises(PuzzleError, match="cannot be read"):
            finish(load(path, Cancel()))


ODD_VALUES = [
    *("0", "-1", "1.5", "1e999999999", "nan", "-inf", "true", "1979-05-27", "07:32:00", "0x" + "f" * 5000, "9" * 5000),
    *('""', '" "', '"\\u0000"', '"<b>"', '"me"', '"q[0]"', '"("', '"same()"', '"row(9)"', '"1 / 0"', '"[]"'),
    *("[]", "[[]]", "[1, 1]", '[""]', "[[0, 0, 0]]", "[true]", "[nan]", "[{}]", "{}", "{a = 1}", '["n"]', '["A"]'),
    "[0x" + "f" * 5000 + "]",
    "[[0, 0x" + "f" * 5000 + "]]",
]


def mutated(text, chance):
    lines = text.split("\n")
    for _ in range(chance.choice([1, 1, 2, 3])):
        at, other = chance.randrange(len(lines)), chance.choice(lines)
        line, cut = lines[at], chance.randrange(len(lines[at]) + 1)
        key = line.partition("=")[0]
        words = re.findall(r"\w+", line) or [""]
        choices = [
            "",
            f"{line}\n{other}",
            line[:cut] + chance.choice("\"'[]{}(),.=#\\-0é\0") + line[cut + 1 :],
            line.replace(chance.choice(words), chance.choice(re.findall(r"\w+", text)), 1),
            f"{key}={other.partition('=')[2]}",
            *(f"{key}= {chance.choice(ODD_VALUES)}" for _ in range(3)),
        ]
        lines[at] = chance.choice(choices)
    return "\n".join(lines)


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_gives_a_puzzle_or_a_message(kind):
    chance, rounds, puzzles = random.Random(kind), 400, 0
    for _ in range(rounds):
        text = mutated(saved_text(kind), chance)
        try:
            model = from_toml(text)
        except PuzzleError as error:
            assert 10 < len(str(error)) < 600, text
        else:
            puzzles += 1
            assert from_toml(to_toml(model)).puzzle == model.puzzle, text
    assert rounds / 50 < puzzles < rounds / 2
