from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from puzzle_explorer.core.results import Count
from puzzle_explorer.queens.puzzle import Queens
from puzzle_explorer.ui.queens.boards.heat import Forecast, Heat
from puzzle_explorer.ui.queens.boards.plot import Plot
from puzzle_explorer.ui.widgets.theme import colours_of
from tests.ui.queens.pointer import at, drag, drag_over, type_size


def colour_at(board, point):
    return board.grab().toImage().pixelColor(point * board.devicePixelRatio()).name()


def test_clicks_change_the_count_the_heat_map_and_the_steps_and_are_taken_back(user, view):
    assert user.verdict == "92 solutions" and user.board.overlay.heat.table[0][:4] == [4, 8, 16, 18]
    for square, right in ((3, 1), False), ((5, 5), True), ((0, 3), True):
        user.click_cell(at(*square), right)
    user.settle()
    assert (
        user.verdict == "6 solutions" and user.board.overlay.heat.squares[4, 7] == 3 and user.workspace.analysis.steps
    )
    user.click_cell(at(3, 1))
    user.click_cell(at(5, 5), right=True)
    user.settle()
    assert user.verdict == "74 solutions"
    user.press("Heat map")
    assert user.board.overlay.heat is None


def test_the_size_box_resolves_and_is_undone(user, view):
    for size, verdict in (0, "Exactly one solution"), (3, "No solution"), (6, "4 solutions"):
        type_size(user, size)
        user.settle()
        assert user.verdict == verdict and not user.board.grab().isNull()
        user.choose("Undo")
        assert view.settings.size_box.value() == 8


def test_clashes_are_drawn_and_attack_lines_follow_the_pointer(user, view):
    user.click_cell(at(1, 1))
    user.click_cell(at(4, 4))
    user.settle()
    between = (user.board.centre_of(at(2, 2)) + user.board.centre_of(at(3, 3))) / 2
    assert user.verdict == "No solution" and colour_at(user.board, between) == colours_of(user.board).conflict
    far = user.board.centre_of(at(6, 2)) + QPoint(0, 12)
    plain = colour_at(user.board, far)
    QTest.mouseMove(user.board, user.board.centre_of(at(3, 2)))
    assert colour_at(user.board, far) != plain
    user.choose("Attack lines")
    assert colour_at(user.board, far) == plain


def test_a_drag_blocks_many_squares_as_one_step_and_another_clears_some(user, view):
    drag_over(user, (0, 0), (0, 5))
    assert user.workspace.scene.own == {at(0, column): False for column in range(6)} and user.verdict == "12 solutions"
    drag_over(user, (0, 4), (0, 7))
    assert set(user.workspace.scene.own) == {at(0, column) for column in range(4)}
    user.choose("Undo")
    user.choose("Undo")
    assert not user.workspace.document.puzzle.clues


def test_a_click_takes_a_files_pin_back_in_explore_but_not_in_play(user, view):
    user.open("queens-nauck", play=True)
    user.click_cell(at(4, 1))
    assert len(user.workspace.document.puzzle.queens) == 2 and user.verdict == "2 of 8 queens"
    user.press("Explore")
    user.click_cell(at(4, 1))
    user.settle()
    assert user.workspace.document.puzzle.queens == ((3, 3),) and user.verdict == "8 solutions"


def test_the_keyboard_pins_and_blocks_and_each_square_is_described(user, view):
    board = user.board
    for key in Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_X:
        QTest.keyClick(board, key)
    user.settle()
    assert user.workspace.scene.own == {at(0, 1): True, at(2, 0): False}
    QTest.keyClick(board, Qt.Key.Key_Right)
    assert board.accessibleDescription() == "Row 2, column 1: ruled out. No solution has a queen here."


def test_a_typed_placement_is_judged_and_shown_until_it_is_edited(user, view):
    QTest.keyClicks(view.checker.line, "3 7 0 2 5 1 4 6\r")
    assert view.checker.result.text().count("share a diagonal") == 2
    assert user.board.scene.solution == (3, 7, 0, 2, 5, 1, 4, 6)
    view.checker.line.selectAll()
    QTest.keyClicks(view.checker.line, "3 7 0 2 5 1 6 4")
    assert user.board.scene.solution is None
    user.press("Check")
    assert view.checker.result.text() == "That is a solution."


def test_neither_play_nor_the_start_of_a_walkthrough_gives_the_solution_away(user, view):
    user.press("Solutions")
    user.press("Play")
    user.click_cell(at(3, 1))
    user.settle()
    assert user.board.overlay.heat is None and user.board.scene.solution is None and not view.legend.text()
    assert "solution" not in user.verdict + user.board.tooltip(at(0, 0))
    assert not any(each.isEnabled() for each in (view.pin, view.search.watch, view.gallery.copy, *view.search.jumps))
    user.open("queens-regions-first")
    assert user.verdict == "Exactly one solution" and user.board.overlay.heat is None


def test_hints_alone_complete_a_board_that_has_pins_and_two_solutions(user, view):
    user.open(Queens(size=5, queens=((2, 2),)), play=True)
    hints = user.tab.play_panel.hints
    for _ in range(150):
        if user.verdict == "Solved!":
            break
        next(each for each in (hints.mark, hints.tell, hints.knew, hints.ask) if each.isEnabled()).trigger()
        user.settle()
    assert user.verdict == "Solved!"


def test_a_huge_board_is_a_plot_of_its_first_solution_on_which_a_pin_can_be_taken_back(user, view):
    user.open("queens-thousand")
    assert isinstance(user.board.drawing, Plot) and user.workspace.scene.solution[500] == 500
    point = user.board.centre_of(at(100, 800))
    drag(user.board, [point])
    user.settle()
    ((row, column),) = user.workspace.scene.own
    assert user.workspace.scene.solution[column] == row
    drag(user.board, [point + QPoint(2, 1)])
    assert not user.workspace.scene.own


def test_an_estimate_never_calls_a_square_dead_or_forced():
    heat = Heat.of(Count(3, exact=False, estimate=1_234_567, extra={"squares": [[1_234_567, 0]]}))
    assert heat.figure((0, 0)) == "1.2M" and not heat.is_forced((0, 0)) and "estimate" in heat.words((0, 1))


def test_the_time_left_comes_from_the_pace_so_far():
    forecast = Forecast()
    forecast.note(0.1, 100)
    forecast.note(0.4, 103)
    assert forecast.words == "Counting exactly: 40%, about 6 seconds left."
