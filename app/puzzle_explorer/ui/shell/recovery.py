"""Each tab's work is kept on disk as it changes, and comes back at the next start, however the last one ended.

Each running copy of the app locks a numbered folder of its own, which holds one JSON file for each tab.
"""

import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QLockFile, QObject, QTimer
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.reading import from_toml, read_text
from puzzle_explorer.files.saving import to_toml, write_whole
from puzzle_explorer.kinds import model_of
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import message

MOST_COPIES = 20
DELAY_MILLISECONDS = 300


class _Kept(msgspec.Struct):
    """`puzzle` is the work as a puzzle file. `text` is the file at `path`, as it was last read or written."""

    puzzle: str
    modified: bool
    path: str | None = None
    text: str = ""


class _Snapshot(NamedTuple):
    model: AnyModel
    modified: bool
    path: Path | None
    text: str


def _read(file: Path) -> _Kept:
    return msgspec.json.decode(file.read_bytes(), type=_Kept)


def _has_unsaved_work(folder: Path) -> bool:
    with suppress(OSError, msgspec.DecodeError):
        return any(_read(file).modified for file in folder.glob("*.json"))
    return False


class Recovery(QObject):
    def __init__(self, root: Path, documents: Mapping[str, Document], host: Host) -> None:
        super().__init__(host.widget)
        self._root, self._documents, self._window = root, documents, host.widget
        self._folder: Path | None = None
        self._lock: QLockFile | None = None
        self._latest: dict[str, _Snapshot] = {}
        """What is to be written. The worker takes from it under `_writing`, so an old state never overtakes a new."""
        self._written: dict[str, _Snapshot] = {}
        self._writing = threading.Lock()
        self._has_warned = self._leaves_anyway = False
        self.jobs = Jobs(host.worker, self)
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._timer.timeout.connect(self._write_later)

    def restore(self) -> None:
        """Open each tab on what was kept of it, or else on what it has."""
        remarks = self._claim()
        for kind, document in self._documents.items():
            file = self._folder / f"{kind}.json" if self._folder else None
            try:
                if not (file and file.exists() and self._bring_back(_read(file), document)):
                    document.open(document.model, saved=document.puzzle)
            except (OSError, msgspec.DecodeError, PuzzleError) as error:
                document.open(document.model, saved=document.puzzle)
                with suppress(OSError):
                    file = file and file.replace(file.with_suffix(".unreadable"))
                remarks.append(f"Some work from last time could not be read ({error}). It is kept in {file}.")
            for signal in (document.changed, document.opened, document.filed):
                signal.connect(self._note_change)
        if remarks:
            message(self._window, "\n\n".join(remarks))

    def _claim(self) -> list[str]:
        """Lock the first free folder, or rather one with unsaved work. Returns what the user should know."""
        with suppress(OSError):
            self._root.mkdir(parents=True, exist_ok=True)
        folders = [self._root / str(number) for number in range(1, MOST_COPIES + 1)]
        unsaved = [folder for folder in folders if _has_unsaved_work(folder)]
        for folder in dict.fromkeys([*unsaved, *folders]):
            if self._lock and folder not in unsaved:
                break
            lock = QLockFile(str(folder.with_suffix(".lock")))
            lock.setStaleLockTime(0)
            if lock.tryLock(0):
                if self._lock:
                    lock.unlock()
                    return ["A second window left unsaved work too. Start Puzzle Explorer once more to get it back."]
                self._folder, self._lock = folder, lock
        return []

    def _bring_back(self, kept: _Kept, document: Document) -> bool:
        model, path = from_toml(kept.puzzle), Path(kept.path) if kept.path else None
        if model.kind != document.model.kind:
            return False
        saved, text = None if kept.modified else model.puzzle, kept.text
        if path and kept.modified:
            with suppress(PuzzleError):
                saved = from_toml(text).puzzle
        elif path:
            # Nothing was unsaved, so the file counts. If it is gone or spoilt, this is the only copy.
            saved = None
            with suppress(PuzzleError):
                now = read_text(path)
                if (filed := from_toml(now)).kind == model.kind:
                    model, saved, text = model_of(playing(filed.puzzle, model.puzzle.play.active)), filed.puzzle, now
        document.open(model, path, text, saved)
        return True

    def _note_change(self) -> None:
        for kind, document in self._documents.items():
            if document is self.sender():
                self._latest[kind] = _Snapshot(document.model, document.is_modified, document.path, document.text)
        if not self._timer.isActive():
            self._timer.start()

    def _write_later(self) -> None:
        self.jobs.task("keep", lambda cancel: at_once(self._write), lambda _: None, self._warn)

    def _write(self) -> None:
        with self._writing:
            for kind, snapshot in list(self._latest.items()):
                if self._written.get(kind) is snapshot:
                    continue
                if self._folder is None:
                    raise PuzzleError(f"The folder {self._root} cannot be written to.")
                with suppress(OSError):
                    self._folder.mkdir(parents=True, exist_ok=True)
                path = str(snapshot.path) if snapshot.path else None
                kept = _Kept(to_toml(snapshot.model), snapshot.modified, path, snapshot.text)
                write_whole(self._folder / f"{kind}.json", msgspec.json.encode(kept))
                self._written[kind] = snapshot

    def _warn(self, error: Exception | None) -> None:
        if isinstance(error, PuzzleError) and not self._has_warned:
            self._has_warned = True
            message(self._window, "Unsaved work cannot be kept for next time, so save it yourself.", str(error))

    def keep_for_next_time(self) -> bool:
        """Call before closing. False if work would be lost, in which case the user is asked what to do."""
        self._timer.stop()
        try:
            self._write()
        except PuzzleError as error:
            if not self._leaves_anyway and any(document.is_modified for document in self._documents.values()):
                text = "Your unsaved work cannot be kept for next time. Cancel, and save it somewhere else."
                message(self._window, text, str(error), [("Quit and lose it", partial(self._leave, self._window))])
                return False
        self._latest.clear()
        if self._lock:
            self._lock.unlock()
        return True

    def _leave(self, window: QWidget) -> None:
        self._leaves_anyway = True
        QTimer.singleShot(0, window, window.close)
