"""Pictures and PDF for the command line, with no window."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.exports.by_suffix import Export
from puzzle_explorer.ui.paper.entry import Extras, answer_key_of, entry_of
from puzzle_explorer.ui.paper.flow import to_pdf
from puzzle_explorer.ui.paper.magazine import magazine, title_of
from puzzle_explorer.ui.paper.pictures import sheet_picture


def start(arguments: Sequence[str]) -> None:
    """Fonts need an application. PySide keeps it alive."""
    if not QApplication.instance():
        QApplication(["puzzle-explorer", *arguments])


def drawn(model: AnyModel, suffix: str, extras: Extras, paper: str, cancel: Cancel) -> Task[Export]:
    if suffix == ".pdf":
        entry = yield from entry_of(model, extras, cancel)
        flow = yield from magazine([entry], extras, paper)
        return Export((yield from to_pdf(flow, title_of(entry))), entry.remark)
    entry = yield from answer_key_of(model, cancel) if extras.solution else entry_of(model, extras, cancel)
    return Export((yield from sheet_picture(entry)).encoder(suffix)(), entry.remark)
