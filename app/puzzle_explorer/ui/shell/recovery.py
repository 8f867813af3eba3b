"""Each tab's work is kept on disk as it changes, and comes back at the next start, however the last one ended."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.files.kept_work import Work, keep, kept_in
from puzzle_explorer.ui.shell.work_folder import WorkFolder, folders_in
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.worker import Jobs, Worker, at_once
from puzzle_explorer.ui.widgets.stock import message, topmost

DELAY_MILLISECONDS = 300


class Recovery(QObject):
    """`writer` is a thread that runs no engine, so that keeping work never waits for one."""

    def __init__(self, window: QWidget, writer: Worker, root: Path) -> None:
        super().__init__(window)
        self._window, self._root = window, root
        self._documents: dict[str, Document] = {}
        self._folder: WorkFolder | None = None
        self._latest: dict[str, Work] = {}
        """What is to be written. It is read under `_writing`, so an old state never overtakes a new."""
        self._written: dict[str, Work] = {}
        self._writing = threading.Lock()
        self._has_warned = self._leaves_anyway = False
        self.jobs = Jobs(writer, self)
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._timer.timeout.connect(self._write_soon)

    # Starting

    def claim_folder(self) -> None:
        """Take the first free folder, or rather one with unsaved work."""
        folders = iter(folders_in(self._root))
        self._folder = next((folder for folder in folders if folder.claim()), None)
        for other in folders:
            if other.has_unsaved_work and other.claim():
                other.release()
                advice = "Start Puzzle Explorer once more to get it back."
                message(self._window, f"A second window left unsaved work too. {advice}")
                return

    def restore(self, document: Document) -> None:
        """Open a tab on what was kept of it, or else on what it has, and keep its work from now on."""
        kind = document.model.kind
        self._documents[kind] = document
        work = self._kept_work(kind) or Work(document.model, None, "", document.puzzle)
        document.open(work.model, work.path, work.text, work.saved)
        for signal in (document.changed, document.opened, document.filed):
            signal.connect(self._note_change)
        document.filed.connect(self._write_soon)

    def _kept_work(self, kind: str) -> Work | None:
        if not self._folder or not os.path.exists(file := self._folder.file_for(kind)):
            return None
        try:
            return _work_of_kind(file, kind)
        except PuzzleError as error:
            remark = f"Some work from last time could not be read ({error}). It is kept in {_set_aside(file)}."
            message(topmost(self._window), remark)
            return None

    # Keeping

    def _note_change(self) -> None:
        for kind, document in self._documents.items():
            if document is self.sender():
                self._latest[kind] = document.work
        if not self._timer.isActive():
            self._timer.start()

    def _write_soon(self) -> None:
        self.jobs.task("keep", lambda cancel: at_once(self._write), lambda _: None, self._warn)

    def catch_up(self) -> bool:
        """Call, on any thread, before a save. Then what is kept is never older than the saved file."""
        try:
            self._write()
        except PuzzleError:
            return False
        return True

    def _write(self) -> None:
        """Write each tab that has changed. One that fails does not hold up the others."""
        failures = []
        with self._writing:
            for kind, work in list(self._latest.items()):
                try:
                    if self._written.get(kind) is not work:
                        self._write_tab(kind, work)
                except PuzzleError as error:
                    failures.append(error)
        if failures:
            raise failures[0]

    def _write_tab(self, kind: str, work: Work) -> None:
        if self._folder is None or not self._folder.claim():
            raise PuzzleError(f"Other copies of Puzzle Explorer are using the folder {self._root}.")
        with suppress(OSError):
            self._folder.path.mkdir(exist_ok=True)
        file = self._folder.file_for(kind)
        try:
            keep(work, file)
        except PuzzleError:
            if not work.is_modified:
                # What is kept is older than what is saved, and must not come back in its place.
                with suppress(OSError):
                    file.unlink()
            raise
        self._written[kind] = work

    def _warn(self, error: Exception | None) -> None:
        if isinstance(error, PuzzleError) and not self._has_warned:
            self._has_warned = True
            message(self._window, "Unsaved work cannot be kept for next time, so save it yourself.", str(error))

    # Leaving

    def keep_for_next_time(self) -> bool:
        """Call before closing. False if work would be lost, in which case the user is asked what to do."""
        self._timer.stop()
        try:
            self._write()
        except PuzzleError as error:
            if not self._leaves_anyway and any(document.is_modified for document in self._documents.values()):
                text = "Your unsaved work cannot be kept for next time. Cancel, and save it somewhere else."
                message(self._window, text, str(error), [("Quit and lose it", self._leave_anyway)], is_risky=True)
                return False
        with self._writing:
            self._latest.clear()
            if self._folder:
                self._folder.release()
        return True

    def _leave_anyway(self) -> None:
        self._leaves_anyway = True
        QTimer.singleShot(0, self._window, self._window.close)


def _work_of_kind(file: Path, kind: str) -> Work:
    work = kept_in(file)
    if work.model.kind != kind:
        raise PuzzleError("it is another kind of puzzle")
    return work


def _set_aside(file: Path) -> Path:
    """Move a file out of the way of new work, and say where it is."""
    aside, number = file.with_suffix(".unreadable"), 1
    while os.path.exists(aside):
        number += 1
        aside = file.with_suffix(f".{number}.unreadable")
    with suppress(OSError):
        return file.replace(aside)
    return file
