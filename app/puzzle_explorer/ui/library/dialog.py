"""The Library: today's puzzles, yours, and the examples."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.state.library.cards import LibraryCard, Shelf, grade, summary_of
from puzzle_explorer.state.library.shelves import all_cards
from puzzle_explorer.ui.library.gallery import EXPLORE, PLAY, REMOVE, RESUME, Gallery, choices_for
from puzzle_explorer.ui.library.librarian import Librarian
from puzzle_explorer.ui.tab.worker import Jobs, Priority, at_once
from puzzle_explorer.ui.tab.workspace import Host
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, Segments, button, label, message, row

SHELVES = (None, *Shelf)
NOTHING_OF_YOURS = "Nothing yet. Whatever you begin, paste or make is kept here when you start another puzzle."
NOTHING_FOUND = "No puzzle has those words in its title."
_SHARE_OF_WINDOW = 0.92
_LARGEST = QSize(1240, 860)
_LONGEST_NOTE = 300


class LibraryDialog(Dialog):
    def __init__(self, host: Host, librarian: Librarian) -> None:
        super().__init__(host.widget, "Library", PLAY)
        self._host, self._librarian, self.jobs = host, librarian, Jobs(host.worker, self)
        self._models: dict[str, AnyModel] = {}
        """Today's puzzles, once made."""
        self._trouble = ""
        self.shelf = Segments(self, ["All", *(shelf.value for shelf in Shelf)])
        self.search = QLineEdit(self, placeholderText="Find a puzzle", clearButtonEnabled=True)
        self.search.setAccessibleName("Find a puzzle")
        self.gallery = Gallery(self)
        self.note = label(self, ink="muted", wrap=True)
        self.note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.other = button(self, EXPLORE, partial(self._choose_for_current, 1))
        self.buttons.addButton(self.other, self.buttons.ButtonRole.ActionRole)
        self.lay_out(row(self.shelf, STRETCH, self.search), self.gallery, self.note, grow=self.gallery)
        self.resize((host.widget.size() * _SHARE_OF_WINDOW).boundedTo(_LARGEST))
        self.shelf.chosen.connect(self._show_cards)
        self.search.textChanged.connect(self._show_cards)
        self.gallery.chosen.connect(self._choose)
        self.gallery.wanted.connect(self._fetch)
        self.gallery.moved.connect(self._describe)
        self.finished.connect(self._drop_work)
        self.gallery.setFocus()
        self._list()

    def has_work(self) -> bool:
        return False

    def _drop_work(self) -> None:
        self.jobs.cancel()

    # Showing

    def _list(self) -> None:
        store, put_away = self._librarian.store, []
        try:
            put_away = store.listed()
        except PuzzleError as error:
            self._trouble = str(error)
        self.cards = all_cards(store, put_away, self._librarian.in_hand(), date.today())
        self._show_cards()

    def _show_cards(self) -> None:
        shelf, words = SHELVES[self.shelf.index], self.search.text()
        self.gallery.show_cards([card for card in self.cards if shelf in (None, card.shelf) and card.matches(words)])

    def _describe(self) -> None:
        card = self.gallery.current
        choices = choices_for(card) if card else (PLAY,)
        self.ok.setText(choices[0])
        self.ok.setEnabled(card is not None)
        self.other.setText(choices[-1])
        self.other.setVisible(len(choices) > 1)
        if card:
            note = " ".join(filter(None, (card.about, card.summary.source)))
        else:
            note = NOTHING_FOUND if self.search.text() else NOTHING_OF_YOURS
        self.note.setText(self._trouble or note[:_LONGEST_NOTE])

    def _fetch(self, card: LibraryCard) -> None:
        priority = Priority.NORMAL if card.shelf == Shelf.TODAY else Priority.EARLY
        self.jobs.task(card.key, card.load, partial(self._take, card), bool, priority)

    def _take(self, card: LibraryCard, model: AnyModel) -> None:
        self.gallery.picture(card, model)
        is_just_made = card.shelf == Shelf.TODAY and not card.is_begun
        if is_just_made:
            self._models[card.key] = model
            self._amend(card, size=summary_of(model).size)
        if is_just_made or not card.summary.difficulty:
            taker = partial(self._take_difficulty, card)
            self.jobs.task(f"rate {card.key}", partial(grade, model), taker, bool, Priority.BACKGROUND)

    def _take_difficulty(self, card: LibraryCard, difficulty: str) -> None:
        self._amend(card, difficulty=difficulty)
        if card.number is not None:
            self._librarian.note_difficulty(card.number, difficulty)

    def _amend(self, card: LibraryCard, **facts: str) -> None:
        for place, each in enumerate(self.cards):
            if each.key == card.key:
                self.cards[place] = replace(each, summary=replace(each.summary, **facts))
        self._show_cards()

    # Choosing

    def accept(self) -> None:
        self._choose_for_current(0)

    def _choose_for_current(self, place: int) -> None:
        if card := self.gallery.current:
            self._choose(card, choices_for(card)[place])

    def _choose(self, card: LibraryCard, choice: str) -> None:
        if card.is_in_hand:
            self._host.bring_forward(card.summary.kind)
            self.done(self.DialogCode.Accepted)
        elif choice == RESUME and card.number is not None:
            read, resume = (
                partial(self._librarian.store.work, card.number),
                partial(self._librarian.resume, card.number),
            )
            self.jobs.task("open", lambda cancel: at_once(read), resume, self._report)
        elif choice == REMOVE:
            question = f"Remove “{card.summary.title}” from the Library?"
            choices = [(REMOVE, partial(self._remove, card))]
            message(self, question, "Unless you saved it as a file, it cannot be had again.", choices, is_risky=True)
        elif card.key in self._models:
            self._open(choice, self._models[card.key])
        else:
            self.note.setText("Getting the puzzle ready…")
            self.jobs.task("open", card.load, partial(self._open, choice), self._report)

    def _open(self, choice: str, model: AnyModel) -> None:
        self._host.show_puzzle(model.puzzle, play=choice == PLAY, is_new=False)

    def _remove(self, card: LibraryCard) -> None:
        try:
            self._librarian.store.remove(card.number or 0)
        except PuzzleError as error:
            self._report(error)
        self._list()

    def _report(self, error: Exception | None) -> None:
        if isinstance(error, PuzzleError):
            message(self, "That did not work, and nothing was changed.", str(error))
            self._list()
