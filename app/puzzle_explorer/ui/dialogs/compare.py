"""Comparing the open puzzle with a file, or with its saved version. Tries are left out."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.solver.comparison import Witness, compare
from puzzle_explorer.core.tries import tries_removed
from puzzle_explorer.files.importing import load
from puzzle_explorer.kinds import model_of
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.tab.worker import Jobs, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.file_dialogs import opening_dialog
from puzzle_explorer.ui.widgets.stock import Dialog, label
from puzzle_explorer.ui.widgets.theme import colours_of


class _Picture(QWidget):
    """A solution on its board, scaled down to fit."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.witness: Witness | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.witness:
            return
        model, solution, font = self.witness.model, self.witness.solution, QFont(self.font())
        font.setPixelSize(self.fontInfo().pixelSize())
        drawing = VIEWS[model.kind].drawing(model, QSizeF(self.size()), font)
        scale = min(1, self.width() / drawing.size.width(), self.height() / drawing.size.height())
        scene = Scene(model, playing=True, solution=solution)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - drawing.size.width() * scale) // 2, 0)
            painter.scale(scale, scale)
            drawing.paint(painter, scene, colours_of(self))


class CompareDialog(Dialog):
    """`other` gives the second puzzle, which `name` names in a sentence."""

    def __init__(self, host: Host, name: str, other: Callable[[Cancel], Task[AnyModel]]) -> None:
        super().__init__(host.widget, "Compare", ok="")
        self._name, self._playing = name, host.workspace.playing
        self.result_words = label(self, f"Comparing with {name}…", wrap=True, size=1.1)
        self._picture = _Picture(self)
        self._picture.hide()
        self.lay_out(self.result_words, self._picture, grow=self._picture)
        self.setMinimumWidth(480)
        mine = host.workspace.model

        def work(cancel: Cancel) -> Task[Witness | None]:
            return (yield from compare(tries_removed(mine), tries_removed((yield from other(cancel))), cancel))

        Jobs(host.worker, self).task("compare", work, self._show, self._end)

    def _show(self, witness: Witness | None) -> None:
        if witness is None:
            self.result_words.setText(f"Proved: the open puzzle and {self._name} have exactly the same solutions.")
            return
        has, lacks = ("the open puzzle", self._name) if witness.in_first else (self._name, "the open puzzle")
        if self._playing:
            self.result_words.setText(f"They differ: {has} has a solution that {lacks} lacks. Explore would show it.")
            return
        self.result_words.setText(f"They differ. This solves {has}, but not {lacks}.")
        self._picture.witness = witness
        self._picture.show()
        self.resize(760, 600)

    def _end(self, error: Exception | None) -> None:
        if error:
            self.result_words.setText(str(error) if isinstance(error, PuzzleError) else "It could not be decided.")


def compare_with_saved(host: Host) -> None:
    if saved := host.workspace.document.saved:
        CompareDialog(host, "its saved version", lambda cancel: at_once(partial(model_of, saved))).open()


def compare_with_file(host: Host, folders: Iterable[Path]) -> None:
    def other(path: Path, cancel: Cancel) -> Task[AnyModel]:
        return (yield from load(path, cancel)).model

    def chosen(path: Path) -> None:
        CompareDialog(host, f"“{path.name}”", partial(other, path)).open()

    opening_dialog(host.widget, "Compare with", folders, chosen).open()
