"""The habits that a user sets once, for every puzzle."""

from enum import Enum

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QAction

from puzzle_explorer.ui.widgets.stock import action


class Preference(Enum):
    """Each has its key in the settings, its entry in a menu, and whether it is on at first."""

    MOVING_STEPS = ("moving_steps", "Let steps &move", True)
    CLOCK = ("play/clock", "Show the c&lock", True)
    CLICK_CROSSES = ("play/click_crosses", "One click crosses, a second crowns", False)
    JUDGE_AT_ONCE = ("play/judge_at_once", "Judge each answer as I write it", False)


class Preferences(QObject):
    changed = Signal()

    def __init__(self, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.actions = {preference: self._action(preference) for preference in Preference}

    def _action(self, preference: Preference) -> QAction:
        key, text, at_first = preference.value
        result = action(self, text, lambda: self._keep(preference), checkable=True)
        result.setChecked(bool(self._settings.value(key, at_first, bool)))
        return result

    def _keep(self, preference: Preference) -> None:
        key, _, _ = preference.value
        self._settings.setValue(key, self.is_on(preference))
        self.changed.emit()

    def is_on(self, preference: Preference) -> bool:
        return self.actions[preference].isChecked()
