from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtTest import QTest

from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.layout import cell
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.grid.view import GridView
from puzzle_explorer.ui.widgets.theme import LIGHT
from tests.grid.random_grids import plain_grid
from tests.grid.samples import FAMILY, STREET, grid

VIEWS = pytest.mark.parametrize("view", ["houses", "pairs"])


def drawing_of(model, view, room=(600, 420)):
    font = QFont()
    font.setPixelSize(13)
    return GridView.drawing(model, QSizeF(*room), font, view)


def picture(drawing, scene, hover=None):
    image = QImage(drawing.size.toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        drawing.paint(painter, scene, LIGHT, hover)
    return bytes(image.constBits())


def pair(user, a, b):
    return cell(*map(user.workspace.model.layout.find, (a, b)))


@VIEWS
@pytest.mark.parametrize("model", [grid(FAMILY), plain_grid(2, 1), plain_grid(7, 6, ordered=())])
def test_every_cell_has_its_own_place_within_reach_of_the_arrow_keys(qapp, view, model):
    drawing = drawing_of(model, view)
    cells = {*model.cells(), *(model.further_cells() if view == "pairs" else ())}
    assert drawing.size.width() <= 600.01 and drawing.size.height() <= 420.01
    for each in cells:
        assert QRectF(QPointF(), drawing.size).contains(drawing.rect_of(each))
        assert drawing.cell_at(drawing.rect_of(each).center()) == each
    reached, frontier = set(), {drawing.neighbour(None, 0, 0)}
    while frontier:
        reached |= frontier
        frontier = {drawing.neighbour(each, *way) for each in frontier for way in ((1, 0), (0, 1))} - {None}
    assert reached == cells


@VIEWS
def test_each_field_of_a_scene_has_its_own_look(qapp, view):
    model = grid(STREET, 'same("Dane", "Tea")')
    drawing, base, spot = drawing_of(model, view), Scene(model), cell(0, 4)
    scenes = [base, replace(base, pointed=model.active[0]), replace(base, solution=(0, 1, 2, 3) * 5)]
    scenes += [replace(base, **{field: frozenset([spot])}) for field in ("asked", "noted")]
    for holds in (True, False):
        scenes += [replace(base, **{field: {spot: holds}}) for field in ("known", "own", "ghosts")]
        known = replace(base, known={spot: holds})
        scenes += [replace(known, **{f: frozenset([Fact(spot, holds)])}) for f in ("fresh", "rests_on", "conflict")]
    pictures = [*(picture(drawing, scene) for scene in scenes), picture(drawing, base, hover=spot)]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize(("view", "other"), [("Houses", "1"), ("Pair grid", "Dane")])
def test_a_constraint_clicks_in_and_out(user, view, other):
    user.open(grid((*STREET[:2], STREET[3])).puzzle)
    user.press(view)
    spot = pair(user, "Cat", other)
    for right, verdict, holds in (
        (False, "144", True),
        (False, "576", None),
        (True, "432", False),
        (True, "576", None),
    ):
        user.click_cell(spot, right)
        user.settle()
        assert user.verdict == f"{verdict} solutions"
        assert user.workspace.scene.own.get(spot) is holds
        # Steps speak of houses in both views, and that the Dane has no cat rules out no house.
        assert bool(user.workspace.analysis.steps) == (holds is True or (holds is False and other == "1"))


def test_a_large_grid_scrolls_under_its_headings(user):
    user.open(plain_grid(10, 10).puzzle, play=True)
    user.press("Pair grid")
    scroller, board = user.tab.view.board, user.board
    scroller.verticalScrollBar().setValue(200)
    board.repaint()
    x = board.centre_of(cell(0, 12)).x()
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=QPoint(x, 205))
    assert board.heading_at(QPointF(x, 205)) == 12 and not user.workspace.model.marks
    scroller.set_zoom(2)
    scroller.ensureVisible(*board.centre_of(cell(12, 85)).toTuple(), 150, 150)
    board.repaint()
    user.click_cell(cell(12, 85))
    assert user.workspace.model.marks == (Fact(cell(12, 85)),)
    assert user.verdict == "19 of 4,500 marked"


def test_a_step_scrolls_into_sight(user):
    user.open(plain_grid(10, 10).puzzle, play=True)
    board = user.board
    board.show_scene(replace(board.scene, fresh=frozenset([Fact(cell(3, 95))])))
    assert board.visibleRegion().contains(board.centre_of(cell(3, 95)))
    board.show_scene(replace(board.scene, fresh=frozenset([Fact(cell(3, 25))])))
    board.repaint()
    assert board.cell_at(QPointF(board.centre_of(cell(3, 25)))) == cell(3, 25)


def test_present_shows_the_whole_pair_grid(user):
    user.press("Pair grid")
    scroller = user.tab.view.board
    user.tab.present(True)
    user.settle()
    assert not scroller.verticalScrollBar().maximum()
