from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from puzzle_explorer.ui.queens import gallery
from tests.ui.queens.pointer import type_size


def test_the_gallery_hides_copies_copies_a_sequence_and_refutes_a_solution(user, view):
    user.press("Solutions")
    user.settle()
    user.press("Hide mirrored")
    user.settle()
    assert view.gallery.length() == 12 and view.gallery.note.text().startswith("12 of the 92")
    user.press("Hide mirrored")
    user.settle()
    thumbnails = view.gallery.thumbnails
    third = thumbnails.visualRect(view.gallery.shelf.index(2)).center()
    QTest.mouseClick(thumbnails.viewport(), Qt.MouseButton.LeftButton, pos=third)
    user.settle()
    shown = user.workspace.scene.solution
    assert view.gallery.place() == "Solution 3 of 92"
    user.press("Copy")
    assert QGuiApplication.clipboard().text() == " ".join(map(str, shown))
    user.press("Not this one")
    user.settle()
    left = set(map(tuple, view.gallery.shelf.kept.values()))
    assert user.verdict == "91 solutions" and len(left) == 91 and shown not in left


def test_the_gallery_fills_on_demand_forgets_and_finds_the_same_solutions_again(user, view, monkeypatch):
    monkeypatch.setattr(gallery, "MOST_KEPT", 300)
    type_size(user, 11)
    user.press("Solutions")
    user.settle()
    page = view.gallery
    early = tuple(page.shelf.kept[5])
    assert page.length() < 200
    while page.length() < 450:
        user.choose("Last")
        user.settle()
    assert len(page.shelf.kept) <= 300 and 5 not in page.shelf.kept
    page.go_to(5)
    user.settle()
    assert user.workspace.scene.solution == early


def test_an_empty_board_offers_a_pin_that_leaves_solutions(user, view):
    user.press("Pin a queen")
    user.settle()
    assert list(user.workspace.scene.own.values()) == [True] and 0 < user.workspace.analysis.count.number < 92
