import pytest

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.files.saving import to_toml
from puzzle_explorer.grid.edits import with_items
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.pictures import is_about_houses, paint_category, picture_named, pictures_in
from puzzle_explorer.grid.puzzle import Category, Grid
from tests.grid.samples import grid

PETS = Category("Pet", ("cat", "dog", "emu"), pictures=(("cat", ""), ("emu", "🐦")))


@pytest.mark.parametrize(
    ("name", "items", "pictures"),
    [
        ("Pet", "Dog, Snails, Fox, Zebra", ["🐕", "🐌", "🦊", "🦓"]),
        ("Nationality", "Dane, Japanese, New Zealander", ["🇩🇰", "🇯🇵", "🇳🇿"]),
        ("Fruit", "orange, lemon, quince", ["🍊", "🍋", ""]),
        ("Shirt", "orange, white", ["#f28c28", "#ffffff"]),
        ("Smoke", "Cactus, Kools, Winfield", ["", "", ""]),
        ("Last name", "Brown, Green, White", ["", "", ""]),
        ("Drink", "whisky, brandy, milk, tea, beer", ["", "", "🥛", "🍵", "🍺"]),
    ],
)
def test_pictures_are_found_where_they_fit(name, items, pictures):
    assert pictures_in(Category(name, tuple(items.split(", ")))) == pictures


def test_a_setter_names_a_picture_or_gives_it():
    typed = ["Fox", "Peru", "teal", "#123456", "🎈", "nothing like it"]
    assert [picture_named(text) for text in typed] == ["🦊", "🇵🇪", "#1f9490", "#123456", "🎈", ""]


def test_chosen_pictures_are_saved_and_follow_a_renamed_item():
    text = to_toml(GridModel(Grid(categories=(Category("Name", ("Ada", "Bo", "Cy")), PETS))))
    assert "format = 2" in text and pictures_in(from_toml(text).puzzle.categories[1]) == ["", "🐕", "🐦"]
    assert pictures_in(with_items(PETS, ("cat", "dog", "rhea"))) == ["", "🐕", "🐦"]
    with pytest.raises(PuzzleError, match="not an item"):
        from_toml(text.replace('"emu"]', '"rhea"]'))


def test_only_houses_get_roofs_and_only_their_own_colour_paints_them():
    houses = grid(("House<: 1, 2", "Car colour: red, blue", "Colour: green, white")).layout
    assert is_about_houses(houses) and paint_category(houses) == 2
    assert not is_about_houses(grid(("Lane<: 1, 2", "Colour: red, blue")).layout)
