"""Exports and copies of the visible tab's puzzle, worked out on the worker with a way to stop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from PySide6.QtCore import QMimeData, QObject, QStringListModel, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressDialog

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stopped, Task
from puzzle_explorer.files.exports.by_suffix import exported
from puzzle_explorer.files.exports.plain_text import to_text
from puzzle_explorer.files.saving import write_whole
from puzzle_explorer.ui.paper.destination import ask_where
from puzzle_explorer.ui.paper.entry import Extras, PaperPuzzle, answer_key_of, entry_of
from puzzle_explorer.ui.paper.foreground import ForegroundTask
from puzzle_explorer.ui.paper.pictures import Picture, sheet_picture, view_picture
from puzzle_explorer.ui.paper.script_dialog import ScriptDialog
from puzzle_explorer.ui.paper.subjects import BLANK, KEY, VIEW
from puzzle_explorer.ui.tab.board import Board
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import message

T = TypeVar("T")


class Exports(QObject):
    def __init__(self, host: Host, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self._jobs, self._foreground = Jobs(host.worker, self), ForegroundTask(self)
        self._ask_where = partial(ask_where, host.widget, host.settings)
        self._progress: QProgressDialog | None = None
        self._patience = QTimer(self, singleShot=True, interval=500)
        self._patience.timeout.connect(self._offer_stop)
        self._foreground.refused.connect(self._refuse)

    def show_script(self) -> None:
        ScriptDialog(self._host, partial(self.save_text, ".smt2")).open()

    def save_text(self, suffix: str) -> None:
        workspace = self._host.workspace
        making = partial(exported, workspace.model, suffix)

        def save(path: Path) -> None:
            self._work(making, lambda export: self._write(path, lambda: export.data, export.note))

        self._ask_where(workspace.document.name, [suffix], save)

    def copy_text(self) -> None:
        def copy(export: tuple[str, str]) -> None:
            QGuiApplication.clipboard().setText(export[0])
            self._tell("Copied the puzzle as text.", export[1])

        self._work(partial(to_text, self._host.workspace.model), copy)

    def save_picture(self, which: str) -> None:
        def save(picture: Picture, remark: str, path: Path) -> None:
            self._write(path, picture.encoder(path.suffix.lower()), remark)

        name = self._host.workspace.document.name + (f" ({which})" if which != BLANK else "")
        self._draw(which, lambda *made: self._ask_where(name, [".png", ".svg"], partial(save, *made)))

    def copy_picture(self, which: str) -> None:
        def copy(picture: Picture, remark: str) -> None:
            both = _empty_mime_data()
            both.setImageData(picture.image())
            both.setData("image/svg+xml", picture.svg())
            QGuiApplication.clipboard().setMimeData(both)
            self._tell(f"Copied the {which} as a picture.", remark)

        self._draw(which, copy)

    def _draw(self, which: str, on_picture: Callable[[Picture, str], object]) -> None:
        workspace = self._host.workspace

        def lay_out(entry: PaperPuzzle) -> None:
            self._foreground.run(sheet_picture(entry), lambda picture: on_picture(picture, entry.remark))

        if which == VIEW:
            shown = (board for board in self._host.widget.findChildren(Board) if board.workspace is workspace)
            on_picture(view_picture(next(shown)), "")
        else:
            making = (
                partial(answer_key_of, workspace.model)
                if which == KEY
                else partial(entry_of, workspace.model, Extras())
            )
            self._work(making, lay_out)

    def _write(self, path: Path, make: Callable[[], bytes], note: str) -> None:
        def write() -> None:
            write_whole(path, make())

        self._work(lambda cancel: at_once(write), lambda _: self._tell(f"Saved {path.name}.", note))

    # Work on the worker, with a way to stop it

    def _work(self, make: Callable[[Cancel], Task[T]], on_result: Callable[[T], object]) -> None:
        """Exports do not take each other's place, so each job has a name of its own."""
        self._jobs.task(uuid4().hex, make, on_result, self._end)
        self._patience.start()

    def _offer_stop(self) -> None:
        if self._jobs.is_busy() and not self._progress:
            self._progress = QProgressDialog("Working out the export…", "Stop", 0, 0, self._host.widget)
            self._progress.setWindowTitle("Export")
            self._progress.canceled.connect(self._stop)
            self._progress.show()

    def _stop(self) -> None:
        self._jobs.cancel()
        self._end(None)

    def _end(self, error: Exception | None) -> None:
        if self._progress and not self._jobs.is_busy():
            self._progress.hide()
            self._progress.deleteLater()
            self._progress = None
        if isinstance(error, PuzzleError | Stopped):
            self._refuse(str(error) or "Nothing was exported, because z3 could not decide this puzzle.")

    def _refuse(self, reason: str) -> None:
        message(self._host.widget, reason)

    def _tell(self, done: str, note: str) -> None:
        self._host.workspace.said.emit(f"{done} {note}".strip())


def _empty_mime_data() -> QMimeData:
    """Made by Qt itself. One made in Python crashes the program if the clipboard frees it after Python has ended."""
    source = QStringListModel([""])
    data = source.mimeData([source.index(0)])
    data.clear()
    return data
