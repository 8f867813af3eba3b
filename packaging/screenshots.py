"""Make the pictures in docs/images from the real window. Run it in the app's environment after a visible change."""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QPushButton

from puzzle_explorer.core.edits import with_marks
from puzzle_explorer.files.reading import from_toml
from puzzle_explorer.ui.library.dialog import LibraryDialog
from puzzle_explorer.ui.review.dialog import ReviewDialog
from puzzle_explorer.ui.shell.start import prepare
from puzzle_explorer.ui.shell.window import Window
from puzzle_explorer.ui.tab.worker import Jobs
from puzzle_explorer.ui.widgets.stock import open_dialogs
from puzzle_explorer.ui.widgets.theme import data_path

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE = (1360, 820)
REVIEW_SIZE = (1230, 620)
PROJECTOR_SIZE = (1280, 720)
PICTURE_REVIEW_SIZE = (1000, 620)
MOVES_SHOWN = 40
FLASH_SECONDS = 1.0
PASTED = """The allotment show

Four growers, Alice, Brian, Carol and Sam, each showed one vegetable: a leek, a marrow, an onion or a pumpkin.
They took the first four places.

1. Carol finished two places behind the woman with the marrow.
2. Brian would not give house room to a leek.
3. The onion was not last.
4. No rosette for Sam, alas, and the pumpkin’s owner shared that fate.
5. Alice beat Brian."""
TOUR = """Harbour Row

Four houses stand in a row, numbered 1 to 4 from the left. Each has a different colour (red, blue, green or yellow), and
its owner keeps a different pet (a cat, a dog, a parrot or a rabbit) and drinks tea, coffee, milk or juice.

1. The parrot lives in the first house.
2. The red house is directly left of the blue one.
3. The tea drinker lives next to the parrot.
4. The dog lives in the yellow house.
5. Coffee is drunk in the last house.
6. The owner of the blue house drinks milk.
7. The cat does not live next to the dog."""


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
    paste(window, PASTED)
    (dialog,) = window.findChildren(ReviewDialog)
    for row in dialog.page.rows:
        if row.needs_a_look and not row.simpler:
            row.change.click()
        if row.simpler:
            row.simpler.line.setText("Neither Sam nor the pumpkin was first")
    save_dialog(window, "review", REVIEW_SIZE)


def save_dialog(window: Window, name: str, size: tuple[int, int]) -> None:
    dialog = open_dialogs(window)[-1]
    dialog.resize(*size)
    settle(window)
    dialog.grab().save(str(FOLDER / f"{name}.png"))
    dialog.done(0)


def paste(window: Window, what: str | QImage) -> None:
    data = QMimeData()
    if isinstance(what, str):
        data.setText(what)
    else:
        data.setImageData(what)
    window.filing.take(data)
    settle(window)


def play_steps(window: Window, example: str, steps: int) -> None:
    """Go into Play with the first steps' facts marked."""
    show(window, example)
    found = [fact for step in window.workspace.analysis.steps[:steps] for fact in step.facts]
    window.workspace.document.apply(with_marks(window.workspace.model, found), "mark")
    window.workspace.document.set_playing(True)
    settle(window)


def save_picture_review(window: Window) -> None:
    """The screenshot that is pasted is of the app's own board."""
    play_steps(window, "queens-regions-hard", 3)
    paste(window, window.tab.view.board.grab().toImage())
    save_dialog(window, "picture", PICTURE_REVIEW_SIZE)


def save_search(window: Window) -> None:
    show(window, "queens-eight")
    window.present(True)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(*PROJECTOR_SIZE)
    window.tab.pager.bring_forward("Search")
    settle(window)
    window.tab.page.go_to(MOVES_SHOWN)
    save(window, "search")
    window.present(False)
    window.resize(*SIZE)


def take_pictures(window: Window) -> None:
    save_review(window)
    save_search(window)
    save_picture_review(window)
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

    play_steps(window, "grid-cafe", 4)
    LibraryDialog(window, window.librarian).open()
    save_dialog(window, "library", REVIEW_SIZE)
    window.tab.play_panel.hints.ask.trigger()
    window.set_dark(True)
    save(window, "play")


def frame_of(window: Window) -> cv2.typing.MatLike:
    """The window with its dialog on top, as OpenCV's pixels."""
    settle(window)
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_BGR888)
    for dialog in open_dialogs(window):
        with QPainter(image) as painter:
            painter.fillRect(image.rect(), Qt.BrushStyle.Dense6Pattern)
            painter.drawPixmap(image.rect().center() - dialog.rect().center(), dialog.grab())
    return np.array(image.constBits()).reshape(image.height(), image.width(), 3)


def tour(window: Window) -> Iterator[int]:
    """A paste, a few steps, and a clue clicked off. Yields the milliseconds for which each frame stays."""
    paste(window, TOUR)
    yield 2500
    (dialog,) = open_dialogs(window)
    next(button for button in dialog.findChildren(QPushButton) if button.text() == "&Explore").click()
    yield 1500
    for step in range(1, 7):
        window.tab.steps.go_to(step)
        yield 1300
    window.tab.transport.last.trigger()
    yield 1800
    window.tab.clues.rows.toggled.emit(2)
    yield 3000


def save_tour(window: Window) -> None:
    window.resize(*PROJECTOR_SIZE)
    frames = [(milliseconds, frame_of(window)) for milliseconds in tour(window)]
    animation = cv2.Animation()
    animation.durations = [milliseconds for milliseconds, _ in frames]
    animation.frames = [frame for _, frame in frames]
    cv2.imwriteanimation(str(FOLDER / "tour.webp"), animation, [cv2.IMWRITE_WEBP_QUALITY, 85])
    window.resize(*SIZE)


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
            save_tour(window)
            take_pictures(window)
        finally:
            window.close()


if __name__ == "__main__":
    main()
