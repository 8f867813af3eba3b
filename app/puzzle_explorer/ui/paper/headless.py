"""Pictures and PDF for the command line, with no window."""

from dataclasses import replace

from PySide6.QtWidgets import QApplication

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.exports.by_suffix import Export
from puzzle_explorer.ui.paper.booklet.contents import Booklet, faults_words
from puzzle_explorer.ui.paper.booklet.pages import booklet_pages
from puzzle_explorer.ui.paper.entry import Extras, answer_key_of, entry_of
from puzzle_explorer.ui.paper.flow import Paper, to_pdf
from puzzle_explorer.ui.paper.magazine import magazine
from puzzle_explorer.ui.paper.pictures import sheet_picture


def start(arguments: list[str]) -> None:
    """Fonts need an application. PySide keeps it alive."""
    if not QApplication.instance():
        QApplication(["puzzle-explorer", *arguments])


def drawn(model: AnyModel, suffix: str, extras: Extras, paper: Paper, cancel: Cancel) -> Task[Export]:
    if suffix == ".pdf":
        entry = yield from entry_of(model, extras, cancel)
        flow = yield from magazine(entry, extras, paper)
        return Export((yield from to_pdf(flow, entry.title)), entry.remark)
    entry = yield from answer_key_of(model, cancel) if extras.solution else entry_of(model, extras, cancel)
    return Export((yield from sheet_picture(entry)).encoder(suffix)(), entry.remark)


def bound(booklet: Booklet, extras: Extras, paper: Paper, cancel: Cancel) -> Task[Export]:
    """Every puzzle is solved and rated, whether or not its solution is printed."""
    for member in booklet.members:
        member.entry = yield from entry_of(member.model, replace(extras, solution=True), cancel)
    booklet.put_in_order()
    entries = [member.entry for member in booklet.members if member.entry]
    flow = yield from booklet_pages(entries, booklet.name, extras, paper)
    return Export((yield from to_pdf(flow, booklet.name)), faults_words(entries))
