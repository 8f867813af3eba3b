import sys

from puzzle_explorer.ui.shell.start import switch_seconds


def test_the_switch_interval_is_not_cut_to_nothing_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert int(switch_seconds() * 1_000_000) // 1000 == 1
