from puzzle_explorer.core.results import Fact, Step
from puzzle_explorer.state.step_cursor import StepCursor
from puzzle_explorer.state.stops import Stop
from tests.grid.random_grids import plain_grid

MODEL = plain_grid(2, 3)
A, B, C, D = (Step("Direct", name, name, (Fact(cell),)) for name, cell in zip("ABCD", MODEL.cells(), strict=False))


def cursor_at(position, *steps):
    cursor = StepCursor()
    cursor.take_more(MODEL, steps)
    cursor.go_to(position)
    return cursor


def shown(cursor):
    return cursor.stop_at(cursor.position).text


def test_streaming_moves_only_a_reader_who_waits_at_the_end():
    at_start, within, at_end = (cursor_at(position, A) for position in range(3))
    for cursor in (at_start, within, at_end):
        cursor.take_more(MODEL, [A, B, C])
    assert (at_start.position, shown(within), at_end.is_at_end) == (0, "A", True)


def test_when_steps_are_dropped_the_reader_stays_at_the_last_that_they_saw():
    cursor = cursor_at(3, A, B, C, D)
    cursor.take_all(MODEL, [B, D], has_solution=True)
    assert shown(cursor) == "B"


def test_after_an_edit_the_reader_comes_to_the_first_step_that_changed():
    cursor = cursor_at(3, A, B, C)
    cursor.start_over()
    assert cursor.is_at_end
    cursor.take_all(MODEL, [A, D, C], has_solution=True)
    assert shown(cursor) == "D"


def test_a_detour_gives_the_place_back():
    cursor = cursor_at(2, A, B)
    cursor.take_detour([Stop("", "", "Why", "")], position=5)
    cursor.take_all(MODEL, [B], has_solution=True)
    assert (shown(cursor), cursor.length) == ("Why", 1)
    cursor.leave_detour()
    assert shown(cursor) == "B"
