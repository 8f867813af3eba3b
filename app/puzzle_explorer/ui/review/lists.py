"""The story and the lists of a puzzle under review. Each item and each list has a menu of what can be done to it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.importing.reading import Arrangement, Corrections, ItemList
from puzzle_explorer.core.reviewing.list_edits import ListEdits, items_in
from puzzle_explorer.core.reviewing.review import Review
from puzzle_explorer.ui.review.passage import PassageView
from puzzle_explorer.ui.widgets.flow_layout import FlowLayout
from puzzle_explorer.ui.widgets.stock import (
    STRETCH,
    Part,
    action,
    button,
    column,
    label,
    literal,
    restyle,
    row,
    scaled,
    tip,
)

MOST_LISTS_SHOWN, MOST_ITEMS_SHOWN = 20, 40
WIDEST_CHIP = 28
"""In characters."""

_ARRANGEMENTS: dict[Arrangement, tuple[str, str]] = {
    "unordered": ("", "In no order"),
    "ordered": ("in order", "In this order, from least to most"),
    "circular": ("round a table", "Round a table, clockwise"),
}


class _Field(QLineEdit):
    """It asks for a name beneath the list that it is about. Enter gives it, and Esc gives up."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, maxLength=1000)
        self._take: Callable[[str], object] = lambda text: None
        self.hide()

    def ask(self, advice: str, text: str, take: Callable[[str], object]) -> None:
        self._take = take
        self.setPlaceholderText(advice)
        self.setAccessibleName(advice)
        self.setText(text)
        self.selectAll()
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.text().strip():
            self._take(" ".join(self.text().split()))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.hide()
        else:
            super().keyPressEvent(event)


class ListsPanel(QWidget):
    corrected = Signal(object)
    refused = Signal(object)
    """Why an edit was not made."""

    edits: ListEdits

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chips: dict[tuple[int, str], QPushButton] = {}
        """By the list's index and the item, with "" for the list's own heading."""
        self._story_heading = label(self, "Story", bold=True)
        self.story = PassageView(self, "Story")
        self._content = QWidget(self)
        self._column = column(self._story_heading, self.story, self._content, STRETCH, margin=6, spacing=4)
        self.setLayout(self._column)

    def show_review(self, review: Review) -> None:
        reading, earlier = review.reading, self._content
        self.story.show_passage(reading.story)
        for each in (self._story_heading, self.story):
            each.setVisible(bool(reading.story.text))
        focused = next((key for key, chip in self.chips.items() if chip.hasFocus()), None)
        self.edits, self.chips = ListEdits(reading.lists or (), review.corrections), {}
        self._content = QWidget(self)
        parts = [*self._lists(), *self._taught()] if reading.lists is not None else []
        self._content.setLayout(column(*parts, spacing=4))
        self._column.replaceWidget(earlier, self._content)
        self._content.show()
        if focused in self.chips:
            self.chips[focused].setFocus()
        earlier.hide()
        earlier.deleteLater()

    def correct(self, edit: Callable[..., Corrections], *arguments: object) -> None:
        try:
            self.corrected.emit(edit(*arguments))
        except PuzzleError as error:
            self.refused.emit(str(error))

    def _edit(self, edit: Callable[..., Corrections], *arguments: object) -> Callable[..., None]:
        """The edit, to be made later, with any further arguments."""
        return partial(self.correct, edit, *arguments)

    def _lists(self) -> Iterator[Part]:
        for index, found in enumerate(self.edits.lists[:MOST_LISTS_SHOWN]):
            field = _Field(self._content)
            yield row(self._heading(index, found, field), STRETCH)
            chips = [self._item(index, found, item, field) for item in found.items[:MOST_ITEMS_SHOWN]]
            add = button(self._content, "+", partial(field.ask, "Items to add", "", partial(self._add_items, index)))
            add.setAccessibleName(f"Add to {found.name}")
            add.setToolTip("Add items")
            restyle(add, role="chip")
            yield FlowLayout(*chips, add)
            yield field
        field = _Field(self._content)
        advice = "Such as “Pets: cat, dog, fish”"
        adding = row(button(self._content, "Add a &list", partial(field.ask, advice, "", self._add_list)), STRETCH)
        adding.setContentsMargins(0, 8, 0, 0)
        yield from (adding, field)

    def _add_items(self, index: int, text: str) -> None:
        self.correct(self.edits.add_items, index, items_in(text))

    def _add_list(self, text: str) -> None:
        name, colon, items = text.partition(": ")
        if not colon and "," in text:
            name, items = self.edits.unused_name(), text
        self.correct(self.edits.add_list, name.strip(": "), items_in(items))

    def _chip(self, key: tuple[int, str], text: str, fill: Callable[[QMenu], None]) -> QPushButton:
        metrics = self.fontMetrics()
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, WIDEST_CHIP * metrics.averageCharWidth())
        chip = self.chips[key] = button(self._content, literal(shown), lambda: self._pop_up(chip, fill))
        if shown != text:
            chip.setToolTip(tip(text))
        restyle(chip, role="chip")
        return chip

    def _pop_up(self, chip: QPushButton, fill: Callable[[QMenu], None]) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill(menu)
        menu.popup(chip.mapToGlobal(chip.rect().bottomLeft()))

    def _entry(self, menu: QMenu, text: str, does: Callable[[], object], ticked: bool | None = None) -> None:
        entry = action(menu, literal(text), does, checkable=ticked is not None)
        entry.setChecked(bool(ticked))
        menu.addAction(entry)

    def _heading(self, index: int, found: ItemList, field: _Field) -> QPushButton:
        def fill(menu: QMenu) -> None:
            edit = self._edit
            for arrangement, (_, words) in _ARRANGEMENTS.items():
                self._entry(menu, words, edit(self.edits.arrange, index, arrangement), found.arrangement == arrangement)
            if found.arrangement != "unordered":
                self._entry(menu, "Turn the order round", edit(self.edits.reverse, index))
            rename = edit(self.edits.rename_list, index)
            self._entry(menu, "Rename the list", partial(field.ask, "The list’s name", found.name, rename))
            self._entry(menu, "Remove the list", edit(self.edits.remove_list, index))

        order = _ARRANGEMENTS[found.arrangement][0]
        heading = self._chip((index, ""), f"{found.name}, {order} ▾" if order else f"{found.name} ▾", fill)
        heading.setFont(scaled(self.font(), bold=True))
        restyle(heading, role="heading")
        return heading

    def _item(self, index: int, found: ItemList, item: str, field: _Field) -> QPushButton:
        chip = self._chip((index, item), _chip_text(found, item), partial(self._fill_for_item, index, item, field))
        if item in found.unnamed:
            chip.setToolTip("The text never names this item. You can, if you like.")
            restyle(chip, ink="muted")
        elif item in found.guessed:
            chip.setToolTip("This is a guess from the name. Click to confirm or change it.")
        return chip

    def _fill_for_item(self, index: int, item: str, field: _Field, menu: QMenu) -> None:
        found, edits = self.edits.lists[index], self.edits
        edit = self._edit
        for group, members in found.groups.items():
            self._entry(menu, group, edit(edits.toggle_group, index, item, group), item in members)
        old_name = "" if item in found.unnamed else item
        rename = partial(field.ask, "The item’s name", old_name, edit(edits.rename_item, index, item))
        self._entry(menu, "Rename" if old_name else "Name it", rename)
        if not old_name:
            return
        also = partial(
            field.ask, f"Other words for {item}", "", lambda word: self.correct(edits.teach, word, index, item)
        )
        self._entry(menu, "The text also calls it…", also)
        grouping = partial(field.ask, "The group’s name, such as “woman”", "", edit(edits.add_group, index, item))
        self._entry(menu, "Put it in a new group…", grouping)
        if found.arrangement != "unordered":
            self._entry(menu, "Move it earlier", edit(edits.move_item, index, item, -1))
            self._entry(menu, "Move it later", edit(edits.move_item, index, item, 1))
        self._entry(menu, "Remove it", edit(edits.remove_item, index, item))

    def _taught(self) -> Iterator[Part]:
        taught = self.edits.corrections.taught
        if taught:
            yield label(self._content, "Words you taught", bold=True)
        for word, (_, item) in taught.items():
            meaning = label(self._content, f"“{word}” means {item}", wrap=True)
            yield row(
                meaning, button(self._content, "Forget", partial(self.correct, self.edits.forget, word)), grow=meaning
            )


def _chip_text(found: ItemList, item: str) -> str:
    """The item with its groups. A question mark follows a guess, and stands alone where any group would do."""
    groups = [group for group, members in found.groups.items() if item in members]
    if item in found.guessed:
        return f"{item} · {groups[0]}?" if len(groups) == 1 else f"{item} · ?"
    return f"{item} · {', '.join(groups)}" if groups else item
