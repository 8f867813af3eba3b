"""The lists of a puzzle under review, with a field for each placeholder, and the words that have been taught."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.english.review import Review
from puzzle_explorer.ui.widgets.stock import STRETCH, Part, button, column, label, row


class ListsPanel(QWidget):
    corrected = Signal(object)

    _review: Review

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.fields: dict[str, QLineEdit] = {}
        """By the label of their placeholder."""
        self._content = QWidget(self)
        self._column = column(self._content, STRETCH, margin=6)
        self.setLayout(self._column)

    def show_review(self, review: Review) -> None:
        self._review, earlier = review, self._content
        focused = next((name for name, field in self.fields.items() if field.hasFocus()), None)
        self._content = QWidget(self)
        self.fields = {each.label: self._field(each.label) for each in review.reading.placeholders}
        self._content.setLayout(column(*self._lists(), *self._taught(), spacing=3))
        self._column.replaceWidget(earlier, self._content)
        earlier.hide()
        earlier.deleteLater()
        if focused in self.fields:
            self.fields[focused].setFocus()

    def _heading(self, text: str) -> QWidget:
        heading = label(self._content, text, bold=True, wrap=True)
        heading.setContentsMargins(0, 6, 0, 0)
        return heading

    def _lists(self) -> Iterator[Part]:
        reading = self._review.reading
        for index, category in enumerate(reading.puzzle.categories):
            unnamed = [each.label for each in reading.placeholders if each.category == index]
            yield self._heading(category.name)
            yield label(self._content, _items(category, len(unnamed)), wrap=True)
            yield from (self.fields[each] for each in unnamed)

    def _field(self, placeholder: str) -> QLineEdit:
        name = self._review.corrections.renamed.get(placeholder, placeholder)
        field = QLineEdit("" if name == placeholder else name, self._content, maxLength=60)
        field.setAccessibleName(placeholder)
        field.setPlaceholderText(f"{placeholder}: name it")
        field.setToolTip("The text never names this item. You can, if you like.")
        field.editingFinished.connect(partial(self._rename, placeholder, field))
        return field

    def _rename(self, placeholder: str, field: QLineEdit) -> None:
        if field.isModified() and field is self.fields.get(placeholder):
            field.setModified(False)
            self.corrected.emit(self._review.corrections.renaming(placeholder, " ".join(field.text().split())))

    def _taught(self) -> Iterator[Part]:
        corrections = self._review.corrections
        if corrections.taught:
            yield self._heading("Words you taught")
        for word, (_, item) in corrections.taught.items():
            meaning = label(self._content, f"“{word}” means {item}", wrap=True)
            forget = button(self._content, "Forget", partial(self.corrected.emit, corrections.teaching(word, None)))
            yield row(meaning, forget, grow=meaning)


def _items(category: Category, unnamed: int) -> str:
    """The named items. Those with an order are shown in it, so that a wrong one is seen."""
    if scale := category.scale:
        return " < ".join(item for _, item in sorted(zip(scale, category.items, strict=True)))
    return ", ".join(category.items[: len(category.items) - unnamed])
