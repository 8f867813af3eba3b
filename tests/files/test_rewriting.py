"""A comment stays with what it is about, whatever else is renamed, moved or deleted in the same save."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.puzzle import Clue
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.kinds import model_of

ITEMS = {"Name": ["Ida", "Jo", "Kit"], "Boat": ["punt", "skiff", "yawl"]}
RULES = ['same("Ida", "punt")', 'same("Jo", "skiff")', 'differ("Ida", "yawl")', 'differ("Ida", "skiff")']
TOP = 'format = 1\nkind = "grid"\n'


def listed(items):
    return "[  # first\n" + "".join(f'  "{item}",  # on {item}\n' for item in items) + "  # last\n]"


CATEGORIES = "".join(f'[[category]]\nname = "{name}"\nitems = {listed(items)}\n' for name, items in ITEMS.items())
HEADED = TOP + CATEGORIES + "".join(f"\n# above {k}\n[[clue]]\nrule = '{x}' # clue {k}\n" for k, x in enumerate(RULES))
ENTRIES = "".join(f"  # above {k}\n  {{rule = '{rule}'}}, # clue {k}\n" for k, rule in enumerate(RULES))
INLINE = f"{TOP}clue = [\n{ENTRIES}]\n{CATEGORIES}"


def saved(original, **changes):
    puzzle = replace(from_toml(original).puzzle, **changes)
    text = to_toml(model_of(puzzle), original)
    assert from_toml(text).puzzle == puzzle
    return text


@pytest.mark.parametrize("original", [HEADED, INLINE], ids=["headed", "inline"])
@given(st.sets(st.sampled_from([*ITEMS["Name"], *ITEMS["Boat"]])), st.lists(st.integers(0, 3), unique=True, min_size=1))
def test_renaming_with_deleting_and_reordering(original, renamed, kept):
    names = {item: f"No. {number}{number}" for number, item in enumerate(sorted(renamed))}
    rules = [re.sub(r"\w+", lambda word: names.get(word[0], word[0]), rule) for rule in RULES]
    categories = [
        replace(category, items=tuple(names.get(item, item) for item in category.items))
        for category in from_toml(original).puzzle.categories
    ]
    text = saved(original, categories=tuple(categories), clues=tuple(Clue(rule=rules[k]) for k in kept))
    found = re.findall(r"# above (\d)\s+(?:\[\[clue]]\s+|\{)rule = '(.*)'.*# clue (\d)", text)
    assert found == [(str(k), rules[k], str(k)) for k in kept]
    assert text.count("# clue") == len(kept)
    assert all(f'"{names.get(item, item)}",  # on {item}\n' in text for items in ITEMS.values() for item in items)
    assert text.count("# first") == text.count("# last") == 2


def test_comments_move_with_their_items():
    names, boats = from_toml(HEADED).puzzle.categories
    text = saved(HEADED, categories=(replace(names, items=("Kitty", "Ida", "Jo")), boats))
    assert '"Kitty",  # on Kit\n    "Ida",  # on Ida\n    "Jo",  # on Jo\n    # last\n' in text


@pytest.mark.parametrize("original", [HEADED, INLINE], ids=["headed", "inline"])
def test_the_comments_of_a_clue_changed_past_recognition_stay_on_their_own(original):
    text = saved(original, clues=(Clue("Kit rows alone."), *from_toml(original).puzzle.clues[1:]))
    assert re.search(r"\n *# above 0\n *# clue 0\n", text)


def test_marks_and_brackets_inside_strings_are_not_layout():
    original = TOP + 'title = "a # [b"  # one\nstory = """\n\\""" # ]\n"""  # two\nclue = []  # three\n' + CATEGORIES
    text = saved(original, title="c", story="d", clues=(Clue("Hm."),))
    assert text.startswith(TOP + 'title = "c"  # one\nstory = "d"  # two\n# three\n')


def test_a_list_typed_with_repeats_keeps_its_comments():
    original = 'format = 1\nkind = "queens"\nsize = 4\nblocked = [\n[0, 0], # one\n[0, 0], # two\n]\n'
    assert saved(original, blocked=((1, 1),)).endswith("# one\n# two\nblocked = [[1, 1]]\n")


def test_the_comments_of_a_text_that_cannot_be_rewritten_go_to_the_top():
    text = to_toml(from_toml(HEADED), 'kind = "crossword"  # mine\n')
    assert text.startswith("# mine\n") and from_toml(text).puzzle == from_toml(HEADED).puzzle
