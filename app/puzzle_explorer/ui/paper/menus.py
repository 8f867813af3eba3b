"""The menu entries that print and export the visible tab's puzzle. What they do is imported when first wanted."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from puzzle_explorer.ui.paper.subjects import BLANK, KEY, VIEW
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import action, message

if TYPE_CHECKING:
    from puzzle_explorer.ui.paper.booklet.keeper import BookletKeeper
    from puzzle_explorer.ui.paper.exports import Exports


class PaperActions(QObject):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self._host = host
        self.print = action(self, "&Print…", self._preview, QKeySequence.StandardKey.Print)
        self.z3_model = action(self, "Show the &z3 model", lambda: self._exports.show_script())
        pictures = {BLANK: "&Blank puzzle", KEY: "&Answer key", VIEW: "&Current view"}
        exports = [
            action(self, "Worksheet as P&DF…", partial(self._preview, pdf=True)),
            *(self._picture_action(f"{text} as a picture…", self._save_picture, x) for x, text in pictures.items()),
            action(self, "&Solutions as CSV…", lambda: self._unless_secret(partial(self._save_text, ".csv"))),
            action(self, "Plain &text…", partial(self._save_text, ".txt")),
            action(self, "SMT-LIB for &z3…", partial(self._save_text, ".smt2")),
        ]
        copies = [
            *(self._picture_action(f"Copy the {text.lower()}", self._copy_picture, x) for x, text in pictures.items()),
            action(self, "Copy as plain &text", lambda: self._exports.copy_text()),
        ]
        self.submenus = [_submenu(parent, "Expor&t", exports), _submenu(parent, "Copy to the c&lipboard", copies)]
        booklet = action(self, "&Booklet…", self._open_booklet)
        self.file_actions = [booklet, *(menu.menuAction() for menu in self.submenus)]

    def _picture_action(self, text: str, does: Callable[[str], object], which: str) -> QAction:
        run = partial(does, which)
        return action(self, text, partial(self._unless_secret, run) if which == KEY else run)

    def _unless_secret(self, does: Callable[[], object]) -> None:
        if self._host.workspace.playing:
            detail = "You are solving this puzzle yourself, and this gives its solution away."
            message(self._host.widget, "Export the solution?", detail, [("Export it", does)])
        else:
            does()

    # Dialogs

    def _preview(self, pdf: bool = False) -> None:
        from puzzle_explorer.ui.paper.puzzle_preview import PuzzlePreview

        PuzzlePreview(self._host, pdf).open()

    @cached_property
    def _keeper(self) -> "BookletKeeper":
        from puzzle_explorer.ui.paper.booklet.keeper import BookletKeeper

        return BookletKeeper(self._host, self)

    def _open_booklet(self) -> None:
        from puzzle_explorer.ui.paper.booklet.dialog import BookletDialog

        dialog = BookletDialog(self._host, self._keeper)
        dialog.open()
        if trouble := self._keeper.trouble:
            self._keeper.trouble = ""
            message(dialog, trouble)

    # Exports

    @cached_property
    def _exports(self) -> "Exports":
        from puzzle_explorer.ui.paper.exports import Exports

        return Exports(self._host, self)

    def _save_text(self, suffix: str) -> None:
        self._exports.save_text(suffix)

    def _save_picture(self, which: str) -> None:
        self._exports.save_picture(which)

    def _copy_picture(self, which: str) -> None:
        self._exports.copy_picture(which)


def _submenu(parent: QWidget, title: str, actions: Sequence[QAction]) -> QMenu:
    menu = QMenu(title, parent)
    menu.addActions(actions)
    return menu
