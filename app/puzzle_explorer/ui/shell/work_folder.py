"""The numbered folder in which one running copy of the app keeps its work, locked against the other copies."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from puzzle_explorer.files.kept_work import is_unsaved

MOST_COPIES = 20


class WorkFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # A lock is not stale for being old.

    def file_for(self, kind: str) -> Path:
        return self.path / f"{kind}.json"

    @property
    def has_unsaved_work(self) -> bool:
        with suppress(OSError):
            return any(map(is_unsaved, self.path.glob("*.json")))
        return False

    def claim(self) -> bool:
        """False if another running copy has the folder. One that cannot be locked, as on a full disk, still serves."""
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._lock.isLocked() or self._lock.tryLock(0):
            return True
        # Qt cannot judge a lock file that is empty or names another computer. The system can: it refuses to
        # remove one that a running program holds.
        if self._lock.removeStaleLockFile() and self._lock.tryLock(0):
            return True
        name = self._lock.fileName()
        is_lock_file = os.path.isfile(name) and os.access(name, os.W_OK)
        return not (is_lock_file and self._lock.error() == QLockFile.LockError.LockFailedError)

    def release(self) -> None:
        self._lock.unlock()


def folders_in(root: Path) -> list[WorkFolder]:
    """Those with unsaved work first."""
    folders = [WorkFolder(root / str(number)) for number in range(1, MOST_COPIES + 1)]
    return sorted(folders, key=lambda folder: not folder.has_unsaved_work)
