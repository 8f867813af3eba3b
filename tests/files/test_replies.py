"""Replies as chat assistants write them, and the request that asks for them."""

import re
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.assistant import request_for
from puzzle_explorer.files.importing import from_source
from puzzle_explorer.files.reading import from_table, from_toml
from puzzle_explorer.files.replies import table_in
from puzzle_explorer.grid.wording.learning import with_learned_words
from puzzle_explorer.kinds import KINDS

HEAD = """format = 1
kind = "grid"

[[category]]
name = "Name"
items = [
  "Ann",
  "O'Neil",
]

[[category]]
name = "Age"
items = ["7", "8"]
ordered = true
"""
CLUE = """
[[clue]]
text = "Ann, the \\"baby\\", is next to O'Neil."
rule = '''next_to("Ann", "O'Neil")'''
"""
FILE = HEAD + CLUE
WRONG = FILE.replace("next_to", "same")


def fenced(text, language="toml"):
    return f"```{language}\n{text}```\n"


def curly(text):
    return re.sub(r'"(.*?)"', r"“\1”", text)


def read(text):
    return finish(from_source(Source(text), Cancel())).model


REPLIES = {
    "talk around": f"Sure! Here it is:\n\n{fenced(FILE)}\nNote that x = 1 means the first. Enjoy!",
    "no fence": f"Here it is.\n\ntoml\nCopy code\n{FILE}\nLet me know if you want more.",
    "tildes": f"~~~\n{FILE}~~~",
    "cut off fence": f"Here:\n```TOML\n{FILE}",
    "fence on the last line": f"```toml\n{FILE.rstrip()}```",
    "puzzle quoted first": fenced("1. Ann is next to him.\n", "text") + "becomes\n" + fenced(FILE),
    "second thoughts": fenced(WRONG) + "Sorry, that is wrong:\n" + fenced(FILE),
    "second thoughts without fences": f"{WRONG}\nSorry, that is wrong:\n\n{FILE}",
    "in two parts": fenced(HEAD) + "And the clues:\n" + fenced(CLUE),
    "one clue corrected": fenced(WRONG) + "The clue should be:\n" + fenced(CLUE),
    "a command after": fenced(FILE) + "Run:\n" + fenced("puzzle-explorer solve x.toml\n", "sh"),
    "indented": "1. The file:\n" + re.sub("(?m)^", "    ", fenced(FILE)),
    "quoted": re.sub("(?m)^", "> ", fenced(FILE)),
    "windows": "\ufeff" + fenced(FILE).replace("\n", "\r\n").replace(" = ", "\xa0= "),
    "curly quotes": fenced(curly(HEAD) + CLUE.replace("'''", "'").replace('("Ann", "O\'Neil")', "(“Ann”, “O'Neil”)")),
    "quotes within quotes": fenced(FILE.replace("'''", '"').replace('\\"', '"')),
    "an apostrophe in single quotes": fenced(FILE.replace("'''", "'")),
    "markdown escapes": FILE.replace("[[", "\\[\\[").replace("]]", "\\]\\]").replace("_", "\\_"),
    "no format, and Python's True": fenced(FILE.replace("format = 1\n", "").replace("true", "True")),
    "comments": fenced(
        FILE.replace('"Ann",\n', '"Ann",  # [sic\n').replace("'''\n", "'  # a guess\n").replace("'''", "'")
    ),
    "talk between, without fences": f"{HEAD}\nAnd the clues:\n{CLUE}",
    "the whole chat": request_for(Source("Ann is next to him.")) + "\nAssistant:\n" + fenced(FILE),
}


@pytest.mark.parametrize("name", REPLIES)
def test_a_reply_gives_the_puzzle_of_the_clean_file(name):
    assert read(REPLIES[name]).puzzle == with_learned_words(from_toml(FILE).puzzle)


def test_groups_may_be_written_over_several_lines():
    ways = [
        'groups = {\n  "old hand" = ["Ann"],\n  man = ["O\'Neil"]\n}',
        '[category.groups]\n"old hand" = ["Ann"]\nman = ["O\'Neil"]',
    ]
    for groups in ways:
        names = read(fenced(FILE.replace("\n]\n", f"\n]\n{groups}\n"))).puzzle.categories[0]
        assert [(group.name, group.items) for group in names.groups] == [("old hand", ("Ann",)), ("man", ("O'Neil",))]


def test_part_of_a_rule_is_never_dropped_as_talk():
    with pytest.raises(PuzzleError, match=r"not valid TOML.* in “and same"):
        read(fenced(FILE + 'and same("Ann", "7")\n' + CLUE))


@given(st.integers(0, len(FILE)), st.integers(0, 30), st.text("[]{}\"'“”‘’`#=\\\n ,x", max_size=5))
@settings(max_examples=40, deadline=None, derandomize=True)
def test_a_damaged_reply_is_read_or_refused_in_words(start, length, junk):
    reply = fenced(FILE[:start] + junk + FILE[start + length :])
    with suppress(PuzzleError):
        assert from_table(table_in(reply)).kind == "grid"


def test_the_request_is_never_read_as_its_own_example():
    with pytest.raises(PuzzleError, match="the request itself"):
        read(request_for(Source("Ann {has} the cat.")))


@pytest.mark.parametrize("kind", [kind for kind in KINDS.values() if kind.briefing], ids=lambda kind: kind.name)
def test_the_request_has_a_sound_example_and_every_form_of_the_manual(kind):
    example = read((files("puzzle_explorer_data") / "assistant" / kind.briefing.page).read_text("utf-8"))
    assert finish(verdict(example, Cancel())).status == "unique"
    request, manual = request_for(Source()), (Path(__file__).parents[2] / "docs/rule-language.md").read_text("utf-8")
    for name, function in example.scope().functions.items():
        assert function.usage in request and f"`{name}(" in manual
