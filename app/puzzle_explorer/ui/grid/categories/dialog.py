"""The dialog of New puzzle and Categories…: title, story and categories, and what a change does to the clues."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QStackedWidget,
    QWidget,
)

from puzzle_explorer.core.edits import playing
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.grid.edits import Revision, revised
from puzzle_explorer.grid.model import GridModel
from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, MAX_ITEMS, Category, Grid
from puzzle_explorer.grid.reading.pasted import Pasted, pasted_lists
from puzzle_explorer.grid.wording.learning import with_learned_words
from puzzle_explorer.language.prose import counted, listed
from puzzle_explorer.ui.grid.categories.card import CategoryCard
from puzzle_explorer.ui.grid.categories.groups import GroupsPage
from puzzle_explorer.ui.grid.categories.pictures import PicturesPage
from puzzle_explorer.ui.grid.categories.words import WordsPage
from puzzle_explorer.ui.widgets.stock import STRETCH, Dialog, Segments, button, label, restyle, row

_FIRST_CARDS = 3
_FIRST_NOTES, _LAST_NOTES = 4, 3
_BLANK = Category("", ())
LISTS, GROUPS, WORDS, PICTURES = range(4)


class CategoriesDialog(Dialog):
    """With a `model` it edits that puzzle, and without one it starts a new one."""

    chosen = Signal(object)
    """The puzzle. A new one is in Play if the user wants to solve it, and the window closes the dialog for it."""

    def __init__(self, parent: QWidget, model: GridModel | None) -> None:
        super().__init__(parent, "Categories" if model else "New logic grid", "Apply" if model else "Create")
        self._model = model
        self.cards: list[CategoryCard] = []
        self.title = QLineEdit(model.puzzle.title if model else "", self)
        self.story = QPlainTextEdit(self, tabChangesFocus=True, placeholderText="Optional")
        self.story.setPlainText(model.puzzle.story if model else "")
        self.story.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 22)
        self.add = button(self, "Add a category", self._add)
        self.paste = button(self, "Paste lists", lambda: self._take(QApplication.clipboard().text(), None))
        self.paste.setToolTip("Spreadsheet columns under their names, or lines such as “Pet: cat, dog, fish”")
        self.note = label(self, wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.myself = QCheckBox("I want to solve it myself", self)
        self.switch = Segments(self, ["Lists", "Groups", "Words", "Pictures"])
        self.switch.chosen.connect(self.show_page)
        self.groups = GroupsPage(self)
        self.words = WordsPage(self, has_clues=bool(model and any(clue.text for clue in model.puzzle.clues)))
        self.pictures = PicturesPage(self)
        self.words.learn.connect(self._learn)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._check)
        self._lay_out()
        self.myself.setVisible(model is None)
        for index, category in enumerate(model.puzzle.categories if model else [_BLANK] * _FIRST_CARDS):
            self._append(category, index if model else None)
        self._arrange()
        self._check()

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.addRow("&Title", self.title)
        form.addRow("&Story", self.story)
        self._shelf, self._row = QWidget(self), row(STRETCH, spacing=8)
        self._shelf.setLayout(self._row)
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setProperty("role", "flat")
        self._scroller.setWidget(self._shelf)
        self._pages = QStackedWidget(self)
        for page in (self._scroller, self.groups, self.words, self.pictures):
            self._pages.addWidget(page)
        tools = row(self.switch, STRETCH, self.paste, self.add)
        self.lay_out(form, tools, self._pages, self.note, row(self.myself, STRETCH), grow=self._pages)
        metrics = self.fontMetrics()
        width = min(160 * metrics.averageCharWidth(), self.screen().availableSize().width() - 40)
        self.resize(width, min(37 * metrics.height(), self.screen().availableSize().height() - 40))

    @property
    def _filled(self) -> list[CategoryCard]:
        return [card for card in self.cards if not card.is_blank]

    def show_page(self, page: int) -> None:
        self.switch.show_index(page)
        self._pages.setCurrentIndex(page)
        for tool in (self.paste, self.add):
            tool.setVisible(page == LISTS)
        if page != LISTS:
            pages: dict[int, GroupsPage | WordsPage | PicturesPage] = {
                GROUPS: self.groups,
                WORDS: self.words,
                PICTURES: self.pictures,
            }
            pages[page].show_lists(self._filled)

    def _learn(self) -> None:
        self._check()
        if not self.ok.isEnabled():
            return
        puzzle = replace(self._revision().puzzle, story=self.story.toPlainText())
        for card, category in zip(self._filled, with_learned_words(puzzle).categories, strict=True):
            card.take_details(category)
        self.show_page(WORDS)

    def _append(self, category: Category = _BLANK, origin: int | None = None) -> CategoryCard:
        card = CategoryCard(self._shelf, category, origin)
        card.changed.connect(self._soon.start)
        card.items.pasted.connect(lambda text: self._take(text, card))
        card.order.activated.connect(lambda: self._number(card))
        card.left.clicked.connect(lambda: self._move(card, -1))
        card.right.clicked.connect(lambda: self._move(card, 1))
        card.remove.clicked.connect(lambda: self._remove(card))
        self.cards.append(card)
        return card

    def _add(self) -> None:
        card = self._append()
        self._arrange()
        card.name.setFocus()
        QTimer.singleShot(0, card, lambda: self._scroller.ensureWidgetVisible(card))

    def _number(self, card: CategoryCard) -> None:
        """An order that has no items yet gets ranks, or seats, from 1 up."""
        size = min(MAX_ITEMS, max(len(each.items.lines) for each in self.cards))
        if card.listed().ordered and not card.items.lines:
            card.items.show_lines([str(rank) for rank in range(1, size + 1)])

    def _move(self, card: CategoryCard, by: int) -> None:
        index = self.cards.index(card)
        self.cards.insert(index + by, self.cards.pop(index))
        self._arrange()

    def _remove(self, card: CategoryCard) -> None:
        noun = card.listed().words.noun
        self.cards.remove(card)
        if noun and self.cards:
            # It is the whole puzzle's word for a row.
            first = self.cards[0].listed()
            self.cards[0].take_details(replace(first, words=structs.replace(first.words, noun=noun)))
        self._row.removeWidget(card)
        card.hide()
        card.deleteLater()
        self._arrange()

    def _arrange(self) -> None:
        before: QWidget = self.add
        for index, card in enumerate(self.cards):
            self._row.removeWidget(card)
            self._row.insertWidget(index, card)
            card.left.setEnabled(index > 0)
            card.right.setEnabled(index < len(self.cards) - 1)
            for field in (card.name, card.items, card.values, card.order, card.left, card.right, card.remove):
                self.setTabOrder(before, field)
                before = field
        self.add.setEnabled(len(self.cards) < MAX_CATEGORIES)
        self._soon.start()

    def _take(self, text: str, target: CategoryCard | None) -> None:
        """Each list goes to the card of its name, or else to the one pasted into, a blank one or a new one."""
        try:
            lists = pasted_lists(text)
            if not lists:
                raise PuzzleError("There is nothing to paste. Copy spreadsheet columns or lists first.")
            if len(lists) > MAX_CATEGORIES:
                raise PuzzleError(f"That is {len(lists):,} lists, and the limit is {MAX_CATEGORIES} categories.")
        except PuzzleError as error:
            self._say(str(error), "conflict")
            return
        for each in lists:
            self._fill(each, target if len(lists) == 1 or (target and not target.items.lines) else None)
        self._arrange()

    def _fill(self, found: Pasted, target: CategoryCard | None) -> None:
        named = [card for card in self.cards if found.name and card.name.text().casefold() == found.name.casefold()]
        card = next(filter(None, (*named, target, *(card for card in self.cards if card.is_blank))), None)
        card = card or self._append()
        card.name.setText(found.name or card.name.text())
        card.items.show_lines(found.items)

    def _revision(self) -> Revision:
        cards = self._filled
        categories = tuple(card.category() for card in cards)
        revision = Revision(Grid(categories=categories), ())
        if self._model:
            revision = revised(self._model, categories, [card.origin for card in cards])
        GridModel(revision.puzzle)
        return revision

    def _say(self, text: str, ink: str) -> None:
        self.note.setText(text)
        restyle(self.note, ink=ink)

    def _check(self) -> None:
        try:
            revision = self._revision()
        except PuzzleError as error:
            advice = "Name each category and list its items, or paste them. All categories need as many items."
            is_untouched = all(card.is_blank for card in self.cards)
            self._say(advice if is_untouched else str(error), "muted" if is_untouched else "conflict")
            self.ok.setEnabled(False)
            self.words.show_result(None)
            return
        self.ok.setEnabled(True)
        categories, notes = revision.puzzle.categories, list(revision.notes)
        if self.switch.index == WORDS:
            self.words.show_result(categories)
        if len(notes) > _FIRST_NOTES + 1 + _LAST_NOTES:
            # The last notes sum the others up.
            notes[_FIRST_NOTES:-_LAST_NOTES] = [f"{len(notes) - _FIRST_NOTES - _LAST_NOTES} more changes affect clues."]
        size = f"{counted(len(categories), 'category', 'categories')} of {counted(len(categories[0].items), 'item')}."
        if guessed := [item for category in categories for item in category.guessed]:
            size += f" The groups of {listed(guessed)} are guessed: see Groups."
        self._say(" ".join([*notes, "You can undo this."]) if notes else size, "rests_on" if notes else "muted")

    def accept(self) -> None:
        self._check()
        if self.ok.isEnabled():
            puzzle = self._revision().puzzle
            puzzle = replace(puzzle, title=self.title.text().strip(), story=self.story.toPlainText().strip())
            self.chosen.emit(playing(puzzle, True) if self.myself.isChecked() else puzzle)
            if self._model:
                super().accept()
