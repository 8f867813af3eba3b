import errno
import os
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.puzzle import Clue, Play
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import save, to_toml, write_whole
from puzzle_explorer.grid.puzzle import Category, Grid
from puzzle_explorer.kinds import model_of

TYPED = """\
# My first puzzle

format = 1
kind = "grid"   # not a quiz
story = '''
[[clue]]
# is part of the story'''

[[category]]
name = "Floor"
items = [1, 2, 3]
ordered = true

[[category]]
name = "Pet"
items = [
    "Cat",  # a tabby
    "Dog",  # a collie
    "Eel",
]

# ---- The clues ----

# about the cat
[[clue]]  # first
rule = 'same("Cat", "1")'
enabled = true  # always

# about the dog
[[clue]]
text = "The dog is above the eel."
rule = 'before("Eel", "Dog")'
enabled = false  # too easy
# after the dog

# about the eel
[[clue]]
rule = 'not same("Eel", "3")'"""

PUZZLE = from_toml(TYPED).puzzle
CAT, DOG, EEL = PUZZLE.clues


def saved(original=TYPED, **changes):
    puzzle = replace(from_toml(original).puzzle, **changes)
    text = to_toml(model_of(puzzle), original)
    assert from_toml(text).puzzle == puzzle
    return text


def test_an_unchanged_file_is_saved_as_it_was_typed():
    assert saved() == TYPED


def test_a_new_top_level_key_changes_nothing_else():
    assert saved(title="Pets") == TYPED.replace("story'''\n", "story'''\ntitle = \"Pets\"\n") + "\n"


def test_comments_move_with_their_clues():
    text = saved(clues=(EEL, CAT, DOG))
    assert "# ---- The clues ----\n\n# about the eel\n[[clue]]\nrule = 'not same" in text
    assert '# about the cat\n[[clue]]  # first\nrule = \'same("Cat", "1")\'\nenabled = true  # always\n' in text
    assert text.endswith("enabled = false  # too easy\n# after the dog\n")


def test_a_deleted_clue_takes_only_its_own_comments():
    text = saved(clues=(DOG, EEL))
    assert "about the cat" not in text
    assert "# ---- The clues ----\n\n# about the dog\n[[clue]]" in text


def test_an_edited_clue_keeps_its_comments():
    text = saved(clues=(Clue(rule='same("Cat", "2")', enabled=False), replace(DOG, enabled=True), EEL))
    assert '# about the cat\n[[clue]]  # first\nrule = \'same("Cat", "2")\'\nenabled = false  # always\n' in text
    assert "# too easy" in text


def test_a_new_clue_does_not_inherit_the_comments_of_its_place():
    text = saved(clues=(Clue("New."), CAT, DOG, EEL))
    assert '[[clue]]\ntext = "New."\n\n# about the cat\n' in text


def test_comments_inside_a_list_survive_its_editing():
    floor, pet = PUZZLE.categories
    grown = (replace(floor, items=("1", "2", "3", "4")), replace(pet, items=("Cat", "Hound", "Eel", "Fox")))
    text = saved(categories=grown, clues=(CAT,))
    assert '"Cat",  # a tabby' in text
    assert '"Hound",  # a collie' in text


def test_marks_are_added_and_removed_again():
    marked = saved(play=Play(True, ('same("Cat", "1")',)))
    assert marked.startswith(TYPED)
    assert saved(marked, play=Play()) == TYPED + "\n"


def test_tables_typed_inline_can_be_edited():
    inline = (
        '# Terse\nformat = 1\nkind = "grid"\nplay.active = true\nclue = [{text = "Hm."}]\n'
        'category = [{name = "A", items = ["x"]}, {name = "B", items = ["y"]}]  # two\n'
    )
    text = saved(inline, clues=(Clue("Hm."), Clue("Ha.")), play=Play(True, cross_out=False))
    assert text.startswith("# Terse\n")
    assert '{name = "B", items = ["y"]}]  # two\n' in text


texts = st.text(max_size=12)
clues = st.builds(Clue, texts.map("?".__add__), st.sampled_from([None, CAT.rule]), st.booleans(), st.booleans())


@given(texts, texts, st.lists(st.sampled_from(PUZZLE.clues) | clues, max_size=5), st.booleans())
def test_any_edit_reads_back_and_keeps_the_file_s_own_comments(title, story, clues, playing):
    text = saved(title=title, story=story, clues=tuple(clues), play=Play(playing))
    assert all(comment in text for comment in ("# My first puzzle", "# not a quiz", "# ---- The clues ----"))


@given(
    st.lists(texts.map(lambda text: f"<{text}>"), min_size=4, max_size=4, unique_by=lambda text: text.casefold()),
    st.lists(st.integers(-9999, 9999).map(lambda cents: Fraction(cents, 100)), min_size=2, max_size=2, unique=True),
    texts,
)
def test_any_grid_reads_back(names, values, source):
    categories = (Category(names[0], tuple(names[:2]), True, tuple(values)), Category(names[1], tuple(names[2:])))
    puzzle = Grid(categories=categories, source=source + "\x1b\x7f")
    assert from_toml(to_toml(model_of(puzzle))).puzzle == puzzle


@pytest.fixture
def old_file(tmp_path):
    (tmp_path / "old.toml").write_text("old")
    yield tmp_path / "old.toml"
    assert [path.name for path in tmp_path.iterdir()] == ["old.toml"]


def test_a_full_disk_leaves_the_old_file(old_file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(PuzzleError, match=r"“old\.toml” could not be written\. No space left"):
        write_whole(old_file, b"new")
    assert old_file.read_text() == "old"


def test_a_read_only_file_is_left_alone(old_file, monkeypatch):
    # The superuser may write anything, so the answer of the system is given here.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(PuzzleError, match="read-only"):
        write_whole(old_file, b"new")
    assert old_file.read_text() == "old"


def test_a_read_only_folder_is_reported(old_file, monkeypatch):
    def refuse(path, mode):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(PuzzleError, match="Permission denied"):
        patch.setattr(type(old_file), "open", refuse)
        write_whole(old_file, b"new")
    assert old_file.read_text() == "old"


@pytest.mark.parametrize("name", [".", "absent/new.toml", "old.toml/new.toml"])
def test_a_place_that_cannot_hold_a_file_is_reported(old_file, name):
    with pytest.raises(PuzzleError, match="could not be written"):
        write_whole(old_file.parent / name, b"new")


def test_a_puzzle_too_large_to_open_again_is_not_saved(old_file):
    with pytest.raises(PuzzleError, match="4 MB"):
        save(model_of(replace(PUZZLE, story="x" * 4_000_000)), old_file)
    assert old_file.read_text() == "old"


@pytest.mark.skipif(os.name == "nt", reason="Links and modes are POSIX.")
def test_a_save_keeps_the_link_and_the_mode(old_file):
    link = old_file.with_name("link.toml")
    link.symlink_to(old_file)
    old_file.chmod(0o640)
    write_whole(link, b"new")
    assert (old_file.read_text(), old_file.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o640, True)
    link.unlink()
