"""The Words page: how clues speak of each category, shown with one of its items, and samples that follow the typing."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QListWidget, QWidget

from puzzle_explorer.grid.layout import layout_of
from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.grid.wording.samples import as_example, from_example, sample_sentences
from puzzle_explorer.grid.words import MAX_CHARACTERS, Words
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.ui.grid.categories.card import CategoryCard
from puzzle_explorer.ui.widgets.stock import STRETCH, button, column, frame, label, row

_FIELDS = {
    "row": ("Who has it", "What a clue calls whoever has the item: “the owl owner”, “the crater in Peru”"),
    "fact": ("What they do", "What a clue says about them: “keeps the owl”, “was formed in 1902”"),
    "part": ("Thing described", "If the list describes something of theirs: “cake” gives “Ada’s cake weighs 2 kg”"),
    "unit": ("Measured in", "What a difference is counted in: “metres”"),
    "more": ("To say more", "For the higher of two values: “is wider than”"),
    "less": ("To say less", "For the lower of two values: “is narrower than”"),
    "most": ("To say most", "For the highest value: “is the widest”"),
    "least": ("To say least", "For the lowest value: “is the narrowest”"),
}
_ADVICE = "How should clues speak of “{}”? Type over the grey words, and the other items will follow suit."
_SELDOM_NEEDED = "(optional)"
_OF_ANY_CATEGORY = ("row", "fact", "part")
_LIST_CHARACTERS = 20


class WordsPage(QWidget):
    """An empty field shows, in grey, the words that are used in its place."""

    learn = Signal()

    def __init__(self, parent: QWidget, has_clues: bool) -> None:
        super().__init__(parent)
        self._lists: Sequence[CategoryCard] = ()
        self.names = QListWidget(self)
        self.names.setAccessibleName("Category")
        self.names.setFixedWidth(_LIST_CHARACTERS * self.fontMetrics().averageCharWidth())
        self.noun = self._field("Who or what the puzzle is about", "One word, for the whole puzzle: “guest”, “crater”")
        self.fields = {key: self._field(title, advice) for key, (title, advice) in _FIELDS.items()}
        self.lower_case = QCheckBox("No capitals inside a sentence", self)
        self.from_clues = button(self, "Learn from the clues", self.learn.emit)
        self.from_clues.setToolTip("Fill in the words that the clues use, for each category that has none yet")
        self.from_clues.setVisible(has_clues)
        self._lay_out()
        self.names.currentRowChanged.connect(self._show_words)
        self.noun.textEdited.connect(self._take_noun)
        self.lower_case.clicked.connect(self._take_words)
        for field in self.fields.values():
            field.textEdited.connect(self._take_words)

    def _field(self, name: str, advice: str) -> QLineEdit:
        field = QLineEdit(self, maxLength=MAX_CHARACTERS)
        field.setAccessibleName(name)
        field.setToolTip(advice)
        return field

    def _lay_out(self) -> None:
        form = QGridLayout()
        self._titles = {key: label(self, title) for key, (title, _) in _FIELDS.items()}
        for index, (key, field) in enumerate(self.fields.items()):
            line, side = divmod(index, 2)
            form.addWidget(self._titles[key], line, 2 * side)
            form.addWidget(field, line, 2 * side + 1)
            form.setColumnStretch(2 * side + 1, 1)
        note = frame(self, "note", "accent")
        self.samples = label(note, wrap=True)
        self.samples.setAlignment(Qt.AlignmentFlag.AlignTop)
        note.setLayout(column(self.samples, margin=10))
        self.advice = label(self, wrap=True)
        caption = label(self, "Clues will then read like these:", ink="muted")
        editor = column(self.advice, form, row(caption, STRETCH, self.lower_case), note, spacing=8, grow=note)
        top = row(label(self, "Each one in this puzzle is a"), self.noun, STRETCH, self.from_clues)
        both = row(self.names, editor, spacing=12, grow=editor)
        self.setLayout(column(top, both, spacing=8, grow=both))

    @property
    def _card(self) -> CategoryCard | None:
        index = self.names.currentRow()
        return self._lists[index] if 0 <= index < len(self._lists) else None

    def show_lists(self, lists: Sequence[CategoryCard]) -> None:
        chosen, self._lists = self._card, ()
        self.names.clear()
        self.names.addItems([one_line(card.name.text()) for card in lists])
        self._lists = lists
        self.noun.setText(next(filter(None, (card.listed().words.noun for card in lists)), ""))
        self.names.setCurrentRow(lists.index(chosen) if chosen in lists else 0)

    def _show_words(self) -> None:
        if not self._card:
            return
        category = self._card.listed()
        for key, field in self.fields.items():
            field.setText(as_example(key, getattr(category.words, key), _example(category)))
            for widget in (field, self._titles[key]):
                widget.setVisible(category.ordered or key in _OF_ANY_CATEGORY)
        self.lower_case.setChecked(category.words.lower_case)
        self._card.changed.emit()

    def _take_noun(self) -> None:
        """The first category keeps it for all."""
        for index, card in enumerate(self._lists):
            category, noun = card.listed(), "" if index else one_line(self.noun.text())
            card.take_details(replace(category, words=structs.replace(category.words, noun=noun)))

    def _take_words(self) -> None:
        if not self._card:
            return
        category = self._card.listed()
        typed = {key: _phrase(key, one_line(field.text()), category) for key, field in self.fields.items()}
        words = Words(**typed, noun=category.words.noun, lower_case=self.lower_case.isChecked())
        self._card.take_details(replace(category, words=words))

    def show_result(self, categories: tuple[Category, ...] | None) -> None:
        """What the words come to. There are no categories while something is wrong with them."""
        index = self.names.currentRow()
        self.samples.setEnabled(categories is not None)
        if not categories or not 0 <= index < len(categories):
            return
        say = speaker_of(layout_of(categories))
        used, example = say.words_of(index), say.voices[index].labels[0]
        self.advice.setText(_ADVICE.format(example))
        for key, field in self.fields.items():
            field.setPlaceholderText(as_example(key, getattr(used, key), example) or _SELDOM_NEEDED)
        self._titles["row"].setText("Who has it" if say.has_people else "What has it")
        self.noun.setPlaceholderText(used.noun)
        self.samples.setText("\n".join(sample_sentences(say, index)))


def _example(category: Category) -> str:
    return category.items[0] if category.items else "…"


def _phrase(key: str, text: str, category: Category) -> str:
    """What a field means. One that was not retyped keeps its phrase."""
    kept: str = getattr(category.words, key)
    return kept if text == as_example(key, kept, _example(category)) else from_example(key, text, category.items)
