"""Save and Save As. A failure leaves the open puzzle, and any old file, as they are."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.reading import read_text
from puzzle_explorer.files.saving import save
from puzzle_explorer.ui.shell.recent import RecentFiles
from puzzle_explorer.ui.shell.recovery import Recovery
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.worker import Jobs, Worker, at_once
from puzzle_explorer.ui.widgets.file_dialogs import ask_where_to_save, file_name
from puzzle_explorer.ui.widgets.stock import message, topmost

Then = Callable[[], object]


@dataclass(frozen=True)
class _Request:
    document: Document
    path: Path
    then: Then | None
    may_replace: bool
    """Whether the user has agreed to lose whatever the file holds."""


@dataclass
class _Draft:
    """The document as it stood when its save began."""

    request: _Request
    model: AnyModel
    original: str
    opening: int
    is_written: bool = False

    @property
    def is_still_open(self) -> bool:
        return self.request.document.opening == self.opening


def _was_changed(path: Path, text: str) -> bool:
    """Whether the file holds something other than `text`."""
    try:
        return os.path.exists(path) and read_text(path).splitlines() != text.splitlines()
    except PuzzleError:
        return True


class Saving(QObject):
    """`writer` is a thread that runs no engine, so that a save never waits for one."""

    said = Signal(object)
    """A remark for the status bar."""
    ended = Signal(object)
    """No save is under way any more. It says whether the last one wrote its file."""

    def __init__(self, window: QWidget, writer: Worker, recent: RecentFiles, recovery: Recovery) -> None:
        super().__init__(window)
        self._window, self._recent, self._recovery = window, recent, recovery
        self.jobs = Jobs(writer, self)
        self._queued: dict[Document, Then] = {}

    def ask_to_save(self, document: Document, then: Then) -> None:
        """Call `then` once the document's changes are saved or given up. Any open dialog stays below the question."""
        if not document.is_modified:
            then()
            return
        # The puzzle may be edited again while it is being written.
        save_first = partial(self.save, document, partial(self.ask_to_save, document, then))
        question = f"Save your changes to “{document.name[:200]}” first?"
        message(topmost(self._window), question, choices=(("Save", save_first), ("Don’t save", then)))

    def save(self, document: Document, then: Then | None = None) -> None:
        if document.path is None:
            self.save_as(document, then)
        else:
            self._write(_Request(document, document.path, then, may_replace=False))

    def save_as(self, document: Document, then: Then | None = None) -> None:
        def write(path: Path) -> None:
            self._write(_Request(document, path, then, may_replace=True))

        folders, stem = self._recent.folders(), file_name(document.name)
        if document.path:
            folders, stem = [document.path.parent, *folders], document.path.stem
        ask_where_to_save(topmost(self._window), "Save the puzzle", folders, stem, [".toml"], write)

    def _write(self, request: _Request) -> None:
        document = request.document
        job = f"save {document.model.kind}"
        if self.jobs.is_busy(job):
            # The save under way changes the file, and this one must not take that for another program's work.
            self._queued[document] = partial(self._write, request)
            return
        draft = _Draft(request, document.model, document.text, document.opening)
        write = partial(self._write_file, draft)
        self.jobs.task(job, lambda cancel: at_once(write), partial(self._take, draft), partial(self._end, draft))

    def _write_file(self, draft: _Draft) -> str | None:
        """The text written, or None if the user must be asked first. This runs on the writer's thread."""
        if not draft.request.may_replace and _was_changed(draft.request.path, draft.original):
            return None
        self._recovery.catch_up()
        return save(draft.model, draft.request.path, draft.original)

    def _take(self, draft: _Draft, text: str | None) -> None:
        request = draft.request
        if text is None:
            self._ask_about_change(request)
            return
        draft.is_written = True
        self._recent.add(request.path)
        if draft.is_still_open:
            request.document.mark_saved(draft.model.puzzle, request.path, text)
            self.said.emit(f"Saved as “{request.path.name}”.")
            if request.then:
                request.then()

    def _end(self, draft: _Draft, error: Exception | None) -> None:
        self._report(draft.request, error)
        queued = self._queued.pop(draft.request.document, None)
        if queued and draft.is_still_open:
            queued()
        if not self.jobs.is_busy():
            self.ended.emit(draft.is_written)

    def _report(self, request: _Request, error: Exception | None) -> None:
        if isinstance(error, PuzzleError):
            text = "The puzzle was not saved. It is still open here, and any old file is unchanged."
            elsewhere = partial(self.save_as, request.document, request.then)
            message(topmost(self._window), text, str(error), [("Save somewhere else…", elsewhere)])

    def _ask_about_change(self, request: _Request) -> None:
        choices = (
            ("Save under another name…", partial(self.save_as, request.document, request.then)),
            ("Replace it", partial(self._write, replace(request, may_replace=True))),
        )
        text = f"“{request.path.name}” was changed by another program after you opened it."
        message(topmost(self._window), text, "Replacing it would lose those changes.", choices)
