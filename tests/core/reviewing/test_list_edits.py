import pytest

from puzzle_explorer.core.importing.reading import Corrections, ItemList
from puzzle_explorer.core.reviewing.list_edits import ListEdits, items_in

GROUPS = {"woman": ("Ann", "Sam"), "man": ("Bo", "Sam")}
EDITS = ListEdits(
    [ItemList("Name", ("Ann", "Bo", "Sam"), groups=GROUPS, guessed=frozenset(["Bo", "Sam"]))], Corrections()
)


@pytest.mark.parametrize(
    ("words", "items"),
    [
        (" the pumpkin’s ", ["pumpkin"]),
        ("a leek, a marrow or an onion.", ["leek", "marrow", "onion"]),
        ("fish and chips", ["fish and chips"]),
        ("pie, soup, and fish and chips", ["pie", "soup", "fish and chips"]),
        ("$56,000, $57,000", ["$56,000", "$57,000"]),
        (" , ", []),
    ],
)
def test_selected_words_are_cut_into_items(words, items):
    assert items_in(words) == items


@pytest.mark.parametrize(
    ("item", "group", "women", "men"),
    [
        ("Sam", "man", ("Ann",), ("Bo", "Sam")),
        ("Bo", "man", ("Ann", "Sam"), ("Sam", "Bo")),
        ("Bo", "woman", ("Ann", "Sam", "Bo"), ("Sam",)),
        ("Ann", "woman", ("Sam",), ("Bo", "Sam")),
    ],
)
def test_a_click_on_a_group_confirms_a_guess_changes_it_or_takes_the_item_out(item, group, women, men):
    (names,) = EDITS.toggle_group(0, item, group).lists
    assert names.groups == {"woman": women, "man": men} and item not in names.guessed


def test_a_renamed_item_is_still_found_by_its_old_name():
    corrections = EDITS.rename_item(0, "Bo", "Bob")
    assert corrections.lists[0].groups["man"] == ("Bob", "Sam") and corrections.taught == {"Bo": ("Name", "Bob")}
