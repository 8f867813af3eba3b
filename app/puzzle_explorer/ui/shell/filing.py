"""Opening files, and what is pasted or dropped. A failure leaves the open puzzle as it is."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.files.reading import Loaded
from puzzle_explorer.kinds import model_of
from puzzle_explorer.ui.library.librarian import Librarian
from puzzle_explorer.ui.review.sources import files_in
from puzzle_explorer.ui.shell.pasting import PuzzlePastes
from puzzle_explorer.ui.shell.recent import RecentFiles
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.file_dialogs import opening_dialog
from puzzle_explorer.ui.widgets.stock import message

if TYPE_CHECKING:
    from puzzle_explorer.ui.review.dialog import ReviewDialog


def _load(path: Path, play: bool | None, cancel: Cancel) -> Task[Loaded | Source]:
    """A text or a picture is left for the review, unless it is a saved puzzle under such a name."""
    from puzzle_explorer.files.importing import is_imported, is_saved_puzzle, load, source_of

    if is_imported(path) and not is_saved_puzzle(source := source_of(path)):
        return source
    loaded = yield from load(path, cancel)
    if play is None or play == loaded.model.puzzle.play.active:
        return loaded
    return Loaded(model_of(playing(loaded.model.puzzle, play)), loaded.text)


class Filing(QObject):
    def __init__(self, host: Host, recent: RecentFiles, librarian: Librarian) -> None:
        super().__init__(host.widget)
        self._host, self._recent, self._librarian = host, recent, librarian
        self.jobs = Jobs(host.worker, self)
        PuzzlePastes(host.widget)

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
        """Open what was dropped or pasted: files, or a text or a picture of a puzzle of any kind."""
        paths = files_in(data)
        for path in paths:
            self.open_file(path, None)
        if not paths:
            self._open_review().take(data)

    def review_again(self) -> None:
        self._open_review(self._host.workspace.document)

    def _open_review(self, document: Document | None = None) -> "ReviewDialog":
        # Imported here to keep it out of the time to start.
        from puzzle_explorer.ui.review.dialog import ReviewDialog

        dialog = ReviewDialog(self._host, VIEWS, document)
        dialog.open()
        return dialog

    def open_file(self, path: Path, play: bool | None) -> None:
        path = path.absolute()
        name, failed = f"open {path}", partial(self._report, f"“{path.name}” could not be opened.")
        self.jobs.task(name, partial(_load, path, play), partial(self._show, path), failed)

    def _show(self, path: Path, loaded: Loaded | Source) -> None:
        if isinstance(loaded, Source):
            self._open_review().read(lambda: loaded)
            return
        self._recent.add(path)
        document = self._host.bring_forward(loaded.model.kind).document
        text_before = document.text

        def replace_it() -> None:
            # If making way saved to this very file, what was read from it is out of date.
            if document.path != path or document.text == text_before:
                document.open(loaded.model, path, loaded.text, loaded.model.puzzle)

        self._librarian.make_way(document, replace_it)

    def _report(self, what: str, error: Exception | None) -> None:
        if isinstance(error, PuzzleError):
            message(self._host.widget, what, str(error))
