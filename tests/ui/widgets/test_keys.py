import sys

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QTextBrowser, QWidget

from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets import keys

HINT = "Press Ctrl+V, Ctrl+Shift+S or Ctrl++. F11 presents, F1 helps, and Ctrl with the wheel zooms."


@pytest.fixture
def macos(monkeypatch):
    monkeypatch.setattr(keys, "sys", type(sys)("sys"))
    keys.sys.platform = "darwin"


def test_keys_are_named_as_on_the_keyboard(macos):
    assert keys.with_local_keys(HINT) == "Press ⌘V, ⇧⌘S or ⌘+. ⌥⌘P presents, F1 helps, and ⌘ with the wheel zooms."
    keys.sys.platform = "win32"
    assert keys.with_local_keys(HINT) == HINT


def test_on_macos_no_shortcut_is_the_system_s_and_no_hint_says_ctrl(macos, user):
    texts = []
    for kind in VIEWS:
        user.window.bring_forward(kind)
        actions = dict.fromkeys(user.window.menus.every_action())
        shortcuts = [shortcut.toString() for each in actions for shortcut in each.shortcuts()]
        assert len(shortcuts) == len(set(shortcuts))
        assert not {"F11", "Ctrl+M", "Ctrl+H", "Ctrl+?", "Ctrl+Space"} & set(shortcuts)
        texts += [user.tab.view.advice(), *(each.toolTip() for each in actions)]
    user.choose("Guide")
    texts.append(user.dialog.findChild(QTextBrowser).toPlainText())
    for widget in user.window.findChildren(QWidget):
        texts += [widget.toolTip(), widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""]
    assert [text for text in texts if "Ctrl" in text or "F11" in text] == []
