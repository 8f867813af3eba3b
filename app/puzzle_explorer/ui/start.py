"""Starting the window."""

import gc
import signal
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

from puzzle_explorer.ui.platform_check import problem

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

SWITCH_SECONDS = 0.0005
"""How often a busy worker lets the window's thread run. Python's own 5 ms makes a frame take ten times as long."""


def prepare(application: "QApplication") -> None:
    from PySide6.QtCore import Qt

    application.setApplicationName("Puzzle Explorer")
    application.setDesktopFileName("puzzle-explorer")
    application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    application.setStyle("Fusion")
    sys.setswitchinterval(SWITCH_SECONDS)


def open_window(path: Path | None) -> int:
    # Qt is imported only after this check, because it aborts when a library or the display is missing.
    if reason := problem():
        print(reason, file=sys.stderr)
        return 1
    gc.disable()
    from PySide6.QtCore import QStandardPaths
    from PySide6.QtWidgets import QApplication

    from puzzle_explorer.ui.window import Window

    application = QApplication(sys.argv[:1])
    prepare(application)
    window = Window(Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)))
    sys.excepthook = lambda _kind, error, _trace: window.show_crash("".join(traceback.format_exception(error)))
    # Unsaved work is already kept, so Ctrl-C may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if path:
        window.open_file(path)
    # What exists now lives to the end. Frozen, it no longer lengthens the collector's pauses.
    gc.freeze()
    gc.enable()
    try:
        return application.exec()
    finally:
        window.worker.close()
