import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzle_explorer.core.search import watching
from puzzle_explorer.core.search.backtracking import Action
from puzzle_explorer.core.search.space import Strategy
from puzzle_explorer.queens.vocabulary import Queen


def watch(user, puzzle):
    user.open(puzzle)
    user.press("Search")
    user.settle()
    return user.tab.view.search


@pytest.fixture
def page(user):
    return watch(user, "queens-eight")


def supposed(user):
    user.settle()
    return list(user.workspace.scene.ghosts)


def test_the_search_can_be_stepped_jumped_through_and_picked_from_its_tree(user, page):
    page.go_to(1)
    assert supposed(user) == [Queen(0, 0)] and len(user.workspace.scene.fresh) == 21
    user.press("Dead end")
    assert page.log.move_at(page.position).action is Action.FAIL and page.text.text().startswith("Dead end: column")
    user.press("Solution ›")
    user.settle()
    queens = {cell for cell, holds in user.workspace.scene.known.items() if holds}
    assert queens == {Queen(row, column) for column, row in enumerate((0, 4, 7, 5, 2, 6, 1, 3))}
    folded = next(spot for spot in page.tree.drawing.tree.spots if spot.node == 2)
    assert folded.is_folded
    QTest.mouseClick(page.tree.viewport(), Qt.MouseButton.LeftButton, pos=page.tree.drawing.centres[folded].toPoint())
    assert supposed(user) == [Queen(0, 0), Queen(2, 1)] and page.tree.drawing.tree.path[-1].children
    QTest.keyClick(page.tree, Qt.Key.Key_Right)
    assert supposed(user) == [Queen(0, 0), Queen(3, 1)]
    user.press("Skip")
    page.go_to(page.position + 1)
    assert supposed(user) == [Queen(0, 0), Queen(4, 1)]


def test_zooming_out_unfolds_more(user, page):
    page.go_to(2000)
    before = len(page.tree.drawing.tree.spots)
    for _ in range(4):
        user.press("−")
    assert len(page.tree.drawing.tree.spots) > 2 * before


def test_strategies_are_compared_and_follow_an_edit(user, page):
    assert [cost.text() for cost in page.figures.costs[Strategy.PLAIN]] == ["113", "2,056"]
    user.click_cell(Queen(0, 0))
    user.settle()
    assert page.log.move_at(page.log.end).solutions == 4
    user.click_cell(Queen(1, 1))
    user.settle()
    assert "clash" in page.text.text() and page.length() == 1


def test_side_by_side_in_present_by_keys_alone(user, page):
    user.press("Present")
    user.settle()
    for key in "SSK":
        QTest.keyClick(user.window, key.lower())
        user.settle()
    assert page.is_race and page.sentence() == "Fewest options has tried everything, after placing 1,198 queens."
    assert [score.text().startswith("✓") for score in page.race.scores.values()] == [False, False, True]


def test_a_grid_is_searched_beside_what_deducing_takes(user):
    page = watch(user, "grid-zebra")
    user.press("Dead end")
    user.settle()
    assert user.workspace.scene.cited and page.deduction.text().startswith("Deducing takes")


def test_a_search_that_is_cut_off_says_so(user, monkeypatch):
    monkeypatch.setattr(watching, "MOST_NODES", 50)
    page = watch(user, "queens-eight")
    page.go_to(page.length())
    assert page.text.text().endswith("The recording ends here, at 50 queens.")
    assert [cost.text() for cost in page.figures.costs[Strategy.PLAIN]] == ["50+", "50+"]
