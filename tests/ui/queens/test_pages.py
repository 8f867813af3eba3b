from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from puzzle_explorer.queens.search.backtracking import Action, Strategy
from puzzle_explorer.ui.queens import gallery
from tests.ui.queens.pointer import at, type_size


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


def test_the_search_can_be_stepped_jumped_through_and_picked_from_its_tree(user, view):
    user.press("Watch the search")
    user.settle()
    page, tree = view.search, view.search.tree
    user.choose("Forward")
    user.settle()
    assert user.workspace.scene.ghosts[at(0, 0)] and len(user.workspace.scene.fresh) == 21
    user.press("Backtrack")
    assert [page.log.move_at(page.position - back).action for back in (1, 0)] == [Action.FAIL, Action.BACK]
    user.press("Solution ›")
    user.settle()
    assert {key for key, holds in user.workspace.scene.known.items() if holds} == {
        at(row, column) for column, row in enumerate((0, 4, 7, 5, 2, 6, 1, 3))
    }
    dead = tree.topLevelItem(0).child(0)
    assert not dead.isExpanded() and dead.text(1).startswith("✗")
    tree.scrollToItem(dead)
    QTest.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=tree.visualItemRect(dead).center())
    user.settle()
    assert [key for key, holds in user.workspace.scene.ghosts.items() if holds] == [at(0, 0), at(2, 1)]
    user.press("Skip")
    user.choose("Forward")
    assert page.log.move_at(page.position).node.queens() == [(0, 0), (3, 1)]


def test_strategies_are_compared_and_switched_and_follow_an_edit(user, view):
    user.press("Search")
    user.settle()
    assert [cost.text() for cost in view.search.costs[Strategy.PLAIN]] == ["113", "2,056"]
    user.press("Plain backtracking")
    user.settle()
    assert view.search.log.moves[-1].nodes == 2056
    user.click_cell(at(0, 0))
    user.settle()
    assert view.search.log.moves[-1].solutions == 4
    user.click_cell(at(1, 1))
    user.settle()
    assert "clash" in view.search.text.text() and view.search.length() == 1
