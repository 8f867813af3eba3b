import pytest

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.ui.dialogs.examples import Example, grade
from tests.benchmarks.measure import example


def browse(user, name):
    user.choose("Examples")
    dialog = user.dialog
    user.wait_until(lambda: dialog.listed)
    index = next(k for k, entry in enumerate(dialog.listed) if isinstance(entry, Example) and entry.name == name)
    user.click_row(dialog.rows, index)
    return dialog, index


def test_an_example_is_listed_with_its_measured_difficulty_and_opens_to_solve(user):
    dialog, index = browse(user, "grid-lunch")
    user.wait_until(lambda: "grid-lunch" in dialog.grades)
    row = dialog.rows.row_at(index)
    assert (row.text, row.badge[0]) == ("Three lunchboxes  ·  3 categories of 3", "Easy")
    assert row.detail.startswith("Shows how a logic grid works")
    user.press("Solve it myself")
    assert (user.workspace.document.name, user.workspace.playing) == ("Three lunchboxes", True)
    assert not user.workspace.document.is_modified


def test_an_example_opens_to_explore_on_its_own_tab(user):
    dialog, index = browse(user, "queens-nauck")
    user.click_row(dialog.rows, 0)
    assert (dialog.ok.isEnabled(), dialog.solve.isEnabled()) == (False, False)
    user.click_row(dialog.rows, index)
    user.press("Explore it")
    assert (user.workspace.model.puzzle, user.workspace.playing) == (example("queens-nauck").puzzle, False)


@pytest.mark.parametrize(
    ("name", "words"), [("grid-draft", "Several solutions"), ("queens-thousand", "Too large to rate")]
)
def test_what_has_no_difficulty_says_why(name, words):
    assert finish(grade(example(name), Cancel())) == words
