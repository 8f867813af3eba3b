"""The booklet in hand. It outlasts its dialog and the app, and follows the edits of a puzzle opened from it."""

from functools import partial

from PySide6.QtCore import QObject

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.ui.paper.booklet.contents import Booklet, Member, as_json, from_json, without_play
from puzzle_explorer.ui.tab.document import Document
from puzzle_explorer.ui.tab.workspace import Host

_KEPT = "booklet/contents"
_SET_ASIDE = "booklet/unreadable"


class BookletKeeper(QObject):
    def __init__(self, host: Host, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self.booklet, self.trouble = Booklet(), ""
        self._wanted: Member | None = None
        self._edited: dict[Document, Member | None] = {}
        if text := str(host.settings.value(_KEPT, "")):
            try:
                self.booklet = from_json(text)
            except PuzzleError as error:
                host.settings.setValue(_SET_ASIDE, text)
                self.trouble = f"The last booklet could not be read, and was set aside in the settings: {error}"

    def keep(self) -> None:
        self._host.settings.setValue(_KEPT, as_json(self.booklet))

    def open_for_editing(self, member: Member) -> None:
        document = self._host.bring_forward(member.model.kind).document
        if document not in self._edited:
            self._edited[document] = None
            document.opened.connect(partial(self._link, document))
            document.changed.connect(partial(self._follow, document))
        self._wanted = member
        self._host.show_puzzle(member.model.puzzle, play=False, is_new=False)

    def _link(self, document: Document) -> None:
        """The user may have backed out, and later opened something else."""
        wanted, self._wanted = self._wanted, None
        is_it = wanted is not None and document.puzzle == wanted.model.puzzle
        self._edited[document] = wanted if is_it else None
        if is_it:
            self._host.workspace.said.emit("Your changes go into the booklet too. File > Booklet goes back to it.")

    def _follow(self, document: Document) -> None:
        if (member := self._edited[document]) and (model := without_play(document.model)).puzzle != member.model.puzzle:
            member.model, member.entry = model, None
            self.keep()
