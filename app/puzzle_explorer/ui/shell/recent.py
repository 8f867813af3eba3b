"""The files last opened or saved."""

import os
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

from PySide6.QtCore import QSettings

MOST_RECENT_FILES = 10
_QUOTED = "quoted:"
"""Marks a name that is not UTF-8, which the settings could not hold as it is."""


def _setting(path: Path) -> str:
    return str(path) if str(path).isprintable() else _QUOTED + quote_from_bytes(os.fsencode(path))


def _path(setting: str) -> Path:
    if setting.startswith(_QUOTED):
        return Path(os.fsdecode(unquote_to_bytes(setting.removeprefix(_QUOTED))))
    return Path(setting)


class RecentFiles:
    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    def paths(self) -> list[Path]:
        """The latest first."""
        names = self._settings.value("recent", [], list)
        return [_path(name) for name in names if isinstance(name, str)] if isinstance(names, list) else []

    def folders(self) -> list[Path]:
        return [path.parent for path in self.paths()]

    def add(self, path: Path) -> None:
        paths = dict.fromkeys([path, *self.paths()])
        self._settings.setValue("recent", [_setting(each) for each in paths][:MOST_RECENT_FILES])
