from PySide6.QtTest import QTest

from puzzle_explorer.core.results import Count
from tests.grid.random_grids import plain_grid, solutions_by_clue


def test_the_count_falls_clue_by_clue_and_a_bar_points_at_its_clue(user):
    user.settle()
    chart = user.tab.view.chart
    assert chart.heading() == "Solutions: 24,883,200,000 → 1"
    QTest.mouseMove(chart, chart.bars()[1].center().toPoint())
    user.wait_until(lambda: user.workspace.scene.pointed)
    assert user.workspace.scene.pointed.name == 1
    assert chart.heading() == "After clue 1: 4,976,640,000 solutions"


def test_no_bar_is_stale_after_an_edit_and_play_has_none(user):
    user.open(plain_grid(3, 3, ['same("b0", "c1")', 'before("b0", "b1")', 'not same("b0", "c1")']).puzzle)
    for clue in (2, 0, 0):
        user.click_row(user.tab.clues.rows, clue, "box")
        user.settle()
        assert user.tab.view.chart.counts == [
            Count(len(each), True) for each in solutions_by_clue(user.workspace.model)
        ]
    chart = user.tab.view.chart
    user.press("Play")
    assert not (chart.isVisible() or chart.jobs.is_busy() or any(count.number for count in chart.counts))
    user.press("Explore")
    assert chart.isVisible()
