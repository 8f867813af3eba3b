"""Opening and saving. The reading and writing run on the worker, and a failure leaves the open puzzle as it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.reading import Loaded, is_english, load, read_text
from puzzle_explorer.files.saving import save
from puzzle_explorer.kinds import model_of
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import message

MOST_RECENT_FILES = 10
PUZZLE_FILES = "Puzzles (*.toml *.txt);;All files (*)"


def _load(path: Path, play: bool | None, cancel: Cancel) -> Task[Loaded]:
    loaded = yield from load(path, cancel)
    if play is None or play == loaded.model.puzzle.play.active:
        return loaded
    return Loaded(model_of(playing(loaded.model.puzzle, play)), loaded.text)


def _save(model: AnyModel, path: Path, original: str, expected: str | None) -> str | None:
    """The text written; None, with nothing written, if the file no longer has the `expected` text."""
    if expected is not None and path.exists():
        try:
            if read_text(path).splitlines() != expected.splitlines():
                return None
        except PuzzleError:
            return None
    return save(model, path, original)


class Filing(QObject):
    def __init__(self, host: Host, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._host, self._settings = host, settings
        self.jobs = Jobs(host.worker, self)
        self._queued: dict[Document, Callable[[], None]] = {}

    def recent(self) -> list[Path]:
        names = self._settings.value("recent", [], list)
        return [Path(name) for name in names if isinstance(name, str)] if isinstance(names, list) else []

    def _remember(self, path: Path) -> None:
        paths = dict.fromkeys([path, *self.recent()])
        self._settings.setValue("recent", [str(each) for each in paths][:MOST_RECENT_FILES])

    def chooser(self, title: str, kinds: str, chosen: Callable[[Path], object]) -> QFileDialog:
        """A file dialog, yet to be opened, that starts in the folder last used."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folders = (*(path.parent for path in self.recent()), Path(documents))
        dialog = QFileDialog(self._host.widget, title, str(next(filter(Path.is_dir, folders), Path.home())), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: chosen(Path(name)))
        return dialog

    # Opening

    def ask_to_open(self) -> None:
        dialog = self.chooser("Open a puzzle", PUZZLE_FILES, lambda path: self.open_file(path, box.isChecked() or None))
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
        self._remember(path)
        document = self._host.bring_forward(loaded.model.kind).document
        text_before = document.text

        def replace_it() -> None:
            # If making way saved to this very file, what was read from it is out of date.
            if document.path != path or document.text == text_before:
                document.open(loaded.model, path, loaded.text, loaded.model.puzzle)

        self.make_way(document, replace_it)

    def _report(self, what: str, error: Exception | None) -> None:
        if isinstance(error, PuzzleError):
            message(self._host.widget, what, str(error))

    def make_way(self, document: Document, then: Callable[[], object]) -> None:
        """Call `then` once the document's changes are saved or given up."""
        if not document.is_modified:
            then()
            return
        choices = (("Save", partial(self.save, document, then)), ("Don’t save", then))
        message(self._host.widget, f"Save your changes to “{document.name[:200]}” first?", choices=choices)

    # Saving

    def save(self, document: Document, then: Callable[[], object] | None = None) -> None:
        if document.path is None:
            self.save_as(document, then)
        else:
            self._write(document, then, True, document.path)

    def save_as(self, document: Document, then: Callable[[], object] | None = None) -> None:
        dialog = self.chooser("Save the puzzle", "Puzzles (*.toml)", partial(self._write, document, then, False))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setFileMode(QFileDialog.FileMode.AnyFile)
        dialog.setDefaultSuffix("toml")
        stem = "".join(letter for letter in document.name[:60] if letter.isalnum() or letter in " -").strip()
        dialog.selectFile(str(document.path or f"{stem or 'Puzzle'}.toml"))
        dialog.open()

    def _write(self, document: Document, then: Callable[[], object] | None, careful: bool, path: Path) -> None:
        model, opening, name = document.model, document.opening, f"save {document.model.kind}"
        if self.jobs.is_busy(name):
            # The save under way changes the file, and this one must not take that for another program's work.
            self._queued[document] = partial(self._write, document, then, careful, path)
            return
        work = partial(_save, model, path, document.text, document.text if careful else None)

        def written(text: str | None) -> None:
            if text is None:
                self._ask_about_change(document, then, path)
                return
            self._remember(path)
            if document.opening == opening:
                document.mark_saved(model.puzzle, path, text)
                self._host.workspace.said.emit(f"Saved as “{path.name}”.")
                if then:
                    then()

        def ended(error: Exception | None) -> None:
            self._report("The puzzle was not saved. It is still open here, and any old file is unchanged.", error)
            if (queued := self._queued.pop(document, None)) and document.opening == opening:
                queued()

        self.jobs.task(name, lambda cancel: at_once(work), written, ended)

    def _ask_about_change(self, document: Document, then: Callable[[], object] | None, path: Path) -> None:
        choices = (
            ("Save under another name…", partial(self.save_as, document, then)),
            ("Replace it", partial(self._write, document, then, False, path)),
        )
        text = f"“{path.name}” was changed by another program after you opened it."
        message(self._host.widget, text, "Replacing it would lose those changes.", choices)
