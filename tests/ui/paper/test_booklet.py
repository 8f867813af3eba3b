import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from puzzle_explorer.cli.main import main
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.ui.paper.booklet.contents import prepared as got_ready
from puzzle_explorer.ui.paper.booklet.pages import booklet_pages
from puzzle_explorer.ui.paper.entry import Extras
from puzzle_explorer.ui.paper.flow import Paper
from puzzle_explorer.ui.widgets.theme import data_path
from tests.files.samples import example
from tests.ui.paper.test_menus import pages_in, ready, save_as
from tests.ui.paper.test_pages import fits, page, words_on

MIXED = ["queens-regions-hard", "quiz-gentle", "grid-supper"]


def path_of(name):
    return data_path("examples", f"{name}.toml")


def settled(user):
    user.settle()
    return ready(user)


def titles(dialog):
    return [member.model.puzzle.title for member in dialog.booklet.members]


def with_files(user, *more):
    user.choose("Booklet")
    dialog = user.dialog
    dialog.add_files([*(Path(path_of(name)) for name in MIXED), *more])
    user.settle()
    return dialog


@pytest.mark.parametrize("paper", [Paper("Letter"), Paper("A5"), Paper("A4", is_large_print=True)], ids=str)
def test_every_page_number_leads_where_it_says(prepared, paper):
    entries = [finish(got_ready(example(name), Cancel())) for name in MIXED]
    flow = finish(booklet_pages(entries, "Club night", Extras(solution=True), paper))
    pages = [words_on(page(flow, index)) for index in range(len(flow.pages))]
    assert fits(flow) and pages[0].startswith("Club night 3 puzzles, from easy to hard, with solutions")
    for number, entry in enumerate(entries, 1):
        start = int(re.search(rf"{number} {entry.title} \D*(\d+)", " ".join(pages[:2]))[1])
        assert pages[start - 1].startswith(f"{number} · ")
        solution = int(re.search(r"Solution on page (\d+)", pages[start - 1])[1])
        assert f"No. {number} · {entry.title}" in pages[solution - 1]


def test_files_are_put_in_rising_order_moved_and_saved(user, tmp_path):
    (tmp_path / "broken.toml").write_text("kind = ")
    dialog = with_files(user, tmp_path / "broken.toml")
    assert "“broken.toml” was left out" in user.message
    user.press("OK")
    rising = ["A first quiz about itself", "The harvest supper", "Nine counties"]
    assert titles(settled(user)) == rising
    user.click_row(dialog.rows, 2)
    user.press("Move up")
    assert titles(dialog)[1] == "Nine counties" and not dialog.in_order.isChecked()
    user.press("Remove")
    assert titles(dialog) == rising[:2]
    user.press("Undo")
    user.press("Undo")
    assert titles(settled(user)) == rising and dialog.in_order.isChecked()
    user.press("Save as PDF")
    save_as(user, tmp_path / "booklet.pdf")
    assert pages_in(tmp_path / "booklet.pdf") == 5


def test_an_edit_goes_into_the_booklet_which_outlasts_the_app(start):
    user = start()
    with_files(user)
    user.click_row(settled(user).rows, 1)
    user.press("Edit")
    user.settle()
    document = user.workspace.document
    assert not user.dialogs() and document.name == "The harvest supper"
    document.apply(replace(document.puzzle, clues=document.puzzle.clues[:2]), "remove clues")
    user.open("grid-fish")
    document.apply(replace(document.puzzle, title="Not in the booklet"), "rename")
    user.window.settings.sync()
    again = start()
    for dialog in again.dialogs():
        dialog.reject()
    again.choose("Booklet")
    dialog = settled(again)
    assert titles(dialog)[-1] == "The harvest supper" and dialog.rows.row_at(2).badge[0] == "several solutions"


def test_new_puzzles_differ_and_one_can_be_swapped(user):
    user.go_to("queens")
    user.choose("Booklet")
    user.press("New puzzles")
    user.dialog.settings.size_box.setValue(5)
    user.dialog.number.setValue(2)
    user.press("Make them")
    dialog = settled(user)
    before = [member.model.puzzle.regions for member in dialog.booklet.members]
    user.click_row(dialog.rows, 0)
    user.press("Swap")
    after = [member.model.puzzle.regions for member in settled(user).booklet.members]
    assert len(after) == 2 and before[1] in after and len({*before, *after}) == 3


def test_stop_keeps_the_puzzles_made_so_far(user):
    user.go_to("queens")
    user.choose("Booklet")
    booklet = user.dialog.booklet
    user.press("New puzzles")
    user.dialog.number.setValue(100)
    user.press("Make them")
    user.wait_until(lambda: booklet.members)
    user.press("Stop")
    assert 1 <= len(booklet.members) < len(settled(user).pages.flow.pages) < 100


def test_the_command_binds_several_files_and_says_which_is_faulty(prepared, tmp_path, capsys):
    files, output = [path_of("queens-eight"), path_of("quiz-gentle")], str(tmp_path / "two.pdf")
    assert main(["export", *files, "-o", output, "--paper", "a5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["note"] == "No. 2, “Eight queens”: several solutions."
    assert pages_in(tmp_path / "two.pdf") == 4
    assert main(["export", *files, "-o", str(tmp_path / "two.png")]) == 2
    assert main(["export", *files, "-o", output, "--walkthrough", "--method", "search"]) == 2
    assert "does not apply to a quiz" in capsys.readouterr().err
