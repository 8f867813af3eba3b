"""Shortcuts, which are written as on Windows and Linux, as they are pressed and named on this computer."""

import re
import sys

_INSTEAD_ON_MACOS = {
    "F11": "Ctrl+Alt+P",  # F11 shows the desktop.
    "Ctrl+M": "Ctrl+Shift+M",  # ⌘M minimises the window.
    "Ctrl+?": "Ctrl+/",  # ⌘? searches the menus.
}
_SIGNS_ON_MACOS = {"Alt": "⌥", "Shift": "⇧", "Ctrl": "⌘"}
"""In the order in which macOS writes them."""
_SHORTCUT = re.compile(r"\b(?:F\d+\b|(?:(?:Ctrl|Alt|Shift)\+)+(?:\w+|\S)|Ctrl\b)")


def local_shortcut(shortcut: str) -> str:
    """Another shortcut, if the system keeps this one for itself. Qt takes Ctrl for ⌘ by itself."""
    return _INSTEAD_ON_MACOS.get(shortcut, shortcut) if sys.platform == "darwin" else shortcut


def with_local_keys(hint: str) -> str:
    """The hint, with each shortcut in it named as on this computer's keyboard."""
    return _SHORTCUT.sub(lambda found: _in_signs(found[0]), hint) if sys.platform == "darwin" else hint


def _in_signs(shortcut: str) -> str:
    keys = re.split(r"\+(?!$)", local_shortcut(shortcut))
    signs = [sign for name, sign in _SIGNS_ON_MACOS.items() if name in keys]
    return "".join(signs + [key for key in keys if key not in _SIGNS_ON_MACOS])
