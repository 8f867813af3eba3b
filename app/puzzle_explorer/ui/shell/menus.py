"""The menu bar. Every action of the window is in it, with those of the visible tab."""

from collections.abc import Iterable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QAction, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from puzzle_explorer.kinds import kind_of
from puzzle_explorer.ui.dialogs import help as help_dialogs
from puzzle_explorer.ui.dialogs.story import StoryDialog
from puzzle_explorer.ui.library.librarian import Librarian
from puzzle_explorer.ui.paper.menus import PaperActions
from puzzle_explorer.ui.shell.filing import Filing
from puzzle_explorer.ui.shell.recent import RecentFiles
from puzzle_explorer.ui.shell.saving import Saving
from puzzle_explorer.ui.shell.tab import Tab
from puzzle_explorer.ui.tab.board import BoardScroller
from puzzle_explorer.ui.tab.preferences import Preference
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.views import TAB_TITLES
from puzzle_explorer.ui.widgets.stock import action, literal

ZOOM_STEP = 1.25

MenuItem = QAction | QMenu | None
"""None is a separator."""

_Key = QKeySequence.StandardKey


class MenuHost(Host, Protocol):
    """The window, as its menus see it."""

    tabs: dict[str, Tab]
    history: QUndoGroup
    recent: RecentFiles
    filing: Filing
    librarian: Librarian
    saving: Saving
    is_dark: bool

    @property
    def widget(self) -> QMainWindow: ...

    @property
    def tab(self) -> Tab: ...

    def set_dark(self, dark: bool) -> None: ...

    def present(self, presenting: bool) -> None: ...


def _put(menu: QMenu, entries: Iterable[MenuItem]) -> QMenu:
    for old in menu.actions():
        menu.removeAction(old)
        if old.isSeparator():
            old.deleteLater()
    for entry in entries:
        if entry is None:
            # PySide never lets go of a separator that `addSeparator` made.
            entry = QAction(menu)
            entry.setSeparator(True)
        menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
    return menu


class Menus(QObject):
    def __init__(self, window: MenuHost) -> None:
        super().__init__(window.widget)
        self._window = window
        titles = ("&File", "&Edit", "&Puzzle", "&Steps", "P&lay", "&View", "&Advanced", "&Help")
        self.menus = {title.replace("&", ""): window.widget.menuBar().addMenu(title) for title in titles}
        self._keys = QMenu("Answer &key", window.widget)
        self.paper = PaperActions(window, window.widget)
        self.undo, self.redo = window.history.createUndoAction(self), window.history.createRedoAction(self)
        for each, text, keys in ((self.undo, "Undo", _Key.Undo), (self.redo, "Redo", _Key.Redo)):
            each.setIconText(text)
            each.setShortcuts(keys)
        self.add_clue = action(self, "&Add a clue…", lambda: window.tab.view.edit_clue(None), "Ctrl+L")
        self.story = action(
            self, "&Title and story…", lambda: StoryDialog(window.workspace, window.widget).open(), "Ctrl+I"
        )
        self.review = action(self, "Re&view how it was read…", window.filing.review_again, "Ctrl+Shift+V")
        self.play = action(self, "&Solve it myself (Play)", self._toggle_play, "Ctrl+M", checkable=True)
        self.other_puzzles: list[QAction] = []
        """The ways to another puzzle, for Present."""
        self._fill_file()
        self._fill_view()
        self.with_saved = action(self, "Compare with the &saved version", self._compare_with_saved)
        with_file = action(self, "&Compare with a file…", self._compare_with_file)
        _put(self.menus["Advanced"], [with_file, self.with_saved, None, self.paper.z3_model])
        guide = action(self, "&Guide", lambda: help_dialogs.open_guide(window.widget), "F1")
        shortcuts = action(
            self, "&Keyboard shortcuts", lambda: help_dialogs.open_shortcuts(window.widget, self.every_action())
        )
        about = action(self, "&About Puzzle Explorer", lambda: help_dialogs.open_about(window.widget))
        _put(self.menus["Help"], [guide, shortcuts, None, about])

    def _fill_file(self) -> None:
        window, filing = self._window, self._window.filing
        new = action(self, "&New…", lambda: window.tab.view.new_puzzle(window), _Key.New)
        open_ = action(self, "&Open…", filing.ask_to_open, _Key.Open)
        library = action(self, "&Library…", self._open_library, "Ctrl+E")
        paste = action(
            self,
            "Paste a pu&zzle…",
            lambda: filing.take(QApplication.clipboard().mimeData() or QMimeData()),
            _Key.Paste,
        )
        generate = action(self, "&Generate…", self._open_generator, "Ctrl+G")
        save = action(self, "&Save", lambda: window.saving.save(window.workspace.document), _Key.Save)
        save_as = action(self, "Save &as…", lambda: window.saving.save_as(window.workspace.document), "Ctrl+Shift+S")
        self._recent = QMenu("Open &recent", window.widget)
        self._recent.aboutToShow.connect(self._fill_recent)
        leave = action(self, "&Quit", window.widget.close, "Ctrl+Q")
        sources: list[MenuItem] = [new, open_, self._recent, library, paste, generate, None]
        self.other_puzzles += [library, open_]
        printing = dict.fromkeys([self.paper.print, *self.paper.file_actions])
        _put(self.menus["File"], [*sources, save, save_as, None, *printing, None, leave])
        self.for_tool_bar = ((new, open_, save, self.paper.print), (library, paste, generate), (self.undo, self.redo))
        for each in (new, open_, library, paste, generate, self.paper.print):
            each.setIconText(each.iconText().removesuffix("…"))

    def _fill_recent(self) -> None:
        self._recent.clear()
        for path in self._window.recent.paths():
            entry = self._recent.addAction(literal(f"{path.name}  –  {path.parent}"))
            entry.triggered.connect(partial(lambda chosen, *_: self._window.open_file(chosen), path))
        if self._recent.isEmpty():
            self._recent.addAction("No files yet").setEnabled(False)

    def _fill_view(self) -> None:
        window = self._window
        tabs = [
            action(self, title, partial(window.bring_forward, kind), f"Ctrl+{number}")
            for number, (kind, title) in enumerate(TAB_TITLES.items(), 1)
        ]
        self.other_puzzles[:0] = tabs
        self._zooms = [
            action(self, "Zoom &in", partial(self._zoom, ZOOM_STEP), "Ctrl++; Ctrl+="),
            action(self, "Zoom &out", partial(self._zoom, 1 / ZOOM_STEP), "Ctrl+-"),
            action(self, "&Fit the board", partial(self._zoom, None), "Ctrl+0"),
        ]
        self.rules = action(self, "Show &rules", self._toggle_rules, "Ctrl+R", checkable=True)
        self.dark = action(self, "&Dark", lambda: window.set_dark(not window.is_dark), "Ctrl+Shift+D", checkable=True)
        self.dark.setChecked(window.is_dark)
        self.present = action(
            self, "&Present", lambda: window.present(not window.workspace.presenting), "F11", checkable=True
        )
        self.escape = action(self, "Put the &tool down, or leave Present", self._escape, "Esc")
        looks = [self.rules, self.dark, window.preferences.actions[Preference.MOVING_STEPS]]
        _put(self.menus["View"], [*tabs, None, *self._zooms, None, *looks, self.present, self.escape])

    def fill(self, tab: Tab) -> None:
        """Put the tab's own actions in place of the last one's."""
        clues, diagnosis = tab.clues, tab.diagnosis
        edit = [self.undo, self.redo, None, self.add_clue, *clues.clue_actions, clues.strike, None]
        _put(self.menus["Edit"], [*edit, clues.clear_tries, clues.keep_tries])
        own = dict.fromkeys([*tab.view.actions, *tab.view.when_open, *tab.view.when_undecided])
        keys = _put(self._keys, diagnosis.key_actions)
        _put(
            self.menus["Puzzle"],
            [self.story, self.review, *own, None, *diagnosis.remedies, tab.verdict.stop, None, keys],
        )
        _put(self.menus["Steps"], [*tab.transport.moves, None, tab.why, tab.steps.leave_detour, None, *tab.pager.turns])
        _put(self.menus["Play"], [self.play, None, *tab.play_panel.menu_entries])
        # On the window itself, shortcuts work while Present hides the menu bar.
        for old in self._window.widget.actions():
            self._window.widget.removeAction(old)
        self._window.widget.addActions([each for each in self.every_action() if not each.shortcut().isEmpty()])

    def follow(self, tab: Tab) -> None:
        self.play.setChecked(tab.workspace.playing)
        self.present.setChecked(tab.workspace.presenting)
        self.escape.setEnabled(tab.workspace.presenting or bool(tab.workspace.tool))
        self.review.setEnabled(kind_of(tab.workspace.model).mending is not None)
        self.with_saved.setEnabled(tab.workspace.document.saved is not None)
        for each in self._zooms:
            each.setEnabled(self._scroller() is not None)

    def every_action(self) -> list[QAction]:
        menus = (*self.menus.values(), self._keys, *self.paper.submenus)
        return [each for menu in menus for each in menu.actions() if not each.isSeparator()]

    def _scroller(self) -> BoardScroller | None:
        board = self._window.tab.view.board
        return board if isinstance(board, BoardScroller) else board.findChild(BoardScroller)

    def _zoom(self, factor: float | None) -> None:
        if scroller := self._scroller():
            scroller.set_zoom(scroller.board.zoom * factor if factor else 1)

    # These dialogs are imported when first opened, which keeps them out of the time to start.

    def _open_library(self) -> None:
        from puzzle_explorer.ui.library.dialog import LibraryDialog

        LibraryDialog(self._window, self._window.librarian).open()

    def _open_generator(self) -> None:
        from puzzle_explorer.ui.dialogs.generate import open_generator

        open_generator(self._window)

    def _compare_with_saved(self) -> None:
        from puzzle_explorer.ui.dialogs.compare import compare_with_saved

        compare_with_saved(self._window)

    def _compare_with_file(self) -> None:
        from puzzle_explorer.ui.dialogs.compare import compare_with_file

        compare_with_file(self._window, self._window.recent.folders())

    def _toggle_play(self) -> None:
        self._window.workspace.document.set_playing(not self._window.workspace.playing)

    def _toggle_rules(self) -> None:
        for tab in self._window.tabs.values():
            tab.workspace.show_rules = self.rules.isChecked()
            tab.workspace.rules_toggled.emit()

    def _escape(self) -> None:
        if self._window.workspace.tool:
            self._window.workspace.pick_tool("")
        else:
            self._window.present(False)
