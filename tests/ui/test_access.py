"""What lets everyone use the window: contrast, menus, shortcuts and names."""

from collections import Counter

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTextBrowser, QToolButton

from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.theme import DARK, LIGHT, TONES
from tests.ui.user import plain


def luminance(name):
    channels = QColor(name).getRgbF()[:3]
    linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in channels]
    return sum(weight * x for weight, x in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(a, b):
    darker, lighter = sorted(map(luminance, (a, b)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_the_contrast_of_wcag_level_aa(colours):
    grounds, tints = ("window", "card", "well"), [f"{tone}_tint" for tone in TONES]
    pairs = [(ink, ground) for ink in ("text", "muted", *TONES) for ground in grounds]
    pairs += [*zip(TONES, tints, strict=True), *((ink, tint) for ink in ("text", "muted") for tint in tints)]
    pairs.append(("on_accent", "accent"))
    assert [pair for pair in pairs if contrast(*(getattr(colours, name) for name in pair)) < 4.5] == []


def test_each_button_is_in_a_menu_and_no_shortcut_has_two_meanings(user):
    for kind in VIEWS:
        user.window.bring_forward(kind)
        entries = user.window.menus.every_action()
        shown = {
            plain(does.text()) for button in user.tab.findChildren(QToolButton) if (does := button.defaultAction())
        }
        assert shown - {"", *(plain(each.text()) for each in entries)} == set()
        keys = Counter(key.toString() for each in set(entries) for key in each.shortcuts())
        assert [key for key, uses in keys.items() if uses > 1] == []
        assert user.board.accessibleName()


def test_help_has_a_guide_and_the_shortcuts(user):
    for entry, words in (("Guide", "If you are stuck"), ("Keyboard shortcuts", "F11")):
        user.choose(entry)
        assert words in user.dialog.findChild(QTextBrowser).toPlainText()
        user.press("Close")
