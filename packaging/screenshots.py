"""Make the pictures in docs/images from the real window. Run it in the app's environment after a visible change."""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from puzzle_explorer.core.edits import with_marks
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.ui.review.dialog import ReviewDialog
from puzzle_explorer.ui.shell.start import prepare
from puzzle_explorer.ui.shell.window import Window
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.views import VIEWS
from puzzle_explorer.ui.widgets.stock import open_dialogs
from puzzle_explorer.ui.widgets.theme import data_path

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE = (1360, 820)
REVIEW_SIZE = (1230, 620)
PROJECTOR_SIZE = (1280, 720)
FLASH_SECONDS = 1.0
PASTED = """The allotment show

Four growers, Alice, Brian, Carol and Sam, each showed one vegetable: a leek, a marrow, an onion or a pumpkin.
They took the first four places.

1. Carol finished two places behind the woman with the marrow.
2. Brian would not give house room to a leek.
3. The onion was not last.
4. No rosette for Sam, alas, and the pumpkin’s owner shared that fate.
5. Alice beat Brian."""


def settle(window: Window) -> None:
    quiet_since = time.monotonic()
    while time.monotonic() < quiet_since + FLASH_SECONDS:
        QApplication.processEvents()
        time.sleep(0.01)
        in_dialogs = (jobs for dialog in open_dialogs(window) for jobs in dialog.findChildren(Jobs))
        if any(jobs.is_busy() for jobs in (*window.tab.findChildren(Jobs), *in_dialogs)):
            quiet_since = time.monotonic()


def save(window: Window, name: str) -> None:
    settle(window)
    window.grab().save(str(FOLDER / f"{name}.png"))


def show(window: Window, example: str) -> None:
    model = from_toml(Path(data_path("examples", f"{example}.toml")).read_text("utf-8"))
    window.bring_forward(model.kind).document.open(model, saved=model.puzzle)
    settle(window)


def save_review(window: Window) -> None:
    dialog = ReviewDialog(window, VIEWS)
    dialog.open()
    dialog.read(lambda: Source(PASTED))
    settle(window)
    for row in dialog.page.rows:
        if row.needs_a_look and not row.simpler:
            row.change.click()
        if row.simpler:
            row.simpler.line.setText("Neither Sam nor the pumpkin was first")
    dialog.resize(*REVIEW_SIZE)
    settle(window)
    dialog.grab().save(str(FOLDER / "review.png"))
    dialog.reject()


def take_pictures(window: Window) -> None:
    save_review(window)
    for example, step, name in (
        ("grid-fish", 8, "grid"),
        ("quiz-ten", 5, "quiz"),
        ("queens-regions-lines", 2, "regions"),
    ):
        show(window, example)
        window.tab.steps.go_to(step)
        save(window, name)

    show(window, "queens-eight")
    model = window.workspace.model
    window.workspace.click([fact for rule in ["queen(3, 1)"] if (fact := model.fact_of(model.parse(rule)))])
    window.tab.pager.bring_forward("Solutions")
    save(window, "queens")

    show(window, "grid-zebra")
    window.present(True)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(*PROJECTOR_SIZE)
    window.tab.pager.bring_forward("Counts")
    window.tab.page.go_to(10)
    save(window, "present")
    window.present(False)
    window.resize(*SIZE)

    show(window, "grid-cafe")
    found = [fact for step in window.workspace.analysis.steps[:4] for fact in step.facts]
    window.workspace.document.apply(with_marks(window.workspace.model, found), "mark")
    window.workspace.document.set_playing(True)
    window.tab.play_panel.hints.ask.trigger()
    window.set_dark(True)
    save(window, "play")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    prepare(application)
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        window = Window(Path(home))
        window.resize(*SIZE)
        window.show()
        try:
            take_pictures(window)
        finally:
            window.close()


if __name__ == "__main__":
    main()
