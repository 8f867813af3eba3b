"""A board with very many blocks costs the window little at each edit and each frame."""

from PySide6.QtGui import QColor

from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.queens.vocabulary import Queen
from puzzle_explorer.ui.panels import clues
from puzzle_explorer.ui.queens.boards import plot
from puzzle_explorer.ui.widgets.theme import colours_of


def test_a_crowd_of_blocks_is_shared_drawn_as_one_and_listed_in_part(user, monkeypatch):
    crosses = []
    monkeypatch.setattr(plot, "draw_crosses", lambda _painter, squares, *_: crosses.extend(squares))
    monkeypatch.setattr(clues, "MOST_OWN_LISTED", 100)
    user.open(Queens(size=3000, blocked=tuple((1500, column) for column in range(2999))), settle=False)
    user.wait_until(lambda: user.tab.is_up_to_date)
    before = user.workspace.model
    user.click_cell(Queen(500, 500))
    user.wait_until(lambda: user.tab.is_up_to_date)
    assert user.workspace.model.constraints[:-1] == before.constraints
    picture = user.board.grab().toImage()
    assert picture.pixelColor(user.board.centre_of(Queen(1508, 1000))) == QColor(colours_of(user.board).ruled_out)
    assert not crosses
    rows = user.tab.clues.rows
    assert [rows.row_at(index).text for index in (100, 101)] == ["And 2,899 more", "My tries"] and len(rows) == 103
