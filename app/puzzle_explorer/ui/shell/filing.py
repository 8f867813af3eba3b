"""Opening files and pasted text. The reading runs on the worker, and a failure leaves the open puzzle as it is."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.files.reading import Loaded, is_english, load, read_text
from puzzle_explorer.kinds import model_of
from puzzle_explorer.ui.shell.recent import RecentFiles
from puzzle_explorer.ui.shell.saving import Saving
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.file_dialogs import opening_dialog
from puzzle_explorer.ui.widgets.stock import message


def _load(path: Path, play: bool | None, cancel: Cancel) -> Task[Loaded]:
    loaded = yield from load(path, cancel)
    if play is None or play == loaded.model.puzzle.play.active:
        return loaded
    return Loaded(model_of(playing(loaded.model.puzzle, play)), loaded.text)


class Filing(QObject):
    def __init__(self, host: Host, recent: RecentFiles, saving: Saving) -> None:
        super().__init__(host.widget)
        self._host, self._recent, self._saving = host, recent, saving
        self.jobs = Jobs(host.worker, self)

    def ask_to_open(self) -> None:
        def take(path: Path) -> None:
            self.open_file(path, play=True if box.isChecked() else None)

        dialog = opening_dialog(self._host.widget, "Open a puzzle", self._recent.folders(), take)
        # The system's own dialog has no room for the box.
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
        box = QCheckBox("I want to solve it myself", dialog)
        if isinstance(grid := dialog.layout(), QGridLayout):
            grid.addWidget(box, grid.rowCount(), 1)
        dialog.open()

    def take(self, data: QMimeData) -> None:
        """Open what was dropped or pasted: files, or the text of a puzzle."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        for path in paths:
            self.open_file(path, None)
        if not paths:
            self.paste(data.text())

    def paste(self, text: str) -> None:
        # Imported here because its word lists take time to load.
        from puzzle_explorer.ui.grid.paste import open_paste

        open_paste(self._host, text)

    def open_file(self, path: Path, play: bool | None) -> None:
        path = path.absolute()
        name, failed = f"open {path}", partial(self._report, f"“{path.name}” could not be opened.")
        if is_english(path):
            self.jobs.task(name, lambda cancel: at_once(partial(read_text, path)), self.paste, failed)
        else:
            self.jobs.task(name, partial(_load, path, play), partial(self._show, path), failed)

    def _show(self, path: Path, loaded: Loaded) -> None:
        self._recent.add(path)
        document = self._host.bring_forward(loaded.model.kind).document
        text_before = document.text

        def replace_it() -> None:
            # If making way saved to this very file, what was read from it is out of date.
            if document.path != path or document.text == text_before:
                document.open(loaded.model, path, loaded.text, loaded.model.puzzle)

        self._saving.make_way(document, replace_it)

    def _report(self, what: str, error: Exception | None) -> None:
        if isinstance(error, PuzzleError):
            message(self._host.widget, what, str(error))
