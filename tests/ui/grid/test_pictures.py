from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from puzzle_explorer.grid.layout import cell
from puzzle_explorer.ui.grid.boards.pictures import can_draw
from tests.grid.samples import grid

HOUSES = ("House<: 1, 2, 3", "Colour: red, blue, green", "Pet: cat, dog, emu")


def colours_on_the_roofs(user):
    image, board = user.board.grab().toImage(), user.board
    top = board.centre_of(cell(0, 3)).y() - board.drawing.slots[cell(0, 3)].height()
    return {image.pixelColor(QPoint(x, y)).name() for x in range(0, image.width(), 3) for y in range(0, int(top), 3)}


def test_a_house_takes_its_colour_once_the_board_shows_it(user):
    user.open(grid(HOUSES, 'same("red", "1")').puzzle, play=True)
    assert "#dd3f38" not in colours_on_the_roofs(user)
    user.click_cell(cell(0, 3))
    user.settle()
    assert "#dd3f38" in colours_on_the_roofs(user)


def test_a_picture_is_changed_in_categories(user):
    user.open(grid(HOUSES).puzzle)
    user.press("Categories")
    user.press("Pictures")
    colours, pets = user.dialog.pictures.cards
    QTest.keyClicks(pets.fields["emu"], "bird")
    colours.none.click()
    user.press("Apply")
    _, plain, pictured = user.workspace.model.puzzle.categories
    assert pictured.pictures == (("emu", "🐦"),)
    assert dict(plain.pictures) == {"red": "", "blue": "", "green": ""}


def test_a_picture_that_no_font_has_is_left_out(user):
    assert can_draw("#dd3f38") and not can_draw("\U000efffd") and not can_draw("two words")
