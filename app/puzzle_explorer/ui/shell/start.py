"""Starting the window."""

import gc
import signal
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from puzzle_explorer.ui.shell.platform_check import problem

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from puzzle_explorer.core.jobs import Cancel, Stream, Task
    from puzzle_explorer.ui.shell.window import Window


MILLISECONDS_TO_BE_PAINTED = 100


def switch_seconds() -> float:
    """How often a busy worker lets the window's thread run. Python's own 5 ms makes a frame take ten times as long."""
    # Windows waits in whole milliseconds. Less would be none at all, and the waiting thread would spin.
    return 0.001 if sys.platform == "win32" else 0.0005


def prepare(application: "QApplication") -> None:
    from PySide6.QtCore import Qt

    from puzzle_explorer.ui.widgets.wheel import WheelSafeStyle

    application.setApplicationName("Puzzle Explorer")
    application.setDesktopFileName("puzzle-explorer")
    application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    application.setStyle(WheelSafeStyle("Fusion"))
    sys.setswitchinterval(switch_seconds())


def load_the_rest(window: "Window") -> None:
    """What the first picture does without: the other tabs, and the readers of English with their word lists.

    The worker imports them, so that neither a tab nor a dialog is held up when it is first wanted.
    """
    from puzzle_explorer.kinds import KINDS
    from puzzle_explorer.ui.tab.worker import Jobs, Priority

    def load_kinds(_cancel: "Cancel") -> "Stream[str]":
        for name in KINDS:
            yield KINDS[name].name

    def add_tabs(kinds: list[str]) -> None:
        for kind in kinds:
            window.tab_of(kind)

    def load_readers(_cancel: "Cancel") -> "Task[None]":
        for kind in KINDS.values():
            for module in kind.reader_modules:
                yield None
                import_module(module)

    jobs = Jobs(window.worker, window)
    jobs.stream("kinds", load_kinds, add_tabs, priority=Priority.BACKGROUND)
    jobs.task("reader", load_readers, lambda _: gc.freeze(), priority=Priority.BACKGROUND)


def open_window(path: Path | None) -> int:
    # Qt is imported only after this check, because it aborts when a library or the display is missing.
    if reason := problem():
        print(reason, file=sys.stderr)
        return 1
    gc.disable()
    from PySide6.QtCore import QStandardPaths, QTimer

    from puzzle_explorer.ui.shell.application import Application
    from puzzle_explorer.ui.shell.window import Window

    application = Application(sys.argv[:1])
    prepare(application)
    window = Window(Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)))
    sys.excepthook = lambda _kind, error, _trace: window.show_crash("".join(traceback.format_exception(error)))
    # Unsaved work is already kept, so Ctrl-C may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if path:
        window.open_file(path)
    QTimer.singleShot(MILLISECONDS_TO_BE_PAINTED, window, lambda: load_the_rest(window))
    # What exists now lives to the end. Frozen, it no longer lengthens the collector's pauses.
    gc.freeze()
    gc.enable()
    try:
        return application.exec()
    finally:
        window.stop_threads()
