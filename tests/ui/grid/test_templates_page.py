from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.core.edits import with_clue_moved
from puzzle_explorer.grid.counting import templates
from puzzle_explorer.grid.layout import cell
from tests.grid.random_grids import plain_grid


def open_page(user):
    user.press("Templates")
    user.settle()
    return user.tab.page


def numbers(page):
    return [page.rows.row_at(index).badge[0] for index in range(1, len(page.rows))]


def test_the_numbers_follow_the_order_of_the_clues(user):
    page = open_page(user)
    assert " ".join(numbers(page)) == "1 4 9 27 216 354 404 298 272 422 256 39 10 4 1"
    user.click_row(page.rows, 15)
    user.settle()
    assert "That is the solution. The peak was 422" in page.card.body.text()
    user.workspace.document.apply(with_clue_moved(user.workspace.document.puzzle, 12, 2), "move")
    user.settle()
    assert numbers(page)[:3] == ["1", "1", "3"]


def test_a_clicked_template_is_supposed_on_the_board_and_what_all_share_is_settled(user):
    page, find = open_page(user), user.workspace.model.layout.find
    user.click_row(page.rows, 2)
    user.settle()
    gallery = page.gallery
    third = gallery.visualRect(gallery.templates.index(2)).center()
    QTest.mouseClick(gallery.viewport(), Qt.MouseButton.LeftButton, pos=third)
    user.settle()
    scene = user.workspace.scene
    assert user.tab.caption.text() == "Template 3 of 4"
    assert scene.known[cell(find("Norwegian"), find("1"))]
    assert scene.ghosts[cell(find("Red"), find("4"))]
    assert cell(find("Red"), find("4")) not in scene.known
    assert scene.cited == {2}


def test_the_cap_and_a_contradiction_are_said(user, monkeypatch):
    monkeypatch.setattr(templates, "MAX_TEMPLATES", 100)
    page = open_page(user)
    assert numbers(page) == ["1", "4", "9", "27", "past the cap"]
    user.click_row(page.rows, 5)
    user.settle()
    assert "cap of 100 templates" in page.card.body.text()
    assert not user.workspace.scene.known
    user.open(plain_grid(2, 3, ['same("a0", "b0")', 'same("a1", "b0")']).puzzle)
    page = open_page(user)
    user.click_row(page.rows, 2)
    user.settle()
    assert page.card.body.text() == "No template is left. So there is no solution."
    assert page.gallery.templates.rowCount() == 0
