"""The strip beneath the review that puts selected words into a list, or teaches what they stand for."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QFrame, QPushButton, QWidget

from puzzle_explorer.core.reviewing.list_edits import items_in
from puzzle_explorer.language.prose import listed
from puzzle_explorer.ui.review.lists import ListsPanel
from puzzle_explorer.ui.review.passage import PassageView
from puzzle_explorer.ui.widgets.stock import STRETCH, ElidedLabel, button, literal, restyle, row

MOST_BUTTONS = 6
_LONGEST_LABEL = 14
_ADVICE = "Is an item missing from the lists? Select its words in the story or a clue."


class SelectionStrip(QFrame):
    """It keeps its place and height, so that nothing moves while the user drags over words."""

    def __init__(self, parent: QWidget, lists: ListsPanel) -> None:
        super().__init__(parent)
        self.setProperty("role", "note")
        self._lists = lists
        self._view: PassageView | None = None
        self._items: list[str] = []
        self.words = ElidedLabel(self)
        self._to_lists = [button(self, "", partial(self._add_to, index), primary=True) for index in range(MOST_BUTTONS)]
        self._to_new = button(self, "A new list", self._add_list)
        self.others = QComboBox(self, maxVisibleItems=20)
        self.others.setAccessibleName("Or what the words stand for")
        self.others.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.others.setMinimumContentsLength(16)
        self.others.activated.connect(self._choose)
        layout = row(self.words, *self._to_lists, self._to_new, self.others, STRETCH)
        layout.setContentsMargins(12, 4, 6, 4)
        self.setLayout(layout)
        self.setFixedHeight(self.sizeHint().height())
        self._show()

    def watch(self, view: PassageView) -> None:
        view.selected.connect(partial(self._take, view))

    def _take(self, view: PassageView, words: str) -> None:
        if words and self._view and self._view is not view:
            self.clear()
        if words or view is self._view:
            self._view, self._items = view if words else None, items_in(words)
            self._show()

    def clear(self) -> None:
        if self._view:
            self._view.deselect()

    def _show(self) -> None:
        lists = self._lists.edits.lists if self._items else ()
        restyle(self, tone="accent" if self._items else "")
        restyle(self.words, ink="" if self._items else "muted")
        self.words.show_text(f"Add {listed(f'“{item}”' for item in self._items)} to:" if self._items else _ADVICE)
        for index, each in enumerate(self._to_lists):
            each.setVisible(index < len(lists))
            if index < len(lists):
                _name(each, lists[index].name)
        self._to_new.setVisible(bool(self._items))
        self.others.clear()
        self.others.addItem("Or it means…")
        for index, found in enumerate(lists):
            if index >= MOST_BUTTONS:
                self.others.addItem(f"A new item of {found.name}", partial(self._add_to, index))
            if len(self._items) == 1:
                for item in found.items:
                    self.others.addItem(item, partial(self._teach, index, item))
        self.others.setVisible(self.others.count() > 1)

    def _choose(self, entry: int) -> None:
        if does := self.others.itemData(entry):
            does()

    def _add_to(self, index: int) -> None:
        self._lists.correct(self._lists.edits.add_items, index, self._items)

    def _add_list(self) -> None:
        self._lists.correct(self._lists.edits.add_list, self._lists.edits.unused_name(), self._items)

    def _teach(self, index: int, item: str) -> None:
        self._lists.correct(self._lists.edits.teach, self._items[0], index, item)


def _name(each: QPushButton, name: str) -> None:
    each.setText(literal(name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"))
    each.setAccessibleName(f"Add to {name}")
