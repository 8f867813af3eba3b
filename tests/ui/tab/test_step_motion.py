import pytest

from puzzle_explorer.ui.tab.step_motion import MILLISECONDS


def step_forward(user):
    user.tab.page.go_to(user.tab.page.position + 1)
    user.tab.refresh()


@pytest.mark.parametrize("example", ["grid-fish", "quiz-gentle", "queens-regions-first"])
def test_a_step_shows_its_premises_and_then_fades_to_its_conclusion(user, example):
    user.open(example)
    step_forward(user)
    board, motion = user.board, user.board.motion
    assert not motion.is_moving
    user.choose("Let steps move")
    step_forward(user)
    assert board.scene.fresh and motion.is_moving
    pictures = []
    for share in (0, 0.3, 0.7, 1):
        motion.setCurrentTime(round(share * MILLISECONDS))
        pictures.append(board.grab().toImage())
    lit, still_lit, fading, done = pictures
    assert lit == still_lit != fading != done != lit and not motion.is_moving


def test_a_click_or_a_quick_next_step_is_shown_at_once(user):
    user.open("grid-fish")
    user.choose("Let steps move")
    step_forward(user)
    step_forward(user)
    assert not user.board.motion.is_moving
    step_forward(user)
    user.click_cell(user.board.keyboard_cell())
    assert user.board.scene.own and not user.board.motion.is_moving
