"""The main window: the three tabs, and what belongs to none of them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon, QUndoGroup
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QStackedWidget, QTabBar, QToolBar, QWidget

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.kinds import model_of
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.state.library.store import Store
from puzzle_explorer.ui.dialogs.help import CrashDialog
from puzzle_explorer.ui.library.librarian import Librarian, Safekeeping
from puzzle_explorer.ui.shell.application import Application
from puzzle_explorer.ui.shell.filing import Filing
from puzzle_explorer.ui.shell.menus import Menus
from puzzle_explorer.ui.shell.recent import RecentFiles
from puzzle_explorer.ui.shell.recovery import Recovery
from puzzle_explorer.ui.shell.saving import Saving
from puzzle_explorer.ui.shell.tab import Tab
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.preferences import Preferences
from puzzle_explorer.ui.tab.worker import Worker
from puzzle_explorer.ui.tab.workspace import KEY, WHY, Workspace
from puzzle_explorer.ui.views import TAB_TITLES, VIEWS
from puzzle_explorer.ui.widgets.stock import (
    ElidedLabel,
    Segments,
    action_button,
    close_those_still_open,
    message,
    open_dialogs,
)
from puzzle_explorer.ui.widgets.theme import apply_theme, data_path

FIRST_SIZE = QSize(1440, 860)
LEAST_SIZE = QSize(1000, 600)
FRAME_ALLOWANCE = QSize(8, 40)
GAP_BETWEEN_GROUPS = 8
REMARK_MILLISECONDS = 8000
EXPLORE, PLAY, PRESENT = range(3)
RETRY_MILLISECONDS = 200
UNSAVED = " •"

_TOOL_ADVICE = {
    WHY: "Click a place on the board to ask about it. Press Esc to stop asking.",
    KEY: "Each click is part of the answer key. Press Esc when you are done.",
}


def _add_gap(bar: QToolBar) -> QWidget:
    gap = QWidget(bar)
    gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar.addWidget(gap)
    return gap


class _KindsBar(QTabBar):
    """Each tab has room for the mark of unsaved changes, so that the tool bar stays put when one comes."""

    def tabSizeHint(self, index: int) -> QSize:
        mark = 0 if self.tabText(index).endswith(UNSAVED) else self.fontMetrics().horizontalAdvance(UNSAVED)
        return super().tabSizeHint(index) + QSize(mark, 0)


class Window(QMainWindow):
    """`home` is the folder for its settings, its unsaved work and its Library."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat, self)
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.is_dark = bool(self.settings.value("dark", system_is_dark, bool))
        apply_theme(self.is_dark)
        self.setWindowIcon(QIcon(data_path("icons", "app.svg")))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.preferences = Preferences(self.settings, self)
        self.worker = Worker(self)
        self.writer = Worker(self)
        """The thread that saves and keeps work. It runs nothing else."""
        for thread in (self.worker, self.writer):
            thread.crashed.connect(self.show_crash)
        self._closes_once_saved = self._is_presenting = False
        self._stack = QStackedWidget(self)
        self.setCentralWidget(self._stack)
        self.history = QUndoGroup(self)
        self.tab_bar = _KindsBar(self, drawBase=False, expanding=False, usesScrollButtons=False)
        self.tab_bar.setProperty("role", "kinds")
        self.tab_bar.setAccessibleName("Kind of puzzle")
        for title in TAB_TITLES.values():
            self.tab_bar.addTab(title)
        self.tabs: dict[str, Tab] = {}
        """Those made so far. The window opens sooner with only the one that it shows."""
        self._add_filing(home)
        self.menus = Menus(self)
        self.mode = Segments(self, ["Explore", "Play", "Present"])
        self.mode.chosen.connect(self._choose_mode)
        self.advice = ElidedLabel(self)
        self.statusBar().addWidget(self.advice, 1)
        self.statusBar().setContentsMargins(8, 0, 0, 0)
        self._tool_bar = self._add_tool_bar()
        self._before_presenting = self.windowState()
        self._restore_layout()
        self.tab_bar.currentChanged.connect(self._show_tab)
        self.recovery.claim_folder()
        self._show_tab()

    def _add_filing(self, home: Path) -> None:
        self.recent = RecentFiles(self.settings)
        self.recovery = Recovery(self, self.writer, home / "unsaved")
        self.saving = Saving(self, self.writer, self.recent, self.recovery)
        self.saving.said.connect(self._remark)
        self.saving.ended.connect(self._finish_closing)
        safekeeping = Safekeeping(self.saving.ask_to_save, self.recovery.catch_up)
        self.librarian = Librarian(self, self.writer, Store(home / "library.sqlite"), self._documents, safekeeping)
        self.librarian.said.connect(self._remark)
        self.filing = Filing(self, self.recent, self.librarian)
        if isinstance(application := QApplication.instance(), Application):
            application.file_opened.connect(self._open_when_free)

    def tab_of(self, kind: str) -> Tab:
        if kind not in self.tabs:
            self._add_tab(kind)
        return self.tabs[kind]

    def _documents(self) -> list[Document]:
        return [self.tab_of(kind).workspace.document for kind in VIEWS]

    def _add_tab(self, kind: str) -> None:
        tab = self.tabs[kind] = Tab(VIEWS[kind], VIEWS[kind].first_model(), self, self._stack)
        self._stack.addWidget(tab)
        if isinstance(sizes := self.settings.value(f"panels/{kind}"), QByteArray):
            tab.splitter.restoreState(sizes)
        workspace = tab.workspace
        workspace.show_rules = self.menus.rules.isChecked()
        self.history.addStack(workspace.document.history)
        workspace.said.connect(self._remark)
        workspace.shown.connect(self._show_state)
        workspace.document.refused.connect(self._refuse)
        self.recovery.restore(workspace.document)

    def _add_tool_bar(self) -> QToolBar:
        bar = QToolBar("Toolbar", self, movable=False)
        bar.addWidget(self.tab_bar)
        for index, group in enumerate(self.menus.for_tool_bar):
            gap = _add_gap(bar)
            if index:
                gap.setMaximumWidth(GAP_BETWEEN_GROUPS)
            for each in group:
                bar.addWidget(action_button(bar, each))
        _add_gap(bar)
        self.mode.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        bar.addWidget(self.mode)
        self.addToolBar(bar)
        return bar

    # The window as `Host`

    @property
    def widget(self) -> QMainWindow:
        return self

    @property
    def tab(self) -> Tab:
        return self.tab_of(list(VIEWS)[self.tab_bar.currentIndex()])

    @property
    def workspace(self) -> Workspace:
        return self.tab.workspace

    def bring_forward(self, kind: str) -> Workspace:
        self.tab_bar.setCurrentIndex(list(VIEWS).index(kind))
        return self.workspace

    def show_puzzle(self, puzzle: Puzzle, *, play: bool, is_new: bool = True) -> None:
        model = model_of(playing(puzzle, play))
        document = self.bring_forward(puzzle.kind).document
        sources = open_dialogs(self)

        def put_in_place() -> None:
            close_those_still_open(self, sources)
            document.open(model, saved=None if is_new else puzzle)

        self.librarian.make_way(document, put_in_place)

    def offer_next_puzzle(self) -> None:
        from puzzle_explorer.ui.dialogs.next_puzzle import NextPuzzleDialog

        NextPuzzleDialog(self, self.tab.view.request_like()).open()

    def open_file(self, path: Path, *, play: bool | None = None) -> None:
        self.filing.open_file(path, play)

    def _open_when_free(self, path: Path) -> None:
        """A dialog may be editing the puzzle that the file would replace."""
        if QApplication.activeModalWidget():
            QTimer.singleShot(RETRY_MILLISECONDS, self, partial(self._open_when_free, path))
        else:
            self.open_file(path)

    # State

    def _choose_mode(self, mode: int) -> None:
        if mode == PRESENT:
            self.present(True)
        else:
            self.workspace.document.set_playing(mode == PLAY)

    def _show_tab(self) -> None:
        self._match_presenting()
        self._stack.setCurrentWidget(self.tab)
        for tab in self.tabs.values():
            tab.set_hidden(tab is not self.tab)
        if self._is_presenting:
            self.tab.setFocus()
        self.history.setActiveStack(self.workspace.document.history)
        self.menus.fill(self.tab)
        self.statusBar().clearMessage()
        self._show_state()

    def _show_state(self) -> None:
        for index, (kind, title) in enumerate(TAB_TITLES.items()):
            is_modified = kind in self.tabs and self.tabs[kind].workspace.document.is_modified
            text = title + UNSAVED if is_modified else title
            if self.tab_bar.tabText(index) != text:
                self.tab_bar.setTabText(index, text)
        workspace = self.workspace
        name = workspace.document.path.name if workspace.document.path else workspace.document.name
        # Qt puts the mark for unsaved changes in place of [*], unless that is doubled.
        shown = one_line(name[:200]).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{shown}[*] – Puzzle Explorer")
        self.setWindowModified(workspace.document.is_modified)
        self.mode.show_index(PLAY if workspace.playing else EXPLORE)
        self.advice.show_text(_TOOL_ADVICE.get(workspace.tool) or self.tab.view.advice())
        self.menus.follow(self.tab)

    def _remark(self, text: str) -> None:
        self.statusBar().showMessage(text, REMARK_MILLISECONDS)

    def _refuse(self, reason: str) -> None:
        message(QApplication.activeModalWidget() or self, "That change was not made.", reason)

    def show_crash(self, details: str) -> None:
        if not self.findChildren(CrashDialog):
            CrashDialog(self, details).open()

    def set_dark(self, dark: bool) -> None:
        self.is_dark = dark
        self.settings.setValue("dark", dark)
        apply_theme(dark)

    def present(self, presenting: bool) -> None:
        if presenting == self._is_presenting:
            return
        self._is_presenting = presenting
        for bar in (self.menuBar(), self._tool_bar, self.statusBar()):
            bar.setVisible(not presenting)
        self._match_presenting()
        if presenting:
            self._before_presenting = self.windowState()
        self.setWindowState(Qt.WindowState.WindowFullScreen if presenting else self._before_presenting)
        self.tab.setFocus()
        self._show_state()

    def _match_presenting(self) -> None:
        """A tab out of sight enters Present when it comes forward. All leave it together, to go back to their games."""
        for tab in [self.tab] if self._is_presenting else list(self.tabs.values()):
            if tab.workspace.presenting != self._is_presenting:
                tab.present(self._is_presenting, self.menus.other_puzzles)

    def _restore_layout(self) -> None:
        room = self.screen().availableSize() - FRAME_ALLOWANCE
        # Left to its layout, the window would grow past the screen whenever many buttons were briefly shown at once.
        self.setMinimumSize(room.boundedTo(LEAST_SIZE))
        self.resize(room.boundedTo(FIRST_SIZE))
        if isinstance(geometry := self.settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        if (shown := self.settings.value("tab")) in list(VIEWS):
            self.tab_bar.setCurrentIndex(list(VIEWS).index(str(shown)))

    # Events

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText() or event.mimeData().hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.filing.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.present(False)
        for tab in self.tabs.values():
            tab.workspace.document.note()
        self._closes_once_saved = self.saving.jobs.is_busy()
        if self._closes_once_saved or not self.recovery.keep_for_next_time():
            event.ignore()
            return
        self.settings.setValue("geometry", self.saveGeometry())
        self.settings.setValue("tab", self.tab.view.kind)
        for kind, tab in self.tabs.items():
            if tab.splitter.width() > self.width() // 2:
                self.settings.setValue(f"panels/{kind}", tab.splitter.saveState())
        self.settings.sync()
        self.stop_threads()
        event.accept()

    def _finish_closing(self, is_saved: bool) -> None:
        closes, self._closes_once_saved = self._closes_once_saved, False
        if closes and is_saved:
            self.close()

    def stop_threads(self) -> None:
        self.worker.close()
        self.writer.close()
