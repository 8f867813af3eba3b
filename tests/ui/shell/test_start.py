import sys

from puzzle_explorer.ui.shell.start import load_the_rest, switch_seconds
from tests.ui.shell.steps import leave_work_on_each_tab


def test_the_switch_interval_is_not_cut_to_nothing_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert int(switch_seconds() * 1_000_000) // 1000 == 1


def test_the_other_tabs_are_made_once_the_window_is_up(user):
    assert list(user.window.tabs) == ["grid"]
    load_the_rest(user.window)
    user.settle()
    assert list(user.window.tabs) == ["grid", "quiz", "queens"] and user.tab.view.kind == "grid"


def test_a_tab_that_is_made_late_joins_the_lesson_and_shows_rules(user):
    user.choose("Show rules")
    user.window.present(True)
    user.go_to("queens")
    assert user.workspace.presenting and user.workspace.show_rules and user.tab.lesson.isVisible()


def test_the_library_lists_work_on_a_tab_that_is_not_made_yet(start):
    first = start()
    leave_work_on_each_tab(first)
    first.window.close()
    assert len(start().window.librarian.in_hand()) == 3
