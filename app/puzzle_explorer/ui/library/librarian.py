"""Moves puzzles between the tabs and the Library. A puzzle is written to its new place before it leaves the old."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.kept_work import Work
from puzzle_explorer.state.library.cards import Summary, grade, summary_of
from puzzle_explorer.state.library.shelves import is_worth_keeping
from puzzle_explorer.state.library.store import Store
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.worker import Jobs, Priority, Worker, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import close_those_still_open, open_dialogs

Then = Callable[[], object]


class Safekeeping(NamedTuple):
    ask_to_save: Callable[[Document, Then], None]
    """Goes on once the document's changes are saved or given up."""
    keep_now: Callable[[], bool]
    """Writes each tab's work, on any thread. False if that failed."""


class Librarian(QObject):
    """`writer` is the thread that runs no engine."""

    said = Signal(object)

    def __init__(
        self,
        host: Host,
        writer: Worker,
        store: Store,
        documents: Callable[[], list[Document]],
        safekeeping: Safekeeping,
    ) -> None:
        super().__init__(host.widget)
        self.store, self._host, self._documents, self._safekeeping = store, host, documents, safekeeping
        self.writing, self._rating = Jobs(writer, self), Jobs(host.worker, self)

    def in_hand(self) -> list[tuple[AnyModel, Summary]]:
        begun = [document for document in self._documents() if is_worth_keeping(document.work)]
        for document in begun:
            document.note()
        return [(document.model, summary_of(document.model, document.name)) for document in begun]

    def make_way(self, document: Document, then: Then) -> None:
        """Call `then` once the document's puzzle is safe. Only if the Library cannot take it is the user asked."""
        if not is_worth_keeping(document.work):
            then()
            return
        document.note()
        work, name = document.work, document.name

        def go_on(number: int) -> None:
            if document.puzzle != work.model.puzzle:
                self.make_way(document, then)
                return
            self._rating.task(
                f"rate {number}", partial(self._rate, number, work.model), bool, priority=Priority.BACKGROUND
            )
            then()
            self.said.emit(f"“{name[:200]}” is kept in the Library.")

        def ask_instead(error: Exception | None) -> None:
            if error:
                self._safekeeping.ask_to_save(document, then)

        put = partial(self._put, work, name)
        self.writing.task(f"put away {work.model.kind}", lambda cancel: at_once(put), go_on, ask_instead)

    def _put(self, work: Work, name: str) -> int:
        return self.store.put(work, summary_of(work.model, name))

    def _rate(self, number: int, model: AnyModel, cancel: Cancel) -> Task[None]:
        self.note_difficulty(number, (yield from grade(model, cancel)))

    def note_difficulty(self, number: int, difficulty: str) -> None:
        """If that fails, it is measured again next time."""
        with suppress(PuzzleError):
            self.store.note_difficulty(number, difficulty)

    def resume(self, number: int, work: Work) -> None:
        """The dialog that calls this is closed once the puzzle is on its tab."""
        document, sources = self._host.bring_forward(work.model.kind).document, open_dialogs(self._host.widget)

        def put_in_hand() -> None:
            close_those_still_open(self._host.widget, sources)
            document.open(work.model, work.path, work.text, work.saved)
            self.writing.task(f"take out {number}", lambda cancel: at_once(take_out), bool)

        def take_out() -> None:
            if self._safekeeping.keep_now():
                self.store.remove(number)

        self.make_way(document, put_in_hand)
